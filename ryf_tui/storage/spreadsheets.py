"""Reading a spreadsheet's file, whose kind is known by its first bytes and not by its name."""

from functools import lru_cache

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import _, language
from ryf_tui.engine.sheets import Sheet
from ryf_tui.storage import files, folders

ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"


def read_sheet(name: str) -> Sheet:
    """A CSV file, or the first sheet of an .xlsx or .ods workbook with the others beside it."""
    return _read(name, files.read_bytes(folders.typed_path(name)), language())


@lru_cache(maxsize=1)
def _read(name: str, data: bytes, _language: str) -> Sheet:
    """The last one is remembered, as a form's preview asks for it again at every key."""
    if data.startswith(_OLD_OFFICE):
        message = _("{file} is an old Excel file, or has a password. Save it as .xlsx with none, or as CSV.")
        raise Refused(message.format(file=name))
    if data.startswith(ZIP):
        from ryf_tui.storage.workbooks import read_workbook

        return read_workbook(name, data)
    from ryf_tui.storage.csv_files import read_csv

    return read_csv(name, data)
