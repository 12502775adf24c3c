"""Looking a figure up: in the GM's own cells, then the text's three, then the practice set if it is on."""

from collections.abc import Iterator
from enum import Enum
from functools import cached_property
from typing import NamedTuple

from ryf_tui.engine.crowds import filed, remembered
from ryf_tui.engine.errors import Question, Refused
from ryf_tui.engine.i18n import _, local
from ryf_tui.engine.names import fold, matches, new_name, pick, quote, suggestion
from ryf_tui.engine.wording import word
from ryf_tui.games.warstorm.content import PRACTICE, TEXT, Content, TableSet, Terrain
from ryf_tui.games.warstorm.field import World
from ryf_tui.games.warstorm.state import Chart, Fire, TableCell

SIGHTINGS = {
    "small_still": "pequeña_quieta",
    "small_moved": "pequeña_movida",
    "large_still": "grande_quieta",
    "large_moved": "grande_movida",
}
"""The spotting table's columns, with their Spanish."""
CHARTS = {"fire": "fuego", "terrain": "terreno", "spotting": "localización", "modifier": "modificador"}
HEIGHT = "height"
"""The terrain table's column for what stands in the way of sight. It is ours, and is never asked for."""
TERRAIN_COLUMNS = {**{fire.value: fire.value for fire in Fire}, HEIGHT: "altura"}
NATURAL_ROLLS = range(2, 13)


class Source(Enum):
    OWN = "own"
    TEXT = "text"
    PRACTICE = "practice"


class Key(NamedTuple):
    table: Chart
    row: str
    column: str = ""

    @classmethod
    def of(cls, cell: TableCell) -> "Key":
        return cls(cell.table, cell.row, cell.column)


class Found(NamedTuple):
    value: int
    source: Source


class Missing(Refused):
    """A table lacks a figure that only the GM can give."""


def cells_of(tables: TableSet) -> Iterator[TableCell]:
    for row in tables.fire:
        by_column = row.results
        if not isinstance(by_column, dict):
            by_column = dict(zip(map(str, tables.columns), by_column, strict=False))
        for column, value in by_column.items():
            yield TableCell(table=Chart.FIRE, row=str(row.roll), column=column, value=value)
    for terrain in tables.terrain:
        for column in (*TERRAIN_COLUMNS, *SIGHTINGS):
            if (figure := getattr(terrain, column)) is not None:
                table = Chart.SPOTTING if column in SIGHTINGS else Chart.TERRAIN
                yield TableCell(table=table, row=terrain.name, column=column, value=figure)
    for modifier in tables.modifiers:
        yield TableCell(table=Chart.MODIFIER, row=modifier.name, value=modifier.value)


def shipped(content: Content, name: str) -> TableSet:
    return next(tables for tables in content.tables if tables.name == name)


def whole_rows(rolls: set[int]) -> tuple[int, int] | None:
    """A table's first and last rows. One that lacks part of 2 to 12 is only a piece, with no known ends."""
    return (min(rolls), max(rolls)) if rolls.issuperset(NATURAL_ROLLS) else None


def sighting_word(column: str) -> str:
    return local(column, SIGHTINGS[column])


@remembered
def _terrains_by_name(terrains: tuple[Terrain, ...]) -> dict[str, Terrain]:
    return {terrain.name: terrain for terrain in reversed(terrains)}


def terrain_label(content: Content, name: str) -> str:
    terrain = _terrains_by_name(content.terrains).get(name)
    return terrain.label if terrain else name


@remembered
def _rows_by_whole_name(names: dict[str, list[str]]) -> dict[str, list[str]]:
    return filed(names, lambda row: set(map(fold, names[row])) - {""})


class Tables:
    """The tables in force."""

    def __init__(self, world: World) -> None:
        state, self.content = world.state, world.content
        self._state = state
        self.columns, self.rolls = state.columns, state.rolls
        self.cells: dict[Key, Found] = {}
        practice = shipped(self.content, PRACTICE)
        if state.practice:
            # Our results mean nothing under the headings of the GM's own fire table.
            lent = (cell for cell in cells_of(practice) if not (state.columns and cell.table is Chart.FIRE))
            self.cells = {Key.of(cell): Found(cell.value, Source.PRACTICE) for cell in lent}
        for cell in cells_of(shipped(self.content, TEXT)):
            self.cells[Key.of(cell)] = Found(cell.value, Source.TEXT)
        self.cells |= {Key.of(cell): Found(cell.value, Source.OWN) for cell in state.cells}
        if state.practice and not state.columns:
            self.columns = self.headings
            self.rolls = state.rolls or whole_rows({row.roll for row in practice.fire})

    @property
    def headings(self) -> tuple[int, ...]:
        """The fire table's columns, or as many of them as are known."""
        known = {int(key.column) for key in self.cells if key.table is Chart.FIRE}
        return self.columns or tuple(sorted(known))

    def rows(self, table: Chart) -> list[str]:
        return list(dict.fromkeys(key.row for key in self.cells if key.table is table))

    def column(self, power: int) -> int | None:
        """Step 4: the power's own column, or else the one to its left. None if there is none."""
        if self.columns or power in self.headings or not power:
            return max((column for column in self.headings if column <= power), default=None)
        message = _(
            "Missing from the fire table: the column for power {power}. Give the headings of your printed "
            "table with columns, load it with import, or choose ours with tables practice."
        )
        asked = _("Which powers head the columns of your fire table? List them all, as 1,2,4,6.")
        question = self._question(_("fire table, its column headings"), asked)
        raise Missing(message.format(power=power), remedy=local("columns ", "columnas "), question=question)

    def _question(self, subject: str, text: str) -> Question:
        if self._state.practice or self._state.cells:
            return Question(subject, text)
        return Question(subject, text, (("T", _("use practice tables"), f"tables {PRACTICE}"),))

    def height(self, terrain: str) -> int:
        if found := self.cells.get(Key(Chart.TERRAIN, terrain, HEIGHT)):
            return found.value
        known = _terrains_by_name(self.content.terrains).get(terrain)
        return known.height if known else 0

    def row(self, roll: int) -> int:
        return max(self.rolls[0], min(self.rolls[1], roll)) if self.rolls else roll

    def look_up(self, key: Key) -> Found:
        if found := self.cells.get(key):
            return found
        if key.table is Chart.MODIFIER:
            remedy = f"{local('modifier', 'modificador')} {quote(key.row)}"
        else:
            column = sighting_word(key.column) if key.table is Chart.SPOTTING else key.column
            words = (local("cell", "casilla"), word(CHARTS, key.table), self.row_label(key), column)
            remedy = " ".join(map(quote, words))
        message = _('Missing: {cell}. Enter it from your printed table, as "{remedy} N".')
        text = message.format(cell=self.describe(key), remedy=remedy)
        asked = {
            Chart.FIRE: _("The dice are thrown. What result does your table give? For no effect, type 0."),
            Chart.TERRAIN: _("What defence does your table give?"),
            Chart.SPOTTING: _("At how many hexes is such a unit seen?"),
            Chart.MODIFIER: _("What does it add to the roll?"),
        }[key.table]
        if key.table is not Chart.FIRE and key.row not in self._names(key.table):
            hint = suggestion(key.row, [n for names in self._names(key.table).values() for n in names])
            text, asked = text + hint, asked + hint
        if not self._state.practice and not self._state.cells:
            text += " " + _("With no tables to hand, use tables practice.")
        raise Missing(text, remedy=remedy, question=self._question(self.describe(key), asked))

    def row_label(self, key: Key) -> str:
        return key.row if key.table is Chart.FIRE else self._names(key.table).get(key.row, [key.row])[0]

    def describe(self, key: Key) -> str:
        if key.column == HEIGHT:
            return _("terrain table, height of {row}").format(row=self.row_label(key))
        template = {
            Chart.FIRE: _("fire table, column {column}, roll {row}"),
            Chart.TERRAIN: _("terrain table, {row} against {column}"),
            Chart.SPOTTING: _("spotting table, {row}, {column}"),
            Chart.MODIFIER: _("modifier {row}"),
        }[key.table]
        column = key.column.upper()
        if key.column in SIGHTINGS:
            column = sighting_word(key.column).replace("_", " ")
        return template.format(row=self.row_label(key), column=column)

    def _names(self, table: Chart) -> dict[str, list[str]]:
        """What each row answers to, its label first."""
        return self._modifier_names if table is Chart.MODIFIER else self._terrain_names

    @cached_property
    def _modifier_names(self) -> dict[str, list[str]]:
        spanish = {row.name: row.es for row in shipped(self.content, PRACTICE).modifiers}
        return {
            name: [local(name, spanish.get(name, "")), name, spanish.get(name, name)]
            for name in self.rows(Chart.MODIFIER)
        }

    @cached_property
    def _terrain_names(self) -> dict[str, list[str]]:
        used = [self._state.ground, *(place.terrain for place in self._state.hexes)]
        named = {terrain.name: [terrain.label, *terrain.names] for terrain in self.content.terrains}
        others = (*self.rows(Chart.TERRAIN), *self.rows(Chart.SPOTTING), *used)
        return named | {name: [name] for name in others if name not in named}

    def names(self, table: Chart) -> list[str]:
        """Every terrain or modifier that is known, with or without figures."""
        return list(self._names(table))

    def labels(self, table: Chart) -> list[str]:
        return [names[0] for names in self._names(table).values()]

    def knows(self, table: Chart, row: str) -> bool:
        return row in self._names(table)

    def row_named(self, table: Chart, typed: str, *, in_full: bool = False) -> str:
        """The terrain or modifier that was meant. A name that matches none is a new one."""
        known = self._names(table)
        found = _rows_by_whole_name(known).get(fold(typed), [])
        if not found and not in_full:
            found = matches(typed, known, lambda name: known[name])
        if not found:
            return new_name(typed)
        return found[0] if in_full else pick(typed, found, lambda name: known[name], _("row"))
