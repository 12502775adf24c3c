"""All that some men see from where they stand."""

from collections.abc import Iterable
from functools import lru_cache

from ryf_tui.engine.grid.ground import Ground
from ryf_tui.engine.grid.squares import Square
from ryf_tui.engine.grid.vision import Mask, vision_over, within
from ryf_tui.games.ryf1942.rules.battlefield.ground import ground_of
from ryf_tui.games.ryf1942.rules.battlefield.places import SQUARE_M
from ryf_tui.games.ryf1942.rules.battlefield.sight import lights, smoky_squares
from ryf_tui.games.ryf1942.state import State

_Lights = frozenset[tuple[Square, int]]


def field_of_view(state: State, places: Iterable[str], *, through_smoke: bool = False) -> Mask:
    origins = frozenset(places)
    smoke = frozenset() if through_smoke else smoky_squares(state)
    if not state.house.night:
        return _seen(ground_of(state), origins, smoke, None, frozenset())
    return _seen(ground_of(state), origins, smoke, state.house.night // SQUARE_M, lights(state))


@lru_cache(maxsize=32)
def _seen(
    ground: Ground, origins: frozenset[str], smoke: frozenset[Square], night: int | None, lit: _Lights
) -> Mask:
    vision, seen = vision_over(ground, smoke), 0
    for index in map(ground.indexes.__getitem__, origins):
        if index < 0:
            continue
        origin = index % ground.width, index // ground.width
        if night is None:
            seen |= vision.seen_from(origin)
        else:
            seen |= vision.seen_from(origin) & (within(ground, origin, night) | _lit(ground, lit))
    return seen


@lru_cache(maxsize=2)
def _lit(ground: Ground, lit: _Lights) -> Mask:
    mask = 0
    for centre, steps in lit:
        mask |= within(ground, centre, steps)
    return mask
