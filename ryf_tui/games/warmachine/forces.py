"""The factions, their armies with their routes, and their units."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta

from ryf_tui.engine.records import Count, Name, Record
from ryf_tui.games.warmachine.content import (
    Goal,
    Miles,
    Profile,
    Role,
    Small,
    Square,
    Stat,
    Text,
)

Points = Annotated[float, Meta(ge=0, le=10**9)]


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
    def ends_with_rafts(self) -> bool:
        return self.afloat or self is Way.RAFTS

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
    seat: Count = 0
    """The number by which log lines are addressed to it. No later faction gets it, even one of its name."""

    @property
    def achieved(self) -> tuple[Goal, ...]:
        return tuple(goal for goal in self.goals if goal.done)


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
        improved = (*self.gains, self.prosthesis_stat)
        return improved.count(stat) - self.injuries.count(stat)

    def worth(self, models: int) -> float:
        return self.points * models / self.models

    def laid_up(self, day: int) -> bool:
        return bool(self.treatments) or day < self.fit_on
