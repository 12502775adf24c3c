"""The rows of War Storm's content files."""

from typing import Annotated

from msgspec import Meta

from ryf_tui.engine.records import Name, Named, Record
from ryf_tui.games.warstorm.state import Arm, Factors, Figure, Positive, Signed, Size

TEXT = "own"
"""The set with only the rules text's three figures. Choosing it leaves all the rest to the GM."""
PRACTICE = "practice"


class Terrain(Named, frozen=True, kw_only=True):
    sign: Annotated[str, Meta(max_length=2)] = ""
    """What the map draws."""
    height: Figure = 0
    """The levels that it rises above its hex, in the way of a line of sight."""


class Counter(Named, frozen=True, kw_only=True):
    """Figures that `add from=` copies into a new unit."""

    kind: Arm = Arm.INFANTRY
    steps: Positive = 2
    ap: Factors = ""
    at: Factors = ""
    art: Factors = ""
    mg: bool = False
    armour: Figure = 0
    size: Size | None = None
    radius: Figure | None = None


class FireRow(Record, frozen=True, kw_only=True):
    roll: Signed
    results: dict[str, Figure] | tuple[Figure, ...]
    """One for each column in order or, for a row with gaps, by the column's heading."""


class TerrainRow(Record, frozen=True, kw_only=True):
    """A terrain's defence against each fire, and the hexes at which a unit in it is seen."""

    name: Name
    ap: Positive | None = None
    at: Positive | None = None
    art: Positive | None = None
    height: Figure | None = None
    small_still: Figure | None = None
    small_moved: Figure | None = None
    large_still: Figure | None = None
    large_moved: Figure | None = None


class Modifier(Record, frozen=True, kw_only=True):
    name: Name
    es: str = ""
    value: Signed


class TableSet(Named, frozen=True, kw_only=True):
    columns: tuple[Positive, ...] = ()
    fire: tuple[FireRow, ...] = ()
    terrain: tuple[TerrainRow, ...] = ()
    modifiers: tuple[Modifier, ...] = ()


class Content(Record, frozen=True, kw_only=True):
    terrains: tuple[Terrain, ...] = ()
    counters: tuple[Counter, ...] = ()
    tables: tuple[TableSet, ...] = ()
