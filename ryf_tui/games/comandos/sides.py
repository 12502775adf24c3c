"""The sides: the Allies, the Axis, and any others that the GM names."""

from ryf_tui.engine.crowds import remembered
from ryf_tui.engine.names import fold, new_name
from ryf_tui.games.comandos.state import State, Unit
from ryf_tui.games.comandos.words import SIDES


@remembered
def _sides(units: tuple[Unit, ...]) -> dict[str, str]:
    return SIDES | {unit.side: unit.side for unit in units if unit.side and unit.side not in SIDES}


def sides_in(state: State) -> dict[str, str]:
    """With the Spanish for each. A side of the GM's own lasts while it has a unit."""
    return _sides(state.units)


def has_own_sides(state: State) -> bool:
    return len(sides_in(state)) > len(SIDES)


def spelled(state: State, name: str) -> str:
    """As the game already has it, in either language. Otherwise it is a new side."""
    if not name:
        return ""
    known = (side for side, spanish in sides_in(state).items() if fold(name) in (fold(side), fold(spanish)))
    return next(known, "") or new_name(name)


def players_sides(state: State) -> set[str]:
    """Those with a player character or, where there is none, the Allies."""
    return {unit.side for unit in state.units if unit.pc and unit.side} or {"allies"}


def side_for_recruit(state: State, side: str) -> str:
    """Where the players have a side of their own in the Allies' place, an Allied template joins that."""
    if side != "allies" or any(unit.side == side for unit in state.units):
        return side
    return next((unit.side for unit in state.units if unit.pc and unit.side not in ("", *SIDES)), side)
