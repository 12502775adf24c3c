"""Formations: their officers' command, and coordination between them."""

from collections.abc import Sequence

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.pieces import change, change_all, new_id, now
from ryf_tui.engine.records import by_id
from ryf_tui.games.warstorm.field import Field
from ryf_tui.games.warstorm.hexes import distance
from ryf_tui.games.warstorm.rules.concealment import (
    appearance,
    change_appearance,
    change_openly,
    conceal,
    is_in_sight,
    is_on_table,
    on_table,
    seeming_turn,
    tell_of,
)
from ryf_tui.games.warstorm.state import Concealed, Formation, State, Unit


def as_one(state: State, formation: Formation) -> list[Formation]:
    """The formation and those coordinated with it, which behave as a single one."""
    if not formation.group:
        return [formation]
    return [other for other in state.formations if other.group == formation.group]


def units_as_one(state: State, formation: Formation) -> list[Unit]:
    return [unit for each in as_one(state, formation) for unit in state.members[each.name]]


def original_units(state: State, formation: Formation) -> int:
    return formation.original or len([unit for unit in state.members[formation.name] if not unit.is_officer])


def under_command(state: State, unit: Unit) -> bool:
    if unit.command != "auto":
        return unit.command == "yes"
    for formation in as_one(state, state.formation_of(unit)):
        for officer in state.members[formation.name]:
            if not officer.is_officer:
                break
            if officer.steps and _reaches(state, officer, unit):
                return True
    return False


def _reaches(state: State, officer: Unit, unit: Unit) -> bool:
    if officer.radius is None or not (officer.hex and unit.hex):
        return True
    return distance(state, officer.hex, unit.hex) <= officer.radius


def mark_activated(play: Field, formation: Formation) -> None:
    """Its counters stop counting as moved, unless they moved in this round."""
    state = play.state
    rested = [unit for unit in state.members[formation.name] if 0 < unit.moved < state.round]
    in_sight = any(is_in_sight(state, each) for each in as_one(state, formation))
    if is_on_table(state, formation) and not in_sight:
        # It looks wiped out, so any sign of its activation would betray the hidden survivors.
        conceal(play, formation, {unit: 0 for unit in units_as_one(state, formation) if unit.steps})
        change(play, formation, activated=state.round)
        change_all(play, [unit for unit in rested if unit.hidden], moved=0)
    else:
        change_openly(play, formation, activated=state.round)
        change_all(play, rested, moved=0)


def set_hits(play: Field, formation: Formation, hits: int) -> None:
    """A figure that the GM sets is the same for everyone."""
    behind = appearance(play.state, formation).behind
    change_appearance(play, formation, behind=tuple(Concealed(each.unit) for each in behind))
    change(play, formation, hits=hits)


def coordinate_formations(play: Field, formations: Sequence[Formation]) -> None:
    """Each brings those that it is already coordinated with. Whoever joins the active one is activated."""
    state = play.state
    joined = list(dict.fromkeys(other for each in formations for other in as_one(state, each)))
    if len(joined) < 2:
        raise Refused(_("It takes two formations to coordinate."))
    if len({formation.side for formation in joined}) > 1:
        play.forbid(_("Only formations of one side can coordinate."))
    change_all(play, joined, group=new_id(play))
    if acting := by_id(joined, state.turn):
        for formation in joined:
            mark_activated(play, now(play, formation))
        in_sight = [formation for formation in joined if is_in_sight(state, formation)]
        if in_sight and acting not in in_sight and not by_id(joined, seeming_turn(state)):
            play.update(seeming_turns=(in_sight[0].id,))
    seen = on_table(state, joined)
    only_hidden_join = on_table(state, formations) != list(formations) and _were_one(state, seen)
    if len(seen) < 2 or only_hidden_join:
        seen = []
    tell_of(play, N_("{names} are coordinated until the round ends"), joined, seen)


def _were_one(state: State, formations: Sequence[Formation]) -> bool:
    return all(formation in as_one(state, formations[0]) for formation in formations)


def separate_formations(play: Field, formations: list[Formation]) -> None:
    state = play.state
    seen = [each for each in on_table(state, formations) if len(on_table(state, as_one(state, each))) > 1]
    leave_groups(play, formations)
    tell_of(play, N_("No longer coordinated: {names}"), formations, seen)


def leave_groups(play: Field, formations: Sequence[Formation]) -> None:
    change_all(play, formations, group=0)
    drop_lone_groups(play)


def drop_lone_groups(play: Field) -> None:
    state = play.state
    change_all(
        play, [each for each in state.formations if each.group and len(as_one(state, each)) == 1], group=0
    )
