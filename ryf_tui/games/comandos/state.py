"""All that a save of Comandos de Guerra holds."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Annotated, Literal

from msgspec import Meta

from ryf_tui.engine import limits
from ryf_tui.engine.calls import Call
from ryf_tui.engine.crowds import filed, remembered
from ryf_tui.engine.grid.terrain import USUAL_MAP, Area, MapSize, Plan
from ryf_tui.engine.records import Count, Name, Record
from ryf_tui.engine.tags import Tag
from ryf_tui.engine.turns import Clock, Point, TurnState
from ryf_tui.games.comandos.content import (
    MOST_POINTS,
    MOST_ROUNDS,
    FullPoints,
    Level,
    Points,
    Rank,
    Side,
    Skill,
    Weapon,
)

Cover = Literal["none", "medium", "full"]
Task = Literal["reload", "clear"]
Number = Annotated[int, Meta(ge=-limits.NUMBER, le=limits.NUMBER)]

# The text has no formula for either, so these two stand in until the GM gives a figure.
USUAL_HP = 12
USUAL_MORALE = 10


class Status(StrEnum):
    OK = "ok"
    KNOCKED_OUT = "knocked_out"
    DOWN = "down"
    DEAD = "dead"


class House(Record, frozen=True):
    """What the text leaves open. Every default is our own."""

    clear: Annotated[int, Meta(ge=1, le=MOST_ROUNDS)] = 1
    morale: Annotated[int, Meta(ge=0, le=MOST_POINTS)] = 1
    second: Annotated[int, Meta(ge=0, le=100)] = 20
    untrained: Level = 10
    initiative: Name = "1d10"
    fists: bool = False
    """A high success doubles a blow, as it does a shot."""
    trust: bool = False
    measure: bool = True
    """A shot takes its distance and its cover from the map, where the GM gives none."""
    run: Annotated[int, Meta(ge=1, le=limits.NUMBER)] = 40
    """The metres that a unit covers on the map in a round. A walk is a quarter of it, and a jog half."""


class Held(Record, frozen=True, kw_only=True):
    """A weapon that a unit carries."""

    name: Name
    loaded: Count = 0
    spare: Count | None = None
    """Reloads left, or None if they are not counted."""
    dirt: Count = 0
    cleaned: bool = False
    """It has been cleaned today, so this day adds no dirt."""
    jammed: bool = False
    mounted: bool = False
    fired: Count = 0
    """The last round of this fight in which it fired."""
    follow_up: bool = False
    """That was one shot of a semi-automatic, which leaves a second in the same round."""


class Aim(Record, frozen=True):
    target: Count
    still: Count = 0
    moving: Count = 0


class LastShot(Record, frozen=True):
    """What the next attack on the same target assumes."""

    target: Count
    difficulty: str = ""
    metres: Count | None = None


class Unit(Record, frozen=True, kw_only=True):
    id: Count
    name: Name
    side: Side = ""
    pc: bool = False
    rank: str = ""
    deposed: bool = False
    hp: Points
    max_hp: FullPoints
    morale: Points = USUAL_MORALE
    max_morale: Points = USUAL_MORALE
    knocked_out: bool = False
    dead: bool = False
    skills: dict[Name, Level] = {}
    weapons: tuple[Held, ...] = ()
    """The first is in hand."""
    hidden: bool = False
    unaware: bool = False
    cover: Cover = "none"
    moving: bool = False
    small: bool = False
    initiative: Number | None = None
    had_turn: Count = 0
    acted: Count = 0
    """The last round in which it used its action."""
    second: Literal["no", "free", "penalised"] = "no"
    """The second action that it earned in that round."""
    aim: Aim | None = None
    last_shot: LastShot | None = None
    taken: Count = 0
    dealt: Count = 0
    at: str = ""
    """Its square, if it is on the map."""
    moved: tuple[Count, Count] = (0, 0)
    """The round in which it moved over the map, and its metres in that round."""

    @property
    def status(self) -> Status:
        if self.dead:
            return Status.DEAD
        if self.knocked_out:
            return Status.KNOCKED_OUT
        return Status.OK if self.hp else Status.DOWN

    @property
    def standing(self) -> bool:
        return self.status is Status.OK

    @property
    def takes_turns(self) -> bool:
        return self.standing and not self.unaware

    @property
    def in_hand(self) -> Held | None:
        return self.weapons[0] if self.weapons else None

    def carried(self, weapon: str) -> Held | None:
        return next((held for held in self.weapons if held.name == weapon), None)

    @property
    def point(self) -> Point:
        """Of two with one initiative, whoever was added first goes first."""
        return (-limits.NUMBER - 1 if self.initiative is None else self.initiative, -self.id)


class Chore(Clock, frozen=True, kw_only=True):
    """A reload or the clearing of a jam. It keeps its unit busy."""

    unit: Count
    weapon: Name
    task: Task


class Timer(Clock, frozen=True, kw_only=True):
    name: Name
    secret: bool = False


class Bout(Record, frozen=True):
    """Two who are brawling. A unit's oldest bout is with its first opponent, and the rest are extra."""

    id: Count
    pair: tuple[Count, Count]


@remembered
def _chores_by_unit(chores: tuple[Chore, ...]) -> dict[int, list[Chore]]:
    return filed(chores, lambda chore: [chore.unit])


@remembered
def _bouts_by_unit(bouts: tuple[Bout, ...]) -> dict[int, list[Bout]]:
    return filed(bouts, lambda bout: set(bout.pair))


class State(TurnState, frozen=True, kw_only=True):
    day: Count = 1
    turn: Count | None = None
    seen_turn: Count | None = None
    """The last turn that the players could see."""
    numbered: dict[str, Count] = {}
    """The highest number given to each batch's name, so that none is used twice."""
    house: House = House()
    units: Annotated[tuple[Unit, ...], Meta(max_length=limits.UNITS)] = ()
    chores: tuple[Chore, ...] = ()
    timers: tuple[Timer, ...] = ()
    bouts: tuple[Bout, ...] = ()
    removed: tuple[Unit, ...] = ()
    """Those who left after taking or dealing damage, for the export's last table."""
    weapons: tuple[Weapon, ...] = ()
    ranks: tuple[Rank, ...] = ()
    skills: tuple[Skill, ...] = ()
    calls: tuple[Call, ...] = ()
    tags: tuple[Tag, ...] = ()
    map_size: MapSize = USUAL_MAP
    areas: Annotated[tuple[Area, ...], Meta(max_length=limits.AREAS)] = ()
    terrain: Annotated[tuple[Plan, ...], Meta(max_length=1)] = ()
    """A list of one, so that it has a table of its own in the save."""

    NEWER_LISTS = ("tags", "calls", "areas", "terrain")

    @property
    def has_map(self) -> bool:
        return bool(self.terrain or self.areas or any(unit.at for unit in self.units))

    @property
    def taggable(self) -> tuple[Unit, ...]:
        return self.units

    @property
    def in_order(self) -> list[Unit]:
        return sorted(self.units, key=lambda unit: unit.point, reverse=True)

    def has_acted(self, unit: Unit) -> bool:
        """In this round. Outside a fight no action is counted."""
        return self.round > 0 and unit.acted == self.round

    def chores_of(self, unit: Unit) -> Sequence[Chore]:
        return _chores_by_unit(self.chores).get(unit.id, ())

    def bouts_of(self, unit: Unit) -> Sequence[Bout]:
        return _bouts_by_unit(self.bouts).get(unit.id, ())

    def chore_of(self, unit: Unit) -> Chore | None:
        return next(iter(self.chores_of(unit)), None)

    def rivals_of(self, unit: Unit) -> list[int]:
        """Those that it is brawling with, in the order in which they joined."""
        pairs = (bout.pair for bout in self.bouts_of(unit))
        return [other if one == unit.id else one for one, other in pairs]
