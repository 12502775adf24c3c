"""The card of an army, a unit or a faction. The first lines are the card, and all of them the sheet."""

from collections.abc import Iterator

from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import _
from ryf_tui.engine.view import Cell, Pane, Row, prose
from ryf_tui.engine.wording import figure
from ryf_tui.games.warmachine import atlas
from ryf_tui.games.warmachine.rules import marches, routes, units
from ryf_tui.games.warmachine.rules.pace import pace_of
from ryf_tui.games.warmachine.state import Army, Faction, State, Unit, Way
from ryf_tui.games.warmachine.umpire import Piece, Sight, face_word
from ryf_tui.games.warmachine.views import cells
from ryf_tui.games.warmachine.views.report import standing
from ryf_tui.games.warmachine.words import ROLES, TABLES, outcome_word, word


def _joined(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def _labelled(label: str, text: str) -> str:
    return f"{label}: {text}" if text else ""


def _faults(state: State, army: Army) -> str:
    spent, most = units.budget(state, army)
    return _joined(
        _("no caster: A adds one") * (not any(unit.caster for unit in state.whole_group(army))),
        _("{spent} of {most} points").format(spent=spent, most=most)
        * (spent > most or (not state.round and spent < most)),
        _("tier 1 not confirmed") * (not state.army(army.group).tier),
    )


def _army(sight: Sight, army: Army, *, full: bool) -> Iterator[Row]:
    state, pace = sight.state, pace_of(sight.state, army)
    miles = {way.value: figure(pace.miles(way)) for way in (Way.ROAD, Way.TRACK, Way.DIRECT)}
    speed = _("SPD {spd} ({unit}): good road {road}, poor {track}, direct {direct} miles")
    spd = "".join([str(pace.base), *(f"{n:+}" for n in (pace.boost, pace.spell) if n)])
    if pace.slowest:
        yield prose(speed.format(spd=spd, unit=pace.slowest, **miles))
    days = routes.days_left(state, army)
    orders = _("{miles} miles to {place}, there on day {day}").format(
        miles=figure(round(routes.miles_left(army), 1)),
        place=atlas.name_of(state, army.route[-1].to if army.route else army.at),
        day="?" if days is None else state.round + days,
    )
    yield prose(
        _joined(
            _("carries the ARTIFACT") * (state.artifact_with == army.id),
            orders if army.route else _("no orders"),
            _("{points} for replacements").format(points=figure(army.replacements)) * bool(army.replacements),
            _("Pathfinder") * pace.pathfinder,
            *(spell.name for spell in army.spells),
            _faults(state, army),
        )
    )
    yield prose(
        _joined(
            _("supply from {place}").format(place=atlas.name_of(state, army.base)),
            cells.supply_cell(sight, army).text,
            _("detached from {army}").format(army=state.army(army.group).name) * (army.parent is not None),
        )
    )
    if full:
        for unit in state.units_of(army):
            health = cells.condition(state, unit)
            about = _joined(health.text, cells.honours(sight, unit))
            points = _("{points} pts").format(points=unit.points)
            yield (
                Cell(unit.name),
                Cell(f"SPD {unit.speed}"),
                Cell(points, right=True),
                Cell(about, health.tone),
            )
        yield from (prose(line, Tone.DIM) for line in marches.workings(state, army))


def _unit(sight: Sight, unit: Unit) -> Iterator[Row]:
    state = sight.state
    yield prose(
        _joined(
            word(ROLES, unit.kind),
            f"SPD {unit.speed}",
            _("{points} pts").format(points=unit.points),
            cells.condition(state, unit).text,
            _("{count} wounds").format(count=unit.starting_wounds) * bool(unit.wounds),
            _("focus {count}").format(count=unit.focus) * bool(unit.focus),
            _("Commander") * unit.commander,
            _("Jack marshal") * unit.marshal,
            _("Mechanic") * unit.mechanic,
            _("Pathfinder") * unit.pathfinder,
        )
    )
    abilities = ", ".join(face_word(sight, ability) for ability in unit.abilities) or _("none")
    record = _joined(
        _("{table} table: {abilities}").format(table=word(TABLES, unit.table), abilities=abilities)
        if unit.table
        else abilities * bool(unit.abilities),
        _labelled(_("Injuries"), ", ".join(f"-1 {stat}" for stat in unit.injuries)),
        _labelled(_("Experience"), ", ".join(f"+1 {stat}" for stat in unit.gains)),
        f"{face_word(sight, unit.prosthesis)}: +1 {unit.prosthesis_stat}" * bool(unit.prosthesis),
        _labelled(_("Bond"), unit.bond),
    )
    if record:
        yield prose(record, Tone.ACCENT)


def _faction(state: State, faction: Faction) -> Iterator[Row]:
    for number, goal in enumerate(faction.goals, 1):
        yield prose(
            f"[{'x' if goal.done else ' '}] {number}. {goal.label}", Tone.GOOD if goal.done else Tone.NORMAL
        )
    held = ", ".join(place.name for place in state.places if place.held_by == faction.name)
    yield Cell(_("Places held"), Tone.DIM), Cell(held or _("none"))
    yield Cell(_("Casters felled"), Tone.DIM), Cell(figure(standing(state, faction)["casters_felled"]))
    for result in (result for result in state.results if result.faction == faction.name):
        text = _("{outcome} against {faction} at {place}").format(
            outcome=outcome_word(result.outcome),
            faction=result.against,
            place=atlas.name_of(state, result.at),
        )
        yield Cell(_("Day {number}").format(number=result.day), Tone.DIM), Cell(text)


def card(sight: Sight, piece: Piece, *, full: bool) -> Pane:
    if isinstance(piece, Faction):
        return Pane(piece.name, list(_faction(sight.state, piece)))
    if isinstance(piece, Unit):
        return Pane(_joined(piece.name, sight.state.army(piece.army).name), list(_unit(sight, piece)))
    return Pane(_joined(piece.name, piece.faction, piece.player), list(_army(sight, piece, full=full)))
