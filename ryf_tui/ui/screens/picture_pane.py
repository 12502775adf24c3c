"""A picture of terrain in a box: how far it is zoomed, and where it has scrolled to."""

from collections.abc import Sequence

from ryf_tui.engine.events import Tone
from ryf_tui.engine.grid.picture import Picture
from ryf_tui.engine.grid.sketch import Stroke
from ryf_tui.engine.grid.squares import Square
from ryf_tui.engine.i18n import _
from ryf_tui.engine.view import Grid
from ryf_tui.ui.screens.map_painter import Painter, Scale, Window
from ryf_tui.ui.screens.map_pane import Overlay
from ryf_tui.ui.toolkit.boxes import Box, Rect
from ryf_tui.ui.toolkit.lines import Line, Span, length, pad, width_of

_CLOSE_SCALES = (Scale(3), Scale(2), Scale(1))
_WHOLE = len(_CLOSE_SCALES)
_EDGE = 2
"""The view moves when what it follows comes within this many cells of its edge."""


class PicturePane:
    def __init__(self, zoom: int) -> None:
        self.zoom = zoom
        self.window = Window(Scale(3), 0, 0, 0, 0)
        self.legend: list[tuple[Span, str]] = []
        self._fitted = 0
        """The zoom that the sketch in hand needs, if that is further out."""
        self._corner = (0, 0)
        self._rect = Rect(0, 0, 0, 0)
        self._margin = 0

    def zoom_out(self) -> None:
        """From the whole map it comes back to the closest."""
        self.zoom, self._fitted = (max(self.zoom, self._fitted) + 1) % (_WHOLE + 1), 0

    @property
    def shows_whole(self) -> bool:
        return self.zoom == _WHOLE

    def show_whole(self) -> None:
        self.zoom = _WHOLE

    def box(self, grid: Grid, picture: Picture, rect: Rect, overlay: Overlay, *, shaded: bool) -> Box:
        self._rect, self._margin = rect, width_of(grid.row_label(grid.rows - 1)) + 1
        with_legend = overlay.legend and rect.height > 8
        room = max(1, rect.width - self._margin), max(1, rect.height - (2 if with_legend else 1))
        self.window = self._window(grid, picture, room, overlay)
        shade = picture.seen_by_selected if shaded else None
        painter = Painter(picture, self.window, shade() if shade else picture.lit, stark=bool(shade))
        painter.sketch(overlay.sketch)
        if overlay.cursor:
            painter.cursor(overlay.cursor)
        painter.name_areas()
        self.legend = painter.legend()
        lines = [self._column_labels(grid)]
        for y, line in enumerate(painter.lines()):
            label = grid.row_label(self.window.square_of(0, y)[1])
            lines.append([Span(pad(label, self._margin - 1, right=True) + " ", Tone.DIM), *line])
        if with_legend:
            legend = _legend_lines(self.legend, rect.width, rect.height - len(lines))
            lines += [[]] * (rect.height - len(legend) - len(lines)) + legend
        return Box(rect, grid.title, lines, _("lit: what it sees") if shade else "")

    def _window(self, grid: Grid, picture: Picture, room: tuple[int, int], overlay: Overlay) -> Window:
        followed = overlay.cursor or grid.focus
        wanted = [followed]
        if overlay.fit and overlay.sketch:
            wanted = [square for square, stroke in overlay.sketch.items() if stroke is not Stroke.SCATTER]
            wanted += [overlay.cursor] if overlay.cursor else []
        spans = [(min(axis), max(axis)) for axis in zip(*wanted, strict=True)]
        extent = [max(used, high + 1) for used, (_low, high) in zip(picture.extent, spans, strict=True)]
        scales = [*_CLOSE_SCALES, _whole(extent, room)]
        if overlay.fit:
            fitting = (n for n, scale in enumerate(scales) if n >= self.zoom and _fits(scale, spans, room))
            self._fitted = next(fitting, _WHOLE)
        elif not overlay.sketch:
            self._fitted = 0
        zoom = max(self.zoom, self._fitted)
        scale = scales[zoom]
        steps, shown = scale[1:], (max(1, room[0] // scale.width), room[1])
        counts = [-(-size // step) for size, step in zip((grid.columns, grid.rows), steps, strict=True)]
        corner = [
            0 if zoom == _WHOLE else _scrolled(at // step, low // step, high // step, count, size)
            for at, (low, high), step, count, size in zip(
                self._corner, spans, steps, counts, shown, strict=True
            )
        ]
        self._corner = corner[0] * scale.across, corner[1] * scale.down
        return Window(scale, corner[0], corner[1], min(shown[0], counts[0]), min(shown[1], counts[1]))

    def _column_labels(self, grid: Grid) -> Line:
        window = self.window
        width, every = window.scale.width, {3: 1, 2: 2, 1: 5}[window.scale.width]
        text = ""
        for x in range(window.columns):
            if (window.left + x) % every == 0:
                label = grid.column_label(window.square_of(x, 0)[0])
                text = text.ljust(x * width) + (label.center(3) if width == 3 else label)
        return [Span((" " * self._margin + text)[: self._rect.width], Tone.DIM)]

    def square_at(self, x: int, y: int) -> Square | None:
        window = self.window
        column, row = (x - self._rect.x - self._margin) // window.scale.width, y - self._rect.y - 1
        inside = 0 <= column < window.columns and 0 <= row < window.rows
        return window.square_of(column, row) if inside else None


def _whole(extent: Sequence[int], room: tuple[int, int]) -> Scale:
    across, down = (-(-used // size) for used, size in zip(extent, room, strict=True))
    return Scale(max(1, min(3 if down == 1 else 1, room[0] // extent[0])), across, down)


def _fits(scale: Scale, spans: Sequence[tuple[int, int]], room: tuple[int, int]) -> bool:
    (left, right), (top, bottom) = spans
    return (right - left + 1) * scale.width <= room[0] and bottom - top < room[1]


def _scrolled(start: int, low: int, high: int, count: int, shown: int) -> int:
    """Along one axis. It stays still while it can, and else jumps to put what it follows in the middle."""
    edge = min(_EDGE, max(0, (shown - (high - low + 1)) // 2))
    if low < start + edge or high >= start + shown - edge:
        start = (low + high + 1 - shown) // 2
    return max(0, min(start, count - shown))


def _legend_lines(legend: Sequence[tuple[Span, str]], width: int, most: int) -> list[Line]:
    lines: list[Line] = [[]]
    for sign, meaning in legend:
        if length(lines[-1]) + width_of(meaning) + 3 > width - 2:
            if len(lines) >= most:
                lines[-1].append(Span(" …", Tone.DIM))
                break
            lines.append([])
        lines[-1] += [Span(" "), sign, Span(f" {meaning}", Tone.DIM)]
    return lines
