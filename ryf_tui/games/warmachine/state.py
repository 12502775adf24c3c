"""A campaign in progress. Its `round` is the day, and day 0 is the muster."""

from enum import StrEnum
from typing import Annotated, Literal

from msgspec import Meta

from ryf_tui.engine import limits
from ryf_tui.engine.names import fold
from ryf_tui.engine.records import Count, GameState, Name, Record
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


class State(GameState, frozen=True, kw_only=True):
    map: str = ""
    size: tuple[Extent, Extent] = (24, 14)
    square_miles: Scale = 5
    ground: tuple[str, ...] = ()
    house: House = House()
    artifact_at: Square | None = None
    artifact_with: Count | None = None
    factions: Annotated[tuple[Faction, ...], Meta(max_length=100)] = ()
    armies: Annotated[tuple[Army, ...], Meta(max_length=500)] = ()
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

    def units_of(self, army: Army) -> list[Unit]:
        return [unit for unit in self.units if unit.army == army.id]

    def living(self, army: Army) -> list[Unit]:
        return [unit for unit in self.units if unit.army == army.id and unit.left]

    def fit(self, army: Army) -> list[Unit]:
        return [unit for unit in self.living(army) if not unit.laid_up(self.round)]

    def whole_group(self, army: Army) -> list[Unit]:
        """The units of its strike group, detached or not."""
        family = {other.id for other in self.armies if other.group == army.group}
        return [unit for unit in self.units if unit.army in family]

    def is_led(self, army: Army) -> bool:
        return any(unit.caster for unit in self.whole_group(army))

    def can_cast(self, army: Army) -> bool:
        return any(unit.caster for unit in self.fit(army))

    def army(self, wanted: int) -> Army:
        return next(army for army in self.armies if army.id == wanted)

    def meeting_of(self, army: Army) -> Meeting | None:
        """Of several, one that still needs settling comes first."""
        found = [meeting for meeting in self.meetings if army.id in meeting.armies]
        return min(found, key=lambda meeting: meeting.stage is Stage.STANDOFF, default=None)

    def hostile(self, first: str, second: str) -> bool:
        return first != second and all(set(truce.factions) != {first, second} for truce in self.truces)

    def enemies_of(self, army: Army) -> list[Army]:
        manned = {unit.army for unit in self.units if unit.left}
        return [a for a in self.armies if a.id in manned and self.hostile(army.faction, a.faction)]

    def place_at(self, square: str) -> Place | None:
        return next((place for place in self.places if place.at == square), None)

    def place_named(self, name: str) -> Place | None:
        return next((place for place in self.places if fold(place.name) == fold(name)), None)

    def places_of(self, faction: Faction) -> list[Place]:
        return [place for place in self.places if place.held_by == faction.name]

    def settlement_at(self, square: str) -> Place | None:
        place = self.place_at(square)
        return place if place and place.settled else None
