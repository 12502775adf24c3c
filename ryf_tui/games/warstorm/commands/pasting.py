"""`paste`: a table that was copied from a spreadsheet, whole or in part."""

import re

from ryf_tui.engine.commands import Command
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.params import Args, Param
from ryf_tui.engine.sheets import Sheet, SheetRow
from ryf_tui.engine.worksheets import CELL_MARK, ROW_MARK
from ryf_tui.games.warstorm.commands.corners import corner_of
from ryf_tui.games.warstorm.commands.importing import TableReader, edge_number
from ryf_tui.games.warstorm.commands.table_entry import COLUMN, ROW, TABLE, read_key
from ryf_tui.games.warstorm.commands.worksheets import columns_in, rows_in
from ryf_tui.games.warstorm.field import Field
from ryf_tui.games.warstorm.rules.table_entry import take_in
from ryf_tui.games.warstorm.state import Chart
from ryf_tui.games.warstorm.tables import Key, Tables, whole_rows

Block = list[list[str]]

_CORNERS = {
    Chart.FIRE: "roll",
    Chart.TERRAIN: "terrain",
    Chart.SPOTTING: "terrain",
    Chart.MODIFIER: "modifier",
}


def _is_name(text: str) -> bool:
    return any(letter.isalpha() for letter in text) and not re.fullmatch(r"n/?a", text, re.IGNORECASE)


def _counts_up(texts: list[str]) -> bool:
    """Whether they are three or more rolls in a row."""
    numbers = [int(text) for text in map(edge_number, texts) if re.fullmatch(r"-?[0-9]{1,3}", text)]
    return len(numbers) == len(texts) > 2 and numbers == list(range(numbers[0], numbers[0] + len(numbers)))


def _has_headings(table: Chart, block: Block) -> bool:
    """Whether its first row is the headings, under a corner that is blank or not one of ours."""
    corner, *headings = block[0]
    if table is not Chart.FIRE:
        return any(map(_is_name, headings))
    return _is_name(corner) or (not corner and _counts_up([row[0] for row in block[1:]]))


def _labelled(tables: Tables, start: Key, block: Block) -> Block:
    """Bare figures, with the headings and the rows of the place that they were pasted at."""
    table, columns = start.table, columns_in(tables, start.table, start.column)
    labels = [row[0] for row in block]
    width = max(map(len, block))
    if any(map(_is_name, labels)) or (
        table is Chart.FIRE and width == len(columns) + 1 and _counts_up(labels)
    ):
        width -= 1
    else:
        columns = columns[columns.index(start.column) :] if start.column in columns else [start.column]
        rows = rows_in(tables, table)
        rows = rows[rows.index(start.row) :] if start.row in rows else [start.row]
        if not start.row:
            raise Refused(_("Name the row first, or copy the names with the figures."))
        if len(block) > len(rows):
            message = _("Rows pasted: {count}. From the cursor down the table has {room}.")
            raise Refused(message.format(count=len(block), room=len(rows)))
        block = [[label, *row] for label, row in zip(rows, block, strict=False)]
    if width > len(columns):
        message = _("Columns pasted: {count}. The table has room for {room}. Copy it with its headings.")
        raise Refused(message.format(count=width, room=len(columns)))
    return [[_CORNERS[table], *(column or "value" for column in columns[:width])], *block]


def _start(tables: Tables, table: Chart, args: Args) -> Key:
    """Where the first figure goes. A modifier's table may have no rows yet, and then the rows name themselves."""
    row = args.text("row") or next(iter(rows_in(tables, table)), "")
    column = args.text("column") or columns_in(tables, table)[0]
    return read_key(tables, table, row, column, in_full=True) if row else Key(table, "")


def _is_new_table(play: Field, reader: TableReader) -> bool:
    """Whether it takes the place of the fire table. Some of its rows, or some or more columns, only add to it."""
    known = set(play.state.columns)
    is_piece = not whole_rows(reader.rolls) or reader.columns < known or reader.columns.isdisjoint(known)
    return not (known and is_piece)


def paste(play: Field, args: Args) -> None:
    block = [[cell.strip() for cell in row.split(CELL_MARK)] for row in args.text("rows").split(ROW_MARK)]
    tables, table = Tables(play), Chart(args.text("table", Chart.FIRE))
    is_headed, first_number = True, 1
    if all(corner_of(SheetRow.of(0, row)) is None for row in block):
        if _has_headings(table, block):
            block[0][0] = _CORNERS[table]
        else:
            block, is_headed, first_number = _labelled(tables, _start(tables, table, args), block), False, 0
    rows = (SheetRow.of(number, row) for number, row in enumerate(block, first_number) if any(row))
    reader = TableReader(play, args, Sheet(_("the clipboard"), tuple(rows)))
    reader.read()
    reader.reading.finish()
    columns = reader.columns if is_headed and _is_new_table(play, reader) else set()
    take_in(play, _("the clipboard"), list(reader.cells.values()), columns, reader.rolls)


COMMANDS = (
    Command(
        "paste",
        "pegar",
        N_("Paste a table"),
        N_(
            "Take rows of a table, with ; between cells and | between rows. Pasting in the table editor does this."
        ),
        (
            Param("rows", N_("Rows"), es="filas").argument(),
            *(param._replace(positional=False, required=False) for param in (TABLE, ROW, COLUMN)),
        ),
        paste,
        newer=True,
    ),
)
