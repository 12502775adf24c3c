"""The description of a shooter's action, which both the attack and its odds work from."""

from collections.abc import Sequence
from typing import NamedTuple

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import _
from ryf_tui.engine.params import Args
from ryf_tui.games.ryf1942.content import DIRECT_FIRE
from ryf_tui.games.ryf1942.field import (
    Field,
    World,
    model_of,
    now,
    shielded,
    vehicle_of,
    why_spent,
    why_unable,
)
from ryf_tui.games.ryf1942.rules import guns, places
from ryf_tui.games.ryf1942.rules.checks import Check, Term, Throw, throw_of
from ryf_tui.games.ryf1942.rules.exposure import attack_terms, defence_terms
from ryf_tui.games.ryf1942.rules.guns import Gun
from ryf_tui.games.ryf1942.rules.outcomes import gm_mod
from ryf_tui.games.ryf1942.rules.places import Spot
from ryf_tui.games.ryf1942.rules.selecting import select_pieces
from ryf_tui.games.ryf1942.rules.traits import defence
from ryf_tui.games.ryf1942.state import Unit, Vehicle


class Action(NamedTuple):
    """One shooter's burst or shots. `objections` are the rules that it breaks."""

    unit: Unit
    gun: Gun
    burst: bool
    penalties: tuple[int, ...]
    cartridges: int
    objections: tuple[str, ...]


class Shot(NamedTuple):
    """`check` is None past the maximum range, where every shot misses."""

    target: Spot
    metres: float
    check: Check | None
    multiplier: int


def targets_of(play: Field, args: Args) -> Sequence[Spot]:
    if ("at" in args) == ("targets" in args):
        raise Refused(_("Give a target, or at=PLACE, but not both.") if "at" in args else _("Give a target."))
    if "at" in args:
        return [places.aim_at(play, args.text("at"))]
    return select_pieces(play.state, args.text("targets"))


def gun_for(world: World, unit: Unit, typed: str, target: Spot | None) -> Gun:
    """The weapon named, or else the one in hand. A gunner takes whichever of the vehicle's suits the target."""
    if typed:
        gun = guns.find_gun(world, unit, typed)
        if gun.weapon.kind not in DIRECT_FIRE:
            raise Refused(
                _("The {weapon} is not fired with attack. See mortar, throw, melee and plant.").format(
                    weapon=gun.name
                )
            )
        return gun
    ready = [gun for gun in guns.usable(world, unit) if gun.weapon.kind in DIRECT_FIRE]
    if not ready and (other := guns.usable(world, unit)):
        return gun_for(world, unit, other[0].weapon.name, target)
    if not ready:
        raise Refused(_("{who} has nothing to shoot with. Use give.").format(who=unit.name))
    suited = (gun for gun in ready if gun.mounted and gun.weapon.pierces == isinstance(target, Vehicle))
    return next(suited, ready[0])


def plan(world: World, unit: Unit, gun: Gun, args: Args, *, in_group: bool = False) -> Action:
    """In a group, each fires the way that was asked for if its weapon can, and its usual way if not."""
    weapon, facts = gun.weapon, {"weapon": gun.name}
    automatic, semi = "auto" in weapon.action, "semi" in weapon.action
    count = args.whole("shots", 1)
    usual = weapon.action == "auto" and world.state.house.auto_by_default and count == 1
    burst = args.text("mode") == "auto" if "mode" in args else usual
    if burst and count > 1:
        raise Refused(_("A burst is one roll: give mode=auto or shots=, not both."))
    if in_group:
        burst = (burst and automatic) or (count > 1 and weapon.action == "auto" and "mode" not in args)
        count = count if semi else 1
    cartridges = guns.burst_size(world.content, gun.held.capacity) if burst else count
    objections = (
        why_unable(unit),
        why_spent(world, unit),
        guns.why_not_gunner(unit, gun),
        _("The {weapon} has no automatic fire.").format(**facts) * (burst and not automatic),
        _("The {weapon} fires one shot a round.").format(**facts) * (count > 1 and not semi),
        guns.why_silent(world, gun, cartridges, burst=burst),
    )
    penalties = tuple(map(int, world.content.rows("fire")["auto" if burst else str(count)].values))
    return Action(unit, gun, burst, penalties, cartridges, tuple(filter(None, objections)))


def marks(world: World, unit: Unit, gun: Gun, targets: Sequence[Spot]) -> list[Spot]:
    """What this gun can be pointed at: the vehicle if it can destroy armour, and those aboard if not."""
    found: dict[object, Spot] = {}
    for target in targets:
        if isinstance(target, str):
            found[target] = target
        elif isinstance(target, Vehicle):
            inside = [target] if gun.weapon.pierces else world.state.aboard(target)
            found |= {piece.id: piece for piece in inside}
        else:
            piece = (vehicle_of(world, target) if gun.weapon.pierces else None) or target
            found[piece.id] = piece
    found.pop(unit.id, None)
    return list(found.values())


def is_live(world: World, target: Spot) -> bool:
    if isinstance(target, Unit):
        return now(world, target).standing and not shielded(world, now(world, target))
    return isinstance(target, str) or not now(world, target).destroyed


def lone_marks(play: Field, unit: Unit, gun: Gun, targets: Sequence[Spot]) -> list[Spot]:
    """One shooter takes the standing targets in rotation. With none, the first is shot where it lies."""
    first = targets[0]
    if isinstance(first, str) and gun.weapon.kind not in ("launcher", "flamethrower"):
        raise Refused(_("Only a launcher or a flamethrower fires at a place. See suppress."))
    possible = marks(play, unit, gun, targets)
    if live := [target for target in possible if is_live(play, target)]:
        return live
    armoured = isinstance(first, Vehicle) and not gun.weapon.pierces and model_of(play, first).kind == "tank"
    if armoured or any(isinstance(target, Unit) and shielded(play, target) for target in possible):
        play.forbid(_("The {weapon} cannot harm a tank or its crew.").format(weapon=gun.name))
    if not possible:
        if isinstance(first, Vehicle):
            raise Refused(
                _("Nobody is aboard {vehicle}, and the {weapon} cannot destroy it.").format(
                    vehicle=first.name, weapon=gun.name
                )
            )
        raise Refused(_("{who} needs someone else to attack.").format(who=unit.name))
    target = next((t for t in possible if isinstance(t, Unit) and not t.dead), possible[0])
    if isinstance(target, Vehicle):
        play.forbid(_("{vehicle} is destroyed.").format(vehicle=target.name))
    elif isinstance(target, Unit) and target.dead:
        play.caution(why_unable(target))
    return [target]


def describe(play: Field, action: Action, target: Spot, index: int, args: Args) -> Shot:
    metres = places.range_to(play, action.unit, target, args)
    band = guns.band_at(action.gun, metres)
    multiplier = 2 if action.burst else 1
    if band is None:
        return Shot(target, metres, None, multiplier)
    throw = _attack_throw(play, action, target, index).plus(gm_mod(args))
    if isinstance(target, Vehicle):
        return Shot(target, metres, Check(throw, opponent=_evasion(play, target, args)), multiplier)
    against: list[Term] = [(play.content.rows("range")[band].label, play.content.value("range", band))]
    if isinstance(target, Unit):
        against += _protection(play, target, args)
    if places.smoke_between(play.state, action.unit.at, places.place_of(target)):
        against.append((_("smoke"), play.state.house.smoke))
    return Shot(target, metres, Check(throw, tuple(against)), multiplier)


def _attack_throw(world: World, action: Action, target: Spot, index: int) -> Throw:
    unit, gun = action.unit, action.gun
    throw = throw_of(
        world, unit, "heavy" if gun.mounted and gun.weapon.kind != "cannon" else gun.weapon.skill
    )
    if gun.mounted and not world.state.house.vehicle_dexterity:
        throw = throw._replace(base=throw.base[1:])
    manner = _("auto") if action.burst else _("shot {number}").format(number=index + 1)
    throw = throw.plus((manner, action.penalties[index]), *attack_terms(world, unit))
    aim, round_ = unit.aim, world.state.round
    if (
        aim
        and not index
        and isinstance(target, Unit)
        and aim.target == target.id
        and (aim.round < round_ or not round_)
    ):
        throw = throw.plus((_("aim"), world.content.value("tactics", "aim")))
    return throw


def known_posture(world: World, target: Unit) -> tuple[str, str]:
    """A unit's cover and movement. An open vehicle is large-object cover."""
    if vehicle := vehicle_of(world, target):
        return "large", "vehicle" if vehicle.moving else "no"
    return target.cover, target.moving


def _protection(world: World, target: Unit, args: Args) -> list[Term]:
    cover, moving = known_posture(world, target)
    cover, moving = args.text("cover", cover), args.text("moving", moving)
    terms = [] if cover == "none" else [(_("cover"), world.content.value("cover", cover))]
    terms += [] if moving == "no" else [(_("moving"), world.content.value("moving", moving))]
    return [*terms, (_("defence"), defence(world, target)), *defence_terms(world, target)]


def _evasion(world: World, vehicle: Vehicle, args: Args) -> Throw:
    """A vehicle on the move is its driver's to save. One that stands has only its size."""
    moving = args.text("moving") != "no" if "moving" in args else vehicle.moving
    driver = next(
        (unit for unit in world.state.aboard(vehicle) if unit.role == "driver" and unit.standing), None
    )
    if moving and driver:
        return throw_of(world, driver, "pilot", opposed=True)
    return Throw(mods=((_("size"), world.content.value("size", model_of(world, vehicle).size)),))
