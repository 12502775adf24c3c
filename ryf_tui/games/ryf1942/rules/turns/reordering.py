"""Changing the order in the middle of a fight, so that nobody gains or loses a turn, nor any clock a tick."""

from collections.abc import Sequence

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.pieces import change_all, now
from ryf_tui.engine.turns import Point
from ryf_tui.games.ryf1942.field import Field
from ryf_tui.games.ryf1942.rules.turns.actions import has_acted
from ryf_tui.games.ryf1942.rules.turns.initiative import (
    by_turn,
    is_waiting,
    roll_for,
    roll_missing,
    turn_name,
)
from ryf_tui.games.ryf1942.rules.turns.rounds import Rounds
from ryf_tui.games.ryf1942.state import State, Unit


def roll_again(play: Field) -> None:
    """Those who have had this round's turn wait for the next round, and whoever acts goes on acting."""
    before = play.state.units
    if not (groups := [group for group in by_turn(before) if not all(unit.dead for unit in group)]):
        raise Refused(_("There is nobody to roll for."))
    play.note(N_("Initiative is rolled again"), Tone.STRONG)
    with play.details():
        roll_for(play, groups)
    rolled = (unit for unit in before if unit.initiative is not None)
    Rounds(play).follow({unit.point: now(play, unit).point for unit in rolled})


def _holds_turn(state: State, members: Sequence[Unit]) -> bool:
    return any(unit.id == state.turn for unit in members)


def _is_to_come(state: State, members: Sequence[Unit]) -> bool:
    return _holds_turn(state, members) or any(is_waiting(state, unit) for unit in members)


def _just_after(state: State, other: Unit) -> Point:
    """Between it and the next in the order, behind any who wait for it already."""
    *tie, place = other.point
    behind = [unit for unit in state.units if list(unit.point[:2]) == tie and unit.point[2] < place]
    following = max((unit.point[2] for unit in behind if not unit.delayed), default=place - 1)
    last = min((unit.point[2] for unit in behind if unit.point[2] > following), default=place)
    return (*tie, (last + following) / 2)


def delay(play: Field, unit: Unit, other: Unit) -> None:
    """A squad waits, and is waited for, as one. If the turn was its own, that passes."""
    if not play.state.round:
        raise Refused(_("No fight is on."))
    roll_missing(play)
    state, unit, other = play.state, now(play, unit), now(play, other)
    members, others = state.squad_of(unit), state.squad_of(other)
    names = {"who": turn_name(unit), "other": turn_name(other)}
    if other in members:
        raise Refused(_("{who} cannot wait for its own turn.").format_map(names))
    for group in (members, others):
        if not _is_to_come(state, group):
            raise Refused(_("{who} has no turn left in this round.").format(who=turn_name(group[0])))
    if acting := _holds_turn(state, members):
        for member in members:
            if has_acted(play, member):
                play.forbid(_("{who} has already acted this round.").format(who=member.name))
    elif other.point > unit.point:
        play.forbid(_("{who} goes after {other} already.").format_map(names))
    change_all(play, members, delayed=_just_after(state, other), had_turn=state.round - 1)
    play.note(N_("{who} waits until after {other}, this round"), Tone.NORMAL, **names)
    if acting:
        Rounds(play).advance()
