"""Changing the pieces of a game: the records in its state's lists, such as units, markers and timers.

A piece's type says which list it is in. Of two lists of one type, that is the first.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache
from typing import Annotated, Any, Protocol, TypeVar, get_args, get_origin

from msgspec.structs import fields

from ryf_tui.engine.i18n import _
from ryf_tui.engine.names import fold
from ryf_tui.engine.play import Play, S
from ryf_tui.engine.records import (
    HINTS,
    GameState,
    HasId,
    Item,
    Named,
    delete,
    last_found,
    overwrite,
    position,
    replace,
    swap,
    without,
)

_State = TypeVar("_State", covariant=True)
_Content = TypeVar("_Content", covariant=True)
Row = TypeVar("Row", bound=Named)


class World(Protocol[_State, _Content]):
    """A `Play` or a `Scene`: enough to ask a question of the game."""

    @property
    def state(self) -> _State: ...

    @property
    def content(self) -> _Content: ...


@cache
def lists_of(state: type[GameState]) -> Mapping[type, str]:
    """The name of the list that holds each type of record."""
    found: dict[type, str] = {}
    for field in fields(state):
        kind = get_args(field.type)[0] if get_origin(field.type) is Annotated else field.type
        if get_origin(kind) is tuple and isinstance(item := get_args(kind)[0], type):
            found.setdefault(item, field.name)
    return found


@cache
def _list_for(state: type[GameState], piece: type) -> str:
    lists = lists_of(state)
    return next(lists[kind] for kind in piece.__mro__ if kind in lists)


def _beside(state: Any, piece: Any) -> tuple[str, tuple[Any, ...]]:
    name = _list_for(state.__class__, piece.__class__)
    return name, getattr(state, name)


def _with(pieces: Any, changed: list[Any]) -> Sequence[Any]:
    if isinstance(pieces, list):
        overwrite(pieces, changed)
        return pieces
    return swap(pieces, *changed)


@contextmanager
def in_bulk(play: Play[Any, Any], kind: type) -> Iterator[None]:
    """Inside, `change`, `put` and `take_out` on pieces of this type copy nothing, so changing thousands costs no more each.

    The price is that a state taken from the play inside does not stay as it was. One taken before does.
    So nothing inside may ask for a `remembered` index of this list.
    """
    name = _list_for(play.state.__class__, kind)
    frozen = getattr(play.state, name)
    if isinstance(frozen, list):
        yield
        return
    play.update(**{name: list(frozen)})
    try:
        yield
    finally:
        play.update(**{name: tuple(getattr(play.state, name))})


def now(world: World[Any, Any], piece: Item) -> Item:
    """The piece as it is now, after whatever has happened to it."""
    state = world.state
    pieces: Sequence[Item] = getattr(state, _list_for(state.__class__, piece.__class__))
    # Rules ask this more than anything else, so the guess that `position` begins with is tried here.
    guess = last_found[piece.id % HINTS]
    if guess < len(pieces) and pieces[guess].id == piece.id:
        return pieces[guess]
    index = position(pieces, piece.id)
    return piece if index is None else pieces[index]


def change(play: Play[Any, Any], piece: Item, **changes: object) -> Item:
    """Change a piece as it is now, and return the result."""
    state = play.state
    name = _list_for(state.__class__, piece.__class__)
    pieces = getattr(state, name)
    guess = last_found[piece.id % HINTS]
    index = guess if guess < len(pieces) and pieces[guess].id == piece.id else position(pieces, piece.id)
    present: Any = piece if index is None else pieces[index]
    changed: Item = replace(present, **changes)
    if index is not None:
        after = pieces if isinstance(pieces, list) else list(pieces)
        after[index] = changed
        play.state = replace(state, **{name: pieces if after is pieces else tuple(after)})
    return changed


def change_all(play: Play[Any, Any], pieces: Iterable[HasId], **changes: object) -> None:
    """Make one change to several pieces of one type, each as it is now."""
    present: list[Any] = list(pieces)
    if len(present) == 1:
        change(play, present[0], **changes)
    elif present:
        put(play, [replace(now(play, piece), **changes) for piece in present])


def put(play: Play[Any, Any], pieces: Iterable[HasId]) -> None:
    """Put pieces of one type in the places of those with their ids."""
    if changed := list(pieces):
        name, present = _beside(play.state, changed[0])
        play.state = replace(play.state, **{name: _with(present, changed)})


def bring_in(play: Play[Any, Any], *pieces: object) -> None:
    """Add records of one type to the end of their list."""
    if pieces:
        name, present = _beside(play.state, pieces[0])
        play.update(**{name: (*present, *pieces)})


def take_out(play: Play[Any, Any], *pieces: HasId) -> None:
    """Remove pieces of one type."""
    if pieces:
        name, present = _beside(play.state, pieces[0])
        if isinstance(present, list):
            delete(present, pieces)
            play.update(**{name: present})
        else:
            play.update(**{name: without(present, *pieces)})


def _counter(state: Any) -> tuple[str, int]:
    """The key under which a game's saves count ids, and how far that runs ahead of the last one given."""
    return ("next_id", 1) if hasattr(state, "next_id") else ("last_id", 0)


def new_id(play: Play[Any, Any]) -> int:
    key, ahead = _counter(play.state)
    count: int = getattr(play.state, key) + 1
    play.update(**{key: count})
    return count - ahead


def counted_past(state: S, ids: Iterable[int]) -> S:
    """The state, with its counter beyond ids that a hand edit may have brought in."""
    key, ahead = _counter(state)
    needed = max(ids, default=0) + ahead
    return replace(state, **{key: needed}) if needed > getattr(state, key) else state


def next_id(items: Iterable[HasId]) -> int:
    """For a game that keeps no counter, and numbers each list by itself."""
    return max((item.id for item in items), default=0) + 1


def named(rows: Iterable[Row], name: str) -> Row | None:
    wanted = fold(name)
    for row in rows:
        if fold(row.name) == wanted:
            return row
    return None


def label_of(rows: Iterable[Named], name: str) -> str:
    row = named(rows, name)
    return row.label if row else name


def say_if_replaced(play: Play[Any, Any], rows: Iterable[Named], name: str) -> None:
    """For a row that is about to be written to the GM's own content."""
    if old := named(rows, name):
        play.caution(_("This takes the place of {name} in every game.").format(name=old.label))


def keep_copy(play: Play[Any, Any], row: Named) -> None:
    """Put a row of content in the save, in the place of any of its name, so that it plays on any machine."""
    name, rows = _beside(play.state, row)
    if row not in rows:
        by_name = {fold(each.name): each for each in (*rows, row)}
        play.update(**{name: tuple(by_name.values())})
