"""Points, bearings and distances on the table. x runs east, y south, and bearings clockwise from north."""

from math import cos, dist, hypot, radians, sin

from ryf_tui.engine.i18n import _
from ryf_tui.engine.wording import figure
from ryf_tui.games.planetfall.state import Ground, Point, State

HAIR = 1e-6
"""Lengths that differ by less are equal."""


def rounded(x: float, y: float) -> Point:
    return round(x, 2) + 0.0, round(y, 2) + 0.0


def step(start: Point, bearing: float, inches: float) -> Point:
    angle = radians(bearing)
    return rounded(start[0] + inches * sin(angle), start[1] - inches * cos(angle))


def on_table(state: State, at: Point, radius: float = 0) -> bool:
    """Whether a base of that radius lies wholly on the table."""
    least = radius - HAIR
    return least <= at[0] <= state.width - least and least <= at[1] <= state.depth - least


def from_path(at: Point, start: Point, end: Point) -> float:
    dx, dy = end[0] - start[0], end[1] - start[1]
    along = ((at[0] - start[0]) * dx + (at[1] - start[1]) * dy) / (dx * dx + dy * dy or 1)
    along = max(0, min(1, along))
    return dist(at, (start[0] + along * dx, start[1] + along * dy))


def from_ground(at: Point, ground: Ground) -> float:
    """0 or less inside it."""
    (x1, y1), (x2, y2) = ground.at, ground.to
    across = max(min(x1, x2) - at[0], 0, at[0] - max(x1, x2))
    down = max(min(y1, y2) - at[1], 0, at[1] - max(y1, y2))
    return hypot(across, down) - ground.radius


def written(at: Point) -> str:
    """A point as it is typed."""
    return f"{figure(at[0])},{figure(at[1])}"


def shown(at: Point) -> str:
    """A point to the tenth of an inch, which is as fine as a tape reads."""
    return written((round(at[0], 1) + 0.0, round(at[1], 1) + 0.0))


def off_table(state: State, at: Point) -> str:
    message = _('{at} is off the table, which is {width}" by {depth}".')
    return message.format(at=written(at), width=state.width, depth=state.depth)
