"""Tables of figures that the screen lets the GM type or paste into. Every change is an ordinary command."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ryf_tui.engine.view import Cell

CELL_MARK, ROW_MARK = ";", "|"
"""What parts a pasted table's cells and its rows in a command line."""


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
