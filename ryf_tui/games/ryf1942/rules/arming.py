"""Giving, changing and dropping weapons."""

from collections.abc import Mapping, Sequence

from ryf_tui.engine import limits
from ryf_tui.engine.commands import Command
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import listed, pick
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.records import replace
from ryf_tui.games.ryf1942.content import PLANTED, THROWN
from ryf_tui.games.ryf1942.field import Field, Sight, change, now, put, weapon_of
from ryf_tui.games.ryf1942.rules import guns, recruiting
from ryf_tui.games.ryf1942.rules.options import WEAPON, WEAPON_OPTIONS
from ryf_tui.games.ryf1942.rules.selecting import select_unit, select_units
from ryf_tui.games.ryf1942.state import Unit, Vehicle
from ryf_tui.games.ryf1942.words import UNIT, UNITS

COUNT = Param("count", N_("How many"), Kind.WHOLE, es="cantidad", low=1, high=limits.UNITS)


_POCKETED = (*THROWN, *PLANTED, "candle")


def drop_stale_reloads(play: Field, refilled: Sequence[Unit | Vehicle] = ()) -> None:
    """Forget the reloads of weapons that are gone, or that the GM has just filled."""
    pieces: tuple[Unit | Vehicle, ...] = (*play.state.units, *play.state.vehicles)
    live = {(piece.id, held.weapon) for piece in pieces for held in piece.weapons}
    live -= {(piece.id, held.weapon) for piece in refilled for held in now(play, piece).weapons[:1]}
    play.update(
        reloads=tuple(reload for reload in play.state.reloads if (reload.owner, reload.weapon) in live)
    )


def give(play: Field, args: Args) -> None:
    units = select_units(play.state, args.text("units"))
    weapon = guns.choose_weapon(play, args.text("weapon"))
    armed = [replace(unit, weapons=recruiting.carrying(play, unit.weapons, weapon, args)) for unit in units]
    if not weapon.consumable:
        # A real weapon comes to hand in place of a grenade.
        armed = [
            _wielding(u, weapon.name) if weapon_of(play, u.weapons[0].weapon).kind in _POCKETED else u
            for u in armed
        ]
    put(play, armed)
    count = f" x{args.whole('count', 1)}" * weapon.consumable
    play.note(
        N_("{weapon}{count} given to {names}"),
        weapon=weapon,
        count=count,
        names=listed([u.name for u in units], 3),
    )


def _wielding(unit: Unit, name: str) -> Unit:
    return replace(unit, weapons=tuple(sorted(unit.weapons, key=lambda held: held.weapon != name)))


def _own_gun(play: Field, args: Args) -> tuple[Unit, guns.Gun]:
    unit = select_unit(play.state, args.text("unit"))
    what = _("weapon of {who}").format(who=unit.name)
    return unit, pick(args.text("weapon"), guns.guns_of(play, unit), lambda gun: gun.names, what)


def wield(play: Field, args: Args) -> None:
    unit, gun = _own_gun(play, args)
    put(play, [_wielding(unit, gun.held.weapon)])
    play.say(N_("{who} takes up the {weapon}"), who=unit, weapon=gun.weapon)


def drop(play: Field, args: Args) -> None:
    unit, gun = _own_gun(play, args)
    change(play, unit, weapons=tuple(held for held in unit.weapons if held is not gun.held))
    drop_stale_reloads(play)
    play.say(N_("{who} drops the {weapon}"), who=unit, weapon=gun.weapon)


def _fill_wield(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    others = guns.guns_of(sight, select_unit(sight.state, known.get("unit", "")))[1:]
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
    Command(
        "wield",
        "empuñar",
        N_("Change weapon"),
        N_("Take another carried weapon in hand."),
        _CARRIED,
        wield,
        key="W",
        fill=_fill_wield,
    ),
    Command("drop", "soltar", N_("Drop weapon"), N_("Stop carrying a weapon."), _CARRIED, drop),
)
