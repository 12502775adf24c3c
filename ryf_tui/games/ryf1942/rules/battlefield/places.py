"""Named places and map squares, and the distances between them."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise

from ryf_tui.engine.crowds import GrowingIndex, remembered
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.grid.lines import ray
from ryf_tui.engine.grid.squares import (
    Square,
    is_within,
    square_name,
    squares_around,
)
from ryf_tui.engine.ground.layout import SQUARE_M, locate, name_of, on_map, place_of, square_of, steps_between
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.wording import figure
from ryf_tui.games.ryf1942.content import Distance
from ryf_tui.games.ryf1942.field import Field
from ryf_tui.games.ryf1942.rules.battlefield.ground import ground_of, tracts_over
from ryf_tui.games.ryf1942.state import State, Unit, Vehicle

__all__ = ["SQUARE_M", "locate", "name_of", "on_map", "place_of", "square_of", "steps_between"]
"""What is the engine's, and is used from here."""

_WIDEST_AREA = 20
_MOST_MEASURED = 100_000

Spot = Unit | Vehicle | str


def id_of(spot: Spot) -> int | None:
    return None if isinstance(spot, str) else spot.id


def end_of(spot: Spot) -> str:
    """A unit that is at no place stands for one itself, so that its distances are remembered too."""
    return spot if isinstance(spot, str) else spot.at or f"@{spot.id}"


def _ends(first: Spot, second: Spot) -> tuple[str, str]:
    one, other = end_of(first), end_of(second)
    return (one, other) if one <= other else (other, one)


def distance(state: State, first: Spot, second: Spot) -> float | None:
    # Nothing is asked more often, so `_ends` is written out.
    one = first if isinstance(first, str) else first.at or end_of(first)
    other = second if isinstance(second, str) else second.at or end_of(second)
    ends = (one, other) if one <= other else (other, one)
    known = _measured(state.map_size, state.areas, state.distances)
    try:
        return known[ends]
    except KeyError:
        if len(known) >= _MOST_MEASURED:
            known.clear()
        return known.setdefault(ends, _between(state, ends))


@remembered
def _measured(_map_size: object, _areas: object, _distances: object) -> dict[tuple[str, str], float | None]:
    return {}


def _between(state: State, ends: tuple[str, str]) -> float | None:
    if ends[0] == ends[1]:
        return 0
    if (steps := steps_between(state, *ends)) is not None:
        return SQUARE_M * steps
    known = _metres(state, ends)
    return _from_area(state, ends) if known is None and state.areas else known


def _from_area(state: State, ends: tuple[str, str]) -> float | None:
    """From a square to a place off the map, it is the distance that was given from an area that it is in."""
    for near, far in (ends, ends[::-1]):
        for tract in tracts_over(state, near):
            if (metres := _metres(state, _ends(tract.name, far))) is not None:
                return metres
    return None


_DISTANCES: GrowingIndex[Distance] = GrowingIndex(lambda known: known.between)


def _metres(state: State, ends: tuple[str, str]) -> float | None:
    known = _DISTANCES.find(state.distances, ends)
    return known.m if known else None


def remember(play: Field, first: Spot, second: Spot, metres: float) -> None:
    remember_all(play, [(first, second, metres)])


def remember_all(play: Field, distances: Iterable[tuple[Spot, Spot, float]]) -> None:
    """Between named places the distance is the last one that the GM gave. On the map it is fixed."""
    given = {}
    for first, second, metres in distances:
        ends = _ends(first, second)
        if ends[0] != ends[1] and steps_between(play.state, *ends) is None:
            given[ends] = metres
    if new := {ends: metres for ends, metres in given.items() if _metres(play.state, ends) != metres}:
        kept = play.state.distances
        if any(_metres(play.state, ends) is not None for ends in new):
            kept = tuple(old for old in kept if old.between not in new)
        play.update(distances=(*kept, *(Distance(ends, metres) for ends, metres in new.items())))


def measure(play: Field, unit: Unit, target: Spot, given: float | None) -> float:
    """The distance that was given, which is remembered, or else the one that is known."""
    known = distance(play.state, unit, target)
    if given is None:
        if known is None:
            message = _("The distance from {who} to {target} is unknown. Give dist=M.")
            raise Refused(message.format(who=unit.name, target=name_of(target)), option="dist")
        return known
    remember(play, unit, target, given)
    if known is not None and known != distance(play.state, unit, target):
        play.note(
            N_("That distance is now {m} m. It was {was} m"), Tone.DIM, m=figure(given), was=figure(known)
        )
    return given


def remark_if_far(play: Field, unit: Unit, target: Spot) -> None:
    """Moves are free, so work done by hand is never refused for its distance. The GM is only told."""
    if (metres := distance(play.state, unit, target)) and metres > SQUARE_M:
        play.caution(_("{who} is {m} m away from that").format(who=unit.name, m=figure(metres)))


def around(state: State, place: str, radius_m: int) -> tuple[str, ...]:
    """The places within a radius. A named place is one square with no neighbours."""
    if not (centre := square_of(state, place)):
        return (place,) if place else ()
    return _around(centre, min(radius_m // SQUARE_M, _WIDEST_AREA), state.map_size)


@lru_cache(maxsize=256)
def _around(centre: Square, steps: int, size: tuple[int, int]) -> tuple[str, ...]:
    return tuple(square_name(*square) for square in squares_around(centre, steps) if is_within(square, size))


def is_walled_off(state: State, source: str, target: str) -> bool:
    """Whether a wall or a shut door keeps a blast or a flame at one place from another."""
    if not state.house.ground:
        return False
    start, end = square_of(state, source), square_of(state, target)
    return bool(start and end and ground_of(state).between(start, end).barrier)


def splashed(state: State, place: str, radius_m: int) -> tuple[str, ...]:
    """The places that something burning reaches from where it falls."""
    reached = around(state, place, radius_m)
    if not state.house.ground:
        return reached
    return tuple(
        other
        for other in reached
        if other == place or not (is_walled_off(state, place, other) or _is_masonry(state, other))
    )


def _is_masonry(state: State, place: str) -> bool:
    square = square_of(state, place)
    return bool(square and not ground_of(state).at(square).steps)


@lru_cache(maxsize=4)
def _walls(names: str) -> frozenset[str]:
    return frozenset(names.split())


def is_wall(state: State, square: Square) -> bool:
    """Whether it stops scatter and a flamethrower. With the ground's rules a shut door does too."""
    if state.terrain and on_map(state, square):
        kind = ground_of(state).at(square)
        if kind.sight == "solid" and (state.house.ground or not kind.steps):
            return True
    return square_name(*square) in _walls(state.walls)


def is_tight(state: State, square: Square, ahead: Square) -> bool:
    """Whether a diagonal step would squeeze between two walls that touch at their corners."""
    diagonal = square[0] != ahead[0] and square[1] != ahead[1]
    return diagonal and is_wall(state, (square[0], ahead[1])) and is_wall(state, (ahead[0], square[1]))


def jet(state: State, source: str, target: str, length_m: int) -> tuple[str, ...]:
    """The squares that a flamethrower covers, from its firer towards the target.

    A wall stops it, though it does reach whoever stands on the very square of a wall that it is aimed at.
    """
    start, end = square_of(state, source), square_of(state, target)
    if not (start and end) or start == end:
        return (target,) if target else ()
    squares = []
    for square, ahead in pairwise([start, *ray(start, end, length_m // SQUARE_M)]):
        if (
            not on_map(state, ahead)
            or is_tight(state, square, ahead)
            or (is_wall(state, ahead) and ahead != end)
        ):
            break
        squares.append(square_name(*ahead))
        if is_wall(state, ahead):
            break
    return tuple(squares)


def wall_stops_flame(state: State, source: str, target: str) -> bool:
    steps = steps_between(state, source, target)
    return bool(steps) and target not in jet(state, source, target, SQUARE_M * (steps or 0))
