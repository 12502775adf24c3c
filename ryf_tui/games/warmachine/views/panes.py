"""The middle panes: what is to be settled today, what the coming days bring, and a faction's own goals."""

from collections.abc import Iterator

from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import _
from ryf_tui.engine.seats import Seat
from ryf_tui.engine.view import Cell, Pane, Row, prose
from ryf_tui.engine.wording import figure, word
from ryf_tui.games.warmachine import atlas
from ryf_tui.games.warmachine.forces import Faction
from ryf_tui.games.warmachine.knowledge import faction_at, known_supplied
from ryf_tui.games.warmachine.rules import recovery, routes, supply
from ryf_tui.games.warmachine.rules.standings import standing
from ryf_tui.games.warmachine.state import Side, Stage, State
from ryf_tui.games.warmachine.umpire import Sight
from ryf_tui.games.warmachine.views.cards import goal_rows, places_text
from ryf_tui.games.warmachine.words import CHOICES, stage_word


def _pair(factions: tuple[str, str]) -> str:
    return " - ".join(name.split()[0] for name in factions)


def _side(side: Side, stage: Stage) -> str:
    name = side.faction.split()[0]
    return f"{name} ({word(CHOICES, side.choice)})" if side.choice and stage is Stage.DECIDING else name


def _today(state: State) -> Iterator[Row]:
    for meeting in sorted(state.meetings, key=lambda meeting: meeting.stage is Stage.STANDOFF):
        sides = " - ".join(_side(side, meeting.stage) for side in meeting.sides)
        tone = Tone.WARNING if meeting.stage is Stage.STANDOFF else Tone.DANGER
        yield prose(f"{stage_word(meeting.stage)} {atlas.name_of(state, meeting.at)}: {sides}", tone)
    for faction in state.factions:
        if medals := standing(state, faction)["medals"]:
            text = _("{faction}: medals to give {count} (V)").format(faction=faction.name, count=medals)
            yield prose(text, Tone.GOOD)
    for army in state.armies:
        if recovery.can_replace(state, army):
            text = _("{points} for replacements").format(points=figure(army.replacements))
            yield prose(f"{army.name}: {text} (r)", Tone.GOOD)
        if army.at == state.artifact_at and state.living(army):
            yield prose(_("{army} can take the artifact (a)").format(army=army.name), Tone.ACCENT)
    for depot in state.depots:
        group, place = state.army(depot.group), atlas.name_of(state, depot.at)
        text = _("{army}: {points} pts at {place}")
        yield prose(text.format(army=group.name, points=figure(depot.points), place=place))


def _ahead(state: State) -> Iterator[tuple[int, str, Tone]]:
    today = state.round
    for army in state.armies:
        if (days := routes.days_left(state, army)) and not state.meeting_of(army):
            yield today + days, f"{army.name} → {atlas.name_of(state, army.route[-1].to)}", Tone.NORMAL
        if not known_supplied(state, army) and not supply.starving(state, army):
            day = today + state.house.supply + 1 - army.cut_off
            yield day, _("{army} runs out").format(army=army.name), Tone.WARNING
    for unit in state.units:
        if unit.laid_up(today):
            day = max(unit.fit_on, today + unit.treatments + 1)
            yield day, _("{unit} can fight").format(unit=unit.name), Tone.GOOD
    for truce in state.truces:
        if truce.until is not None:
            text = _("truce ends: {factions}").format(factions=_pair(truce.factions))
            yield truce.until + 1, text, Tone.ACCENT


def _own_pane(state: State, faction: Faction) -> Pane:
    """A player's screen has no cards, so its goals and holdings stand here."""
    places = prose(f"{_('Places held')}: {places_text(state, faction)}", Tone.DIM)
    return Pane(faction.name, [*goal_rows(faction), places])


def own_faction(sight: Sight) -> Faction | None:
    return faction_at(sight.state, sight.look.players) if isinstance(sight.look.players, Seat) else None


def calendar_panes(state: State) -> list[Pane]:
    ahead: list[Row] = [
        (Cell(_("day {number}").format(number=day), Tone.DIM), Cell(text, tone))
        for day, text, tone in sorted(_ahead(state), key=lambda event: event[0])
    ]
    lasting = (truce.factions for truce in state.truces if truce.until is None)
    ahead += [prose(_("Truce") + f": {_pair(factions)}", Tone.ACCENT) for factions in lasting]
    return [Pane(_("To settle"), list(_today(state))), Pane(_("Days ahead"), ahead)]


def middle_panes(sight: Sight) -> list[Pane]:
    own = own_faction(sight)
    return [*calendar_panes(sight.state), *([_own_pane(sight.state, own)] if own else [])]
