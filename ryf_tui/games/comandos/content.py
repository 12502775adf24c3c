"""What content files hold: weapons, ranks, further skills and templates. The text has figures for none."""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta

from ryf_tui.engine import limits
from ryf_tui.engine.grid.terrain import ReadyMap, Terrain
from ryf_tui.engine.records import Name, Named, Record

MOST_SKILL = 200
MOST_POINTS = 500
MOST_RATE = 30
MOST_ROUNDS = 100
MOST_CARTRIDGES = 10_000

Level = Annotated[int, Meta(ge=0, le=MOST_SKILL)]
Points = Annotated[int, Meta(ge=0, le=MOST_POINTS)]
FullPoints = Annotated[int, Meta(ge=1, le=MOST_POINTS)]
Feed = Literal["magazine", "revolver", "belt", "mortar", "bazooka"]
Side = Annotated[str, Meta(max_length=limits.NAME)]
"""The Allies, the Axis, any name of the GM's own, or none."""

RELOAD_ROUNDS: dict[Feed, int] = {"magazine": 1, "revolver": 2, "belt": 2, "mortar": 3, "bazooka": 3}


class Skill(Named, frozen=True, kw_only=True):
    basic: bool = False
    """Of two actions at once, it is the main one."""
    alone: bool = False
    """It cannot be combined with another action."""


class Rank(Named, frozen=True, kw_only=True):
    level: Annotated[int, Meta(ge=0, le=100)] = 0
    leads: bool = False
    """An officer or an NCO, who can be deposed."""


class Weapon(Named, frozen=True, kw_only=True):
    skill: Name
    damage: Name
    capacity: Annotated[int, Meta(ge=1, le=MOST_CARTRIDGES)]
    jam: Annotated[int, Meta(ge=0, le=10)] = 0
    feed: Feed = "magazine"
    semi: bool = False
    rate: Annotated[int, Meta(ge=0, le=MOST_RATE)] = 0
    """The shots in a burst, or 0 if it fires none."""
    mount: bool = False
    """A machine gun, with a bipod or a tripod."""
    ranges: Annotated[tuple[Annotated[int, Meta(ge=1, le=1_000_000)], ...], Meta(max_length=5)] = ()
    """The metres at which each difficulty ends, from very easy to very hard."""
    clear: Annotated[int, Meta(ge=0, le=MOST_ROUNDS)] = 0
    """The rounds to clear a jam, or 0 for the house rule's."""
    example: bool = False
    """Its figures are this project's."""

    @property
    def reload_rounds(self) -> int:
        return RELOAD_ROUNDS[self.feed]


class Template(Named, frozen=True, kw_only=True):
    hp: FullPoints
    morale: Points = 10
    side: Side = ""
    rank: str = ""
    skills: dict[Name, Level] = {}
    weapons: tuple[Name, ...] = ()
    example: bool = False


class Content(Record, frozen=True):
    weapons: tuple[Weapon, ...] = ()
    ranks: tuple[Rank, ...] = ()
    skills: tuple[Skill, ...] = ()
    templates: tuple[Template, ...] = ()
    terrain: tuple[Terrain, ...] = ()
    maps: tuple[ReadyMap, ...] = ()

    SHARED_FOLDERS: ClassVar = ("ground",)
