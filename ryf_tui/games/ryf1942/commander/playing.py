"""Carrying a decision out by the rules themselves, with no text."""

from ryf_tui.engine.pieces import now
from ryf_tui.games.ryf1942 import GAME
from ryf_tui.games.ryf1942.commander.deciding import ATTACKS
from ryf_tui.games.ryf1942.commander.steps import Become, Decision, March, Shoot, Step, Strike
from ryf_tui.games.ryf1942.field import Field
from ryf_tui.games.ryf1942.rules.battlefield.ground import is_at
from ryf_tui.games.ryf1942.rules.turns.rounds import Rounds
from ryf_tui.games.ryf1942.state import State, Unit, Vehicle
from ryf_tui.games.ryf1942.stirs import is_bare, passed_calmly


def carry_out(play: Field, decision: Decision) -> list[Step]:
    """Returns the steps as they were taken. Typed one by one, they lead to the same state with the same dice.

    One who is felled on the way, by fire that his side did not know of, does no more.
    """
    taken: list[Step] = []
    for step in decision.steps:
        if taken and isinstance(step, March):
            if not (moves := [move for move in step.moves if now(play, move.unit).standing]):
                continue
            step = March.of(moves)
        elif taken and isinstance(step.unit, Unit) and not now(play, step.unit).standing:
            continue
        before = play.state
        _take(play, step, taken)
        if not before.house.ground and isinstance(step, ATTACKS):
            for unit in _startled(before, play.state, step):
                _take(play, Become(unit, "unaware", False), taken)
    return taken


def _take(play: Field, step: Step, taken: list[Step]) -> None:
    step.carry_out(play)
    play.settle(None if is_bare(play.settled) else GAME.aftermath)
    taken.append(step)


def pass_turn(play: Field) -> None:
    """As `next` does."""
    play.interlude = GAME.interlude
    Rounds(play).advance()
    before = play.settled
    play.settle(None if is_bare(before) or passed_calmly(play, before) else GAME.aftermath)


def _startled(before: State, state: State, step: Step) -> list[Unit]:
    """Without the ground's rules, the unaware whom that attack was aimed at or hurt. With them, the rules wake them."""
    asleep = [unit for unit in state.units if unit.unaware]
    if not asleep:
        return []
    aimed: list[Unit | Vehicle] = []
    if isinstance(step, Shoot):
        up = (before.piece(one.id) for one in step.targets)
        aimed = [one for one in up if isinstance(one, Vehicle) or (one and one.standing)][: step.shots]
    elif isinstance(step, Strike):
        aimed = [step.target]
    ids = {piece.id for piece in aimed}
    place = "" if aimed else getattr(step, "place", "")
    hurt = {unit.id for unit in asleep if before.piece(unit.id) != unit}
    return [
        unit
        for unit in asleep
        if unit.standing
        and ({unit.id, unit.aboard} & ids or unit.id in hurt or (place and is_at(state, unit.at, place)))
    ]
