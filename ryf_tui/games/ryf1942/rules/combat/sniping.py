"""Francotirador: a whole turn of aim gives +10, until the sniper fires, moves or loses sight."""

from collections.abc import Collection

from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import fold
from ryf_tui.engine.pieces import change, change_all
from ryf_tui.engine.records import by_id
from ryf_tui.games.ryf1942.field import Field
from ryf_tui.games.ryf1942.rules.battlefield.places import Spot, id_of
from ryf_tui.games.ryf1942.rules.battlefield.sight import sightline, smoke_between
from ryf_tui.games.ryf1942.rules.turns.actions import refuse_self, take_action
from ryf_tui.games.ryf1942.state import Aim, State, Unit


def can_aim(unit: Unit) -> bool:
    return fold(unit.character_class) == "sniper" or bool(unit.weapons and unit.weapons[0].scope)


def take_aim(play: Field, unit: Unit, target: Unit) -> None:
    unit = take_action(play, unit)
    if target.id == unit.id:
        raise refuse_self(unit)
    if not can_aim(unit):
        play.forbid(_("Aiming needs the sniper class or a scope."))
    if why := sightline(play.state, unit, target).hindrance:
        play.forbid(_("{who} cannot see {target}: {why}.").format(who=unit.name, target=target.name, why=why))
    elif out_of_sight(play.state, unit, target):
        play.forbid(_("Smoke hides {target} from {who}.").format(who=unit.name, target=target.name))
    since = unit.aim.round if unit.aim and unit.aim.target == target.id else play.state.round
    change(play, unit, aim=Aim(target.id, since))
    bonus = play.content.value("tactics", "aim")
    play.say(N_("{who} aims at {target}: +{bonus} to the next shot"), who=unit, target=target, bonus=bonus)


def has_aimed(state: State, unit: Unit, target: Spot) -> bool:
    """The aim must be from an earlier round. Outside a fight any aim counts."""
    if not unit.aim or unit.aim.target != id_of(target):
        return False
    return unit.aim.round < state.round or not state.round


def out_of_sight(state: State, unit: Unit, target: Unit | None) -> bool:
    return (
        not target or smoke_between(state, unit.at, target.at) or not sightline(state, unit, target).visible
    )


def lose_sight(play: Field) -> None:
    state = play.state
    for unit in state.units:
        if unit.aim and out_of_sight(state, unit, by_id(state.units, unit.aim.target)):
            play.say(N_("{who} loses sight of the target"), who=unit)
            change(play, unit, aim=None)


def end_aims_at(play: Field, ids: Collection[int]) -> None:
    change_all(play, [unit for unit in play.state.units if unit.aim and unit.aim.target in ids], aim=None)
