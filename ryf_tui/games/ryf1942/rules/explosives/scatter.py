"""Where something that was thrown or fired comes down, and what its radius reaches from there."""

from enum import Enum, auto

from ryf_tui.engine.dice import Roller
from ryf_tui.engine.grid.compass import STEPS
from ryf_tui.engine.grid.squares import square_name
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.wording import Text, phrase
from ryf_tui.games.ryf1942.field import Field
from ryf_tui.games.ryf1942.rules.battlefield.places import (
    SQUARE_M,
    is_tight,
    is_wall,
    is_walled_off,
    on_map,
    square_of,
    steps_between,
)
from ryf_tui.games.ryf1942.state import Landing, State

COMPASS = tuple(STEPS.values())
"""What a d8 means for scatter: 1 is north, and on clockwise."""
_POINTS = (
    N_("north"), N_("north-east"), N_("east"), N_("south-east"),
    N_("south"), N_("south-west"), N_("west"), N_("north-west"),
)  # fmt: skip


def compass_word(bearing: str) -> str:
    return _(_POINTS[COMPASS.index(STEPS[bearing])])


class Zone(Enum):
    IMPACT = auto()
    AREA = auto()


def scattered(state: State, place: str, direction: int, length: int) -> Landing:
    square = square_of(state, place)
    if not square:
        return Landing(place, 2 * length)
    across, down = COMPASS[direction - 1]
    for _step in range(length):
        ahead = (square[0] + across, square[1] + down)
        if not on_map(state, ahead) or is_wall(state, ahead) or is_tight(state, square, ahead):
            break
        square = ahead
    return Landing(square_name(*square))


def possible_scatter(state: State, place: str) -> list[str]:
    """Every other square on which a miss could come down."""
    landings = (
        scattered(state, place, direction, length).at for direction in range(1, 9) for length in range(1, 5)
    )
    return [at for at in dict.fromkeys(landings) if at != place]


def scatter(state: State, dice: Roller, place: str) -> tuple[Landing, Text]:
    """Where a miss comes down, and that in words. It goes 1d4 squares, or 1d4 x 2 m at a named place."""
    direction, length = dice.die(8), dice.die(4)
    landing = scattered(state, place, direction, length)
    if landing.off_m:
        message = N_("It scatters {m} m {way} (d8 {d8}, d4 {d4})")
    else:
        message = N_("It scatters {way} to {place} (d8 {d8}, d4 {d4})")
    way = phrase(_POINTS[direction - 1])
    return landing, phrase(message, m=landing.off_m, way=way, place=landing.at, d8=direction, d4=length)


def land(play: Field, at: str, *, on_target: bool) -> Landing:
    if on_target:
        return Landing(at)
    landing, words = scatter(play.state, play.dice, at)
    with play.details():
        play.note("{words}", words=words)
    return landing


def zone(state: State, landing: Landing, radius_m: int, place: str) -> Zone | None:
    """How a blast reaches a place. A named place is one square with no neighbours."""
    if place == landing.at:
        if not landing.off_m:
            return Zone.IMPACT
        return Zone.AREA if landing.off_m <= radius_m else None
    steps = steps_between(state, landing.at, place)
    if steps is None or steps * SQUARE_M > radius_m or is_walled_off(state, landing.at, place):
        return None
    return Zone.AREA
