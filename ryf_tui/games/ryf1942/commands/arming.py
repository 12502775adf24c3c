"""Giving, changing and dropping weapons."""

from collections.abc import Mapping

from ryf_tui.engine.commands import Command
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import listed, pick
from ryf_tui.engine.params import Args
from ryf_tui.engine.pieces import change, put
from ryf_tui.engine.records import replace
from ryf_tui.engine.stock import UNIT, UNITS, WIELD
from ryf_tui.games.ryf1942.commands.editing import carrying
from ryf_tui.games.ryf1942.commands.options import WEAPON, WEAPON_OPTIONS
from ryf_tui.games.ryf1942.commands.params import COUNT
from ryf_tui.games.ryf1942.commands.selecting import select_unit, select_units
from ryf_tui.games.ryf1942.commands.weapons import choose_weapon
from ryf_tui.games.ryf1942.content import PLANTED, THROWN
from ryf_tui.games.ryf1942.field import Field, Sight, weapon_of
from ryf_tui.games.ryf1942.rules.combat import guns
from ryf_tui.games.ryf1942.rules.combat.guns import Gun, guns_of, wielding
from ryf_tui.games.ryf1942.rules.combat.reloading import drop_stale_reloads
from ryf_tui.games.ryf1942.state import Unit

_POCKETED = (*THROWN, *PLANTED, "candle")


def give(play: Field, args: Args) -> None:
    units = select_units(play.state, args.text("units"), reserves=True)
    weapon = choose_weapon(play, args.text("weapon"))
    armed = []
    for unit in units:
        unit = replace(unit, weapons=carrying(play, unit.weapons, weapon, args))
        # A real weapon comes to hand in place of a grenade.
        if not weapon.consumable and weapon_of(play, unit.weapons[0].weapon).kind in _POCKETED:
            unit = wielding(unit, weapon.name)
        armed.append(unit)
    put(play, armed)
    count = f" x{args.whole('count', 1)}" if weapon.consumable else ""
    names = listed([unit.name for unit in units], 3)
    play.note(N_("{weapon}{count} given to {names}"), weapon=weapon, count=count, names=names)


def _own_gun(play: Field, args: Args) -> tuple[Unit, Gun]:
    unit = select_unit(play.state, args.text("unit"), reserves=True)
    what = _("weapon of {who}").format(who=unit.name)
    return unit, pick(args.text("weapon"), guns_of(play, unit), lambda gun: gun.names, what)


def wield(play: Field, args: Args) -> None:
    unit, gun = _own_gun(play, args)
    put(play, [wielding(unit, gun.held.weapon)])
    play.say(N_("{who} takes up the {weapon}"), who=unit, weapon=gun.weapon)


def drop(play: Field, args: Args) -> None:
    unit, gun = _own_gun(play, args)
    change(play, unit, weapons=tuple(held for held in unit.weapons if held is not gun.held))
    drop_stale_reloads(play)
    play.say(_("{who} drops the {weapon}"), who=unit, weapon=gun.weapon)


def _fill_wield(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    others = guns.guns_of(sight, select_unit(sight.state, known.get("unit", ""), reserves=True))[1:]
    return {"weapon": others[0].name if others else ""}


_CARRIED = (UNIT, WEAPON._replace(vocabulary="carried").argument())
COMMANDS = (
    Command(
        "give",
        "dar",
        N_("Give"),
        N_("Give a weapon, or some grenades or charges, which are then counted."),
        (UNITS, WEAPON.argument(), COUNT, *WEAPON_OPTIONS),
        give,
        key="G",
    ),
    WIELD._replace(params=_CARRIED, run=wield, fill=_fill_wield),
    Command("drop", "soltar", N_("Drop weapon"), N_("Stop carrying a weapon."), _CARRIED, drop),
)
