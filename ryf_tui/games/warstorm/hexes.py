"""The hex grid: names, distances, and the hexes on a line."""

import re
from functools import lru_cache
from typing import Literal

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.grid.squares import column_number, is_within, square_name
from ryf_tui.engine.i18n import _
from ryf_tui.games.warstorm.state import State

Steps = tuple[tuple[str, ...], ...]

_LETTERED = re.compile(r"([A-Z]{1,2})([0-9]{1,2})")
_NUMBERED = re.compile(r"([0-9]{2})([0-9]{2})")


@lru_cache(maxsize=16_384)
def locate(name: str) -> tuple[int, int] | None:
    """The column and row, from 0, of a name such as C7 or 0307."""
    text = name.strip().removeprefix("@").upper()
    if found := _NUMBERED.fullmatch(text):
        return int(found[1]) - 1, int(found[2]) - 1
    if found := _LETTERED.fullmatch(text):
        return column_number(found[1]), int(found[2]) - 1
    return None


def on_map(state: State, name: str) -> bool:
    spot = locate(name)
    return spot is not None and is_within(spot, state.map_size)


def read_hex(state: State, typed: str) -> str:
    if not (spot := locate(typed)):
        raise Refused(_('"{text}" is not a hex such as C7 or 0307.').format(text=typed))
    if not on_map(state, typed):
        corner = square_name(state.map_size[0] - 1, state.map_size[1] - 1)
        message = _("{hex} is off the map, which ends at {corner}. The map command changes its size.")
        raise Refused(message.format(hex=typed, corner=corner))
    return square_name(*spot)


def read_block(state: State, typed: str) -> list[str]:
    """One hex, or all those from one corner to another, as in G2-H4."""
    first, dash, last = typed.partition("-")
    if not (dash and locate(first) and locate(last)):
        return [read_hex(state, typed)]
    columns, rows = zip(*(locate(read_hex(state, name)) or (0, 0) for name in (first, last)), strict=True)
    return [
        square_name(column, row)
        for column in range(min(columns), max(columns) + 1)
        for row in range(min(rows), max(rows) + 1)
    ]


def is_low(state: State, column: int) -> bool:
    """Columns count from 0 here, and from 1 on the printed map."""
    parity = "even" if (column + 1) % 2 == 0 else "odd"
    return parity == state.low_columns


def _lift(state: State, column: int) -> int:
    return (column + 1) // 2 if state.low_columns == "odd" else column // 2


def _axial(state: State, name: str) -> tuple[int, int]:
    column, row = locate(name) or (0, 0)
    return column, row - _lift(state, column)


def distance(state: State, start: str, end: str) -> int:
    (q1, r1), (q2, r2) = _axial(state, start), _axial(state, end)
    return max(abs(q2 - q1), abs(r2 - r1), abs(q2 - q1 + r2 - r1))


def between(state: State, start: str, end: str) -> list[str]:
    """The hexes that a line from centre to centre crosses, with both of those on a side that it follows."""
    return list(dict.fromkeys(name for names in steps_between(state, start, end) for name in names))


def steps_between(state: State, start: str, end: str) -> Steps:
    """The same, step by step: one hex, or the two whose side the line follows."""
    return _steps_between(state.map_size, state.low_columns, start, end)


@lru_cache(maxsize=2048)
def _steps_between(size: tuple[int, int], low: Literal["even", "odd"], start: str, end: str) -> Steps:
    """Remembered, as a shaded map asks for every hex in view at each key."""
    state = State(map_size=size, low_columns=low)
    (q1, r1), (q2, r2), steps = _axial(state, start), _axial(state, end), distance(state, start, end)
    found = []
    for step in range(1, steps):
        crossed = []
        for nudge in (1e-6, -1e-6):
            q, r = _nearest(q1 + (q2 - q1) * step / steps + nudge, r1 + (r2 - r1) * step / steps + 2 * nudge)
            crossed.append(square_name(q, r + _lift(state, q)))
        found.append(tuple(name for name in dict.fromkeys(crossed) if on_map(state, name)))
    return tuple(found)


def _nearest(q: float, r: float) -> tuple[int, int]:
    exact = (q, r, -q - r)
    rounded = [round(axis) for axis in exact]
    worst = max(range(3), key=lambda axis: abs(rounded[axis] - exact[axis]))
    rounded[worst] -= sum(rounded)
    return rounded[0], rounded[1]
