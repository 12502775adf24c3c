"""Keeping what has been worked out from a state for as long as it holds."""

from collections.abc import Callable, Sequence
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

        def __get__(self, owner: Any, kind: type | None = None) -> Any:
            if owner is None:
                return self
            value = owner.__dict__[self._name] = self._make(owner)
            return value


__all__ = ["differences", "lazy", "steady"]


def differences(before: Sequence[T], after: Sequence[T]) -> list[tuple[T, T]]:
    """Of two lists of one length, the pairs that are not the very same record."""
    return [(old, new) for old, new in zip(before, after, strict=True) if old is not new]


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
            for old, new in zip(known, items):  # noqa: B905 (they are of one length, and strict is slower)
                if old is not new and key(old) != key(new):
                    index = build(items)
                    break
        last = (tuple(items), index)
        return index

    return recall
