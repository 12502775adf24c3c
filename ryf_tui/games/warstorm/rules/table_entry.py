"""Keeping the figures of the GM's own printed tables in the save."""

from collections.abc import Iterable, Set

from ryf_tui.engine import limits
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _, ngettext
from ryf_tui.engine.names import fold, listed
from ryf_tui.engine.records import replace
from ryf_tui.games.warstorm.field import Field
from ryf_tui.games.warstorm.state import Chart, TableCell
from ryf_tui.games.warstorm.tables import Key, Tables, whole_rows


def store(play: Field, cells: Iterable[TableCell]) -> None:
    kept = {Key.of(cell): cell for cell in play.state.cells}
    spelling: dict[str, str] = {}
    for cell in cells:
        if cell.table is not Chart.FIRE:
            cell = replace(cell, row=spelling.setdefault(fold(cell.row), cell.row))
        kept[Key.of(cell)] = cell
    if len(kept) > limits.UNITS:
        raise Refused(_("A save holds at most {limit} table cells.").format(limit=limits.UNITS))
    play.update(cells=tuple(kept.values()))
    if play.state.columns:
        play.update(columns=tuple(sorted(columns_of(kept.values()).union(play.state.columns))))


def columns_of(cells: Iterable[TableCell]) -> set[int]:
    return {int(cell.column) for cell in cells if cell.table is Chart.FIRE}


def take_in(
    play: Field, source: str, cells: list[TableCell], columns: Iterable[int], rolls: set[int]
) -> None:
    """Add a file's cells. A fire table with headings takes the place of the one before."""
    entered = set(map(Key.of, play.state.cells))
    if headings := tuple(sorted(columns)):
        others = tuple(cell for cell in play.state.cells if cell.table is not Chart.FIRE)
        play.update(columns=headings, rolls=whole_rows(rolls), cells=others)
    tables = Tables(play)
    rows = (cell.row for cell in cells if cell.table in (Chart.TERRAIN, Chart.SPOTTING))
    new = [row for row in dict.fromkeys(rows) if not tables.knows(Chart.TERRAIN, row)]
    store(play, cells)
    play.fields["cells"] = len(cells)
    message = ngettext("{count} cell read from {source}", "{count} cells read from {source}", len(cells))
    play.note(message, count=len(cells), source=source)
    if headings:
        _note_columns(play)
    if dropped := entered - set(map(Key.of, play.state.cells)):
        message = N_("Cells of the former fire table that are gone: {count}. Undo brings them back.")
        play.note(message, Tone.WARNING, count=len(dropped))
    if new:
        play.note(N_("New kinds of terrain: {names}"), Tone.WARNING, names=listed(new))
    if play.state.practice:
        play.note(N_("The practice set still fills the gaps. Use tables own to stop that."), Tone.WARNING)


def _note_columns(play: Field) -> None:
    play.note(N_("Fire table columns: {columns}"), columns=", ".join(map(str, play.state.columns)))


def set_headings(play: Field, columns: Set[int], rolls: tuple[int, ...]) -> None:
    """`rolls` is the fire table's first and last row, or nothing to leave them as they are."""
    if rolls and (len(rolls) != 2 or rolls[0] >= rolls[1]):
        raise Refused(_("Give the first and the last row, as rolls=2,12."))
    if strays := columns_of(play.state.cells) - columns:
        message = _("You have entered cells in column {column}, which would be lost.")
        play.forbid(message.format(column=", ".join(map(str, sorted(strays)))))
    kept = (cell for cell in play.state.cells if cell.table is not Chart.FIRE or int(cell.column) in columns)
    play.update(columns=tuple(sorted(columns)), rolls=rolls or play.state.rolls, cells=tuple(kept))
    _note_columns(play)
