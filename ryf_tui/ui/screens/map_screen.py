"""The map at full size, with a cursor. Every other key goes to the screen below, with the square."""

from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import _
from ryf_tui.engine.view import Cell, Grid, Row
from ryf_tui.ui.screens.board_screen import BoardScreen
from ryf_tui.ui.screens.map_pane import Overlay
from ryf_tui.ui.toolkit.boxes import Rect, compose
from ryf_tui.ui.toolkit.desk import Desk, View
from ryf_tui.ui.toolkit.lines import Line, Span, fit, hints
from ryf_tui.ui.toolkit.pager import Pager
from ryf_tui.ui.toolkit.scrolling import vi_arrow


class MapScreen(View):
    def __init__(self, desk: Desk, screen: BoardScreen) -> None:
        super().__init__(desk)
        self.cursor = (0, 0)
        self._screen = screen
        self._pane = screen.full_map
        self._followed: object = None

    def _grid(self) -> Grid | None:
        """The map as it is now. The cursor goes to whoever has just been selected, or has moved on the ground."""
        if not (grid := self._screen.grid):
            return None
        following = (
            self._screen.roster.selected,
            grid.focus if self._screen.picture and self._screen.roster.selected else None,
            grid.columns,
            grid.rows,
        )
        x, y = self.cursor if following == self._followed else grid.focus
        self._followed = following
        self.cursor = (max(0, min(x, grid.columns - 1)), max(0, min(y, grid.rows - 1)))
        return grid

    def draw(self, width: int, height: int) -> list[Line]:
        if not (grid := self._grid()):
            return self._screen.draw(width, height)
        layout, strip = self._screen.layout, self._screen.strip(width) if height > 8 else []
        height -= len(strip)
        log_rows = 3 if height >= 18 else 0
        if grid.picture and log_rows and height < 30:
            log_rows = 0 if self._pane.picture.shows_whole else 2
        elif grid.honeycomb and log_rows and height < 30:
            log_rows = 1
        elif not grid.picture and grid.rows <= height - 6:
            # The log gives way to a map that then fits whole.
            log_rows = max(0, min(log_rows, height - 7 - grid.rows))
        rows = height - 6 - log_rows if log_rows else height - 5
        box = self._pane.drawn(grid, Rect(1, 1, width - 2, rows), Overlay(self.cursor), shaded=layout.shaded)
        boxes = [box._replace(remark=box.remark or grid.legend)]
        if log_rows:
            boxes.append(
                layout.log.box(self._screen.session.stored_log, Rect(1, rows + 2, width - 2, log_rows))
            )
        return [
            self._screen.top_line(width),
            *compose(boxes, width, height - 3),
            fit([Span(f" {grid.describe(*self.cursor)}", Tone.STRONG)], width),
            *strip,
            hints(*self._keys(grid), ("Esc", _("back")), width=width),
        ]

    def _keys(self, grid: Grid) -> list[tuple[str, str]]:
        zoom = [("Z", _("zoom"))] if grid.picture else []
        if self._screen.look.players:
            return [
                ("←↑↓→", _("cursor")),
                ("Tab", _("next in the list")),
                *zoom,
                *([("?", _("legend"))] if zoom else []),
            ]
        commands = self._screen.session.game.commands
        enter = [("Enter", _(command.title).lower()) for command in commands if command.name == grid.enter]
        select = [(_("Space"), _("select"))] if grid.key_at else []
        brush = [("#", _("draw"))] if grid.picture and grid.picture.brush else []
        if grid.honeycomb:
            keys = [*select, *enter, *grid.honeycomb.keys, ("*", _("sees")), ("Z", _("zoom"))]
        elif self._screen.picture:
            keys = [
                ("Tab", _("targets")),
                *enter,
                *zoom,
                ("*", _("sees")),
                *brush,
                ("?", _("legend")),
                *select,
            ]
        else:
            keys = [("←↑↓→", _("cursor")), *brush, ("Tab", _("next in the list")), *select, *enter]
        return list(dict.fromkeys([*keys, *self._screen.footer()[:4]]))

    def press(self, key: str) -> None:
        grid, screen = self._grid(), self._screen
        if not grid or key in ("escape", "M", "q"):
            screen.layout.shaded = False
            self.desk.close(self)
        elif square := self._pane.stepped(grid, self.cursor, vi_arrow(key)):
            self.cursor = square
        elif key == "tab" and screen.picture and not screen.look.players:
            screen.begin_named(screen.picture.targets, "")
        elif key in ("tab", "shift+tab"):
            self._select_next(forward=key == "tab" or bool(screen.picture))
        elif key == " ":
            if grid.key_at and (found := grid.key_at(*self.cursor)):
                screen.reveal(found)
        elif key == "enter":
            screen.begin_named(grid.enter, grid.name(*self.cursor))
        elif key in ("[", "]"):
            screen.press(key)
        elif not self._picture_key(grid, key):
            screen.act(key, grid.name(*self.cursor))

    def _select_next(self, *, forward: bool) -> None:
        roster = self._screen.roster
        before = roster.selected
        roster.press("down" if forward else "up")
        if roster.selected == before:
            roster.press("home" if forward else "end")

    def _picture_key(self, grid: Grid, key: str) -> bool:
        if key == "*":
            self._screen.layout.shaded = not self._screen.layout.shaded
        elif key == "Z":
            self._pane.zoom_out()
        elif key == "?" and grid.picture:
            self.desk.open(Pager.of_rows(self.desk, _("The map"), self._help()))
        else:
            return key == "#" and self._screen.begin_drawing(self.cursor)
        return True

    def _help(self) -> list[Row]:
        signs = [(Cell(sign.text, sign.tone), Cell(meaning)) for sign, meaning in self._pane.picture.legend]
        depth = -(-len(signs) // 3)
        rows: list[Row] = [[cell for pair in signs[row::depth] for cell in pair] for row in range(depth)]
        keys = {
            "←↑↓→": _(
                "Move the cursor. With Shift, or with Home, End, PgUp and PgDn, it goes five at a time."
            ),
            "Z": _("Zoom the map out, step by step to the whole of it, and in again."),
            "*": _("Light up on the map what the selected line sees."),
        }
        if not self._screen.look.players:
            keys |= {
                "Tab": _("Go through the targets in sight, best chance first."),
                "Enter": _("Move the selected line to the cursor, once the path has been shown."),
                _("Space"): _("Select whoever is under the cursor. Shift+Tab selects the next in the list."),
                "#": _("Draw terrain, houses and areas."),
                "a t m f …": _("Every command's key works here, and takes the square under the cursor."),
            }
        return [*rows, (), *((Cell(key, Tone.ACCENT), Cell(text)) for key, text in keys.items())]

    def click(self, x: int, y: int) -> None:
        """A second click selects whoever is there, or else opens the move."""
        square, grid = self._pane.square_at(x, y - 1), self._grid()
        if grid and grid.picture and square == self.cursor:
            self.press(" " if grid.key_at and grid.key_at(*self.cursor) else "enter")
        self.cursor = square or self.cursor
