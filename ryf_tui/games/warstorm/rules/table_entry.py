"""Giving the program the GM's own tables: cell by cell or from a content file, or choosing the practice set."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any

from ryf_tui.engine.commands import Command
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _, local, ngettext
from ryf_tui.engine.names import fold, listed, pick_row
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.records import replace
from ryf_tui.games.warstorm.content import PRACTICE, TEXT, Content, FireRow, Modifier, TableSet, TerrainRow
from ryf_tui.games.warstorm.field import Field, Sight
from ryf_tui.games.warstorm.state import MOST, Chart, TableCell
from ryf_tui.games.warstorm.tables import CHARTS, SIGHTINGS, Key, Source, Tables, cells_of, whole_rows
from ryf_tui.games.warstorm.words import FIRE

TABLE = Param("table", N_("Table"), Kind.CHOICE, es="tabla", choices=CHARTS).argument()
ROW = Param("row", N_("Roll or terrain"), es="fila").argument()
COLUMN = Param("column", N_("Column"), es="columna").argument()
VALUE = Param("value", N_("Value"), Kind.WHOLE, es="valor", low=-MOST, high=MOST).argument()
_ROLL = ROW._replace(kind=Kind.WHOLE, low=-MOST, high=MOST)
_COLUMN_OF = {
    Chart.FIRE: COLUMN._replace(kind=Kind.WHOLE, low=1, high=MOST),
    Chart.TERRAIN: COLUMN._replace(kind=Kind.CHOICE, choices=FIRE.choices),
    Chart.SPOTTING: COLUMN._replace(kind=Kind.CHOICE, choices=SIGHTINGS),
}
_LEAST = {Chart.FIRE: 0, Chart.TERRAIN: 1, Chart.SPOTTING: 0, Chart.MODIFIER: -MOST}


def read_key(tables: Tables, table: Chart, row: str, column: str, *, in_full: bool = False) -> Key:
    row = str(_ROLL.read(row)) if table is Chart.FIRE else tables.row_named(table, row, in_full=in_full)
    return Key(table, row, "" if table is Chart.MODIFIER else str(_COLUMN_OF[table].read(column)))


def make_cell(key: Key, value: str) -> TableCell:
    figure = VALUE._replace(low=_LEAST[key.table]).read(value)
    return TableCell(table=key.table, row=key.row, column=key.column, value=int(str(figure)))


def tidied(tables: Tables, cell: TableCell) -> TableCell:
    """A cell from a file, checked, and spelled as the rules look it up."""
    return make_cell(read_key(tables, cell.table, cell.row, cell.column, in_full=True), str(cell.value))


def store(play: Field, cells: Iterable[TableCell]) -> None:
    kept = {Key.of(cell): cell for cell in play.state.cells}
    spelling: dict[str, str] = {}
    for cell in cells:
        cell = (
            cell
            if cell.table is Chart.FIRE
            else replace(cell, row=spelling.setdefault(fold(cell.row), cell.row))
        )
        kept[Key.of(cell)] = cell
    play.update(cells=tuple(kept.values()))
    if play.state.columns:
        used = {int(key.column) for key in kept if key.table is Chart.FIRE}
        play.update(columns=tuple(sorted(used.union(play.state.columns))))


def take_in(
    play: Field, source: str, cells: list[TableCell], columns: Iterable[int], rolls: set[int]
) -> None:
    """Add a file's cells. A fire table with headings takes the place of the one before."""
    if headings := tuple(sorted(columns)):
        others = tuple(cell for cell in play.state.cells if cell.table is not Chart.FIRE)
        play.update(columns=headings, rolls=whole_rows(rolls), cells=others)
    tables = Tables(play)
    rows = (cell.row for cell in cells if cell.table in (Chart.TERRAIN, Chart.SPOTTING))
    new = [row for row in dict.fromkeys(rows) if not tables.knows(Chart.TERRAIN, row)]
    store(play, cells)
    play.fields["cells"] = len(cells)
    message = ngettext("{count} cell read from {source}", "{count} cells read from {source}", len(cells))
    play.note(message, count=len(cells), source=source)
    if headings:
        _note_columns(play)
    if new:
        play.note(N_("New kinds of terrain: {names}"), Tone.WARNING, names=listed(new))
    if play.state.practice:
        play.note(N_("The practice set still fills the gaps. Use tables own to stop that."), Tone.WARNING)


def _note_columns(play: Field) -> None:
    play.note(N_("Fire table columns: {columns}"), columns=", ".join(map(str, play.state.columns)))


def _key(play: Field, args: Args) -> Key:
    table = Chart(args.text("table", Chart.MODIFIER))
    return read_key(Tables(play), table, args.text("row"), args.text("column"))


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
    columns, rolls = tuple(sorted(set(args.wholes("headings")))), args.wholes("rolls")
    if rolls and (len(rolls) != 2 or rolls[0] >= rolls[1]):
        raise Refused(_("Give the first and the last row, as rolls=2,12."))
    strays = {int(cell.column) for cell in play.state.cells if cell.table is Chart.FIRE}.difference(columns)
    if strays:
        message = _("You have entered cells in column {column}, which would be lost.")
        play.forbid(message.format(column=", ".join(map(str, sorted(strays)))))
    kept = (cell for cell in play.state.cells if cell.table is not Chart.FIRE or int(cell.column) in columns)
    play.update(columns=columns, rolls=rolls or play.state.rolls, cells=tuple(kept))
    _note_columns(play)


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


def keep(play: Field, args: Args) -> None:
    name, state = args.text("name"), play.state
    if any(not tables.homemade and fold(name) in map(fold, tables.names) for tables in play.content.tables):
        raise Refused(_("{name} is taken. Choose another name.").format(name=name))
    if not state.cells:
        raise Refused(_("You have entered no cells yet."))
    fire: dict[int, dict[str, int]] = defaultdict(dict)
    terrain: dict[str, dict[str, Any]] = defaultdict(dict)
    for roll in range(state.rolls[0], state.rolls[1] + 1) if state.rolls else ():
        fire[roll] = {}
    for cell in state.cells:
        if cell.table is Chart.FIRE:
            fire[int(cell.row)][cell.column] = cell.value
        elif cell.table is not Chart.MODIFIER:
            terrain[cell.row][cell.column] = cell.value
    kept = TableSet(
        name=name,
        columns=state.columns,
        fire=tuple(FireRow(roll=roll, results=fire[roll]) for roll in sorted(fire)),
        terrain=tuple(TerrainRow(name=row, **figures) for row, figures in terrain.items()),
        modifiers=tuple(
            Modifier(name=c.row, value=c.value) for c in state.cells if c.table is Chart.MODIFIER
        ),
    )
    play.files[f"tables-{name}"] = Content(tables=(kept,))
    play.answer(N_("Kept. In any save, the tables command now offers {name}."), name=name)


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
        N_("Table cell"),
        N_("Enter one figure from your printed tables. The save remembers it."),
        (
            TABLE._replace(choices={k: v for k, v in TABLE.choices.items() if k != "modifier"}),
            ROW,
            COLUMN,
            VALUE,
        ),
        enter_cell,
        key="C",
        preview=_preview_cell,
    ),
    Command(
        "columns",
        "columnas",
        N_("Fire table columns"),
        N_("List every power that heads a column of your printed fire table, as 1,2,4,6."),
        (
            Param("headings", N_("Headings"), Kind.WHOLES, es="cabeceras", low=1, high=MOST).argument(),
            Param("rolls", N_("First and last row"), Kind.WHOLES, es="tiradas", low=-MOST, high=MOST),
        ),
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
        (Param("name", N_("Name"), Kind.NAME, es="nombre").argument(),),
        keep,
    ),
)
