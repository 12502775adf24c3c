"""The end of the log, as much as fits."""

from ryf_tui.engine.events import LogEntry
from ryf_tui.engine.i18n import _
from ryf_tui.engine.seats import Viewer
from ryf_tui.storage.document import Log
from ryf_tui.storage.stored_log import StoredLog
from ryf_tui.ui.toolkit.boxes import Box, Rect
from ryf_tui.ui.toolkit.lines import Line, Span
from ryf_tui.ui.toolkit.tables import logged


class LogPane:
    def __init__(self, *, players: Viewer = False) -> None:
        self.rect = Rect(0, 0, 0, 0)
        self._players = players
        self._offset = 0
        """Lines scrolled past the resting place: positive is towards the newest."""
        self._newest: LogEntry | None = None

    def scroll(self, lines: int) -> None:
        self._offset += lines

    def lines_of(self, entry: LogEntry, width: int) -> list[Line]:
        return [part for line in entry.lines for part in logged(line, width, players=self._players)]

    def box(self, log: Log, rect: Rect) -> Box:
        """A result too long for the pane rests on its first line, where its summary is."""
        self.rect = rect
        lines: list[Line] = []
        below = 0
        for entry in log.newest_told() if self._players and isinstance(log, StoredLog) else reversed(log):
            more = self.lines_of(entry, rect.width - 1)
            if more and not lines:
                if entry != self._newest:
                    self._newest, self._offset = entry, 0
                below = max(0, len(more) - rect.height)
            lines[:0] = more
            if len(lines) >= rect.height + max(0, below - self._offset):
                break
        hidden = max(0, min(below - self._offset, len(lines) - rect.height))
        self._offset = below - hidden
        shown = lines[: len(lines) - hidden][-rect.height :]
        remark = _("{count} more: ] or L").format(count=hidden) if hidden else ""
        return Box(rect, _("Log"), [[Span(" "), *line] for line in shown], remark)
