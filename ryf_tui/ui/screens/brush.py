"""Drawing terrain on the map. Every stroke is a command, and so is saved and can be undone."""

from collections.abc import Callable, Mapping, Sequence

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.grid.lines import rectangle_outline, stroke
from ryf_tui.engine.grid.picture import terrain_token
from ryf_tui.engine.grid.sketch import Sketch, Stroke
from ryf_tui.engine.grid.squares import Square
from ryf_tui.engine.grid.terrain import Terrain
from ryf_tui.engine.i18n import _
from ryf_tui.engine.names import quote
from ryf_tui.engine.view import Grid
from ryf_tui.ui.screens.map_pane import Overlay
from ryf_tui.ui.screens.map_screen import MapScreen
from ryf_tui.ui.screens.runner import Runner
from ryf_tui.ui.screens.stage import Stage
from ryf_tui.ui.toolkit.boxes import framed, joined_above
from ryf_tui.ui.toolkit.desk import Desk, View
from ryf_tui.ui.toolkit.lines import Line, Span, hints, length
from ryf_tui.ui.toolkit.scrolling import vi_arrow

_OWN_KEYS = "uUrfhabjkZq "


def _key_of(kind: Terrain) -> str:
    """A kind is chosen by its sign, or by its initial if the brush needs that sign for something else."""
    keys = (kind.sign, kind.name[0].lower())
    return next((key for key in keys if key not in _OWN_KEYS), "")


class Brush(View):
    """`begin` opens a command's form with some fields given, and its cursor on another."""

    def __init__(
        self,
        desk: Desk,
        runner: Runner,
        stage: Stage,
        cursor: Square,
        kinds: Sequence[Terrain],
        begin: Callable[[str, Mapping[str, str], str], None],
    ) -> None:
        super().__init__(desk)
        self._runner, self._stage, self._begin = runner, stage, begin
        self._cursor = cursor
        self._kinds = kinds
        self._kind = next((kind for kind in kinds if kind.sign == "#"), kinds[0])
        self._anchor: Square | None = None
        self._pen_down = False

    def press(self, key: str) -> None:
        grid = self._stage.screen.grid
        shapes = {"enter": "line", "r": "", "f": "fill"}
        if key == "escape" and (self._anchor or self._pen_down):
            self._anchor, self._pen_down = None, False
        elif key in ("escape", "q") or not grid:
            self._leave()
        elif square := self._stage.pane.stepped(grid, self._cursor, vi_arrow(key)):
            self._go_to(grid, square)
        elif key == " ":
            self._anchor, self._pen_down = None if self._anchor == self._cursor else self._cursor, False
        elif key in shapes:
            self._paint(grid, self._anchor or self._cursor, shapes[key])
            # A line goes on from its end.
            self._anchor = self._cursor if self._anchor and key == "enter" else None
        elif key in ("h", "a"):
            self._name(grid, "building" if key == "h" else "area")
        elif key == "b":
            self._anchor, self._pen_down = None, not self._pen_down
            self._go_to(grid, self._cursor)
        elif key in ("u", "U"):
            self._anchor = None
            self._runner.run("undo" if key == "u" else "redo")
        elif key == "Z":
            self._stage.pane.picture.zoom_out()
        else:
            self._choose(key)

    def click(self, x: int, y: int) -> None:
        """A click on the cursor sets a corner there, or draws the line to it."""
        square, grid = self._stage.square_at(x, y), self._stage.screen.grid
        if square == self._cursor and not self._pen_down:
            self.press("enter" if self._anchor else " ")
        elif square and grid:
            self._go_to(grid, square)

    def _leave(self) -> None:
        self.desk.close(self)
        if isinstance(below := self.desk.views[-1], MapScreen):
            below.cursor = self._cursor

    def _go_to(self, grid: Grid, square: Square) -> None:
        start, self._cursor = self._cursor, square
        if self._pen_down:
            self._paint(grid, start, "line")

    def _choose(self, key: str) -> None:
        kinds = self._kinds
        if key in ("tab", "shift+tab"):
            self._kind = kinds[(kinds.index(self._kind) + (1 if key == "tab" else -1)) % len(kinds)]
        elif chosen := next((kind for kind in kinds if key == _key_of(kind)), None):
            self._kind = chosen
        else:
            return
        self._pen_down = False

    def _paint(self, grid: Grid, start: Square, shape: str) -> None:
        ends = dict.fromkeys(grid.name(*square) for square in (start, self._cursor))
        self._runner.run(
            " ".join(["terrain", quote(self._kind.name), *ends, shape if len(ends) > 1 else ""]).strip()
        )

    def _name(self, grid: Grid, command: str) -> None:
        if command == "building" and not self._anchor:
            raise Refused(_("Press Space on one corner of the house, and h on the opposite one."))
        corners = {"square": grid.name(*(self._anchor or self._cursor)), "to": grid.name(*self._cursor)}
        self._anchor = None
        self._begin(command, corners, "name")

    def _palette(self, width: int) -> list[Line]:
        lines: list[Line] = [[]]
        for kind in self._kinds:
            chosen = kind == self._kind
            entry = [
                Span("▶" if chosen else " "),
                Span(_key_of(kind) or kind.sign, terrain_token(kind).tone, chosen),
            ]
            entry.append(Span(f" {kind.label}", Tone.STRONG if chosen else Tone.DIM, chosen))
            if length(lines[-1]) + length(entry) > width:
                lines.append([])
            lines[-1] += entry
        return lines[:4]

    def draw(self, width: int, height: int) -> list[Line]:
        grid, anchor, cursor = self._stage.screen.grid, self._anchor, self._cursor
        sketch: Sketch = {}
        remark = grid.name(*cursor) if grid else ""
        keys = [(_("Space"), _("corner")), ("Enter", _("square")), ("b", _("brush")), ("Tab", _("terrain"))]
        if anchor:
            sketch = dict.fromkeys(rectangle_outline(anchor, cursor), Stroke.SCATTER)
            sketch |= dict.fromkeys(stroke(anchor, cursor), Stroke.BRUSH)
            remark += f" · {abs(anchor[0] - cursor[0]) + 1}x{abs(anchor[1] - cursor[1]) + 1}"
            keys = [
                ("Enter", _("line")),
                ("r", _("outline")),
                ("f", _("fill")),
                ("h", _("house")),
                ("a", _("area")),
            ]
        elif self._pen_down:
            keys = [("←↑↓→", _("draw")), ("b", _("lift the brush"))]
        palette = self._palette(width - 3)
        panel = framed(
            _("Draw: {kind}").format(kind=self._kind.label), palette, width, len(palette) + 2, remark
        )
        panel[0] = joined_above(panel[0])
        above = self._stage.draw(width, height - len(panel) - 1, Overlay(cursor, sketch, legend=False))
        keys += [("u", _("undo")), ("Z", _("zoom")), ("Esc", _("back"))]
        return [*above, *panel, hints(*keys, width=width)]
