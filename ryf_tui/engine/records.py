"""Immutable values: the stuff that states and content are made of."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import Annotated, ClassVar, Protocol, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import replace

from ryf_tui.engine import limits
from ryf_tui.engine.i18n import local

__all__ = ["Count", "GameState", "Name", "Named", "Record", "by_id", "replace", "swap", "without"]

Name = Annotated[str, Meta(min_length=1, max_length=limits.NAME)]
Count = Annotated[int, Meta(ge=0, le=10**12)]


class Record(Struct, frozen=True, forbid_unknown_fields=True):
    """A frozen record. Saves and content files mirror its fields, and leave out those at their default."""


class Named(Record, frozen=True, kw_only=True):
    """A row of content. It answers to its English name, its Spanish name and its aliases."""

    name: Name
    es: str = ""
    aliases: tuple[Name, ...] = ()
    homemade: bool = False
    """It came from the GM's own folder, so a save that uses it must carry a copy."""

    @property
    def label(self) -> str:
        return local(self.name, self.es)

    @property
    def names(self) -> tuple[str, ...]:
        return (self.name, *([self.es] if self.es else []), *self.aliases)


class GameState(Record, frozen=True, kw_only=True):
    """What every game's state starts with."""

    seed: Annotated[int, Meta(ge=-(2**63), le=2**63 - 1)] = 0
    dice_rolled: Count = 0
    commands: Count = 0
    round: Count = 0

    NEWER_LISTS: ClassVar[tuple[str, ...]] = ()
    """Lists of records that format 1 lacked. While empty they are left out of a save's hash, so old undo files fit."""


class HasId(Protocol):
    @property
    def id(self) -> int: ...


Item = TypeVar("Item", bound=HasId)


_ID = attrgetter("id")


HINTS = 8192
last_found = [0] * HINTS
"""Where each id was last found, in whatever list. It is only a guess, and is always checked."""


def position(items: Sequence[Item], wanted: int) -> int | None:
    """Ids grow as things are added, so halving usually finds one. A list in another order is searched."""
    guess = last_found[wanted % HINTS]
    if guess < len(items) and items[guess].id == wanted:
        return guess
    guess = bisect_left(items, wanted, key=_ID)
    if guess == len(items) or items[guess].id != wanted:
        if wanted not in (ids := [item.id for item in items]):
            return None
        guess = ids.index(wanted)
    last_found[wanted % HINTS] = guess
    return guess


def by_id(items: Sequence[Item], wanted: int | None) -> Item | None:
    index = None if wanted is None else position(items, wanted)
    return None if index is None else items[index]


def swap(items: tuple[Item, ...], *changed: Item) -> tuple[Item, ...]:
    """The same items in the same order, with `changed` in the places of those that share their ids."""
    result = list(items)
    overwrite(result, changed)
    return tuple(result)


def overwrite(items: list[Item], changed: Iterable[Item]) -> None:
    for item in changed:
        if (index := position(items, item.id)) is not None:
            items[index] = item


def delete(items: list[Item], gone: Iterable[HasId]) -> None:
    for item in gone:
        if (index := position(items, item.id)) is not None:
            del items[index]


def without(items: tuple[Item, ...], *gone: HasId) -> tuple[Item, ...]:
    if len(gone) == 1 and (index := position(items, gone[0].id)) is not None:
        return items[:index] + items[index + 1 :]
    ids = {item.id for item in gone}
    return tuple([item for item in items if item.id not in ids])
