"""A campaign in progress. Its `round` is the day, and day 0 is the muster."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Annotated, Literal

from msgspec import Meta

from ryf_tui.engine import limits
from ryf_tui.engine.crowds import filed, remembered
from ryf_tui.engine.names import fold
from ryf_tui.engine.records import Count, GameState, Name, Record
from ryf_tui.engine.tags import Tag
from ryf_tui.games.warmachine.content import (
    Extent,
    Place,
    River,
    Road,
    Scale,
    Small,
    Square,
    Table,
)
from ryf_tui.games.warmachine.forces import Army, Faction, Points, Unit

MOST_FACTIONS = 100
MOST_ARMIES = 500

Outcome = Literal["won", "drew", "lost"]
Choice = Literal["fight", "wait", "retreat", "talk"]


class Stage(StrEnum):
    DECIDING = "deciding"
    STANDOFF = "standoff"
    TALKS = "talks"
    PURSUIT = "pursuit"
    BATTLE = "battle"


class Side(Record, frozen=True):
    faction: Name
    armies: tuple[Count, ...]
    choice: Choice | None = None
    fielded: tuple[tuple[Count, Small], ...] = ()
    """Each unit in the battle, and the models with which it began."""


class Meeting(Record, frozen=True):
    id: Count
    at: Square
    sides: tuple[Side, Side]
    stage: Stage = Stage.DECIDING

    @property
    def armies(self) -> tuple[int, ...]:
        return self.sides[0].armies + self.sides[1].armies

    @property
    def factions(self) -> tuple[str, str]:
        return self.sides[0].faction, self.sides[1].faction

    def seen_by(self, faction: str) -> tuple[Side, Side]:
        """That faction's side, then the other."""
        first, second = self.sides
        return (first, second) if first.faction == faction else (second, first)


class Result(Record, frozen=True):
    """How one battle went for one faction."""

    id: Count
    day: Count
    at: Square
    faction: Name
    against: Name
    outcome: Outcome
    points_lost: Points = 0
    casters_felled: Count = 0
    medals: Small = 0
    candidates: tuple[Count, ...] = ()
    """The units that may still be named for its medals."""


class Depot(Record, frozen=True):
    """Replacements that wait for a strike group which they could not reach."""

    group: Count
    at: Square
    points: Points


class Truce(Record, frozen=True):
    factions: tuple[Name, Name]
    until: Count | None = None
    """Its last day."""


class House(Record, frozen=True):
    points: Small = 35
    groups: Small = 2
    supply: Small = 7
    replacements: Small = 5
    boosts: Annotated[int, Meta(ge=0, le=9)] = 1
    cmd_first: bool = False
    trust: bool = False


@remembered
def _units_by_army(units: tuple[Unit, ...]) -> dict[int, list[Unit]]:
    return filed(units, lambda unit: [unit.army])


@remembered
def _armies_by_id(armies: tuple[Army, ...]) -> dict[int, Army]:
    return {army.id: army for army in armies}


@remembered
def _armies_by_square(armies: tuple[Army, ...]) -> dict[str, list[Army]]:
    return filed(armies, lambda army: [army.at])


@remembered
def _units_by_group(armies: tuple[Army, ...], units: tuple[Unit, ...]) -> dict[int | None, list[Unit]]:
    groups = {army.id: army.group for army in armies}
    return filed(units, lambda unit: [groups.get(unit.army)])


@remembered
def _meetings_by_army(meetings: tuple[Meeting, ...]) -> dict[int, list[Meeting]]:
    return filed(meetings, lambda meeting: meeting.armies)


@remembered
def _pairs_at_peace(truces: tuple[Truce, ...]) -> set[frozenset[str]]:
    return {frozenset(truce.factions) for truce in truces}


@remembered
def _places_by_square(places: tuple[Place, ...]) -> dict[str, Place]:
    return {place.at: place for place in reversed(places)}


@remembered
def _places_by_name(places: tuple[Place, ...]) -> dict[str, Place]:
    return {fold(place.name): place for place in reversed(places)}


class State(GameState, frozen=True, kw_only=True):
    map: str = ""
    size: tuple[Extent, Extent] = (24, 14)
    square_miles: Scale = 5
    ground: tuple[str, ...] = ()
    house: House = House()
    artifact_at: Square | None = None
    artifact_with: Count | None = None
    factions: Annotated[tuple[Faction, ...], Meta(max_length=MOST_FACTIONS)] = ()
    armies: Annotated[tuple[Army, ...], Meta(max_length=MOST_ARMIES)] = ()
    units: Annotated[tuple[Unit, ...], Meta(max_length=limits.UNITS)] = ()
    meetings: tuple[Meeting, ...] = ()
    results: tuple[Result, ...] = ()
    depots: tuple[Depot, ...] = ()
    truces: tuple[Truce, ...] = ()
    places: tuple[Place, ...] = ()
    roads: tuple[Road, ...] = ()
    rivers: tuple[River, ...] = ()
    tables: tuple[Table, ...] = ()
    """Home-made tables that this campaign has rolled on."""
    last_id: Count = 0
    """The last `seat` given to a faction."""
    tags: tuple[Tag, ...] = ()

    NEWER_LISTS = ("tags",)

    @property
    def taggable(self) -> tuple[Unit, ...]:
        return self.units

    def units_of(self, army: Army) -> list[Unit]:
        return list(_units_by_army(self.units).get(army.id, ()))

    def living(self, army: Army) -> list[Unit]:
        return [unit for unit in self.units_of(army) if unit.left]

    def is_manned(self, army: Army) -> bool:
        return any(unit.left for unit in _units_by_army(self.units).get(army.id, ()))

    def fit(self, army: Army) -> list[Unit]:
        return [unit for unit in self.living(army) if not unit.laid_up(self.round)]

    def whole_group(self, army: Army) -> list[Unit]:
        """The units of its strike group, detached or not."""
        return list(_units_by_group(self.armies, self.units).get(army.group, ()))

    def is_led(self, army: Army) -> bool:
        return any(unit.caster for unit in self.whole_group(army))

    def can_cast(self, army: Army) -> bool:
        return any(unit.caster for unit in self.fit(army))

    def army(self, wanted: int) -> Army:
        return _armies_by_id(self.armies)[wanted]

    def armies_at(self, square: str) -> Sequence[Army]:
        return _armies_by_square(self.armies).get(square, ())

    def meetings_of(self, army: Army) -> Sequence[Meeting]:
        return _meetings_by_army(self.meetings).get(army.id, ())

    def meeting_of(self, army: Army) -> Meeting | None:
        """Of several, one that still needs settling comes first."""
        found = self.meetings_of(army)
        return min(found, key=lambda meeting: meeting.stage is Stage.STANDOFF, default=None)

    def hostile(self, first: str, second: str) -> bool:
        return first != second and frozenset((first, second)) not in _pairs_at_peace(self.truces)

    def threatens(self, other: Army, army: Army) -> bool:
        return self.hostile(army.faction, other.faction) and self.is_manned(other)

    def enemies_of(self, army: Army) -> list[Army]:
        return [other for other in self.armies if self.threatens(other, army)]

    def place_at(self, square: str) -> Place | None:
        return _places_by_square(self.places).get(square)

    def place_named(self, name: str) -> Place | None:
        return _places_by_name(self.places).get(fold(name))

    def places_of(self, faction: Faction) -> list[Place]:
        return [place for place in self.places if place.held_by == faction.name]

    def settlement_at(self, square: str) -> Place | None:
        place = self.place_at(square)
        return place if place and place.settled else None
