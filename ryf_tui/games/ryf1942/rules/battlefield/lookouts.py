"""All that some men see from where they stand."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial, reduce
from operator import or_

from ryf_tui.engine.grid.ground import Ground
from ryf_tui.engine.grid.squares import Square
from ryf_tui.engine.grid.vision import Mask, vision_over, within
from ryf_tui.games.ryf1942.rules.battlefield.ground import ground_of
from ryf_tui.games.ryf1942.rules.battlefield.places import SQUARE_M
from ryf_tui.games.ryf1942.rules.battlefield.sight import lights, smoky_squares
from ryf_tui.games.ryf1942.state import State

_Lights = frozenset[tuple[Square, int]]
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

    def held_among(self, positions: Iterable[int], indexes: Sequence[int]) -> list[int]:
        """Those of these positions in a list of the map's indexes whose squares it holds."""
        bits = self._bits
        return [one for one in positions if bits[(index := indexes[one]) >> 3] >> (index & 7) & 1]


Viewer = Callable[[Iterable[str]], Panorama]
"""From some places to all that is seen from them."""


def field_of_view(state: State, places: Iterable[str], *, through_smoke: bool = False) -> Mask:
    return view_from(state, places, through_smoke=through_smoke).seen


def view_from(state: State, places: Iterable[str], *, through_smoke: bool = False) -> Panorama:
    return viewer(state, through_smoke=through_smoke)(places)


def viewer(state: State, *, through_smoke: bool = False) -> Viewer:
    """It holds for as long as the ground, the smoke and the light are the same."""
    ground, smoke = ground_of(state), _NO_SMOKE if through_smoke else smoky_squares(state)
    if not state.house.night:
        return partial(_by_day, ground, vision_over(ground, smoke).seen_from_place)
    dark = (ground, smoke, state.house.night // SQUARE_M, lights(state))
    return lambda places: _by_night(frozenset(places), *dark)


def _by_day(ground: Ground, seen_from: Callable[[str], Mask], places: Iterable[str]) -> Panorama:
    return Panorama(ground, reduce(or_, map(seen_from, set(places)), 0))


@lru_cache(maxsize=32)
def _by_night(
    places: frozenset[str], ground: Ground, smoke: frozenset[Square], night: int, lit: _Lights
) -> Panorama:
    vision, seen = vision_over(ground, smoke), 0
    for place in places:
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
