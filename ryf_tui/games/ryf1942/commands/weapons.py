"""From a word to a weapon: one that a unit has at hand, or a row of the tables."""

from collections.abc import Sequence

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import _
from ryf_tui.engine.names import fold, matches, pick, pick_row
from ryf_tui.engine.pieces import keep_copy
from ryf_tui.engine.shelves import find_row
from ryf_tui.games.ryf1942.content import Weapon
from ryf_tui.games.ryf1942.field import Field, World, known_weapons
from ryf_tui.games.ryf1942.rules.battlefield.places import Spot
from ryf_tui.games.ryf1942.rules.combat.guns import Gun, for_direct_fire, guns_of, usual_gun, within_reach
from ryf_tui.games.ryf1942.state import Unit


def find_gun(world: World, unit: Unit, typed: str) -> Gun:
    """Of two with one name, such as its own and its vehicle's, the one that it thinks of first."""
    guns = list({gun.weapon.name: gun for gun in reversed(within_reach(world, unit))}.values())
    if not matches(typed, guns, lambda gun: gun.names):
        raise Refused(_('{who} has no weapon called "{typed}".').format(who=unit.name, typed=typed))
    return pick(typed, guns, lambda gun: gun.names, _("weapon"))


def gun_for(world: World, unit: Unit, typed: str, target: Spot | None) -> Gun:
    """The weapon named, or else the usual one."""
    return for_direct_fire(find_gun(world, unit, typed)) if typed else usual_gun(world, unit, target)


def choose_weapon(play: Field, typed: str, kinds: Sequence[str] = ()) -> Weapon:
    """A weapon by name. One that is home-made is copied into the save, or its copy brought up to date."""
    shelved = play.content.weapon_named
    if kinds:
        weapon = pick_row(typed, known_weapons(play, kinds), _("weapon of that kind"))
    elif all(copy == shelved.get(fold(copy.name)) for copy in play.state.weapons):
        weapon = find_row(typed, play.content.weapons, _("weapon"))
    else:
        weapon = pick_row(typed, known_weapons(play), _("weapon"))
    if weapon.homemade:
        keep_copy(play, weapon)
    return weapon


def first_carried(world: World, unit: Unit, kinds: Sequence[str]) -> Weapon | None:
    """For a form: a grenade or a charge of which the unit has some left."""
    carried = (gun for gun in guns_of(world, unit) if gun.weapon.kind in kinds and gun.held.count)
    return next((gun.weapon for gun in carried), None)
