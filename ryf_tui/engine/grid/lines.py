"""Straight lines and outlines over squares."""

from collections.abc import Iterator

from ryf_tui.engine.grid.squares import Square, steps_apart


def ray(start: Square, towards: Square, length: int) -> Iterator[Square]:
    """That many steps from `start`, through a different square and on past it. A half rounds up."""
    steps = steps_apart(start, towards)

    def along(first: int, last: int, step: int) -> int:
        return first + (2 * (last - first) * step + steps) // (2 * steps)

    for step in range(1, length + 1):
        yield along(start[0], towards[0], step), along(start[1], towards[1], step)


def rectangle_outline(corner: Square, opposite: Square) -> set[Square]:
    """For one row or one column it is a line."""
    left, right = sorted((corner[0], opposite[0]))
    top, bottom = sorted((corner[1], opposite[1]))
    across = {(column, row) for column in range(left, right + 1) for row in (top, bottom)}
    down = {(column, row) for column in (left, right) for row in range(top, bottom + 1)}
    return across | down
