"""The table, drawn to scale. Each square is named by the point at its centre, in inches."""

from collections import defaultdict
from math import dist, floor

from ryf_tui.engine.events import Tone
from ryf_tui.engine.grid.squares import Square
from ryf_tui.engine.i18n import _
from ryf_tui.engine.names import listed, words_of
from ryf_tui.engine.view import Cell, Grid
from ryf_tui.engine.wording import figure
from ryf_tui.games.planetfall.field import Piece
from ryf_tui.games.planetfall.geometry import from_ground, from_path, written
from ryf_tui.games.planetfall.rules.scatter import Aim
from ryf_tui.games.planetfall.state import Ground, Marker, Point, Squadron, State
from ryf_tui.games.planetfall.views.lines import army_tone, die
from ryf_tui.games.planetfall.words import SIDES


def _initials(name: str) -> str:
    words = words_of(name)
    second = words[-1][0] if len(words) > 1 else words[0][1:2]
    return (words[0][0].upper() + second)[:2]


class _Drawing:
    def __init__(self, state: State, chosen: Piece | None) -> None:
        self.state, self.chosen = state, chosen
        self.size = (state.width // state.scale + 1, state.depth // state.scale + 1)
        self.things: dict[Square, list[tuple[Marker | Squadron, int]]] = defaultdict(list)
        for marker in state.markers:
            if marker.at and not marker.spent:
                self.things[self.square(marker.at)].append((marker, 0))
        for squadron in state.squadrons:
            for number, model in squadron.living.items() if squadron.plotted else ():
                self.things[self.square(model.at)].append((squadron, number))
        self.reach: set[Square] = set()
        """Where the selected marker could scatter to."""
        if isinstance(chosen, Marker) and chosen.at and not chosen.spent:
            aim = Aim(chosen, chosen.at)
            inches = range(chosen.value, 6 * chosen.value + 1)
            self.reach = {self.nearest(aim.point(side, far)) for side in SIDES for far in inches}

    def nearest(self, at: Point) -> Square:
        return floor(at[0] / self.state.scale + 0.5), floor(at[1] / self.state.scale + 0.5)

    def square(self, at: Point) -> Square:
        column, row = self.nearest(at)
        return max(0, min(column, self.size[0] - 1)), max(0, min(row, self.size[1] - 1))

    def point(self, column: int, row: int) -> Point:
        return column * self.state.scale, row * self.state.scale

    def ground(self, column: int, row: int) -> list[Ground]:
        at = self.point(column, row)
        return [ground for ground in self.state.ground if from_ground(at, ground) < self.state.scale / 2]

    def cell(self, column: int, row: int) -> Cell:
        at, trace = self.point(column, row), self.state.trace
        struck = False
        if trace and trace.template:
            struck = dist(at, trace.end) <= trace.template / 2 or self.nearest(trace.end) == (column, row)
        if here := self.things.get((column, row)):
            piece, number = next((thing for thing in here if thing[0] is self.chosen), here[0])
            tone = Tone.DANGER if struck else army_tone(self.state, piece.army)
            if isinstance(piece, Marker):
                return Cell(die(piece), tone)
            return Cell(_initials(piece.name) + ("+" if here[1:] else str(number % 10)), tone)
        if struck:
            return Cell("***", Tone.DANGER)
        ground = self.ground(column, row)
        if (column, row) in self.reach:
            return Cell("█+█" if ground else "+", Tone.WARNING)
        if ground:
            return Cell("░░░" if all(piece.open_to for piece in ground) else "███", Tone.DIM)
        if trace and from_path(at, trace.start, trace.end) < self.state.scale / 2:
            return Cell("o", Tone.WARNING)
        return Cell("·", Tone.DIM)

    def describe(self, column: int, row: int) -> str:
        at = self.point(column, row)
        parts = [written(at)]
        if self.chosen and self.chosen.at and (inches := round(dist(at, self.chosen.at), 1)):
            parts.append(_('{inches}" from {who}').format(inches=figure(inches), who=self.chosen.name))
        things = self.things.get((column, row), ())
        here = [f"{piece.name} #{number}" if number else piece.name for piece, number in things]
        here += [ground.name for ground in self.ground(column, row)]
        if here:
            parts.append(listed(here, 4))
        return " · ".join(parts)

    def key_at(self, column: int, row: int) -> str:
        here: list[Piece] = [piece for piece, _number in self.things.get((column, row), ())]
        return next((str(piece.id) for piece in (*here, *self.ground(column, row))), "")


def grid(state: State, chosen: Piece | None, enter: str) -> Grid:
    drawing = _Drawing(state, chosen)
    return Grid(
        _('Table {width}x{depth}"').format(width=state.width, depth=state.depth),
        *drawing.size,
        drawing.cell,
        lambda column, row: written(drawing.point(column, row)),
        drawing.describe,
        lambda column: str(column * state.scale),
        lambda row: str(row * state.scale),
        focus=drawing.square(chosen.at if chosen and chosen.at else (state.width / 2, state.depth / 2)),
        enter=enter,
        legend=_("[4] drop  <4> artillery  + scatter  * strike  z zoom"),
        key_at=drawing.key_at,
    )
