"""The selected line's card, which draws the six bands of its skill, and the unit's full sheet."""

from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import _
from ryf_tui.engine.view import Cell, Pane, Row, prose
from ryf_tui.games.comandos import degrees
from ryf_tui.games.comandos.field import Sight, World, find_skill, find_weapon, jam_factor, rank_of
from ryf_tui.games.comandos.rules.rolls import Check, check_of
from ryf_tui.games.comandos.rules.selecting import on_line
from ryf_tui.games.comandos.rules.shots import skill_for, usual_skill
from ryf_tui.games.comandos.state import Unit
from ryf_tui.games.comandos.views.roster import skills_of, weapon_news
from ryf_tui.games.comandos.words import COVER, SIDE, choice_word, status_word


def _selected(sight: Sight, key: str) -> tuple[Unit, Check] | None:
    """On a unit's own line, the skill is the one that it fights with just now."""
    unit, skill = on_line(sight.state, key)
    if not unit:
        return None
    return unit, check_of(sight, unit, find_skill(sight, skill) if skill else usual_skill(sight, unit))


def _title(world: World, unit: Unit) -> str:
    rank = rank_of(world, unit)
    return f"{unit.name}, {rank.label}" if rank else unit.name


def _situation(unit: Unit) -> list[str]:
    states = (
        _("cover {cover}").format(cover=choice_word(COVER, unit.cover)) * (unit.cover != "none"),
        _("moving") * unit.moving,
        _("small") * unit.small,
        _("hidden") * unit.hidden,
        _("unaware") * unit.unaware,
        _("deposed") * unit.deposed,
    )
    return [state for state in states if state]


def card(sight: Sight, key: str) -> Pane:
    if not (selected := _selected(sight, key)):
        return Pane("", ())
    unit, check = selected
    legend = [Cell(text, degree.tone) for degree, text in degrees.legend(check.level).items()]
    title = " · ".join([_title(sight, unit), check.title, *_situation(unit)])
    return Pane(title, [prose(degrees.titled_strip(check.level)), legend, prose(_vitals(unit))])


def _vitals(unit: Unit) -> str:
    gauges = _("Hit points {hp}/{max_hp}, morale {morale}/{max_morale}").format(
        hp=unit.hp, max_hp=unit.max_hp, morale=unit.morale, max_morale=unit.max_morale
    )
    status = "" if unit.standing else status_word(unit.status)
    return ", ".join(filter(None, [gauges, status, choice_word(SIDE, unit.side), *_situation(unit)]))


def band_rows(level: int) -> list[Row]:
    """A line for each degree, with a sign for every five faces."""
    return [
        (
            Cell(degree.label, degree.tone),
            Cell(degrees.band_text(faces)),
            Cell(degree.sign * -(-len(faces) // 5), degree.tone),
        )
        for degree, faces in degrees.bands(level).items()
    ]


def _weapon_rows(world: World, unit: Unit) -> list[Row]:
    rows: list[Row] = []
    for held in unit.weapons:
        weapon = find_weapon(world, held.name)
        parts = (
            f"{weapon.label} {held.loaded}/{weapon.capacity}",
            check_of(world, unit, skill_for(world, held, moving=unit.moving)).title,
            weapon.damage,
            _("jam {factor}").format(factor=jam_factor(world, held)),
            weapon_news(world, unit, held).text,
            _("dirt {dirt}").format(dirt=held.dirt) if held.dirt else _("cleaned today") * held.cleaned,
            "" if held.spare is None else _("{count} spare").format(count=held.spare),
            (_("on its mount") if held.mounted else _("off its mount")) * weapon.mount,
        )
        rows.append(prose(", ".join(filter(None, parts)), Tone.NORMAL if rows else Tone.STRONG))
    return rows


def sheet(sight: Sight, key: str) -> Pane:
    if not (selected := _selected(sight, key)):
        return Pane("", ())
    unit, check = selected
    skills = ", ".join(f"{skill.label} {unit.skills[skill.name]}" for skill in skills_of(sight, unit))
    rows = [
        prose(_vitals(unit)),
        prose(check.title, Tone.STRONG),
        *band_rows(check.level),
        *_weapon_rows(sight, unit),
        prose(skills or _("No skills yet: t sets one.")),
    ]
    return Pane(_title(sight, unit), rows)
