"""What a file's types cannot say: that its names, ids and squares refer to things that exist."""

from collections.abc import Iterable, Iterator
from typing import Any

from ryf_tui.engine.audit import Audit, row_key
from ryf_tui.engine.i18n import _
from ryf_tui.engine.names import fold
from ryf_tui.engine.pieces import counted_past
from ryf_tui.engine.records import replace
from ryf_tui.games.warmachine.commands.campaigns import set_out
from ryf_tui.games.warmachine.content import Content, Table
from ryf_tui.games.warmachine.forces import Army, Unit
from ryf_tui.games.warmachine.rules import maps, units
from ryf_tui.games.warmachine.state import Meeting, Result, State
from ryf_tui.games.warmachine.umpire import Umpire, pieces
from ryf_tui.games.warmachine.words import TABLES

_STAT_TABLES = ("injuries", "prostheses", "experience", "cmdfirst")


def _table_mistakes(tables: Iterable[Table]) -> Iterator[str]:
    for table in tables:
        if fold(table.name) in _STAT_TABLES and not all(face.stat for face in table.faces):
            yield _('tables["{name}"]: every face needs a stat.').format(name=table.name)


class _Settler(maps.Survey):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.factions = {fold(faction.name): faction.name for faction in state.factions}
        self.armies = {army.id: army for army in state.armies}

    def faction(self, name: str, where: str) -> str:
        self.expect(fold(name) in self.factions, where, _("the name of a faction"))
        return self.factions.get(fold(name), name)

    def group(self, number: int, where: str) -> None:
        army = self.armies.get(number)
        self.expect(army and army.parent is None, where, _("the id of a strike group"))

    def army(self, army: Army) -> Army:
        where = row_key("armies", army)
        if army.parent is not None:
            self.group(army.parent, f"{where}.parent")
            parent = self.armies.get(army.parent, army)
            self.expect(
                fold(parent.faction) == fold(army.faction), where, _("the faction of its strike group")
            )
        changes: dict[str, Any] = {
            key: self.square(getattr(army, key), f"{where}.{key}") for key in ("at", "base")
        }
        for key in ("route", "trail"):
            changes[key] = tuple(
                replace(s, to=self.square(s.to, f"{where}.{key}")) for s in getattr(army, key)
            )
        return replace(army, faction=self.faction(army.faction, f"{where}.faction"), **changes)

    def unit(self, unit: Unit) -> Unit:
        where = row_key("units", unit)
        self.expect(unit.army in self.armies, f"{where}.army", _("the id of an army"))
        self.expect(fold(unit.table) in ("", *TABLES), f"{where}.table", " | ".join(TABLES))
        if reason := units.impossibility(unit):
            self.fault(where, reason)
        return replace(unit, table=fold(unit.table))

    def meeting(self, meeting: Meeting) -> Meeting:
        where = f"meetings[{meeting.id}]"
        first, second = (replace(side, faction=self.faction(side.faction, where)) for side in meeting.sides)
        self.expect(first.faction != second.faction, where, _("two factions"))
        for side in (first, second):
            named = [self.armies[number] for number in side.armies if number in self.armies]
            own = {army.id for army in named if fold(army.faction) == fold(side.faction)}
            sound = side.armies and len(own) == len(side.armies)
            self.expect(sound, where, _("the ids of that faction's armies"))
        return replace(meeting, at=self.square(meeting.at, f"{where}.at"), sides=(first, second))

    def result(self, result: Result) -> Result:
        """It may name a faction that has since left the campaign."""
        faction, against = (self.factions.get(fold(name), name) for name in (result.faction, result.against))
        return replace(result, at=self.square(result.at, "results.at"), faction=faction, against=against)

    def settled(self) -> State:
        state = self.checked()
        for piece in pieces(state):
            self.name(piece.name, "name")
        self.unique_names("name", (piece.name for piece in pieces(state)))
        seats = [faction.seat for faction in state.factions if faction.seat]
        self.unique("factions.seat", seats)
        for field in ("armies", "units", "meetings", "results"):
            self.unique(f"{field}.id", (record.id for record in getattr(state, field)))
        for depot in state.depots:
            self.group(depot.group, "depots.group")
        self.expect(state.artifact_with in (None, *self.armies), "artifact_with", _("the id of an army"))
        self.mistakes += _table_mistakes(state.tables)
        return replace(
            counted_past(state, seats),
            artifact_at=state.artifact_at and self.square(state.artifact_at, "artifact_at"),
            armies=tuple(map(self.army, state.armies)),
            units=tuple(map(self.unit, state.units)),
            meetings=tuple(map(self.meeting, state.meetings)),
            results=tuple(map(self.result, state.results)),
            depots=tuple(replace(d, at=self.square(d.at, "depots.at")) for d in state.depots),
            truces=tuple(
                replace(t, factions=tuple(self.faction(name, "truces") for name in t.factions))
                for t in state.truces
            ),
            places=tuple(
                replace(p, held_by=p.held_by and self.faction(p.held_by, f"{row_key('places', p)}.held_by"))
                for p in state.places
            ),
        )


def settle(state: State, _content: Content) -> State:
    settler = _Settler(state)
    settled = settler.settled()
    settler.finish()
    return state if settled == state else settled


def _trial(content: Content) -> Umpire:
    play = Umpire.scratch(State(), content)
    play.force = True
    return play


def audit(part: Content, whole: Content) -> Iterator[str]:
    """Maps and campaigns are tried out. Points are left to the day of play, when the house rules are known."""
    yield from _table_mistakes(part.tables)
    found = Audit()
    for chart in part.maps:
        with found.noting(row_key("maps", chart)):
            maps.spread_out(_trial(whole), chart)
    for campaign in part.campaigns:
        with found.noting(row_key("campaigns", campaign)):
            set_out(_trial(whole), campaign)
    yield from found.mistakes
