"""The commands that add, edit and remove units, and set their skills, cover and movement."""

from collections.abc import Mapping

from ryf_tui.engine import limits, stock
from ryf_tui.engine.commands import Command
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import new_name, pick_row
from ryf_tui.engine.params import Args, Kind, Param, choice_word
from ryf_tui.engine.pieces import keep_copy, put, say_if_replaced
from ryf_tui.engine.records import replace
from ryf_tui.engine.stock import NAME, UNIT, UNITS
from ryf_tui.engine.wording import yes_no
from ryf_tui.games.comandos.commands import options
from ryf_tui.games.comandos.commands.movement import MOVE
from ryf_tui.games.comandos.commands.params import COVER, SKILL
from ryf_tui.games.comandos.commands.proposing import implied, selected_skill
from ryf_tui.games.comandos.commands.selecting import (
    by_whole_name,
    is_level,
    select_unit,
    select_units,
)
from ryf_tui.games.comandos.commands.weapons import for_a_file
from ryf_tui.games.comandos.content import MOST_SKILL, Content, Skill, Template
from ryf_tui.games.comandos.field import Field, Sight, find_skill, for_each_unit, known_skills
from ryf_tui.games.comandos.rules import movement, roster
from ryf_tui.games.comandos.rules.actions import those_able
from ryf_tui.games.comandos.rules.routes import stationed
from ryf_tui.games.comandos.rules.wounds import fall_if_felled
from ryf_tui.games.comandos.sides import side_for_recruit
from ryf_tui.games.comandos.state import USUAL_HP, Unit


def _model(play: Field, typed: str) -> Unit:
    if not typed:
        return roster.recruit(play, Template(name="-", hp=USUAL_HP))
    return roster.recruit(play, pick_row(typed, play.content.templates, _("template")))


def add(play: Field, args: Args) -> None:
    model = options.applied(play, _model(play, args.text("from")), args, new=True)
    roster.enlist(play, model, args.text("name"), args.get("count"), options.place_in(play.state, args))


def edit(play: Field, args: Args) -> None:
    units, changes = select_units(play.state, args.text("units")), options.described(args)
    if not changes and "name" not in args:
        raise Refused(_("Nothing to change: give an option, such as hp=8."))
    edited = [options.applied(play, unit, args) for unit in units]
    if "at" in args:
        edited = stationed(play.state, edited, options.place_in(play.state, args))
    put(play, edited)
    if changes:
        revealed = [after for unit, after in zip(units, edited, strict=True) if unit.hidden]
        roster.tell_owners(
            play, "{names}: {changes}", edited, changes=changes, several=roster.appearing(play, revealed)
        )
    before = {unit.id: unit for unit in units}
    for_each_unit(play, edited, lambda after: fall_if_felled(play, before[after.id], after))
    if "name" in args:
        if len(units) > 1:
            raise Refused(_("Only one unit can be renamed at a time."))
        roster.rename(play, edited[0], args.text("name"))


def remove(play: Field, args: Args) -> None:
    roster.dismiss(play, select_units(play.state, args.text("units")))


def _skill_named(play: Field, typed: str, *, new: bool) -> Skill:
    if new and not by_whole_name(known_skills(play).values(), typed):
        if is_level(typed):
            raise Refused(_("A skill's name cannot be a number."))
        keep_copy(play, Skill(name=new_name(typed)))
    try:
        return find_skill(play, typed)
    except Refused as refusal:
        message = _("{refusal} With new, it becomes a skill of your own.")
        raise Refused(message.format(refusal=refusal)) from refusal


def train(play: Field, args: Args) -> None:
    units = select_units(play.state, args.text("units"))
    skill = _skill_named(play, args.text("skill"), new=args.flag("new"))
    if traits := args.among(("basic", "alone")):
        skill = replace(skill, **traits)
        keep_copy(play, skill)
    roster.teach(play, units, skill, args.whole("level"))


def cover(play: Field, args: Args) -> None:
    movement.take_cover(play, select_units(play.state, args.text("units")), args["cover"])


def save_template(play: Field, args: Args) -> None:
    unit, state = select_unit(play.state, args.text("unit")), play.state
    name, carried = args.text("name", unit.name), tuple(held.name for held in unit.weapons)
    weapons = [weapon for weapon in state.weapons if weapon.name in carried]
    skills = {*unit.skills, *(weapon.skill for weapon in weapons)}
    template = Template(name=name, hp=unit.max_hp, morale=unit.max_morale, side=unit.side, rank=unit.rank)
    say_if_replaced(play, play.content.templates, name)
    play.files[f"template {name}"] = Content(
        weapons=for_a_file(weapons),
        ranks=for_a_file(rank for rank in state.ranks if rank.name == unit.rank),
        skills=for_a_file(skill for skill in state.skills if skill.name in skills),
        templates=(replace(template, skills=unit.skills, weapons=carried),),
    )
    if left_out := options.beyond_a_template(unit):
        message = N_("A template does not keep these, so give them to add: {options}")
        play.answer(message, Tone.WARNING, options=", ".join(left_out))


def _fill_add(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    play, typed = Field.scratch(sight.state, sight.content), known.get("from", "")
    model = _model(play, typed)
    figures = options.current(play, model)
    values = implied({name: text for name, text in figures.items() if name not in known})
    if typed:
        values["name"] = pick_row(typed, sight.content.templates, _("template")).label
    if (side := side_for_recruit(sight.state, model.side)) != model.side:
        values["side"] = side
    return values | {"at": sight.look.square}


def _fill_edit(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    units = select_units(sight.state, known["units"])
    return implied({"name": units[0].name, **options.current(sight, units[0])}) if len(units) == 1 else {}


def _fill_train(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    unit = select_units(sight.state, known["units"])[0]
    typed = known.get("skill") or selected_skill(sight, unit)
    skill = by_whole_name(known_skills(sight).values(), typed)
    if not skill:
        return {}
    traits = implied({"basic": yes_no(skill.basic), "alone": yes_no(skill.alone)})
    return {"skill": typed, "level": str(unit.skills.get(skill.name, "")), **traits}


def _fill_cover(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    """The next kind of cover, so that the key and Enter go through all three."""
    kinds = list(COVER.choices)
    present = kinds.index(those_able(select_units(sight.state, known["units"]))[0].cover)
    return {"cover": choice_word(COVER, kinds[(present + 1) % len(kinds)])}


_FROM = Param("from", N_("Template"), es="plantilla", vocabulary="templates")
_COUNT = Param("count", N_("How many"), Kind.WHOLE, es="cantidad", low=1, high=limits.UNITS)
_TRAINING = (
    Param("level", N_("Level"), Kind.WHOLE, es="nivel", low=0, high=MOST_SKILL).argument(),
    Param("new", N_("A new skill"), Kind.FLAG, es="nueva"),
    Param("basic", N_("Basic skill"), Kind.FLAG, es="básica"),
    Param("alone", N_("Never combined"), Kind.FLAG, es="sola"),
)
_NEWCOMER = [param._replace(in_form=False) if param.name == "dead" else param for param in options.OPTIONS]

COMMANDS = (
    stock.ADD._replace(
        help=N_("Add a unit or a batch. Any skills go in as: explosives 60, climb 40."),
        params=(NAME.argument(), _FROM, _COUNT, *_NEWCOMER), run=add, rolls=True, fill=_fill_add,
    ),
    stock.SET._replace(
        help=N_("Change any figure or state of a unit."),
        params=(UNITS, NAME, *options.OPTIONS), run=edit, fill=_fill_edit,
    ),
    stock.REMOVE._replace(help=N_("Take units out of the game."), run=remove, key="x", rolls=True),
    Command(
        "skill", "habilidad", N_("Set a skill"),
        N_("Set the level of any skill, or make a new one."),
        (UNITS, SKILL.argument(), *_TRAINING), train, key="t", fill=_fill_train,
    ),
    MOVE,
    Command(
        "cover", "cubrir", N_("Cover"),
        N_("Set cover: medium is +20 to be shot, full is +40."),
        (UNITS, COVER.argument()), cover, key="o", fill=_fill_cover,
    ),
    Command(
        "savetemplate", "guardarplantilla", N_("Save as template"),
        N_("Keep a unit's figures as a template for any save."),
        (UNIT, NAME.argument(required=False)), save_template,
    ),
)  # fmt: skip
