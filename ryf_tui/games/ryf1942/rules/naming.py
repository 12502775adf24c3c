"""Keeping the names of units, squads and vehicles unique."""

import re

from ryf_tui.engine import limits
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import _
from ryf_tui.engine.names import fold, new_name
from ryf_tui.games.ryf1942.field import Field
from ryf_tui.games.ryf1942.state import State
from ryf_tui.games.ryf1942.words import SIDES

_NUMBERED = re.compile(r"(.+?) ?([0-9]{1,9})")


def piece_names(state: State) -> set[str]:
    """Folded names that no squad may have."""
    pieces = [*(unit.name for unit in state.units), *(vehicle.name for vehicle in state.vehicles)]
    return {fold(name) for name in (*pieces, *SIDES, *SIDES.values())}


def taken_names(state: State) -> set[str]:
    return piece_names(state) | {fold(unit.squad) for unit in state.units if unit.squad}


def in_use(name: str) -> Refused:
    return Refused(_('The name "{name}" is taken by a unit, a squad, a vehicle or a side.').format(name=name))


def mark_used(play: Field, name: str) -> None:
    if found := _NUMBERED.fullmatch(name):
        stem, number = fold(found[1]), int(found[2])
        if stem and number > play.state.numbered.get(stem, 0):
            play.update(numbered=play.state.numbered | {stem: number})


def claim(play: Field, name: str, count: int | None) -> list[str]:
    """Names for a batch. A later batch numbers on, as does a name given twice. No number is used twice."""
    if len(play.state.units) + len(play.state.vehicles) + (count or 1) > limits.UNITS:
        raise Refused(_("A game holds at most {limit} units.").format(limit=limits.UNITS))
    taken = taken_names(play.state)
    if count is None and fold(name) not in taken:
        mark_used(play, name)
        return [name]
    if count is None and (found := _NUMBERED.fullmatch(name)) and name[-len(found[2]) - 1] == " ":
        name = found[1]
    number = max(play.state.numbered.get(fold(name), 0), count is None)
    names: list[str] = []
    while len(names) < (count or 1):
        number += 1
        if fold(numbered := new_name(f"{name} {number}")) not in taken:
            names.append(numbered)
    play.update(numbered=play.state.numbered | {fold(name): number})
    return names
