"""An army between two squares, and when two of them come together there."""

from math import inf
from typing import NamedTuple

from ryf_tui.engine.grid.squares import square_name
from ryf_tui.games.warmachine import atlas

INSTANT = 1e-5
"""Of a day or of a step. It is coarser than the rounding of an army's saved `progress`."""

Leg = tuple[str, str]


class Stride(NamedTuple):
    """The step that an army is on. Times are parts of the day, and `done` is how much lay behind it at `since`."""

    start: str
    end: str
    since: float
    done: float
    length: float
    """The days that the whole step takes."""

    @property
    def leg(self) -> Leg:
        return self.start, self.end

    @property
    def due(self) -> float:
        return inf if self.length == inf else self.since + (1 - self.done) * self.length

    def done_by(self, time: float) -> float:
        if not self.length:
            return 1
        return min(1, self.done + max(0, time - self.since) / self.length)


def collision(one: Stride, other: Stride) -> float:
    """When they meet head-on, or one overtakes the other. It is infinite if either ends its step before that."""
    if one.start == one.end or not (one.length and other.length):
        return inf
    time = max(one.since, other.since)
    if one.leg == (other.end, other.start):
        gap = 1 - one.done_by(time) - other.done_by(time)
        closing = 1 / one.length + 1 / other.length
    elif one.leg == other.leg:
        behind, ahead = sorted((one, other), key=lambda stride: stride.done_by(time))
        gap = ahead.done_by(time) - behind.done_by(time)
        closing = 1 / behind.length - 1 / ahead.length
    else:
        return inf
    if closing <= 0:
        return inf
    time += max(0, gap) / closing
    return time if time < min(one.due, other.due) else inf


def other_diagonal(leg: Leg) -> set[str]:
    """The two squares between which a diagonal step passes. Any other step has none."""
    (x, y), (far_x, far_y) = map(atlas.position, leg)
    if x == far_x or y == far_y:
        return set()
    return {square_name(x, far_y), square_name(far_x, y)}
