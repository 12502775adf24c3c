"""Making a character by the book's budgets."""

from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import pick_row, split_list
from ryf_tui.engine.params import Args, Param
from ryf_tui.engine.pieces import label_of
from ryf_tui.engine.records import replace
from ryf_tui.engine.stock import NAME
from ryf_tui.engine.wording import figure, word
from ryf_tui.games.ryf1942.commands import options, recruiting
from ryf_tui.games.ryf1942.commands.character_steps import STEPS, free_name, proposed_points
from ryf_tui.games.ryf1942.commands.editing import carrying, with_options
from ryf_tui.games.ryf1942.commands.form_defaults import Known
from ryf_tui.games.ryf1942.commands.params import AT, SIDE
from ryf_tui.games.ryf1942.commands.weapons import choose_weapon
from ryf_tui.games.ryf1942.content import CharacterClass
from ryf_tui.games.ryf1942.field import Field, Sight, World
from ryf_tui.games.ryf1942.rules.characters.creation import (
    Budget,
    blank,
    faults_in_choices,
    faults_in_points,
    issued_weapon,
    points_left,
    side_of,
    with_class_bonuses,
)
from ryf_tui.games.ryf1942.rules.characters.traits import defence, load_kg, rank_earned
from ryf_tui.games.ryf1942.rules.combat.guns import guns_of
from ryf_tui.games.ryf1942.rules.turns.initiative import roll_missing
from ryf_tui.games.ryf1942.skills import ABILITIES, SKILLS, find_ability
from ryf_tui.games.ryf1942.state import Unit
from ryf_tui.games.ryf1942.words import SIDES

BONUS = Param("bonus", N_("Soldier's +4s"), es="bonos", vocabulary="skills")
SIDEARM = Param("sidearm", N_("Pistol"), es="pistola", vocabulary="weapons")


def _class_of(world: World, args: Args) -> CharacterClass:
    return pick_row(args.text("class", "Soldier"), world.content.classes, _("class"))


def _starting_weapons(
    play: Field, unit: Unit, character_class: CharacterClass, args: Args
) -> tuple[Unit, list[str]]:
    slots = dict(zip(("weapon", "sidearm"), reversed(character_class.weapons), strict=False))
    faults = []
    for slot in ("weapon", "sidearm"):
        if slot not in args and slot not in slots:
            continue
        scoped = character_class.scope and slot == "weapon"
        weapon = choose_weapon(
            play, args.text(slot) or issued_weapon(play, unit, slots[slot], scoped=scoped).name
        )
        if character_class.weapons and weapon.kind not in slots.get(slot, ()):
            message = _("A {kind} does not start with the {weapon}.")
            faults.append(message.format(kind=character_class.label, weapon=weapon.label))
        unit = replace(unit, weapons=carrying(play, unit.weapons, weapon, Args(scope=scoped)))
    return unit, faults


def _before_bonuses(play: Field, character_class: CharacterClass, args: Args) -> Unit:
    """A player's character of the lowest rank, unless the options say otherwise."""
    chosen = Args({"pc": True, **args, "class": character_class.name})
    chosen.pop("weapon", None)
    unit = with_options(play, blank(args.text("name", "?")), chosen)
    unit = replace(unit, side=side_of(play, unit))
    if not unit.nationality:
        of_its_side = (one.name for one in play.content.nationalities if one.side == unit.side)
        unit = replace(unit, nationality=next(of_its_side, ""))
    return unit if unit.rank else replace(unit, rank=rank_earned(play, unit.side, 0).name)


def _draft(play: Field, args: Args) -> tuple[Unit, Budget, list[str]]:
    """The character, the points left, and what is illegal."""
    character_class = _class_of(play, args)
    unit = _before_bonuses(play, character_class, args)
    left, faults = points_left(play, unit), list(faults_in_points(play, unit))
    picks = list(dict.fromkeys(find_ability(name, SKILLS).key for name in split_list(args.text("bonus"))))
    unit = with_class_bonuses(unit, character_class, picks)
    faults += faults_in_choices(unit, character_class, picks)
    unit, misarmed = _starting_weapons(play, unit, character_class, args)
    return unit, left, faults + misarmed


def create(play: Field, args: Args) -> None:
    unit, (attributes, skills), faults = _draft(play, args)
    play.object_to(*faults)
    made = recruiting.enlist(play, unit, args.text("name"), None, "", None)[0]
    play.note(_("New character: {who}, {kind}"), who=made, kind=_class_of(play, args).label)
    if attributes > 0 or skills > 0:
        message = _("Points left unspent: {attributes} of attributes, {skills} of skills")
        play.note(message, Tone.WARNING, attributes=max(0, attributes), skills=max(0, skills))
    if play.state.round:
        roll_missing(play)


def _preview(play: Field, args: Args) -> None:
    unit, left, faults = _draft(play, args)
    message = N_(
        "Points left: {attributes} of attributes, {skills} of skills. {hp} HP, Defence {defence}, load {kg} kg"
    )
    figures = {"hp": unit.max_hp, "defence": defence(play, unit), "kg": figure(load_kg(play, unit))}
    play.answer(message, Tone.STRONG, **left._asdict(), **figures)
    if faults:
        play.answer("{text}", Tone.WARNING, text=" ".join(faults))
    else:
        bonuses = ", ".join(
            f"{ABILITIES[key].label} +{n}" for key, n in _class_of(play, args).bonuses.items()
        )
        play.answer(N_("Legal. Class bonuses: {bonuses}"), Tone.GOOD, bonuses=bonuses or args.text("bonus"))


def _fill(sight: Sight, known: Known) -> Known:
    values: dict[str, str] = {
        "class": sight.content.classes[0].label,
        "level": Implied("1"),
        "pc": Implied(_("yes")),
    }
    chosen = Args({name: known[name] for name in ("class", "nationality") if name in known})
    try:
        if "side" in known:
            chosen["side"] = SIDE.read(known["side"])
        unit, _left, _faults = _draft(Field.scratch(sight.state, sight.content), chosen)
    except Refused:
        return values
    character_class = _class_of(sight, chosen)
    values |= {"name": free_name(sight, character_class), **proposed_points(sight, character_class, known)}
    for slot, gun in zip(("weapon", "sidearm"), guns_of(sight, unit), strict=False):
        values[slot] = Implied(gun.name)
    values["side"] = Implied(word(SIDES, unit.side))
    values["nationality"] = Implied(label_of(sight.content.nationalities, unit.nationality))
    if character_class.chosen:
        values["bonus"] = f"{ABILITIES['ranged'].label},{ABILITIES['notice'].label}"
    return values


_PARAMS = (
    NAME.argument(), options.CLASS, BONUS, options.NATIONALITY, SIDE, *options.ATTRIBUTE_OPTIONS,
    options.WEAPON, SIDEARM, options.GEAR, options.RANK, options.LEVEL, options.SPEAKS, AT, options.PC,
    *(skill._replace(in_form=True) for skill in options.SKILL_OPTIONS),
)  # fmt: skip

COMMANDS = (
    Command(
        "create",
        "crear",
        N_("New character"),
        N_("Make a legal character, with the class's bonuses and starting weapons."),
        _PARAMS,
        create,
        key="C",
        aliases=("character", "personaje"),
        rolls=True,
        preview=_preview,
        fill=_fill,
        steps=STEPS,
    ),
)
