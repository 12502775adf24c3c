"""An objective's side and condition, as they are typed and as a mission keeps them."""

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import pick
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.records import replace
from ryf_tui.games.ryf1942.commands.params import SIDE
from ryf_tui.games.ryf1942.commands.places import whole_place
from ryf_tui.games.ryf1942.commands.selecting import select_pieces, select_units
from ryf_tui.games.ryf1942.content import PreparedObjective
from ryf_tui.games.ryf1942.field import Field
from ryf_tui.games.ryf1942.state import Objective, State, Unit, Vehicle

CONDITION = (
    SIDE,
    Param("reach", N_("Reach a place"), es="alcanzar", vocabulary="places"),
    Param("down", N_("Bring down"), es="abatir", vocabulary="units"),
    Param("destroy", N_("Destroy"), es="destruir", vocabulary="vehicles"),
    Param("last", N_("After the others"), Kind.FLAG, es="último", newer=True),
    Param("together", N_("With most of the side"), Kind.FLAG, es="juntos", newer=True),
)


def _targets(state: State, args: Args) -> list[Unit | Vehicle]:
    men = select_units(state, args.text("down")) if "down" in args else []
    things = select_pieces(state, args.text("destroy")) if "destroy" in args else []
    if unit := next((piece for piece in things if isinstance(piece, Unit)), None):
        raise Refused(_("{who} is no vehicle or gun. Use down= for units.").format(who=unit.name))
    return [*men, *things]


def find_objective(state: State, typed: str) -> Objective:
    """By its number or its name."""
    numbers = {str(number): one for number, one in enumerate(state.objectives, 1)}
    return numbers.get(typed) or pick(typed, state.objectives, lambda one: (one.name,), _("objective"))


def with_condition(play: Field, objective: Objective, args: Args) -> Objective:
    objective = replace(objective, **args.among(("side", "last", "together")))
    targets = _targets(play.state, args)
    if targets and "reach" in args:
        raise Refused(_("An objective has a place to reach or targets, but not both."))
    if targets or "reach" in args:
        objective = replace(
            objective,
            reach=whole_place(play, args.text("reach")) if "reach" in args else "",
            targets=tuple(piece.id for piece in targets),
            reported=tuple(piece.at for piece in targets),
        )
    if (objective.reach or objective.targets) and not objective.side:
        raise Refused(_("Say whose objective it is, as side=allies."), option="side")
    return objective


def prepared(state: State, objective: Objective) -> PreparedObjective:
    """A mission has neither the dead nor the player characters, so it cannot name them."""
    targets = [state.piece(id_) for id_ in objective.targets]
    return PreparedObjective(
        name=objective.name,
        side=objective.side,
        reach=objective.reach,
        down=tuple(one.name for one in targets if isinstance(one, Unit) and not (one.dead or one.pc)),
        destroy=tuple(one.name for one in targets if isinstance(one, Vehicle)),
        last=objective.last,
        together=objective.together,
    )
