"""Keeping what has been worked out from a state for as long as it holds."""

from collections.abc import Callable, Iterable, Sequence
from itertools import compress, count
from operator import is_not
from typing import TYPE_CHECKING, Any, TypeVar

T = TypeVar("T")
R = TypeVar("R")

if TYPE_CHECKING:
    from functools import cached_property as lazy
else:

    class lazy:
        """`cached_property` without the lock that it takes before Python 3.12, which costs more than most of ours."""

        def __init__(self, make: Callable[[Any], Any]) -> None:
            self._make, self._name, self.__doc__ = make, make.__name__, make.__doc__

        def __set_name__(self, kind: type, _name: str) -> None:
            self._is_frozen = kind.__setattr__ is not object.__setattr__

        def __get__(self, owner: Any, kind: type | None = None) -> Any:
            if owner is None:
                return self
            value = self._make(owner)
            if self._is_frozen:
                owner.__dict__[self._name] = value
            else:
                # Once `__dict__` has been asked for, every attribute of that object is slower to read.
                setattr(owner, self._name, value)
            return value


__all__ = ["altered", "changed_places", "differences", "lazy", "mirrored", "steady"]

_compared: tuple[object, object, list[int]] = (None, None, [])


def changed_places(before: Sequence[T], after: Sequence[T]) -> list[int]:
    """Of two lists of one length, where they have not the very same record. Never alter the result."""
    global _compared
    # After each step, everything that follows from a list asks this about the same two.
    first, second, places = _compared
    if before is not first or after is not second:
        if before is after:
            return []
        places = list(compress(count(), map(is_not, before, after)))
        if before.__class__ is after.__class__ is tuple:
            _compared = (before, after, places)
    return places


def differences(before: Sequence[T], after: Sequence[T]) -> list[tuple[T, T]]:
    """The same, as pairs of records."""
    return [(before[place], after[place]) for place in changed_places(before, after)]


def altered(before: Sequence[T], after: Sequence[T]) -> Iterable[T]:
    """The records that may be new or changed. That is all of them, if the list's length has changed."""
    return map(after.__getitem__, changed_places(before, after)) if len(before) == len(after) else after


def mirrored(key: Callable[[T], R]) -> Callable[[Sequence[T]], tuple[R, ...]]:
    """For one part of each record of a list. The result is the very same for as long as no such part changes."""
    last: tuple[tuple[T, ...], tuple[R, ...]] = ((), ())

    def recall(items: Sequence[T]) -> tuple[R, ...]:
        nonlocal last
        known, parts = last
        if items is known:
            return parts
        if len(items) != len(known):
            parts = tuple(map(key, items))
        else:
            altered = None
            for place in changed_places(known, items):
                if (part := key(items[place])) != parts[place]:
                    altered = altered or list(parts)
                    altered[place] = part
            parts = tuple(altered) if altered else parts
        last = (tuple(items), parts)
        return parts

    return recall


def steady(key: Callable[[T], object], build: Callable[[Sequence[T]], R]) -> Callable[[Sequence[T]], R]:
    """For an index that follows from a part of each record, and so outlasts changes to the rest.

    `key` gives that part, and `build` must read no other. Only the records that are not the very same as last time
    are looked at. An index holds positions or ids, as the records themselves go out of date.
    """
    last: tuple[tuple[T, ...], R] = ((), build(()))

    def recall(items: Sequence[T]) -> R:
        nonlocal last
        known, index = last
        if items is known:
            return index
        if len(items) != len(known):
            index = build(items)
        else:
            for place in changed_places(known, items):
                if key(known[place]) != key(items[place]):
                    index = build(items)
                    break
        last = (tuple(items), index)
        return index

    return recall
