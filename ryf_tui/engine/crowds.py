"""Keeping a rule that is written for one piece quick when it is run for thousands."""

from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import wraps
from typing import Any, Generic, TypeVar, TypeVarTuple, cast

from ryf_tui.engine.play import Play
from ryf_tui.engine.records import HasId

T = TypeVar("T")
K = TypeVar("K")
R = TypeVar("R")
Frozen = TypeVarTuple("Frozen")

_MOST_REMEMBERED = 8
_ABSENT = object()
_TAKES_MORE = 4
"""`inspect.CO_VARARGS`, without the time that `inspect` takes to import."""


def remembered(build: Callable[[*Frozen], R]) -> Callable[[*Frozen], R]:
    """For an index of a state's lists, which then lasts until one of those lists changes. Never alter its result.

    `lru_cache` would hash every record at each call. This tells its arguments by their identity.
    """
    kept: OrderedDict[tuple[int, ...], tuple[object, R]] = OrderedDict()
    last: tuple[Any, ...] = (None, _ABSENT)

    def look_up(*values: Any) -> Any:
        nonlocal last
        key = tuple(map(id, values))
        # The values are kept with the result, so that nothing else can be given their ids.
        entry = kept.pop(key, None) or (values, build(*values))
        kept[key] = entry
        if len(kept) > _MOST_REMEMBERED:
            kept.popitem(last=False)
        last = (entry[1], *values)
        return entry[1]

    # Nearly every call repeats the one before. A function with just so many arguments sees that much the quickest.
    def of_one(first: Any) -> Any:
        known = last
        return known[0] if first is known[1] else look_up(first)

    def of_two(first: Any, second: Any) -> Any:
        known = last
        return known[0] if first is known[1] and second is known[2] else look_up(first, second)

    def of_three(first: Any, second: Any, third: Any) -> Any:
        known = last
        is_same = first is known[1] and second is known[2] and third is known[3]
        return known[0] if is_same else look_up(first, second, third)

    quickest: dict[int, Callable[..., Any]] = {1: of_one, 2: of_two, 3: of_three}
    return cast("Callable[[*Frozen], R]", wraps(build)(quickest.get(_arity(build), look_up)))


def _arity(function: Callable[..., object]) -> int:
    """0 if it is not a plain function that takes a fixed number of arguments."""
    code = getattr(function, "__code__", None)
    is_fixed = code and not (code.co_flags & _TAKES_MORE or getattr(function, "__defaults__", None))
    return code.co_argcount if code and is_fixed else 0


class GrowingIndex(Generic[T]):
    """Finds the first item with a key, in a list that grows between look-ups. Only what was added is indexed anew.

    It keeps the last list that it saw, so one index serves one thread.
    """

    def __init__(self, key: Callable[[T], Hashable]) -> None:
        self._key = key
        self._items: tuple[T, ...] = ()
        self._found: dict[Hashable, T] = {}

    def find(self, items: tuple[T, ...], key: Hashable) -> T | None:
        if items is not self._items:
            known = len(self._items)
            if items[:known] != self._items:
                known, self._found = 0, {}
            for item in items[known:]:
                self._found.setdefault(self._key(item), item)
            self._items = items
        return self._found.get(key)


def filed(items: Iterable[T], keys: Callable[[T], Iterable[K]]) -> dict[K, list[T]]:
    """The items under each of their keys, in their order."""
    found: dict[K, list[T]] = {}
    for item in items:
        for key in keys(item):
            found.setdefault(key, []).append(item)
    return found


def for_each(
    play: Play[Any, Any],
    subjects: Iterable[T],
    rule: Callable[[T], R],
    concerned: Callable[[T], Mapping[str, Sequence[HasId]]],
) -> list[R]:
    """Run a rule for each subject in turn, without copying a long list at every change.

    `concerned` gives, by the name of a list, all the pieces in it that the rule may read or change. While the rule
    runs, that list holds only those. What it changes, adds and removes is put back into the whole at the end.
    """
    whole: dict[str, dict[int, HasId]] = {}
    results = []
    for subject in subjects:
        part = {}
        for name, pieces in concerned(subject).items():
            if name not in whole:
                whole[name] = {piece.id: piece for piece in getattr(play.state, name)}
            part[name] = {piece.id: whole[name][piece.id] for piece in pieces if piece.id in whole[name]}
        play.update(**{name: tuple(before.values()) for name, before in part.items()})
        results.append(rule(subject))
        for name, before in part.items():
            after = {piece.id: piece for piece in getattr(play.state, name)}
            for gone in before.keys() - after.keys():
                del whole[name][gone]
            whole[name] |= after
    play.update(**{name: tuple(pieces.values()) for name, pieces in whole.items()})
    return results
