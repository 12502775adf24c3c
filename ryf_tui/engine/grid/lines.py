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


def rectangle(corner: Square, opposite: Square) -> list[Square]:
    """All its squares, row by row."""
    left, right = sorted((corner[0], opposite[0]))
    top, bottom = sorted((corner[1], opposite[1]))
    return [(column, row) for row in range(top, bottom + 1) for column in range(left, right + 1)]


def stroke(start: Square, end: Square) -> list[Square]:
    """A line at any angle, with no diagonal step that something could slip through."""
    return [start, *(squares[0] for squares in ruler(start, end)), end]


def ruler(start: Square, end: Square) -> Iterator[tuple[Square, ...]]:
    """What a ruler laid from centre to centre meets between its two ends, in order.

    That is one square where it crosses that square's inside, and two where it passes exactly between their corners.
    """
    (x, y), wide, tall = start, abs(end[0] - start[0]), abs(end[1] - start[1])
    across, down = (1 if end[0] > x else -1), (1 if end[1] > y else -1)
    # How much sooner the ruler meets the next edge between rows than the next between columns.
    lead = tall - wide
    while (x, y) != end:
        if lead == 0:
            yield (x + across, y), (x, y + down)
            x, y, lead = x + across, y + down, 2 * (tall - wide)
        elif lead < 0:
            x, lead = x + across, lead + 2 * tall
        else:
            y, lead = y + down, lead - 2 * wide
        if (x, y) != end:
            yield ((x, y),)
