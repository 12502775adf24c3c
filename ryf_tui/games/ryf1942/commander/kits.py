"""What a man's weapons fit him for. It is the same for all who carry the same, and so is worked out once."""

from msgspec import Struct

from ryf_tui.engine.crowds import remembered
from ryf_tui.games.ryf1942.commander.gunnery import guns_at_hand
from ryf_tui.games.ryf1942.commander.situation import Situation
from ryf_tui.games.ryf1942.content import DIRECT_FIRE
from ryf_tui.games.ryf1942.field import vehicle_of
from ryf_tui.games.ryf1942.rules.combat.guns import within_reach
from ryf_tui.games.ryf1942.state import Unit

_MOST_KITS = 4096


class Kit(Struct, frozen=True):
    has_charges: bool
    can_destroy: bool
    """With charges, or with a gun that pierces armour."""
    lobs: bool
    """It has a grenade or a mortar, and so needs no sight of an enemy."""
    blasts: bool
    """It has a launcher, a cannon or a flamethrower."""
    sweeps: bool
    """It has an automatic weapon."""
    runs_low: bool
    """A gun within its reach is less than half full."""


@remembered
def _known_kits(_content: object, _own_weapons: object, _own_models: object) -> dict[object, Kit]:
    return {}


def kit_of(known: Situation, unit: Unit) -> Kit:
    kits = _known_kits(known.content, known.state.weapons, known.state.models)
    key: object = unit.weapons
    if unit.aboard is not None and (vehicle := vehicle_of(known, unit)):
        key = (key, unit.role, vehicle.model, vehicle.weapons, vehicle.destroyed)
    if (kit := kits.get(key)) is None:
        if len(kits) >= _MOST_KITS:
            kits.clear()
        kit = kits[key] = _kit(known, unit)
    return kit


def _kit(known: Situation, unit: Unit) -> Kit:
    weapons = [gun.weapon for gun in guns_at_hand(known, unit) if gun.held.count != 0]
    has_charges = any(weapon.kind == "plastic" for weapon in weapons)
    return Kit(
        has_charges,
        has_charges or any(weapon.pierces and weapon.kind in DIRECT_FIRE for weapon in weapons),
        any(weapon.kind in ("mortar", "grenade", "incendiary") for weapon in weapons),
        any(weapon.pierces or weapon.kind == "flamethrower" for weapon in weapons),
        any("auto" in weapon.action for weapon in weapons),
        any(2 * gun.held.loaded < gun.held.capacity for gun in within_reach(known, unit)),
    )
