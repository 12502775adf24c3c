"""Standing and moving on the map. A move is free, and the GM is only warned of one that is too far."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ryf_tui.engine.grid.paths import route
from ryf_tui.engine.grid.squares import Square, square_name
from ryf_tui.engine.ground.layout import SQUARE_M, full_name, ground_of, metres_along, square_of, tract_named
from ryf_tui.engine.ground.painting import open_doors
from ryf_tui.engine.ground.posts import allot_posts
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.pieces import put
from ryf_tui.engine.records import replace
from ryf_tui.games.comandos.field import Field
from ryf_tui.games.comandos.rules.movement import off_mounts, set_moving
from ryf_tui.games.comandos.state import State, Unit

_PARTS_OF_A_RUN = {"walk": 4, "jog": 2, "run": 1}


class Trip(NamedTuple):
    unit: Unit
    goal: str
    squares: tuple[Square, ...] = ()
    metres: int | None = None
    """None if there is no way, or if the unit is not on the map yet."""

    @property
    def barred(self) -> bool:
        return self.metres is None and bool(self.unit.at)


def posts_at(state: State, units: Sequence[Unit], place: str) -> list[str]:
    """A square for each. Several spread over an area, or round a square."""
    if len(units) == 1 and not tract_named(state, place):
        return [place]
    ids, unseen = {unit.id for unit in units}, all(unit.hidden for unit in units)
    # Going round someone who is hidden would give him away.
    others = (other for other in state.units if other.id not in ids and (unseen or not other.hidden))
    return allot_posts(state, place, len(units), Counter(other.at for other in others if not other.dead))


def stationed(state: State, units: Sequence[Unit], place: str) -> list[Unit]:
    """The units at a place, with no journey. With no place they are off the map."""
    squares = posts_at(state, units, place) if place else [""] * len(units)
    return [replace(unit, at=square) for unit, square in zip(units, squares, strict=True)]


def plan_trips(state: State, units: Sequence[Unit], place: str) -> list[Trip]:
    trips = []
    for unit, goal in zip(units, posts_at(state, units, place), strict=True):
        start, end = square_of(state, unit.at), square_of(state, goal)
        way = route(ground_of(state), start, end) if start and end else None
        trips.append(Trip(unit, goal, way.squares, SQUARE_M * way.steps) if way else Trip(unit, goal))
    return trips


def moved_this_round(state: State, unit: Unit) -> int:
    round_, metres = unit.moved
    return metres if state.round and round_ == state.round else 0


def pace_of(state: State, trip: Trip) -> str | None:
    """The slowest that arrives this round, counting what it has moved already."""
    if trip.metres is None:
        return None
    total = moved_this_round(state, trip.unit) + trip.metres
    return next((pace for pace, parts in _PARTS_OF_A_RUN.items() if total * parts <= state.house.run), None)


def this_rounds_part(state: State, trip: Trip) -> Trip:
    """As much of it as is left of a run. Outside a fight that is all of it."""
    if not (state.round and trip.squares):
        return trip
    left = state.house.run - moved_this_round(state, trip.unit)
    so_far = [metres for metres in metres_along(state, trip.squares) if metres <= left]
    if not so_far:
        return Trip(trip.unit, trip.unit.at, metres=0)
    squares = trip.squares[: len(so_far)]
    return Trip(trip.unit, square_name(*squares[-1]), squares, so_far[-1])


def why_too_far(state: State, trip: Trip) -> str:
    if trip.barred:
        return _("{who} has no way to {place}.").format(who=trip.unit.name, place=full_name(state, trip.goal))
    if not state.round or trip.metres is None or pace_of(state, trip):
        return ""
    message = _("That makes {m} m this round, and {who} can cover {most}.")
    total = moved_this_round(state, trip.unit) + trip.metres
    return message.format(who=trip.unit.name, m=total, most=state.house.run)


def _arrived(state: State, trip: Trip, moving: bool | None) -> Unit:
    """Whoever leaves a square leaves its cover, and in a fight is on the move until its next turn."""
    unit = trip.unit
    if unit.at and unit.at != trip.goal:
        unit = replace(off_mounts(unit), cover="none")
        if state.round:
            metres = moved_this_round(state, unit) + (trip.metres or 0)
            unit = replace(unit, moving=unit.standing, moved=(state.round, metres))
    if moving:
        unit = off_mounts(unit)
    return replace(unit, at=trip.goal, moving=unit.moving if moving is None else moving)


def make_trips(play: Field, trips: Sequence[Trip], moving: bool | None = None) -> None:
    """`moving` is the GM's word on whether it counts as moving afterwards."""
    state = play.state
    if doubt := next(filter(None, (why_too_far(state, trip) for trip in trips)), ""):
        play.caution(doubt)
    put(play, [_arrived(state, trip, moving) for trip in trips])
    # A door that opened by itself would give a hidden unit away.
    open_doors(play, [square for trip in trips if not trip.unit.hidden for square in trip.squares])
    for trip in trips:
        far = f", {trip.metres} m" if trip.metres else ""
        play.announce(
            N_("{who} moves to {place}{far}"), who=trip.unit, place=full_name(state, trip.goal), far=far
        )


def come_to_rest(play: Field, before: State) -> None:
    """Those who moved over the map stop when their next turn comes."""
    state = play.state
    if (state.round, state.turn) == (before.round, before.turn):
        return
    rested = [
        replace(unit, moved=(0, 0))
        for unit in state.units
        if unit.moved[0] and max(unit.had_turn, state.round - 1) > unit.moved[0]
    ]
    if rested:
        put(play, rested)
        set_moving(play, [unit for unit in rested if unit.moving], moving=False)
