"""Making a character by the book's budgets."""

from collections.abc import Mapping

from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import listed, pick_row, split_list
from ryf_tui.engine.params import Args, Param
from ryf_tui.engine.records import replace
from ryf_tui.engine.wording import figure
from ryf_tui.games.ryf1942.content import CharacterClass, Weapon
from ryf_tui.games.ryf1942.field import Field, Sight, World, named
from ryf_tui.games.ryf1942.rules import guns, options, recruiting, traits
from ryf_tui.games.ryf1942.rules.initiative import roll_missing
from ryf_tui.games.ryf1942.rules.roster import NAME
from ryf_tui.games.ryf1942.skills import ABILITIES, ATTRIBUTES, SKILLS, find_ability
from ryf_tui.games.ryf1942.state import Unit
from ryf_tui.games.ryf1942.words import AT, SIDE, choice_word

ATTRIBUTE_RANGE = range(4, 11)
MOST_IN_A_SKILL = 5
POINTS_A_LANGUAGE = 2

BONUS = Param("bonus", N_("Soldier's +4s"), es="bonos", vocabulary="skills")
SIDEARM = Param("sidearm", N_("Pistol"), es="pistola", vocabulary="weapons")


def _class_of(world: World, args: Args) -> CharacterClass:
    return pick_row(args.text("class", "Soldier"), world.content.classes, _("class"))


def _issued(world: World, unit: Unit, kinds: tuple[str, ...], *, scoped: bool) -> Weapon:
    """The first fitting weapon of the character's country, or else of its side."""
    nationalities = world.content.nationalities
    home = named(nationalities, unit.nationality)
    countries = [nationality.country for nationality in nationalities if nationality.side == unit.side]
    fitting = [weapon for weapon in guns.known_weapons(world, kinds) if weapon.scope or not scoped]
    return max(
        fitting,
        key=lambda weapon: (bool(home and weapon.country == home.country), weapon.country in countries),
    )


def _starting_weapons(
    play: Field, unit: Unit, character_class: CharacterClass, args: Args
) -> tuple[Unit, list[str]]:
    slots = dict(zip(("weapon", "sidearm"), reversed(character_class.weapons), strict=False))
    faults = []
    for slot in ("weapon", "sidearm"):
        scoped = character_class.scope and slot == "weapon"
        if slot not in args and slot not in slots:
            continue
        weapon = guns.choose_weapon(
            play, args.text(slot) or _issued(play, unit, slots[slot], scoped=scoped).name
        )
        if weapon.kind not in slots.get(slot, ()) and character_class.weapons:
            message = _("A {kind} does not start with the {weapon}.")
            faults.append(message.format(kind=character_class.label, weapon=weapon.label))
        unit = replace(unit, weapons=recruiting.carrying(play, unit.weapons, weapon, Args(scope=scoped)))
    return unit, faults


def _points_left(world: World, unit: Unit) -> tuple[int, int]:
    house = world.state.house
    return house.attribute_points - unit.F - unit.D - unit.I - unit.P, house.skill_points - sum(
        unit.skills.values()
    )


def _faults_in_points(world: World, unit: Unit) -> list[str]:
    attributes, skills = _points_left(world, unit)
    faults = [_("Attributes are over the budget by {count}.").format(count=-attributes)] * (attributes < 0)
    faults += [_("Skills are over the budget by {count}.").format(count=-skills)] * (skills < 0)
    if odd := [one.label for one in ATTRIBUTES if getattr(unit, one.key) not in ATTRIBUTE_RANGE]:
        faults.append(_("An attribute is 4 to 10: {names}.").format(names=listed(odd)))
    if high := [ABILITIES[key].label for key, points in unit.skills.items() if points > MOST_IN_A_SKILL]:
        faults.append(_("A skill takes 5 points at most: {names}.").format(names=listed(high)))
    return faults


def _draft(play: Field, args: Args) -> tuple[Unit, tuple[int, int], list[str]]:
    """The character, the points left, and what is illegal. Class bonuses come on top of the budget."""
    character_class = _class_of(play, args)
    chosen = Args({"pc": True, **args, "class": character_class.name})
    chosen.pop("weapon", None)
    unit = options.with_options(play, recruiting.blank(args.text("name", "?")), chosen)
    unit = replace(unit, side=options.side_of(play, unit))
    if not unit.nationality:
        unit = replace(
            unit, nationality=next((n.name for n in play.content.nationalities if n.side == unit.side), "")
        )
    unit = unit if unit.rank else options.with_options(play, unit, Args(rank="0"))
    left, faults = _points_left(play, unit), _faults_in_points(play, unit)
    picks = list(dict.fromkeys(find_ability(name, SKILLS).key for name in split_list(args.text("bonus"))))
    if len(picks) != len(character_class.chosen):
        message = _("A {kind} chooses {count} skills for the class bonus, as bonus=ranged,notice.")
        faults.append(message.format(kind=character_class.label, count=len(character_class.chosen)))
    bonuses = character_class.bonuses | dict(zip(picks, character_class.chosen, strict=False))
    unit = replace(
        unit, skills=unit.skills | {key: unit.skills.get(key, 0) + bonus for key, bonus in bonuses.items()}
    )
    learnt = unit.skills.get("languages", 0) // POINTS_A_LANGUAGE
    if len(split_list(unit.speaks)) > learnt:
        faults.append(_("Further languages: {count} at most, one for every 2 points.").format(count=learnt))
    unit, misarmed = _starting_weapons(play, unit, character_class, args)
    return unit, left, faults + misarmed


def create(play: Field, args: Args) -> None:
    unit, (attributes, skills), faults = _draft(play, args)
    play.object_to(*faults)
    made = recruiting.enlist(play, unit, args.text("name"), None, "", None)[0]
    play.note(N_("New character: {who}, {kind}"), who=made, kind=_class_of(play, args).label)
    if attributes > 0 or skills > 0:
        message = _("Points left unspent: {attributes} of attributes, {skills} of skills")
        play.note(message, Tone.WARNING, attributes=max(0, attributes), skills=max(0, skills))
    if play.state.round:
        roll_missing(play)


def _preview(play: Field, args: Args) -> None:
    unit, (attributes, skills), faults = _draft(play, args)
    play.answer(
        N_(
            "Points left: {attributes} of attributes, {skills} of skills. {hp} HP, Defence {defence}, load {kg} kg"
        ),
        Tone.STRONG,
        attributes=attributes,
        skills=skills,
        hp=unit.max_hp,
        defence=traits.defence(play, unit),
        kg=figure(traits.load_kg(play, unit)),
    )
    bonuses = ", ".join(
        f"{ABILITIES[key].label} +{bonus}" for key, bonus in _class_of(play, args).bonuses.items()
    )
    legal = _("Legal. Class bonuses: {bonuses}").format(bonuses=bonuses or args.text("bonus"))
    play.answer("{text}", Tone.WARNING if faults else Tone.GOOD, text=" ".join(faults) or legal)


def _fill(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    values: dict[str, str] = {one.key: "6" for one in ATTRIBUTES}
    values |= {
        "class": sight.content.classes[0].label,
        "level": Implied("1"),
        "pc": Implied(_("yes")),
        "gear": "",
    }
    chosen = Args({name: known[name] for name in ("class", "nationality") if name in known})
    try:
        chosen |= {"side": SIDE.read(known["side"])} if "side" in known else {}
        unit = _draft(Field.scratch(sight.state, sight.content), chosen)[0]
    except Refused:
        return values
    values |= dict(
        zip(("weapon", "sidearm"), (Implied(gun.name) for gun in guns.guns_of(sight, unit)), strict=False)
    )
    nationality = named(sight.content.nationalities, unit.nationality)
    values |= {
        "side": Implied(choice_word(SIDE, unit.side)),
        "nationality": Implied(nationality.label if nationality else ""),
    }
    return values | (
        {"bonus": f"{SKILLS[0].label},{ABILITIES['notice'].label}"} if _class_of(sight, chosen).chosen else {}
    )


COMMANDS = (
    Command(
        "create",
        "crear",
        N_("New character"),
        N_("Make a legal character, with the class's bonuses and starting weapons."),
        (
            NAME.argument(),
            options.CLASS,
            BONUS,
            options.NATIONALITY,
            SIDE,
            *options.ATTRIBUTE_OPTIONS,
            options.WEAPON,
            SIDEARM,
            options.GEAR,
            options.RANK,
            options.LEVEL,
            options.SPEAKS,
            AT,
            options.PC,
            *(skill._replace(in_form=True) for skill in options.SKILL_OPTIONS),
        ),
        create,
        key="C",
        aliases=("character", "personaje"),
        rolls=True,
        preview=_preview,
        fill=_fill,
    ),
)
