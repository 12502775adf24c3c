"""A page of text that scrolls: the help, a full sheet, the whole log."""

from collections.abc import Callable, Sequence

from ryf_tui.engine.i18n import _
from ryf_tui.engine.view import Row
from ryf_tui.ui.toolkit.boxes import framed
from ryf_tui.ui.toolkit.desk import Desk, View
from ryf_tui.ui.toolkit.lines import Line, Span, hints
from ryf_tui.ui.toolkit.scrolling import beyond, moved, vi_arrow
from ryf_tui.ui.toolkit.tables import flowed


class Pager(View):
    def __init__(self, desk: Desk, title: str, lay_out: Callable[[int], list[Line]], top: int = 0) -> None:
        """`lay_out` gives the lines for a width. A `top` past the end opens on the last page."""
        super().__init__(desk)
        self._title = title
        self._lay_out = lay_out
        self._lines: list[Line] = []
        self._width = 0
        self._page = 1
        self._top = top

    @classmethod
    def of_rows(cls, desk: Desk, title: str, rows: Sequence[Row]) -> "Pager":
        return cls(desk, title, lambda width: flowed(rows, width))

    def draw(self, width: int, height: int) -> list[Line]:
        if width != self._width:
            self._width, self._lines = width, self._lay_out(width - 4)
        self._page = height - 3
        self._top = max(0, min(self._top, len(self._lines) - self._page))
        lines = [[Span(" "), *line] for line in self._lines[self._top : self._top + self._page]]
        box = framed(self._title, lines, width, height - 1, beyond(self._top, len(self._lines), self._page))
        return [*box, hints(("↑↓", _("scroll")), ("PgUp PgDn", _("page")), ("Esc", _("back")), width=width)]

    def press(self, key: str) -> None:
        top = moved(self._top, "pagedown" if key == " " else vi_arrow(key), len(self._lines), self._page - 1)
        if top is not None:
            self._top = top
        elif key in ("escape", "q", "enter", "tab", "?", "v", "L"):
            self.desk.close(self)
