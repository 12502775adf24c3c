"""A game's tables as grids to type or paste into. Each figure is saved as it is entered."""

from collections.abc import Callable, Sequence
from typing import Any

from ryf_tui.engine.errors import Question
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import _
from ryf_tui.engine.view import Scene
from ryf_tui.engine.worksheets import Worksheet, paste_lines
from ryf_tui.ui.screens.asking import Asking
from ryf_tui.ui.screens.board_screen import BoardScreen
from ryf_tui.ui.screens.runner import Runner
from ryf_tui.ui.toolkit.boxes import framed
from ryf_tui.ui.toolkit.clipboard import copied_rows
from ryf_tui.ui.toolkit.desk import Desk, Notice, View
from ryf_tui.ui.toolkit.lines import Line, Span, fit, hints, pad, width_of, wrap
from ryf_tui.ui.toolkit.scrolling import beyond, window

_STEPS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
_PAGES = {"pagedown": 1, "]": 1, "pageup": -1, "[": -1}
_ONWARD = {"tab": 1, " ": 1, ",": 1, "shift+tab": -1}
_FIGURES = frozenset("0123456789+-")
_LONGEST_FIGURE = 4
_LONGEST_LABEL = 22
_FIRST_ROW = 3
"""The line of the screen that it is on: below the tabs, the border and the headings."""


class TableEditor(View):
    def __init__(
        self,
        desk: Desk,
        screen: BoardScreen,
        runner: Runner,
        worksheets: Callable[[Scene[Any, Any]], Sequence[Worksheet]],
    ) -> None:
        super().__init__(desk)
        self._screen = screen
        self._runner = runner
        self._worksheets = worksheets
        self._page = self._row = self._column = self._top = self._left = 0
        self._typed = ""
        self._added: dict[int, list[str]] = {}
        """By page, the rows that have been named here. The game knows of one once it has a figure."""
        self._margin = self._cell_width = 1
        self._logged_before = len(runner.session.stored_log)

    def _sheets(self) -> Sequence[Worksheet]:
        return self._worksheets(self._runner.session.scene(self._screen.look))

    def _sheet(self) -> Worksheet:
        """The open page as it is now, with the cursor kept on it."""
        sheet = self._sheets()[self._page]
        sheet = sheet._replace(rows=list(dict.fromkeys([*sheet.rows, *self._added.get(self._page, ())])))
        self._row = max(0, min(self._row, len(sheet.rows) - 1))
        self._column = max(0, min(self._column, len(sheet.columns) - 1))
        return sheet

    def _place(self, sheet: Worksheet) -> tuple[str, str]:
        return sheet.rows[self._row] if sheet.rows else "", sheet.columns[self._column]

    @property
    def editing(self) -> bool:
        return bool(self._typed)

    def press(self, key: str) -> None:
        sheet = self._sheet()
        if key in _FIGURES and not sheet.rows:
            self._ask_for_row(sheet)
        elif key in _FIGURES:
            self._typed = (self._typed + key)[:_LONGEST_FIGURE]
        elif self._typed and key in ("escape", "backspace", "delete"):
            self._typed = self._typed[:-1] if key == "backspace" else ""
        elif key in ("escape", "q"):
            self.desk.close(self)
        elif key in ("backspace", "delete"):
            if sheet.rows:
                self._runner.run(sheet.write(*self._place(sheet), ""))
        elif self._store(sheet):
            self._act(self._sheet(), key)

    def _store(self, sheet: Worksheet) -> bool:
        """Save what has been typed. If it is refused, the cursor stays on its cell."""
        typed, self._typed = self._typed, ""
        if not typed:
            return True
        row, column = self._place(sheet)
        if self._runner.run(sheet.write(row, column, typed)):
            return False
        # A new row may have been sorted in among the others.
        rows = self._sheet().rows
        self._row = rows.index(row) if row in rows else self._row
        return True

    def _act(self, sheet: Worksheet, key: str) -> None:
        rows, columns = max(1, len(sheet.rows)), len(sheet.columns)
        if key in _STEPS:
            self._row, self._column = self._row + _STEPS[key][0], self._column + _STEPS[key][1]
        elif key in _ONWARD:
            position = self._row * columns + self._column + _ONWARD[key]
            self._row, self._column = divmod(max(0, min(position, rows * columns - 1)), columns)
        elif key == "enter":
            position = self._column * rows + self._row + 1
            self._column, self._row = divmod(min(position, rows * columns - 1), rows)
        elif key in ("home", "end"):
            self._column = 0 if key == "home" else columns - 1
        elif key in _PAGES:
            self._turn_to((self._page + _PAGES[key]) % len(self._sheets()))
        elif key == "a" and sheet.new_row:
            self._ask_for_row(sheet)
        elif command := next((name for each, _label, name in sheet.actions if each == key), ""):
            self._screen.begin_named(command, "")
        elif key in ("u", "U"):
            self._screen.act(key)

    def _turn_to(self, page: int) -> None:
        self._page, self._row, self._column = page, 0, 0
        self._logged_before = len(self._runner.session.stored_log)

    def _ask_for_row(self, sheet: Worksheet) -> None:
        def add(typed: str) -> bool:
            label = sheet.name_row(typed)
            self._added.setdefault(self._page, []).append(label)
            self._row, self._column = self._sheet().rows.index(label), 0
            self.desk.close(panel)
            return True

        panel = Asking(self.desk, Question(_("New row"), sheet.new_row), add)
        self.desk.open(panel)

    def paste_block(self, text: str) -> None:
        rows, sheet = copied_rows(text), self._sheet()
        if not any(map(any, rows)):
            return
        lines = paste_lines(sheet, *self._place(sheet), rows)
        before, told = self._figures(), []
        self._typed, self._logged_before = "", len(self._runner.session.stored_log)
        for line in lines:
            if self._runner.run(line):
                return
            told += self._latest()
        # A table that names itself finds its own page, which is then the one to check.
        changed = [page for page, figures in enumerate(self._figures()) if figures != before[page]]
        if changed and self._page not in changed:
            self._turn_to(changed[0])
        self.desk.notice = self.desk.notice or Notice("\n".join(told), Tone.NORMAL)

    def _figures(self) -> list[list[str]]:
        return [
            [sheet.cell(row, column).text for row in sheet.rows for column in sheet.columns]
            for sheet in self._sheets()
        ]

    def click(self, x: int, y: int) -> None:
        if not self._store(self._sheet()):
            return
        if y == 0:
            edge = 0
            for page, sheet in enumerate(self._sheets()):
                if edge <= x < (edge := edge + width_of(sheet.title) + 3):
                    self._turn_to(page)
        elif y >= _FIRST_ROW and x > self._margin:
            self._row = self._top + y - _FIRST_ROW
            self._column = self._left + (x - self._margin - 1) // self._cell_width

    def draw(self, width: int, height: int) -> list[Line]:
        sheet, tabs = self._sheet(), []
        for page, each in enumerate(self._sheets()):
            is_open = page == self._page
            tabs += [Span("▶" if is_open else " "), Span(f"{each.title} ", Tone.ACCENT, is_open), Span(" ")]
        notes = [[Span(f" {part}", Tone.DIM)] for note in sheet.notes for part in wrap(note, width - 4)]
        notes.insert(0, [Span(" " + " · ".join(self._latest()), Tone.GOOD)])
        room = height - 6
        notes = notes[: max(0, room - min(len(sheet.rows), max(3, room - 4)))]
        shown = max(1, room - len(notes))
        grid, remark = self._grid(sheet, width - 2, shown)
        lines = [*grid, *[[]] * (shown + 1 - len(grid)), *notes]
        moves = [("0-9", _("figure")), ("Tab", "→"), ("Enter", "↓"), ("Del", _("erase")), ("u", _("undo"))]
        more = [
            *([("a", _("add row"))] if sheet.new_row else []),
            *((k, what) for k, what, _n in sheet.actions),
        ]
        return [
            fit(tabs, width),
            *framed(sheet.title, lines, width, height - 3, remark),
            hints(*moves, ("[ ]", _("other tables")), width=width),
            hints(*more, ("Esc", _("back")), width=width),
        ]

    def _latest(self) -> list[str]:
        """What was last done from here, as the log is out of view."""
        log = self._runner.session.stored_log
        return [line.text for line in log[-1].lines] if len(log) > self._logged_before else []

    def _grid(self, sheet: Worksheet, width: int, height: int) -> tuple[list[Line], str]:
        """The headings and the rows in view, and how many rows and columns are out of it."""
        self._margin = min(_LONGEST_LABEL, width // 3, max(map(width_of, (sheet.corner, *sheet.rows)))) + 2
        self._cell_width = size = max(_LONGEST_FIGURE, *map(width_of, sheet.columns)) + 2
        across = max(1, (width - self._margin) // size)
        self._top = window(self._top, self._row, len(sheet.rows), height)
        self._left = window(self._left, self._column, len(sheet.columns), across)
        columns = list(enumerate(sheet.columns))[self._left : self._left + across]
        headings = [
            Span(pad(f"{name}  ", size, right=True), Tone.STRONG if x == self._column else Tone.ACCENT)
            for x, name in columns
        ]
        lines = [[Span(pad(f" {sheet.corner}", self._margin), Tone.DIM), *headings]]
        for y, row in list(enumerate(sheet.rows))[self._top : self._top + height]:
            line = [Span(pad(f" {row}", self._margin), Tone.STRONG if y == self._row else Tone.ACCENT)]
            for x, column in columns:
                cell = sheet.cell(row, column)
                if (y, x) == (self._row, self._column):
                    text = f"{self._typed}_" if self._typed else cell.text
                    line.append(Span(pad(f"[{text}]"[-size:], size, right=True), Tone.NORMAL, True))
                else:
                    line.append(Span(pad(f"{cell.text} ", size, right=True), cell.tone))
            lines.append(line)
        sideways = beyond(self._left, len(sheet.columns), across).replace("↑", "←").replace("↓", "→")
        return lines, f"{beyond(self._top, len(sheet.rows), height)} {sideways}".strip()
