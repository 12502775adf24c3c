"""A spreadsheet as rows of text, and finding its header."""

import re
from collections.abc import Callable
from typing import NamedTuple

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import _

REMARKS = frozenset({"notes", "note", "notas", "nota", "comments", "comentarios", "remarks", "observaciones"})
"""Headings of columns that are the GM's own business."""
TOTALS = frozenset({"total", "totals", "totales", "sum", "suma"})
BLANKS = frozenset({"", "n/a", "na", "null"})


def bare_number(text: str) -> str:
    """A number without the apostrophe and the typeset minus that a spreadsheet may give it."""
    return text.removeprefix("'").replace("\u2212", "-")


def bare_whole(text: str) -> str:
    """The same for a whole number, which may also have gained empty decimals."""
    return re.sub(r"[.,]0{1,2}$", "", bare_number(text))


class SheetRow(NamedTuple):
    number: int
    cells: tuple[str, ...]


class Sheet(NamedTuple):
    """The rows that hold anything, their cells trimmed, each with its number in the file."""

    name: str
    rows: tuple[SheetRow, ...]

    def under_header(self, is_header: Callable[[SheetRow], bool], expected: str) -> tuple[SheetRow, ...]:
        """The header and the rows below it. Titles above it are passed over."""
        for index, row in enumerate(self.rows):
            if is_header(row):
                return self.rows[index:]
        message = _("{file}: no header row was found. Expected {expected}.")
        raise Refused(message.format(file=self.name, expected=expected))

    def mistake(self, row: SheetRow, problem: object) -> str:
        return _("{file}, row {row}: {problem}").format(file=self.name, row=row.number, problem=problem)


def no_sheets(name: str) -> Sheet:
    raise Refused(_("Files cannot be read from here."))
