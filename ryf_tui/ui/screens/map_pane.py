"""A game's grid, scrolled to keep a square in view."""

from collections.abc import Mapping
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from ryf_tui.engine.events import Tone
from ryf_tui.engine.grid.sketch import Stroke
from ryf_tui.engine.grid.squares import Square
from ryf_tui.engine.view import Grid
from ryf_tui.ui.toolkit.boxes import Box, Rect
from ryf_tui.ui.toolkit.lines import Span, pad, width_of
from ryf_tui.ui.toolkit.scrolling import window

if TYPE_CHECKING:
    from ryf_tui.ui.screens.hex_pane import HexPane
    from ryf_tui.ui.screens.picture_pane import PicturePane

_SQUARE = 3


_STEPS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_STRIDES = {"home": "left", "end": "right", "pageup": "up", "pagedown": "down"}
_STRIDE = 5


class Overlay(NamedTuple):
    """What a view adds to the map."""

    cursor: Square | None = None
    sketch: Mapping[Square, Stroke] = {}
    fit: bool = False
    """Zoom out as far as it takes to show all of the sketch."""
    legend: bool = True


class MapPane:
    def __init__(self, zoom: int = 0) -> None:
        """`zoom` is how many steps out a picture of terrain is drawn at first."""
        self._zoom = zoom
        self._pictured = self._hexed = False
        self._left = self._top = self._margin = 0
        self._rect = Rect(0, 0, 0, 0)

    @cached_property
    def picture(self) -> "PicturePane":
        from ryf_tui.ui.screens.picture_pane import PicturePane

        return PicturePane(self._zoom)

    @cached_property
    def hexes(self) -> "HexPane":
        from ryf_tui.ui.screens.hex_pane import HexPane

        return HexPane(small=bool(self._zoom))

    def zoom_out(self) -> None:
        if self._hexed:
            self.hexes.zoom()
        else:
            self.picture.zoom_out()

    def drawn(self, grid: Grid, rect: Rect, overlay: Overlay, *, shaded: bool = False) -> Box:
        self._pictured, self._hexed = grid.picture is not None, grid.honeycomb is not None
        if grid.honeycomb:
            return self.hexes.box(grid, grid.honeycomb, rect, overlay.cursor, shaded=shaded)
        if grid.picture:
            return self.picture.box(grid, grid.picture, rect, overlay, shaded=shaded)
        return self.box(grid, rect, overlay.cursor)

    def stepped(self, grid: Grid, cursor: Square, key: str) -> Square | None:
        """Where a movement key takes the cursor, or None if it is not one. Zoomed out, it goes a cell at a time."""
        arrow = _STRIDES.get(key) or key.removeprefix("shift+")
        if arrow not in _STEPS:
            return None
        (across, down), times = _STEPS[arrow], 1 if arrow == key else _STRIDE
        if grid.honeycomb:
            return self.hexes.stepped(grid, grid.honeycomb, cursor, across * times, down * times)
        wide, tall = self.picture.window.scale[1:] if self._pictured else (1, grid.row_step)
        x, y = cursor[0] + across * times * wide, cursor[1] + down * times * tall
        return max(0, min(x, grid.columns - 1)), max(0, min(y, grid.rows - 1))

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
        if self._hexed:
            return self.hexes.square_at(x, y)
        if self._pictured:
            return self.picture.square_at(x, y)
        column, row = (x - self._rect.x - self._margin) // _SQUARE, y - self._rect.y - 1
        inside = self._rect.holds(x, y) and column >= 0 and row >= 0
        return (self._left + column, self._top + row) if inside else None
