"""Where a squadron's bases may stand: on the table, clear of others and of impassable ground."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import product
from math import dist

from ryf_tui.engine.crowds import filed
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.grid.squares import squares_around
from ryf_tui.engine.i18n import _
from ryf_tui.engine.records import replace
from ryf_tui.engine.wording import figure
from ryf_tui.games.planetfall.geometry import HAIR, from_ground, on_table, step
from ryf_tui.games.planetfall.state import Ground, Model, Point, Squadron, State

ENEMY_GAP = 1
"""A base must stand more than this from an enemy's."""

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
            if other.on_table and other.id != squadron.id:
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
            message = _('{count} bases of {base}" do not fit within {coherency}" of their lead. See house.')
            base, coherency = figure(self.squadron.base), figure(self.state.house.coherency)
            raise Refused(message.format(count=len(self.squadron.living), base=base, coherency=coherency))


class Neighbours:
    """Who could be in a squadron's way when it, and they, form up afresh round their leads."""

    def __init__(self, state: State, new_base: float) -> None:
        on_table = [squadron for squadron in state.squadrons if squadron.on_table]
        base = max([new_base, *(squadron.base for squadron in on_table)])
        # Each of two may spread by a base and the coherency, and their bases must then keep their gap.
        self._reach = 2 * (base + state.house.coherency) + base + ENEMY_GAP
        self._squadrons = filed(
            on_table, lambda squadron: {self._area(m.at) for m in squadron.living.values()}
        )

    def _area(self, at: Point) -> tuple[int, int]:
        return int(at[0] // self._reach), int(at[1] // self._reach)

    def of(self, squadron: Squadron) -> list[Squadron]:
        if not squadron.at:
            return []
        around = squares_around(self._area(squadron.at), 1)
        return [other for area in around for other in self._squadrons.get(area, ())]


def stood(squadron: Squadron, spots: list[Point]) -> tuple[Model, ...]:
    """Its models, with the living ones on these spots."""
    places = iter(spots)
    return tuple(model if model.destroyed else replace(model, at=next(places)) for model in squadron.models)
