"""The rows and cells of a table that was copied from a spreadsheet, a CSV file or a page."""

import csv
import io
import re

from ryf_tui.engine.invisible import visible
from ryf_tui.engine.sheets import SheetRow

_FIGURE = re.compile(r"[^\w\s]*[0-9]*[^\w\s]*")


def copied_rows(text: str) -> list[list[str]]:
    """A spreadsheet parts cells with tabs. Failing those: semicolons, commas, and then spaces."""
    text = re.sub(r"\r\n?", "\n", text).replace("\0", "").strip("\n")
    mark = next((mark for mark in "\t;," if mark in text), "")
    rows = csv.reader(io.StringIO(text), delimiter=mark) if mark else map(_spaced, text.split("\n"))
    return [list(SheetRow.of(0, map(visible, row)).cells) for row in rows]


def _spaced(line: str) -> list[str]:
    """The words before a row's first figure are one name, as in "dug in -2"."""
    words = line.split()
    first = next((index for index, word in enumerate(words) if _FIGURE.fullmatch(word)), 0)
    return [" ".join(words[:first]), *words[first:]] if first else words
