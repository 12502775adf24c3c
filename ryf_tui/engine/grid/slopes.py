"""How many steps every square is from one, for a mover who asks that of many squares and many times."""

from functools import lru_cache

from ryf_tui.engine.grid.ground import Ground
from ryf_tui.engine.grid.paths import Gait, Lattice, lattice_of
from ryf_tui.engine.grid.squares import Square, steps_apart

NO_WAY = 10**6
_MOST_SEARCHED = 12_000
"""Squares. Further off, the crow's flight has to do."""


class Slope:
    """The search goes out from the goal only as far as it has been asked about."""

    def __init__(self, lattice: Lattice, goal: Square) -> None:
        self._lattice = lattice
        self._goal = goal
        self._found: dict[int, int] = {}
        self._level = 0
        self._waiting = {0: [lattice.index(goal)]}

    def steps_from(self, square: Square) -> int:
        index = self._lattice.index(square)
        while index not in self._found:
            if not self._waiting:
                return NO_WAY
            if len(self._found) > _MOST_SEARCHED:
                return self._level + steps_apart(square, self._goal)
            self._spread()
        return self._found[index]

    def _spread(self) -> None:
        found, waiting, lattice = self._found, self._waiting, self._lattice
        level = self._level = min(waiting)
        for here in waiting.pop(level):
            if here not in found:
                found[here] = level
                # Coming the other way, it is this square that is entered. The goal itself may be a wall.
                further = level + (lattice.steps[here] if level else 1)
                waiting.setdefault(further, []).extend(lattice.beside(here))


_slope = lru_cache(maxsize=256)(Slope)


def slope_to(ground: Ground, goal: Square, gait: Gait = Gait.FOOT) -> Slope:
    return _slope(lattice_of(ground, gait), goal)
