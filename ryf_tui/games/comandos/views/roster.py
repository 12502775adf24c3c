"""The roster's lines: one for each unit and, folded under it, one for each of its skills."""

from collections.abc import Sequence

from ryf_tui.engine.crowds import remembered
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import _
from ryf_tui.engine.tag_cells import with_tags
from ryf_tui.engine.view import Cell, Entry, Heading, Row, bar
from ryf_tui.engine.wording import word
from ryf_tui.games.comandos import bands
from ryf_tui.games.comandos.commands.proposing import line_key
from ryf_tui.games.comandos.content import Skill
from ryf_tui.games.comandos.field import Sight, World, find_skill, find_weapon, known_skills, rank_of
from ryf_tui.games.comandos.rules.jams import jam_factor
from ryf_tui.games.comandos.rules.shots import has_follow_up
from ryf_tui.games.comandos.sides import has_own_sides
from ryf_tui.games.comandos.state import Held, Unit
from ryf_tui.games.comandos.words import SIDES, posture_words, status_word, trait_word

_BLANK = Cell("")


def headings() -> Sequence[Heading]:
    return (
        Heading(_("Order"), 28, shrink=1),
        Heading(_("Health, morale"), 21),
        Heading(_("Weapon"), 27, shrink=0),
    )


@remembered
def _places(known: dict[str, Skill]) -> dict[str, tuple[int, Skill]]:
    return {skill.name: (place, skill) for place, skill in enumerate(known.values())}


def skills_of(world: World, unit: Unit) -> list[Skill]:
    places = _places(known_skills(world))
    return [skill for _place, skill in sorted(places[name] for name in unit.skills if name in places)]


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
    if not state.has_acted(unit) or (unit.hidden and unit.second == "no"):
        if unit.hidden:
            return Cell(_("hidden"), Tone.DIM)
        if unit.deposed:
            return Cell(_("deposed"), Tone.DIM)
        # Between fights the cell is free, and a GM with sides of their own can see who is on which.
        return Cell(word(SIDES, unit.side) if not state.round and has_own_sides(state) else "", Tone.DIM)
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
    if held.mounted:
        factor += _(" set")
    return Cell(factor, Tone.WARNING if held.dirt else Tone.DIM)


def _weapon(world: World, unit: Unit) -> Row:
    if not (held := unit.in_hand):
        return (Cell(_("unarmed"), Tone.DIM),)
    weapon = find_weapon(world, held.name)
    return (
        Cell(weapon.label),
        Cell(f"{held.loaded}/{weapon.capacity}", right=True),
        _weapon_state(world, unit, held),
    )


def _name(sight: Sight, unit: Unit) -> Cell:
    sign = " "
    if unit.skills:
        sign = "-" if sight.look.is_open(line_key(unit)) else "+"
    name = sign + unit.name
    if sight.look.wide and (rank := rank_of(sight, unit)):
        name += f", {rank.label}"
    if not unit.standing:
        return Cell(name, Tone.DIM)
    return Cell(name, Tone.ACCENT if unit.pc else Tone.NORMAL)


def _health(unit: Unit) -> Row:
    health, morale = Tone.GOOD, Tone.DIM
    if unit.hp * 2 <= unit.max_hp:
        health = Tone.WARNING if unit.hp else Tone.DANGER
    if unit.morale != unit.max_morale:
        morale = Tone.WARNING if unit.morale else Tone.DANGER
    return (
        Cell(bar(unit.hp, unit.max_hp, 4), health),
        Cell(f"{unit.hp}/{unit.max_hp}", right=True),
        Cell(_("morale {morale}").format(morale=unit.morale), morale),
    )


def unit_line(sight: Sight, unit: Unit) -> Sequence[Row]:
    initiative = Cell("" if unit.initiative is None else str(unit.initiative), right=True)
    action = with_tags(_action(sight, unit), sight.state, unit)
    return (initiative, _name(sight, unit), action), _health(unit), _weapon(sight, unit)


def outline_line(unit: Unit, *, brief: bool = True) -> Sequence[Row]:
    """Another side's unit: its name, its state and, unless `brief`, its cover and movement."""
    status = Cell(status_word(unit.status), Tone.DIM if unit.standing else Tone.DANGER)
    posture = _BLANK if brief else Cell(", ".join(posture_words(unit)), Tone.DIM)
    return (_BLANK, Cell(f" {unit.name}"), _BLANK), (status,), (posture,)


def skill_line(world: World, unit: Unit, name: str) -> Sequence[Row]:
    level, skill = unit.skills[name], find_skill(world, name)
    return (
        (_BLANK, Cell(f"  {skill.label} {level}")),
        (Cell(bands.strip(level, width=19), Tone.DIM),),
        (Cell(trait_word(skill), Tone.DIM),),
    )
