"""A campaign in progress. Its `round` is the day, and day 0 is the muster."""

from enum import StrEnum
from typing import Annotated, Literal

from msgspec import Meta

from ryf_tui.engine import limits
from ryf_tui.engine.records import Count, GameState, Name, Record
from ryf_tui.games.warmachine.content import (
    Extent,
    Goal,
    Miles,
    Place,
    Profile,
    River,
    Road,
    Role,
    Scale,
    Small,
    Square,
    Stat,
    Table,
    Text,
)

Points = Annotated[float, Meta(ge=0, le=10**9)]
Outcome = Literal["won", "drew", "lost"]
Choice = Literal["fight", "wait", "retreat", "talk"]


class Way(StrEnum):
    ROAD = "road"
    TRACK = "track"
    DIRECT = "direct"
    DOWNSTREAM = "downstream"
    UPSTREAM = "upstream"
    STILL = "still"
    RAFTS = "rafts"
    """A day spent building them."""

    @property
    def afloat(self) -> bool:
        return self in (Way.DOWNSTREAM, Way.UPSTREAM, Way.STILL)

    @property
    def reverse(self) -> "Way":
        return {Way.DOWNSTREAM: Way.UPSTREAM, Way.UPSTREAM: Way.DOWNSTREAM}.get(self, self)


class Step(Record, frozen=True):
    """From one square to the next."""

    to: Square
    by: Way
    miles: Miles = 0


class Spell(Record, frozen=True):
    name: Name
    spd: Small = 0
    pathfinder: bool = False


class Faction(Record, frozen=True):
    name: Name
    goals: tuple[Goal, ...] = ()
    open: bool = False
    """The players' screen shows its armies."""


class Army(Record, frozen=True):
    """A strike group, or a detachment of one."""

    id: Count
    name: Name
    faction: Name
    at: Square
    base: Square
    """Its starting point, from which supply is traced."""
    player: str = ""
    parent: Count | None = None
    tier: bool = False
    route: tuple[Step, ...] = ()
    progress: Annotated[float, Meta(ge=0, le=1)] = 0
    """How much of the route's first step is done."""
    trail: tuple[Step, ...] = ()
    """The way back to where this march began."""
    retreating: bool = False
    rafts: bool = False
    spells: tuple[Spell, ...] = ()
    cut_off: Count = 0
    """Days in a row that have ended with no supply line."""
    replacements: Points = 0

    @property
    def group(self) -> int:
        return self.id if self.parent is None else self.parent


class Unit(Profile, frozen=True, kw_only=True):
    id: Count
    army: Count
    lost: Small = 0
    damage: Small = 0
    fleeing: bool = False
    fell: bool = False
    """This and `fleeing` last until the battle's result."""
    table: str = ""
    abilities: tuple[Name, ...] = ()
    bond: Text = ""
    wounded: bool = False
    """A hero who starts battles with half wounds."""
    injuries: tuple[Stat, ...] = ()
    gains: tuple[Stat, ...] = ()
    prosthesis: str = ""
    prosthesis_stat: Stat | None = None
    treatments: Small = 0
    """Days in the infirmary still to be rolled for."""
    treating: Stat | None = None
    fit_on: Count = 0

    @property
    def left(self) -> int:
        return self.models - self.lost

    @property
    def caster(self) -> bool:
        return self.kind in (Role.WARCASTER, Role.WARLOCK)

    @property
    def hero(self) -> bool:
        return self.caster or self.commander

    @property
    def mechanical(self) -> bool:
        return self.kind in (Role.JACK, Role.MACHINE)

    @property
    def decorable(self) -> bool:
        return self.kind in (Role.UNIT, Role.SOLO) and not self.hero

    @property
    def starting_wounds(self) -> int:
        return self.wounds // 2 if self.wounded else self.wounds

    @property
    def speed(self) -> int:
        return max(0, self.spd + self.modifier("SPD"))

    @property
    def finds_paths(self) -> bool:
        return self.pathfinder or "Pathfinder" in self.abilities

    def modifier(self, stat: str) -> int:
        return self.gains.count(stat) + (self.prosthesis_stat == stat) - self.injuries.count(stat)

    def worth(self, models: int) -> float:
        return self.points * models / self.models

    def laid_up(self, day: int) -> bool:
        return bool(self.treatments) or day < self.fit_on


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

    def settlement_at(self, square: str) -> Place | None:
        place = self.place_at(square)
        return place if place and place.settled else None
