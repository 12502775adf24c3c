"""Adding, editing and removing units, and their skills, cover and movement."""

from collections.abc import Mapping

from ryf_tui.engine import batches, limits
from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import fold, listed, new_name, pick_row
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.pieces import new_id
from ryf_tui.engine.records import replace, without
from ryf_tui.engine.wording import yes_no
from ryf_tui.games.comandos.content import MOST_SKILL, Content, Skill, Template
from ryf_tui.games.comandos.field import (
    Field,
    Sight,
    adopt,
    change,
    find_rank,
    find_skill,
    known_skills,
    put,
    store,
)
from ryf_tui.games.comandos.rules import options, rounds, wounds
from ryf_tui.games.comandos.rules.armoury import armed_with
from ryf_tui.games.comandos.rules.checks import selected_skill
from ryf_tui.games.comandos.rules.rolls import is_level
from ryf_tui.games.comandos.rules.selecting import select_unit, select_units
from ryf_tui.games.comandos.state import USUAL_HP, State, Unit
from ryf_tui.games.comandos.words import COVER, MOVING, NAME, SIDES, SKILL, UNIT, UNITS, choice_word


def taken_names(state: State) -> set[str]:
    return {fold(name) for name in (*(unit.name for unit in state.units), *SIDES, *SIDES.values())}


def recruit(play: Field, template: Template) -> Unit:
    unit = Unit(
        id=0,
        name=template.name,
        side=template.side,
        rank=adopt(play, find_rank(play, template.rank)) if template.rank else "",
        hp=template.hp,
        max_hp=template.hp,
        morale=template.morale,
        max_morale=template.morale,
        skills={adopt(play, find_skill(play, name)): level for name, level in template.skills.items()},
    )
    for weapon in reversed(template.weapons):
        unit = armed_with(play, unit, weapon)
    return unit


def _model(play: Field, typed: str) -> Unit:
    template = (
        pick_row(typed, play.content.templates, _("template")) if typed else Template(name="-", hp=USUAL_HP)
    )
    return recruit(play, template)


def add(play: Field, args: Args) -> None:
    model = options.applied(play, _model(play, args.text("from")), args, new=True)
    names = batches.claim(
        play, args.text("name"), args.get("count"), taken_names(play.state), len(play.state.units)
    )
    units = [replace(model, id=new_id(play), name=name) for name in names]
    play.update(units=(*play.state.units, *units))
    play.note(N_("Added {names}: {hp} hit points"), names=listed(names), hp=model.hp)
    if play.state.round:
        with play.details():
            rounds.roll_missing(play)


def _renamed(play: Field, units: list[Unit], name: str) -> None:
    if len(units) > 1:
        raise Refused(_("Only one unit can be renamed at a time."))
    if fold(name) in taken_names(play.state) - {fold(units[0].name)}:
        raise Refused(_('The name "{name}" is taken.').format(name=name))
    batches.mark_used(play, name)
    change(play, units[0], name=name)
    play.note(N_("{old} is now called {name}"), old=units[0].name, name=name)


def edit(play: Field, args: Args) -> None:
    units, changes = select_units(play.state, args.text("units")), options.described(args)
    if not changes and "name" not in args:
        raise Refused(_("Nothing to change: give an option, such as hp=8."))
    edited = [options.applied(play, unit, args) for unit in units]
    put(play, edited)
    if changes:
        play.note("{names}: {changes}", names=listed([unit.name for unit in units]), changes=changes)
    for before, after in zip(units, edited, strict=True):
        if after.status is not before.status and not after.standing:
            wounds.fall(play, after)
    if "name" in args:
        _renamed(play, units, args.text("name"))


def remove(play: Field, args: Args) -> None:
    units = select_units(play.state, args.text("units"))
    gone, state = {unit.id for unit in units}, play.state
    play.update(
        units=tuple(rounds.forgetting(unit, gone) for unit in without(state.units, *units)),
        removed=(
            *state.removed,
            *(
                replace(u, skills={}, weapons=(), aim=None, last_shot=None)
                for u in units
                if u.taken or u.dealt
            ),
        ),
        chores=tuple(chore for chore in state.chores if chore.unit not in gone),
        bouts=tuple(bout for bout in state.bouts if not gone.intersection(bout.pair)),
        seen_turn=None if state.seen_turn in gone else state.seen_turn,
    )
    play.note(N_("Removed {names}"), names=listed([unit.name for unit in units]))
    if state.turn in gone:
        rounds.pass_turn(play)


def train(play: Field, args: Args) -> None:
    units, typed = select_units(play.state, args.text("units")), args.text("skill")
    if args.flag("new") and all(fold(typed) not in map(fold, s.names) for s in known_skills(play).values()):
        if is_level(typed):
            raise Refused(_("A skill's name cannot be a number."))
        store(play, Skill(name=new_name(typed)))
    try:
        skill = find_skill(play, typed)
    except Refused as refusal:
        raise Refused(
            _("{refusal} With new, it becomes a skill of your own.").format(refusal=refusal)
        ) from refusal
    if traits := {name: args[name] for name in ("basic", "alone") if name in args}:
        store(play, skill := replace(skill, **traits))
    name = adopt(play, skill)
    put(play, [replace(unit, skills=unit.skills | {name: args.whole("level")}) for unit in units])
    play.note(
        "{names}: {skill} {level}",
        names=listed([unit.name for unit in units]),
        skill=skill,
        level=args.whole("level"),
    )


def move(play: Field, args: Args) -> None:
    units = select_units(play.state, args.text("units"))
    moving = bool(args.get("moving", not units[0].moving))
    put(play, [replace(options.off_mounts(unit) if moving else unit, moving=moving) for unit in units])
    for unit in units:
        play.announce(N_("{who} is on the move") if moving else N_("{who} stops"), who=unit)


def cover(play: Field, args: Args) -> None:
    units = select_units(play.state, args.text("units"))
    put(play, [replace(unit, cover=args["cover"]) for unit in units])
    for unit in units:
        play.say(N_("{who}: cover {cover}"), who=unit, cover=choice_word(COVER, args.text("cover")))


def save_template(play: Field, args: Args) -> None:
    unit, state = select_unit(play.state, args.text("unit")), play.state
    name, carried = args.text("name", unit.name), tuple(held.name for held in unit.weapons)
    weapons = [weapon for weapon in state.weapons if weapon.name in carried]
    skills = {*unit.skills, *(weapon.skill for weapon in weapons)}
    template = Template(
        name=name,
        hp=unit.max_hp,
        morale=unit.max_morale,
        side=unit.side,
        rank=unit.rank,
        skills=unit.skills,
        weapons=carried,
    )
    play.files[f"template {name}"] = Content(
        weapons=tuple(replace(weapon, homemade=False) for weapon in weapons),
        ranks=tuple(replace(rank, homemade=False) for rank in state.ranks if rank.name == unit.rank),
        skills=tuple(replace(skill, homemade=False) for skill in state.skills if skill.name in skills),
        templates=(template,),
    )


def _implied(values: Mapping[str, str]) -> dict[str, str]:
    return {name: Implied(text) for name, text in values.items()}


def _fill_add(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    play = Field.scratch(sight.state, sight.content)
    model = _model(play, known.get("from", ""))
    return {name: text for name, text in _implied(options.current(play, model)).items() if name not in known}


def _fill_edit(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    units = select_units(sight.state, known["units"])
    return _implied({"name": units[0].name, **options.current(sight, units[0])}) if len(units) == 1 else {}


def _fill_train(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    unit = select_units(sight.state, known["units"])[0]
    typed = known.get("skill") or selected_skill(sight, unit)
    skill = next((s for s in known_skills(sight).values() if fold(typed) in map(fold, s.names)), None)
    if not skill:
        return {}
    traits = _implied({"basic": yes_no(skill.basic), "alone": yes_no(skill.alone)})
    return {"skill": typed, "level": str(unit.skills.get(skill.name, "")), **traits}


def _fill_cover(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    """The next kind of cover, so that the key and Enter go through all three."""
    kinds = list(COVER.choices)
    now = kinds.index(select_units(sight.state, known["units"])[0].cover)
    return {"cover": choice_word(COVER, kinds[(now + 1) % len(kinds)])}


_FROM = Param("from", N_("Template"), es="plantilla", vocabulary="templates")
_COUNT = Param("count", N_("How many"), Kind.WHOLE, es="cantidad", low=1, high=limits.UNITS)
_TRAINING = (
    Param("level", N_("Level"), Kind.WHOLE, es="nivel", low=0, high=MOST_SKILL).argument(),
    Param("new", N_("A new skill"), Kind.FLAG, es="nueva"),
    Param("basic", N_("Basic skill"), Kind.FLAG, es="básica"),
    Param("alone", N_("Never combined"), Kind.FLAG, es="sola"),
)

COMMANDS = (
    Command(
        "add",
        "añadir",
        N_("Add"),
        N_("Add a unit or a numbered batch, from a template or from your own figures."),
        (
            NAME.argument(),
            _FROM,
            _COUNT,
            *(p._replace(in_form=False) if p.name == "dead" else p for p in options.OPTIONS),
        ),
        add,
        key="A",
        rolls=True,
        fill=_fill_add,
    ),
    Command(
        "set",
        "editar",
        N_("Edit"),
        N_("Change any figure or state of a unit."),
        (UNITS, NAME, *options.OPTIONS),
        edit,
        key="e",
        fill=_fill_edit,
    ),
    Command(
        "remove",
        "quitar",
        N_("Remove"),
        N_("Take units out of the game."),
        (UNITS,),
        remove,
        key="x",
        rolls=True,
    ),
    Command(
        "skill",
        "habilidad",
        N_("Set a skill"),
        N_("Set the level of any skill, or make a new one."),
        (UNITS, SKILL.argument(), *_TRAINING),
        train,
        key="t",
        fill=_fill_train,
    ),
    Command(
        "move",
        "mover",
        N_("Move or stop"),
        N_("Start or stop moving: +20 to shoot and to be shot. It lifts a gun off its mount."),
        (UNITS, MOVING),
        move,
        key="w",
        instant=True,
    ),
    Command(
        "cover",
        "cubrir",
        N_("Cover"),
        N_("Set cover: medium is +20 to be shot, full is +40."),
        (UNITS, COVER.argument()),
        cover,
        key="o",
        fill=_fill_cover,
    ),
    Command(
        "savetemplate",
        "guardarplantilla",
        N_("Save as template"),
        N_("Keep a unit's figures as a template for any save."),
        (UNIT, NAME.argument(required=False)),
        save_template,
    ),
)
