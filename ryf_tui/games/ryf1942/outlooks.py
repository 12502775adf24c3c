"""What `knowledge` has worked out for each seat, kept from state to state for as long as it holds.

Most commands move nobody, and most seats see with the same eyes as another.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from operator import attrgetter

from ryf_tui.engine.indexes import lazy, mirrored
from ryf_tui.engine.knowledge import Grasp
from ryf_tui.engine.seats import Seat
from ryf_tui.games.ryf1942.rules.battlefield.ground import ground_of
from ryf_tui.games.ryf1942.rules.battlefield.lookouts import view_from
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

    def __init__(self, *, all_have_sides: bool = True) -> None:
        self.all_have_sides = all_have_sides
        self.of: dict[Seat, Roll] = {}
        self.notes: dict[object, object] = {}
        """For what others have worked out from them."""

    def enter(self, seat: Seat, roll: Roll) -> Roll:
        same = (other for other in list(self.of.values()) if vars(other) == vars(roll))
        return self.of.setdefault(seat, next(same, roll))


class Outlook:
    """What the men of one roll see through the fog."""

    def __init__(self, state: State, roll: Roll, among: "Outlooks") -> None:
        eyes, posts, indexes = among.eyes, among.posts, ground_of(state).indexes
        self.places = tuple([eyes[place] for place in roll.eyes])
        self.view, self.flags = _view, flags = view_from(state, self.places)
        self.outlines = [place for place in roll.outlines if flags[indexes[posts[place]]]]
        self._roll = roll
        self._state = state

    @lazy
    def grasps(self) -> Mapping[int, Grasp]:
        grasps, pieces = dict(self._roll.grasps), self._state.pieces
        for place in set(self._roll.outlines).difference(self.outlines):
            del grasps[pieces[place].id]
        return grasps


class Outlooks:
    """For all the states that are alike in everything that sight follows from.

    `posts` has the place of each piece, and `eyes` that of each unit, or nothing for one who does not stand.
    """

    def __init__(self, rolls: Rolls, eyes: Sequence[str] = (), posts: Sequence[str] = ()) -> None:
        self.rolls, self.eyes, self.posts = rolls, eyes, posts
        self._of: dict[Roll, Outlook] = {}

    def of(self, state: State, roll: Roll) -> Outlook:
        return self._of.get(roll) or self._of.setdefault(roll, Outlook(state, roll, self))


def _eye(unit: Unit) -> str:
    return unit.at if unit.standing else ""


_unit_allegiances, _vehicle_allegiances = mirrored(_ALLEGIANCE_OF_UNIT), mirrored(_ALLEGIANCE_OF_VEHICLE)
_unit_posts, _vehicle_posts = mirrored(attrgetter("at")), mirrored(attrgetter("at"))
_eyes = mirrored(_eye)
_sources = attrgetter("units", "vehicles", "house", "terrain", "map_size", "fires", "timers")

_last_rolls: tuple[object, object, Rolls] = (None, None, Rolls())
_last_outlooks: tuple[object, object, Outlooks] = (None, None, Outlooks(Rolls()))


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


def outlooks_of(state: State) -> Outlooks:
    """It is the very same as for the state that was asked about last, unless sight may have changed."""
    global _last_outlooks
    sources, (last_sources, last_factors, outlooks) = _sources(state), _last_outlooks
    if sources == last_sources:
        return outlooks
    rolls, eyes = rolls_of(state), _eyes(state.units)
    unit_posts, vehicle_posts = _unit_posts(state.units), _vehicle_posts(state.vehicles)
    all_that_sight_follows_from = (
        rolls,
        eyes,
        unit_posts,
        vehicle_posts,
        state.house,
        state.terrain,
        state.map_size,
        state.fires and [(fire.ground, fire.alight) for fire in state.fires],
        state.timers and [(timer.kind, timer.at, timer.radius_m) for timer in state.timers],
    )
    if all_that_sight_follows_from != last_factors:
        outlooks = Outlooks(rolls, eyes, unit_posts + vehicle_posts)
    # A list that is being changed in bulk does not stay as it is.
    frozen = isinstance(state.units, tuple) and isinstance(state.vehicles, tuple)
    _last_outlooks = (sources if frozen else None, all_that_sight_follows_from, outlooks)
    return outlooks
