"""A unit has one action a round, in or out of turn. Outside a fight none is counted."""

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import _
from ryf_tui.engine.pieces import change
from ryf_tui.games.ryf1942.field import Field, World
from ryf_tui.games.ryf1942.state import Unit


def why_unable(unit: Unit) -> str:
    if unit.standing:
        return ""
    if unit.dead:
        reason = _("{who} is dead.")
    elif unit.hp <= 0:
        reason = _("{who} is unconscious.")
    elif unit.reserve:
        reason = _("{who} is in reserve.")
    elif unit.fled:
        reason = _("{who} has fled.")
    else:
        reason = _("{who} is a prisoner.")
    return reason.format(who=unit.name)


def has_acted(world: World, unit: Unit) -> bool:
    return world.state.round > 0 and unit.acted == world.state.round


def why_spent(world: World, unit: Unit) -> str:
    return _("{who} has already acted this round.").format(who=unit.name) if has_acted(world, unit) else ""


def insist_free(play: Field, unit: Unit) -> Unit:
    """Forbid the action of a unit that has none to take."""
    play.object_to(why_unable(unit), why_spent(play, unit))
    return unit


def take_action(play: Field, unit: Unit) -> Unit:
    return change(play, insist_free(play, unit), acted=play.state.round)


def refuse_self(unit: Unit) -> Refused:
    return Refused(_("{who} needs someone else to attack.").format(who=unit.name))
