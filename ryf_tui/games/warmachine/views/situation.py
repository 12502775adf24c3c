"""How things stand for one faction, in the report that its player is sent."""

import re
from collections.abc import Iterator

from ryf_tui.engine.i18n import _
from ryf_tui.engine.view import Cell, Pane, Row, prose
from ryf_tui.engine.wording import figure
from ryf_tui.games.warmachine import atlas
from ryf_tui.games.warmachine.forces import Army, Faction
from ryf_tui.games.warmachine.knowledge import Sighted
from ryf_tui.games.warmachine.rules.standings import strength
from ryf_tui.games.warmachine.state import State
from ryf_tui.games.warmachine.umpire import Sight
from ryf_tui.games.warmachine.views import cards, roster
from ryf_tui.games.warmachine.views.panes import calendar_panes, own_faction

_KEY_HINT = re.compile(r" \(\w\)$")


def _army(sight: Sight, army: Army) -> Iterator[Row]:
    state = sight.state
    place = atlas.name_of(state, army.at)
    where = place if place == army.at else f"{place} ({army.at})"
    if isinstance(army, Sighted):
        yield prose(_("An enemy, met at {place}").format(place=where))
        return
    points, full = strength(state, army)
    text = _("At {place}, with {points} of {full} points")
    yield prose(text.format(place=where, points=figure(points), full=full))
    yield from cards.card_of(sight, army, full=False).rows
    for unit in state.units_of(army):
        health = roster.condition(state, unit).text.lstrip("█░ ")
        yield Cell(unit.name), Cell(", ".join(filter(None, (health, roster.honours(sight, unit)))))


def _aims(state: State, faction: Faction) -> Pane:
    """In words: the screen's boxes would be escaped in a file that is often read as plain text."""
    goals = [
        (Cell(goal.label), Cell(_("achieved") if goal.done else _("still to do"))) for goal in faction.goals
    ]
    return Pane(faction.name, [*goals, (Cell(_("Places held")), Cell(cards.places_text(state, faction)))])


def situation(sight: Sight) -> list[Pane]:
    state = sight.state
    armies = [
        Pane(f"{roster.tag(state, army)} {army.name} ({army.faction})", list(_army(sight, army)))
        for army in state.armies
    ]
    # The panes name the umpire's keys, which a player has no use for.
    panes = [
        Pane(pane.title, [[Cell(_KEY_HINT.sub("", cell.text)) for cell in row] for row in pane.rows])
        for pane in calendar_panes(state)
    ]
    own = own_faction(sight)
    return [*armies, *panes, *([_aims(state, own)] if own else [])]
