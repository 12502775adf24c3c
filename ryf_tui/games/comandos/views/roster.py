"""The roster's lines: one for each unit and, folded under it, one for each of its skills."""

from collections.abc import Sequence

from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import _
from ryf_tui.engine.view import Cell, Entry, Heading, Row, bar
from ryf_tui.games.comandos import degrees
from ryf_tui.games.comandos.content import Skill
from ryf_tui.games.comandos.field import (
    Sight,
    World,
    find_skill,
    find_weapon,
    jam_factor,
    known_skills,
    rank_of,
)
from ryf_tui.games.comandos.rules.selecting import line_key
from ryf_tui.games.comandos.rules.shots import has_follow_up
from ryf_tui.games.comandos.state import Held, Unit
from ryf_tui.games.comandos.words import status_word

_BLANK = Cell("")


def headings() -> Sequence[Heading]:
    return (
        Heading(_("Order"), 28, shrink=1),
        Heading(_("Health, morale"), 21),
        Heading(_("Weapon"), 27, shrink=0),
    )


def skills_of(world: World, unit: Unit) -> list[Skill]:
    return [skill for skill in known_skills(world).values() if skill.name in unit.skills]


def entries(sight: Sight, units: Sequence[Unit]) -> list[Entry]:
    found = []
    for unit in units:
        key = line_key(unit)
        found.append(Entry(key, unit.name, folds=bool(unit.skills)))
        if sight.look.is_open(key):
            found += [Entry(line_key(unit, skill.name), "") for skill in skills_of(sight, unit)]
    return found


def _action(world: World, unit: Unit) -> Cell:
    state = world.state
    if not unit.standing:
        return Cell(status_word(unit.status), Tone.DANGER)
    if unit.unaware:
        return Cell(_("unaware"), Tone.WARNING)
    if not 0 < unit.acted == state.round:
        return Cell(_("hidden") if unit.hidden else _("deposed") * unit.deposed, Tone.DIM)
    if unit.second == "no":
        return Cell(_("done"), Tone.DIM)
    penalty = f" {state.house.second:+}" if unit.second == "penalised" else ""
    return Cell(_("2nd") + penalty, Tone.GOOD)


def weapon_news(world: World, unit: Unit, held: Held) -> Cell:
    """The one thing that most needs saying of it, if any does."""
    chore = world.state.chore_of(unit)
    if chore and chore.weapon == held.name:
        text = _("reload {left}") if chore.task == "reload" else _("clear {left}")
        return Cell(text.format(left=chore.left), Tone.WARNING)
    if held.jammed:
        return Cell(_("JAMMED"), Tone.DANGER)
    if not held.loaded:
        return Cell(_("EMPTY"), Tone.DANGER)
    return Cell(_("2nd shot"), Tone.GOOD) if has_follow_up(world, held) else _BLANK


def _weapon_state(world: World, unit: Unit, held: Held) -> Cell:
    if (news := weapon_news(world, unit, held)).text:
        return news
    factor = _("jam {factor}").format(factor=jam_factor(world, held))
    return Cell(factor + _(" set") * held.mounted, Tone.WARNING if held.dirt else Tone.DIM)


def _weapon(world: World, unit: Unit) -> Row:
    if not (held := unit.in_hand):
        return (Cell(_("unarmed"), Tone.DIM),)
    weapon = find_weapon(world, held.name)
    return (
        Cell(weapon.label),
        Cell(f"{held.loaded}/{weapon.capacity}", right=True),
        _weapon_state(world, unit, held),
    )


def unit_line(sight: Sight, unit: Unit) -> Sequence[Row]:
    tone = Tone.DIM if not unit.standing else Tone.ACCENT if unit.pc else Tone.NORMAL
    fold_sign = " " if not unit.skills else "-" if sight.look.is_open(line_key(unit)) else "+"
    rank = rank_of(sight, unit)
    name = f"{fold_sign}{unit.name}" + (f", {rank.label}" if rank and sight.look.wide else "")
    health = Tone.GOOD if unit.hp * 2 > unit.max_hp else Tone.WARNING if unit.hp else Tone.DANGER
    morale = Tone.DIM if unit.morale == unit.max_morale else Tone.WARNING if unit.morale else Tone.DANGER
    return (
        (
            Cell("" if unit.initiative is None else str(unit.initiative), right=True),
            Cell(name, tone),
            _action(sight, unit),
        ),
        (
            Cell(bar(unit.hp, unit.max_hp), health),
            Cell(f"{unit.hp}/{unit.max_hp}", right=True),
            Cell(_("M{morale}").format(morale=unit.morale), morale),
        ),
        _weapon(sight, unit),
    )


def outline_line(unit: Unit) -> Sequence[Row]:
    """All that the players see of another side's unit."""
    status = Cell(status_word(unit.status), Tone.DIM if unit.standing else Tone.DANGER)
    return (_BLANK, Cell(f" {unit.name}"), _BLANK), (status,), (_BLANK,)


def skill_line(world: World, unit: Unit, name: str) -> Sequence[Row]:
    level, skill = unit.skills[name], find_skill(world, name)
    trait = _("basic") if skill.basic else _("never combined") * skill.alone
    return (
        (_BLANK, Cell(f"  {skill.label} {level}")),
        (Cell(degrees.strip(level, width=19), Tone.DIM),),
        (Cell(trait, Tone.DIM),),
    )
