"""The commands that move play on: `next`, `activate`, `initiative`, `start` and `end`."""

from ryf_tui.engine.commands import Command
from ryf_tui.engine.i18n import N_
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.stock import END, INIT, NEXT, START
from ryf_tui.engine.unused import warn_unused
from ryf_tui.games.planetfall.commands.binding import find_army, find_squadron
from ryf_tui.games.planetfall.commands.form_defaults import Known, chosen
from ryf_tui.games.planetfall.commands.params import SQUADRON
from ryf_tui.games.planetfall.field import Field, Sight
from ryf_tui.games.planetfall.rules import rounds
from ryf_tui.games.planetfall.rules.activations import activate_squadron, end_activation, hand_over, ready
from ryf_tui.games.planetfall.rules.placing import from_turn
from ryf_tui.games.planetfall.state import Army


def _winner(play: Field, args: Args) -> Army | None:
    return find_army(play.state, args["first"]) if "first" in args else None


def next_turn(play: Field, args: Args) -> None:
    if play.state.round:
        end_activation(play, whole_round=args.flag("round"))
        pass_turn(play, args)
    elif rounds.advance_set_up(play):
        warn_unused(play, args, FIRST)
    else:
        start(play, args)


def pass_turn(play: Field, args: Args) -> None:
    if args.flag("round") or not hand_over(play):
        rounds.new_round(play, _winner(play, args))
    else:
        warn_unused(play, args, FIRST)


def activate(play: Field, args: Args) -> None:
    activate_squadron(play, find_squadron(play.state, args.text("squadron")))


def initiative(play: Field, args: Args) -> None:
    rounds.check_initiative(play)
    rounds.take_initiative(play, _winner(play, args))


def start(play: Field, args: Args) -> None:
    rounds.check_start(play)
    rounds.start_battle(play, _winner(play, args))


def end(play: Field, args: Args) -> None:
    rounds.end_battle(play)


def _fill(sight: Sight, known: Known) -> Known:
    waiting = [squadron for army in from_turn(sight.state) for squadron in ready(sight.state, army)]
    squadron = chosen(sight, known.get("squadron"), waiting)
    return {"squadron": squadron.name} if squadron else {}


FIRST = Param("first", N_("Winner, if known"), es="primero", vocabulary="raised")

COMMANDS = (
    NEXT._replace(
        help=N_("End the activation. In set-up: roll for the markers, pass on them, or start."),
        params=(Param("round", N_("Whole round"), Kind.FLAG, es="ronda"), FIRST),
        run=next_turn,
    ),
    Command(
        "activate",
        "activar",
        N_("Activate"),
        N_("Activate a squadron. Any action of its own does so too."),
        (SQUADRON,),
        activate,
        key="a",
        fill=_fill,
        instant=True,
    ),
    INIT._replace(
        name="initiative",
        help=N_("Roll for who places or activates first, or name the winner."),
        params=(FIRST,),
        run=initiative,
    ),
    START._replace(title=N_("Start"), help=N_("Begin round 1."), params=(FIRST,), run=start),
    END._replace(title=N_("End"), help=N_("End the battle."), run=end),
)
