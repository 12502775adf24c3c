"""The hex map. A hex is two squares tall, so that every other column can sit half a hex lower."""

from collections.abc import Sequence
from functools import partial
from itertools import cycle

from ryf_tui.engine.events import Tone
from ryf_tui.engine.grid.honeycomb import Honeycomb, Tile
from ryf_tui.engine.grid.squares import column_name, square_name
from ryf_tui.engine.i18n import _
from ryf_tui.engine.names import listed, words_of
from ryf_tui.engine.view import Cell, Grid
from ryf_tui.games.warstorm import hexes
from ryf_tui.games.warstorm.field import Sight
from ryf_tui.games.warstorm.rules.sightlines import Survey
from ryf_tui.games.warstorm.state import Unit
from ryf_tui.games.warstorm.tables import terrain_label
from ryf_tui.games.warstorm.words import hexes_text

_BRACKETS = (("[]", Tone.FRIEND), ("()", Tone.FOE), ("{}", Tone.WARNING), ("<>", Tone.DANGER))
"""Each side's, in turn, so that sides are told apart without colour."""


def _short(name: str, most: int) -> str:
    """In two letters, "Sh" for Shultz and "R2" for Rifles 2."""
    words = words_of(name)
    number = words[-1][1 - most :] if words[-1].isdecimal() and len(words) > 1 else ""
    return ("".join(words)[: most - len(number)].capitalize() + number)[:most]


def _top(stack: Sequence[Unit]) -> Unit:
    return min(stack, key=lambda unit: unit.is_officer)


class _Signs:
    """How terrain and counters are drawn, and the legend of those that are on the map."""

    def __init__(self, sight: Sight) -> None:
        self._state, self._content = sight.state, sight.content
        self._signs = {terrain.name: terrain.sign for terrain in sight.content.terrains}
        self._sides = dict(zip(sight.state.sides, cycle(_BRACKETS)))

    def _terrain(self, name: str) -> str:
        """The map's usual terrain is left blank."""
        return "" if name == self._state.ground else self._signs.get(name) or name[:2].lower()

    def _mark(self, stack: Sequence[Unit]) -> str:
        if len({self._state.side_of(unit) for unit in stack}) > 1:
            return "!"
        if all(unit.hidden for unit in stack):
            return "?"
        return "+" if len(stack) > 1 else ""

    def tile(self, name: str) -> Tile:
        place, stack = self._state.hex_at(name), self._state.stacks.get(name)
        if not stack:
            return Tile(self._terrain(place.terrain), place.level)
        top, mark = _top(stack), self._mark(stack)
        brackets, tone = self._sides[self._state.side_of(top)]
        small, large = (
            f"{brackets[0]}{_short(top.name, most - len(mark))}{brackets[1]}{mark}" for most in (3, 5)
        )
        return Tile(self._terrain(place.terrain), place.level, small, large, tone)

    def legend(self) -> list[tuple[str, Tone, str]]:
        state = self._state
        legend = [(brackets, tone, side) for side, (brackets, tone) in self._sides.items()]
        marks = set(map(self._mark, state.stacks.values()))
        meanings = {"+": _("stack"), "?": _("hidden"), "!": _("both sides")}
        legend += [(mark, Tone.STRONG, meaning) for mark, meaning in meanings.items() if mark in marks]
        if level := max((place.level for place in state.hexes), key=abs, default=0):
            legend.append((f"_{level}_", Tone.STRONG, _("level {level}").format(level=level)))
        for name in dict.fromkeys(place.terrain for place in state.hexes if place.terrain != state.ground):
            legend.append(((self._terrain(name) * 2)[:2], Tone.GOOD, terrain_label(self._content, name)))
        return [*legend, (_("blank:"), Tone.DIM, terrain_label(self._content, state.ground))]


def hex_text(sight: Sight, name: str) -> str:
    place = sight.state.hex_at(name)
    terrain = terrain_label(sight.content, place.terrain)
    return _("{hexes}: {terrain}, level {level}").format(hexes=name, terrain=terrain, level=place.level)


def grid(sight: Sight, origin: Unit | None) -> Grid:
    """`origin` is the selected counter, from which distances are given."""
    state, (columns, rows) = sight.state, sight.state.map_size
    signs, survey = _Signs(sight), Survey(sight)

    def top_line(column: int) -> int:
        return 1 if hexes.is_low(state, column) else 0

    def name(column: int, line: int) -> str:
        return square_name(column, max(0, min(rows - 1, (line - top_line(column)) // 2)))

    def square(column: int, line: int) -> Cell:
        row, lower_half = divmod(line - top_line(column), 2)
        if not 0 <= row < rows:
            return Cell("")
        tile = signs.tile(name(column, line))
        if lower_half:
            return Cell(f"{tile.sign[:1]}{tile.level or ''}", Tone.GOOD)
        return Cell(tile.counter[:3], tile.tone) if tile.counter else Cell("·", Tone.DIM)

    def in_sight(end: str) -> bool:
        return origin is None or survey.line(origin.hex, end).visible

    def describe(column: int, line: int) -> str:
        place = state.hex_at(name(column, line))
        parts = [hex_text(sight, place.name)]
        if stack := state.stacks.get(place.name):
            parts.append(listed([unit.name for unit in stack], 4))
        if origin and (far := hexes.distance(state, origin.hex, place.name)):
            parts.append(_("{far} from {unit}").format(far=hexes_text(far), unit=origin.name))
            parts.append(_("in sight") if in_sight(place.name) else _("no line of sight"))
        return " · ".join(parts)

    def key_at(column: int, line: int) -> str:
        stack = state.stacks.get(name(column, line))
        return str(_top(stack).id) if stack else ""

    column, row = hexes.locate(origin.hex if origin else next(iter(state.stacks), "")) or (0, 0)
    return Grid(
        _("Map"),
        columns,
        2 * rows + 1,
        square,
        name,
        describe,
        column_name,
        lambda line: str(line // 2 + 1) if line % 2 == 0 and line < 2 * rows else " " * len(str(rows)),
        focus=(column, 2 * row + top_line(column)),
        in_use=bool(state.stacks),
        enter="move",
        row_step=2,
        key_at=key_at,
        honeycomb=Honeycomb(
            partial(hexes.is_low, state),
            lambda column, row: signs.tile(square_name(column, row)),
            signs.legend(),
            (lambda column, row: in_sight(square_name(column, row))) if origin else None,
            keys=(("f", _("fire")), ("t", _("terrain"))),
        ),
    )
