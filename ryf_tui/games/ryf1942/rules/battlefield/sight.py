"""What hides one place from another: terrain, the night and smoke."""

from functools import lru_cache
from typing import NamedTuple

from ryf_tui.engine.grid.compass import STEPS
from ryf_tui.engine.grid.ground import Feature, Ground
from ryf_tui.engine.grid.lines import ray, ruler
from ryf_tui.engine.grid.squares import Square, is_within, square_name, square_named, steps_apart
from ryf_tui.engine.grid.terrain import COVER_RANKS
from ryf_tui.engine.ground.layout import ground_of
from ryf_tui.engine.i18n import N_
from ryf_tui.engine.records import by_id
from ryf_tui.engine.wording import Text, phrase
from ryf_tui.games.ryf1942.rules.battlefield.ground import centre_of, named_feature
from ryf_tui.games.ryf1942.rules.battlefield.places import (
    SQUARE_M,
    Spot,
    around,
    distance,
    place_of,
    square_of,
    steps_between,
)
from ryf_tui.games.ryf1942.rules.explosives.scatter import zone
from ryf_tui.games.ryf1942.state import Fire, Landing, State


class Sightline(NamedTuple):
    """From one spot to another. Smoke is no part of it, as it only adds to a shot's difficulty."""

    barrier: Feature | None = None
    screen: Feature | None = None
    shelter: Feature | None = None
    dark: bool = False

    @property
    def visible(self) -> bool:
        return not (self.barrier or self.screen or self.dark)

    @property
    def hindrance(self) -> Text:
        """What hides the far end, if anything does."""
        if feature := self.barrier or self.screen:
            return named_feature(feature)
        return phrase(N_("the dark")) if self.dark else ""


_OPEN = Sightline()


def sightline(state: State, source: Spot, target: Spot) -> Sightline:
    if not state.house.ground:
        return _OPEN
    ground = ground_of(state)
    start = ground.indexes[source if isinstance(source, str) else source.at]
    end = ground.indexes[target if isinstance(target, str) else target.at]
    if start < 0 or end < 0:
        start, end = (ground.indexes[centre_of(state, place_of(spot))] for spot in (source, target))
    line = _OPEN if start < 0 or end < 0 else ground.notes.get((start, end)) or _laid(ground, start, end)
    return line._replace(dark=True) if state.house.night and _is_dark(state, source, target) else line


def _laid(ground: Ground, start: int, end: int) -> Sightline:
    return ground.note((start, end), Sightline(*ground.between(ground.square(start), ground.square(end))))


def _is_dark(state: State, source: Spot, target: Spot) -> bool:
    metres = distance(state, source, target)
    if metres is None or metres <= state.house.night:
        return False
    at = centre_of(state, place_of(target))
    if square := square_of(state, at):
        return not any(steps_apart(square, centre) <= reach for centre, reach in lights(state))
    flares = (timer.at for timer in state.timers if timer.kind == "flare")
    return at not in (*flares, *(place for fire in state.fires for place in fire.ground))


def lights(state: State) -> frozenset[tuple[Square, int]]:
    """The square of each flare and flame, and how many steps its light reaches."""
    glow = state.house.firelight // SQUARE_M
    sources = [(timer.at, timer.radius_m // SQUARE_M) for timer in state.timers if timer.kind == "flare"]
    for fire in state.fires:
        sources += [(place, glow) for place in fire.ground]
        sources += [(unit.at, 0) for id_ in fire.alight if (unit := by_id(state.units, id_))]
    return frozenset((square, reach) for place, reach in sources if (square := square_of(state, place)))


def cover_from(line: Sightline, own: str) -> tuple[str, Text]:
    """The best of a unit's own cover and the ground's, and the reason if it is the ground's."""
    if line is _OPEN:
        return own, ""
    cover = cover_name(line, own)
    if not line.visible:
        return cover, line.hindrance
    return cover, named_feature(line.shelter) if line.shelter and line.shelter.kind.cover == cover else ""


def cover_name(line: Sightline, own: str) -> str:
    if not line.visible:
        return "total"
    if line.shelter and COVER_RANKS[line.shelter.kind.cover] >= COVER_RANKS[own]:
        return line.shelter.kind.cover
    return own


def shelter_from(state: State, source: Spot, target: Spot) -> str:
    """The cover that the ground gives a target who can see the source. By day that needs no ruler laid."""
    start, end = square_of(state, place_of(source)), square_of(state, place_of(target))
    if not (start and end and state.house.ground) or state.house.night:
        return cover_name(sightline(state, source, target), "none")
    shelter = ground_of(state).shelter(start, end)
    return shelter.kind.cover if shelter else "none"


def drifting_smoke(state: State, fire: Fire) -> frozenset[Square]:
    """Downwind of a fire on the map. With no wind it rises."""
    if not state.house.ground or state.house.wind == "no":
        return frozenset()
    return _plume(fire.ground, state.house.wind, state.house.smoke_drift // SQUARE_M, state.map_size)


@lru_cache(maxsize=64)
def _plume(ground: tuple[str, ...], wind: str, length: int, size: tuple[int, int]) -> frozenset[Square]:
    burning, (across, down) = set(filter(None, map(square_named, ground))), STEPS[wind]
    trail = {(x + step * across, y + step * down) for x, y in burning for step in range(1, length + 1)}
    return frozenset(square for square in trail - burning if is_within(square, size))


def smoky_squares(state: State) -> frozenset[Square]:
    if not (state.timers or state.fires):
        return frozenset()
    clouds = (timer for timer in state.timers if timer.kind in ("smoke", "candle"))
    laid = (square_of(state, place) for cloud in clouds for place in around(state, cloud.at, cloud.radius_m))
    return frozenset(filter(None, laid)).union(*(drifting_smoke(state, fire) for fire in state.fires))


def smoke_between(state: State, source: str, target: str) -> bool:
    """Whether smoke lies on either place or, on the map, on a square between them."""
    if not (state.timers or state.fires):
        return False
    clouds = [timer for timer in state.timers if timer.kind in ("smoke", "candle")]
    if not clouds and not (state.house.ground and state.fires):
        return False
    line = [place for place in (source, target) if place]
    start, end = square_of(state, source), square_of(state, target)
    if start and end and state.house.ground:
        crossed = (squares[0] for squares in ruler(start, end) if len(squares) == 1)
        return not smoky_squares(state).isdisjoint((start, end, *crossed))
    if start and end:
        line += [square_name(*square) for square in ray(start, end, steps_apart(start, end))]
    return any(zone(state, Landing(cloud.at), cloud.radius_m, place) for place in line for cloud in clouds)


def sees(state: State, viewer: Spot, target: Spot) -> bool:
    """As the fog has it: smoke hides too, but not from the next square."""
    if not sightline(state, viewer, target).visible:
        return False
    ends = place_of(viewer), place_of(target)
    return not smoke_between(state, *ends) or steps_between(state, *ends) in (0, 1)
