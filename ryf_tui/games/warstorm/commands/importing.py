"""Reading the GM's tables from a spreadsheet, laid out as they are printed."""

from collections.abc import Sequence, Set
from typing import NamedTuple

from ryf_tui.engine.commands import Command
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _, ngettext
from ryf_tui.engine.importing import SHEET_OPTIONS, Reading, bare_heading
from ryf_tui.engine.names import fold
from ryf_tui.engine.params import Args, Param
from ryf_tui.engine.sheets import BLANKS, REMARKS, TOTALS, Sheet, SheetRow, bare_whole
from ryf_tui.games.warstorm.commands.corners import CORNERS, corner_of
from ryf_tui.games.warstorm.commands.table_entry import make_cell, read_key
from ryf_tui.games.warstorm.field import Field
from ryf_tui.games.warstorm.rules.table_entry import take_in
from ryf_tui.games.warstorm.state import Chart, TableCell
from ryf_tui.games.warstorm.tables import SIGHTINGS, TERRAIN_COLUMNS, Key, Tables

_TERRAIN_COLUMNS = {
    **{word: (Chart.TERRAIN, name) for name, es in TERRAIN_COLUMNS.items() for word in (name, es)},
    **{fold(word): (Chart.SPOTTING, name) for name, es in SIGHTINGS.items() for word in (name, es)},
}
_SUMS = TOTALS | {"subtotal", "grandtotal", "totalgeneral", "average", "promedio"}
"""A spreadsheet's own sums, down or across, are no part of a printed table."""
_UNKNOWN = BLANKS | {"?"}
_DASHES = frozenset({"-", "--", "\u2013", "\u2014"})

Column = tuple[Chart, str] | None


class _Header(NamedTuple):
    row: SheetRow
    table: Chart
    corner: int
    """Where the rows' own labels stand."""
    columns: Sequence[Column]
    nameless: Set[int]
    """The columns that have no heading, and that the GM has said nothing of."""


def edge_number(text: str) -> str:
    """The number in a heading at a table's edge, such as 12+ or <=2."""
    return bare_whole(text).removesuffix("+").lstrip("≤≥").removeprefix("<=").removeprefix(">=").strip()


def _has_tables(sheet: Sheet) -> bool:
    return any(corner_of(row) is not None for row in sheet.rows)


class TableReader:
    def __init__(self, play: Field, args: Args, sheet: Sheet | None = None) -> None:
        """It reads `sheet`, or else the file that is named."""
        name = sheet.name if sheet else args.text("file")
        if name.lower().endswith(".toml"):
            raise Refused(_("Put a TOML file in your content folder, and then choose its set with tables."))
        self.reading = Reading(play, name, args, _has_tables, sheet)
        self.cells: dict[Key, TableCell] = {}
        self.columns: set[int] = set()
        self.rolls: set[int] = set()
        self._tables = Tables(play)
        self._mistake = self.reading.mistake

    def read(self) -> None:
        reading = self.reading
        expected = _('a row that starts with "roll", "terrain" or "modifier"')
        first = reading.sheet.under_header(lambda row: corner_of(row) is not None, expected)[0]
        rows = (first, *reading.below(first))
        header = None
        for row, following in zip(rows, (*rows[1:], None), strict=True):
            if reading.is_hopeless(row):
                return
            if (corner := corner_of(row)) is not None:
                header = self._header(row, corner)
            elif len(row.filled) == 1 and following and corner_of(following) is not None:
                reading.pass_over(row)
            elif header:
                self._row(header, row)
        reading.check_matches()
        if not self.cells and not reading.mistakes:
            self._mistake(first, _("There are no figures below the header."))

    def _header(self, row: SheetRow, corner: int) -> _Header:
        reading, table = self.reading, CORNERS[bare_heading(row.cells[corner])]
        matched = reading.matched(row)
        columns: list[Column] = []
        for index, heading in enumerate(row.cells):
            column, meant = None, matched.get(index, heading)
            if index == corner or not (heading or index in matched):
                columns.append(None)
                continue
            if not meant or bare_heading(meant) in REMARKS | _SUMS:
                reading.pass_over_column(row, index)
            else:
                try:
                    column = self._column(table, meant)
                except Refused as refusal:
                    reading.unknown(row, index, str(refusal))
                else:
                    reading.take_column(row, index, meant)
            if column and column in columns:
                self._mistake(row, _("{option} is given twice.").format(option=heading))
            columns.append(column)
        nameless = {index for index, heading in enumerate(row.cells) if not heading}
        return _Header(row, table, corner, columns, nameless - matched.keys())

    def _column(self, table: Chart, heading: str) -> Column:
        if table is Chart.FIRE:
            column = read_key(self._tables, table, "0", edge_number(heading)).column
            self.columns.add(int(column))
            return table, column
        known = _TERRAIN_COLUMNS if table is Chart.TERRAIN else dict.fromkeys(("value", "valor"), (table, ""))
        if bare_heading(heading) not in known:
            expected = ", ".join(dict.fromkeys(column or "value" for _table, column in known.values()))
            message = _('"{heading}" is not a column. Expected {columns}.')
            raise Refused(message.format(heading=heading, columns=expected))
        return known[bare_heading(heading)]

    def _row(self, header: _Header, row: SheetRow) -> None:
        label = row.cells[header.corner] if header.corner < len(row.cells) else ""
        if any(bare_heading(text) in _SUMS for text in row.cells[: header.corner + 1]):
            self.reading.pass_over(row)
            return
        try:
            if not label:
                raise Refused(_("The row has no roll or name."))
            if header.table is Chart.FIRE:
                label = read_key(self._tables, Chart.FIRE, edge_number(label), "1").row
                self.rolls.add(int(label))
            else:
                label = self._tables.row_named(header.table, label, in_full=True)
        except Refused as refusal:
            self._mistake(row, refusal)
            return
        for index, text in enumerate(row.cells):
            if fold(text) in _UNKNOWN and text not in _DASHES:
                continue
            if index >= len(header.columns) or index in header.nameless:
                self.reading.stray(row, index)
            elif column := header.columns[index]:
                self._cell(row, Key(column[0], label, column[1]), text)

    def _cell(self, row: SheetRow, key: Key, text: str) -> None:
        # A printed fire table marks "no effect" with a dash. Elsewhere a dash is a gap.
        if text in _DASHES and key.table is not Chart.FIRE:
            return
        try:
            cell = make_cell(key, "0" if text in _DASHES else bare_whole(text))
        except Refused as refusal:
            self._mistake(row, f"{self._tables.describe(key)}: {refusal}")
            return
        if self.cells.setdefault(key._replace(row=key.row.casefold()), cell).value != cell.value:
            self._mistake(row, _("{option} is given twice.").format(option=self._tables.describe(key)))


def import_tables(play: Field, args: Args) -> None:
    reader = TableReader(play, args)
    reader.read()
    reader.reading.finish()
    take_in(play, args.text("file"), list(reader.cells.values()), reader.columns, reader.rolls)


def _preview(play: Field, args: Args) -> None:
    if "file" in args:
        reader = TableReader(play, args)
        reader.read()
        message = ngettext("{count} cell to read", "{count} cells to read", len(reader.cells))
        play.answer(message, Tone.STRONG, count=len(reader.cells))
        reader.reading.preview()


COMMANDS = (
    Command(
        "import",
        "importar",
        N_("Import tables"),
        N_("Read your fire, terrain, spotting and modifier tables from a spreadsheet."),
        (Param("file", N_("File"), es="archivo").argument(), *SHEET_OPTIONS),
        import_tables,
        key="I",
        preview=_preview,
    ),
)
