"""A list to choose from, narrowed as the GM types: the palette, go to, the filter and the picker."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import _
from ryf_tui.engine.names import begins, fold, words_of
from ryf_tui.engine.view import Row
from ryf_tui.ui.toolkit.boxes import framed
from ryf_tui.ui.toolkit.desk import Desk, View
from ryf_tui.ui.toolkit.editor import Editor
from ryf_tui.ui.toolkit.lines import Line, Span, highlighted, hints
from ryf_tui.ui.toolkit.scrolling import beyond, moved, window
from ryf_tui.ui.toolkit.tables import aligned


class Choice(NamedTuple):
    """A match in `names` comes before one elsewhere in the row."""

    row: Row
    action: Callable[[], None]
    names: Sequence[str] = ()


class Menu(View):
    most_rows = 12

    def __init__(self, desk: Desk, title: str, choices: Sequence[Choice]) -> None:
        super().__init__(desk)
        self._title = title
        self._choices = self._found = choices
        self._query = Editor()
        self._cursor = self._top = 0
        self._page = 1

    def draw(self, width: int, height: int) -> list[Line]:
        self._page = max(1, min(self.most_rows, len(self._choices), height - 4))
        self._top = window(self._top, self._cursor, len(self._found), self._page)
        rows = aligned(
            [choice.row for choice in self._found[self._top : self._top + self._page]], width - 5, -1
        )
        lines = [[Span(" > ", Tone.ACCENT), *self._query.draw(width - 5)]]
        for index, row in enumerate(rows, self._top):
            lines.append([Span(" ▶ "), *highlighted(row)] if index == self._cursor else [Span("   "), *row])
        if not rows:
            lines.append([Span("   " + _("Nothing matches."), Tone.DIM)])
        box = framed(
            self._title, lines, width, self._page + 3, beyond(self._top, len(self._found), self._page)
        )
        keys = (("Enter", _("choose")), ("↑↓", _("select")), ("a-z", _("search")), ("Esc", _("back")))
        return [*box, hints(*keys, width=width)]

    @property
    def editing(self) -> bool:
        return bool(self._query.text)

    def press(self, key: str) -> None:
        position = moved(self._cursor, key, len(self._found), self._page)
        if position is not None:
            self._cursor = position
        elif key == "escape":
            self.desk.close(self)
        elif key == "enter" and self._found:
            self.choose(self._found[self._cursor])
        elif self._query.press(key):
            self._search()

    def choose(self, choice: Choice) -> None:
        self.desk.close(self)
        choice.action()

    def paste(self, text: str) -> None:
        self._query.insert(text)
        self._search()

    def click(self, x: int, y: int) -> None:
        if 0 <= y - 2 < min(self._page, len(self._found) - self._top):
            self.choose(self._found[self._top + y - 2])

    def _search(self) -> None:
        ranked = [(_rank(choice, self._query.text), choice) for choice in self._choices]
        self._found = [choice for rank, choice in sorted(ranked, key=lambda pair: -pair[0]) if rank]
        self._cursor = 0


def _rank(choice: Choice, query: str) -> int:
    whole = fold(query)
    names = choice.names or [cell.text for cell in choice.row[:1]]
    if not whole or any(fold(name) == whole for name in names):
        return 4
    if any(begins(name, whole) for name in names):
        return 3 if any(fold(name).startswith(whole) for name in names) else 2
    return 1 if all(any(begins(cell.text, word) for cell in choice.row) for word in words_of(query)) else 0
