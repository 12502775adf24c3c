"""The end of the log, as much as fits."""

from collections.abc import Iterator
from typing import NamedTuple

from ryf_tui.engine.events import LogEntry
from ryf_tui.engine.i18n import _
from ryf_tui.engine.seats import Viewer
from ryf_tui.storage.document import Log
from ryf_tui.storage.stored_log import StoredLog
from ryf_tui.ui.screens.folding import folded
from ryf_tui.ui.toolkit.boxes import Box, Rect
from ryf_tui.ui.toolkit.lines import Line, Span
from ryf_tui.ui.toolkit.tables import logged


class _Shown(NamedTuple):
    line: Line
    fold: int | None
    """The position in the log of its entry, if that opens and shuts."""
    first: bool


class LogPane:
    def __init__(self, *, players: Viewer = False) -> None:
        self.rect = Rect(0, 0, 0, 0)
        self._players = players
        self._offset = 0
        """Lines scrolled past the resting place: positive is towards the newest."""
        self._end: tuple[int, LogEntry | None] = (0, None)
        self._news = 0
        """Where the entries of the last command begin."""
        self._opened: int | None = None
        self._shown: list[_Shown] = []
        self._below = 0

    def scroll(self, lines: int) -> None:
        self._offset += lines

    def page(self, step: int) -> None:
        """Scroll. At the foot, going on opens the last summary in view, and going back over it shuts it."""
        shut = self._last_shut()
        if step > 0 and not self._below and shut is not None:
            self._open(shut)
        elif step < 0 and any(row.first and row.fold == self._opened is not None for row in self._shown):
            self._open(None)
        else:
            self.scroll(max(1, self.rect.height - 1) * step)

    def click(self, y: int) -> bool:
        """Open or shut the entry on that row. Returns False if it is not one that does."""
        row = y - self.rect.y
        fold = self._shown[row].fold if 0 <= row < len(self._shown) else None
        if fold is not None:
            self._open(None if fold == self._opened else fold)
        return fold is not None

    def _open(self, position: int | None) -> None:
        self._opened, self._offset = position, 0

    def _last_shut(self) -> int | None:
        return next((row.fold for row in reversed(self._shown) if row.fold not in (None, self._opened)), None)

    def lines_of(self, entry: LogEntry, width: int) -> list[Line]:
        return [part for line in entry.lines for part in logged(line, width, players=self._players)]

    def _newest_first(self, log: Log, width: int) -> Iterator[list[_Shown]]:
        """Players get every line, as they often may not read the summary."""
        entries = log.newest_told() if self._players and isinstance(log, StoredLog) else reversed(log)
        for position, entry in zip(reversed(range(len(log))), entries, strict=False):
            short = None if self._players else folded(entry, width, news=position >= self._news)
            lines = short if short and position != self._opened else self.lines_of(entry, width)
            if lines:
                yield [_Shown(line, position if short else None, not n) for n, line in enumerate(lines)]

    def _notice_news(self, log: Log) -> None:
        if self._players:
            told = log.newest_told() if isinstance(log, StoredLog) else reversed(log)
            end = (0, next((entry for entry in told if self.lines_of(entry, self.rect.width - 1)), None))
        else:
            end = (len(log), log[-1] if log else None)
        if end != self._end:
            self._news = self._end[0] if 0 < self._end[0] < len(log) else len(log) - 1
            self._end = end
            self._open(None)

    def box(self, log: Log, rect: Rect) -> Box:
        """A result too long for the pane rests on its first line, where its summary is. So does one opened."""
        self.rect = rect
        self._notice_news(log)
        rows: list[_Shown] = []
        below = None
        for more in self._newest_first(log, rect.width - 1):
            rows[:0] = more
            if below is None and self._opened in (None, more[0].fold):
                below = max(0, len(rows) - rect.height)
            if below is not None and len(rows) >= rect.height + max(0, below - self._offset):
                break
        self._below = max(0, min((below or 0) - self._offset, len(rows) - rect.height))
        self._offset = (below or 0) - self._below
        self._shown = rows[: len(rows) - self._below][-rect.height :]
        if self._below:
            remark = _("{count} more: ] or L").format(count=self._below)
        else:
            remark = "" if self._last_shut() is None else _("] opens")
        return Box(rect, _("Log"), [[Span(" "), *row.line] for row in self._shown], remark)
