"""Reading the GM's tables from a spreadsheet, laid out as they are printed."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ryf_tui.engine.commands import Command
from ryf_tui.engine.errors import Mistakes, Refused
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import fold
from ryf_tui.engine.params import Args, Param
from ryf_tui.engine.sheets import BLANKS, REMARKS, TOTALS, Sheet, SheetRow, bare_whole
from ryf_tui.games.warstorm.commands.table_entry import make_cell, read_key
from ryf_tui.games.warstorm.field import Field
from ryf_tui.games.warstorm.rules.table_entry import take_in
from ryf_tui.games.warstorm.state import Chart, Fire, TableCell
from ryf_tui.games.warstorm.tables import SIGHTINGS, Key, Tables

_CORNERS = {
    **dict.fromkeys(("roll", "2d6", "dice", "tirada", "dados"), Chart.FIRE),
    **dict.fromkeys(("terrain", "terreno"), Chart.TERRAIN),
    **dict.fromkeys(("modifier", "modificador"), Chart.MODIFIER),
}
_TERRAIN_COLUMNS = {
    **{fire.value: (Chart.TERRAIN, fire.value) for fire in Fire},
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


def _word(text: str) -> str:
    return fold(re.sub(r"\(.*\)|[:*.,]", "", text))


def _edge(text: str) -> str:
    """The number in a heading at a table's edge, such as 12+ or <=2."""
    return bare_whole(text).removesuffix("+").lstrip("≤≥").removeprefix("<=").removeprefix(">=").strip()


def _filled(row: SheetRow) -> int:
    return len([text for text in row.cells if text])


def _corner(row: SheetRow) -> int | None:
    if _filled(row) < 2:
        return None
    return next((index for index, text in enumerate(row.cells) if _word(text) in _CORNERS), None)


class _Reader:
    def __init__(self, sheet: Sheet, tables: Tables) -> None:
        self.cells: dict[Key, TableCell] = {}
        self.columns: set[int] = set()
        self.rolls: set[int] = set()
        self.mistakes: list[str] = []
        self._sheet, self._tables = sheet, tables

    def read(self) -> None:
        expected = _('a row that starts with "roll", "terrain" or "modifier"')
        rows = self._sheet.under_header(lambda row: _corner(row) is not None, expected)
        header = None
        for row, following in zip(rows, (*rows[1:], None), strict=True):
            is_title = _filled(row) == 1 and following and _corner(following) is not None
            if (corner := _corner(row)) is not None:
                header = self._header(row, corner)
            elif header and not is_title:
                self._row(header, row)
        if not self.cells and not self.mistakes:
            self._mistake(rows[0], _("There are no figures below the header."))

    def _mistake(self, row: SheetRow, problem: object) -> None:
        self.mistakes.append(self._sheet.mistake(row, problem))

    def _header(self, row: SheetRow, corner: int) -> _Header:
        table = _CORNERS[_word(row.cells[corner])]
        columns: list[Column] = []
        for index, heading in enumerate(row.cells):
            column = None
            if heading and index != corner and _word(heading) not in REMARKS | _SUMS:
                try:
                    column = self._column(table, heading)
                except Refused as refusal:
                    self._mistake(row, refusal)
                if column and column in columns:
                    self._mistake(row, _("{option} is given twice.").format(option=heading))
            columns.append(column)
        return _Header(row, table, corner, columns)

    def _column(self, table: Chart, heading: str) -> Column:
        if table is Chart.FIRE:
            column = read_key(self._tables, table, "0", _edge(heading)).column
            self.columns.add(int(column))
            return table, column
        known = _TERRAIN_COLUMNS if table is Chart.TERRAIN else dict.fromkeys(("value", "valor"), (table, ""))
        if _word(heading) not in known:
            expected = ", ".join(dict.fromkeys(column or "value" for _table, column in known.values()))
            message = _('"{heading}" is not a column. Expected {columns}.')
            raise Refused(message.format(heading=heading, columns=expected))
        return known[_word(heading)]

    def _row(self, header: _Header, row: SheetRow) -> None:
        label = row.cells[header.corner] if header.corner < len(row.cells) else ""
        if any(_word(text) in _SUMS for text in row.cells[: header.corner + 1]):
            return
        try:
            if not label:
                raise Refused(_("The row has no roll or name."))
            if header.table is Chart.FIRE:
                label = read_key(self._tables, Chart.FIRE, _edge(label), "1").row
                self.rolls.add(int(label))
            else:
                label = self._tables.row_named(header.table, label, in_full=True)
        except Refused as refusal:
            self._mistake(row, refusal)
            return
        for index, text in enumerate(row.cells):
            if fold(text) in _UNKNOWN and text not in _DASHES:
                continue
            if index >= len(header.columns) or not header.row.cells[index]:
                self._mistake(row, _('"{text}" stands under no heading.').format(text=text))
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
    name = args.text("file")
    if name.lower().endswith(".toml"):
        raise Refused(_("Put a TOML file in your content folder, and then choose its set with tables."))
    reader = _Reader(play.read_sheet(name), Tables(play))
    reader.read()
    if reader.mistakes:
        raise Mistakes(reader.mistakes)
    take_in(play, name, list(reader.cells.values()), reader.columns, reader.rolls)


COMMANDS = (
    Command(
        "import",
        "importar",
        N_("Import tables"),
        N_("Read your fire, terrain, spotting and modifier tables from a CSV file."),
        (Param("file", N_("File"), es="archivo").argument(),),
        import_tables,
        key="I",
    ),
)
