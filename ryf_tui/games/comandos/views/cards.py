"""The selected line's card, which draws the six bands of its skill, and the unit's full sheet."""

from math import ceil

from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import _
from ryf_tui.engine.tag_cells import tags_text
from ryf_tui.engine.view import Cell, Pane, Row, prose
from ryf_tui.engine.wording import word
from ryf_tui.games.comandos import bands
from ryf_tui.games.comandos.commands.proposing import on_line
from ryf_tui.games.comandos.field import Sight, World, find_skill, find_weapon, rank_of
from ryf_tui.games.comandos.knowledge import Outline
from ryf_tui.games.comandos.rules import degrees
from ryf_tui.games.comandos.rules.jams import jam_factor
from ryf_tui.games.comandos.rules.rolls import Check, check_of
from ryf_tui.games.comandos.rules.shots import skill_for, usual_skill
from ryf_tui.games.comandos.sides import has_own_sides
from ryf_tui.games.comandos.state import Held, Unit
from ryf_tui.games.comandos.views.roster import skills_of, weapon_news
from ryf_tui.games.comandos.words import SIDES, posture_words, status_word


def _selected(sight: Sight, key: str) -> tuple[Unit, Check] | None:
    """On a unit's own line, the skill is the one that it fights with just now. An outline has none."""
    unit, skill = on_line(sight.state, key)
    if not unit or isinstance(unit, Outline):
        return None
    return unit, check_of(sight, unit, find_skill(sight, skill) if skill else usual_skill(sight, unit))


def _title(world: World, unit: Unit) -> str:
    rank = rank_of(world, unit)
    return f"{unit.name}, {rank.label}" if rank else unit.name


def _situation(unit: Unit) -> list[str]:
    states = {
        _("small"): unit.small,
        _("hidden"): unit.hidden,
        _("unaware"): unit.unaware,
        _("deposed"): unit.deposed,
    }
    return [
        *([unit.at] if unit.at else []),
        *posture_words(unit),
        *(state for state, holds in states.items() if holds),
    ]


def card(sight: Sight, key: str) -> Pane:
    if not (selected := _selected(sight, key)):
        return Pane("", ())
    unit, check = selected
    legend = [Cell(text, degree.tone) for degree, text in bands.legend(check.level).items()]
    side = word(SIDES, unit.side) if has_own_sides(sight.state) else ""
    parts = [_title(sight, unit), side, tags_text(sight.state, unit), check.title, *_situation(unit)]
    title = " · ".join(filter(None, parts))
    return Pane(title, [prose(bands.titled_strip(check.level)), legend, prose(_vitals(unit))])


def _vitals(unit: Unit) -> str:
    gauges = _("Hit points {hp}/{max_hp}, morale {morale}/{max_morale}").format(
        hp=unit.hp, max_hp=unit.max_hp, morale=unit.morale, max_morale=unit.max_morale
    )
    status = "" if unit.standing else status_word(unit.status)
    return ", ".join(filter(None, [gauges, status, word(SIDES, unit.side), *_situation(unit)]))


def band_rows(level: int) -> list[Row]:
    """A line for each degree, with a sign for every five faces."""
    return [
        (
            Cell(degree.label, degree.tone),
            Cell(bands.band_text(faces)),
            Cell(degree.sign * ceil(len(faces) / 5), degree.tone),
        )
        for degree, faces in degrees.bands(level).items()
    ]


def _weapon_text(world: World, unit: Unit, held: Held) -> str:
    weapon = find_weapon(world, held.name)
    parts = [
        f"{weapon.label} {held.loaded}/{weapon.capacity}",
        check_of(world, unit, skill_for(world, held, moving=unit.moving)).title,
        weapon.damage,
        _("jam {factor}").format(factor=jam_factor(world, held)),
    ]
    if news := weapon_news(world, unit, held).text:
        parts.append(news)
    if held.dirt:
        parts.append(_("dirt {dirt}").format(dirt=held.dirt))
    elif held.cleaned:
        parts.append(_("cleaned today"))
    if held.spare is not None:
        parts.append(_("{count} spare").format(count=held.spare))
    if weapon.mount:
        parts.append(_("on its mount") if held.mounted else _("off its mount"))
    return ", ".join(parts)


def _weapon_rows(world: World, unit: Unit) -> list[Row]:
    return [
        prose(_weapon_text(world, unit, held), Tone.STRONG if held is unit.in_hand else Tone.NORMAL)
        for held in unit.weapons
    ]


def _skills_text(world: World, unit: Unit) -> str:
    return ", ".join(f"{skill.label} {unit.skills[skill.name]}" for skill in skills_of(world, unit))


def kit(world: World, unit: Unit) -> Pane:
    """What a unit's line leaves out: its skills, and all that it carries."""
    rows = _weapon_rows(world, unit)
    if skills := _skills_text(world, unit):
        rows.insert(0, prose(skills))
    if situation := _situation(unit):
        rows.insert(0, prose(", ".join(situation), Tone.DIM))
    return Pane(_title(world, unit), rows)


def sheet(sight: Sight, key: str) -> Pane:
    if not (selected := _selected(sight, key)):
        return Pane("", ())
    unit, check = selected
    rows = [
        prose(_vitals(unit)),
        prose(check.title, Tone.STRONG),
        *band_rows(check.level),
        *_weapon_rows(sight, unit),
        prose(_skills_text(sight, unit) or _("No skills yet: t sets one.")),
    ]
    return Pane(_title(sight, unit), rows)
