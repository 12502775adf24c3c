"""Checks on a save or a content file that may have been written by hand."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from ryf_tui.engine.errors import Mistakes, Refused
from ryf_tui.engine.i18n import _
from ryf_tui.engine.names import fold, new_name
from ryf_tui.engine.records import by_id, replace
from ryf_tui.engine.view import Scene
from ryf_tui.games.warstorm.content import PRACTICE, TEXT, Content, TableSet
from ryf_tui.games.warstorm.hexes import read_hex
from ryf_tui.games.warstorm.rules.table_entry import tidied
from ryf_tui.games.warstorm.state import Blocked, Chart, Formation, Hex, State, Unit, Unshared
from ryf_tui.games.warstorm.tables import Key, Tables, cells_of

T = TypeVar("T")


def _twice(key: str, names: Iterable[object]) -> list[str]:
    counts = Counter(names)
    return [
        _('{key}: "{name}" is given twice.').format(key=key, name=name) for name in counts if counts[name] > 1
    ]


def _each(key: str, rows: Iterable[T], tidy: Callable[[T], T], mistakes: list[str]) -> tuple[T, ...]:
    tidy_rows = []
    for number, row in enumerate(rows, 1):
        try:
            tidy_rows.append(tidy(row))
        except Refused as refusal:
            mistakes.append(f"{key} {getattr(row, 'name', number)}: {refusal}")
    return tuple(tidy_rows)


def settle(state: State, content: Content) -> State:
    mistakes: list[str] = []
    # Only the shipped names count here, so that a slip in one cell cannot vouch for itself.
    tables = Tables(Scene(State(), content))
    formations = {fold(formation.name): formation.name for formation in state.formations}
    sides = {fold(side): side for side in reversed(state.sides)}
    spelling: dict[tuple[bool, str], str] = {}

    def one_spelling(table: Chart, name: str) -> str:
        row = tables.row_named(table, name, in_full=True)
        return spelling.setdefault((table is Chart.MODIFIER, fold(row)), row)

    def unit(row: Unit) -> Unit:
        new_name(row.name)
        row = replace(row, terrain=row.terrain and one_spelling(Chart.TERRAIN, row.terrain))
        if fold(row.formation) not in formations:
            raise Refused(
                _('No {what} is called "{typed}".').format(what=_("formation"), typed=row.formation)
            )
        if row.steps > row.max_steps:
            raise Refused(_("steps is more than max_steps."))
        return replace(
            row, formation=formations[fold(row.formation)], hex=row.hex and read_hex(state, row.hex)
        )

    def formation(row: Formation) -> Formation:
        new_name(row.name)
        return replace(row, side=sides[fold(row.side)])

    def place(row: Hex) -> Hex:
        return replace(row, name=read_hex(state, row.name), terrain=one_spelling(Chart.TERRAIN, row.terrain))

    def blocked(row: Blocked) -> Blocked:
        return Blocked((read_hex(state, row.between[0]), read_hex(state, row.between[1])))

    def unshared(row: Unshared) -> Unshared:
        return replace(row, units=tuple(dict.fromkeys(row.units)))

    cells = _each("cells", state.cells, lambda cell: tidied(tables, cell), mistakes)
    cells = tuple(c if c.table is Chart.FIRE else replace(c, row=one_spelling(c.table, c.row)) for c in cells)
    used = {int(cell.column) for cell in cells if cell.table is Chart.FIRE}
    ground = _each("ground", [state.ground], lambda name: one_spelling(Chart.TERRAIN, name), mistakes)
    alive = {row.id for row in state.units if row.steps}
    named: tuple[Unit | Formation, ...] = (*state.units, *state.formations)
    settled = replace(
        state,
        formations=_each("formations", state.formations, formation, mistakes),
        units=_each("units", state.units, unit, mistakes),
        hexes=_each("hexes", state.hexes, place, mistakes),
        blocked=_each("blocked", state.blocked, blocked, mistakes),
        unshared=tuple(unshared(row) for row in state.unshared if alive.intersection(row.units)),
        cells=cells,
        columns=state.columns and tuple(sorted(used.union(state.columns))),
        ground=ground[0] if ground else state.ground,
        turn=state.turn if state.round and by_id(state.formations, state.turn) else 0,
        last_id=max([state.last_id, *(row.id for row in named), *(row.group for row in state.formations)]),
    )
    mistakes += _twice("id", (row.id for row in named)) + _twice("name", (fold(row.name) for row in named))
    mistakes += _twice("hexes", (row.name for row in settled.hexes))
    mistakes += _twice("cells", (tables.describe(Key.of(cell)) for cell in cells))
    if state.rolls and state.rolls[0] >= state.rolls[1]:
        mistakes.append(_("Give the first and the last row, as rolls=2,12."))
    if mistakes:
        raise Mistakes(mistakes)
    return settled


def _set_mistakes(tables: Tables, given: TableSet) -> Iterator[str]:
    yield from _twice("columns", given.columns)
    for row in given.fire:
        if not isinstance(row.results, dict) and len(row.results) != len(given.columns):
            message = _("roll {roll} has {count} results for {columns} columns.")
            yield message.format(roll=row.roll, count=len(row.results), columns=len(given.columns))
    mistakes: list[str] = []
    cells = _each(_("cell"), cells_of(given), lambda cell: tidied(tables, cell), mistakes)
    yield from mistakes
    yield from _twice(_("cell"), (tables.describe(Key.of(cell)).casefold() for cell in cells))


def audit(part: Content, whole: Content) -> Iterator[str]:
    reserved = [row.name for row in whole.tables if row.homemade and fold(row.name) in (TEXT, PRACTICE)]
    for given in part.tables:
        if given.name in reserved:
            yield _("{name} is taken. Choose another name.").format(name=given.name)
        elif not reserved:
            tables = Tables(Scene(State(), whole))
            yield from (f"tables {given.name}: {mistake}" for mistake in _set_mistakes(tables, given))
