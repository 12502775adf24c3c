"""The shape of the game's content files."""

from functools import cached_property
from typing import Annotated, ClassVar, Literal

from msgspec import Meta, field

from ryf_tui.engine import limits
from ryf_tui.engine.grid import terrain
from ryf_tui.engine.grid.compass import Bearing
from ryf_tui.engine.grid.terrain import MapSize, PreparedArea, ReadyMap, Terrain
from ryf_tui.engine.i18n import N_, local
from ryf_tui.engine.names import fold
from ryf_tui.engine.records import Name, Named, Record

__all__ = ["MapSize", "PreparedArea", "ReadyMap"]
"""What is the engine's, and is used from here."""

WEAPON_DICE = r"^ *(|[0-9]{1,4}|([1-9][0-9]?)?[dD]([2-9]|[1-9][0-9]|100)( *[+-] *[0-9]{1,4})?) *$"
DiceText = Annotated[str, Meta(pattern=WEAPON_DICE, description=N_('dice such as "2d10+5"'))]
Amount = Annotated[int, Meta(ge=0, le=limits.NUMBER)]
Positive = Annotated[int, Meta(ge=1, le=limits.NUMBER)]
Measure = Annotated[float, Meta(ge=0, le=limits.NUMBER)]
Attribute = Annotated[int, Meta(ge=1, le=100)]
Points = Annotated[int, Meta(ge=0, le=100)]
HitPoints = Annotated[int, Meta(ge=-(10**9), le=1000)]
Face = Literal["front", "side", "rear"]
Moving = Literal["no", "running", "vehicle"]
Side = Literal["", "allies", "axis"]
Cover = terrain.Cover
Wind = Literal["no", "N", "NE", "E", "SE", "S", "SW", "W", "NW"]
Role = Literal["passenger", "driver", "gunner"]
Stance = Literal["", "hold", "advance", "assault", "ambush", "patrol", "withdraw", "manual"]
WeaponKind = Literal[
    "melee", "pistol", "rifle", "smg", "assault", "mg", "hmg", "mortar", "launcher", "cannon",
    "grenade", "mine", "plastic", "flamethrower", "incendiary", "smoke", "candle", "flare",
]  # fmt: skip

READY_PARTY = "Ready party"
"""The name of the roster that comes with the game."""

FIREARMS = ("pistol", "rifle", "smg", "assault", "mg", "hmg")
DIRECT_FIRE = (*FIREARMS, "launcher", "cannon", "flamethrower")
THROWN = ("grenade", "incendiary", "smoke", "flare")
PLANTED = ("plastic", "mine")
SCREENS = ("smoke", "candle", "flare")


class Weapon(Named, frozen=True, kw_only=True):
    kind: WeaponKind
    short: str = ""
    """For the narrow ammo pane."""
    country: str = ""
    kg: Measure = 0
    magazines: tuple[Positive, ...] = ()
    feeds: tuple[str, ...] = ()
    action: Literal["", "semi", "revolver", "bolt", "auto", "semi/auto"] = ""
    reload: tuple[Positive, ...] = ()
    """Rounds, for each magazine or for all."""
    effective_m: Amount = 0
    max_m: Amount = 0
    damage: DiceText = ""
    area_damage: DiceText = ""
    burn: DiceText = ""
    radius_m: Amount = 5
    scope: bool = False
    """A scope takes its effective range to the maximum."""
    single_use: bool = False
    anti_armour: bool = False
    rate: Positive = 1
    speed_m: Amount = 0
    prepare: Positive = 2
    rounds: Amount = 0
    extra_damage: DiceText = ""
    extra_radius_m: Amount = 0

    @property
    def pierces(self) -> bool:
        """Whether it can destroy armour."""
        return self.anti_armour or self.kind in ("launcher", "mortar", "cannon", "plastic")

    @property
    def consumable(self) -> bool:
        return self.single_use or self.kind in (*THROWN, *PLANTED, "candle")

    @property
    def full_crew(self) -> int:
        return {"mortar": 3, "hmg": 2, "launcher": 2}.get(self.kind, 1)

    @property
    def skill(self) -> str:
        if self.kind in ("hmg", "mortar", "flamethrower"):
            return "heavy"
        return "artillery" if self.kind == "cannon" else "ranged"


class Model(Named, frozen=True, kw_only=True):
    """A type of vehicle or gun."""

    kind: Literal["recon", "transport", "tank", "gun"]
    country: str = ""
    size: Literal["small", "medium", "large"]
    speed_kmh: Amount = 0
    range_km: Amount = 0
    crew: Positive = 1
    seats: Positive
    armour: tuple[Amount, Amount, Amount] | None = None
    weapons: tuple[Name, ...] = ()
    arc: Amount = 0
    doubtful: bool = False
    """Read from a garbled table."""
    tracks: bool = False
    """A tank has them without being told."""


class CharacterClass(Named, frozen=True, kw_only=True):
    defence_every: Positive
    bonuses: dict[str, Points] = {}
    chosen: tuple[Points, ...] = ()
    """Bonuses to skills of the player's choice."""
    weapons: tuple[tuple[WeaponKind, ...], ...] = ()
    """For each starting weapon, the kinds that it may be."""
    scope: bool = False
    optional: bool = False


class Rank(Named, frozen=True, kw_only=True):
    country: str
    points: Points


class Nationality(Named, frozen=True, kw_only=True):
    country: str
    side: Side
    language: str
    language_es: str = ""


class Gear(Named, frozen=True, kw_only=True):
    kg: Measure


class Term(Named, frozen=True, kw_only=True):
    key: str


class TableRow(Term, frozen=True, kw_only=True):
    values: tuple[float, ...] = ()
    dice: DiceText = ""


class Table(Term, frozen=True, kw_only=True):
    columns: tuple[str, ...]
    columns_es: tuple[str, ...] = ()
    rows: tuple[TableRow, ...]


class Reminder(Named, frozen=True, kw_only=True):
    """A rule in a few words of our own."""

    text: str
    text_es: str = ""


class Kit(Record, frozen=True):
    """A weapon in a template, with the options that `give` takes."""

    name: Name
    count: Amount | None = None
    magazine: Amount | None = None
    loaded: Amount | None = None
    spare: Amount | None = None
    crew: Positive | None = None
    scope: bool | None = None
    bipod: bool | None = None
    tripod: bool | None = None
    issued: Amount | None = None


class PreparedTag(Record, frozen=True):
    """The keys are the options of `tag`."""

    name: Name
    rounds: Amount = 0
    mod: Annotated[int, Meta(ge=-limits.NUMBER, le=limits.NUMBER)] = 0
    secret: bool = False


class Spec(Named, frozen=True, kw_only=True):
    """A unit to be: a template, or a line of a roster or a mission. The keys are the options of `add`."""

    template: Name | None = field(default=None, name="from")
    count: Annotated[int, Meta(ge=1, le=limits.UNITS)] | None = None
    side: Side | None = None
    pc: bool | None = None
    hidden: bool | None = None
    unaware: bool | None = None
    squad: Name | None = None
    F: Attribute | None = None
    D: Attribute | None = None
    I: Attribute | None = None  # noqa: E741 (the book's letter)
    P: Attribute | None = None
    skills: dict[str, Points] = {}
    character_class: Name | None = field(default=None, name="class")
    level: Attribute | None = None
    defence: Points | None = None
    rank: Name | None = None
    merit: Points | None = None
    nationality: Name | None = None
    speaks: str | None = None
    weapons: tuple[Name | Kit, ...] = ()
    gear: tuple[Name, ...] = ()
    load: Measure | None = None
    hp: HitPoints | None = None
    at: Name | None = None
    cover: Cover | None = None
    aboard: Name | None = None
    role: Role = "passenger"
    moving: Moving | None = None
    fled: bool | None = None
    captured: bool | None = None
    init: Annotated[int, Meta(ge=-limits.NUMBER, le=limits.NUMBER)] | None = None
    alias: Name | None = None
    reserve: bool | None = None
    stance: Stance | None = None
    post: Name | None = None
    """The place that goes with its stance. Only a mission reads these two."""
    tags: tuple[PreparedTag, ...] = ()


class Roster(Named, frozen=True, kw_only=True):
    units: tuple[Spec, ...]


class Parked(Record, frozen=True):
    name: Name
    model: Name
    count: Annotated[int, Meta(ge=1, le=limits.UNITS)] | None = None
    side: Side = ""
    at: str = ""
    hidden: bool = False
    moving: bool = False
    destroyed: bool = False
    weapons: tuple[Kit, ...] = ()
    """The ammunition of those of its weapons that are not as they come."""
    heading: Bearing = ""
    reserve: bool = False
    tags: tuple[PreparedTag, ...] = ()


class Start(Record, frozen=True):
    """Where one player character begins. One with this name takes it, and else the next who has none."""

    name: str = ""
    at: str = ""
    cover: Cover = "none"
    hidden: bool = False
    aboard: str = ""
    role: Role = "passenger"


class PreparedTimer(Record, frozen=True):
    """The GM's own, or smoke or a flare over an area."""

    name: Name
    rounds: Positive
    secret: bool = False
    kind: Literal["own", "smoke", "candle", "flare"] = "own"
    at: str = ""
    radius_m: Amount = 0


class PreparedCharge(Record, frozen=True):
    """`rounds` are those left of its preparation and its fuse. At 0 it lies armed."""

    weapon: Name
    at: Name
    rounds: Amount = 0
    kg: Annotated[int, Meta(ge=1, le=1000)] = 1
    fuse: Amount | None = None
    side: Side = ""
    secret: bool = False
    face: Face = "front"
    critical: bool = False


class PreparedFire(Record, frozen=True):
    ground: Annotated[tuple[Name, ...], Meta(min_length=1)]
    rounds: Positive
    sides: Annotated[int, Meta(ge=2, le=limits.SIDES)] = 6
    at: str = ""


class PreparedEvent(Record, frozen=True):
    """The keys are the options of `when`."""

    do: str
    round: Positive | None = None
    alarm: bool = False
    enters: str = ""
    side: Side = ""
    down: str = ""
    objective: str = ""
    timer: str = ""


class Site(Record, frozen=True):
    """A named place. Two that have positions, in metres, know the distance between them."""

    name: Name
    x: Annotated[float, Meta(ge=-100_000, le=100_000)] | None = None
    y: Annotated[float, Meta(ge=-100_000, le=100_000)] | None = None


class Distance(Record, frozen=True):
    between: tuple[str, str]
    m: Measure


class PreparedObjective(Named, frozen=True, kw_only=True):
    """The keys are the options of `objective`."""

    side: Side = ""
    reach: str = ""
    down: tuple[Name, ...] = ()
    destroy: tuple[Name, ...] = ()
    last: bool = False
    together: bool = False


MAP_SETTINGS = ("fog", "night", "wind", "fire_spreads", "earshot")
"""The house settings that go with a mission's map."""


class MissionMap(Record, frozen=True, kw_only=True):
    """A mission's ground. `start`, `vehicles`, `units` and `objectives` stand in the place of the mission's own."""

    optional: bool = False
    """The mission is on it only when that is asked for."""
    fog: bool | None = None
    night: Amount | None = None
    wind: Wind | None = None
    fire_spreads: bool | None = None
    earshot: Amount | None = None
    start: str = ""
    aboard: tuple[Name, ...] = ()
    """The vehicles in which the player characters take the free seats."""
    stand_ins: tuple[Name, ...] = ()
    """One of these units is left out for each player character."""
    areas: tuple[PreparedArea, ...] = ()
    rows: tuple[str, ...] = ()
    vehicles: tuple[Parked, ...] | None = None
    units: tuple[Spec, ...] | None = None
    events: tuple[PreparedEvent, ...] = ()
    """These come on top of the mission's own."""
    objectives: tuple[PreparedObjective, ...] | None = None


class Mission(Named, frozen=True, kw_only=True):
    title: str = ""
    title_es: str = ""
    briefing: str = ""
    briefing_es: str = ""
    for_the_gm: str = ""
    """It follows the briefing in the GM's log, and no player reads it."""
    for_the_gm_es: str = ""
    start: str = ""
    """Where the player characters begin."""
    objectives: tuple[PreparedObjective, ...] = ()
    places: Annotated[tuple[Site, ...], Meta(max_length=limits.UNITS)] = ()
    distances: tuple[Distance, ...] = ()
    walls: tuple[Name, ...] = ()
    vehicles: tuple[Parked, ...] = ()
    units: tuple[Spec, ...] = ()
    spanish: dict[str, str] = {}
    """Spanish for its names, whole or by their first word."""
    map_size: MapSize | None = None
    starts: tuple[Start, ...] = ()
    timers: tuple[PreparedTimer, ...] = ()
    charges: tuple[PreparedCharge, ...] = ()
    fires: tuple[PreparedFire, ...] = ()
    notes: tuple[str, ...] = ()
    map: MissionMap | None = None
    events: tuple[PreparedEvent, ...] = ()

    @property
    def heading(self) -> str:
        return local(self.title, self.title_es) or self.label


class Content(Record, frozen=True, dict=True):
    weapons: tuple[Weapon, ...] = ()
    vehicles: tuple[Model, ...] = ()
    templates: tuple[Spec, ...] = ()
    rosters: tuple[Roster, ...] = ()
    missions: tuple[Mission, ...] = ()
    classes: tuple[CharacterClass, ...] = ()
    ranks: tuple[Rank, ...] = ()
    nationalities: tuple[Nationality, ...] = ()
    gear: tuple[Gear, ...] = ()
    tables: tuple[Table, ...] = ()
    terms: tuple[Term, ...] = ()
    reminders: tuple[Reminder, ...] = ()
    terrain: tuple[Terrain, ...] = ()
    maps: tuple[ReadyMap, ...] = ()

    SHARED_FOLDERS: ClassVar = ("ground",)

    @cached_property
    def weapon_named(self) -> dict[str, Weapon]:
        return {fold(weapon.name): weapon for weapon in self.weapons}

    @cached_property
    def class_named(self) -> dict[str, CharacterClass]:
        return {fold(row.name): row for row in reversed(self.classes)}

    @cached_property
    def _rows(self) -> dict[str, dict[str, TableRow]]:
        return {table.key: {row.key: row for row in table.rows} for table in self.tables}

    def rows(self, table: str) -> dict[str, TableRow]:
        return self._rows[table]

    def value(self, table: str, row: str, column: int = 0) -> int:
        return int(self._rows[table][row].values[column])

    def term(self, key: str) -> Term:
        return next((term for term in self.terms if term.key == fold(key)), None) or Term(name=key, key=key)
