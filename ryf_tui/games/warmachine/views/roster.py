"""The roster's lines: an army, a unit or a faction across the three panes."""

from collections.abc import Sequence

from ryf_tui.engine.crowds import filed, remembered
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import _
from ryf_tui.engine.tag_cells import with_tags
from ryf_tui.engine.view import Cell, Row, bar
from ryf_tui.engine.wording import figure
from ryf_tui.games.warmachine import atlas
from ryf_tui.games.warmachine.forces import Army, Faction, Unit, Way
from ryf_tui.games.warmachine.knowledge import Rival, Sighted, known_supplied
from ryf_tui.games.warmachine.rules import routes, supply
from ryf_tui.games.warmachine.rules.standings import standing, strength
from ryf_tui.games.warmachine.state import Stage, State
from ryf_tui.games.warmachine.umpire import Sight, World, face_word
from ryf_tui.games.warmachine.words import STATS, kind_word, stage_word, that_apply


@remembered
def _numbers(armies: tuple[Army, ...]) -> dict[int, int]:
    by_faction = filed(sorted(armies, key=lambda army: army.id), lambda army: [army.faction])
    return {army.id: number for own in by_faction.values() for number, army in enumerate(own, 1)}


def tag(state: State, army: Army) -> str:
    """Its mark on the map: two letters of its faction, and its number there."""
    number = _numbers(state.armies)[army.id]
    return f"{army.faction[:2]}{number}" if number < 10 else f"{army.faction[0]}{number % 100}"


def _march(state: State, army: Army) -> Row:
    here = atlas.name_of(state, army.at)
    if meeting := state.meeting_of(army):
        tone = Tone.WARNING if meeting.stage is Stage.STANDOFF else Tone.DANGER
        return Cell(here), Cell(stage_word(meeting.stage), tone)
    if not army.route:
        return Cell(here), Cell(_("rafts") if army.rafts else "", Tone.DIM)
    days = routes.days_left(state, army)
    when = _("STUCK") if days is None else _("{days}d").format(days=days)
    if [step.by for step in army.route] == [Way.RAFTS]:
        return Cell(here), Cell(_("rafts") + f" {when}", Tone.ACCENT)
    there = atlas.name_of(state, army.route[-1].to)
    if army.retreating:
        return (Cell(f"{there} ← {army.at}"), Cell(_("back {days}").format(days=when), Tone.WARNING))
    return Cell(f"{army.at} → {there}"), Cell(when, Tone.DANGER if days is None else Tone.ACCENT)


def supply_cell(state: State, army: Army) -> Cell:
    if known_supplied(state, army):
        return Cell(_("supplied"), Tone.DIM)
    if supply.starving(state, army):
        return Cell(_("EMPTY {days}d").format(days=army.cut_off), Tone.DANGER)
    return Cell(_("cut {days}/{most}").format(days=army.cut_off, most=state.house.supply), Tone.WARNING)


def _points_cell(sight: Sight, army: Army) -> Cell:
    points, full = strength(sight.state, army)
    width = 8 if sight.look.wide else 4
    gauge = bar(points, full, width) if full else ""
    hurt = any(unit.damage or unit.wounded for unit in sight.state.units_of(army))
    text = f"{_('hurt').ljust(width) if hurt else gauge} {round(points):>2}/{full}"
    return Cell(text, Tone.WARNING if points < full or hurt else Tone.GOOD)


def army_line(sight: Sight, army: Army, *, opened: bool) -> Sequence[Row]:
    state = sight.state
    marks = [Cell("*" if state.artifact_with == army.id else "", Tone.ACCENT)]
    if sight.look.wide:
        marks.append(Cell(army.faction, Tone.DIM))
    if isinstance(army, Sighted):
        name = Cell(f"  {tag(state, army)} {army.name}", Tone.DANGER)
        return (name, *marks), _march(state, army), (Cell(_("Enemy"), Tone.DANGER),)
    name = Cell(f"{'-' if opened else '+'} {tag(state, army)} {army.name}", Tone.STRONG)
    *place, doing = _march(state, army)
    march = (*place, with_tags(doing, state, *state.units_of(army)) if state.tags else doing)
    return (name, *marks), march, (_points_cell(sight, army), supply_cell(state, army))


def modifiers(unit: Unit) -> str:
    return " ".join(f"{unit.modifier(stat):+} {stat}" for stat in STATS if unit.modifier(stat))


def honours(world: World, unit: Unit) -> str:
    parts = (modifiers(unit), *(face_word(world, ability) for ability in unit.abilities), unit.bond)
    return ", ".join(filter(None, parts))


def condition(state: State, unit: Unit) -> Cell:
    if not unit.left:
        return Cell(_("DESTROYED"), Tone.DANGER)
    damage = f"{unit.damage}/{unit.starting_wounds}" if unit.starting_wounds else unit.damage
    troubles = that_apply(
        (_("infirmary"), unit.laid_up(state.round)),
        (_("fell"), unit.fell),
        (_("half wounds"), unit.wounded),
        (_("fleeing"), unit.fleeing),
        (_("{damage} damage").format(damage=damage), unit.damage),
    )
    text = ", ".join(troubles)
    if unit.models > 1:
        text = f"{bar(unit.left, unit.models, 4)} {unit.left}/{unit.models} {text}".strip()
    return Cell(text or _("unhurt"), Tone.WARNING if troubles or unit.lost else Tone.DIM)


def unit_line(sight: Sight, unit: Unit) -> Sequence[Row]:
    about = honours(sight, unit)
    return (
        (Cell(f"    {unit.name}", Tone.NORMAL if unit.left else Tone.DIM),),
        (Cell(f"SPD {unit.speed} {about or kind_word(unit.kind)}", Tone.ACCENT if about else Tone.DIM),),
        (with_tags(condition(sight.state, unit), sight.state, unit),),
    )


def record_text(state: State, faction: Faction) -> str:
    figures = standing(state, faction)
    return _("won {won}, drew {drew}, lost {lost}").format_map({key: figure(n) for key, n in figures.items()})


def faction_line(sight: Sight, faction: Faction) -> Sequence[Row]:
    if isinstance(faction, Rival):
        goals = _("goals achieved: {done}").format(done=len(faction.achieved))
    else:
        goals = _("goals {done}/{count}, places {places}").format(
            done=len(faction.achieved), count=len(faction.goals), places=len(sight.state.places_of(faction))
        )
    record = record_text(sight.state, faction)
    return (Cell(f"    {faction.name}", Tone.ACCENT),), (Cell(goals),), (Cell(record),)
