"""Reloads, which are timers in a fight and instant outside one."""

from collections.abc import Iterable, Sequence

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.pieces import bring_in, now, take_out
from ryf_tui.engine.turns import clock
from ryf_tui.games.ryf1942.field import Field, World
from ryf_tui.games.ryf1942.rules.combat.ammunition import reload_of
from ryf_tui.games.ryf1942.rules.combat.guns import Gun, guns_of, store
from ryf_tui.games.ryf1942.rules.turns.actions import take_action
from ryf_tui.games.ryf1942.state import Reload, Unit, Vehicle


def reloadable(gun: Gun) -> bool:
    return gun.held.capacity > 0 and not gun.weapon.single_use


def why_no_reload(world: World, gun: Gun) -> str:
    if reload_of(world, gun):
        reason = _("{who} is already reloading the {weapon}.")
    elif gun.held.spare == 0:
        reason = _("{who} has no spare magazine for the {weapon}.")
    else:
        return ""
    return reason.format(who=gun.owner.name, weapon=gun.name)


def wants_reload(world: World, gun: Gun) -> bool:
    can = reloadable(gun) and gun.held.spare != 0 and not reload_of(world, gun)
    return can and gun.held.loaded < gun.held.capacity


def gun_to_reload(world: World, unit: Unit, guns: Iterable[Gun]) -> Gun:
    """Of these, a vehicle's that needs it, or else the first."""
    guns = [gun for gun in guns if reloadable(gun)]
    if not guns:
        raise Refused(_("{who} has nothing that reloads.").format(who=unit.name))
    return next((gun for gun in guns if gun.mounted and wants_reload(world, gun)), guns[0])


def begin_reload(play: Field, unit: Unit, gun: Gun) -> None:
    """It uses one spare magazine, and what was left in the old one is lost."""
    take_action(play, unit)
    play.object_to(why_no_reload(play, gun))
    if gun.held.loaded >= gun.held.capacity:
        play.caution(_("{who}: the {weapon} is full.").format(who=gun.owner.name, weapon=gun.name))
    cancel_reload(play, gun)
    spare = None if gun.held.spare is None else max(0, gun.held.spare - 1)
    if not play.state.round:
        store(play, gun, loaded=gun.held.capacity, spare=spare)
        play.say(N_("{who} reloads the {weapon}"), who=unit, weapon=gun.weapon)
        return
    store(play, gun, loaded=0, spare=spare)
    reload = Reload(owner=gun.owner.id, weapon=gun.held.weapon, **clock(play, gun.reload_rounds))
    bring_in(play, reload)
    play.say(N_("{who} reloads the {weapon}: ready in {left}"), who=unit, weapon=gun.weapon, left=reload.left)


def cancel_reload(play: Field, gun: Gun) -> None:
    if under_way := reload_of(play, gun):
        take_out(play, under_way)


def finish_reload(play: Field, reload: Reload) -> None:
    owner = play.state.piece(reload.owner)
    for gun in guns_of(play, owner) if owner else ():
        if gun.held.weapon == reload.weapon:
            store(play, gun, loaded=gun.held.capacity)
            play.say(N_("{who}: the {weapon} is loaded"), Tone.GOOD, who=owner, weapon=gun.weapon)


def drop_stale_reloads(play: Field, refilled: Sequence[Unit | Vehicle] = ()) -> None:
    """Forget the reloads of weapons that are gone, or that the GM has just filled."""
    live = {(piece.id, held.weapon) for piece in play.state.pieces for held in piece.weapons}
    live -= {(piece.id, held.weapon) for piece in refilled for held in now(play, piece).weapons[:1]}
    play.update(reloads=tuple(each for each in play.state.reloads if (each.owner, each.weapon) in live))
