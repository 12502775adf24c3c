"""Reading .xlsx and .ods workbooks, through calamine."""

import datetime
import io
import zipfile
import zlib
from collections.abc import Mapping
from xml.parsers.expat import ExpatError

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import _
from ryf_tui.engine.names import printable
from ryf_tui.engine.sheets import Sheet, SheetRow, number_text
from ryf_tui.storage.workbook_survey import Place, survey

_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    ExpatError,
    EOFError,
    LookupError,
    RuntimeError,
    ValueError,
    OSError,
)


def read_workbook(name: str, data: bytes) -> Sheet:
    try:
        faults = survey(name, data)
        sheets = _sheets(name, data, faults)
    except _DAMAGE as error:
        message = _("{file} is damaged, has a password, or is no .xlsx or .ods workbook. Save it again.")
        raise Refused(message.format(file=name)) from error
    return sheets[0]._replace(others=tuple(sheets[1:])) if sheets else Sheet(name, ())


def _sheets(name: str, data: bytes, faults: Mapping[str, Mapping[Place, str]]) -> list[Sheet]:
    """Those that hold anything, the hidden ones last."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    sheets = []
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for tab in sorted(book.sheets_metadata, key=lambda tab: tab.visible != SheetVisibleEnum.Visible):
            if tab.name not in faults:
                continue
            values = book.get_sheet_by_name(tab.name).to_python(skip_empty_area=False)
            if rows := _rows([[_text(value) for value in row] for row in values], faults[tab.name]):
                sheets.append(Sheet(name, rows, tab=printable(tab.name)))
    except BaseException as error:
        # A panic in calamine comes as an exception that has no name to import.
        if isinstance(error, CalamineError) or type(error).__name__ == "PanicException":
            raise ValueError(str(error)) from error
        raise
    return sheets


def _rows(grid: list[list[str]], faults: Mapping[Place, str]) -> tuple[SheetRow, ...]:
    """Calamine gives a cell in error as empty, so its error is put back."""
    for (row, column), fault in faults.items():
        grid += [[] for _missing in range(row - len(grid))]
        cells = grid[row - 1]
        cells += [""] * (column - len(cells))
        cells[column - 1] = cells[column - 1] or fault
    rows = (SheetRow.of(number, cells) for number, cells in enumerate(grid, 1))
    return tuple(row for row in rows if any(row.cells))


def _text(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        return number_text(value)
    return value.isoformat() if isinstance(value, datetime.date) else str(value)
