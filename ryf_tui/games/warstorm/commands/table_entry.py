"""Giving the program the GM's own tables: cell by cell or from a content file, or choosing the practice set."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from ryf_tui.engine import stock
from ryf_tui.engine.commands import Command
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _, local
from ryf_tui.engine.names import fold, pick_row
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.pieces import say_if_replaced
from ryf_tui.games.warstorm.commands.worksheets import worksheets
from ryf_tui.games.warstorm.content import PRACTICE, TEXT, Content, FireRow, Modifier, TableSet, TerrainRow
from ryf_tui.games.warstorm.field import Field, Sight
from ryf_tui.games.warstorm.rules.table_entry import set_headings, store, take_in
from ryf_tui.games.warstorm.state import MOST, Chart, State, TableCell
from ryf_tui.games.warstorm.tables import (
    CHARTS,
    HEIGHT,
    SIGHTINGS,
    TERRAIN_COLUMNS,
    Key,
    Source,
    Tables,
    cells_of,
    whole_rows,
)

TABLE = Param("table", N_("Table"), Kind.CHOICE, es="tabla", choices=CHARTS).argument()
ROW = Param("row", N_("Roll or terrain"), es="fila").argument()
COLUMN = Param("column", N_("Column"), es="columna").argument()
VALUE = Param("value", N_("Value"), Kind.WHOLE, es="valor", low=-MOST, high=MOST).argument()
_ROLL = ROW._replace(kind=Kind.WHOLE, low=-MOST, high=MOST)
_COLUMN_OF = {
    Chart.FIRE: COLUMN._replace(kind=Kind.WHOLE, low=1, high=MOST),
    Chart.TERRAIN: COLUMN._replace(kind=Kind.CHOICE, choices=TERRAIN_COLUMNS),
    Chart.SPOTTING: COLUMN._replace(kind=Kind.CHOICE, choices=SIGHTINGS),
}
_LEAST = {Chart.FIRE: 0, Chart.TERRAIN: 1, Chart.SPOTTING: 0, Chart.MODIFIER: -MOST}


def read_key(tables: Tables, table: Chart, row: str, column: str, *, in_full: bool = False) -> Key:
    row = str(_ROLL.read(row)) if table is Chart.FIRE else tables.row_named(table, row, in_full=in_full)
    return Key(table, row, "" if table is Chart.MODIFIER else str(_COLUMN_OF[table].read(column)))


def make_cell(key: Key, value: str) -> TableCell:
    figure = VALUE._replace(low=0 if key.column == HEIGHT else _LEAST[key.table]).read(value)
    return TableCell(table=key.table, row=key.row, column=key.column, value=int(str(figure)))


def tidied(tables: Tables, cell: TableCell) -> TableCell:
    """A cell from a file, checked, and spelled as the rules look it up."""
    return make_cell(read_key(tables, cell.table, cell.row, cell.column, in_full=True), str(cell.value))


def _key(play: Field, args: Args) -> Key:
    """The `modifier` command takes neither a table nor a column."""
    given = args.among(("table", "column"))
    table = Chart(given.get("table", Chart.MODIFIER))
    return read_key(Tables(play), table, args.text("row"), given.get("column", ""))


def enter_cell(play: Field, args: Args) -> None:
    key, tables = _key(play, args), Tables(play)
    cell, before = make_cell(key, args.text("value")), tables.cells.get(key)
    store(play, [cell])
    play.note(N_("Entered: {cell} = {value}"), cell=tables.describe(key), value=cell.value)
    if before and before.source is Source.TEXT and before.value != cell.value:
        play.note(N_("The rules text gives {value} there."), Tone.WARNING, value=before.value)


def _preview_cell(play: Field, args: Args) -> None:
    if {"table", "row", "column"} <= args.keys():
        key, tables = _key(play, args), Tables(play)
        found = tables.cells.get(key)
        play.answer(N_("{cell}: now {value}"), cell=tables.describe(key), value=found.value if found else "?")


def erase(play: Field, args: Args) -> None:
    key = _key(play, args)
    kept, cell = tuple(cell for cell in play.state.cells if Key.of(cell) != key), Tables(play).describe(key)
    if len(kept) == len(play.state.cells):
        raise Refused(_("You have entered nothing for {cell}.").format(cell=cell))
    play.update(cells=kept)
    play.note(N_("Erased: {cell}"), cell=cell)


def set_columns(play: Field, args: Args) -> None:
    set_headings(play, set(args.wholes("headings")), args.wholes("rolls"))


def _fill_columns(sight: Sight, _known: Mapping[str, str]) -> dict[str, str]:
    state = sight.state
    return {"headings": ",".join(map(str, state.columns)), "rolls": ",".join(map(str, state.rolls or ()))}


def choose_tables(play: Field, args: Args) -> None:
    chosen = pick_row(args.text("set"), play.content.tables, _("set of tables"))
    play.update(practice=chosen.name == PRACTICE)
    if chosen.name == PRACTICE:
        play.announce(
            N_("Practice tables are on. Their figures are this project's own, not War Storm's."), Tone.WARNING
        )
    elif chosen.name == TEXT:
        play.announce(N_("Practice tables are off. The screen asks for each cell that it lacks."))
    else:
        tables = Tables(play)
        cells = [tidied(tables, cell) for cell in cells_of(chosen)]
        take_in(play, chosen.label, cells, chosen.columns, {row.roll for row in chosen.fire})


def _as_table_set(state: State, name: str) -> TableSet:
    fire: dict[int, dict[str, int]] = defaultdict(dict)
    terrain: dict[str, dict[str, Any]] = defaultdict(dict)
    modifiers = []
    if state.rolls:
        fire |= {roll: {} for roll in range(state.rolls[0], state.rolls[1] + 1)}
    for cell in state.cells:
        if cell.table is Chart.FIRE:
            fire[int(cell.row)][cell.column] = cell.value
        elif cell.table is Chart.MODIFIER:
            modifiers.append(Modifier(name=cell.row, value=cell.value))
        else:
            terrain[cell.row][cell.column] = cell.value
    return TableSet(
        name=name,
        columns=state.columns,
        fire=tuple(FireRow(roll=roll, results=fire[roll]) for roll in sorted(fire)),
        terrain=tuple(TerrainRow(name=row, **figures) for row, figures in terrain.items()),
        modifiers=tuple(modifiers),
    )


def keep(play: Field, args: Args) -> None:
    name = args.text("name")
    if any(not tables.homemade and fold(name) in map(fold, tables.names) for tables in play.content.tables):
        raise Refused(_("{name} is taken. Choose another name.").format(name=name))
    if not play.state.cells:
        raise Refused(_("You have entered no cells yet."))
    say_if_replaced(play, play.content.tables, name)
    play.files[f"tables-{name}"] = Content(tables=(_as_table_set(play.state, name),))
    play.answer(N_("Kept. In any save, the tables command now offers {name}."), name=name)
    if play.state.practice:
        play.answer(N_("Only your own cells are kept, and not the practice figures."), Tone.WARNING)
    rolls = play.state.rolls
    if rolls and not (play.state.columns and whole_rows(set(range(rolls[0], rolls[1] + 1)))):
        play.answer(
            N_("The fire table's first and last rows are not kept. Give them with columns."), Tone.WARNING
        )


_WITH_COLUMNS = TABLE._replace(choices={name: es for name, es in CHARTS.items() if name != Chart.MODIFIER})
_HEADINGS = Param("headings", N_("Headings"), Kind.WHOLES, es="cabeceras", low=1, high=MOST).argument()
_ROLLS = Param("rolls", N_("First and last row"), Kind.WHOLES, es="tiradas", low=-MOST, high=MOST)

COMMANDS = (
    Command(
        "tables",
        "tablas",
        N_("Choose tables"),
        N_("Play with the practice set, with your own cells alone, or with a set that you have kept."),
        (Param("set", N_("Set of tables"), es="juego", vocabulary="tables").argument(),),
        choose_tables,
        key="T",
        fill=lambda _sight, known: {"set": known.get("set") or local(PRACTICE, "práctica")},
    ),
    Command(
        "cell",
        "casilla",
        N_("Edit tables"),
        N_(
            "Enter a figure from your printed tables. Its key opens them all as grids, to type or paste into."
        ),
        (_WITH_COLUMNS, ROW, COLUMN, VALUE),
        enter_cell,
        key="C",
        preview=_preview_cell,
        worksheets=worksheets,
    ),
    Command(
        "columns",
        "columnas",
        N_("Fire table columns"),
        N_("List every power that heads a column of your printed fire table, as 1,2,4,6."),
        (_HEADINGS, _ROLLS),
        set_columns,
        fill=_fill_columns,
    ),
    Command(
        "modifier",
        "modificador",
        N_("Modifier"),
        N_("Name one of your fire table's modifiers, and give what it adds to the roll."),
        (ROW._replace(label=N_("Name"), vocabulary="modifiers"), VALUE),
        enter_cell,
    ),
    Command(
        "erase",
        "borrar",
        N_("Erase cell"),
        N_("Forget a cell or a modifier that you entered."),
        (TABLE, ROW, COLUMN.argument(required=False)),
        erase,
    ),
    Command(
        "keep",
        "conservar",
        N_("Keep tables"),
        N_("Write this save's own cells to your content folder, for other saves to use."),
        (stock.NAME.argument(),),
        keep,
    ),
)
