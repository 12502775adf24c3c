"""Keeping apart the names that players see, so that each still points at one unit."""

from collections import Counter
from collections.abc import Sequence

from ryf_tui.engine import limits
from ryf_tui.engine.batches import stem_of
from ryf_tui.engine.names import fold
from ryf_tui.engine.records import replace, swap
from ryf_tui.games.ryf1942.state import State, Unit

_LONGEST_STEM = limits.NAME - len(f" {limits.UNITS}")


def with_distinct_aliases(state: State, before: Sequence[Unit] = ()) -> State:
    """An alias that several are given, or that is in use, is numbered. One that a unit had before stays."""
    had = {unit.id: unit.alias for unit in before if unit.alias}
    new = [unit for unit in state.units if unit.alias and unit.alias != had.get(unit.id)]
    if not new:
        return state
    taken = {fold(piece.name) for piece in state.pieces}
    taken |= {fold(unit.alias) for unit in state.units if unit.alias == had.get(unit.id)}
    wanted = Counter(fold(unit.alias) for unit in new)
    is_free = {alias for alias, count in wanted.items() if count == 1} - taken
    clashing = [unit for unit in new if fold(unit.alias) not in is_free and unit.alias != unit.name]
    taken |= is_free
    highest: dict[str, int] = {}
    numbered = []
    for unit in clashing:
        stem = (stem_of(unit.alias) or unit.alias)[:_LONGEST_STEM]
        number = highest.get(stem, 1 if fold(stem) in taken else 0) + 1
        while fold(f"{stem} {number}") in taken:
            number += 1
        highest[stem] = number
        taken.add(fold(f"{stem} {number}"))
        numbered.append(replace(unit, alias=f"{stem} {number}"))
    return replace(state, units=swap(state.units, *numbered)) if numbered else state
