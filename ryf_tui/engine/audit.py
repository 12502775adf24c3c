"""Checking what a file's types cannot say: that its names and ids are unique and refer to things that exist."""

from collections import Counter
from collections.abc import Callable, Container, Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from ryf_tui.engine.errors import Mistakes, Refused
from ryf_tui.engine.i18n import _
from ryf_tui.engine.names import fold

T = TypeVar("T")


class Audit:
    """Gathers every mistake, so that one does not hide the next. `where` is the key at fault."""

    def __init__(self) -> None:
        self.mistakes: list[str] = []

    def fault(self, where: str, problem: object) -> None:
        self.mistakes += [f"{where}: {line}" for line in str(problem).splitlines()]

    @contextmanager
    def noting(self, where: str) -> Iterator[None]:
        """A refusal inside becomes a mistake, and the audit goes on after the block."""
        try:
            yield
        except Refused as refusal:
            self.fault(where, refusal)

    def tidied(self, where: str, value: T, tidy: Callable[[T], T]) -> T:
        """The value as the game spells it, or as it was if that is refused."""
        with self.noting(where):
            return tidy(value)
        return value

    def each(self, key: str, rows: Iterable[T], tidy: Callable[[T], T]) -> tuple[T, ...]:
        """The rows as the game spells them, without those that are refused."""
        kept = []
        for number, row in enumerate(rows, 1):
            with self.noting(row_key(key, row, number)):
                kept.append(tidy(row))
        return tuple(kept)

    def expect(self, holds: object, where: str, what: str) -> None:
        if not holds:
            self.mistakes.append(_("{where}: expected {what}.").format(where=where, what=what))

    def unique(self, where: str, values: Iterable[object]) -> None:
        message = _('{key}: "{name}" is given twice.')
        repeated = (value for value, count in Counter(values).items() if count > 1)
        self.mistakes += [message.format(key=where, name=value) for value in repeated]

    def unique_names(self, where: str, names: Iterable[str]) -> None:
        """Two that would be typed alike count as the same."""
        spelling: dict[str, str] = {}
        self.unique(where, [spelling.setdefault(fold(name), name) for name in names])

    def refers(self, where: str, wanted: int | None, known: Container[int]) -> None:
        if wanted is not None and wanted not in known:
            self.mistakes.append(
                _("{key}: nothing of that kind has the id {id}.").format(key=where, id=wanted)
            )

    def finish(self) -> None:
        if self.mistakes:
            raise Mistakes(self.mistakes)


def row_key(key: str, row: object, number: int = 0) -> str:
    """How a message points at one row of a list: by its name if it has one, and else by its number."""
    name = getattr(row, "name", None)
    return f'{key}["{name}"]' if name else f"{key}[{number}]"
