"""The way from one square to another in the fewest steps."""

import re
from collections import deque
from collections.abc import Iterable
from enum import StrEnum
from functools import cache, lru_cache
from heapq import heappop, heappush
from typing import NamedTuple

from ryf_tui.engine.grid.compass import STEPS
from ryf_tui.engine.grid.ground import Ground
from ryf_tui.engine.grid.squares import Square
from ryf_tui.engine.grid.terrain import Terrain

# Of two ways with equal steps the safer is taken, and then the one with fewer diagonals.
_STEP, _DANGER = 1 << 40, 1 << 20
_NEVER, _BARRED = 255, 254
"""A square that nobody enters, whose corners cannot be cut, and one that only this gait cannot cross."""
_PASSABLE = bytes(1 if steps < _BARRED else 0 for steps in range(256))
_FILLED = 2
_MOST_KEPT = 8192
_NO_DANGERS: frozenset[Square] = frozenset()
_RUN = re.compile(b"\1+")


class Gait(StrEnum):
    FOOT = "foot"
    WHEELS = "wheels"
    TRACKS = "tracks"

    def crosses(self, kind: Terrain) -> bool:
        if self is Gait.FOOT or not kind.steps:
            return kind.steps > 0
        return kind.wheels or (kind.tracks and self is Gait.TRACKS)


class Route(NamedTuple):
    squares: tuple[Square, ...]
    """Those entered, in order."""
    steps: int


class Lattice:
    """The steps that each square takes, with a border all round so that no move needs a test for the edge."""

    def __init__(self, inner: bytes, width: int) -> None:
        edge = bytes([_NEVER])
        rows = [inner[start : start + width] for start in range(0, len(inner), width)]
        self.width = width + 2
        self.steps = b"".join([edge + row + edge for row in (edge * width, *rows, edge * width)])
        self.square = cache(self._square)
        self._beside: dict[int, list[int]] = {}
        self.moves_from = lru_cache(maxsize=_MOST_KEPT)(self._moves_from)
        self._regions: deque[bytearray] = deque(maxlen=4)
        self._moves = [(x + y * self.width, x, y * self.width) for x, y in STEPS.values()]

    def index(self, square: Square) -> int:
        return (square[1] + 1) * self.width + square[0] + 1

    def _square(self, index: int) -> Square:
        return index % self.width - 1, index // self.width - 1

    def _moves_from(self, here: int) -> list[tuple[int, int]]:
        """Each square that can be entered from this one, and what that weighs."""
        steps, found = self.steps, []
        for move, across, down in self._moves:
            if (cost := steps[here + move]) >= _BARRED:
                continue
            if not (across and down):
                found.append((here + move, cost * _STEP))
                continue
            one, other = steps[here + across], steps[here + down]
            if one != _NEVER and other != _NEVER and (one != _BARRED or other != _BARRED):
                found.append((here + move, cost * _STEP + 1))
        return found

    def beside(self, here: int) -> list[int]:
        if (found := self._beside.get(here)) is None:
            found = self._beside[here] = [there for there, _weight in self.moves_from(here)]
        return found

    def is_cut_off(self, goal: int, start: int) -> bool:
        """Whether there is no way at all, which a search would have to cross the whole map to learn."""
        region = next((region for region in self._regions if region[goal] == _FILLED), None)
        if region is None:
            region = self._region_of(goal)
            self._regions.append(region)
        return all(region[there] != _FILLED for there, _weight in self.moves_from(start))

    def _region_of(self, seed: int) -> bytearray:
        """Filled a run at a time. No diagonal step leads where two straight ones cannot."""
        region, seeds = bytearray(self.steps.translate(_PASSABLE)), [seed]
        while seeds:
            if region[here := seeds.pop()] != 1:
                continue
            left, right = region.rfind(0, 0, here) + 1, region.find(0, here)
            region[left:right] = bytes([_FILLED]) * (right - left)
            for shift in (-self.width, self.width):
                seeds += [run.start() for run in _RUN.finditer(region, left + shift, right + shift)]
        return region


_lattice = lru_cache(maxsize=6)(Lattice)


@lru_cache(maxsize=32)
def lattice_of(ground: Ground, gait: Gait) -> Lattice:
    """Two maps that differ only in a door share one, and so all that has been worked out on it."""
    codes = {
        sign: kind.steps if gait.crosses(kind) else (_BARRED if kind.steps else _NEVER)
        for sign, kind in ground.kinds.items()
    }
    return _lattice(ground.coded(codes), ground.width)


def route(
    ground: Ground,
    start: Square,
    goal: Square,
    gait: Gait = Gait.FOOT,
    dangers: frozenset[Square] = _NO_DANGERS,
) -> Route | None:
    """None if there is no way. It goes round `dangers` only where that takes no more steps."""
    field = lattice_of(ground, gait)
    # Most ways pass far from any danger, and are known already.
    usual = _route(field, start, goal, _NO_DANGERS)
    is_perilous = dangers and usual and not dangers.isdisjoint(usual.squares)
    return _route(field, start, goal, dangers) if is_perilous else usual


@lru_cache(maxsize=16_384)
def _route(field: Lattice, start: Square, goal: Square, dangers: frozenset[Square]) -> Route | None:
    first, last, width = field.index(start), field.index(goal), field.width
    if first != last and (field.steps[last] >= _BARRED or field.is_cut_off(last, first)):
        return None
    risky = set(map(field.index, dangers))
    goal_row, goal_column = divmod(last, width)
    best, came_from = {first: 0}, {first: first}
    heap = [(0, 0, 0, first)]
    while heap:
        _estimate, _crow, so_far, here = heappop(heap)
        if here == last:
            return Route(tuple(map(field.square, _traced(came_from, last))), so_far // _STEP)
        if so_far > best[here]:
            continue
        for there, weight in field.moves_from(here):
            cost = so_far + weight + (_DANGER if there in risky else 0)
            if there not in best or cost < best[there]:
                best[there], came_from[there] = cost, here
                wide, tall = abs(there % width - goal_column), abs(there // width - goal_row)
                rest = wide * _STEP + tall if wide > tall else tall * _STEP + wide
                heappush(heap, (cost + rest, wide * wide + tall * tall, cost, there))
    return None


def _traced(came_from: dict[int, int], last: int) -> Iterable[int]:
    way = []
    while came_from[last] != last:
        way.append(last)
        last = came_from[last]
    return reversed(way)


def reach(ground: Ground, start: Square, steps: int, gait: Gait = Gait.FOOT) -> dict[Square, int]:
    """Every square within that many steps, with the steps that it takes. Never alter the result."""
    return _reach(lattice_of(ground, gait), start, steps)


@lru_cache(maxsize=2048)
def _reach(field: Lattice, start: Square, steps: int) -> dict[Square, int]:
    found = {field.index(start): 0}
    heap = [(0, field.index(start))]
    while heap:
        so_far, here = heappop(heap)
        # A square costs the same from every side, so the first way to it is the best.
        for there in field.beside(here):
            if there not in found and (cost := so_far + field.steps[there]) <= steps:
                found[there] = cost
                heappush(heap, (cost, there))
    return {field.square(index): found[index] for index in sorted(found, key=lambda one: (found[one], one))}
