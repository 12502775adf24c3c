"""What shows above a form that draws on the map: the map alone, or on a wide screen the panes with the map beside."""

from ryf_tui.engine.grid.squares import Square
from ryf_tui.ui.screens.board_screen import BoardScreen
from ryf_tui.ui.screens.layout import TWO_COLUMNS
from ryf_tui.ui.screens.map_pane import Overlay
from ryf_tui.ui.toolkit.boxes import Rect, compose
from ryf_tui.ui.toolkit.lines import Line

_FEWEST_ROWS = 20
"""That the panes need to be worth showing."""


class Stage:
    def __init__(self, screen: BoardScreen, *, map_only: bool) -> None:
        self.screen = screen
        self.pane = screen.full_map
        """The one that was last drawn."""
        self._map_only = map_only

    def draw(self, width: int, height: int, overlay: Overlay) -> list[Line]:
        """The last border is left out, as the panel below has one."""
        screen, layout = self.screen, self.screen.layout
        if height < 4 or not (grid := screen.grid):
            return []
        if self._map_only or width < TWO_COLUMNS or height < _FEWEST_ROWS:
            self.pane = screen.full_map
            box = self.pane.drawn(grid, Rect(1, 1, width - 2, height - 2), overlay, shaded=layout.shaded)
            lines = compose([box], width, height)
        else:
            self.pane = layout.map
            lines = layout.draw(screen.board, screen.session.stored_log, width, height, overlay)
        return [screen.top_line(width), *lines[:-1]]

    def square_at(self, x: int, y: int) -> Square | None:
        return self.pane.square_at(x, y - 1)
