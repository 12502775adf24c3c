"""A weapon's figures, and carrying it: handing it out, taking it up, dropping it and resting it on its mount."""

from collections.abc import Iterator

from ryf_tui.engine.audit import Audit
from ryf_tui.engine.dice import parse_dice
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.pieces import change, keep_copy, now, put, take_out
from ryf_tui.engine.records import replace
from ryf_tui.games.comandos.content import Weapon
from ryf_tui.games.comandos.field import Field, World, adopt, find_skill, find_weapon
from ryf_tui.games.comandos.rules.degrees import DIFFICULTIES
from ryf_tui.games.comandos.rules.shots import skill_for
from ryf_tui.games.comandos.state import Held, Unit


def faults_of(world: World, weapon: Weapon) -> Iterator[str]:
    """What is wrong with a weapon's figures that their types cannot say."""
    found = Audit()
    with found.noting("skill"):
        find_skill(world, weapon.skill)
    with found.noting("damage"):
        if any(count < 0 for count, _sides in parse_dice(weapon.damage).groups):
            raise Refused(_("Dice cannot be subtracted here."))
    ranges = list(weapon.ranges)
    if ranges and (len(ranges) != len(DIFFICULTIES) or ranges != sorted(ranges)):
        found.fault("ranges", _("Expected five distances, from the shortest to the longest."))
    yield from found.mistakes


def fitted(world: World, held: Held) -> Held:
    """The same weapon within its figures, which may have been edited since it was handed out."""
    weapon = find_weapon(world, held.name)
    loaded = min(held.loaded, weapon.capacity)
    return replace(held, name=weapon.name, loaded=loaded, mounted=held.mounted and weapon.mount)


def enter_weapon(play: Field, weapon: Weapon) -> None:
    """Keep its figures in the save, and bring those that are carried within them."""
    if fault := next(faults_of(play, weapon), ""):
        raise Refused(fault)
    keep_copy(play, weapon)
    adopt(play, weapon)
    carriers = [unit for unit in play.state.units if unit.carried(weapon.name)]
    put(
        play, [replace(unit, weapons=tuple(fitted(play, held) for held in unit.weapons)) for unit in carriers]
    )


def change_held(play: Field, unit: Unit, name: str, **changes: object) -> None:
    weapons = [replace(held, **changes) if held.name == name else held for held in now(play, unit).weapons]
    change(play, unit, weapons=tuple(weapons))


def _newly_issued(play: Field, weapon: Weapon) -> Held:
    return Held(name=adopt(play, weapon), loaded=weapon.capacity)


def armed_with(play: Field, unit: Unit, typed: str) -> Unit:
    """The unit with that weapon in hand. One that it did not carry comes loaded."""
    weapon = find_weapon(play, typed)
    held = unit.carried(weapon.name) or _newly_issued(play, weapon)
    return replace(unit, weapons=(held, *(other for other in unit.weapons if other is not held)))


def hand_out(play: Field, unit: Unit, weapon: Weapon, spare: int | None = None) -> None:
    """To a unit that has it already, only the spare reloads can be given."""
    if not unit.carried(weapon.name):
        change(play, unit, weapons=(*unit.weapons, _newly_issued(play, weapon)))
    elif spare is None:
        raise Refused(_("{who} already has the {weapon}.").format(who=unit.name, weapon=weapon.label))
    if spare is not None:
        change_held(play, unit, weapon.name, spare=spare)
    play.say(N_("{who} is given the {weapon}"), who=unit, weapon=weapon)


def take_up(play: Field, unit: Unit, held: Held) -> None:
    """A change of weapon ends the aim."""
    if held is not unit.in_hand:
        change(play, unit, weapons=armed_with(play, unit, held.name).weapons, aim=None)
    play.say(N_("{who} takes up the {weapon}"), who=unit, weapon=find_weapon(play, held.name))


def put_down(play: Field, unit: Unit, held: Held) -> None:
    kept = tuple(other for other in unit.weapons if other is not held)
    change(play, unit, weapons=kept, aim=None if held is unit.in_hand else unit.aim)
    take_out(play, *(c for c in play.state.chores if c.unit == unit.id and c.weapon == held.name))
    play.say(N_("{who} drops the {weapon}"), who=unit, weapon=find_weapon(play, held.name))


def must_have_mount(weapon: Weapon) -> None:
    if not weapon.mount:
        raise Refused(_("The {weapon} has no bipod or tripod.").format(weapon=weapon.label))


def set_mounted(play: Field, unit: Unit, held: Held, *, mounted: bool) -> None:
    """Whoever rests a gun on its mount stops moving."""
    weapon = find_weapon(play, held.name)
    must_have_mount(weapon)
    change_held(play, unit, held.name, mounted=mounted)
    if mounted:
        change(play, unit, moving=False)
        text = N_("{who} rests the {weapon} on its mount: it uses {skill}")
    else:
        text = N_("{who} lifts the {weapon} off its mount: it uses {skill}")
    play.say(
        text, who=unit, weapon=weapon, skill=skill_for(play, replace(held, mounted=mounted), moving=False)
    )
