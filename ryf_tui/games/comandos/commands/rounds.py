"""The commands that start and end a fight, pass the turn, and set timers."""

from collections.abc import Mapping

from ryf_tui.engine import stock
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.fights import set_timer, sound_alarm
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.stock import UNIT
from ryf_tui.games.comandos.commands.selecting import select_unit, select_units
from ryf_tui.games.comandos.field import Field, Sight
from ryf_tui.games.comandos.rules import rounds
from ryf_tui.games.comandos.rules.rounds import Rounds
from ryf_tui.games.comandos.state import Timer


def next_turn(play: Field, args: Args) -> None:
    Rounds(play).advance(whole_round=args.flag("round"))


def start(play: Field, args: Args) -> None:
    Rounds(play).start()


def end(play: Field, args: Args) -> None:
    Rounds(play).end()


def initiative(play: Field, args: Args) -> None:
    if "unit" not in args:
        if "value" in args or all(unit.initiative is not None for unit in play.state.units):
            raise Refused(_("Name the unit whose initiative is to change."))
        rounds.roll_missing(play)
    elif "value" in args:
        rounds.set_initiative(play, select_unit(play.state, args.text("unit")), args.whole("value"))
    else:
        rounds.roll_initiative(play, select_units(play.state, args.text("unit")))


def timer(play: Field, args: Args) -> None:
    set_timer(play, Timer, args.text("name"), args.whole("rounds"), secret=args.flag("secret"))


def cancel(play: Field, args: Args) -> None:
    stock.cancel_timer(play, args.text("name"), lambda timer: timer.name)


def alarm(play: Field, args: Args) -> None:
    sound_alarm(play, select_units(play.state, args.text("units")) if "units" in args else play.state.units)


def _fill_cancel(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    return {"name": sight.state.timers[0].name} if sight.state.timers and "name" not in known else {}


_VALUE = Param("value", N_("Initiative"), Kind.WHOLE, es="valor")

COMMANDS = (
    stock.NEXT._replace(
        help=N_("Pass the turn and tick every timer on the way. With round, finish the round."),
        params=(stock.ROUND._replace(aliases=("asalto", "ronda")),),
        run=next_turn,
    ),
    stock.START._replace(run=start, asks=True),
    stock.END._replace(
        help=N_("End the fight and its brawls. Reloads and the clearing of jams finish."), run=end
    ),
    stock.INIT._replace(
        help=N_("Set a unit's initiative or roll it. With no unit, roll all that are missing."),
        params=(UNIT.argument(required=False), _VALUE.argument(required=False)),
        run=initiative,
    ),
    stock.TIMER._replace(run=timer),
    stock.CANCEL._replace(help=N_("Drop one of your timers."), run=cancel, fill=_fill_cancel),
    stock.ALARM._replace(run=alarm),
)
