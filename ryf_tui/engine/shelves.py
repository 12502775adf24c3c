"""Finding a row of content by a whole name without reading every row."""

from collections.abc import Callable, Collection
from functools import lru_cache
from typing import Any, TypeVar

from ryf_tui.engine.crowds import filed, remembered
from ryf_tui.engine.names import fold, matches, pick_row
from ryf_tui.engine.records import Named

Row = TypeVar("Row", bound=Named)


@remembered
def _by_any_name(rows: Collection[Named]) -> dict[str, list[Any]]:
    return filed(rows, lambda row: {fold(name) for name in row.names} - {""})


@remembered
def _partial_matches(rows: Collection[Named]) -> Callable[[str], list[Any]]:
    """Thousands of templates may all say "garand" for the M1 Garand."""
    return lru_cache(maxsize=256)(lambda typed: matches(typed, list(rows), lambda row: row.names))


def rows_called(typed: str, rows: tuple[Row, ...]) -> list[Row]:
    """As `matches` would find them."""
    return list(_by_any_name(rows).get(fold(typed)) or _partial_matches(rows)(typed))


def find_row(typed: str, rows: tuple[Row, ...], what: str) -> Row:
    """As `pick_row` would find it."""
    found = rows_called(typed, rows)
    return found[0] if len(found) == 1 else pick_row(typed, rows, what)
