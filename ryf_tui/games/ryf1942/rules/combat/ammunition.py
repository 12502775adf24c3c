"""Cartridges, and the turns of automatic fire that a magazine lasts."""

from math import ceil

from ryf_tui.engine.crowds import GrowingIndex
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.pieces import change, now
from ryf_tui.engine.wording import Text, phrase
from ryf_tui.games.ryf1942.content import Content, Weapon
from ryf_tui.games.ryf1942.field import Field, World
from ryf_tui.games.ryf1942.rules.combat.guns import Gun, guns_of, store
from ryf_tui.games.ryf1942.state import Reload, Unit


def ammo_turns(content: Content, capacity: int) -> int:
    return max(int(row.values[1]) for row in content.rows("ammo").values() if capacity >= row.values[0])


def burst_size(content: Content, capacity: int) -> int:
    return ceil(capacity / ammo_turns(content, capacity))


def enough_for(loaded: int, burst: int) -> bool:
    """A burst spends what is left, so long as that is half of one."""
    return loaded > 0 and 2 * loaded >= burst


def bursts_left(content: Content, gun: Gun) -> int | None:
    if "auto" not in gun.weapon.action or not gun.held.capacity:
        return None
    burst = burst_size(content, gun.held.capacity)
    whole, rest = divmod(gun.held.loaded, burst)
    return whole + 1 if enough_for(rest, burst) else whole


_RELOADS: GrowingIndex[Reload] = GrowingIndex(lambda reload: (reload.owner, reload.weapon))


def reload_of(world: World, gun: Gun) -> Reload | None:
    reloads = world.state.reloads
    return _RELOADS.find(reloads, (gun.owner.id, gun.held.weapon)) if reloads else None


def why_silent(world: World, gun: Gun, needs: int, *, burst: bool) -> Text:
    """Why the gun cannot fire that many cartridges just now, if it cannot."""
    held, reload = gun.held, reload_of(world, gun)
    enough = enough_for(held.loaded, needs) if burst else held.loaded >= needs
    if reload:
        reason = N_("{who} is reloading the {weapon}: {left} to go.")
    elif gun.weapon.kind == "cannon" and world.state.round and held.fired == world.state.round:
        reason = N_("{who} has already fired its cannon this round.")
    elif enough or not held.capacity:
        return ""
    elif held.loaded:
        reason = N_("{who}: the {weapon} has only {loaded} left.")
    else:
        reason = N_("{who}: the {weapon} is empty.")
    return phrase(
        reason, who=gun.owner, weapon=gun.weapon, loaded=held.loaded, left=reload.left if reload else 0
    )


def spend(play: Field, gun: Gun, cartridges: int) -> None:
    if not gun.weapon.single_use:
        fired = play.state.round if gun.weapon.kind == "cannon" else 0
        store(play, gun, loaded=max(0, gun.held.loaded - cartridges), fired=fired)
    elif (gun.held.count or 1) > 1:
        store(play, gun, count=(gun.held.count or 1) - 1)
    else:
        owner = now(play, gun.owner)
        change(play, owner, weapons=tuple(held for held in owner.weapons if held.weapon != gun.held.weapon))
        if isinstance(owner, Unit) and all(gone.weapon != gun.held.weapon for gone in owner.used_up):
            change(play, owner, used_up=(*owner.used_up, gun.held))


def use_up(play: Field, unit: Unit, weapon: Weapon, count: int = 1) -> None:
    """Grenades and charges are counted only for a unit that was given some."""
    for gun in guns_of(play, now(play, unit)):
        if gun.weapon.name == weapon.name and gun.held.count is not None:
            if gun.held.count < count:
                message = _("{who} has {count} of that left: {weapon}.")
                play.forbid(message.format(who=unit.name, count=gun.held.count, weapon=gun.name))
            store(play, gun, count=max(0, gun.held.count - count))
