"""Taking units and vehicles out of the game, with all that refers to them."""

from collections.abc import Sequence

from ryf_tui.engine.i18n import N_
from ryf_tui.engine.names import listed
from ryf_tui.engine.pieces import change_all, now
from ryf_tui.engine.records import by_id, without
from ryf_tui.games.ryf1942.field import Field
from ryf_tui.games.ryf1942.rules.combat.orders import lapse
from ryf_tui.games.ryf1942.rules.combat.reloading import drop_stale_reloads
from ryf_tui.games.ryf1942.rules.combat.sniping import end_aims_at
from ryf_tui.games.ryf1942.rules.combat.wounds import put_out
from ryf_tui.games.ryf1942.rules.turns.rounds import Rounds
from ryf_tui.games.ryf1942.rules.turns.squads import hand_over_turn
from ryf_tui.games.ryf1942.state import Casualty, Unit, Vehicle


def casualty(unit: Unit) -> Casualty:
    return Casualty(
        unit.name,
        unit.condition,
        unit.side,
        unit.pc,
        unit.hidden,
        unit.taken,
        unit.dealt,
        unit.dealt_in_view,
        unit.alias,
    )


def dismiss(play: Field, pieces: Sequence[Unit | Vehicle]) -> None:
    ids = {piece.id for piece in pieces}
    # Those who were hidden with a vehicle stay hidden without it.
    riders = [unit for unit in play.state.units if unit.aboard in ids or unit.id in ids]
    change_all(play, [unit for unit in riders if play.state.conceals(unit)], hidden=True)
    units = [now(play, piece) for piece in pieces if isinstance(piece, Unit)]
    for unit in units:
        put_out(play, unit)
    lapse(play, units)
    hand_over_turn(play, ids)
    state = play.state
    ends = {f"@{id_}" for id_ in ids}
    play.update(
        units=without(state.units, *pieces),
        vehicles=without(state.vehicles, *pieces),
        removed=(*state.removed, *(casualty(unit) for unit in units if unit.taken or unit.dealt)),
        distances=tuple(known for known in state.distances if ends.isdisjoint(known.between)),
    )
    change_all(play, [unit for unit in play.state.units if unit.aboard in ids], aboard=None, role="passenger")
    end_aims_at(play, ids)
    drop_stale_reloads(play)


def withdraw(play: Field, pieces: Sequence[Unit | Vehicle]) -> None:
    """Dismiss them in the middle of play. If the turn was theirs, it passes."""
    somebody_acted = play.state.turn is not None
    dismiss(play, pieces)
    play.note(N_("Removed: {names}"), names=listed([piece.name for piece in pieces]))
    if somebody_acted and not by_id(play.state.units, play.state.turn):
        Rounds(play).advance()
