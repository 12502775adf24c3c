"""The figures that a weapon of each kind must have."""

from collections.abc import Iterable, Iterator

from ryf_tui.engine.audit import row_key
from ryf_tui.engine.dice import parse_dice
from ryf_tui.engine.i18n import _
from ryf_tui.games.ryf1942.content import DIRECT_FIRE, FIREARMS, SCREENS, Weapon


def weapon_faults(weapon: Weapon) -> Iterator[str]:
    kind = weapon.kind
    needs = {
        "damage": kind not in SCREENS,
        "area_damage": kind in ("mortar", "launcher", "grenade", "mine", "plastic"),
        "burn": kind in ("flamethrower", "incendiary"),
        "effective_m": kind in DIRECT_FIRE,
        "max_m": kind in (*DIRECT_FIRE, "mortar"),
        "magazines": kind in (*FIREARMS, "launcher"),
        "action": kind in FIREARMS,
        "speed_m": kind == "mortar",
        "rounds": kind in SCREENS,
    }
    for key, needed in needs.items():
        if needed and not str(getattr(weapon, key) or "").strip():
            yield _("{key}: missing. A weapon of the kind {kind} needs it.").format(key=key, kind=kind)
    if weapon.effective_m > weapon.max_m > 0:
        yield _("effective_m: expected no more than max_m, {max}.").format(max=weapon.max_m)
    if weapon.burn.strip():
        burn = parse_dice(weapon.burn)
        if burn.bonus or not burn.groups:
            yield _('burn: expected dice with nothing added, such as "2d6".')


def weapon_mistakes(weapons: Iterable[Weapon]) -> list[str]:
    return [f"{row_key('weapons', weapon)}.{fault}" for weapon in weapons for fault in weapon_faults(weapon)]
