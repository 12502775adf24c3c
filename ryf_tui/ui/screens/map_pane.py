"""A game's grid, scrolled to keep a square in view."""

from ryf_tui.engine.events import Tone
from ryf_tui.engine.view import Grid
from ryf_tui.ui.toolkit.boxes import Box, Rect
from ryf_tui.ui.toolkit.lines import Span, pad, width_of
from ryf_tui.ui.toolkit.scrolling import window

_SQUARE = 3


class MapPane:
    def __init__(self) -> None:
        self._left = self._top = self._margin = 0
        self._rect = Rect(0, 0, 0, 0)

    def box(self, grid: Grid, rect: Rect, cursor: tuple[int, int] | None = None) -> Box:
        self._rect = rect
        self._margin = width_of(grid.row_label(grid.rows - 1)) + 1
        across, down = max(1, (rect.width - self._margin) // _SQUARE), max(1, rect.height - 1)
        x, y = cursor or grid.focus
        self._left = window(self._left, x, grid.columns, across)
        self._top = window(self._top, y, grid.rows, down)
        columns = range(self._left, min(grid.columns, self._left + across))
        labels = "".join(pad(grid.column_label(column).center(_SQUARE), _SQUARE) for column in columns)
        lines = [[Span(" " * self._margin + labels, Tone.DIM)]]
        for row in range(self._top, min(grid.rows, self._top + down)):
            line = [Span(pad(grid.row_label(row), self._margin - 1, right=True) + " ", Tone.DIM)]
            for column in columns:
                cell = grid.square(column, row)
                span = Span(pad(cell.text.center(_SQUARE), _SQUARE), cell.tone)
                if (column, row) == cursor:
                    line.append(Span(span.text, Tone.STRONG, True))
                elif line[-1][1:] == span[1:]:
                    line[-1] = Span(line[-1].text + span.text, span.tone)
                else:
                    line.append(span)
            lines.append(line)
        return Box(rect, grid.title, lines)

    def square_at(self, x: int, y: int) -> tuple[int, int] | None:
        column, row = (x - self._rect.x - self._margin) // _SQUARE, y - self._rect.y - 1
        inside = self._rect.holds(x, y) and column >= 0 and row >= 0
        return (self._left + column, self._top + row) if inside else None
