"""Released functions of Comandos de Guerra that the product has no more use for."""

import re
from collections.abc import Iterable

from ryf_tui.engine import pieces
from ryf_tui.engine.events import Event
from ryf_tui.engine.knowledge import Allegiance
from ryf_tui.engine.params import Param
from ryf_tui.engine.seats import TABLE
from ryf_tui.engine.selection import batches_of
from ryf_tui.engine.view import Board, Pane
from ryf_tui.games.comandos import GAME
from ryf_tui.games.comandos.commands.house import HOUSE
from ryf_tui.games.comandos.content import Content
from ryf_tui.games.comandos.field import Field, Sight, World
from ryf_tui.games.comandos.knowledge import Outline
from ryf_tui.games.comandos.rules.rounds import Rounds
from ryf_tui.games.comandos.state import House, State, Unit
from ryf_tui.games.comandos.views.report import Report

NUMBERED = re.compile(r"(.+) ([0-9]{1,9})")

house = HOUSE.run


def now(world: World, unit: Unit) -> Unit:
    return pieces.now(world, unit)


def put(play: Field, units: Iterable[Unit]) -> None:
    pieces.put(play, units)


def change(play: Field, unit: Unit, **changes: object) -> Unit:
    return pieces.change(play, unit, **changes)


def batches(state: State) -> dict[str, list[Unit]]:
    return {batch.names[0]: list(batch.members) for batch in batches_of(state.units)}


def shown(house: House, param: Param) -> str:
    return param.written(getattr(house, param.name))


def pass_turn(play: Field, *, whole_round: bool = False) -> None:
    rounds = Rounds(play)
    if play.state.round:
        rounds.advance(whole_round=whole_round)
    else:
        rounds.roll_missing()
        rounds.pass_turn()


def own_sides(state: State) -> set[str]:
    return set(Allegiance.of(TABLE, state.units).sides)


def is_own(unit: Unit, sides: set[str]) -> bool:
    return unit.pc or unit.side in sides


def witness(state: State, event: Event) -> str:
    return GAME.witness(state, event)


def known_state(state: State) -> tuple[State, set[int]]:
    """What the table knows, with its units in order, and the ids of those known in full."""
    known = GAME.known(Sight(state, Content()), True)
    fields = {field: getattr(known, field) for field in State.__struct_fields__}
    fields["units"] = tuple(known.in_order)
    return State(**fields), {unit.id for unit in known.units if not isinstance(unit, Outline)}


def full_report(world: World) -> Report:
    return dict(GAME.report(Sight(world.state, world.content)))


def players_report(sight: Sight) -> Report:
    return dict(GAME.report(Sight(sight.state, sight.content, sight.look._replace(players=True))))


def board(sight: Sight) -> Board:
    return GAME.board(sight)


def tally(sight: Sight) -> Pane:
    assert GAME.tally
    return GAME.tally(sight)
