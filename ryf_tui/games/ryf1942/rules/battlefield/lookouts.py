"""All that some men see from where they stand."""

from collections.abc import Iterable, Sequence
from functools import lru_cache, reduce
from operator import or_

from ryf_tui.engine.grid.ground import Ground
from ryf_tui.engine.grid.squares import Square
from ryf_tui.engine.grid.vision import Mask, vision_over, within
from ryf_tui.games.ryf1942.rules.battlefield.ground import ground_of
from ryf_tui.games.ryf1942.rules.battlefield.places import SQUARE_M
from ryf_tui.games.ryf1942.rules.battlefield.sight import lights, smoky_squares
from ryf_tui.games.ryf1942.state import State

_Lights = frozenset[tuple[Square, int]]
_NO_LIGHTS: _Lights = frozenset()
_NO_SMOKE: frozenset[Square] = frozenset()


class Panorama:
    """Some squares, ready to be asked about by name. It holds every place off the map, where there is no fog."""

    __slots__ = ("_bits", "_indexes", "seen")

    def __init__(self, ground: Ground, seen: Mask) -> None:
        self.seen = seen
        self._indexes = ground.indexes
        # A place off the map has the index -1, which falls in the byte that is added.
        self._bits = seen.to_bytes(len(ground.signs) // 8 + 1, "little") + b"\xff"

    def holds(self, place: str) -> bool:
        index = self._indexes[place]
        return self._bits[index >> 3] >> (index & 7) & 1 == 1

    def held_among(self, positions: Iterable[int], places: Sequence[str]) -> list[int]:
        """Those of these positions in `places` for which it holds."""
        bits, indexes = self._bits, self._indexes
        return [one for one in positions if bits[(index := indexes[places[one]]) >> 3] >> (index & 7) & 1]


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
        seen = reduce(or_, map(vision.seen_from_place, set(places)), 0)
    else:
        for place in set(places):
            if (index := ground.indexes[place]) >= 0:
                near = within(ground, ground.square(index), night)
                seen |= vision.seen_from_place(place) & (near | _lit(ground, lit))
    return Panorama(ground, seen)


@lru_cache(maxsize=2)
def _lit(ground: Ground, lit: _Lights) -> Mask:
    mask = 0
    for centre, steps in lit:
        mask |= within(ground, centre, steps)
    return mask
