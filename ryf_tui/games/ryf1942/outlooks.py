"""What `knowledge` has worked out for each seat, kept from state to state for as long as it holds.

Most commands move nobody, and most seats see with the same eyes as another.
"""

from collections.abc import Mapping, Sequence
from operator import attrgetter

from ryf_tui.engine.grid.vision import flags_of
from ryf_tui.engine.indexes import lazy, steady
from ryf_tui.engine.knowledge import Grasp
from ryf_tui.engine.seats import Seat
from ryf_tui.games.ryf1942.rules.battlefield.ground import ground_of
from ryf_tui.games.ryf1942.rules.battlefield.lookouts import field_of_view
from ryf_tui.games.ryf1942.state import State, Unit

_ALLEGIANCE_OF_UNIT = attrgetter("id", "side", "pc", "hidden", "aboard", "reserve")
_ALLEGIANCE_OF_VEHICLE = attrgetter("id", "side", "hidden", "reserve")
"""All that decides how much a seat knows of a piece when there is no fog."""


class Roll:
    """Whom a seat would know with no fog. `eyes` and `outlines` are positions in `state.pieces`."""

    def __init__(self, grasps: Mapping[int, Grasp], eyes: Sequence[int], outlines: Sequence[int]) -> None:
        self.grasps = grasps
        self.eyes = eyes
        self.outlines = outlines


class Rolls:
    """Those of all seats. Seats that know the same share one."""

    def __init__(self, units: Sequence[Unit] = ()) -> None:
        self.all_have_sides = all(unit.side for unit in units)
        self.of: dict[Seat, Roll] = {}
        self.watches: dict[str, Seat] = {}
        """One seat for each memory that is kept in fog."""

    def enter(self, seat: Seat, roll: Roll) -> Roll:
        same = (other for other in list(self.of.values()) if vars(other) == vars(roll))
        return self.of.setdefault(seat, next(same, roll))


class Outlook:
    """What the men of one roll see through the fog."""

    def __init__(self, state: State, roll: Roll) -> None:
        pieces, ground = state.pieces, ground_of(state)
        eyes = map(state.units.__getitem__, roll.eyes)
        self.places = frozenset([unit.at for unit in eyes if unit.standing])
        self.view = field_of_view(state, self.places)
        self.flags = flags_of(ground, self.view)
        # There is no fog off the map.
        flags, indexes = self.flags + b"\1", ground.indexes
        self.outlines = [place for place in roll.outlines if flags[indexes[pieces[place].at]]]
        self._roll = roll
        self._pieces = pieces

    @lazy
    def grasps(self) -> Mapping[int, Grasp]:
        grasps = dict(self._roll.grasps)
        for place in set(self._roll.outlines).difference(self.outlines):
            del grasps[self._pieces[place].id]
        return grasps


class Outlooks:
    """For all the states that are alike in everything that sight follows from."""

    def __init__(self, rolls: Rolls) -> None:
        self.rolls = rolls
        self.of: dict[Roll, Outlook] = {}


def _post(unit: Unit) -> tuple[str, bool]:
    return unit.at, unit.standing


# Each gives the same mark for as long as that part of every piece stays the same.
_unit_allegiances = steady(_ALLEGIANCE_OF_UNIT, lambda _units: object())
_vehicle_allegiances = steady(_ALLEGIANCE_OF_VEHICLE, lambda _vehicles: object())
_unit_posts = steady(_post, lambda _units: object())
_vehicle_posts = steady(attrgetter("at"), lambda _vehicles: object())

_last_rolls: tuple[object, Rolls] = (None, Rolls())
_last_outlooks: tuple[object, Outlooks] = (None, Outlooks(Rolls()))


def rolls_of(state: State) -> Rolls:
    global _last_rolls
    marks, last = (_unit_allegiances(state.units), _vehicle_allegiances(state.vehicles)), _last_rolls
    if marks != last[0]:
        last = _last_rolls = (marks, Rolls(state.units))
    return last[1]


def outlooks_of(state: State) -> Outlooks:
    """It is the very same as for the state that was asked about last, unless sight may have changed."""
    global _last_outlooks
    rolls, last = rolls_of(state), _last_outlooks
    all_that_sight_follows_from = (
        rolls,
        _unit_posts(state.units),
        _vehicle_posts(state.vehicles),
        state.house,
        state.terrain,
        state.map_size,
        state.fires and [(fire.ground, fire.alight) for fire in state.fires],
        state.timers and [(timer.kind, timer.at, timer.radius_m) for timer in state.timers],
    )
    if all_that_sight_follows_from != last[0]:
        last = _last_outlooks = (all_that_sight_follows_from, Outlooks(rolls))
    return last[1]
