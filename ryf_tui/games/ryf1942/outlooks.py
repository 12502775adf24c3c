"""What `knowledge` has worked out for each seat, kept from state to state for as long as it holds.

Most commands move nobody, most others move a few, and most seats see with the same eyes as another.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from operator import attrgetter

from ryf_tui.engine.indexes import changed_places, lazy, mirrored
from ryf_tui.engine.knowledge import Grasp
from ryf_tui.engine.seats import Seat
from ryf_tui.games.ryf1942.rules.battlefield.ground import ground_of
from ryf_tui.games.ryf1942.rules.battlefield.lookouts import Viewer, viewer
from ryf_tui.games.ryf1942.state import State, Unit

_ALLEGIANCE_OF_UNIT = attrgetter("id", "side", "pc", "hidden", "aboard", "reserve")
_ALLEGIANCE_OF_VEHICLE = attrgetter("id", "side", "hidden", "reserve")
"""All that decides how much a seat knows of a piece when there is no fog."""
_ALL_OF_UNIT = attrgetter("id", "side", "pc", "hidden", "aboard", "reserve", "at", "hp", "fled", "captured")
"""With where it is and whether it stands."""
_OUTLINE = Grasp.OUTLINE
_FEW = 12
_SETTING = attrgetter("vehicles", "house", "terrain", "map_size", "fires", "timers")
"""With the units, all the parts of a state that sight follows from."""


class Roll:
    """Whom a seat would know with no fog. `eyes` are positions in `state.pieces`, and `outlines` has ids by those."""

    def __init__(self, grasps: Mapping[int, Grasp], eyes: Sequence[int], outlines: Mapping[int, int]) -> None:
        self.grasps = grasps
        self.eyes = eyes
        self.outlines = outlines

    @lazy
    def own(self) -> dict[int, Grasp]:
        """Those that no fog hides from it."""
        return {id_: grasp for id_, grasp in self.grasps.items() if grasp is not _OUTLINE}

    def is_like(self, other: "Roll") -> bool:
        return (self.grasps, self.eyes, self.outlines) == (other.grasps, other.eyes, other.outlines)


class Rolls:
    """Those of all seats. Seats that know the same share one."""

    def __init__(self, *, all_have_sides: bool = True) -> None:
        self.all_have_sides = all_have_sides
        self.of: dict[Seat, Roll] = {}
        self.notes: dict[object, object] = {}
        """For what others have worked out from them."""

    def enter(self, seat: Seat, roll: Roll) -> Roll:
        return self.of.setdefault(seat, next(filter(roll.is_like, list(self.of.values())), roll))


class Outlook:
    """What the men of one roll see through the fog."""

    def __init__(self, state: State, roll: Roll, among: "Outlooks") -> None:
        self.roll = roll
        self.places = list(map(among.eyes.__getitem__, roll.eyes))
        self.view = among.viewer(state)(self.places)
        self.outlines = self.view.held_among(roll.outlines, among.posts)

    @lazy
    def grasps(self) -> Mapping[int, Grasp]:
        return self.roll.own | dict.fromkeys(map(self.roll.outlines.__getitem__, self.outlines), _OUTLINE)


class Outlooks:
    """For all the states that are alike in everything that sight follows from.

    `posts` has each piece's index in the map, and `eyes` each unit's place, or nothing for one who does not stand.
    """

    def __init__(self, rolls: Rolls, eyes: Sequence[str] = (), posts: Sequence[int] = ()) -> None:
        self.rolls, self.eyes, self.posts = rolls, eyes, posts
        self._of: dict[Roll, Outlook] = {}
        self._viewer: Viewer | None = None

    def viewer(self, state: State) -> Viewer:
        self._viewer = self._viewer or viewer(state)
        return self._viewer

    def of(self, state: State, roll: Roll) -> Outlook:
        return self._of.get(roll) or self._of.setdefault(roll, Outlook(state, roll, self))

    def but_for(self, indexes: Mapping[str, int], stirred: Mapping[int, Unit]) -> "Outlooks":
        """After these have moved or fallen. Nothing is new to a side that sees them as it did, or has lost the eyes
        of one who stood beside another.
        """
        eyes, posts = list(self.eyes), list(self.posts)
        for place, unit in stirred.items():
            eyes[place], posts[place] = _eye(unit), indexes[unit.at]
        later = Outlooks(self.rolls, eyes, posts)
        later._viewer = self._viewer
        for roll, outlook in tuple(self._of.items()):
            for place, unit in stirred.items():
                if place not in roll.eyes:
                    is_news = outlook.view.holds(unit.at) != (place in outlook.outlines)
                else:
                    is_news = bool(eyes[place]) or self.eyes[place] not in map(eyes.__getitem__, roll.eyes)
                if is_news:
                    break
            else:
                later._of[roll] = outlook
        return later


def _eye(unit: Unit) -> str:
    return unit.at if unit.standing else ""


_unit_allegiances, _vehicle_allegiances = mirrored(_ALLEGIANCE_OF_UNIT), mirrored(_ALLEGIANCE_OF_VEHICLE)

_last_rolls: tuple[object, object, Rolls] = (None, None, Rolls())
_last_outlooks: tuple[Sequence[Unit], object, object, Outlooks] = ((), None, None, Outlooks(Rolls()))
"""The units, the setting and the conditions of the state that was asked about last, and its outlooks."""


@lru_cache(maxsize=48)
def _rolls_for(units: tuple[tuple[object, ...], ...], _vehicles: object) -> Rolls:
    """A simulation meets the same ones again and again."""
    return Rolls(all_have_sides=all(side for _id, side, *_rest in units))


def rolls_of(state: State) -> Rolls:
    global _last_rolls
    units, vehicles, last = _unit_allegiances(state.units), _vehicle_allegiances(state.vehicles), _last_rolls
    if units is not last[0] or vehicles is not last[1]:
        last = _last_rolls = (units, vehicles, _rolls_for(units, vehicles))
    return last[2]


def _conditions(state: State) -> object:
    """All of the setting but the vehicles, without what only counts down."""
    fires = [(fire.ground, fire.alight) for fire in state.fires]
    timers = [(timer.kind, timer.at, timer.radius_m) for timer in state.timers]
    return state.house, state.terrain, state.map_size, fires, timers


def _after_a_step(outlooks: Outlooks, before: Sequence[Unit], state: State) -> Outlooks | None:
    """For a change to units alone. None if it is more than a few moves and falls, or they may carry a light."""
    stirred: dict[int, Unit] = {}
    for place in changed_places(before, state.units):
        old, new = before[place], state.units[place]
        if _ALL_OF_UNIT(old) == _ALL_OF_UNIT(new):
            continue
        if _ALLEGIANCE_OF_UNIT(old) != _ALLEGIANCE_OF_UNIT(new):
            return None
        if old.at != new.at or outlooks.eyes[place] != _eye(new):
            stirred[place] = new
    if not stirred:
        return outlooks
    if len(stirred) > _FEW or (state.fires and state.house.night):
        return None
    return outlooks.but_for(ground_of(state).indexes, stirred)


def keep_outlooks(before: State, state: State) -> None:
    """For a caller who knows that no change to a unit between the two bears on sight."""
    global _last_outlooks
    units, setting, conditions, outlooks = _last_outlooks
    if units is before.units:
        _last_outlooks = (state.units, setting, conditions, outlooks)


def outlooks_of(state: State) -> Outlooks:
    """It is the very same as for the state that was asked about last, unless sight may have changed."""
    global _last_outlooks
    units, setting, (last_units, last_setting, conditions, last) = (
        state.units,
        _SETTING(state),
        _last_outlooks,
    )
    is_alike = setting == last_setting and len(units) == len(last_units)
    if is_alike and units is last_units:
        return last
    if not (outlooks := _after_a_step(last, last_units, state) if is_alike else None):
        rolls, eyes, indexes = rolls_of(state), list(map(_eye, units)), ground_of(state).indexes
        posts = [indexes[piece.at] for piece in state.pieces]
        earlier, conditions = (last.rolls, last.eyes, last.posts, conditions), _conditions(state)
        outlooks = last if (rolls, eyes, posts, conditions) == earlier else Outlooks(rolls, eyes, posts)
    # A list that is being changed in bulk does not stay as it is.
    _last_outlooks = (
        tuple(units),
        setting if isinstance(state.vehicles, tuple) else None,
        conditions,
        outlooks,
    )
    return outlooks
