"""A weapon in someone's hands or on a vehicle: its ranges and its ammunition."""

from collections.abc import Sequence
from typing import NamedTuple

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import _
from ryf_tui.engine.names import fold, matches, pick, pick_row
from ryf_tui.engine.records import replace
from ryf_tui.games.ryf1942.content import Content, Weapon
from ryf_tui.games.ryf1942.field import Field, World, change, named, now, vehicle_of, weapon_of
from ryf_tui.games.ryf1942.state import Carried, Reload, Unit, Vehicle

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
        return (self.name, *self.weapon.names, *(("cannon", "cañón") if self.weapon.kind == "cannon" else ()))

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
        bipod = held.bipod and weapon.kind in ("mg", "hmg")
        return min(weapon.max_m, weapon.effective_m + BIPOD_M * bipod)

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
    return next(
        (band for band, end in bands(gun.effective_m, gun.weapon.max_m).items() if metres <= end), None
    )


def ammo_turns(content: Content, capacity: int) -> int:
    return max(int(row.values[1]) for row in content.rows("ammo").values() if capacity >= row.values[0])


def burst_size(content: Content, capacity: int) -> int:
    return -(-capacity // ammo_turns(content, capacity))


def enough_for(loaded: int, burst: int) -> bool:
    return loaded > 0 and 2 * loaded >= burst


def bursts_left(content: Content, gun: Gun) -> int | None:
    if "auto" not in gun.weapon.action or not gun.held.capacity:
        return None
    burst = burst_size(content, gun.held.capacity)
    whole, rest = divmod(gun.held.loaded, burst)
    return whole + enough_for(rest, burst)


def guns_of(world: World, owner: Unit | Vehicle) -> list[Gun]:
    return [Gun(owner, held, weapon_of(world, held.weapon)) for held in owner.weapons]


def within_reach(world: World, unit: Unit) -> list[Gun]:
    """A unit's own weapons and its vehicle's. A gunner thinks of the vehicle's first."""
    vehicle = vehicle_of(world, unit)
    own, mounted = guns_of(world, unit), guns_of(world, vehicle) if vehicle and not vehicle.destroyed else []
    return mounted + own if unit.role == "gunner" else own + mounted


def usable(world: World, unit: Unit) -> list[Gun]:
    return [gun for gun in within_reach(world, unit) if not gun.mounted or unit.role == "gunner"]


def find_gun(world: World, unit: Unit, typed: str) -> Gun:
    guns = list({gun.weapon.name: gun for gun in reversed(within_reach(world, unit))}.values())
    if not matches(typed, guns, lambda gun: gun.names):
        raise Refused(_('{who} has no weapon called "{typed}".').format(who=unit.name, typed=typed))
    return pick(typed, guns, lambda gun: gun.names, _("weapon"))


def why_not_gunner(unit: Unit, gun: Gun) -> str:
    if gun.mounted and unit.role != "gunner":
        return _("{who} is not a gunner of {vehicle}.").format(who=unit.name, vehicle=gun.owner.name)
    return ""


def known_weapons(world: World, kinds: Sequence[str] = ()) -> list[Weapon]:
    """The content's weapons, and those that only this save has."""
    rows = {fold(weapon.name): weapon for weapon in world.content.weapons}
    rows |= {fold(w.name): w for w in world.state.weapons if not rows.get(fold(w.name), w).homemade}
    rows |= {fold(w.name): w for w in world.state.weapons if fold(w.name) not in rows}
    return [weapon for weapon in rows.values() if not kinds or weapon.kind in kinds]


def choose_weapon(play: Field, typed: str, kinds: Sequence[str] = ()) -> Weapon:
    """A weapon by name. One that is home-made is copied into the save, or its copy brought up to date."""
    weapon = pick_row(typed, known_weapons(play, kinds), _("weapon of that kind") if kinds else _("weapon"))
    copy = named(play.state.weapons, weapon.name)
    if weapon.homemade and weapon != copy:
        play.update(weapons=(*(other for other in play.state.weapons if other is not copy), weapon))
    return weapon


def fresh(weapon: Weapon) -> Carried:
    capacity = weapon.magazines[0] if weapon.magazines else 0
    return Carried(weapon.name, capacity, capacity, count=1 if weapon.consumable else None)


def store(play: Field, gun: Gun, **changes: object) -> Gun:
    owner = now(play, gun.owner)
    held = replace(next((h for h in owner.weapons if h.weapon == gun.held.weapon), gun.held), **changes)
    owner = change(play, owner, weapons=tuple(held if h.weapon == held.weapon else h for h in owner.weapons))
    return Gun(owner, held, gun.weapon)


def reload_of(world: World, gun: Gun) -> Reload | None:
    wanted = (gun.owner.id, gun.held.weapon)
    return next((reload for reload in world.state.reloads if (reload.owner, reload.weapon) == wanted), None)


def why_silent(world: World, gun: Gun, needs: int, *, burst: bool) -> str:
    """Why the gun cannot fire that many cartridges just now, if it cannot."""
    facts = {"who": gun.owner.name, "weapon": gun.name, "loaded": gun.held.loaded}
    if reload := reload_of(world, gun):
        return _("{who} is reloading the {weapon}: {left} to go.").format(**facts, left=reload.left)
    if gun.weapon.kind == "cannon" and world.state.round and gun.held.fired == world.state.round:
        return _("{who} has already fired its cannon this round.").format(**facts)
    if not gun.held.capacity or (enough_for(gun.held.loaded, needs) if burst else gun.held.loaded >= needs):
        return ""
    if not gun.held.loaded:
        return _("{who}: the {weapon} is empty.").format(**facts)
    return _("{who}: the {weapon} has only {loaded} left.").format(**facts)


def spend(play: Field, gun: Gun, cartridges: int) -> None:
    if not gun.weapon.single_use:
        fired = play.state.round if gun.weapon.kind == "cannon" else 0
        store(play, gun, loaded=max(0, gun.held.loaded - cartridges), fired=fired)
    elif (gun.held.count or 1) > 1:
        store(play, gun, count=(gun.held.count or 1) - 1)
    else:
        owner = now(play, gun.owner)
        change(play, owner, weapons=tuple(held for held in owner.weapons if held.weapon != gun.held.weapon))


def use_up(play: Field, unit: Unit, weapon: Weapon, count: int = 1) -> None:
    """Grenades and charges are counted only for a unit that was given some."""
    for gun in guns_of(play, now(play, unit)):
        if gun.weapon.name == weapon.name and gun.held.count is not None:
            if gun.held.count < count:
                message = _("{who} has {count} of that left: {weapon}.")
                play.forbid(message.format(who=unit.name, count=gun.held.count, weapon=gun.name))
            store(play, gun, count=max(0, gun.held.count - count))
