"""The GM's whole log, with a cursor over its commands. Only those in view are read and laid out."""

from typing import NamedTuple

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import _
from ryf_tui.engine.names import printable
from ryf_tui.ui.screens.amend_form import Amender
from ryf_tui.ui.screens.folding import folded, whole
from ryf_tui.ui.screens.runner import Runner
from ryf_tui.ui.toolkit.boxes import framed
from ryf_tui.ui.toolkit.desk import Desk, View
from ryf_tui.ui.toolkit.lines import Line, Span, clip, fit, highlighted, hints
from ryf_tui.ui.toolkit.scrolling import beyond, vi_arrow

_GUTTER = 5


class _Item(NamedTuple):
    entries: range
    back: int = 0
    """Its number for `amend`, or 0 for an entry from before the undo file begins."""
    line: str = ""


class LogScreen(View):
    def __init__(self, desk: Desk, runner: Runner) -> None:
        super().__init__(desk)
        self._runner = runner
        self._width, self._page = 73, 20
        self._opened: set[int] = set()
        self._all_open = False
        self._rows: list[int] = []
        """The item on each row in view."""
        self._read()
        self._cursor = self._count - 1
        self._row = self._page
        """Where the cursor's item starts in the view. It is negative far down a long one."""

    def _read(self) -> None:
        self._timeline = timeline = self._runner.session.timeline()
        self._commands = [
            _Item(entries, len(timeline.steps) - n, printable(step.line))
            for n, (step, entries) in enumerate(zip(timeline.steps, timeline.entries(), strict=True))
        ]
        self._older = self._commands[0].entries.start if self._commands else len(timeline.document.log)
        self._count = self._older + len(self._commands)

    def _keep_up(self) -> None:
        if self._runner.session.state is not self._timeline.document.state:
            self._read()
            self._cursor = min(max(0, self._cursor), self._count - 1)

    def _item(self, index: int) -> _Item:
        return _Item(range(index, index + 1)) if index < self._older else self._commands[index - self._older]

    def _lines(self, index: int) -> list[Line]:
        item, lines = self._item(index), []
        is_open = (index in self._opened) != self._all_open
        for position in item.entries:
            entry = self._timeline.document.log[position]
            lines += (None if is_open else folded(entry, self._width)) or whole(entry, self._width)
        return lines or [[Span(clip(f":{item.line}", self._width), Tone.DIM)]]

    def _folds(self) -> bool:
        log = self._timeline.document.log
        return any(folded(log[position], self._width) for position in self._item(self._cursor).entries)

    def press(self, key: str) -> None:
        self._keep_up()
        key = {" ": "pagedown", "]": "pagedown", "[": "pageup"}.get(key, vi_arrow(key))
        if key in ("escape", "q", "tab", "?", "v", "L"):
            self.desk.close(self)
        elif not self._count:
            return
        elif key in ("up", "down", "pageup", "pagedown"):
            step, left = (1 if key.endswith("down") else -1), self._page - 1 if "page" in key else 1
            while left > 0:
                left -= self._step(step)
        elif key in ("home", "end"):
            self._cursor = 0 if key == "home" else self._count - 1
            self._row = 0 if key == "home" else self._page - len(self._lines(self._cursor))
        elif key in ("enter", "+"):
            self._switch(every=key == "+")
        elif key in ("e", ":"):
            self._amend(typed=key == ":")

    def click(self, x: int, y: int) -> None:
        if 0 < y <= len(self._rows) and (index := self._rows[y - 1]) < self._count:
            if index == self._cursor:
                self._switch()
            else:
                self._cursor, self._row = index, self._rows.index(index)
                self._bring_into_view()

    def _step(self, step: int) -> int:
        """To the next command, once all of this one has been in view. Returns how many rows that is."""
        height = len(self._lines(self._cursor))
        if self._row + height > self._page if step > 0 else self._row < 0:
            self._row -= step
            return 1
        if not 0 <= self._cursor + step < self._count:
            return self._page
        self._cursor += step
        if step > 0:
            self._row += height
            self._bring_into_view()
            return height
        height = len(self._lines(self._cursor))
        self._row = max(self._row - height, min(0, self._page - height))
        return height

    def _bring_into_view(self) -> None:
        self._row = max(0, min(self._row, self._page - len(self._lines(self._cursor))))

    def _switch(self, *, every: bool = False) -> None:
        if every:
            self._all_open, self._opened = not self._all_open, set()
        else:
            self._opened ^= {self._cursor}
        self._bring_into_view()

    def _amend(self, *, typed: bool) -> None:
        if not (back := self._item(self._cursor).back):
            raise Refused(str(self._timeline.out_of_reach()))
        Amender(self.desk, self._runner, self._timeline, back, self).open(typed=typed)

    def _in_view(self) -> list[tuple[int, int, Line]]:
        """Each row's item, which of its lines it is, and that line."""

        def rows_of(index: int) -> list[tuple[int, int, Line]]:
            return [(index, n, line) for n, line in enumerate(self._lines(index))]

        rows, after = rows_of(self._cursor), self._cursor + 1
        if self.desk.views[-1] is not self:
            # A form covers the foot, and what the command came to should show above it.
            self._row = 0
        elif self._row >= self._page or self._row + len(rows) <= 0:
            self._bring_into_view()
        while after < self._count and self._row + len(rows) < self._page:
            rows, after = rows + rows_of(after), after + 1
        if self.desk.views[-1] is self:
            self._row = max(self._row, self._page - len(rows))
        above: list[tuple[int, int, Line]] = []
        for index in reversed(range(self._cursor)):
            if len(above) >= self._row:
                break
            above[:0] = rows_of(index)
        self._row = min(self._row, len(above))
        rows = (above + rows)[len(above) - self._row :]
        while after < self._count and len(rows) < self._page:
            rows, after = rows + rows_of(after), after + 1
        return rows[: self._page]

    def draw(self, width: int, height: int) -> list[Line]:
        self._keep_up()
        self._width, self._page = width - 2 - _GUTTER, height - 4
        rows = self._in_view() if self._count else []
        self._rows = [index for index, _n, _line in rows]
        lines = []
        for index, n, line in rows:
            chosen, number = index == self._cursor, str(self._item(index).back or "")
            gutter = (("│" if n else "▶") if chosen else " ") + ("" if n else number).rjust(_GUTTER - 2) + " "
            shown = highlighted(fit(line, self._width)) if chosen and not n else line
            lines.append([Span(gutter, Tone.ACCENT if chosen else Tone.DIM), *shown])
        remark = beyond(rows[0][0], self._count, rows[-1][0] - rows[0][0] + 1) if rows else ""
        item = self._item(self._cursor) if rows else _Item(range(0))
        given = [Span(f" :{item.line}", Tone.DIM)] if item.back else []
        return [
            *framed(_("Log"), lines, width, height - 2, remark),
            fit(given, width),
            self._keys(item, width),
        ]

    def _keys(self, item: _Item, width: int) -> Line:
        is_open = (self._cursor in self._opened) != self._all_open
        keys = [("↑↓", _("select"))]
        if item.back:
            keys += [("e", _("amend")), (":", _("retype"))]
        if item.entries and self._folds():
            keys.append(("Enter", _("shut") if is_open else _("open")))
        keys.append(("+", _("shut all") if self._all_open else _("open all")))
        return hints(*keys, ("Esc", _("back")), width=width)
