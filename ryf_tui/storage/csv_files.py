"""Reading a CSV file as spreadsheets really save it."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from functools import partial

from ryf_tui.engine import limits
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import _
from ryf_tui.engine.names import listed
from ryf_tui.engine.sheets import Sheet, SheetRow, from_text, too_large
from ryf_tui.storage.encodings import decode_as, decode_guessing

_DELIMITERS = (";", "\t", ",", "|")
_DECLARED = re.compile(r'"?sep=(.)"?\n', re.IGNORECASE)
_FENCE = re.compile(r"```\w*")


def read_csv(name: str, data: bytes, encoding: str = "") -> Sheet:
    text, guess = (decode_as(name, data, encoding), "") if encoding else decode_guessing(data)
    if "\0" in text:
        raise Refused(_("{file} is not text. Save the sheet as CSV.").format(file=name))
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    if declared := _DECLARED.match(text):
        text, delimiter = "\n" + text[declared.end() :], declared[1]
    else:
        delimiter = _delimiter(text)
    rows, suspect = [], []
    for number, cells in _records(name, text, delimiter):
        row = SheetRow.of(number, map(from_text, cells))
        if any(row.cells) and not _FENCE.fullmatch("".join(row.cells)):
            rows.append(row)
        if any(_holds_a_row(cell, delimiter, len(cells)) for cell in cells if "\n" in cell):
            suspect.append(str(number))
    doubts = [guess] if guess else []
    if suspect:
        message = _("Row {rows}: a quoted cell holds lines that look like rows. Is a double quote missing?")
        doubts.append(message.format(rows=listed(suspect)))
    return Sheet(name, tuple(rows), tuple(doubts), decoded=partial(read_csv, name, data))


def _records(name: str, text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    # A spreadsheet may write out a million empty rows below the last in use.
    text = text.rstrip(f"\n {delimiter}") + "\n"
    if text.count(delimiter) > limits.SHEET_CELLS or text.count("\n") > limits.SHEET_CELLS:
        raise too_large(name)
    lines = io.StringIO(text).readlines()
    number = start = 0
    try:
        reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
        for cells in reader:
            if any("\n" in cell for cell in cells) and not _is_closed(
                lines[start : reader.line_num], delimiter
            ):
                raise _bad_row(name, number + 1, _("A double quote is never closed."))
            number, start = number + 1, reader.line_num
            if number > limits.SHEET_ROWS or any(cells[limits.SHEET_COLUMNS :]):
                raise too_large(name)
            yield number, cells[: limits.SHEET_COLUMNS]
    except csv.Error as error:
        problem = _("A double quote is never closed, or a cell has over {limit} characters.")
        raise _bad_row(name, number + 1, problem.format(limit=csv.field_size_limit())) from error
    except ValueError as error:
        raise Refused(_("{file} is not valid CSV ({cause}).").format(file=name, cause=error)) from error


def _bad_row(name: str, number: int, problem: str) -> Refused:
    return Refused(Sheet(name, ()).mistake(SheetRow(number, ()), problem))


def _is_closed(lines: list[str], delimiter: str) -> bool:
    """Whether a row of several lines is strictly CSV. A quote left open runs to the end, or into a later one."""
    padding = re.compile(f'" +(?={re.escape(delimiter)}|$)')
    tight = [padding.sub('"', line) for line in lines]
    try:
        list(csv.reader(tight, delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error:
        return False
    return True


def _holds_a_row(cell: str, delimiter: str, width: int) -> bool:
    """A quote left open may be closed by chance, as by the inches of 6'2"."""
    return cell.count(delimiter) >= width - 1


def _delimiter(text: str) -> str:
    """The mark that gives the most rows one same width. `csv.Sniffer` is misled by titles and decimal commas."""
    sample = re.sub(r'"[^"]*"', "", text[:50_000]).splitlines()

    def regularity(mark: str) -> tuple[int, int]:
        widths = Counter(line.count(mark) for line in sample if mark in line)
        return max(((rows, width) for width, rows in widths.items()), default=(0, 0))

    return max(_DELIMITERS, key=regularity)
