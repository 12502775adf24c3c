"""The roster's lines: an army, a unit or a faction across the three panes."""

from collections.abc import Sequence

from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import _
from ryf_tui.engine.view import Cell, Row, bar
from ryf_tui.engine.wording import figure
from ryf_tui.games.warmachine import atlas
from ryf_tui.games.warmachine.rules import routes, supply
from ryf_tui.games.warmachine.state import Army, Faction, Stage, State, Unit, Way
from ryf_tui.games.warmachine.umpire import Sight, World, face_word
from ryf_tui.games.warmachine.views.report import in_supply, standing, strength
from ryf_tui.games.warmachine.words import ROLES, STATS, stage_word, word


def tag(state: State, army: Army) -> str:
    """Its mark on the map: two letters of its faction, and its number there."""
    number = sorted(other.id for other in state.armies if other.faction == army.faction).index(army.id) + 1
    return f"{army.faction[:2]}{number}" if number < 10 else f"{army.faction[0]}{number % 100}"


def _march(state: State, army: Army) -> Row:
    here = atlas.name_of(state, army.at)
    if meeting := state.meeting_of(army):
        tone = Tone.WARNING if meeting.stage is Stage.STANDOFF else Tone.DANGER
        return Cell(here), Cell(stage_word(meeting.stage), tone)
    if not army.route:
        return Cell(here), Cell(_("rafts") * army.rafts, Tone.DIM)
    days = routes.days_left(state, army)
    when = _("STUCK") if days is None else _("{days}d").format(days=days)
    if [step.by for step in army.route] == [Way.RAFTS]:
        return Cell(here), Cell(_("rafts") + f" {when}", Tone.ACCENT)
    there = atlas.name_of(state, army.route[-1].to)
    if army.retreating:
        return (Cell(f"{there} ← {army.at}"), Cell(_("back {days}").format(days=when), Tone.WARNING))
    return Cell(f"{army.at} → {there}"), Cell(when, Tone.DANGER if days is None else Tone.ACCENT)


def supply_cell(sight: Sight, army: Army) -> Cell:
    if in_supply(sight, army):
        return Cell(_("supplied"), Tone.DIM)
    if supply.starving(sight.state, army):
        return Cell(_("EMPTY {days}d").format(days=army.cut_off), Tone.DANGER)
    return Cell(_("cut {days}/{most}").format(days=army.cut_off, most=sight.state.house.supply), Tone.WARNING)


def army_line(sight: Sight, army: Army, *, opened: bool) -> Sequence[Row]:
    state = sight.state
    points, full = strength(state, army)
    name = f"{'-' if opened else '+'} {tag(state, army)} {army.name}"
    mark = Cell("*" * (state.artifact_with == army.id), Tone.ACCENT)
    gauge = bar(points, full, 8 if sight.look.wide else 4) if full else ""
    hurt = any(unit.damage or unit.wounded for unit in state.units_of(army))
    return (
        (Cell(name, Tone.STRONG), mark, *([Cell(army.faction, Tone.DIM)] if sight.look.wide else [])),
        _march(state, army),
        (
            Cell(
                f"{gauge} {round(points):>2}/{full}{'!' * hurt}",
                Tone.WARNING if points < full or hurt else Tone.GOOD,
            ),
            supply_cell(sight, army),
        ),
    )


def modifiers(unit: Unit) -> str:
    return " ".join(f"{unit.modifier(stat):+} {stat}" for stat in STATS if unit.modifier(stat))


def honours(world: World, unit: Unit) -> str:
    parts = (modifiers(unit), *(face_word(world, ability) for ability in unit.abilities), unit.bond)
    return ", ".join(filter(None, parts))


def condition(state: State, unit: Unit) -> Cell:
    if not unit.left:
        return Cell(_("DESTROYED"), Tone.DANGER)
    most = unit.starting_wounds
    troubles = (
        _("infirmary") * unit.laid_up(state.round),
        _("fell") * unit.fell,
        _("half wounds") * unit.wounded,
        _("fleeing") * unit.fleeing,
        _("{damage} damage").format(damage=f"{unit.damage}/{most}" if most else unit.damage)
        * bool(unit.damage),
    )
    count = f"{bar(unit.left, unit.models, 4)} {unit.left}/{unit.models} " * (unit.models > 1)
    text = (count + ", ".join(filter(None, troubles))).strip()
    return Cell(text or _("unhurt"), Tone.WARNING if any(troubles) or unit.lost else Tone.DIM)


def unit_line(sight: Sight, unit: Unit) -> Sequence[Row]:
    about = honours(sight, unit)
    return (
        (Cell(f"    {unit.name}", Tone.NORMAL if unit.left else Tone.DIM),),
        (Cell(f"SPD {unit.speed} {about or word(ROLES, unit.kind)}", Tone.ACCENT if about else Tone.DIM),),
        (condition(sight.state, unit),),
    )


def record_text(state: State, faction: Faction) -> str:
    figures = standing(state, faction)
    return _("won {won}, drew {drew}, lost {lost}").format_map({key: figure(n) for key, n in figures.items()})


def faction_line(sight: Sight, faction: Faction) -> Sequence[Row]:
    state, done = sight.state, sum(goal.done for goal in faction.goals)
    goals = _("goals {done}/{count}, places {places}").format(
        done=done, count=len(faction.goals), places=standing(state, faction)["places"]
    )
    secret = sight.look.players and not faction.open
    return (
        (Cell(f"    {faction.name}", Tone.ACCENT),),
        (Cell(_("goals achieved: {done}").format(done=done) if secret else goals),),
        (Cell(record_text(state, faction)),),
    )
