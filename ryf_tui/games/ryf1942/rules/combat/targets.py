"""What a gun can be pointed at, and in what order a group takes its targets."""

from collections.abc import Sequence

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import _
from ryf_tui.engine.pieces import now
from ryf_tui.games.ryf1942.field import Field, World, model_of, shielded, vehicle_of
from ryf_tui.games.ryf1942.rules.battlefield.places import Spot
from ryf_tui.games.ryf1942.rules.combat.guns import Gun
from ryf_tui.games.ryf1942.rules.combat.shots import Action
from ryf_tui.games.ryf1942.rules.turns.actions import refuse_self, why_unable
from ryf_tui.games.ryf1942.state import Unit, Vehicle

AT_PLACES = ("launcher", "flamethrower")
"""The kinds of weapon that can be fired at a place."""


def marks(world: World, unit: Unit, gun: Gun, targets: Sequence[Spot]) -> list[Spot]:
    """The vehicle if this gun can destroy armour, and those aboard if not."""
    found: list[Spot] = []
    for target in targets:
        if isinstance(target, Vehicle) and not gun.weapon.pierces:
            found += world.state.aboard(target)
        elif isinstance(target, Unit) and gun.weapon.pierces:
            found.append(vehicle_of(world, target) or target)
        else:
            found.append(target)
    by_key = {_key(mark): mark for mark in found}
    by_key.pop(unit.id, None)
    return list(by_key.values())


def _key(mark: Spot) -> int | str:
    return mark if isinstance(mark, str) else mark.id


def is_live(world: World, target: Spot) -> bool:
    if isinstance(target, Unit):
        unit = now(world, target)
        return unit.standing and not shielded(world, unit)
    return isinstance(target, str) or not now(world, target).destroyed


def next_mark(play: Field, action: Action, targets: Sequence[Spot], last: Spot | None) -> Spot | None:
    """The first standing target after the one last shot at."""
    possible = marks(play, action.unit, action.gun, targets)
    keys = [_key(mark) for mark in possible]
    start = keys.index(_key(last)) + 1 if last and _key(last) in keys else 0
    return next((mark for mark in possible[start:] + possible[:start] if is_live(play, mark)), None)


def lone_marks(play: Field, unit: Unit, gun: Gun, targets: Sequence[Spot]) -> list[Spot]:
    """One shooter takes the standing targets in rotation. With none, the first is shot where it lies."""
    first = targets[0]
    if isinstance(first, str) and gun.weapon.kind not in AT_PLACES:
        raise Refused(_("Only a launcher or a flamethrower fires at a place. See suppress."))
    possible = marks(play, unit, gun, targets)
    if live := [target for target in possible if is_live(play, target)]:
        return live
    people = [target for target in possible if isinstance(target, Unit)]
    at_tank = isinstance(first, Vehicle) and not gun.weapon.pierces and model_of(play, first).kind == "tank"
    if at_tank or any(shielded(play, person) for person in people):
        play.forbid(_("The {weapon} cannot harm a tank or its crew.").format(weapon=gun.name))
    if not possible and isinstance(first, Vehicle):
        message = _("Nobody is aboard {vehicle}, and the {weapon} cannot destroy it.")
        raise Refused(message.format(vehicle=first.name, weapon=gun.name))
    if not possible:
        raise refuse_self(unit)
    target = next((person for person in people if not person.dead), possible[0])
    if isinstance(target, Vehicle):
        play.forbid(_("{vehicle} is destroyed.").format(vehicle=target.name))
    elif isinstance(target, Unit) and target.dead:
        play.caution(why_unable(target))
    return [target]
