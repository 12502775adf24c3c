"""Where a squadron's bases may stand: on the table, clear of others and of impassable ground."""

from bisect import insort
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from itertools import product
from math import dist
from operator import attrgetter

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.grid.squares import squares_around
from ryf_tui.engine.i18n import _
from ryf_tui.engine.records import delete, replace
from ryf_tui.engine.wording import figure
from ryf_tui.games.planetfall.geometry import HAIR, from_ground, on_table, step
from ryf_tui.games.planetfall.state import Ground, Model, Point, Squadron, State

ENEMY_GAP = 1
"""A base must stand more than this from an enemy's."""

_ID = attrgetter("id")
_CELL = 8
_AROUND = (90, 270, 120, 240, 60, 300, 150, 210, 30, 330, 180, 0)
"""From the lead model's facing: its flanks are tried first."""


def _cells(centre: float, reach: float) -> range:
    return range(int((centre - reach) // _CELL), int((centre + reach) // _CELL) + 1)


class Footing:
    """The table as one squadron finds it. Bases are filed by area, since odds try thousands of spots."""

    def __init__(self, state: State, squadron: Squadron) -> None:
        self.state = state
        self.squadron = squadron
        self.radius = squadron.base / 2
        self._ground = [ground for ground in state.ground if squadron.type not in ground.open_to]
        self._bases: dict[tuple[int, int], list[tuple[Point, float, Squadron]]] = defaultdict(list)
        for other in state.squadrons:
            if other.plotted and other.id != squadron.id:
                gap = -HAIR if other.army == squadron.army else ENEMY_GAP + HAIR
                reach = self.radius + other.base / 2 + gap
                for model in other.living.values():
                    x, y = model.at
                    for column, row in product(_cells(x, reach), _cells(y, reach)):
                        self._bases[column, row].append((model.at, reach, other))

    def obstacle(self, at: Point) -> Squadron | Ground | None:
        for centre, reach, other in self._bases.get((int(at[0] // _CELL), int(at[1] // _CELL)), ()):
            if dist(at, centre) < reach:
                return other
        return next((ground for ground in self._ground if from_ground(at, ground) < self.radius - HAIR), None)

    def inside(self, at: Point) -> bool:
        return on_table(self.state, at, self.radius)

    def free(self, at: Point) -> bool:
        return self.inside(at) and not self.obstacle(at)

    def _spots(self, lead: Point) -> Iterator[Point]:
        coherency = self.state.house.coherency
        for gap in (*(inch + 0.5 for inch in range(int(coherency))), coherency):
            for turn in _AROUND:
                yield step(lead, self.squadron.facing + turn, self.squadron.base + gap)

    def formation(self, lead: Point, allowed: Callable[[Point], bool] | None = None) -> list[Point] | None:
        """A spot for every living model in coherency with the lead, or None if there is no room."""
        taken, wanted = [lead], len(self.squadron.living)
        allowed = allowed or self.free
        for spot in self._spots(lead):
            if len(taken) >= wanted:
                break
            if all(dist(spot, other) >= self.squadron.base for other in taken) and allowed(spot):
                taken.append(spot)
        return taken if len(taken) >= wanted else None

    def check_size(self) -> None:
        if not self.formation((0, 0), lambda _spot: True):
            message = _(
                '{count} bases of {base}" do not fit within {coherency}" of their lead. House rules (H) set that.'
            )
            base, coherency = figure(self.squadron.base), figure(self.state.house.coherency)
            raise Refused(message.format(count=len(self.squadron.living), base=base, coherency=coherency))


class Neighbours:
    """Who could be in a squadron's way, kept up while a batch is set down one by one."""

    def __init__(self, state: State, new_base: float) -> None:
        base = max([new_base, *(squadron.base for squadron in state.squadrons)])
        # A model may form up a base and the coherency from its lead, and two bases must then keep their gap.
        self._reach = 2 * base + state.house.coherency + ENEMY_GAP + 2 * HAIR
        self._areas: dict[tuple[int, int], dict[Hashable, list[Squadron]]] = defaultdict(dict)
        """Those whose bases lie on the very same spots share a list, in order of their ids."""
        for squadron in state.squadrons:
            self.enter(squadron)

    def _area(self, at: Point) -> tuple[int, int]:
        return int(at[0] // self._reach), int(at[1] // self._reach)

    def _piles_with(self, squadron: Squadron) -> Iterator[list[Squadron]]:
        spots = tuple(model.at for model in squadron.living.values()) if squadron.plotted else ()
        for area in set(map(self._area, spots)):
            yield self._areas[area].setdefault((squadron.army, squadron.base, spots), [])

    def enter(self, squadron: Squadron) -> None:
        for pile in self._piles_with(squadron):
            insort(pile, squadron, key=_ID)

    def leave(self, squadron: Squadron) -> None:
        for pile in self._piles_with(squadron):
            delete(pile, [squadron])

    def around(self, spots: Iterable[Point]) -> list[Squadron]:
        """Of a pile only the first, as the others are in the way of nothing more."""
        areas = {near for spot in spots for near in squares_around(self._area(spot), 1)}
        return [pile[0] for area in areas for pile in self._areas[area].values() if pile]


def stood(squadron: Squadron, spots: list[Point]) -> tuple[Model, ...]:
    """Its models, with the living ones on these spots."""
    places = iter(spots)
    return tuple(model if model.destroyed else replace(model, at=next(places)) for model in squadron.models)
