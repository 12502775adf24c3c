"""The book's budgets for a new character, its class bonuses and its starting weapons."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ryf_tui.engine.i18n import _
from ryf_tui.engine.names import listed, split_list
from ryf_tui.engine.pieces import named
from ryf_tui.engine.records import replace
from ryf_tui.games.ryf1942.content import CharacterClass, Weapon
from ryf_tui.games.ryf1942.field import Field, World, known_weapons
from ryf_tui.games.ryf1942.skills import ABILITIES, ATTRIBUTES
from ryf_tui.games.ryf1942.state import Unit

ATTRIBUTE_RANGE = range(4, 11)
MOST_IN_A_SKILL = 5
POINTS_A_LANGUAGE = 2


def blank(name: str) -> Unit:
    unit = Unit(0, name, 0)
    return replace(unit, hp=unit.max_hp)


def side_of(play: Field, unit: Unit) -> str:
    """The side that was given, or else the one that the nationality or being a player's character suggests."""
    if unit.side:
        return unit.side
    if nationality := named(play.content.nationalities, unit.nationality):
        return nationality.side
    if unit.pc:
        return next((other.side for other in play.state.units if other.pc), "allies")
    return ""


class Budget(NamedTuple):
    """The points still to spend. Class bonuses come on top of them."""

    attributes: int
    skills: int


def points_left(world: World, unit: Unit) -> Budget:
    house = world.state.house
    attributes = unit.F + unit.D + unit.I + unit.P
    return Budget(house.attribute_points - attributes, house.skill_points - sum(unit.skills.values()))


def faults_in_points(world: World, unit: Unit) -> Iterator[str]:
    left = points_left(world, unit)
    if left.attributes < 0:
        yield _("Attributes are over the budget by {count}.").format(count=-left.attributes)
    if left.skills < 0:
        yield _("Skills are over the budget by {count}.").format(count=-left.skills)
    if odd := [one.label for one in ATTRIBUTES if getattr(unit, one.key) not in ATTRIBUTE_RANGE]:
        yield _("An attribute is 4 to 10: {names}.").format(names=listed(odd))
    if high := [ABILITIES[key].label for key, points in unit.skills.items() if points > MOST_IN_A_SKILL]:
        yield _("A skill takes 5 points at most: {names}.").format(names=listed(high))


def with_class_bonuses(unit: Unit, character_class: CharacterClass, chosen: Sequence[str]) -> Unit:
    """`chosen` are the skills that the player picked, for a class that lets them."""
    bonuses = character_class.bonuses | dict(zip(chosen, character_class.chosen, strict=False))
    raised = {key: unit.skills.get(key, 0) + bonus for key, bonus in bonuses.items()}
    return replace(unit, skills=unit.skills | raised)


def faults_in_choices(unit: Unit, character_class: CharacterClass, chosen: Sequence[str]) -> Iterator[str]:
    """For a unit that has its class bonuses."""
    if len(chosen) != len(character_class.chosen):
        message = _("A {kind} chooses {count} skills for the class bonus, as bonus=ranged,notice.")
        yield message.format(kind=character_class.label, count=len(character_class.chosen))
    learnt = unit.skills.get("languages", 0) // POINTS_A_LANGUAGE
    if len(split_list(unit.speaks)) > learnt:
        yield _("Further languages: {count} at most, one for every 2 points.").format(count=learnt)


def issued_weapon(world: World, unit: Unit, kinds: tuple[str, ...], *, scoped: bool) -> Weapon:
    """The first fitting weapon of the character's country, or else of its side."""
    nationalities = world.content.nationalities
    home = named(nationalities, unit.nationality)
    allied = [nationality.country for nationality in nationalities if nationality.side == unit.side]
    fitting = [weapon for weapon in known_weapons(world, kinds) if weapon.scope or not scoped]
    from_home = [weapon for weapon in fitting if home and weapon.country == home.country]
    from_side = [weapon for weapon in fitting if weapon.country in allied]
    return (from_home or from_side or fitting)[0]
