"""The middle panes: what is to be settled today, and what the coming days bring."""

from collections.abc import Iterator

from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import _
from ryf_tui.engine.view import Cell, Pane, Row, prose
from ryf_tui.engine.wording import figure
from ryf_tui.games.warmachine import atlas
from ryf_tui.games.warmachine.rules import recovery, routes, supply
from ryf_tui.games.warmachine.state import Side, Stage, State
from ryf_tui.games.warmachine.umpire import Sight
from ryf_tui.games.warmachine.views.report import in_supply, standing
from ryf_tui.games.warmachine.words import CHOICES, stage_word, word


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
            yield prose(
                _("{faction}: medals to give {count} (V)").format(faction=faction.name, count=medals),
                Tone.GOOD,
            )
    for army in state.armies:
        if recovery.can_replace(state, army):
            text = _("{points} for replacements").format(points=figure(army.replacements))
            yield prose(f"{army.name}: {text} (r)", Tone.GOOD)
        if army.at == state.artifact_at and state.living(army):
            yield prose(_("{army} can take the artifact (a)").format(army=army.name), Tone.ACCENT)
    for depot in state.depots:
        text = _("{army}: {points} pts at {place}").format(
            army=state.army(depot.group).name,
            points=figure(depot.points),
            place=atlas.name_of(state, depot.at),
        )
        yield prose(text)


def _ahead(sight: Sight) -> Iterator[tuple[int, str, Tone]]:
    state, today = sight.state, sight.state.round
    for army in state.armies:
        if (days := routes.days_left(state, army)) and not state.meeting_of(army):
            yield today + days, f"{army.name} → {atlas.name_of(state, army.route[-1].to)}", Tone.NORMAL
        if not in_supply(sight, army) and not supply.starving(state, army):
            day = today + state.house.supply + 1 - army.cut_off
            yield day, _("{army} runs out").format(army=army.name), Tone.WARNING
    for unit in state.units:
        if unit.laid_up(today):
            day = max(unit.fit_on, today + unit.treatments + 1)
            yield day, _("{unit} can fight").format(unit=unit.name), Tone.GOOD
    for truce in state.truces:
        if truce.until is not None:
            yield (
                truce.until + 1,
                _("truce ends: {factions}").format(factions=_pair(truce.factions)),
                Tone.ACCENT,
            )


def panes(sight: Sight) -> tuple[Pane, Pane]:
    ahead: list[Row] = [
        (Cell(_("day {number}").format(number=day), Tone.DIM), Cell(text, tone))
        for day, text, tone in sorted(_ahead(sight), key=lambda event: event[0])
    ]
    lasting = (truce.factions for truce in sight.state.truces if truce.until is None)
    ahead += [prose(_("Truce") + f": {_pair(factions)}", Tone.ACCENT) for factions in lasting]
    return Pane(_("To settle"), list(_today(sight.state))), Pane(_("Days ahead"), ahead)
