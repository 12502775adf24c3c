"""What a content file may hold: d6 tables, factions, maps and whole campaigns."""

from enum import StrEnum
from typing import Annotated, Literal

from msgspec import Meta

from ryf_tui.engine import limits
from ryf_tui.engine.i18n import local
from ryf_tui.engine.records import Name, Named, Record

WIDEST = 99
LONGEST = 10_000

Square = Annotated[str, Meta(min_length=2, max_length=4)]
Small = Annotated[int, Meta(ge=0, le=999)]
Extent = Annotated[int, Meta(ge=1, le=WIDEST)]
Miles = Annotated[float, Meta(ge=0, le=LONGEST)]
Scale = Annotated[int, Meta(ge=1, le=100)]
Text = Annotated[str, Meta(max_length=limits.COMMAND)]
Stat = Literal["SPD", "STR", "MAT", "RAT", "DEF", "ARM", "CMD", "DMG"]


class Face(Record, frozen=True):
    """One result of a d6 table. A hero's tables name the `stat` that it changes."""

    name: Name
    es: str = ""
    stat: Stat | None = None
    solo: str = ""
    """What a solo gets instead."""
    solo_es: str = ""

    @property
    def label(self) -> str:
        return local(self.name, self.es)


class Table(Named, frozen=True, kw_only=True):
    title: Name
    faces: Annotated[tuple[Face, ...], Meta(min_length=6, max_length=6)]
    title_es: str = ""


class Goal(Record, frozen=True):
    text: Text
    es: Text = ""
    done: bool = False

    @property
    def label(self) -> str:
        return local(self.text, self.es)


class Banner(Named, frozen=True, kw_only=True):
    """A faction as the campaign's text knows it."""

    goals: tuple[Goal, ...] = ()
    warlocks: bool = False
    """Its armies are led by warlocks, and not by warcasters."""


class Place(Record, frozen=True):
    name: Name
    at: Square
    kind: Literal["city", "village", "site"] = "village"
    workshop: bool = False
    held_by: str = ""
    razed: bool = False

    @property
    def settled(self) -> bool:
        return self.kind != "site" and not self.razed


class Link(Record, frozen=True, kw_only=True):
    """Ends and bends are places or squares. With no `miles` it is as long as it is drawn."""

    start: Name
    end: Name
    via: Annotated[tuple[Name, ...], Meta(max_length=WIDEST)] = ()
    miles: Miles = 0

    @property
    def points(self) -> tuple[str, ...]:
        return (self.start, *self.via, self.end)


class Road(Link, frozen=True, kw_only=True):
    good: bool = False


class River(Link, frozen=True, kw_only=True):
    """It flows from its start to its end."""

    still: bool = False


class Map(Named, frozen=True, kw_only=True):
    size: tuple[Extent, Extent]
    square_miles: Scale = 5
    ground: tuple[str, ...] = ()
    """A line for each row and a letter for each square: f forest, m mountains, a dot for open land."""
    places: tuple[Place, ...] = ()
    roads: tuple[Road, ...] = ()
    rivers: tuple[River, ...] = ()


CARD_WORDS = {"jack": "warjack", "beast": "warbeast", "machine": "battle engine"}
"""What the game's cards call the kinds that saves and JSON know by a shorter name."""


class Role(StrEnum):
    WARCASTER = "warcaster"
    WARLOCK = "warlock"
    JACK = "jack"
    BEAST = "beast"
    UNIT = "unit"
    SOLO = "solo"
    MACHINE = "machine"

    @classmethod
    def _missing_(cls, value: object) -> "Role | None":
        return next((cls(role) for role, said in CARD_WORDS.items() if said == value), None)


class Profile(Record, frozen=True, kw_only=True):
    """What the GM copies from a model's card."""

    name: Name
    kind: Role = Role.UNIT
    spd: Annotated[int, Meta(ge=1, le=99)] = 5
    points: Small = 0
    models: Annotated[int, Meta(ge=1, le=999)] = 1
    wounds: Small = 0
    """Wounds or damage boxes, where the GM wants them shown."""
    focus: Small = 0
    bonus: Small = 0
    """Points that a caster brings for jacks or beasts, beyond the group's limit."""
    marshal: bool = False
    mechanic: bool = False
    pathfinder: bool = False
    commander: bool = False


class Muster(Record, frozen=True):
    name: Name
    faction: Name
    at: Name
    units: tuple[Profile, ...] = ()
    player: str = ""


class Campaign(Named, frozen=True, kw_only=True):
    map: Name
    briefing: Text = ""
    briefing_es: Text = ""
    artifact: str = ""
    groups: tuple[Muster, ...] = ()


class Content(Record, frozen=True):
    tables: tuple[Table, ...] = ()
    factions: tuple[Banner, ...] = ()
    maps: tuple[Map, ...] = ()
    campaigns: tuple[Campaign, ...] = ()
