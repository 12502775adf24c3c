"""All that a War Storm save holds."""

from collections import defaultdict
from enum import StrEnum
from functools import cached_property
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta

from ryf_tui.engine import limits
from ryf_tui.engine.crowds import filed, remembered
from ryf_tui.engine.records import Count, GameState, Name, Record
from ryf_tui.engine.tags import Tag

MOST = 999
"""The largest power, range, step count or table figure."""
MAP_SIDE = 99
LONGEST_FACTORS = 200
FACTORS = r"^([0-9]{1,3}/[0-9]{1,3}(,[0-9]{1,3}/[0-9]{1,3})*)?\Z"

Figure = Annotated[int, Meta(ge=0, le=MOST)]
Positive = Annotated[int, Meta(ge=1, le=MOST)]
Signed = Annotated[int, Meta(ge=-MOST, le=MOST)]
Id = Annotated[int, Meta(ge=1, le=10**12)]
Text = Annotated[str, Meta(max_length=limits.NAME)]
MapSide = Annotated[int, Meta(ge=1, le=MAP_SIDE)]
Factors = Annotated[str, Meta(max_length=LONGEST_FACTORS)]
"""Power/range as the counter prints them, then again for each step lost: "6/3,4/3"."""
Heed = Literal["warn", "obey", "ignore"]
"""What fire and spotting make of our advice on a line of sight."""


class Fire(StrEnum):
    AP = "ap"
    AT = "at"
    ART = "art"

    @property
    def sign(self) -> str:
        return self.value.upper()


class Arm(StrEnum):
    INFANTRY = "infantry"
    WEAPON = "weapon"
    TRANSPORT = "transport"
    AFV = "afv"
    OFFICER = "officer"


class Size(StrEnum):
    SMALL = "small"
    LARGE = "large"


class Trigger(StrEnum):
    """Why a morale check is due."""

    ELIMINATED = "eliminated"
    HITS = "hits"
    STEP = "step"


class Chart(StrEnum):
    FIRE = "fire"
    TERRAIN = "terrain"
    SPOTTING = "spotting"
    MODIFIER = "modifier"


class Factor(NamedTuple):
    power: int
    reach: int


class Unit(Record, frozen=True, kw_only=True):
    """A counter. One with no steps left is eliminated, and stays in the list."""

    id: Id
    name: Name
    formation: Name
    kind: Arm = Arm.INFANTRY
    steps: Figure
    max_steps: Positive
    ap: Factors = ""
    at: Factors = ""
    art: Factors = ""
    mg: bool = False
    armour: Figure = 0
    size: Size = Size.SMALL
    radius: Figure | None = None
    """How far an officer commands. With none, the whole formation is under command."""
    command: Literal["auto", "yes", "no"] = "auto"
    hex: Text = ""
    terrain: Text = ""
    """Off the map, the terrain that it was in when last fired at."""
    hidden: bool = False
    moved: Count = 0
    """The round in which it moved, until its formation is next activated."""
    fired: Count = 0
    """The round in which it last fired."""

    @property
    def is_officer(self) -> bool:
        return self.kind is Arm.OFFICER

    def factor(self, fire: Fire) -> Factor | None:
        """Its power and normal range with the steps that it has now."""
        faces = getattr(self, fire.value).split(",")
        steps_lost = self.max_steps - self.steps
        power, _slash, reach = faces[min(steps_lost, len(faces) - 1)].partition("/")
        return Factor(int(power), int(reach)) if power and int(power) else None


class Concealed(Record, frozen=True):
    """A hidden counter, and the hits that it has taken unseen."""

    unit: Id
    hits: Count = 0


class Appearance(Record, frozen=True, kw_only=True):
    """A formation as the other sides know it, while the counters `behind` it stay hidden."""

    behind: tuple[Concealed, ...] = ()
    activated: Count = 0
    checks: tuple[Trigger, ...] = ()
    shaken: bool = False
    effect: Text = ""


class Formation(Record, frozen=True, kw_only=True):
    id: Id
    name: Name
    side: Name
    original: Positive | None = None
    """Its original number of units, where the roster does not hold them all."""
    hits: Count = 0
    inflicted: Count = 0
    activated: Count = 0
    """The round of its last activation."""
    group: Count = 0
    """Formations with the same number here, other than 0, are coordinated."""
    checks: tuple[Trigger, ...] = ()
    shaken: bool = False
    """It has failed a morale check, and not rallied."""
    effect: Text = ""
    appearance: Appearance | None = None


class Hex(Record, frozen=True, kw_only=True):
    name: Name
    terrain: Name
    level: Signed = 0


class Blocked(Record, frozen=True):
    """The GM's own word on a line of sight, which stands above our advice. Unless `open`, there is none."""

    between: tuple[Name, Name]
    hidden: tuple[Id, ...] = ()
    """The hidden counters that it was traced from. Only those who know them all know of it."""
    open: bool = False


class TableCell(Record, frozen=True, kw_only=True):
    """One figure of the GM's own printed tables."""

    table: Chart
    row: Name
    column: Text = ""
    value: Signed


class Unshared(Record, frozen=True, kw_only=True):
    """Hits that wait for the GM to share them out among these units."""

    id: Id
    hits: Positive
    units: tuple[Id, ...]
    by: Count = 0
    """The formation that fired."""


class House(Record, frozen=True, kw_only=True):
    share: Literal["even", "ask"] = "even"
    count: Literal["battle", "attack"] = "battle"
    step_check: bool = False
    sight: Heed = "warn"


@remembered
def _by_formation(units: tuple[Unit, ...]) -> dict[str, list[Unit]]:
    return filed(sorted(units, key=lambda unit: not unit.is_officer), lambda unit: [unit.formation])


class State(GameState, frozen=True, kw_only=True, dict=True):
    turn: Count = 0
    """The id of the active formation."""
    seeming_turns: tuple[Count, ...] = ()
    """While that one is hidden: the formation that seems active, or 0, then the hidden ones activated since."""
    last_id: Count = 0
    practice: bool = False
    columns: tuple[Positive, ...] = ()
    """Every heading of the GM's fire table, or none while they are unknown."""
    rolls: tuple[Signed, Signed] | None = None
    """Its first and last rows."""
    map_size: tuple[MapSide, MapSide] = (26, 20)
    low_columns: Literal["even", "odd"] = "even"
    """Which columns of hexes sit half a hex lower."""
    ground: Name = "clear"
    """The terrain of every hex that is not listed."""
    house: House = House()
    formations: Annotated[tuple[Formation, ...], Meta(max_length=limits.UNITS)] = ()
    units: Annotated[tuple[Unit, ...], Meta(max_length=limits.UNITS)] = ()
    unshared: tuple[Unshared, ...] = ()
    hexes: tuple[Hex, ...] = ()
    blocked: tuple[Blocked, ...] = ()
    cells: Annotated[tuple[TableCell, ...], Meta(max_length=limits.UNITS)] = ()
    tags: tuple[Tag, ...] = ()

    NEWER_LISTS = ("tags",)

    @property
    def taggable(self) -> tuple[Unit, ...]:
        return self.units

    @cached_property
    def formation_named(self) -> dict[str, Formation]:
        return {formation.name: formation for formation in self.formations}

    @cached_property
    def members(self) -> dict[str, list[Unit]]:
        """Each formation's counters by its name, officers first."""
        found = _by_formation(self.units)
        return {formation.name: found.get(formation.name, []) for formation in self.formations}

    @cached_property
    def groups(self) -> dict[int, list[Formation]]:
        return filed(self.formations, lambda formation: [formation.group])

    @cached_property
    def formations_of(self) -> dict[str, list[Formation]]:
        """By their side."""
        return filed(self.formations, lambda formation: [formation.side])

    @cached_property
    def blocked_lines(self) -> set[frozenset[str]]:
        return {frozenset(line.between) for line in self.blocked if not line.open}

    @cached_property
    def open_lines(self) -> set[frozenset[str]]:
        return {frozenset(line.between) for line in self.blocked if line.open}

    @cached_property
    def stacks(self) -> dict[str, list[Unit]]:
        """Those still in play, by their hex."""
        found = defaultdict(list)
        for unit in self.units:
            if unit.steps and unit.hex:
                found[unit.hex].append(unit)
        return dict(found)

    @cached_property
    def hex_named(self) -> dict[str, Hex]:
        return {place.name: place for place in self.hexes}

    @property
    def named(self) -> tuple[Unit | Formation, ...]:
        """Counters and formations, which share one set of names and ids."""
        return (*self.units, *self.formations)

    @property
    def sides(self) -> list[str]:
        return list(dict.fromkeys(formation.side for formation in self.formations))

    def formation_of(self, unit: Unit) -> Formation:
        return self.formation_named[unit.formation]

    def side_of(self, unit: Unit) -> str:
        return self.formation_of(unit).side

    def in_play(self, formation: Formation) -> list[Unit]:
        return [unit for unit in self.members[formation.name] if unit.steps]

    def hex_at(self, name: str) -> Hex:
        return self.hex_named.get(name) or Hex(name=name, terrain=self.ground)
