"""Reloads, which are timers in a fight and instant outside one."""

from ryf_tui.engine.commands import Command
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.params import Args
from ryf_tui.engine.records import by_id, without
from ryf_tui.engine.turns import clock
from ryf_tui.games.ryf1942.field import Field, World, now, take_action, why_spent, why_unable
from ryf_tui.games.ryf1942.rules.guns import Gun, find_gun, guns_of, reload_of, store, usable
from ryf_tui.games.ryf1942.rules.selecting import select_units
from ryf_tui.games.ryf1942.state import Reload, Unit, Vehicle
from ryf_tui.games.ryf1942.words import UNITS, WITH


def reloadable(gun: Gun) -> bool:
    return gun.held.capacity > 0 and not gun.weapon.single_use


def why_no_reload(world: World, gun: Gun) -> str:
    facts = {"who": gun.owner.name, "weapon": gun.name}
    if reload_of(world, gun):
        return _("{who} is already reloading the {weapon}.").format(**facts)
    return _("{who} has no spare magazine for the {weapon}.").format(**facts) if gun.held.spare == 0 else ""


def wants_reload(world: World, gun: Gun) -> bool:
    return reloadable(gun) and gun.held.loaded < gun.held.capacity and not why_no_reload(world, gun)


def begin_reload(play: Field, unit: Unit, gun: Gun) -> None:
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
    play.update(reloads=(*play.state.reloads, reload))
    play.say(N_("{who} reloads the {weapon}: ready in {left}"), who=unit, weapon=gun.weapon, left=reload.left)


def cancel_reload(play: Field, gun: Gun) -> None:
    if under_way := reload_of(play, gun):
        play.update(reloads=without(play.state.reloads, under_way))


def finish_reload(play: Field, reload: Reload) -> None:
    owner: Unit | Vehicle | None = by_id(play.state.units, reload.owner) or by_id(
        play.state.vehicles, reload.owner
    )
    for gun in guns_of(play, owner) if owner else ():
        if gun.held.weapon == reload.weapon:
            store(play, gun, loaded=gun.held.capacity)
            play.say(N_("{who}: the {weapon} is loaded"), Tone.GOOD, who=owner, weapon=gun.weapon)


def _gun_to_reload(world: World, unit: Unit, typed: str) -> Gun:
    guns = [find_gun(world, unit, typed)] if typed else usable(world, unit)
    guns = [gun for gun in guns if reloadable(gun)]
    if not guns:
        raise Refused(_("{who} has nothing that reloads.").format(who=unit.name))
    return next((gun for gun in guns if gun.mounted and wants_reload(world, gun)), guns[0])


def reload(play: Field, args: Args) -> None:
    """In a group, those who cannot reload or need not are passed over."""
    units = select_units(play.state, args.text("units"))
    begun = False
    for unit in units if len(units) > 1 else ():
        try:
            gun = _gun_to_reload(play, now(play, unit), args.text("with"))
        except Refused:
            continue
        if wants_reload(play, gun) and not (why_unable(unit) or (why_spent(play, unit) and not play.force)):
            begin_reload(play, unit, gun)
            begun = True
    if not begun and len(units) > 1:
        play.forbid(_("None of them needs a reload and is free to make one."))
    if not begun:
        begin_reload(play, units[0], _gun_to_reload(play, units[0], args.text("with")))


COMMANDS = (
    Command(
        "reload",
        "recargar",
        N_("Reload"),
        N_("Start a reload. It uses a spare magazine, if those are counted."),
        (UNITS, WITH),
        reload,
        key="r",
        footer=True,
    ),
)
