"""The state of a game of RyF:1942. A save file mirrors these records."""

from enum import StrEnum
from operator import attrgetter
from typing import Annotated, Literal

from msgspec import Meta, field

from ryf_tui.engine import limits
from ryf_tui.engine.calls import Call
from ryf_tui.engine.crowds import filed
from ryf_tui.engine.grid.compass import Bearing
from ryf_tui.engine.grid.terrain import USUAL_MAP, Area, Plan, Sign
from ryf_tui.engine.i18n import N_
from ryf_tui.engine.indexes import lazy
from ryf_tui.engine.records import HINTS, Count, Name, Record, by_id, last_found
from ryf_tui.engine.tags import Tag
from ryf_tui.engine.turns import Clock, Point, TurnState
from ryf_tui.games.ryf1942.content import (
    Amount,
    Attribute,
    Cover,
    DiceText,
    Distance,
    Face,
    HitPoints,
    MapSize,
    Measure,
    Model,
    Moving,
    Points,
    Positive,
    Role,
    Side,
    Stance,
    Weapon,
    Wind,
)

__all__ = ["USUAL_MAP", "Plan"]
"""What is the engine's, and is used from here."""

INCAPACITATED_AT = 10
MISSION_NOTES = 100

OrderKind = Literal["assault", "covering", "exposed", "flank", "retreat"]
Moment = Literal["round", "alarm", "enters", "down", "objective", "timer"]


class Condition(StrEnum):
    OK = "ok"
    INCAPACITATED = "incapacitated"
    UNCONSCIOUS = "unconscious"
    DEAD = "dead"


# Reading a member from its enum is several times slower than this, before Python 3.12.
_OK, _INCAPACITATED, _UNCONSCIOUS, _DEAD = Condition


class Carried(Record, frozen=True, cache_hash=True):
    """One weapon of a unit or a vehicle, with its own ammunition. None means "not counted"."""

    weapon: Name
    loaded: Amount = 0
    capacity: Amount = 0
    spare: Amount | None = None
    count: Amount | None = None
    crew: Positive | None = None
    scope: bool = False
    bipod: bool = False
    tripod: bool = False
    fired: Count = 0
    """The last round in which a mortar or a cannon fired."""
    salvo: Count = 0
    """Its shots in that round."""
    issued: Amount | None = None
    """The spares, or the count, before any were used. None while none have been."""


class Aim(Record, frozen=True):
    target: Count
    round: Count


class Journey(Record, frozen=True):
    """A move to a named place that takes more than a round. Until it arrives, a piece counts as where it set out."""

    to: Name
    metres: Count


class Unit(Record, frozen=True):
    id: Count
    name: Name
    hp: HitPoints
    side: Side = ""
    pc: bool = False
    squad: str = ""
    F: Attribute = 6
    D: Attribute = 6
    I: Attribute = 6  # noqa: E741 (the book's letter)
    P: Attribute = 6
    skills: dict[str, Points] = {}
    character_class: str = field(default="", name="class")
    level: Attribute = 1
    defence: Points | None = None
    """None follows the class and the level."""
    rank: str = ""
    merit: Points = 0
    nationality: str = ""
    speaks: str = ""
    weapons: tuple[Carried, ...] = ()
    """The first is in hand."""
    gear: tuple[Name, ...] = ()
    load: Measure = 0
    at: str = ""
    cover: Cover = "none"
    moving: Moving = "no"
    aboard: Count | None = None
    role: Role = "passenger"
    hidden: bool = False
    unaware: bool = False
    fled: bool = False
    captured: bool = False
    initiative: Annotated[int, Meta(ge=-limits.NUMBER, le=limits.NUMBER)] | None = None
    tiebreak: tuple[float, float] = (0, 0)
    """Dexterity + Perception, then minus the id, until the GM reorders."""
    had_turn: Count = 0
    acted: Count = 0
    aim: Aim | None = None
    last_attack: dict[str, str] = {}
    recoverable: Count = 0
    """Lost in the last fight, and not yet given back by first aid or catching breath."""
    breathed: bool = False
    taken: Count = 0
    dealt: Count = 0
    dealt_in_view: Count = 0
    moved: tuple[Count, Count] = (0, 0)
    """The last round in which it moved over the ground, and its metres in that round."""
    alias: Annotated[str, Meta(max_length=limits.NAME)] = ""
    """The name that players see in the place of its own."""
    delayed: Point = ()
    """Where it stands in the order for this round only."""
    used_up: tuple[Carried, ...] = ()
    """Weapons that were thrown away once fired, and that new supplies bring back."""
    reserve: bool = False
    journey: Journey | None = None
    stance: Stance = ""
    post: str = ""
    """The place that goes with its stance."""
    base: str = ""
    """Where it stood when it was given that stance, and so the other end of a patrol's round."""

    @property
    def max_hp(self) -> int:
        return 3 * self.F

    @property
    def dies_at(self) -> int:
        return -2 * self.F

    @property
    def condition(self) -> Condition:
        if self.hp > 0:
            return _OK if self.hp > INCAPACITATED_AT else _INCAPACITATED
        return _DEAD if self.dead else _UNCONSCIOUS

    @property
    def dead(self) -> bool:
        return self.hp <= -2 * self.F

    @property
    def standing(self) -> bool:
        return self.hp > 0 and not (self.fled or self.captured or self.reserve)

    @property
    def takes_turns(self) -> bool:
        """A patrol walks its round even while it suspects nothing."""
        return self.standing and (not self.unaware or self.stance == "patrol")

    @property
    def point(self) -> Point:
        return self.delayed or (self.initiative or 0, *self.tiebreak)


class Vehicle(Record, frozen=True):
    id: Count
    name: Name
    model: Name
    side: Side = ""
    at: str = ""
    weapons: tuple[Carried, ...] = ()
    moving: bool = False
    hidden: bool = False
    destroyed: bool = False
    heading: Bearing = ""
    moved: tuple[Count, Count] = (0, 0)
    journey: Journey | None = None
    reserve: bool = False
    """All who are aboard it are then reserves too."""


class Reload(Clock, frozen=True, kw_only=True):
    owner: Count
    weapon: Name


class Fire(Clock, frozen=True, kw_only=True):
    at: str
    sides: Annotated[int, Meta(ge=2, le=limits.SIDES)] = 6
    ground: tuple[Name, ...] = ()
    """The places that still burn."""
    alight: tuple[Count, ...] = ()
    by: Count | None = None
    fuel: dict[str, Positive] = {}
    """The squares whose terrain has caught, and the rounds for which each will burn."""
    embers: Count = 0
    """How many of its last ticks are that terrain's alone, when the weapon has burnt out."""


class Landing(Record, frozen=True):
    """Where something comes down: on a place, or some metres off a named one."""

    at: str
    off_m: Amount = 0


class Shell(Clock, frozen=True, kw_only=True):
    at: Name
    landing: Landing
    weapon: Name
    """The mortar, or the grenade or flare whose figures the shell has."""
    critical: bool = False
    face: Face = "front"
    by: Count | None = None
    side: Side = ""
    secret: bool = False
    any_face: bool = False
    """A vehicle beside where it falls is hit on the face that is turned to it."""


class Charge(Clock, frozen=True, kw_only=True):
    """`left` counts the preparation and then the fuse. At 0 it lies armed."""

    at: Name
    weapon: Name
    kg: Positive = 1
    fuse: Amount | None = None
    critical: bool = False
    face: Face = "front"
    by: Count | None = None
    side: Side = ""
    secret: bool = False
    any_face: bool = False

    @property
    def armed(self) -> bool:
        return self.left <= (self.fuse or 0)


class Timer(Clock, frozen=True, kw_only=True):
    """The GM's own, or smoke or a flare over an area."""

    name: str
    kind: Literal["own", "smoke", "candle", "flare"] = "own"
    at: str = ""
    radius_m: Amount = 0
    secret: bool = False


class Cue(Record, frozen=True):
    """A prepared event. In `do` and `what`, #12 stands for the piece with that id."""

    id: Count
    """Its number in the list of events, which has ids of its own."""
    when: Moment
    do: Annotated[str, Meta(max_length=limits.COMMAND)]
    what: str = ""
    """The round, place, pieces, objective or timer that it waits on."""
    side: Side = ""


class Order(Record, frozen=True):
    kind: OrderKind
    officer: Count
    units: tuple[Count, ...]
    bonus: int
    round: Count


class Suppression(Record, frozen=True):
    by: Count
    at: Name
    weapon: Name


class Objective(Record, frozen=True):
    """With a side and a condition it ticks itself off: a place to `reach`, or `targets` to bring down or destroy."""

    name: Name
    done: bool = False
    side: Side = ""
    reach: str = ""
    targets: tuple[Count, ...] = ()
    reported: tuple[str, ...] = ()
    """Where each target was when the objective was set, which is all that its side is told."""
    last: bool = False
    """It counts only once its side's earlier ones are done."""
    together: bool = False
    """The place must be reached by most of the side, leaving aside those told to hold."""

    @property
    def has_condition(self) -> bool:
        return bool(self.side and (self.reach or self.targets))


class Note(Record, frozen=True):
    text: str


class Casualty(Record, frozen=True):
    """What the export needs of a unit, which outlasts its removal."""

    name: Name
    status: Condition
    side: Side = ""
    pc: bool = False
    hidden: bool = False
    taken: Count = 0
    dealt: Count = 0
    dealt_in_view: Count = 0
    alias: str = ""


class Memory(Record, frozen=True):
    """What some seats have seen through the fog."""

    of: tuple[Name, ...]
    width: Positive
    seen: Annotated[str, Meta(pattern=r"^[0-9a-f]*$", description=N_("a number in hexadecimal"))] = ""
    """A bit for each square that they have seen, from the lowest bit, in rows of that width."""
    was: dict[str, Sign] = {}
    """How they last saw each square that has changed since."""
    units: tuple[Unit, ...] = ()
    vehicles: tuple[Vehicle, ...] = ()
    """Those that have gone out of sight, as they last saw them."""


class House(Record, frozen=True):
    """The rulings that a GM may change."""

    initiative_explodes: bool = True
    attributes_explode: bool = False
    damage_explodes: bool = True
    attribute_points: Amount = 25
    skill_points: Amount = 40
    vehicle_dexterity: bool = True
    auto_by_default: bool = True
    melee_uses_defence: bool = False
    unarmed: DiceText = "1d6"
    arming: Amount = 15
    smoke: Amount = 0
    wrecks_hurt: bool = True
    ground: bool = False
    fog: bool = False
    night: Amount = 0
    fire_spreads: bool = False
    wind: Wind = "no"
    breaches: bool = True
    round_seconds: Positive = 6
    smoke_drift: Amount = 15
    firelight: Amount = 10
    earshot: Amount = 0
    takedown: Positive = 4
    trust: bool = False
    morale: bool = False


class State(TurnState, frozen=True, kw_only=True, dict=True):
    turn: Count | None = None
    """The unit whose turn it is, or one of the squad."""
    seen_turn: Count | None = None
    seen_round: Count = 0
    """The last turn that the players could see, and its round."""
    numbered: dict[str, Count] = {}
    """The highest number given after each name."""
    house: House = House()
    mission: str = ""
    briefing: str = ""
    places: tuple[Name, ...] = ()
    map_size: MapSize = USUAL_MAP
    walls: str = ""
    """Squares, joined by spaces."""
    objectives: tuple[Objective, ...] = ()
    units: Annotated[tuple[Unit, ...], Meta(max_length=limits.UNITS)] = ()
    vehicles: Annotated[tuple[Vehicle, ...], Meta(max_length=limits.UNITS)] = ()
    reloads: tuple[Reload, ...] = ()
    fires: tuple[Fire, ...] = ()
    shells: tuple[Shell, ...] = ()
    charges: tuple[Charge, ...] = ()
    timers: tuple[Timer, ...] = ()
    orders: tuple[Order, ...] = ()
    suppressions: tuple[Suppression, ...] = ()
    distances: tuple[Distance, ...] = ()
    notes: tuple[Note, ...] = ()
    """The latest of those written since the last mission was set up, for `savemission` to keep."""
    removed: tuple[Casualty, ...] = ()
    weapons: tuple[Weapon, ...] = ()
    models: tuple[Model, ...] = ()
    """Copies of the home-made weapons and vehicles in use."""

    areas: Annotated[tuple[Area, ...], Meta(max_length=limits.AREAS)] = ()
    terrain: Annotated[tuple[Plan, ...], Meta(max_length=1)] = ()
    """A list of one, so that it has a table of its own in the save."""
    memories: tuple[Memory, ...] = ()
    calls: tuple[Call, ...] = ()
    tags: tuple[Tag, ...] = ()
    cues: Annotated[tuple[Cue, ...], Meta(max_length=limits.EVENTS)] = ()

    NEWER_LISTS = ("notes", "areas", "terrain", "memories", "tags", "cues", "calls")

    @property
    def taggable(self) -> tuple[Unit | Vehicle, ...]:
        return self.pieces

    @property
    def foggy(self) -> bool:
        return self.house.fog and self.house.ground

    @lazy
    def in_order(self) -> list[Unit]:
        """By initiative, with a squad's members together. Those who have none come last. No reserve is in it."""
        rolled = [unit for unit in self.units if unit.initiative is not None and not unit.reserve]
        rolled.sort(key=attrgetter("initiative", "tiebreak"), reverse=True)
        if any(map(attrgetter("delayed"), rolled)):
            rolled.sort(key=attrgetter("point"), reverse=True)
        if len(rolled) < len(self.units):
            waiting: dict[object, list[Unit]] = {}
            for unit in self.units:
                if unit.initiative is None and not unit.reserve:
                    waiting.setdefault(unit.squad or unit.id, []).append(unit)
            rolled += [unit for group in waiting.values() for unit in group]
        return rolled

    @lazy
    def reserves(self) -> list[Unit]:
        return [unit for unit in self.units if unit.reserve]

    @lazy
    def fielded(self) -> list[Vehicle]:
        """The vehicles that are not in reserve."""
        return [vehicle for vehicle in self.vehicles if not vehicle.reserve]

    @lazy
    def held_back(self) -> list[Unit | Vehicle]:
        """All that is in reserve, the vehicles first."""
        return [*(vehicle for vehicle in self.vehicles if vehicle.reserve), *self.reserves]

    @lazy
    def characters(self) -> list[Unit]:
        """The players' own."""
        return [unit for unit in self.units if unit.pc]

    @lazy
    def players_sides(self) -> set[str]:
        return {unit.side for unit in self.characters if unit.side}

    @property
    def pieces(self) -> tuple[Unit | Vehicle, ...]:
        return tuple(self.units) + tuple(self.vehicles)

    def piece(self, id_: int | None) -> Unit | Vehicle | None:
        # To learn that a vehicle's id is no unit's would take a search of them all.
        guess = last_found[(id_ or 0) % HINTS]
        if guess < len(self.vehicles) and self.vehicles[guess].id == id_:
            return self.vehicles[guess]
        return by_id(self.units, id_) or by_id(self.vehicles, id_)

    def conceals(self, unit: Unit) -> bool:
        """Those aboard a hidden vehicle are hidden with it."""
        if unit.hidden or unit.aboard is None:
            return unit.hidden
        vehicle = by_id(self.vehicles, unit.aboard)
        return vehicle is not None and vehicle.hidden

    def squad_of(self, unit: Unit) -> list[Unit]:
        """All who share this unit's turn."""
        return [other for other in self.units if other.squad == unit.squad] if unit.squad else [unit]

    def aboard(self, vehicle: Vehicle) -> list[Unit]:
        return list(self._crews.get(vehicle.id, ()))

    def riders(self, vehicle: Vehicle) -> list[Unit]:
        """Those aboard, and the reserves who will be."""
        return [*self.aboard(vehicle), *(unit for unit in self.reserves if unit.aboard == vehicle.id)]

    @lazy
    def _crews(self) -> dict[int, list[Unit]]:
        return filed(
            [unit for unit in self.in_order if unit.aboard is not None], lambda unit: [unit.aboard or 0]
        )
