"""A weapon in someone's hands or on a vehicle, and its ranges."""

from functools import lru_cache
from typing import NamedTuple

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import _
from ryf_tui.engine.pieces import change, now
from ryf_tui.engine.records import replace
from ryf_tui.games.ryf1942.content import DIRECT_FIRE, Weapon
from ryf_tui.games.ryf1942.field import Field, World, vehicle_of, weapon_of
from ryf_tui.games.ryf1942.rules.battlefield.places import Spot
from ryf_tui.games.ryf1942.state import Carried, Unit, Vehicle

POINT_BLANK_M = 10
BIPOD_M = 500


class Gun(NamedTuple):
    owner: Unit | Vehicle
    held: Carried
    weapon: Weapon

    @property
    def name(self) -> str:
        return self.weapon.label

    @property
    def names(self) -> tuple[str, ...]:
        names = (self.name, *self.weapon.names)
        return (*names, "cannon", "cañón") if self.weapon.kind == "cannon" else names

    @property
    def mounted(self) -> bool:
        return isinstance(self.owner, Vehicle)

    @property
    def short_handed(self) -> bool:
        return self.held.crew == 1 and self.weapon.full_crew > 1

    @property
    def effective_m(self) -> int:
        held, weapon = self.held, self.weapon
        if (held.scope and weapon.scope) or (held.tripod and weapon.kind == "hmg"):
            return weapon.max_m
        metres = weapon.effective_m + (BIPOD_M if held.bipod and weapon.kind in ("mg", "hmg") else 0)
        return metres if metres < weapon.max_m else weapon.max_m

    @property
    def reload_rounds(self) -> int:
        weapon = self.weapon
        by_magazine = dict(zip(weapon.magazines, weapon.reload, strict=False))
        rounds = by_magazine.get(self.held.capacity, weapon.reload[0] if weapon.reload else 1)
        if self.short_handed:
            return 2 * rounds if weapon.kind == "launcher" else rounds + 1
        return rounds


def bands(effective_m: int, max_m: int) -> dict[str, float]:
    """The upper end of each range band, which belongs to it."""
    return {
        "point_blank": min(POINT_BLANK_M, max_m),
        "short": effective_m / 2,
        "effective": effective_m,
        "long": (effective_m + max_m) / 2,
        "maximum": max_m,
    }


def band_at(gun: Gun, metres: float) -> str | None:
    return _band_at(gun.effective_m, gun.weapon.max_m, metres)


@lru_cache(maxsize=4096)
def _band_at(effective_m: int, max_m: int, metres: float) -> str | None:
    for band, end in bands(effective_m, max_m).items():
        if metres <= end:
            return band
    return None


def guns_of(world: World, owner: Unit | Vehicle) -> list[Gun]:
    carried = owner.weapons
    if len(carried) == 1:
        return [Gun(owner, carried[0], weapon_of(world, carried[0].weapon))]
    return [Gun(owner, held, weapon_of(world, held.weapon)) for held in carried]


def within_reach(world: World, unit: Unit) -> list[Gun]:
    """A unit's own weapons and its vehicle's. A gunner thinks of the vehicle's first."""
    if unit.aboard is None:
        return guns_of(world, unit)
    own, vehicle = guns_of(world, unit), vehicle_of(world, unit)
    mounted = guns_of(world, vehicle) if vehicle and not vehicle.destroyed else []
    return mounted + own if unit.role == "gunner" else own + mounted


def usable(world: World, unit: Unit) -> list[Gun]:
    return within_reach(world, unit) if unit.role == "gunner" else guns_of(world, unit)


def why_not_gunner(unit: Unit, gun: Gun) -> str:
    if gun.mounted and unit.role != "gunner":
        return _("{who} is not a gunner of {vehicle}.").format(who=unit.name, vehicle=gun.owner.name)
    return ""


def for_direct_fire(gun: Gun) -> Gun:
    if gun.weapon.kind not in DIRECT_FIRE:
        message = _("The {weapon} is not fired with attack. See mortar, throw, melee and plant.")
        raise Refused(message.format(weapon=gun.name))
    return gun


def usual_gun(world: World, unit: Unit, target: Spot | None) -> Gun:
    """The weapon in hand. A gunner takes whichever of the vehicle's suits the target."""
    guns = usable(world, unit)
    if not guns:
        raise Refused(_("{who} has nothing to shoot with. Use give.").format(who=unit.name))
    ready = [gun for gun in guns if gun.weapon.kind in DIRECT_FIRE]
    suited = [gun for gun in ready if gun.mounted and gun.weapon.pierces == isinstance(target, Vehicle)]
    if isinstance(target, str) and not any(gun.weapon.kind == "flamethrower" for gun in suited):
        # No machine gun is fired at a place, but a cannon may be, to breach it.
        suited = [gun for gun in ready if gun.mounted and gun.weapon.pierces] or suited
    return for_direct_fire((suited or ready or guns)[0])


def fresh(weapon: Weapon) -> Carried:
    capacity = weapon.magazines[0] if weapon.magazines else 0
    return Carried(weapon.name, capacity, capacity, count=1 if weapon.consumable else None)


def store(play: Field, gun: Gun, **changes: object) -> Gun:
    """Change what its owner carries of this weapon."""
    carried, held = now(play, gun.owner).weapons, gun.held
    for each in carried:
        if each.weapon == held.weapon:
            held = each
    changed = replace(held, **changes)
    if (changed.spare, changed.count) != (held.spare, held.count):
        had = held.spare if held.count is None else held.count
        changed = replace(changed, issued=max(held.issued or 0, had or 0))
    weapons = [changed if each.weapon == changed.weapon else each for each in carried]
    return Gun(change(play, gun.owner, weapons=tuple(weapons)), changed, gun.weapon)


def wielding(unit: Unit, weapon: str) -> Unit:
    """The unit with that weapon in hand."""
    wanted = [held for held in unit.weapons if held.weapon == weapon]
    others = [held for held in unit.weapons if held.weapon != weapon]
    return replace(unit, weapons=(*wanted, *others))
