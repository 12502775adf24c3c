"""Checks on a save or a content file that may have been written by hand."""

import re
from collections.abc import Iterator

from ryf_tui.engine.audit import Audit, row_key
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import _
from ryf_tui.engine.names import fold, new_name
from ryf_tui.engine.pieces import counted_past
from ryf_tui.engine.records import by_id, replace
from ryf_tui.engine.view import Scene
from ryf_tui.games.warstorm.commands.table_entry import tidied
from ryf_tui.games.warstorm.content import PRACTICE, TEXT, Content, Counter, TableSet
from ryf_tui.games.warstorm.hexes import read_hex
from ryf_tui.games.warstorm.rules.table_entry import columns_of
from ryf_tui.games.warstorm.state import FACTORS, Blocked, Chart, Fire, Formation, Hex, State, TableCell, Unit
from ryf_tui.games.warstorm.tables import Key, Tables, cells_of
from ryf_tui.games.warstorm.words import not_factors


def _check_factors(row: Unit | Counter) -> None:
    for fire in Fire:
        if not re.match(FACTORS, text := getattr(row, fire.value)):
            raise Refused(not_factors(fire, text))


class _Spelling:
    """Checks each row of a save, and spells its names as the rules look them up."""

    def __init__(self, state: State, content: Content) -> None:
        # Only the shipped names count here, so that a slip in one cell cannot vouch for itself.
        self.tables = Tables(Scene(State(), content))
        self._state = state
        self._formations = {fold(formation.name): formation.name for formation in state.formations}
        self._sides = {fold(side): side for side in reversed(state.sides)}
        self._terrains: dict[str, str] = {}
        self._modifiers: dict[str, str] = {}

    def terrain(self, name: str) -> str:
        row = self.tables.row_named(Chart.TERRAIN, name, in_full=True)
        return self._terrains.setdefault(fold(row), row)

    def cell(self, cell: TableCell) -> TableCell:
        cell = tidied(self.tables, cell)
        if cell.table is Chart.MODIFIER:
            return replace(cell, row=self._modifiers.setdefault(fold(cell.row), cell.row))
        return cell if cell.table is Chart.FIRE else replace(cell, row=self.terrain(cell.row))

    def unit(self, row: Unit) -> Unit:
        new_name(row.name)
        _check_factors(row)
        terrain = row.terrain and self.terrain(row.terrain)
        if not (formation := self._formations.get(fold(row.formation))):
            message = _('No {what} is called "{typed}".')
            raise Refused(message.format(what=_("formation"), typed=row.formation))
        if row.steps > row.max_steps:
            raise Refused(_("steps is more than max_steps."))
        return replace(
            row, terrain=terrain, formation=formation, hex=row.hex and read_hex(self._state, row.hex)
        )

    def formation(self, row: Formation) -> Formation:
        new_name(row.name)
        return replace(row, side=self._sides[fold(row.side)])

    def hex(self, row: Hex) -> Hex:
        return replace(row, name=read_hex(self._state, row.name), terrain=self.terrain(row.terrain))

    def blocked(self, row: Blocked) -> Blocked:
        return replace(row, between=tuple(read_hex(self._state, name) for name in row.between))


def settle(state: State, content: Content) -> State:
    checks, spelling = Audit(), _Spelling(state, content)
    cells = checks.each("cells", state.cells, spelling.cell)
    alive = {row.id for row in state.units if row.steps}
    waiting = [row for row in state.unshared if alive.intersection(row.units)]
    is_acting = state.round and by_id(state.formations, state.turn)
    settled = replace(
        state,
        ground=checks.tidied("ground", state.ground, spelling.terrain),
        formations=checks.each("formations", state.formations, spelling.formation),
        units=checks.each("units", state.units, spelling.unit),
        hexes=checks.each("hexes", state.hexes, spelling.hex),
        blocked=checks.each("blocked", state.blocked, spelling.blocked),
        unshared=tuple(replace(row, units=tuple(dict.fromkeys(row.units))) for row in waiting),
        cells=cells,
        columns=state.columns and tuple(sorted(columns_of(cells).union(state.columns))),
        turn=state.turn if is_acting else 0,
        seeming_turns=state.seeming_turns if is_acting else (),
    )
    checks.unique("id", (row.id for row in state.named))
    checks.unique_names("name", (row.name for row in state.named))
    checks.unique("hexes", (row.name for row in settled.hexes))
    checks.unique("cells", (spelling.tables.describe(Key.of(cell)) for cell in cells))
    if state.rolls and state.rolls[0] >= state.rolls[1]:
        checks.fault("rolls", _("Give the first and the last row, as rolls=2,12."))
    checks.finish()
    return counted_past(settled, [*(row.id for row in state.named), *(row.group for row in state.formations)])


def _set_mistakes(tables: Tables, given: TableSet) -> list[str]:
    checks = Audit()
    checks.unique("columns", given.columns)
    for row in given.fire:
        if not isinstance(row.results, dict) and len(row.results) != len(given.columns):
            message = _("roll {roll} has {count} results for {columns} columns.")
            checks.fault(
                "fire", message.format(roll=row.roll, count=len(row.results), columns=len(given.columns))
            )
    cells = checks.each(_("cell"), cells_of(given), lambda cell: tidied(tables, cell))
    checks.unique(_("cell"), (tables.describe(Key.of(cell)).casefold() for cell in cells))
    return checks.mistakes


def audit(part: Content, whole: Content) -> Iterator[str]:
    checks = Audit()
    for counter in part.counters:
        with checks.noting(row_key("counters", counter)):
            _check_factors(counter)
    yield from checks.mistakes
    reserved = [row.name for row in whole.tables if row.homemade and fold(row.name) in (TEXT, PRACTICE)]
    tables = None if reserved else Tables(Scene(State(), whole))
    for given in part.tables:
        if given.name in reserved:
            yield _("{name} is taken. Choose another name.").format(name=given.name)
        elif tables:
            yield from (f"tables {given.name}: {mistake}" for mistake in _set_mistakes(tables, given))
