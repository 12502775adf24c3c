"""Finding a way across the map, and how long it takes."""

from collections.abc import Iterable
from heapq import heappop, heappush
from math import ceil, inf

from ryf_tui.games.warmachine import atlas
from ryf_tui.games.warmachine.forces import Army, Step, Way
from ryf_tui.games.warmachine.rules.pace import SPD_BY_WAY, Pace, pace_of
from ryf_tui.games.warmachine.state import State

SLACK = 1e-4
"""Of a day. It keeps a march of exactly two days from spilling into a third."""
_NEVER = 10**6


def duration(state: State, pace: Pace, step: Step) -> float:
    """In days. A step takes the terrain of the square that it enters."""
    if step.by is Way.RAFTS:
        return 1
    miles = pace.miles(step.by, atlas.terrain(state, step.to))
    return step.miles / miles if miles else inf


def days_left(state: State, army: Army) -> int | None:
    """None if it is too slow to get there at all."""
    if not army.route:
        return 0
    pace = pace_of(state, army)
    first, *rest = [duration(state, pace, step) for step in army.route]
    if inf in (first, *rest):
        return None
    return max(1, ceil(first * (1 - army.progress) + sum(rest) - SLACK))


def miles_left(army: Army) -> float:
    done = army.route[0].miles * army.progress if army.route else 0
    return sum(step.miles for step in army.route) - done


def quickest(state: State, pace: Pace, network: atlas.Network, start: str, end: str) -> list[Step] | None:
    came: dict[str, tuple[str, Step]] = {}
    best, queue = {start: 0.0}, [(0.0, start)]
    while queue:
        time, here = heappop(queue)
        if here == end:
            route = []
            while here != start:
                here, step = came[here]
                route.append(step)
            return route[::-1]
        for step in network.get(here, ()):
            later = time + min(_NEVER, duration(state, pace, step))
            if later < best.get(step.to, inf):
                best[step.to], came[step.to] = later, (here, step)
                heappush(queue, (later, step.to))
    return None


def direct(state: State, start: str, end: str) -> list[Step]:
    return atlas.steps_through((start, end), Way.DIRECT, state.square_miles)


def overland(state: State, pace: Pace, start: str, end: str) -> list[Step]:
    """By road where a road joins the two, and else direct."""
    return quickest(state, pace, atlas.roads(state), start, end) or direct(state, start, end)


def with_rafts(army: Army, steps: Iterable[Step]) -> tuple[Step, ...]:
    """The steps, with a day of building wherever the army takes to the water with no rafts."""
    route, here, rafts = [], army.at, army.rafts
    for step in steps:
        if step.by.afloat and not rafts:
            route.append(Step(here, Way.RAFTS))
        route.append(step)
        here, rafts = step.to, step.by.ends_with_rafts
    return tuple(route)


def way_back(state: State, army: Army) -> tuple[Step, ...]:
    """To where its march began or, if it has not marched, to its starting point."""
    if army.retreating and army.route:
        return army.route
    return with_rafts(army, army.trail or overland(state, pace_of(state, army), army.at, army.base))


def stretches(state: State, army: Army) -> dict[tuple[Way, str], float]:
    """The miles of each kind of going."""
    miles: dict[tuple[Way, str], float] = {}
    for index, step in enumerate(army.route):
        going = (step.by, atlas.terrain(state, step.to) if step.by in SPD_BY_WAY else "open")
        share_left = 1 - army.progress if index == 0 else 1
        miles[going] = miles.get(going, 0) + step.miles * share_left
    return miles
