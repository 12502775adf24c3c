"""Starting a fight, passing the turn, the alarm, and ending the fight."""

from ryf_tui.engine.commands import Command
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_
from ryf_tui.engine.params import Args
from ryf_tui.engine.stock import ALARM, END, NEXT, ROUND, START
from ryf_tui.games.ryf1942.commands.healing import care_offers
from ryf_tui.games.ryf1942.commands.selecting import select_units
from ryf_tui.games.ryf1942.field import Field
from ryf_tui.games.ryf1942.rules.turns.cues import raise_alarm
from ryf_tui.games.ryf1942.rules.turns.rounds import Rounds


def start(play: Field, args: Args) -> None:
    Rounds(play).start()


def next_turn(play: Field, args: Args) -> None:
    Rounds(play).advance(whole_round=args.flag("round"))


def end(play: Field, args: Args) -> None:
    Rounds(play).end()
    play.offers += care_offers(play.state)
    if play.offers:
        play.note(N_("The key + lists what can be done for the wounded"), Tone.DIM)


def alarm(play: Field, args: Args) -> None:
    units = select_units(play.state, args.text("units")) if "units" in args else play.state.units
    raise_alarm(play, [unit for unit in units if not unit.dead])


COMMANDS = (
    NEXT._replace(
        run=next_turn,
        help=N_("Pass the turn and resolve every timer on the way. With round, finish the round."),
    ),
    START._replace(run=start, asks=True),
    END._replace(run=end, help=N_("End the fight, and offer care for the wounded.")),
    Command(
        "pass",
        "pasar",
        N_("Next, with dice"),
        N_("Pass the turn, giving real dice for fires and shells."),
        (ROUND,),
        next_turn,
        key=",",
        rolls=True,
        asks=True,
    ),
    ALARM._replace(run=alarm),
)
