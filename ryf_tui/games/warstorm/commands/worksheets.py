"""The tables as pages of the editor, and the command line that each change in one stands for."""

from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import _
from ryf_tui.engine.names import quote
from ryf_tui.engine.params import Kind, Param
from ryf_tui.engine.sheets import SheetRow
from ryf_tui.engine.view import Cell
from ryf_tui.engine.wording import word
from ryf_tui.engine.worksheets import Worksheet
from ryf_tui.games.warstorm.commands.corners import corner_of
from ryf_tui.games.warstorm.field import Sight
from ryf_tui.games.warstorm.state import MOST, Chart, Fire
from ryf_tui.games.warstorm.tables import (
    HEIGHT,
    NATURAL_ROLLS,
    SIGHTINGS,
    TERRAIN_COLUMNS,
    Key,
    Source,
    Tables,
    sighting_word,
)

_ROLL = Param("roll", "", Kind.WHOLE, es="tirada", low=-MOST, high=MOST)
_MARKS = {Source.OWN: (" ", Tone.NORMAL), Source.TEXT: ("*", Tone.GOOD), Source.PRACTICE: ("~", Tone.WARNING)}


def columns_in(tables: Tables, table: Chart, beside: str = "") -> list[str]:
    """Those on one page with the column `beside`. Heights are in no printed table, so they stand apart."""
    if table is Chart.FIRE:
        return list(map(str, tables.headings))
    if table is Chart.TERRAIN:
        return [HEIGHT] if beside == HEIGHT else [fire.value for fire in Fire]
    return list(SIGHTINGS) if table is Chart.SPOTTING else [""]


def rows_in(tables: Tables, table: Chart) -> list[str]:
    if table is not Chart.FIRE:
        return tables.names(table)
    printed = range(tables.rolls[0], tables.rolls[1] + 1) if tables.rolls else NATURAL_ROLLS
    return list(map(str, sorted({*printed, *map(int, tables.rows(table))})))


def column_label(column: str) -> str:
    if column in SIGHTINGS:
        return sighting_word(column).replace("_", " ")
    return word(TERRAIN_COLUMNS, column) if column == HEIGHT else column.upper() or _("adds")


def figure(tables: Tables, key: Key) -> Cell:
    """A figure, marked with where it is from."""
    if found := tables.cells.get(key):
        mark, tone = _MARKS[found.source]
        return Cell(f"{found.value}{mark}", tone, right=True)
    if key.column == HEIGHT:
        return Cell(f"{tables.height(key.row)}~", Tone.WARNING, right=True)
    return Cell("? ", Tone.DIM, right=True)


def _page(
    tables: Tables, table: Chart, title: str, corner: str, new_row: str, note: str, first: str = ""
) -> Worksheet:
    rows = {tables.row_label(Key(table, row)): row for row in rows_in(tables, table)}
    columns = {column_label(column): column for column in columns_in(tables, table, first)}

    def write(row: str, column: str, text: str) -> str:
        place = f"row={quote(rows.get(row, row))}"
        if table is Chart.MODIFIER:
            return f"modifier {place} {text}" if text else f"erase {table} {place}"
        place += f" column={columns[column]}"
        # A printed fire table marks "no effect" with a dash.
        text = "0" if text == "-" and table is Chart.FIRE else text
        return f"cell {table} {place} {text}" if text else f"erase {table} {place}"

    def paste(row: str, column: str, block: str) -> str:
        place = {"row": rows.get(row, row), "column": columns[column]}
        options = [f"{name}={quote(value)}" for name, value in place.items() if value]
        return " ".join([f"paste rows={quote(block)} table={table}", *options])

    def name_row(typed: str) -> str:
        if table is Chart.FIRE:
            return str(_ROLL.read(typed))
        return tables.row_label(Key(table, tables.row_named(table, typed)))

    actions = [("c", _("columns"), "columns")] if table is Chart.FIRE else []
    actions += [("I", _("import a file"), "import"), ("K", _("keep for other saves"), "keep")]
    return Worksheet(
        title,
        corner,
        list(columns),
        list(rows),
        lambda row, column: figure(tables, Key(table, rows.get(row, row), columns[column])),
        write,
        paste,
        notes=(
            note,
            _("Type the figures, or paste cells copied from a spreadsheet."),
            _("? is asked for when it is needed. * is from the rules text. ~ is our own."),
        ),
        new_row=new_row,
        name_row=name_row,
        actions=actions,
        is_heading=lambda cells: corner_of(SheetRow.of(0, cells)) is not None,
    )


def worksheets(sight: Sight) -> list[Worksheet]:
    tables, terrain, asked = Tables(sight), _("Terrain"), _("What is the terrain called?")
    if sight.state.columns:
        of_fire = _("The result for each firepower, across, and each roll, down.")
    else:
        of_fire = _("First press c and list your table's columns, or paste it with its headings.")
    of_terrain = _("Each terrain's defence against each type of fire.")
    of_heights = _("The levels that a terrain rises above its hex, for our advice on sight.")
    of_sight = _("The hexes at which a unit in that terrain is seen.")
    of_modifiers = _("What each adds to the roll. Press a to name one.")
    return [
        _page(tables, Chart.FIRE, _("Fire table"), "2d6", _("Which roll?"), of_fire),
        _page(tables, Chart.TERRAIN, _("Terrain defence"), terrain, asked, of_terrain),
        _page(tables, Chart.SPOTTING, _("Spotting"), terrain, asked, of_sight),
        _page(tables, Chart.MODIFIER, _("Modifiers"), _("Modifier"), _("What is it called?"), of_modifiers),
        _page(tables, Chart.TERRAIN, _("Heights"), terrain, asked, of_heights, HEIGHT),
    ]
