"""Boards and reference pages as plain text, for the shell."""

import shutil
from collections.abc import Iterable, Sequence

from ryf_tui.engine.view import Board, Cell, Pane
from ryf_tui.ui.toolkit.lines import Line, in_ascii
from ryf_tui.ui.toolkit.tables import aligned, flowed

_UNCUT = 400


def _text(line: Line) -> str:
    return "".join(span.text for span in line).rstrip()


def _finished(lines: Iterable[str], ascii_only: bool) -> str:
    return "\n".join(in_ascii(line) if ascii_only else line for line in lines).rstrip()


def panes_text(panes: Sequence[Pane], *, ascii_only: bool) -> str:
    width = max(40, shutil.get_terminal_size((100, 24)).columns) - 2
    lines = []
    for pane in panes:
        lines += [pane.title, *(f"  {_text(line)}".rstrip() for line in flowed(pane.rows, width)), ""]
    return _finished(lines, ascii_only)


def board_text(board: Board, *, ascii_only: bool) -> str:
    drawn = [board.draw(entry) for entry in board.entries]
    columns = [
        [heading.title, *map(_text, aligned([rows[pane] for rows in drawn], _UNCUT, heading.shrink))]
        for pane, heading in enumerate(board.headings)
    ]
    marks = [" ", *("▶" if entry.key == board.active else " " for entry in board.entries)]
    rows = [[Cell(f"{text} ") for text in row] for row in zip(marks, *columns, strict=True)]
    lines = ["   ".join(cell.text for cell in board.headline if cell.text), ""]
    lines += [*map(_text, aligned(rows, 2 * _UNCUT, -1)), ""]
    panes = panes_text([pane for pane in board.panes if pane.rows], ascii_only=ascii_only)
    return _finished([*lines, *panes.split("\n")], ascii_only)
