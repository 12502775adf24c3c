"""The hex map. A hex is two squares tall, so that every other column can sit half a hex lower."""

from ryf_tui.engine.events import Tone
from ryf_tui.engine.grid.squares import column_name, square_name
from ryf_tui.engine.i18n import _
from ryf_tui.engine.names import listed, words_of
from ryf_tui.engine.view import Cell, Grid
from ryf_tui.games.warstorm import hexes
from ryf_tui.games.warstorm.field import Sight
from ryf_tui.games.warstorm.rules.ground import is_blocked
from ryf_tui.games.warstorm.state import Unit
from ryf_tui.games.warstorm.tables import terrain_label
from ryf_tui.games.warstorm.words import hexes_text


def _initials(name: str) -> str:
    """Two letters: "Sh" for Shultz, "R2" for Rifles 2."""
    words = words_of(name)
    tail = words[-1][-1] if words[-1].isdecimal() and len(words) > 1 else words[0][1:2]
    return (words[0][0].upper() + tail)[:2]


def hex_text(sight: Sight, name: str) -> str:
    place = sight.state.hex_at(name)
    terrain = terrain_label(sight.content, place.terrain)
    return _("{hexes}: {terrain}, level {level}").format(hexes=name, terrain=terrain, level=place.level)


def grid(sight: Sight, origin: Unit | None) -> Grid:
    """`origin` is the selected counter, from which distances are given."""
    state, (columns, rows) = sight.state, sight.state.map_size
    signs = {terrain.name: terrain.sign for terrain in sight.content.terrains}
    first_side = next(iter(state.sides), "")

    def top_line(column: int) -> int:
        return 1 if hexes.is_low(state, column) else 0

    def name(column: int, line: int) -> str:
        return square_name(column, max(0, min(rows - 1, (line - top_line(column)) // 2)))

    def square(column: int, line: int) -> Cell:
        row, lower_half = divmod(line - top_line(column), 2)
        if not 0 <= row < rows:
            return Cell("")
        place, stack = state.hex_at(name(column, line)), state.stacks.get(name(column, line))
        sign = "" if place.terrain == state.ground else signs.get(place.terrain) or place.terrain[:2]
        tone = Tone.GOOD if sign else Tone.DIM
        if lower_half:
            level = str(place.level) if place.level else sign[:1]
            return Cell(level if len(level) > 1 else sign[:1] + level + sign[1:], tone)
        if not stack:
            return Cell(f"{sign[:1]}·{sign[1:]}", tone)
        top = min(stack, key=lambda unit: unit.is_officer)
        ours = state.side_of(top) == first_side
        text = _initials(top.name) if ours else _initials(top.name).lower()
        return Cell(f"{text}+" if len(stack) > 1 else text, Tone.ACCENT if ours else Tone.WARNING)

    def describe(column: int, line: int) -> str:
        place = state.hex_at(name(column, line))
        parts = [hex_text(sight, place.name)]
        if origin and (far := hexes.distance(state, origin.hex, place.name)):
            parts.append(_("{far} from {unit}").format(far=hexes_text(far), unit=origin.name))
            if is_blocked(state, origin.hex, place.name):
                parts.append(_("no line of sight"))
        if stack := state.stacks.get(place.name):
            parts.append(listed([unit.name for unit in stack], 4))
        return " · ".join(parts)

    def key_at(column: int, line: int) -> str:
        stack = state.stacks.get(name(column, line))
        return str(min(stack, key=lambda unit: unit.is_officer).id) if stack else ""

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
        legend=_("· hex, its level below  + stack  t sets terrain"),
    )
