"""The reference: search as you type, or browse by kind and country."""

from collections.abc import Sequence

from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import _
from ryf_tui.engine.reference import Article, search
from ryf_tui.engine.view import Cell, Pane
from ryf_tui.ui.screens.layout import inset
from ryf_tui.ui.toolkit.boxes import Box, Rect, compose, side_by_side
from ryf_tui.ui.toolkit.desk import Desk, View
from ryf_tui.ui.toolkit.editor import Editor
from ryf_tui.ui.toolkit.lines import Line, Span, highlighted, hints, length, spread
from ryf_tui.ui.toolkit.scrolling import beyond, moved, window
from ryf_tui.ui.toolkit.tables import aligned


class ReferenceScreen(View):
    def __init__(self, desk: Desk, articles: Sequence[Article]) -> None:
        super().__init__(desk)
        self._articles = self._found = articles
        self._query = Editor()
        self._kind = self._country = ""
        self._cursor = self._top = self._page_top = 0
        self._list = Rect(0, 0, 0, 1)

    @property
    def editing(self) -> bool:
        return bool(self._query.text)

    def press(self, key: str) -> None:
        if key == "escape":
            self.desk.close(self)
        elif key in ("pageup", "pagedown"):
            self._page_top += max(1, self._list.height - 1) * (1 if key == "pagedown" else -1)
        elif (position := moved(self._cursor, key, len(self._found), 1)) is not None:
            self._cursor, self._page_top = position, 0
        elif key in ("left", "right"):
            self._kind = _cycled([article.kind for article in self._articles], self._kind, key == "right")
            self._search()
        elif key in ("tab", "shift+tab"):
            self._country = _cycled(
                [article.country for article in self._articles], self._country, key == "tab"
            )
            self._search()
        elif self._query.press(key):
            self._search()

    def paste(self, text: str) -> None:
        self._query.insert(text)
        self._search()

    def click(self, x: int, y: int) -> None:
        if self._list.holds(x, y - 1) and self._top + y - 2 < len(self._found):
            self._cursor, self._page_top = self._top + y - 2, 0

    def _search(self) -> None:
        shelf = (a for a in self._articles if self._kind in ("", a.kind) and self._country in ("", a.country))
        self._found = search(shelf, self._query.text)
        self._cursor = self._page_top = 0

    def draw(self, width: int, height: int) -> list[Line]:
        self._list, page = side_by_side(1, 1, width - 2, height - 4, (2, 3))
        self._top = window(self._top, self._cursor, len(self._found), page.height)
        shown = self._found[self._top : self._top + page.height]
        rows = aligned([(Cell(a.title), Cell(a.summary, Tone.DIM)) for a in shown], self._list.width - 1, 0)
        lines = [
            highlighted([Span("▶"), *row]) if index == self._cursor else [Span(" "), *row]
            for index, row in enumerate(rows, self._top)
        ]
        boxes = [Box(self._list, _("Reference"), lines, beyond(self._top, len(self._found), page.height))]
        if self._found:
            article = self._found[self._cursor]
            text = inset(Pane("", article.page()), page.width)
            self._page_top = max(0, min(self._page_top, len(text) - page.height))
            boxes.append(
                Box(
                    page,
                    article.title,
                    text[self._page_top :],
                    beyond(self._page_top, len(text), page.height),
                )
            )
        else:
            boxes.append(Box(page, "", [[Span(" " + _("Nothing matches."), Tone.DIM)]]))
        filters = [self._kind or _("every kind")]
        keys = [("↑↓", _("select")), ("←→", _("kind"))]
        if any(article.country for article in self._articles):
            filters.append(self._country or _("every country"))
            keys.append(("Tab", _("country")))
        keys += [("PgDn", _("page")), ("Esc", _("back"))]
        shelves = [Span(f" {' · '.join(filters)} ", Tone.ACCENT)]
        prompt = [Span(" / ", Tone.STRONG), *self._query.draw(max(4, width - 3 - length(shelves)))]
        return [spread(prompt, shelves, width), *compose(boxes, width, height - 2), hints(*keys, width=width)]


def _cycled(values: Sequence[str], current: str, forward: bool) -> str:
    options = list(dict.fromkeys(["", *values]))
    return options[(options.index(current) + (1 if forward else -1)) % len(options)]
