"""All that some men see from where they stand."""

from collections.abc import Iterable
from functools import lru_cache, reduce
from operator import or_
from typing import NamedTuple

from ryf_tui.engine.grid.ground import Ground
from ryf_tui.engine.grid.squares import Square
from ryf_tui.engine.grid.vision import Mask, Vision, flags_of, vision_over, within
from ryf_tui.games.ryf1942.rules.battlefield.ground import ground_of
from ryf_tui.games.ryf1942.rules.battlefield.places import SQUARE_M
from ryf_tui.games.ryf1942.rules.battlefield.sight import lights, smoky_squares
from ryf_tui.games.ryf1942.state import State

_Lights = frozenset[tuple[Square, int]]
_GROUP = 6
_NO_LIGHTS: _Lights = frozenset()
_NO_SMOKE: frozenset[Square] = frozenset()


class Panorama(NamedTuple):
    seen: Mask
    flags: bytes
    """The same, to be read at `ground.indexes`. Its last is set, as there is no fog off the map."""


def field_of_view(state: State, places: Iterable[str], *, through_smoke: bool = False) -> Mask:
    return view_from(state, tuple(places), through_smoke=through_smoke).seen


def view_from(state: State, places: tuple[str, ...], *, through_smoke: bool = False) -> Panorama:
    smoke = _NO_SMOKE if through_smoke else smoky_squares(state)
    if not state.house.night:
        return _seen(ground_of(state), places, smoke, None, _NO_LIGHTS)
    return _seen(ground_of(state), places, smoke, state.house.night // SQUARE_M, lights(state))


@lru_cache(maxsize=32)
def _seen(
    ground: Ground, places: tuple[str, ...], smoke: frozenset[Square], night: int | None, lit: _Lights
) -> Panorama:
    vision, seen = vision_over(ground, smoke), 0
    if night is None:
        # Men move one at a time, so most of these groups are as they were.
        for first in range(0, len(places), _GROUP):
            seen |= _seen_by_group(vision, places[first : first + _GROUP])
    else:
        for place in set(places):
            if (index := ground.indexes[place]) >= 0:
                near = within(ground, ground.square(index), night)
                seen |= vision.seen_from_place(place) & (near | _lit(ground, lit))
    return Panorama(seen, flags_of(ground, seen) + b"\1")


@lru_cache(maxsize=64)
def _seen_by_group(vision: Vision, places: tuple[str, ...]) -> Mask:
    return reduce(or_, map(vision.seen_from_place, set(places)))


@lru_cache(maxsize=2)
def _lit(ground: Ground, lit: _Lights) -> Mask:
    mask = 0
    for centre, steps in lit:
        mask |= within(ground, centre, steps)
    return mask
