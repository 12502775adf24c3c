"""A spreadsheet as rows of text, and finding its header."""

import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

from ryf_tui.engine import limits
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import _
from ryf_tui.engine.names import printable

REMARKS = frozenset({"notes", "note", "notas", "nota", "comments", "comentarios", "remarks", "observaciones"})
"""Headings of columns that are the GM's own business."""
TOTALS = frozenset({"total", "totals", "totales", "sum", "suma"})
BLANKS = frozenset({"", "n/a", "na", "null"})
_PLAIN_FIGURES = {0x2212: "-"} | {ord(mark) + 0xFEE0: mark for mark in "0123456789+-.,"}
_EXPONENT = r"-?[0-9]([.,][0-9]{1,15})?[eE][+-]0?[0-9]"
_COLOUR = r"\x1b\[[0-9;]{0,40}m"
_CELL_START = r"(?:^|(?<=;))"
_FORMULA = r"'{0,99}[-=+@\t\r\uff0b\uff0d\uff1d\uff20]"


def uncoloured(text: str) -> str:
    """Without the colour codes that text copied from a terminal may hold."""
    return re.sub(_COLOUR, "", text) if "\x1b" in text else text


def bare_number(text: str) -> str:
    """A number without the apostrophe, typeset minus, wide digits or exponent that a spreadsheet may give it."""
    text = text.removeprefix("'").translate(_PLAIN_FIGURES)
    return number_text(float(text.replace(",", "."))) if re.fullmatch(_EXPONENT, text) else text


def number_text(value: float) -> str:
    """Three decimals get a fourth, which shows that they are not thousands."""
    text = f"{value:.9f}".rstrip("0").removesuffix(".")
    return f"{text}0" if len(text.partition(".")[2]) == 3 else text


def bare_whole(text: str) -> str:
    """The same for a whole number, which may also have gained empty decimals."""
    return re.sub(r"[.,]0{1,2}$", "", bare_number(text))


def as_text(text: str) -> str:
    """A cell that no spreadsheet takes for a formula, even one that parts a line at its semicolons."""
    return re.sub(f"{_CELL_START}(?={_FORMULA})", "'", text)


def from_text(text: str) -> str:
    """The cell as it was before `as_text`."""
    return re.sub(f"{_CELL_START}'(?={_FORMULA})", "", text) if "'" in text else text


class SheetRow(NamedTuple):
    number: int
    cells: tuple[str, ...]

    @classmethod
    def of(cls, number: int, texts: Iterable[str]) -> "SheetRow":
        plain = (printable(uncoloured(text)) if text else "" for text in texts)
        return cls(number, tuple(" ".join(text.split()) for text in plain))

    @property
    def filled(self) -> list[str]:
        return [text for text in self.cells if text]


class Sheet(NamedTuple):
    """The rows that hold anything, their cells trimmed, each with its number in the file."""

    name: str
    rows: tuple[SheetRow, ...]
    doubts: tuple[str, ...] = ()
    """What had to be guessed to read it, in words for the GM."""
    tab: str = ""
    others: tuple["Sheet", ...] = ()
    """The rest of its workbook."""
    decoded: Callable[[str], "Sheet"] | None = None
    """Reads a text file again, in the encoding that is named."""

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


def too_large(name: str) -> Refused:
    message = _(
        "{file} is too large. A sheet has at most {rows} rows and {columns} columns, and a file {cells} cells."
    )
    sizes = {"rows": limits.SHEET_ROWS, "columns": limits.SHEET_COLUMNS, "cells": limits.SHEET_CELLS}
    return Refused(message.format(file=name, **sizes))
