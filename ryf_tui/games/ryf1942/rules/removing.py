"""Taking units and vehicles out of the game, with all that refers to them."""

from collections.abc import Sequence

from ryf_tui.engine.commands import Command
from ryf_tui.engine.i18n import N_
from ryf_tui.engine.names import listed
from ryf_tui.engine.params import Args
from ryf_tui.engine.records import by_id, replace, without
from ryf_tui.games.ryf1942.field import Field, put
from ryf_tui.games.ryf1942.rules import recruiting, tactics
from ryf_tui.games.ryf1942.rules.arming import drop_stale_reloads
from ryf_tui.games.ryf1942.rules.rounds import pass_turn
from ryf_tui.games.ryf1942.rules.selecting import select_pieces
from ryf_tui.games.ryf1942.rules.wounds import put_out
from ryf_tui.games.ryf1942.state import Casualty, Unit, Vehicle
from ryf_tui.games.ryf1942.words import UNITS


def casualty(unit: Unit) -> Casualty:
    return Casualty(
        unit.name, unit.condition, unit.side, unit.pc, unit.hidden, unit.taken, unit.dealt, unit.dealt_in_view
    )


def dismiss(play: Field, pieces: Sequence[Unit | Vehicle]) -> None:
    ids = {piece.id for piece in pieces}
    units = [piece for piece in pieces if isinstance(piece, Unit)]
    for unit in units:
        put_out(play, unit)
    tactics.lapse(play, units)
    recruiting.hand_over_turn(play, ids)
    state = play.state
    ends = {f"@{id_}" for id_ in ids}
    play.update(
        units=without(state.units, *pieces),
        vehicles=without(state.vehicles, *pieces),
        removed=(*state.removed, *(casualty(unit) for unit in units if unit.taken or unit.dealt)),
        distances=tuple(known for known in state.distances if ends.isdisjoint(known.between)),
    )
    put(
        play,
        (replace(unit, aboard=None, role="passenger") for unit in play.state.units if unit.aboard in ids),
    )
    put(play, (replace(unit, aim=None) for unit in play.state.units if unit.aim and unit.aim.target in ids))
    drop_stale_reloads(play)


def remove(play: Field, args: Args) -> None:
    pieces = select_pieces(play.state, args.text("units"))
    had_turn = play.state.turn is not None
    dismiss(play, pieces)
    play.note(N_("Removed: {names}"), names=listed([piece.name for piece in pieces]))
    if had_turn and not by_id(play.state.units, play.state.turn):
        pass_turn(play)


COMMANDS = (
    Command(
        "remove",
        "quitar",
        N_("Remove"),
        N_("Take units or vehicles out of the game."),
        (UNITS._replace(vocabulary="targets"),),
        remove,
        key="x",
        rolls=True,
    ),
)
