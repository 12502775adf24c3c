"""Objectives that tick themselves off, and whether the game is decided."""

from operator import attrgetter

from ryf_tui.engine.crowds import remembered
from ryf_tui.engine.events import Tone
from ryf_tui.engine.grid.terrain import Area
from ryf_tui.engine.ground.layout import places_in
from ryf_tui.engine.i18n import N_
from ryf_tui.engine.indexes import changed_places
from ryf_tui.engine.names import fold
from ryf_tui.engine.records import replace
from ryf_tui.games.ryf1942.content import Side
from ryf_tui.games.ryf1942.field import Field
from ryf_tui.games.ryf1942.rules.battlefield.ground import is_at, those_at
from ryf_tui.games.ryf1942.rules.turns.stances import camp_of
from ryf_tui.games.ryf1942.state import Objective, State, Unit, Vehicle


def tick(play: Field, chosen: Objective) -> None:
    """Off, or on again. The players hear nothing of the other side's."""
    state = play.state
    play.update(
        objectives=tuple(
            replace(one, done=not one.done) if one is chosen else one for one in state.objectives
        )
    )
    public = not chosen.side or chosen.side in (state.players_sides or {"allies"})
    report = play.announce if public else play.note
    if chosen.done:
        play.note(N_("Objective open again: {name}"), name=chosen.name)
    else:
        report(N_("Objective DONE: {name}"), Tone.GOOD if public else Tone.DANGER, name=chosen.name)
    if all(one.done for one in play.state.objectives if one.side in ("", chosen.side)):
        report(N_("Every objective is done"), Tone.GOOD if public else Tone.DANGER)


def is_out(piece: Unit | Vehicle | None) -> bool:
    """One that has been removed is out. A reserve is still to come."""
    if isinstance(piece, Unit):
        return not (piece.standing or piece.reserve)
    return piece is None or piece.destroyed


def open_objectives(state: State, side: Side) -> list[Objective]:
    """Those with a condition that a side can work on now. Never alter the result."""
    return _open(state.objectives).get(side, [])


@remembered
def _open(objectives: tuple[Objective, ...]) -> dict[Side, list[Objective]]:
    """Of each side that has any with a condition, in the order of their first ones."""
    sides: dict[Side, list[Objective]] = {}
    for one in objectives:
        if one.has_condition:
            found = sides.setdefault(one.side, [])
            if not one.done and not (one.last and found):
                found.append(one)
    return sides


def is_met(state: State, objective: Objective) -> bool:
    """A place is reached by one who stands there while no enemy does."""
    if objective.targets:
        return all(is_out(state.piece(id_)) for id_ in objective.targets)
    there = those_at(state, state.units, objective.reach)
    if {camp_of(state, unit) for unit in there if unit.standing} != {objective.side}:
        return False
    if not objective.together:
        return True
    own = (unit for unit in state.units if unit.standing and camp_of(state, unit) == objective.side)
    arrived = [is_at(state, unit.at, objective.reach) for unit in own if unit.stance != "hold"]
    return 2 * sum(arrived) > len(arrived) or not arrived


def tick_objectives(play: Field, before: State) -> None:
    """Only as a condition comes true, so that one which the GM has opened again stays open."""
    state = play.state
    if state.objectives is before.objectives and not _may_bear_on_any(before, state):
        return
    for side in ("allies", "axis"):
        while met := [
            one for one in open_objectives(play.state, side) if _came_true(play.state, before, one)
        ]:
            tick(play, met[0])


def _may_bear_on_any(before: State, state: State) -> bool:
    """Whether a piece has fallen or changed, or has moved into or out of an objective's place."""
    if (state.vehicles, state.areas, len(state.units)) != (before.vehicles, before.areas, len(before.units)):
        return True
    for place in changed_places(before.units, state.units):
        old, new = before.units[place], state.units[place]
        if _bearing(old) != _bearing(new):
            return True
        if old.at != new.at:
            wanted = _places_to_reach(state.objectives, state.areas)
            if old.at in wanted or new.at in wanted:
                return True
    return False


_bearing = attrgetter("id", "standing", "reserve", "side", "pc", "stance")
"""All of a unit but its place that bears on an objective."""


@remembered
def _places_to_reach(objectives: tuple[Objective, ...], areas: tuple[Area, ...]) -> set[str]:
    state = State(areas=areas)
    return {at for one in objectives if one.reach and not one.done for at in places_in(state, one.reach)}


def _came_true(state: State, before: State, objective: Objective) -> bool:
    if not is_met(state, objective):
        return False
    could_count = objective in open_objectives(before, objective.side)
    return not is_met(before, objective) or not (
        could_count or replace(objective, done=True) in before.objectives
    )


_at_odds = (0, 0)
"""Where two enemies who both stood were last found. It is only a guess, and is always checked."""


def _are_at_odds(one: Unit, other: Unit) -> bool:
    return "" != one.side != other.side != "" and one.standing and other.standing


def verdict(state: State) -> Side | None:
    """The side that has done all its objectives with a condition, or alone stands with no enemy on the way. "" if nobody does.

    None while the game is undecided.
    """
    global _at_odds
    for side, left in _open(state.objectives).items() if state.objectives else ():
        if not left:
            return side
    units, (near, far) = state.units, _at_odds
    if len(units) > far and _are_at_odds(units[near], units[far]):
        return None
    standing = [place for place, unit in enumerate(units) if unit.hp > 0 and unit.standing]
    if not standing:
        return ""
    first = camp_of(state, units[standing[0]])
    # Sides are mostly added one after the other, so an enemy is soonest found from the far end.
    for place in reversed(standing):
        if camp_of(state, units[place]) != first:
            _at_odds = (standing[0], place)
            return None
    return None if state.cues and _is_relief_coming(state, first) else first


def _is_relief_coming(state: State, against: Side) -> bool:
    """Whether an event that needs only time will bring reserves of the other side."""
    running = {fold(timer.name) for timer in state.timers}
    for cue in state.cues:
        command, *words = cue.do.replace(",", " ").split() or [""]
        is_near = cue.when == "round" or (cue.when == "timer" and fold(cue.what) in running)
        if is_near and command == "arrive":
            coming = (
                one for one in state.reserves if {f"#{one.id}", f"#{one.aboard}", one.side} & set(words)
            )
            if any(camp_of(state, unit) != against for unit in coming):
                return True
    return False
