"""Where a given scatter sets a squadron down. The drop and its odds both ask this."""

from functools import lru_cache
from typing import NamedTuple

from ryf_tui.games.planetfall.geometry import HAIR, from_path
from ryf_tui.games.planetfall.rules.footing import Footing
from ryf_tui.games.planetfall.rules.scatter import Aim, distances
from ryf_tui.games.planetfall.state import Ground, Point, Squadron, State
from ryf_tui.games.planetfall.words import SIDES


class Landing(NamedTuple):
    """`spots` is None if the lead model left the table. `past` is what it had to slide by."""

    inches: float
    at: Point
    spots: list[Point] | None
    past: tuple[Squadron | Ground, ...] = ()


class Risk(NamedTuple):
    """By side of the marker, the chance of each thing."""

    lost: dict[str, float]
    slides: dict[str, float]
    overflies: dict[str, float]

    @property
    def worth(self) -> dict[str, float]:
        return {side: -chance for side, chance in self.lost.items()}


def land(footing: Footing, aim: Aim, side: str, inches: int) -> Landing:
    """The lead model goes on in the same line until it, and then the rest, can stand."""
    tenths = 10 * inches
    past: dict[int, Squadron | Ground] = {}
    while footing.inside(at := aim.point(side, tenths / 10)):
        if obstacle := footing.obstacle(at):
            past[obstacle.id] = obstacle
            tenths += 1
        elif spots := footing.formation(at):
            return Landing(tenths / 10, at, spots, tuple(past.values()))
        else:
            tenths += 5 - tenths % 5
    return Landing(tenths / 10, at, None, tuple(past.values()))


def overflown(footing: Footing, aim: Aim, side: str, inches: int, end: Point) -> tuple[tuple[int, int], ...]:
    """The enemy models that the lead model's base passed over."""
    start = aim.at if footing.state.house.overflight == "whole" else aim.point(side, inches)
    if start == end:
        return ()
    return tuple(
        (enemy.id, number)
        for enemy in footing.state.squadrons
        if enemy.plotted and enemy.army != footing.squadron.army
        for number, model in enemy.living.items()
        if from_path(model.at, start, end) < footing.radius + enemy.base / 2 - HAIR
    )


@lru_cache(maxsize=16)
def _risk(state: State, squadron: Squadron, aim: Aim) -> Risk:
    footing = Footing(state, squadron)
    footing.check_size()
    risk = Risk(dict.fromkeys(SIDES, 0.0), dict.fromkeys(SIDES, 0.0), dict.fromkeys(SIDES, 0.0))
    for side in SIDES:
        landing = None
        for inches, chance in distances(aim.marker.value):
            # A slide stops at every whole inch, so one that has passed this distance ends where this would.
            if not landing or landing.inches < inches:
                landing = land(footing, aim, side, inches)
            if not landing.spots:
                risk.lost[side] += chance
                continue
            if landing.inches > inches:
                risk.slides[side] += chance
            if overflown(footing, aim, side, inches, landing.at):
                risk.overflies[side] += chance
    return risk


def risk_of(state: State, squadron: Squadron, aim: Aim) -> Risk:
    """Every direction and distance, tried on the table as it stands."""
    return _risk(state, squadron, Aim(aim.marker, aim.at))
