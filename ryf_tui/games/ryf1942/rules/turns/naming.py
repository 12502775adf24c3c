"""Keeping the names of units, squads and vehicles unique."""

from typing import Any

from ryf_tui.engine import batches
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import _
from ryf_tui.engine.names import fold
from ryf_tui.engine.pieces import bring_in, new_id
from ryf_tui.engine.records import replace
from ryf_tui.games.ryf1942.field import Field, Piece
from ryf_tui.games.ryf1942.state import State
from ryf_tui.games.ryf1942.words import SIDES


def piece_names(state: State) -> set[str]:
    """Folded names that no squad may have."""
    pieces = [*(unit.name for unit in state.units), *(vehicle.name for vehicle in state.vehicles)]
    return {fold(name) for name in (*pieces, *SIDES, *SIDES.values())}


def taken_names(state: State) -> set[str]:
    aliases = {fold(unit.alias) for unit in state.units if unit.alias}
    return piece_names(state) | aliases | {fold(unit.squad) for unit in state.units if unit.squad}


def in_use(name: str) -> Refused:
    return Refused(_('The name "{name}" is taken by a unit, a squad, a vehicle or a side.').format(name=name))


def claim(play: Field, name: str, count: int | None) -> list[str]:
    state = play.state
    return batches.claim(play, name, count, taken_names(state), len(state.units) + len(state.vehicles))


def muster(play: Field, pattern: Piece, name: str, count: int | None) -> list[Piece]:
    """Bring in one like the pattern, or a numbered batch of them."""
    model: Any = pattern
    pieces = [replace(model, id=new_id(play), name=each) for each in claim(play, name, count)]
    bring_in(play, *pieces)
    return pieces
