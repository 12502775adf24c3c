"""A map of hexes, drawn with their outlines in plain ASCII, small or large."""

from itertools import groupby
from typing import NamedTuple

from ryf_tui.engine.events import Tone
from ryf_tui.engine.grid.honeycomb import Honeycomb, Tile
from ryf_tui.engine.grid.squares import Square
from ryf_tui.engine.i18n import _
from ryf_tui.engine.view import Grid
from ryf_tui.ui.toolkit.boxes import Box, Rect
from ryf_tui.ui.toolkit.lines import Line, Span, length, width_of
from ryf_tui.ui.toolkit.scrolling import window

_EDGE = 5
_SHADE = "░"
_MOST_LEGEND_LINES = 3
_ROOMY = 30
"""From this many lines, hexes are large unless only small ones would show the whole map."""


class Size(NamedTuple):
    """`slant` is the number of lines in each sloping side."""

    slant: int

    @property
    def across(self) -> int:
        return _EDGE + self.slant

    @property
    def down(self) -> int:
        return 2 * self.slant

    def room(self, width: int, height: int) -> tuple[int, int]:
        """How many whole columns and rows fit."""
        return max(1, (width - self.slant) // self.across), max(1, (height - 1 - self.slant) // self.down)


SMALL, LARGE = Size(1), Size(2)


def _fill(sign: str, count: int, *, shaded: bool) -> str:
    pattern = ((sign or " ") * count)[:count]
    if not shaded:
        return pattern
    return f"{_SHADE}{pattern[1:-1]}{_SHADE}" if sign else _SHADE * count


def _inside(tile: Tile, name: str, size: Size, *, shaded: bool) -> list[Line]:
    """The lines between a hex's sloping sides. The last is its lower edge, which bears the level."""
    ground = Tone.GOOD if tile.sign else Tone.DIM
    level = str(tile.level) if tile.level else ""
    blank = _SHADE if shaded else " "

    def edge(first: str = "", last: str = "") -> Line:
        spare = _EDGE - len(level) - len(first + last)
        left, right = Span("_" * (spare // 2), Tone.DIM), Span("_" * (spare - spare // 2), Tone.DIM)
        return [Span(first, ground), left, Span(level, Tone.STRONG), right, Span(last, ground)]

    if size is LARGE:
        terrain = [Span(_fill(tile.sign, _EDGE + 2, shaded=shaded), ground)]
        middle = [Span(tile.caption.center(_EDGE + 2), tile.tone)] if tile.counter else terrain
        return [[Span(name.center(_EDGE, blank), Tone.DIM)], middle, terrain, edge()]
    if not tile.counter:
        return [[Span(_fill(tile.sign, _EDGE, shaded=shaded), ground)], edge()]
    # A counter covers the terrain, which then shows in the corners.
    sign, shade = tile.sign[:1], blank.strip()
    lower = edge(sign or shade, shade or sign) if len(level) <= _EDGE - 2 else edge()
    return [[Span(tile.counter.ljust(_EDGE, blank), tile.tone)], lower]


class _Paper:
    """Single cells, so that neighbours can share their outlines. What falls outside is dropped."""

    def __init__(self, width: int, height: int) -> None:
        self._cells = [[Span(" ", Tone.DIM)] * width for _line in range(height)]

    def write(self, x: int, y: int, *spans: Span) -> None:
        if not 0 <= y < len(self._cells):
            return
        cells = self._cells[y]
        for span in spans:
            for letter in span.text:
                if 0 <= x < len(cells):
                    cells[x] = Span(letter if width_of(letter) == 1 else "?", span.tone, span.inverse)
                x += 1

    def lines(self) -> list[Line]:
        return [
            [Span("".join(cell.text for cell in run), *look) for look, run in groupby(cells, _look)]
            for cells in self._cells
        ]


def _look(cell: Span) -> tuple[Tone, bool]:
    return cell.tone, cell.inverse


def _legend(signs: list[tuple[str, Tone, str]], width: int) -> list[Line]:
    lines: list[Line] = [[]]
    for sign, tone, meaning in signs:
        entry = [Span(sign, tone), Span(f" {meaning}")]
        if lines[-1] and length([*lines[-1], *entry]) + 2 > width:
            lines.append([])
        lines[-1] += [Span("  " if lines[-1] else " "), *entry]
    return lines


class HexPane:
    def __init__(self, *, small: bool = False) -> None:
        self._chosen: Size | None = SMALL if small else None
        self._size = SMALL
        self._left = self._top = self._margin = 0
        self._rect = Rect(0, 0, 0, 0)
        self._grid: Grid | None = None

    def zoom(self) -> None:
        self._chosen = self._size = SMALL if self._size is LARGE else LARGE

    @staticmethod
    def _hex(grid: Grid, comb: Honeycomb, square: Square) -> Square:
        return square[0], max(0, min(grid.rows // 2 - 1, (square[1] - comb.is_low(square[0])) // 2))

    def stepped(self, grid: Grid, comb: Honeycomb, cursor: Square, across: int, down: int) -> Square:
        """Sideways the cursor keeps to its row, up and down by half a hex."""
        column, row = self._hex(grid, comb, cursor)
        column, row = (
            max(0, min(column + across, grid.columns - 1)),
            max(0, min(row + down, grid.rows // 2 - 1)),
        )
        return column, 2 * row + comb.is_low(column)

    def _best_size(self, grid: Grid, width: int, height: int) -> Size:
        def holds_all(size: Size) -> bool:
            columns, rows = size.room(width, height)
            return columns >= grid.columns and rows >= grid.rows // 2

        return LARGE if holds_all(LARGE) or (height >= _ROOMY and not holds_all(SMALL)) else SMALL

    def box(self, grid: Grid, comb: Honeycomb, rect: Rect, cursor: Square | None, *, shaded: bool) -> Box:
        in_sight = comb.in_sight if shaded else None
        signs = [*([(_SHADE * 2, Tone.DIM, _("out of sight"))] if in_sight else []), *comb.legend]
        legend = _legend(signs, rect.width)[: min(_MOST_LEGEND_LINES, rect.height // 5)]
        rows, height = grid.rows // 2, rect.height - len(legend)
        self._rect, self._grid, self._margin = rect._replace(height=height), grid, len(str(rows)) + 1
        self._size = size = self._chosen or self._best_size(grid, rect.width - self._margin, height)
        across, down = size.room(rect.width - self._margin, height)
        chosen = self._hex(grid, comb, cursor or grid.focus)
        self._left = window(self._left, chosen[0], grid.columns, across)
        self._top = window(self._top, chosen[1], rows, down)
        paper = _Paper(rect.width, height)
        shown = [
            (column, row)
            for row in range(self._top, min(rows, self._top + down + 1))
            for column in range(self._left, min(grid.columns, self._left + across))
        ]
        for spot in shown:
            self._draw(paper, grid, comb, spot, shaded=bool(in_sight and not in_sight(*spot)))
        if cursor or comb.in_sight:
            self._draw(paper, grid, comb, chosen, shaded=bool(in_sight and not in_sight(*chosen)), lit=True)
        self._label(paper, grid, shown, chosen)
        more = (self._left, self._top, self._top + down < rows, self._left + across < grid.columns)
        arrows = "".join(arrow for arrow, is_more in zip("←↑↓→", more, strict=True) if is_more)
        remark = _("more {arrows}").format(arrows=arrows) if arrows else ""
        return Box(rect, grid.title, [*paper.lines(), *legend], remark)

    def _corner(self, comb: Honeycomb, column: int, row: int) -> tuple[int, int]:
        """Where a hex's upper edge begins."""
        size = self._size
        x = self._margin + size.slant + (column - self._left) * size.across
        return x, (row - self._top) * size.down + comb.is_low(column) * size.slant

    def _draw(
        self, paper: _Paper, grid: Grid, comb: Honeycomb, spot: Square, *, shaded: bool, lit: bool = False
    ) -> None:
        (x, y), size = self._corner(comb, *spot), self._size
        if spot[1] == self._top:
            paper.write(x, y, Span("_" * _EDGE, Tone.DIM))
        name = grid.name(spot[0], 2 * spot[1] + 1)
        for number, line in enumerate(_inside(comb.tile(*spot), name, size, shaded=shaded)):
            left, right = ("/", "\\") if number < size.slant else ("\\", "/")
            if lit and number == size.slant - 1:
                left, right = "▶", "◀"
            if lit:
                line = [Span(span.text, Tone.STRONG, True) for span in line]
            tone = Tone.STRONG if lit else Tone.DIM
            bulge = min(number, size.down - 1 - number)
            paper.write(x - 1 - bulge, y + 1 + number, Span(left, tone, lit), *line, Span(right, tone, lit))

    def _label(self, paper: _Paper, grid: Grid, shown: list[Square], chosen: Square) -> None:
        size = self._size
        for column, row in shown:
            if row == self._top:
                x = self._margin + size.slant + (column - self._left) * size.across + _EDGE // 2
                paper.write(x, 0, Span(grid.column_label(column), Tone.ACCENT, column == chosen[0]))
            if column == self._left:
                label = Span(str(row + 1).rjust(self._margin - 1), Tone.ACCENT, row == chosen[1])
                paper.write(0, (row - self._top) * size.down + size.slant + 1, label)

    def square_at(self, x: int, y: int) -> Square | None:
        grid, size = self._grid, self._size
        if not (grid and grid.honeycomb and self._rect.holds(x, y)):
            return None
        column = self._left + (x - self._rect.x - self._margin - size.slant // 2) // size.across
        low = grid.honeycomb.is_low(column)
        row = self._top + (y - self._rect.y - 1 - low * size.slant) // size.down
        inside = self._left <= column < grid.columns and self._top <= row < grid.rows // 2
        return (column, 2 * row + low) if inside else None
