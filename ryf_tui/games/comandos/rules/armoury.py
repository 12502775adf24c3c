"""Entering a weapon's figures, handing weapons out, and resting a machine gun on its mount."""

from collections.abc import Iterator, Mapping

from ryf_tui.engine.commands import Command, Fill, Implied
from ryf_tui.engine.dice import parse_dice
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import fold, new_name
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.records import replace
from ryf_tui.engine.wording import yes_no
from ryf_tui.games.comandos.content import MOST_CARTRIDGES, MOST_RATE, MOST_ROUNDS, Content, Weapon
from ryf_tui.games.comandos.degrees import DIFFICULTIES
from ryf_tui.games.comandos.field import (
    Field,
    Sight,
    World,
    adopt,
    change,
    change_held,
    find_skill,
    find_weapon,
    known_weapons,
    put,
    store,
)
from ryf_tui.games.comandos.rules.selecting import select_held, select_unit, select_units
from ryf_tui.games.comandos.rules.shots import skill_for
from ryf_tui.games.comandos.state import Held, Unit
from ryf_tui.games.comandos.words import FEED, NAME, SKILL, UNIT, UNITS, choice_word


def faults_of(world: World, weapon: Weapon) -> Iterator[str]:
    """What is wrong with a weapon's figures that their types cannot say."""
    try:
        find_skill(world, weapon.skill)
    except Refused as refusal:
        yield f"skill: {refusal}"
    try:
        if any(count < 0 for count, _sides in parse_dice(weapon.damage).groups):
            yield "damage: " + _("Dice cannot be subtracted here.")
    except Refused as refusal:
        yield f"damage: {refusal}"
    if weapon.ranges and (
        len(weapon.ranges) != len(DIFFICULTIES) or list(weapon.ranges) != sorted(weapon.ranges)
    ):
        yield "ranges: " + _("Expected five distances, from the shortest to the longest.")


def _same_name(world: World, typed: str) -> Weapon | None:
    """Only a whole name edits a weapon, so that a new one can start like an old one."""
    return next((w for w in known_weapons(world).values() if fold(typed) in map(fold, w.names)), None)


def define(play: Field, args: Args) -> None:
    name = args.text("name")
    old = _same_name(play, name)
    figures = {p.name: args[p.name] for p in _FIGURES if p.name in args}
    if "skill" in figures:
        figures["skill"] = find_skill(play, figures["skill"]).name
    if "damage" in figures:
        figures["damage"] = new_name(str(parse_dice(figures["damage"])))
    if old:
        weapon = replace(old, example=old.example and not figures, **figures)
    elif missing := [p.word for p in _FIGURES[:3] if p.name not in figures]:
        raise Refused(_("A new weapon needs: {options}.").format(options=", ".join(missing)))
    else:
        weapon = Weapon(name=name, **figures)
    if fault := next(faults_of(play, weapon), ""):
        raise Refused(fault)
    store(play, weapon)
    adopt(play, weapon)
    put(
        play,
        [
            replace(u, weapons=tuple(fitted(play, held) for held in u.weapons))
            for u in play.state.units
            if any(h.name == weapon.name for h in u.weapons)
        ],
    )
    play.note(N_("Weapon {weapon}: {figures}"), weapon=weapon, figures=summary(play, weapon))
    if args.flag("keep"):
        skills = tuple(
            replace(skill, homemade=False) for skill in play.state.skills if skill.name == weapon.skill
        )
        play.files[f"weapon {weapon.name}"] = Content(
            weapons=(replace(weapon, homemade=False),), skills=skills
        )


def fitted(world: World, held: Held) -> Held:
    """The same weapon within its figures, which may have been edited since it was handed out."""
    weapon = find_weapon(world, held.name)
    return replace(
        held,
        name=weapon.name,
        loaded=min(held.loaded, weapon.capacity),
        mounted=held.mounted and weapon.mount,
    )


def summary(world: World, weapon: Weapon) -> str:
    parts = [
        find_skill(world, weapon.skill).label,
        weapon.damage,
        _("holds {count}").format(count=weapon.capacity),
        _("semi") * weapon.semi,
        _("bursts of {count}").format(count=weapon.rate) * bool(weapon.rate),
        _("jam {factor}").format(factor=weapon.jam),
    ]
    return ", ".join(filter(None, parts))


def armed_with(play: Field, unit: Unit, typed: str) -> Unit:
    """The unit with that weapon in hand. One that it did not carry comes loaded."""
    weapon = find_weapon(play, typed)
    held = next((held for held in unit.weapons if held.name == weapon.name), None)
    held = held or Held(name=adopt(play, weapon), loaded=weapon.capacity)
    return replace(unit, weapons=(held, *(other for other in unit.weapons if other is not held)))


def give(play: Field, args: Args) -> None:
    weapon = find_weapon(play, args.text("weapon"))
    for unit in select_units(play.state, args.text("units")):
        if all(held.name != weapon.name for held in unit.weapons):
            change(
                play, unit, weapons=(*unit.weapons, Held(name=adopt(play, weapon), loaded=weapon.capacity))
            )
        elif "spare" not in args:
            raise Refused(_("{who} already has the {weapon}.").format(who=unit.name, weapon=weapon.label))
        if "spare" in args:
            change_held(play, unit, weapon.name, spare=args.whole("spare"))
        play.say(N_("{who} is given the {weapon}"), who=unit, weapon=weapon)


def wield(play: Field, args: Args) -> None:
    unit = select_unit(play.state, args.text("unit"))
    held = select_held(play, unit, args.text("weapon"))
    put(play, [replace(armed_with(play, unit, held.name), aim=unit.aim if held is unit.in_hand else None)])
    play.say(N_("{who} takes up the {weapon}"), who=unit, weapon=find_weapon(play, held.name))


def drop(play: Field, args: Args) -> None:
    unit = select_unit(play.state, args.text("unit"))
    held = select_held(play, unit, args.text("weapon"))
    change(
        play,
        unit,
        weapons=tuple(h for h in unit.weapons if h is not held),
        aim=None if held is unit.in_hand else unit.aim,
    )
    play.update(chores=tuple(c for c in play.state.chores if (c.unit, c.weapon) != (unit.id, held.name)))
    play.say(N_("{who} drops the {weapon}"), who=unit, weapon=find_weapon(play, held.name))


def mount(play: Field, args: Args) -> None:
    for unit in select_units(play.state, args.text("units")):
        held = select_held(play, unit)
        weapon, mounted = find_weapon(play, held.name), bool(args.get("on", not held.mounted))
        if not weapon.mount:
            raise Refused(_("The {weapon} has no bipod or tripod.").format(weapon=weapon.label))
        change_held(play, unit, held.name, mounted=mounted)
        change(play, unit, moving=unit.moving and not mounted)
        play.say(
            N_("{who} rests the {weapon} on its mount: it uses {skill}")
            if mounted
            else N_("{who} lifts the {weapon} off its mount: it uses {skill}"),
            who=unit,
            weapon=weapon,
            skill=skill_for(play, replace(held, mounted=mounted), moving=False),
        )


def _fill_define(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    weapon = _same_name(sight, known.get("name", ""))
    if not weapon:
        return {"feed": Implied(choice_word(FEED, "magazine"))}
    shown = {name: str(getattr(weapon, name)) for name in ("damage", "capacity", "jam", "rate")} | {
        "skill": find_skill(sight, weapon.skill).label,
        "feed": choice_word(FEED, weapon.feed),
        "semi": yes_no(weapon.semi),
        "mount": yes_no(weapon.mount),
        "clear": str(weapon.clear or ""),
        "ranges": ",".join(map(str, weapon.ranges)),
    }
    return {name: Implied(text) for name, text in shown.items()}


def _fill_carried(position: int) -> Fill:
    def fill(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
        weapons = select_unit(sight.state, known["unit"]).weapons
        return {"weapon": find_weapon(sight, weapons[position % len(weapons)].name).label} if weapons else {}

    return fill


_FIGURES = (
    SKILL,
    Param("damage", N_("Damage"), es="daño"),
    Param("capacity", N_("Capacity"), Kind.WHOLE, es="capacidad", low=1, high=MOST_CARTRIDGES),
    Param("jam", N_("Jam factor"), Kind.WHOLE, es="encasquillamiento", low=0, high=10),
    FEED,
    Param("semi", N_("Semi-automatic"), Kind.FLAG, es="semi"),
    Param("rate", N_("Shots a burst"), Kind.WHOLE, es="cadencia", low=0, high=MOST_RATE),
    Param("mount", N_("Bipod or tripod"), Kind.FLAG, es="apoyo"),
    Param("ranges", N_("Five ranges, m"), Kind.WHOLES, es="alcances", low=1),
    Param("clear", N_("Rounds to clear"), Kind.WHOLE, es="desencasquillar", low=0, high=MOST_ROUNDS),
)
WEAPON = Param("weapon", N_("Weapon"), es="arma", vocabulary="weapons")
SPARE = Param("spare", N_("Spare reloads"), Kind.WHOLE, es="repuestos", low=0)
_CARRIED = WEAPON._replace(vocabulary="carried").argument()

COMMANDS = (
    Command(
        "weapon",
        "arma",
        N_("Weapon figures"),
        N_("Enter a new weapon, or change the figures of one. With keep, other saves get it too."),
        (
            NAME._replace(vocabulary="weapons").argument(),
            *_FIGURES,
            Param("keep", N_("Keep for others"), Kind.FLAG, es="conservar"),
        ),
        define,
        key="Y",
        fill=_fill_define,
    ),
    Command(
        "give",
        "dar",
        N_("Give a weapon"),
        N_("Hand out a loaded weapon, or set its spare reloads."),
        (UNITS, WEAPON.argument(), SPARE),
        give,
        key="G",
    ),
    Command(
        "wield",
        "empuñar",
        N_("Change weapon"),
        N_("Take another carried weapon in hand."),
        (UNIT, _CARRIED),
        wield,
        key="W",
        fill=_fill_carried(1),
    ),
    Command(
        "drop",
        "soltar",
        N_("Drop a weapon"),
        N_("Take a weapon away from a unit."),
        (UNIT, _CARRIED),
        drop,
        fill=_fill_carried(0),
    ),
    Command(
        "mount",
        "apoyar",
        N_("Bipod or tripod"),
        N_("Rest a machine gun on its mount, or lift it off. Off it, it fires as a submachine gun."),
        (UNITS, Param("on", N_("On its mount"), Kind.FLAG, es="apoyada")),
        mount,
        key="B",
        instant=True,
    ),
)
