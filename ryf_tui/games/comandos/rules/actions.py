"""A unit's action in a round, the second one that a good success earns, and two actions at once."""

from typing import NamedTuple

from ryf_tui.engine.i18n import _
from ryf_tui.games.comandos.degrees import Degree
from ryf_tui.games.comandos.field import Field, change, find_weapon, now
from ryf_tui.games.comandos.rules.rolls import Check, Modifier
from ryf_tui.games.comandos.state import Status, Unit

TWO_AT_ONCE = 20


class Action(NamedTuple):
    modifiers: tuple[Modifier, ...] = ()
    earns: bool = False
    """It is the round's first and only one, so a good success allows another."""


def must_be_able(play: Field, unit: Unit) -> None:
    reasons = {
        Status.DEAD: _("{who} is dead."),
        Status.DOWN: _("{who} is down."),
        Status.KNOCKED_OUT: _("{who} is knocked out."),
    }
    if not unit.standing:
        play.forbid(reasons[unit.status].format(who=unit.name))


def must_be_free(play: Field, unit: Unit) -> None:
    must_be_able(play, unit)
    if chore := play.state.chore_of(unit):
        reason = (
            _("{who} is reloading the {weapon}. Rounds left: {left}.")
            if chore.task == "reload"
            else _("{who} is clearing the {weapon}. Rounds left: {left}.")
        )
        play.forbid(
            reason.format(who=unit.name, weapon=find_weapon(play, chore.weapon).label, left=chore.left)
        )


def take_action(play: Field, unit: Unit, *, double: bool = False, keeps_aim: bool = False) -> Action:
    """Spend the action, in or out of turn. Outside a fight none is counted."""
    unit, state = now(play, unit), play.state
    must_be_free(play, unit)
    modifiers = [Modifier(_("two actions"), TWO_AT_ONCE)] if double else []
    again = bool(state.round) and unit.acted == state.round
    if again and (double or unit.second == "no"):
        play.forbid(_("{who} has already acted this round.").format(who=unit.name))
    elif again and unit.second == "penalised":
        modifiers.append(Modifier(_("second action"), state.house.second))
    change(play, unit, acted=state.round, second="no", aim=unit.aim if keeps_aim else None)
    return Action(tuple(modifiers), earns=bool(state.round) and not again and not double)


def earn_second(play: Field, unit: Unit, action: Action, degree: Degree) -> None:
    """The roster shows it, so the log is spared a line."""
    if action.earns and degree is Degree.HIGH_SUCCESS:
        change(play, unit, second="free")
    elif action.earns and degree is Degree.MEDIUM_SUCCESS:
        change(play, unit, second="penalised")


def swaps_places(play: Field, first: Check, second: Check) -> bool:
    """Whether the second of two actions is the main one: a basic skill always is, and else the GM's order holds."""
    for skill in (first.skill, second.skill):
        if skill and skill.alone:
            play.forbid(_("{skill} cannot be combined with another action.").format(skill=skill.label))
    return bool(second.skill and second.skill.basic) and not (first.skill and first.skill.basic)
