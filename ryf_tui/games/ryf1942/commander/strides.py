"""The squares within one move, in each of the orders in which the commander tries them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import compress
from operator import add, sub

from msgspec import Struct

from ryf_tui.engine.grid.ground import Ground
from ryf_tui.engine.grid.paths import Gait, Lattice, lattice_of, reach
from ryf_tui.engine.grid.squares import Square, square_name
from ryf_tui.engine.grid.terrain import COVER_RANKS
from ryf_tui.engine.grid.vision import mask_at
from ryf_tui.engine.ground.posts import shelter_on
from ryf_tui.engine.indexes import lazy
from ryf_tui.games.ryf1942.rules.battlefield.places import SQUARE_M

_MOST_BOUNDS = 32


def _is_awkward(ground: Ground, square: Square) -> bool:
    """Nobody stops in wire or in water."""
    kind = ground.at(square)
    return kind.steps > 2 and kind.cover == "none"


class _Order(Struct, frozen=True):
    places: list[str]
    indexes: Sequence[int]
    """Of each, in the map."""

    def where(self, flags: bytes) -> Iterator[str]:
        return compress(self.places, map(flags.__getitem__, self.indexes))


@lru_cache(maxsize=8)
def _survey_of(ground: Ground) -> Callable[[Square], tuple[str, int, int, bool]]:
    """A square's name, its index, its shelter, and whether it is awkward."""
    shelter = shelter_on(ground)
    return cache(lambda one: (square_name(*one), ground.index(one), shelter(one), _is_awkward(ground, one)))


class _Reach:
    """The other squares within a move, the nearest first, with what holds of each whatever the goal."""

    def __init__(self, ground: Ground, start: Square, steps: int) -> None:
        ways = reach(ground, start, steps)
        self.squares, self.steps = list(ways)[1:], list(ways.values())[1:]
        survey = list(zip(*map(_survey_of(ground), self.squares), strict=True))
        self.places, self.indexes, self.shelters, self.awkward = survey or [()] * 4
        self.mask = mask_at(ground, self.indexes)


_reach = lru_cache(maxsize=2048)(_Reach)


class Options(dict[str, tuple[Square, int, float]]):
    """For one start, pace and goal. Many men are given the same.

    By its name, it has each square with the metres to it and the steps that are left from it.
    """

    def __init__(self, ground: Ground, start: Square, steps: int, left: Callable[[Square], float]) -> None:
        self.reach = _reach(ground, start, steps)
        self._left = list(map(left, self.reach.squares))
        self._bounds: dict[float, list[str]] = {}

    def __missing__(self, place: str) -> tuple[Square, int, float]:
        reach, number = self.reach, self.reach.places.index(place)
        return self.setdefault(
            place, (reach.squares[number], SQUARE_M * reach.steps[number], self._left[number])
        )

    def _by(self, costs: Iterable[float]) -> _Order:
        order, reach = sorted(range(len(self._left)), key=list(costs).__getitem__), self.reach
        return _Order([reach.places[one] for one in order], [reach.indexes[one] for one in order])

    @lazy
    def _nearest_goal_first(self) -> list[int]:
        return sorted(range(len(self._left)), key=self._left.__getitem__)

    @lazy
    def towards_goal(self) -> list[str]:
        places = self.reach.places
        return [places[one] for one in self._nearest_goal_first]

    def bounds(self, lure: float) -> list[str]:
        """Those nearest to the goal, but that a bound ends in cover even if that is a little short."""
        if (found := self._bounds.get(lure)) is None:
            reach, left = self.reach, self._left
            first = self._nearest_goal_first[:_MOST_BOUNDS]
            first.sort(key=lambda one: left[one] - lure * reach.shelters[one] + 9 * reach.awkward[one])
            found = self._bounds[lure] = [
                *map(reach.places.__getitem__, first),
                *self.towards_goal[_MOST_BOUNDS:],
            ]
        return found

    @lazy
    def on_the_way(self) -> _Order:
        """By the steps to each, and from there to the goal."""
        return self._by(map(add, self.reach.steps, self._left))

    @lazy
    def sheltered(self) -> _Order:
        """The same, but that each point of shelter is worth two steps."""
        shelters = self.reach.shelters
        return self._by(map(sub, map(add, self.reach.steps, self._left), map(add, shelters, shelters)))


_options = lru_cache(maxsize=4096)(Options)


def options_from(ground: Ground, start: Square, steps: int, left: Callable[[Square], float]) -> Options:
    """`left` gives the steps from a square to the goal."""
    return _options(_footing(ground), start, max(0, steps), left)


@lru_cache(maxsize=32)
def _footing(ground: Ground) -> Ground:
    """The first map met that has the same steps and cover, so that a door which opens costs no new options."""
    covers = ground.coded(
        {sign: 2 * COVER_RANKS[kind.cover] + kind.only_inside for sign, kind in ground.kinds.items()}
    )
    return _alike(lattice_of(ground, Gait.FOOT), covers).setdefault("first", ground)


@lru_cache(maxsize=8)
def _alike(_lattice: Lattice, _covers: bytes) -> dict[str, Ground]:
    return {}
