"""Named places and map squares: distances, scatter, and what a blast reaches."""

import re
from enum import Enum, auto
from functools import lru_cache

from ryf_tui.engine.dice import Roller
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.grid.squares import square_name
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import fold, nearest, new_name
from ryf_tui.engine.params import Args
from ryf_tui.engine.wording import figure
from ryf_tui.games.ryf1942.content import Distance
from ryf_tui.games.ryf1942.field import Field
from ryf_tui.games.ryf1942.state import Landing, State, Unit, Vehicle

SQUARE_M = 5
COMPASS = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
"""What a d8 means for scatter: 1 is north, and on clockwise."""

Square = tuple[int, int]
Spot = Unit | Vehicle | str


class Zone(Enum):
    IMPACT = auto()
    AREA = auto()


@lru_cache(maxsize=4096)
def _coordinates(place: str) -> Square | None:
    if not (found := re.fullmatch(r"([A-Za-z]{1,2})([1-9][0-9]{0,2})", place)):
        return None
    column = 0
    for letter in found[1].upper():
        column = column * 26 + ord(letter) - ord("A") + 1
    return column - 1, int(found[2]) - 1


def square_of(state: State, place: str) -> Square | None:
    square = _coordinates(place)
    return square if square and on_map(state, square) else None


def on_map(state: State, square: Square) -> bool:
    return 0 <= square[0] < state.map_size[0] and 0 <= square[1] < state.map_size[1]


def known_place(state: State, typed: str) -> str | None:
    if square := square_of(state, fold(typed)):
        return square_name(*square)
    return next((place for place in state.places if fold(place) == fold(typed)), None)


def name_place(play: Field, typed: str) -> str:
    """A place that is being named matches only in full. Otherwise it is new, and the result says so."""
    if place := known_place(play.state, typed.removeprefix("@")):
        return place
    place = new_name(typed.removeprefix("@"))
    if near := nearest(place, play.state.places):
        play.note(N_("New place: {place}. It is not {near}."), Tone.WARNING, place=place, near=near)
    else:
        play.note(N_("New place: {place}"), Tone.DIM, place=place)
    play.update(places=(*play.state.places, place))
    return place


def standing_at(state: State, typed: str) -> Unit | Vehicle | None:
    """The unit or vehicle with exactly this name, unless a place has it."""
    if known_place(state, typed):
        return None
    pieces: tuple[Unit | Vehicle, ...] = (*state.units, *state.vehicles)
    return next((piece for piece in pieces if fold(piece.name) == fold(typed)), None)


def aim_at(play: Field, typed: str) -> str:
    """Aiming at a unit means aiming at where it stands now."""
    piece = standing_at(play.state, typed)
    if piece and not piece.at:
        raise Refused(_("{who} is at no place. Move it to one first.").format(who=piece.name))
    return piece.at if piece else name_place(play, typed)


def place_of(spot: Spot) -> str:
    return spot if isinstance(spot, str) else spot.at


def _ends(first: Spot, second: Spot) -> tuple[str, str]:
    """A unit that is at no place stands for one itself, so that its distances are remembered too."""
    one, other = sorted(
        spot if isinstance(spot, str) else spot.at or f"@{spot.id}" for spot in (first, second)
    )
    return one, other


def steps_between(state: State, first: str, second: str) -> int | None:
    one, other = square_of(state, first), square_of(state, second)
    return max(abs(one[0] - other[0]), abs(one[1] - other[1])) if one and other else None


def distance(state: State, first: Spot, second: Spot) -> float | None:
    ends = _ends(first, second)
    if ends[0] == ends[1]:
        return 0
    if (steps := steps_between(state, *ends)) is not None:
        return SQUARE_M * steps
    return next((known.m for known in state.distances if known.between == ends), None)


def remember(play: Field, first: Spot, second: Spot, metres: float) -> None:
    ends = _ends(first, second)
    if (
        ends[0] != ends[1]
        and steps_between(play.state, *ends) is None
        and distance(play.state, first, second) != metres
    ):
        others = (known for known in play.state.distances if known.between != ends)
        play.update(distances=(*others, Distance(ends, metres)))


def range_to(play: Field, unit: Unit, target: Spot, args: Args) -> float:
    """The distance that was given, which is remembered, or else the one that is known."""
    if "dist" in args:
        was = distance(play.state, unit, target)
        remember(play, unit, target, args.number("dist"))
        if was is not None and was != distance(play.state, unit, target):
            message = _("That distance is now {m} m. It was {was} m")
            play.note(message, Tone.DIM, m=figure(args.number("dist")), was=figure(was))
        return args.number("dist")
    metres = distance(play.state, unit, target)
    if metres is None:
        name = target if isinstance(target, str) else target.name
        raise Refused(
            _("The distance from {who} to {target} is unknown. Give dist=M.").format(
                who=unit.name, target=name
            ),
            option="dist",
        )
    return metres


def remark_if_far(play: Field, unit: Unit, target: Spot) -> None:
    """Moves are free, so work done by hand is never refused for its distance. The GM is only told."""
    if (metres := distance(play.state, unit, target)) and metres > SQUARE_M:
        play.caution(_("{who} is {m} m away from that").format(who=unit.name, m=figure(metres)))


def scattered(state: State, place: str, direction: int, length: int) -> Landing:
    square = square_of(state, place)
    if not square:
        return Landing(place, 2 * length)
    walls = state.walls.split()
    across, down = COMPASS[direction - 1]
    for _step in range(length):
        ahead = (square[0] + across, square[1] + down)
        if not on_map(state, ahead) or square_name(*ahead) in walls:
            break
        square = ahead
    return Landing(square_name(*square))


def scatter(state: State, dice: Roller, place: str) -> tuple[Landing, str]:
    """Where a miss comes down, and that in words."""
    direction, length = dice.die(8), dice.die(4)
    landing = scattered(state, place, direction, length)
    points = (_("north"), _("north-east"), _("east"), _("south-east"))
    points += (_("south"), _("south-west"), _("west"), _("north-west"))  # type: ignore[assignment]
    template = (
        _("It scatters {m} m {way} (d8 {d8}, d4 {d4})")
        if landing.off_m
        else _("It scatters {way} to {place} (d8 {d8}, d4 {d4})")
    )
    return landing, template.format(
        m=landing.off_m, way=points[direction - 1], place=landing.at, d8=direction, d4=length
    )


def zone(state: State, landing: Landing, radius_m: int, place: str) -> Zone | None:
    """How a blast reaches a place. A named place is one square with no neighbours."""
    if place == landing.at:
        return Zone.IMPACT if not landing.off_m else Zone.AREA if landing.off_m <= radius_m else None
    steps = steps_between(state, landing.at, place)
    return Zone.AREA if steps is not None and steps * SQUARE_M <= radius_m else None


def around(state: State, place: str, radius_m: int) -> tuple[str, ...]:
    if not (centre := square_of(state, place)):
        return (place,) if place else ()
    reach = min(radius_m // SQUARE_M, 20)
    offsets = range(-reach, reach + 1)
    squares = ((centre[0] + across, centre[1] + down) for down in offsets for across in offsets)
    return tuple(square_name(*square) for square in squares if on_map(state, square))


def jet(state: State, source: str, target: str, length_m: int) -> tuple[str, ...]:
    """The squares that a flamethrower covers, from its firer towards the target. A wall stops it."""
    start, end = square_of(state, source), square_of(state, target)
    if not (start and end) or start == end:
        return (target,) if target else ()
    steps = max(abs(end[0] - start[0]), abs(end[1] - start[1]))
    walls, squares = state.walls.split(), []
    for step in range(1, length_m // SQUARE_M + 1):
        column, row = (
            a + (2 * (b - a) * step + steps) // (2 * steps) for a, b in zip(start, end, strict=True)
        )
        if not on_map(state, (column, row)) or (step > steps and square_name(column, row) in walls):
            break
        squares.append(square_name(column, row))
    return tuple(squares)


def smoke_between(state: State, source: str, target: str) -> bool:
    """Whether smoke lies on either place or, on the map, on a square between them."""
    clouds = [timer for timer in state.timers if timer.kind in ("smoke", "candle")]
    if not clouds:
        return False
    between = jet(state, source, target, SQUARE_M * (steps_between(state, source, target) or 0))
    line = filter(None, (source, *between, target))
    return any(zone(state, Landing(cloud.at), cloud.radius_m, place) for place in line for cloud in clouds)
