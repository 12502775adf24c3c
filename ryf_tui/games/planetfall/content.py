"""The rows that a content file may hold."""

from typing import Annotated

from msgspec import Meta

from ryf_tui.engine.records import Name, Named, Record

MOST_X = 20

Die = Annotated[int, Meta(ge=1, le=6)]
StrikeDice = Annotated[int, Meta(ge=1, le=MOST_X)]
Remark = Annotated[str, Meta(max_length=200)]


class Faction(Named, frozen=True, kw_only=True):
    """A figure that is left out is one that the GM must supply from the faction's ORBAT."""

    drop: Die | None = None
    artillery: Die | None = None
    x: StrikeDice | None = None
    rules: Remark = ""
    support_from: tuple[Name, ...] = ()
    """Its models that have Artillery Support."""


class Content(Record, frozen=True):
    factions: tuple[Faction, ...] = ()
