"""A unit's action in a round, the second one that a good success earns, and two actions at once."""

from typing import NamedTuple

from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.pieces import change, now
from ryf_tui.games.comandos.field import Field, find_weapon
from ryf_tui.games.comandos.rules.degrees import Degree
from ryf_tui.games.comandos.rules.rolls import Check, Modifier
from ryf_tui.games.comandos.state import State, Status, Unit

TWO_AT_ONCE = 20

_UNABLE = {
    Status.DEAD: N_("{who} is dead."),
    Status.DOWN: N_("{who} is down."),
    Status.KNOCKED_OUT: N_("{who} is knocked out."),
}
_BUSY = {
    "reload": N_("{who} is reloading the {weapon}. Rounds left: {left}."),
    "clear": N_("{who} is clearing the {weapon}. Rounds left: {left}."),
}


class Action(NamedTuple):
    modifiers: tuple[Modifier, ...] = ()
    earns: bool = False
    """It is the round's first and only one, so a good success allows another."""


class Attempt(NamedTuple):
    """A check that a unit is about to make. `base` is the skill, at the difficulty that the GM gives."""

    unit: Unit
    base: Check
    action: Action = Action()
    modifiers: tuple[Modifier, ...] = ()

    @property
    def check(self) -> Check:
        return self.base.plus([*self.modifiers, *self.action.modifiers])


def those_able(units: list[Unit]) -> list[Unit]:
    """The fallen of a group are passed over, unless there is nobody else."""
    return [unit for unit in units if unit.standing] or units


def must_be_able(play: Field, unit: Unit) -> None:
    if not unit.standing:
        play.forbid(_(_UNABLE[unit.status]).format(who=unit.name))


def must_be_alive(play: Field, unit: Unit) -> None:
    if unit.dead:
        must_be_able(play, unit)


def must_be_free(play: Field, unit: Unit) -> None:
    must_be_able(play, unit)
    if chore := play.state.chore_of(unit):
        weapon = find_weapon(play, chore.weapon)
        play.forbid(_(_BUSY[chore.task]).format(who=unit.name, weapon=weapon.label, left=chore.left))


def has_action_left(state: State, unit: Unit) -> bool:
    if state.chore_of(unit):
        return False
    return not state.has_acted(unit) or unit.second != "no"


def take_action(play: Field, unit: Unit, *, double: bool = False, keeps_aim: bool = False) -> Action:
    """Spend the action, in or out of turn. Outside a fight none is counted."""
    unit, state = now(play, unit), play.state
    must_be_free(play, unit)
    modifiers = [Modifier(_("two actions"), TWO_AT_ONCE)] if double else []
    again = state.has_acted(unit)
    if again and (double or unit.second == "no"):
        play.forbid(_("{who} has already acted this round.").format(who=unit.name))
    elif again and unit.second == "penalised":
        modifiers.append(Modifier(_("second action"), state.house.second))
    change(play, unit, acted=state.round, second="no", aim=unit.aim if keeps_aim else None)
    return Action(tuple(modifiers), earns=state.round > 0 and not again and not double)


def earn_second(play: Field, unit: Unit, action: Action, degree: Degree) -> None:
    """The roster shows it, so the log is spared a line."""
    if action.earns and degree is Degree.HIGH_SUCCESS:
        change(play, unit, second="free")
    elif action.earns and degree is Degree.MEDIUM_SUCCESS:
        change(play, unit, second="penalised")


def _is_basic(check: Check) -> bool:
    return check.skill is not None and check.skill.basic


def swaps_places(play: Field, first: Check, second: Check) -> bool:
    """Whether the second of two actions is the main one: a basic skill always is, and else the GM's order holds."""
    for skill in (first.skill, second.skill):
        if skill and skill.alone:
            play.forbid(_("{skill} cannot be combined with another action.").format(skill=skill.label))
    return _is_basic(second) and not _is_basic(first)
