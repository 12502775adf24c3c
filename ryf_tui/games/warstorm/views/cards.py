"""What is said of one counter or formation: its marks, its card and its full sheet."""

from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import _
from ryf_tui.engine.records import by_id
from ryf_tui.engine.view import Cell, Pane, Row, prose
from ryf_tui.engine.wording import word
from ryf_tui.games.warstorm.field import Sight
from ryf_tui.games.warstorm.hexes import distance
from ryf_tui.games.warstorm.rules.formations import act_as_one, as_one, original_units, under_command
from ryf_tui.games.warstorm.rules.sightlines import Survey
from ryf_tui.games.warstorm.rules.targets import enemies_by_range, harmed_by
from ryf_tui.games.warstorm.rules.teams import can_harm, factor_for, has_fired
from ryf_tui.games.warstorm.state import Arm, Fire, Formation, State, Unit
from ryf_tui.games.warstorm.views.hex_map import hex_text
from ryf_tui.games.warstorm.words import SIZES, arm_word, hexes_text, names_of, trigger_text

_MOST_ENEMIES = 8


def unit_marks(state: State, unit: Unit) -> Cell:
    if not unit.steps:
        return Cell(_("ELIMINATED"), Tone.DANGER)
    alone = not unit.is_officer and not under_command(state, unit)
    marks = (
        (alone, _("NO COMMAND")),
        (unit.hidden, _("hidden")),
        (unit.moved, _("moved")),
        (has_fired(state, unit), _("fired")),
    )
    return Cell(" ".join(mark for holds, mark in marks if holds), Tone.WARNING if alone else Tone.DIM)


def formation_marks(state: State, formation: Formation) -> Cell:
    acting = by_id(state.formations, state.turn or None)
    is_active = acting is not None and act_as_one(formation, acting)
    done = 0 < formation.activated == state.round and not is_active
    marks = (
        (formation.checks, _("CHECK")),
        (formation.shaken, _("SHAKEN")),
        (formation.group, _("coord.")),
        (done, _("done")),
    )
    tone = Tone.DANGER if formation.checks or formation.shaken else Tone.DIM
    return Cell(" ".join(mark for holds, mark in marks if holds), tone)


def hits_against_units(state: State, formation: Formation) -> str:
    return _("hits {hits}/{count}").format(hits=formation.hits, count=original_units(state, formation))


def _about(sight: Sight, unit: Unit) -> str:
    parts = [arm_word(unit.kind), word(SIZES, unit.size)]
    if unit.kind is Arm.AFV:
        parts.append(_("armour {armour}").format(armour=unit.armour))
    if unit.mg:
        parts.append(_("machine gun"))
    if unit.is_officer and unit.radius is not None:
        parts.append(_("commands within {far}").format(far=hexes_text(unit.radius)))
    where = hex_text(sight, unit.hex) if unit.hex else _("off the map")
    return "; ".join([", ".join(parts), where])


def _powers(unit: Unit) -> list[str]:
    text = _("{fire} {power} to {reach}, halved to {most}")
    return [
        text.format(fire=fire.sign, power=factor.power, reach=factor.reach, most=2 * factor.reach)
        for fire in Fire
        if (factor := unit.factor(fire))
    ]


def _reach_rows(sight: Sight, unit: Unit) -> list[Row]:
    """The nearest enemies, and the power that would reach each if it were in sight."""
    state, survey = sight.state, Survey(sight)
    rows: list[Row] = []
    for enemy in [enemy for enemy in enemies_by_range(state, unit) if enemy.hex][:_MOST_ENEMIES]:
        far, powers = distance(state, unit.hex, enemy.hex), []
        for fire in Fire:
            if (factor := factor_for(unit, fire)) and can_harm(unit, fire, enemy) and far <= 2 * factor.reach:
                halved = "/2" if far > factor.reach else ""
                powers.append(f"{fire.sign} {factor.power}{halved}")
        tone = Tone.NORMAL if powers else Tone.DIM
        unseen = "" if survey.line(unit.hex, enemy.hex).visible else _("no line of sight")
        texts = (enemy.name, enemy.hex, hexes_text(far), " ".join(powers) or "-", unseen)
        rows.append([Cell(text, tone) for text in texts])
    return rows


def unit_card(sight: Sight, unit: Unit, *, full: bool) -> Pane:
    state, powers = sight.state, _powers(unit)
    rows = [prose(_about(sight, unit))]
    harm = prose(harmed_by(unit.kind, unit.armour), Tone.ACCENT)
    if not full:
        # A vehicle's powers are on its line, and what harms it is not.
        is_vehicle = unit.kind in (Arm.AFV, Arm.TRANSPORT)
        return Pane(unit.name, [*rows, *([harm] if is_vehicle else []), prose("   ".join(powers))])
    rows.append(harm)
    steps = _("{formation}, steps {left}/{full}").format(
        formation=unit.formation, left=unit.steps, full=unit.max_steps
    )
    rows += [prose(f"{steps}  {unit_marks(state, unit).text}"), *map(prose, powers)]
    for fire in Fire:
        if "," in (faces := getattr(unit, fire.value)):
            rows.append(
                prose(_("{fire} step by step: {faces}").format(fire=fire.sign, faces=faces), Tone.DIM)
            )
    if unit.hex and unit.steps and (reach := _reach_rows(sight, unit)):
        rows += [prose(""), prose(_("Nearest enemies, and the power that reaches them"), Tone.ACCENT), *reach]
    return Pane(unit.name, rows)


def formation_card(sight: Sight, formation: Formation, *, full: bool) -> Pane:
    state, members = sight.state, sight.state.members[formation.name]
    officers = [unit for unit in members if unit.is_officer and unit.steps]
    leader = _("led by {names}").format(names=names_of(officers)) if officers else _("no officer")
    parts = [formation.side, leader]
    if partners := [other for other in as_one(state, formation) if other.id != formation.id]:
        parts.append(_("coordinated with {names}").format(names=names_of(partners)))
    count = _("Hits taken {hits}, original units {count}")
    morale = [count.format(hits=formation.hits, count=original_units(state, formation))]
    if formation.checks:
        reasons = ", ".join(map(trigger_text, formation.checks))
        morale.insert(0, _("Check due: {reasons}").format(reasons=reasons))
    if formation.effect:
        morale.append(formation.effect)
    tone = Tone.DANGER if formation.checks else Tone.NORMAL
    rows = [prose(", ".join(parts)), prose(". ".join(morale), tone)]
    if full:
        rows.append(prose(""))
        for unit in members:
            texts = (unit.name, arm_word(unit.kind), unit.hex, f"{unit.steps}/{unit.max_steps}")
            rows.append((*map(Cell, texts), unit_marks(state, unit)))
    return Pane(formation.name, rows)
