"""Boxes that share their borders, which saves a row between any two."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from ryf_tui.engine.events import Tone
from ryf_tui.ui.toolkit.lines import Line, Span, clip, fit, width_of

_UP, _DOWN, _LEFT, _RIGHT = 1, 2, 4, 8
_JOINTS = " │││─┘┐┤─└┌├─┴┬┼"


class Rect(NamedTuple):
    """The inside of a box. Its border runs one cell outside."""

    x: int
    y: int
    width: int
    height: int

    def holds(self, x: int, y: int) -> bool:
        return self.x <= x < self.x + self.width and self.y <= y < self.y + self.height


class Box(NamedTuple):
    rect: Rect
    title: str
    lines: Sequence[Line]
    remark: str = ""
    """Set at the right of the top border."""


def side_by_side(x: int, y: int, width: int, height: int, shares: Sequence[int]) -> list[Rect]:
    room = width - len(shares) + 1
    edges = [room * sum(shares[:count]) // sum(shares) for count in range(len(shares) + 1)]
    return [Rect(x + edges[n] + n, y, edges[n + 1] - edges[n], height) for n in range(len(shares))]


def framed(title: str, lines: Sequence[Line], width: int, height: int, remark: str = "") -> list[Line]:
    """One box that fills this much room."""
    return compose([Box(Rect(1, 1, width - 2, height - 2), title, lines, remark)], width, height)


def joined_above(top: Line) -> Line:
    """A box's top border, for one that stands right under another."""
    first, *middle, last = top
    return [
        first._replace(text=first.text.replace("┌", "├")),
        *middle,
        last._replace(text=last.text.replace("┐", "┤")),
    ]


def compose(boxes: Sequence[Box], width: int, height: int) -> list[Line]:
    boxes = sorted(
        (box for box in boxes if box.rect.width > 0 and box.rect.height > 0), key=lambda b: b.rect.x
    )
    lines = []
    for y, border in enumerate(_borders(tuple(box.rect for box in boxes), width, height)):
        line: Line = []
        x = 0
        for box in boxes:
            rect = box.rect
            row = y - rect.y
            if 0 <= row < rect.height:
                inside = fit(box.lines[row] if row < len(box.lines) else (), rect.width)
            elif row == -1:
                inside = _top(box, border[rect.x : rect.x + rect.width])
            else:
                continue
            line += [Span(border[x : rect.x], Tone.DIM), *inside]
            x = rect.x + rect.width
        lines.append([*line, Span(border[x:], Tone.DIM)])
    return lines


def _top(box: Box, rule: str) -> Line:
    if len(rule) < 5:
        return [Span(rule, Tone.DIM)]
    title = f" {clip(box.title, len(rule) - 3)} " if box.title else ""
    start = 1 + width_of(title)
    remark = f" {box.remark} " if box.remark and start + width_of(box.remark) + 3 <= len(rule) else ""
    end = len(rule) - width_of(remark) - 1 if remark else len(rule)
    line = [Span(rule[0], Tone.DIM), Span(title, Tone.STRONG), Span(rule[start:end], Tone.DIM)]
    return [*line, Span(remark, Tone.ACCENT), Span(rule[-1], Tone.DIM)] if remark else line


@lru_cache(maxsize=32)
def _borders(rects: tuple[Rect, ...], width: int, height: int) -> list[str]:
    arms: dict[tuple[int, int], int] = defaultdict(int)
    for rect in rects:
        left, right, top, bottom = rect.x - 1, rect.x + rect.width, rect.y - 1, rect.y + rect.height
        for x in range(left, right):
            for y in (top, bottom):
                arms[x, y] |= _RIGHT
                arms[x + 1, y] |= _LEFT
        for y in range(top, bottom):
            for x in (left, right):
                arms[x, y] |= _DOWN
                arms[x, y + 1] |= _UP
    rows = [[" "] * width for _row in range(height)]
    for (x, y), joint in arms.items():
        if 0 <= x < width and 0 <= y < height:
            rows[y][x] = _JOINTS[joint]
    return ["".join(row) for row in rows]
