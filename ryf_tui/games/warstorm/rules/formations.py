"""Formations: their officers' command, and coordination between them."""

from collections.abc import Sequence
from itertools import chain, islice, takewhile
from math import inf

from ryf_tui.engine.crowds import filed, remembered
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.pieces import change, change_all, new_id, now
from ryf_tui.engine.records import by_id
from ryf_tui.games.warstorm.field import Field, for_each_formation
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
    return state.groups.get(formation.group, [])


def units_as_one(state: State, formation: Formation) -> list[Unit]:
    return [unit for each in as_one(state, formation) for unit in state.members[each.name]]


def original_units(state: State, formation: Formation) -> int:
    return formation.original or len([unit for unit in state.members[formation.name] if not unit.is_officer])


@remembered
def _officers(state: State) -> dict[tuple[int, str], list[Unit]]:
    """Those in play, by the formations that act as one. Of several with one hex and radius, one is enough."""
    alike = {
        (_band(state.formation_of(unit)), unit.hex, unit.radius): unit
        for unit in state.units
        if unit.is_officer and unit.steps
    }
    widest_first = sorted(alike.values(), key=lambda unit: -inf if unit.radius is None else -unit.radius)
    return filed(widest_first, lambda unit: [_band(state.formation_of(unit))])


def _band(formation: Formation) -> tuple[int, str]:
    return (formation.group, "") if formation.group else (0, formation.name)


def act_as_one(one: Formation, other: Formation) -> bool:
    return _band(one) == _band(other)


def under_command(state: State, unit: Unit) -> bool:
    if unit.command != "auto":
        return unit.command == "yes"
    formation = state.formation_of(unit)
    # Its own officers are the likeliest to be near, which spares a search through a large group.
    own = takewhile(lambda other: other.is_officer, state.members[formation.name])
    officers = chain(islice(own, 1), _officers(state).get(_band(formation), ()))
    return any(officer.steps and _reaches(state, officer, unit) for officer in officers)


def _reaches(state: State, officer: Unit, unit: Unit) -> bool:
    if officer.radius is None or not (officer.hex and unit.hex):
        return True
    return distance(state, officer.hex, unit.hex) <= officer.radius


def mark_activated(play: Field, formation: Formation) -> None:
    mark_all_activated(play, [formation])


def mark_all_activated(play: Field, joined: Sequence[Formation]) -> None:
    """Of formations that act as one. Their counters stop counting as moved, unless they moved in this round."""
    state = play.state
    survivors = [unit for unit in units_as_one(state, now(play, joined[0])) if unit.steps]
    in_sight = any(not unit.hidden for unit in survivors)
    rested: list[Unit] = []

    def mark(formation: Formation) -> None:
        moved = [unit for unit in state.members[formation.name] if 0 < unit.moved < state.round]
        if is_on_table(state, formation) and not in_sight:
            # It looks wiped out, so any sign of its activation would betray the hidden survivors. Once any
            # of them is revealed it no longer would, so one is enough for a formation that has none of its own.
            conceal(play, formation, dict.fromkeys(state.in_play(formation) or survivors[:1], 0))
            change(play, formation, activated=state.round)
            rested.extend(unit for unit in moved if unit.hidden)
        else:
            change_openly(play, formation, activated=state.round)
            rested.extend(moved)

    for_each_formation(play, joined, mark)
    change_all(play, rested, moved=0)


def set_hits(play: Field, formation: Formation, hits: int) -> None:
    """A figure that the GM sets is the same for everyone."""
    behind = appearance(play.state, formation).behind
    change_appearance(play, formation, behind=tuple(Concealed(each.unit) for each in behind))
    change(play, formation, hits=hits)


def coordinate_formations(play: Field, formations: Sequence[Formation]) -> None:
    """Each brings those that it is already coordinated with. Whoever joins the active one is activated."""
    state = play.state
    bands = {_band(formation): as_one(state, formation) for formation in formations}
    joined = [formation for band in bands.values() for formation in band]
    if len(joined) < 2:
        raise Refused(_("It takes two formations to coordinate."))
    if len({formation.side for formation in joined}) > 1:
        play.forbid(_("Only formations of one side can coordinate."))
    change_all(play, joined, group=new_id(play))
    if acting := by_id(joined, state.turn):
        mark_all_activated(play, joined)
        in_sight = [formation for formation in joined if is_in_sight(state, formation)]
        if in_sight and acting not in in_sight and not by_id(joined, seeming_turn(state)):
            play.update(seeming_turns=(in_sight[0].id,))
    seen = on_table(state, joined)
    only_hidden_join = on_table(state, formations) != list(formations) and _were_one(seen)
    if len(seen) < 2 or only_hidden_join:
        seen = []
    tell_of(play, N_("{names} are coordinated until the round ends"), joined, seen)


def _were_one(formations: Sequence[Formation]) -> bool:
    return all(act_as_one(formation, formations[0]) for formation in formations)


def separate_formations(play: Field, formations: list[Formation]) -> None:
    state = play.state
    shown = filed(on_table(state, state.formations), lambda formation: [_band(formation)])
    seen = [each for each in on_table(state, formations) if len(shown[_band(each)]) > 1]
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
