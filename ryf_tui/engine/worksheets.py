"""Tables of figures that the screen lets the GM type or paste into. Every change is an ordinary command."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from ryf_tui.engine import limits
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import _
from ryf_tui.engine.view import Cell

CELL_MARK, ROW_MARK = ";", "|"
"""What parts a pasted table's cells and its rows in a command line."""
_UNMARKED = str.maketrans({CELL_MARK: ",", ROW_MARK: "/"})


class Worksheet(NamedTuple):
    """Rows and columns go by their labels. A row that the GM has only just named has no figures yet."""

    title: str
    corner: str
    columns: Sequence[str]
    rows: Sequence[str]
    cell: Callable[[str, str], Cell]
    write: Callable[[str, str, str], str]
    """The line that puts the typed text in a row and column. With no text, the line that empties it."""
    paste: Callable[[str, str, str], str]
    """The line that takes a table, written with the two marks, that was pasted at a row and column."""
    notes: Sequence[str] = ()
    new_row: str = ""
    """What to ask for when a row is added."""
    name_row: Callable[[str], str] = str
    """The label of the row that was typed. It may refuse."""
    actions: Sequence[tuple[str, str, str]] = ()
    """More keys: each with what it does, and the command whose form it opens."""
    is_heading: Callable[[Sequence[str]], bool] = lambda cells: False
    """Whether a pasted row begins a table. Such a row has at least two cells filled."""


def paste_lines(sheet: Worksheet, row: str, column: str, rows: Sequence[Sequence[str]]) -> list[str]:
    """The line that pastes these rows there. If they are too many for one, each table has its own."""

    def line(block: Sequence[Sequence[str]]) -> str:
        texts = (CELL_MARK.join(cell.translate(_UNMARKED) for cell in cells) for cells in block)
        return sheet.paste(row, column, ROW_MARK.join(texts))

    if len(line(rows)) <= limits.COMMAND:
        return [line(rows)]
    trimmed = [_trimmed(cells) for cells in rows]
    starts = [number for number, cells in enumerate(trimmed) if sheet.is_heading(cells)][1:]
    # A table's title, which is alone in its row, goes with it.
    filled = [number for number, cells in enumerate(trimmed) if sum(map(bool, cells)) > 1]
    edges = [0, *(max(number for number in filled if number < start) + 1 for start in starts), len(rows)]
    lines = [line(trimmed[start:end]) for start, end in pairwise(edges)]
    if max(map(len, lines)) > limits.COMMAND:
        raise Refused(_("That is too much to paste at once. Paste one table at a time, or import the file."))
    return lines


def _trimmed(cells: Sequence[str]) -> Sequence[str]:
    """A sheet that is copied whole pads every row to the widest."""
    return cells[: max((number for number, cell in enumerate(cells, 1) if cell), default=0)]
