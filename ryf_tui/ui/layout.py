"""Sharing a terminal out between the panes of a board."""

from collections.abc import Sequence

from ryf_tui.engine.i18n import _
from ryf_tui.engine.view import Board, Pane
from ryf_tui.storage.document import Log
from ryf_tui.ui.boxes import Box, Rect, compose, side_by_side
from ryf_tui.ui.lines import Line, Span, spread
from ryf_tui.ui.log_pane import LogPane
from ryf_tui.ui.map_pane import MapPane
from ryf_tui.ui.roster import Roster
from ryf_tui.ui.tables import flowed

TWO_COLUMNS = 120
"""From this width the card, the map and the log stand beside the roster."""


def roster_width(width: int) -> int:
    return width - 2 if width < TWO_COLUMNS else max(78, width * 3 // 5)


def headline(name: str, board: Board, status: Span, width: int) -> Line:
    """The save's name is shown only where it costs the game's own words nothing."""
    left = [Span(f" {cell.text} ", cell.tone) for cell in board.headline if cell.text]
    named = Span(f" {name} ", status.tone)
    fits = sum(len(span.text) for span in (*left, named, status)) < width
    return spread(left, [*([named] if fits else []), status], width)


def inset(pane: Pane, width: int) -> list[Line]:
    return [[Span(" "), *line] for line in flowed(pane.rows, width - 1)]


class Layout:
    """The panes that the GM's screen and the players' have in common, and where each has scrolled to."""

    def __init__(self, *, players: bool = False) -> None:
        self.roster = Roster(cursor_shown=not players)
        self.log = LogPane(players=players)
        self.map = MapPane()
        self._players = players

    def draw(self, board: Board, log: Log, width: int, height: int) -> list[Line]:
        left, key = roster_width(width), self.roster.selected
        room = height - 2
        has_card = bool(key) and not self._players
        if width < TWO_COLUMNS or height < 14:
            card = board.card(key) if has_card and height >= 20 else None
            return compose(
                self._column(board, log if height >= 15 else None, card, width - 2, room), width, height
            )
        grid = board.grid(key) if board.grid else None
        grid = grid if grid and grid.in_use else None
        boxes = self._column(board, log if grid else None, None, left, room)
        side = Rect(left + 2, 1, width - left - 3, room)
        if has_card:
            sheet = board.sheet(key)
            lines = inset(sheet, side.width)
            rows = room * 2 // 5
            remark = _("v for all") if len(lines) > rows else ""
            boxes.append(Box(side._replace(height=rows), sheet.title, lines, remark))
            side = side._replace(y=rows + 2, height=room - rows - 1)
        boxes.append(self.map.box(grid, side) if grid else self.log.box(log, side))
        return compose(boxes, width, height)

    def _column(self, board: Board, log: Log | None, card: Pane | None, width: int, room: int) -> list[Box]:
        """The roster, the game's panes, the card and the log, from the top down."""
        card_rows = (2 if room < 28 else 3) if card else 0
        log_rows = 0 if log is None else max(3, room // 5)
        spare = room - (card_rows + 1) * bool(card) - (log_rows + 1) * bool(log_rows)
        wanted = len(board.entries) or len(board.empty) + 2
        panes = self._panes(board.panes, width, spare - 1, wanted) if spare > 4 else []
        pane_rows = panes[0].rect.height + 1 if panes else 0
        roster_rows = spare - pane_rows
        if log_rows:
            roster_rows = min(roster_rows, max(wanted, 4))
        boxes = self.roster.boxes(board, Rect(1, 1, width, roster_rows))
        y = roster_rows + 2
        boxes += [box._replace(rect=box.rect._replace(y=y)) for box in panes]
        y += pane_rows
        if card:
            boxes.append(Box(Rect(1, y, width, card_rows), card.title, inset(card, width)))
            y += card_rows + 1
        if log is not None:
            boxes.append(self.log.box(log, Rect(1, y, width, room + 1 - y)))
        return boxes

    def _panes(self, panes: Sequence[Pane], width: int, room: int, roster_wants: int) -> list[Box]:
        if not panes:
            return []
        rects = side_by_side(1, 0, width, 0, [1] * len(panes))
        texts = [inset(pane, rect.width) for pane, rect in zip(panes, rects, strict=True)]
        rows = max(1, min(max(map(len, texts)), max(room * 2 // 5, room - max(4, roster_wants))))
        return [
            Box(
                rect._replace(height=rows),
                pane.title,
                lines,
                f"+{len(lines) - rows} Tab" * (len(lines) > rows),
            )
            for pane, rect, lines in zip(panes, rects, texts, strict=True)
        ]
