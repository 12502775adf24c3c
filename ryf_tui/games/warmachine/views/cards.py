"""The card of an army, a unit or a faction. The first lines are the card, and all of them the sheet."""

from collections.abc import Iterator

from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import _
from ryf_tui.engine.tag_cells import tagged_card
from ryf_tui.engine.view import Cell, Pane, Row, labelled, prose
from ryf_tui.engine.wording import figure, word
from ryf_tui.games.warmachine import atlas
from ryf_tui.games.warmachine.forces import Army, Faction, Unit, Way
from ryf_tui.games.warmachine.knowledge import Sighted
from ryf_tui.games.warmachine.rules import marches, routes, units
from ryf_tui.games.warmachine.rules.pace import pace_of
from ryf_tui.games.warmachine.rules.standings import standing
from ryf_tui.games.warmachine.state import State
from ryf_tui.games.warmachine.umpire import Piece, Sight, face_word
from ryf_tui.games.warmachine.views import roster
from ryf_tui.games.warmachine.words import TABLES, kind_word, outcome_word, that_apply


def _joined(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def _labelled(label: str, text: str) -> str:
    return f"{label}: {text}" if text else ""


def _faults(state: State, army: Army) -> list[str]:
    spent, most = units.budget(state, army)
    short_at_muster = not state.round and spent < most
    return that_apply(
        (_("no caster: A adds one"), not state.is_led(army)),
        (_("{spent} of {most} points").format(spent=spent, most=most), spent > most or short_at_muster),
        (_("tier 1 not confirmed"), not state.army(army.group).tier),
    )


def _orders(state: State, army: Army) -> str:
    if not army.route:
        return _("no orders")
    days = routes.days_left(state, army)
    return _("{miles} miles to {place}, there on day {day}").format(
        miles=figure(round(routes.miles_left(army), 1)),
        place=atlas.name_of(state, army.route[-1].to),
        day="?" if days is None else state.round + days,
    )


def _army(sight: Sight, army: Army, *, full: bool) -> Iterator[Row]:
    state, pace = sight.state, pace_of(sight.state, army)
    if isinstance(army, Sighted):
        yield prose(_joined(_("Enemy"), atlas.name_of(state, army.at)), Tone.DANGER)
        return
    miles = {way.value: figure(pace.miles(way)) for way in (Way.ROAD, Way.TRACK, Way.DIRECT)}
    speed = _("SPD {spd} ({unit}): good road {road}, poor {track}, direct {direct} miles")
    spd = "".join([str(pace.base), *(f"{n:+}" for n in (pace.boost, pace.spell) if n)])
    if pace.slowest:
        yield prose(speed.format(spd=spd, unit=pace.slowest, **miles))
    march = that_apply(
        (_("carries the ARTIFACT"), state.artifact_with == army.id),
        (_orders(state, army), True),
        (_("{points} for replacements").format(points=figure(army.replacements)), army.replacements),
        (_("Pathfinder"), pace.pathfinder),
    )
    yield prose(_joined(*march, *(spell.name for spell in army.spells), *_faults(state, army)))
    base = _("supply from {place}").format(place=atlas.name_of(state, army.base))
    group = "" if army.parent is None else _("detached from {army}").format(army=state.army(army.group).name)
    yield prose(_joined(base, roster.supply_cell(state, army).text, group))
    if full:
        for unit in state.units_of(army):
            health = roster.condition(state, unit)
            about = Cell(_joined(health.text, roster.honours(sight, unit)), health.tone)
            points = Cell(_("{points} pts").format(points=unit.points), right=True)
            yield Cell(unit.name), Cell(f"SPD {unit.speed}"), points, about
        yield from (prose(line, Tone.DIM) for line in marches.workings(state, army))


def _unit(sight: Sight, unit: Unit) -> Iterator[Row]:
    figures = (kind_word(unit.kind), f"SPD {unit.speed}", _("{points} pts").format(points=unit.points))
    traits = that_apply(
        (_("{count} wounds").format(count=unit.starting_wounds), unit.wounds),
        (_("focus {count}").format(count=unit.focus), unit.focus),
        (_("Commander"), unit.commander),
        (_("Jack marshal"), unit.marshal),
        (_("Mechanic"), unit.mechanic),
        (_("Pathfinder"), unit.pathfinder),
    )
    yield prose(_joined(*figures, roster.condition(sight.state, unit).text, *traits))
    abilities = ", ".join(face_word(sight, ability) for ability in unit.abilities)
    if unit.table:
        text = _("{table} table: {abilities}")
        abilities = text.format(table=word(TABLES, unit.table), abilities=abilities or _("none"))
    record = _joined(
        abilities,
        _labelled(_("Injuries"), ", ".join(f"-1 {stat}" for stat in unit.injuries)),
        _labelled(_("Experience"), ", ".join(f"+1 {stat}" for stat in unit.gains)),
        f"{face_word(sight, unit.prosthesis)}: +1 {unit.prosthesis_stat}" if unit.prosthesis else "",
        _labelled(_("Bond"), unit.bond),
    )
    if record:
        yield prose(record, Tone.ACCENT)


def goal_rows(faction: Faction) -> Iterator[Row]:
    for number, goal in enumerate(faction.goals, 1):
        mark, tone = ("x", Tone.GOOD) if goal.done else (" ", Tone.NORMAL)
        yield prose(f"[{mark}] {number}. {goal.label}", tone)


def places_text(state: State, faction: Faction) -> str:
    return ", ".join(place.name for place in state.places_of(faction)) or _("none")


def _faction(state: State, faction: Faction) -> Iterator[Row]:
    yield from goal_rows(faction)
    felled = figure(standing(state, faction)["casters_felled"])
    yield from labelled({_("Places held"): places_text(state, faction), _("Casters felled"): felled})
    for result in state.results:
        if result.faction == faction.name:
            outcome, place = outcome_word(result.outcome), atlas.name_of(state, result.at)
            text = _("{outcome} against {faction} at {place}")
            text = text.format(outcome=outcome, faction=result.against, place=place)
            yield Cell(_("Day {number}").format(number=result.day), Tone.DIM), Cell(text)


def card_of(sight: Sight, piece: Piece, *, full: bool) -> Pane:
    if isinstance(piece, Faction):
        return Pane(piece.name, list(_faction(sight.state, piece)))
    if isinstance(piece, Unit):
        card = Pane(_joined(piece.name, sight.state.army(piece.army).name), list(_unit(sight, piece)))
        return tagged_card(card, sight.state, piece)
    card = Pane(_joined(piece.name, piece.faction, piece.player), list(_army(sight, piece, full=full)))
    return tagged_card(card, sight.state, *sight.state.units_of(piece))
