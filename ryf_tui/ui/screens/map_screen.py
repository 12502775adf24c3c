"""The map at full size, with a cursor. Every other key goes to the screen below, with the square."""

from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import _
from ryf_tui.engine.view import Grid
from ryf_tui.ui.screens.board_screen import BoardScreen
from ryf_tui.ui.screens.map_pane import MapPane
from ryf_tui.ui.toolkit.boxes import Rect, compose
from ryf_tui.ui.toolkit.desk import Desk, View
from ryf_tui.ui.toolkit.lines import Line, Span, fit, hints
from ryf_tui.ui.toolkit.scrolling import vi_arrow

_STEPS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_STRIDES = {"home": (-5, 0), "end": (5, 0), "pageup": (0, -5), "pagedown": (0, 5)}


class MapScreen(View):
    def __init__(self, desk: Desk, screen: BoardScreen) -> None:
        super().__init__(desk)
        self._screen = screen
        self._pane = MapPane()
        self._followed: object = None
        self._cursor = (0, 0)

    def _grid(self) -> Grid | None:
        """The map as it is now. The cursor goes to whoever has just been selected."""
        board, selected = self._screen.board, self._screen.roster.selected
        if not board.grid:
            return None
        grid = board.grid(selected)
        following = (selected, grid.columns, grid.rows)
        x, y = self._cursor if following == self._followed else grid.focus
        self._followed = following
        self._cursor = (max(0, min(x, grid.columns - 1)), max(0, min(y, grid.rows - 1)))
        return grid

    def draw(self, width: int, height: int) -> list[Line]:
        if not (grid := self._grid()):
            return self._screen.draw(width, height)
        log_rows = 3 if height >= 18 else 0
        rows = height - 6 - log_rows if log_rows else height - 5
        boxes = [self._pane.box(grid, Rect(1, 1, width - 2, rows), self._cursor)._replace(remark=grid.legend)]
        if log_rows:
            boxes.append(
                self._screen.layout.log.box(
                    self._screen.session.stored_log, Rect(1, rows + 2, width - 2, log_rows)
                )
            )
        keys = [("←↑↓→", _("cursor")), ("Tab", _("next in the list"))]
        if not self._screen.look.players:
            if grid.key_at:
                keys.append(("Space", _("select")))
            commands = self._screen.session.game.commands
            keys += [
                ("Enter", _(command.title).lower()) for command in commands if command.name == grid.enter
            ]
            keys += self._screen.footer()[:4]
        return [
            self._screen.top_line(width),
            *compose(boxes, width, height - 3),
            fit([Span(f" {grid.describe(*self._cursor)}", Tone.STRONG)], width),
            hints(*keys, ("Esc", _("back")), width=width),
        ]

    def press(self, key: str) -> None:
        grid, roster = self._grid(), self._screen.roster
        step = (_STEPS | _STRIDES).get(vi_arrow(key))
        if not grid or key in ("escape", "M", "q"):
            self.desk.close(self)
        elif step:
            self._cursor = (self._cursor[0] + step[0], self._cursor[1] + step[1] * grid.row_step)
        elif key in ("tab", "shift+tab"):
            before = roster.selected
            roster.press("down" if key == "tab" else "up")
            if roster.selected == before:
                roster.press("home" if key == "tab" else "end")
        elif key == " ":
            if grid.key_at and (found := grid.key_at(*self._cursor)):
                self._screen.reveal(found)
        elif key == "enter":
            self._screen.begin_named(grid.enter, grid.name(*self._cursor))
        elif key in ("[", "]"):
            self._screen.press(key)
        else:
            self._screen.act(key, grid.name(*self._cursor))

    def click(self, x: int, y: int) -> None:
        self._cursor = self._pane.square_at(x, y - 1) or self._cursor
