"""The commands that enter a weapon's figures, hand weapons out, and rest a machine gun on its mount."""

from collections.abc import Iterable, Mapping

from ryf_tui.engine import stock
from ryf_tui.engine.commands import Command, Fill, Implied
from ryf_tui.engine.dice import parse_dice
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import new_name
from ryf_tui.engine.params import Args, Kind, Param, choice_word
from ryf_tui.engine.pieces import Row, say_if_replaced
from ryf_tui.engine.records import replace
from ryf_tui.engine.stock import NAME, UNIT, UNITS
from ryf_tui.games.comandos.commands.params import FEED, SKILL, SPARE, WEAPON
from ryf_tui.games.comandos.commands.proposing import implied
from ryf_tui.games.comandos.commands.selecting import by_whole_name, select_held, select_unit, select_units
from ryf_tui.games.comandos.content import MOST_CARTRIDGES, MOST_RATE, MOST_ROUNDS, Content, Weapon
from ryf_tui.games.comandos.field import (
    Field,
    Sight,
    World,
    find_skill,
    find_weapon,
    for_each_unit,
    known_weapons,
)
from ryf_tui.games.comandos.rules import weapons
from ryf_tui.games.comandos.rules.actions import those_able
from ryf_tui.games.comandos.state import Unit
from ryf_tui.games.comandos.words import rapid_fire_words


def summary(world: World, weapon: Weapon) -> str:
    skill, holds = find_skill(world, weapon.skill).label, _("holds {count}").format(count=weapon.capacity)
    jam = _("jam {factor}").format(factor=weapon.jam)
    return ", ".join([skill, weapon.damage, holds, *rapid_fire_words(weapon), jam])


def _as_typed(play: Field, args: Args) -> Weapon:
    old = by_whole_name(known_weapons(play).values(), args.text("name"))
    figures = {param.name: args[param.name] for param in _FIGURES if param.name in args}
    if "skill" in figures:
        figures["skill"] = find_skill(play, figures["skill"]).name
    if "damage" in figures:
        figures["damage"] = new_name(str(parse_dice(figures["damage"])))
    if old:
        return replace(old, example=old.example and not figures, **figures)
    if missing := [param.word for param in _NEEDED if param.name not in figures]:
        raise Refused(_("A new weapon needs: {options}.").format(options=", ".join(missing)))
    return Weapon(name=args.text("name"), **figures)


def for_a_file(rows: Iterable[Row]) -> tuple[Row, ...]:
    """A row is marked as home-made when its file is read, so the file itself does not say so."""
    return tuple(replace(row, homemade=False) for row in rows)


def define(play: Field, args: Args) -> None:
    weapon = _as_typed(play, args)
    weapons.enter_weapon(play, weapon)
    play.note(N_("Weapon {weapon}: {figures}"), weapon=weapon, figures=summary(play, weapon))
    if args.flag("keep"):
        skills = for_a_file(skill for skill in play.state.skills if skill.name == weapon.skill)
        say_if_replaced(play, play.content.weapons, weapon.name)
        play.files[f"weapon {weapon.name}"] = Content(weapons=for_a_file([weapon]), skills=skills)


def give(play: Field, args: Args) -> None:
    weapon = find_weapon(play, args.text("weapon"))
    units = select_units(play.state, args.text("units"))
    for_each_unit(play, units, lambda unit: weapons.hand_out(play, unit, weapon, args.get("spare")))


def wield(play: Field, args: Args) -> None:
    unit = select_unit(play.state, args.text("unit"))
    weapons.take_up(play, unit, select_held(play, unit, args.text("weapon")))


def drop(play: Field, args: Args) -> None:
    unit = select_unit(play.state, args.text("unit"))
    weapons.put_down(play, unit, select_held(play, unit, args.text("weapon")))


def mount(play: Field, args: Args) -> None:
    def rest_or_lift(unit: Unit) -> None:
        held = select_held(play, unit)
        weapons.set_mounted(play, unit, held, mounted=args.get("on", not held.mounted))

    for_each_unit(play, those_able(select_units(play.state, args.text("units"))), rest_or_lift)


def _fill_define(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    weapon = by_whole_name(known_weapons(sight).values(), known.get("name", ""))
    if not weapon:
        return {"feed": Implied(choice_word(FEED, "magazine"))}
    shown = {param.name: param.written(getattr(weapon, param.name)) for param in _FIGURES}
    shown["skill"] = find_skill(sight, weapon.skill).label
    shown["clear"] = str(weapon.clear or "")
    shown["ranges"] = ",".join(map(str, weapon.ranges))
    return implied(shown)


def _fill_carried(position: int) -> Fill:
    def fill(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
        carried = select_unit(sight.state, known["unit"]).weapons
        if not carried:
            return {}
        return {"weapon": find_weapon(sight, carried[position % len(carried)].name).label}

    return fill


_NEEDED = (
    SKILL,
    Param("damage", N_("Damage"), es="daño"),
    Param("capacity", N_("Capacity"), Kind.WHOLE, es="capacidad", low=1, high=MOST_CARTRIDGES),
)
_FIGURES = (
    *_NEEDED,
    Param("jam", N_("Jam factor"), Kind.WHOLE, es="encasquillamiento", low=0, high=10),
    FEED,
    Param("semi", N_("Semi-automatic"), Kind.FLAG, es="semi"),
    Param("rate", N_("Shots a burst"), Kind.WHOLE, es="cadencia", low=0, high=MOST_RATE),
    Param("mount", N_("Bipod or tripod"), Kind.FLAG, es="apoyo"),
    Param("ranges", N_("Five ranges, m"), Kind.WHOLES, es="alcances", low=1),
    Param("clear", N_("Rounds to clear"), Kind.WHOLE, es="desencasquillar", low=0, high=MOST_ROUNDS),
)
_KEEP = Param("keep", N_("Keep for others"), Kind.FLAG, es="conservar")
_CARRIED = WEAPON._replace(vocabulary="carried").argument()

COMMANDS = (
    Command(
        "weapon", "arma", N_("Weapon figures"),
        N_("Enter a new weapon, or change the figures of one. With keep, other saves get it too."),
        (NAME._replace(vocabulary="weapons").argument(), *_FIGURES, _KEEP), define, key="Y",
        fill=_fill_define,
    ),
    Command(
        "give", "dar", N_("Give a weapon"),
        N_("Hand out a loaded weapon, or set its spare reloads."),
        (UNITS, WEAPON.argument(), SPARE), give, key="G",
    ),
    stock.WIELD._replace(params=(UNIT, _CARRIED), run=wield, fill=_fill_carried(1)),
    Command(
        "drop", "soltar", N_("Drop a weapon"),
        N_("Take a weapon away from a unit."),
        (UNIT, _CARRIED), drop, fill=_fill_carried(0),
    ),
    Command(
        "mount", "apoyar", N_("Bipod or tripod"),
        N_("Rest a machine gun on its mount, or lift it off. Off it, it fires as a submachine gun."),
        (UNITS, Param("on", N_("On its mount"), Kind.FLAG, es="apoyada")), mount, key="B", instant=True,
    ),
)  # fmt: skip
