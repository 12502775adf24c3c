"""Reading a CSV file as spreadsheets really save it."""

import csv
import io
import re
from collections import Counter

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import _
from ryf_tui.engine.names import printable
from ryf_tui.engine.sheets import Sheet, SheetRow
from ryf_tui.storage import files, folders

_DELIMITERS = (";", "\t", ",", "|")
_DECLARED = re.compile(r'"?sep=(.)"?\n', re.IGNORECASE)


def read_sheet(name: str) -> Sheet:
    path = folders.typed_path(name)
    text = files.decode(files.read_bytes(path))
    if "\0" in text:
        raise Refused(_("{file} is not text. Save the sheet as CSV.").format(file=name))
    if declared := _DECLARED.match(text):
        text, delimiter = "\n" + text[declared.end() :], declared[1]
    else:
        delimiter = _delimiter(text)
    try:
        rows = _rows(text, delimiter)
    except (csv.Error, ValueError) as error:
        raise Refused(_("{file} is not valid CSV ({cause}).").format(file=name, cause=error)) from error
    return Sheet(name, tuple(rows))


def _rows(text: str, delimiter: str) -> list[SheetRow]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    rows = (
        SheetRow(n, tuple(" ".join(printable(cell).split()) for cell in row))
        for n, row in enumerate(reader, 1)
    )
    return [row for row in rows if any(row.cells) and not row.cells[0].startswith(("#", "```"))]


def _delimiter(text: str) -> str:
    """The mark that gives the most rows one same width. `csv.Sniffer` is misled by titles and decimal commas."""
    sample = re.sub(r'"[^"]*"', "", text[:50_000]).splitlines()

    def regularity(mark: str) -> tuple[int, int]:
        widths = Counter(line.count(mark) for line in sample if mark in line)
        return max(((rows, width) for width, rows in widths.items()), default=(0, 0))

    return max(_DELIMITERS, key=regularity)
