"""Sharing a terminal out between the panes of a board."""

from collections.abc import Sequence

from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import _
from ryf_tui.engine.seats import Viewer
from ryf_tui.engine.view import Board, Pane
from ryf_tui.storage.document import Log
from ryf_tui.ui.screens.log_pane import LogPane
from ryf_tui.ui.screens.map_pane import MapPane, Overlay
from ryf_tui.ui.screens.roster import Roster
from ryf_tui.ui.toolkit.boxes import Box, Rect, compose, side_by_side
from ryf_tui.ui.toolkit.lines import Line, Span, spread
from ryf_tui.ui.toolkit.tables import flowed

TWO_COLUMNS = 120
"""From this width the card, the map and the log stand beside the roster."""

_FEWEST_PANE_ROWS = 2
_BESIDE_A_MAP = 78
"""The roster's width when a map of terrain, which can use all the room that it gets, stands beside it."""


def roster_width(width: int) -> int:
    return width - 2 if width < TWO_COLUMNS else max(78, width * 3 // 5)


def headline(name: str, board: Board, status: Span, width: int) -> Line:
    """The save's name is shown only where it costs the game's own words nothing."""
    left = [Span(f" {cell.text} ", cell.tone) for cell in board.headline if cell.text]
    named = Span(f" {name} ", status.tone)
    fits = sum(len(span.text) for span in (*left, named, status)) < width
    return spread(left, [named if fits else Span(" "), status], width)


def inset(pane: Pane, width: int) -> list[Line]:
    return [[Span(" "), *line] for line in flowed(pane.rows, width - 1)]


def _card_box(pane: Pane, rect: Rect) -> Box:
    lines = inset(pane, rect.width)
    return Box(rect, pane.title, lines, _("v for all") if len(lines) > rect.height else "")


def _urgent_rows(lines: Sequence[Line]) -> int:
    """Dim lines at a pane's foot, such as prepared events, give way to a crowded roster."""
    bright = (
        n for n, line in enumerate(lines, 1) if any(s.text.strip() and s.tone is not Tone.DIM for s in line)
    )
    return max(bright, default=0)


def _below(rect: Rect, rows: int) -> Rect:
    """What is left of it under a box of that many rows and their border."""
    return rect._replace(y=rect.y + rows + 1, height=rect.height - rows - 1)


class Layout:
    """The panes that the GM's screen and the players' have in common, and where each has scrolled to."""

    def __init__(self, *, players: Viewer = False, seated: bool = False) -> None:
        """A player who is `seated` has a cursor and a card, as the GM does."""
        self._has_cursor = seated or not players
        self.roster = Roster(cursor_shown=self._has_cursor)
        self.log = LogPane(players=players)
        self.map = MapPane(zoom=1)
        self.shaded = False
        """Maps show what the selected line sees."""

    def draw(
        self, board: Board, log: Log, width: int, height: int, overlay: Overlay | None = None
    ) -> list[Line]:
        key, room = self.roster.selected, height - 2
        has_card = bool(key) and self._has_cursor
        if width < TWO_COLUMNS or height < 14:
            card_rows = 0
            if has_card and height >= 20:
                card_rows = 2 if room < 28 else 3
            log_rows = max(3, room // 5) if height >= 15 else 0
            boxes, rest = self._upper(board, width - 2, room, card_rows, log_rows)
            if card_rows:
                boxes.append(_card_box(board.card(key), rest._replace(height=card_rows)))
                rest = _below(rest, card_rows)
            return compose([*boxes, *([self.log.box(log, rest)] if rest.height > 0 else [])], width, height)

        grid = board.grid(key) if board.grid else None
        grid = grid if grid and grid.in_use else None
        ruled = bool(grid) and board.ruled
        left = _BESIDE_A_MAP if ruled else roster_width(width)
        side = Rect(left + 2, 1, width - left - 3, room)
        # Under the roster goes the log if the map takes its place, or else the sheet if there is room.
        sheet_under = has_card and not grid and room - len(board.entries) >= 18
        card_rows = 3 if has_card and ruled and board.wide_card and room >= 20 else 0
        boxes, rest = self._upper(
            board, left, room, card_rows, max(6, room // 4) if grid or sheet_under else 0
        )
        if sheet_under:
            boxes.append(_card_box(board.sheet(key), rest))
        elif card_rows:
            boxes.append(_card_box(board.card(key), rest._replace(height=card_rows)))
            rest = _below(rest, card_rows)
        elif has_card and ruled:
            boxes.append(_card_box(board.card(key), side._replace(height=3)))
            side = _below(side, 3)
        elif has_card:
            boxes.append(_card_box(board.sheet(key), side._replace(height=room // 3)))
            side = _below(side, room // 3)
        boxes.append(self.log.box(log, rest if grid else side))
        if grid:
            boxes.append(self.map.drawn(grid, side, overlay or Overlay(), shaded=self.shaded))
        return compose(boxes, width, height)

    def _upper(self, board: Board, width: int, room: int, *kept: int) -> tuple[list[Box], Rect]:
        """The roster and the game's panes, and the room under them: at least `kept` rows for each box there."""
        spare = room - sum(rows + 1 for rows in kept if rows)
        wanted = len(board.entries) or len(board.empty) + 2
        panes = self._panes(board.panes, width, spare - 1, wanted) if spare > 4 else []
        pane_rows = panes[0].rect.height + 1 if panes else 0
        roster_rows = min(spare - pane_rows, max(wanted, 4)) if any(kept) else spare - pane_rows
        boxes = self.roster.boxes(board, Rect(1, 1, width, roster_rows))
        boxes += [box._replace(rect=box.rect._replace(y=roster_rows + 2)) for box in panes]
        return boxes, _below(Rect(1, 1, width, room), roster_rows + pane_rows)

    def _panes(self, panes: Sequence[Pane], width: int, room: int, roster_wants: int) -> list[Box]:
        if not panes:
            return []
        rects = side_by_side(1, 0, width, 0, [1] * len(panes))
        texts = [inset(pane, rect.width) for pane, rect in zip(panes, rects, strict=True)]
        claimed = min(room * 2 // 5, max(_FEWEST_PANE_ROWS, *map(_urgent_rows, texts)))
        rows = max(1, min(max(map(len, texts)), max(claimed, room - max(4, roster_wants))))
        return [
            Box(
                rect._replace(height=rows),
                pane.title,
                lines,
                f"+{len(lines) - rows} Tab" if len(lines) > rows else "",
            )
            for pane, rect, lines in zip(panes, rects, texts, strict=True)
        ]
