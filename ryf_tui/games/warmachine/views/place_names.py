"""Writing the places' names on the map, beside their squares and clear of every army."""

from collections.abc import Callable, Collection, Iterable, Iterator
from math import ceil

from ryf_tui.engine.grid.squares import Square, is_within

_LETTERS = 3
"""How many a square holds."""
_LONGEST = 5
"""A name's most squares."""


def _runs(at: Square, length: int) -> Iterator[tuple[list[Square], str]]:
    """The squares that a name could take, the clearest first, each with the side that its letters keep to."""
    x, y = at
    yield [(x + 1 + n, y) for n in range(length)], "<"
    yield [(x - length + n, y) for n in range(length)], ">"
    for first in sorted(range(-length, 2), key=lambda first: abs(2 * first + length - 1)):
        side = ">" if first == -length else "<" if first == 1 else "^"
        for row in (y - 1, y + 1):
            yield [(x + first + n, row) for n in range(length)], side


def lettering(
    names: Iterable[tuple[Square, str]],
    size: Square,
    taken: Collection[Square],
    cost: Callable[[Square], int],
) -> tuple[dict[Square, str], set[Square]]:
    """The letters on each square, and the places that were named. `cost` is what is lost by writing over one."""
    letters: dict[Square, str] = {}
    named = set()

    def is_free(square: Square) -> bool:
        inside = is_within(square, size)
        return inside and square not in taken and square not in letters

    def price(run: list[Square]) -> int:
        (left, row), right = run[0], run[-1][0]
        runs_on = (left - 1, row) in letters or (right + 1, row) in letters
        return sum(map(cost, run)) + (1 if runs_on else 0)

    for at, name in names:
        for length in range(min(_LONGEST, ceil(len(name) / _LETTERS)), 0, -1):
            if runs := [(run, side) for run, side in _runs(at, length) if all(map(is_free, run))]:
                run, side = min(runs, key=lambda option: price(option[0]))
                room = length * _LETTERS
                # A letter to spare keeps it apart from the mark of an army that stands there.
                gap = " " if len(name) < room else ""
                text = {"<": gap + name, ">": name + gap}.get(side, name)
                text = f"{text[:room]:{side}{room}}"
                letters |= {square: text[n * _LETTERS : (n + 1) * _LETTERS] for n, square in enumerate(run)}
                named.add(at)
                break
    return letters, named
