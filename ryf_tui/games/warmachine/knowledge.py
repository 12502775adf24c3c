"""What the table, and each faction, may know of a campaign.

The players are rivals, so the table knows the armies only of a faction that is open.
A faction also knows all that is its own, and which enemy armies it has met.
"""

from functools import cached_property

from msgspec.structs import asdict

from ryf_tui.engine.events import Audience, Event
from ryf_tui.engine.knowledge import Grasp, Knowledge, only
from ryf_tui.engine.names import fold
from ryf_tui.engine.records import Record, by_id
from ryf_tui.engine.seats import Role, Seat
from ryf_tui.engine.tags import known_tags
from ryf_tui.games.warmachine.content import Content, Place
from ryf_tui.games.warmachine.forces import Army, Faction, Unit
from ryf_tui.games.warmachine.rules.supply import supplied
from ryf_tui.games.warmachine.state import Meeting, Side, State, Truce
from ryf_tui.games.warmachine.umpire import Piece, Readers


class Reported(Army, frozen=True):
    """An army as players know it. Its supply is last night's: to trace it now would show where the enemy is."""


class Sighted(Reported, frozen=True):
    """An enemy in a meeting, of which only the name, the faction and the meeting's square are known."""


class Rival(Faction, frozen=True):
    """A faction of which only the name and the goals achieved are known."""


_COMMON = ("round", "map", "size", "square_miles", "ground", "roads", "rivers", "house", "tables")
_OF_A_PLACE = ("name", "at", "kind", "workshop", "razed")
_OF_A_RESULT = ("id", "day", "at", "faction", "against", "outcome", "points_lost", "casters_felled")


def known_supplied(state: State, army: Army) -> bool:
    return not army.cut_off if isinstance(army, Reported) else supplied(state, army)


def seat_of(faction: Faction) -> Seat:
    """A faction with no number, from an older save or written in by hand, goes by its name."""
    return Seat(Role.SIDE, faction.seat or f"named {fold(faction.name)}", (faction.name,))


def faction_at(state: State, seat: Seat) -> Faction | None:
    return next((faction for faction in state.factions if seat_of(faction).key == seat.key), None)


class CampaignKnowledge(Knowledge[State]):
    def __init__(self, state: State, seat: Seat) -> None:
        super().__init__(state, seat)
        faction = faction_at(state, seat)
        self.own = faction.name if faction else None
        self.shown = {each.name for each in state.factions if each.open or each.name == self.own}
        """The factions that are known in full."""

    @staticmethod
    def seats(state: State) -> list[Seat]:
        return [seat_of(faction) for faction in state.factions]

    def grasp(self, record: Record) -> Grasp:
        if isinstance(record, Faction):
            return Grasp.ALL if record.name in self.shown else Grasp.OUTLINE
        if isinstance(record, Unit):
            # Its detachment may have rejoined its group since the event.
            present = by_id(self.state.units, record.id) or record
            army = self._armies.get(record.army) or self._armies.get(present.army)
            return Grasp.ALL if army and army.faction in self.shown else Grasp.NOTHING
        if isinstance(record, Army) and record.faction not in self.shown:
            return Grasp.OUTLINE if record.id in self._met else Grasp.NOTHING
        return Grasp.ALL

    def grasp_of_event(self, event: Event) -> Grasp:
        readers = event.facts.get("readers")
        if isinstance(readers, Readers):
            if self.own in readers.factions:
                return Grasp.OUTLINE if event.outline else Grasp.ALL
            if readers.alone:
                return Grasp.NOTHING
        names_a_piece = any(isinstance(record, Piece) for record in event.records)
        if event.audience is not Audience.TABLE and not names_a_piece:
            return Grasp.NOTHING
        return super().grasp_of_event(event)

    @cached_property
    def _armies(self) -> dict[int, Army]:
        return {army.id: army for army in self.state.armies}

    @cached_property
    def _met(self) -> dict[int, str]:
        """The armies in its meetings, each with the square where they met."""
        meetings = [meeting for meeting in self.state.meetings if self.own in meeting.factions]
        return {army: meeting.at for meeting in meetings for army in meeting.armies}

    def known_state(self, content: Content) -> State:
        state = self.state
        armies = [Reported(**asdict(army)) for army in state.armies if self.grasp(army) is Grasp.ALL]
        enemies = [self._sighted(army) for army in state.armies if self.grasp(army) is Grasp.OUTLINE]
        ids = {army.id for army in armies}
        return only(
            state,
            _COMMON,
            places=tuple(map(self._place, state.places)),
            factions=tuple(map(self._faction, state.factions)),
            armies=(*armies, *enemies),
            units=tuple(unit for unit in state.units if unit.army in ids),
            tags=known_tags(
                state.tags, (unit for unit in state.units if unit.army in ids), lambda _unit: True
            ),
            depots=tuple(depot for depot in state.depots if depot.group in ids),
            truces=tuple(filter(self._knows_of, state.truces)),
            artifact_at=state.artifact_at if self._stands_by_artifact() else None,
            artifact_with=state.artifact_with if state.artifact_with in ids else None,
            meetings=tuple(map(self._meeting, state.meetings)),
            results=tuple(r if r.faction in self.shown else only(r, _OF_A_RESULT) for r in state.results),
        )

    def _sighted(self, army: Army) -> Sighted:
        square = self._met[army.id]
        return Sighted(army.id, army.name, army.faction, at=square, base=square)

    def _place(self, place: Place) -> Place:
        return only(place, _OF_A_PLACE, held_by=place.held_by if place.held_by in self.shown else "")

    def _faction(self, faction: Faction) -> Faction:
        if faction.name in self.shown:
            return faction
        return Rival(faction.name, faction.achieved, seat=faction.seat)

    def _knows_of(self, truce: Truce) -> bool:
        return self.own in truce.factions or set(truce.factions) <= self.shown

    def _stands_by_artifact(self) -> bool:
        state = self.state
        there = [army for army in state.armies if army.at == state.artifact_at]
        return any(army.faction == self.own and state.living(army) for army in there)

    def _meeting(self, meeting: Meeting) -> Meeting:
        """A side's choice is its own secret, even if the faction is open."""
        takes_part = self.own in meeting.factions
        first, second = (
            Side(
                side.faction,
                side.armies if takes_part or side.faction in self.shown else (),
                side.choice if side.faction == self.own else None,
            )
            for side in meeting.sides
        )
        return Meeting(meeting.id, meeting.at, (first, second), meeting.stage)
