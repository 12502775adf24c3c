"""Who fights whom, and the standing orders by which the commander plays a unit."""

from collections.abc import Sequence

from ryf_tui.engine.pieces import now, put
from ryf_tui.engine.records import by_id, replace
from ryf_tui.games.ryf1942.content import Side, Stance
from ryf_tui.games.ryf1942.field import Field
from ryf_tui.games.ryf1942.state import State, Unit, Vehicle


def camp_of(state: State, piece: Unit | Vehicle) -> Side:
    """Its side. With none, a player character is with the party and anyone else against it."""
    if piece.side:
        return piece.side
    party_is_axis = state.players_sides == {"axis"}
    with_party = isinstance(piece, Unit) and piece.pc
    return "axis" if with_party == party_is_axis else "allies"


def acting(state: State) -> list[Unit]:
    """All who can act in the present turn."""
    actor = by_id(state.units, state.turn)
    return [unit for unit in state.squad_of(actor) if unit.takes_turns] if actor else []


def is_for_a_person(unit: Unit) -> bool:
    return unit.pc or unit.stance == "manual"


def take_stance(play: Field, units: Sequence[Unit], stance: Stance, post: str = "") -> None:
    present = [now(play, unit) for unit in units]
    put(play, [replace(unit, stance=stance, post=post, base=unit.at) for unit in present])


def end_patrols(play: Field, units: Sequence[Unit]) -> None:
    """At the alarm a patrol stands and fights."""
    take_stance(play, [unit for unit in units if unit.stance == "patrol"], "hold")
