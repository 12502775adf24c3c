"""The map's squares, and the roads and rivers that run through them."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from math import dist
from typing import Literal

from ryf_tui.engine.crowds import remembered
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.grid.lines import ray
from ryf_tui.engine.grid.squares import column_number, is_within, square_name, steps_apart
from ryf_tui.engine.i18n import _
from ryf_tui.engine.names import fold
from ryf_tui.games.warmachine.content import LONGEST, WIDEST, Link, Place, River, Road
from ryf_tui.games.warmachine.forces import Step, Way
from ryf_tui.games.warmachine.state import State

Terrain = Literal["open", "forest", "mountains"]
Network = Mapping[str, Sequence[Step]]
"""The steps that lead out of each square."""

LETTERS: dict[str, Terrain] = {".": "open", "f": "forest", "m": "mountains"}
SQUARE = re.compile(r"([A-Za-z]{1,2})([1-9][0-9]?)")


@lru_cache(maxsize=16_384)
def position(square: str) -> tuple[int, int]:
    letters = square.rstrip("0123456789")
    return column_number(letters), int(square[len(letters) :]) - 1


def is_square(text: str) -> bool:
    """Whether a map could have it. HQ1 and MG42 lie beyond the widest, and so are names."""
    return bool(SQUARE.fullmatch(text)) and is_within(position(text), (WIDEST, WIDEST))


def on_map(state: State, text: str) -> str:
    """The square as the game spells it."""
    if SQUARE.fullmatch(text) and is_within(position(text), state.size):
        return text.upper()
    last = square_name(state.size[0] - 1, state.size[1] - 1)
    raise Refused(_('"{text}" is not a square from A1 to {last}.').format(text=text, last=last))


def square_of(state: State, point: str) -> str:
    """The end or bend of a road or river, which is a place's name or a square."""
    place = state.place_named(point)
    return place.at if place else point


def name_of(state: State, square: str) -> str:
    place = state.place_at(square)
    return place.name if place else square


def terrain(state: State, square: str) -> Terrain:
    column, row = position(square)
    line = state.ground[row] if row < len(state.ground) else ""
    return LETTERS.get(line[column : column + 1], "open")


def squares_apart(first: str, second: str) -> float:
    return dist(position(first), position(second))


def straight(start: str, end: str) -> list[str]:
    """The squares that a straight line enters."""
    first, last = position(start), position(end)
    return [square_name(*square) for square in ray(first, last, steps_apart(first, last))]


def steps_through(points: Sequence[str], way: Way, square_miles: int, miles: float = 0) -> list[Step]:
    """The miles are shared out in halves, so that the steps add up to the whole exactly."""
    squares = [square for start, end in pairwise(points) for square in straight(start, end)]
    if not squares:
        return []
    miles = miles or round(square_miles * sum(squares_apart(*pair) for pair in pairwise(points)))
    marks = [round(2 * miles * n / len(squares)) / 2 for n in range(len(squares) + 1)]
    return [
        Step(square, way, min(LONGEST, after - before))
        for square, (before, after) in zip(squares, pairwise(marks), strict=True)
    ]


def _network(links: Iterable[tuple[Link, Way]], places: tuple[Place, ...], square_miles: int) -> Network:
    squares = {fold(place.name): place.at for place in places}
    network: dict[str, list[Step]] = defaultdict(list)
    for link, way in links:
        points = [squares.get(fold(point), point) for point in link.points]
        here = points[0]
        for step in steps_through(points, way, square_miles, link.miles):
            network[here].append(step)
            network[step.to].append(Step(here, way.reverse, step.miles))
            here = step.to
    return dict(network)


@remembered
@lru_cache(maxsize=8)
def _roads(links: tuple[Road, ...], places: tuple[Place, ...], square_miles: int) -> Network:
    return _network(((road, Way.ROAD if road.good else Way.TRACK) for road in links), places, square_miles)


@remembered
@lru_cache(maxsize=8)
def _rivers(links: tuple[River, ...], places: tuple[Place, ...], square_miles: int) -> Network:
    return _network(((r, Way.STILL if r.still else Way.DOWNSTREAM) for r in links), places, square_miles)


def roads(state: State) -> Network:
    return _roads(state.roads, state.places, state.square_miles)


def rivers(state: State) -> Network:
    return _rivers(state.rivers, state.places, state.square_miles)
