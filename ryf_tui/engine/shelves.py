"""Finding a row of content by a name, whole or short, without reading every row."""

from bisect import bisect_left
from collections.abc import Callable, Collection, Iterator
from functools import lru_cache
from typing import Any, TypeVar

from ryf_tui.engine.crowds import filed, remembered
from ryf_tui.engine.invisible import visible
from ryf_tui.engine.names import fold, label_and_names, matches, the_one, words_of
from ryf_tui.engine.records import Named

Row = TypeVar("Row", bound=Named)


@remembered
def _by_any_name(rows: Collection[Named]) -> dict[str, list[Any]]:
    return filed(rows, lambda row: {fold(name) for name in row.names} - {""})


def _endings(name: str) -> Iterator[str]:
    """The name as it is read from each of its words."""
    words = words_of(visible(name))
    return ("".join(words[start:]) for start in range(len(words) or 1))


@remembered
def _partial_matches(rows: Collection[Named]) -> Callable[[str], list[Any]]:
    """Thousands of templates may all say "garand" for the M1 Garand."""
    pool = list(rows)
    index = sorted(
        (ending, n) for n, row in enumerate(pool) for name in row.names for ending in _endings(name)
    )

    @lru_cache(maxsize=256)
    def short_for(typed: str) -> list[Any]:
        wanted = fold(visible(typed))
        position, near = bisect_left(index, (wanted, 0)), set()
        while position < len(index) and index[position][0].startswith(wanted):
            near.add(index[position][1])
            position += 1
        return matches(typed, [pool[n] for n in sorted(near)], lambda row: row.names)

    return short_for


def rows_called(typed: str, rows: tuple[Row, ...]) -> list[Row]:
    """As `matches` would find them."""
    return list(_by_any_name(rows).get(fold(typed)) or _partial_matches(rows)(typed))


def find_row(typed: str, rows: tuple[Row, ...], what: str) -> Row:
    """As `pick_row` would find it."""
    return the_one(typed, rows_called(typed, rows), rows, label_and_names, what)
