"""What each army knows: all of its own, and of the others what stands on the table."""

from functools import cached_property

from ryf_tui.engine.knowledge import Grasp, Knowledge, only_as
from ryf_tui.engine.names import fold
from ryf_tui.engine.records import Record, replace
from ryf_tui.engine.seats import Role, Seat
from ryf_tui.engine.tags import known_tags
from ryf_tui.games.planetfall.content import Content
from ryf_tui.games.planetfall.rules.actions import extra_cqb, still_overflown
from ryf_tui.games.planetfall.rules.placing import SetUp, set_up
from ryf_tui.games.planetfall.state import Army, Marker, Squadron, State

_OF_TABLE = ("width", "depth", "scale", "house", "markers", "ground", "trace")
_OF_ROUND = ("round", "over", "order", "order_for", "turn")
_OF_ARMY = ("id", "name", "faction", "helix")
_OF_SQUADRON = ("id", "name", "army", "helix", "type", "base", "facing", "models")
_OF_ACTIVATION = ("status", "disorder", "activated", "landed", "actions", "unplotted")


class Outline(Squadron, frozen=True):
    """Another army's squadron, without its profile."""


class ArmyOutline(Army, frozen=True, kw_only=True):
    """Another army, without its ORBAT's figures. Its reserves are only counted."""

    reserves: int


class KnownState(State, frozen=True, kw_only=True):
    set_up: SetUp
    """Everyone is told whose turn it is to place, though that follows from profiles they may not see."""


def reserves_of(state: State, army: Army) -> int:
    if isinstance(army, ArmyOutline):
        return army.reserves
    return len([squadron for squadron in state.squadrons_of(army.id) if squadron.status == "reserve"])


def set_up_of(state: State) -> SetUp:
    return state.set_up if isinstance(state, KnownState) else set_up(state)


def overflown_cqb(state: State, squadron: Squadron) -> int | None:
    """What it faces from those it overflew, or None to someone who lacks their profiles."""
    if any(isinstance(enemy, Outline) for enemy, _number in still_overflown(state, squadron)):
        return None
    return extra_cqb(state, squadron)


class ArmyKnowledge(Knowledge[State]):
    @staticmethod
    def seats(state: State) -> list[Seat]:
        """An army also answers to its faction, unless another has that faction or that name."""
        seats = []
        for army in state.armies:
            others = [other for other in state.armies if other.id != army.id]
            shared = any(fold(army.faction) in (fold(other.faction), fold(other.name)) for other in others)
            seats.append(Seat(Role.SIDE, army.id, (army.name,) if shared else (army.name, army.faction)))
        return seats

    def grasp(self, record: Record) -> Grasp:
        if isinstance(record, Army) and record.id == self.seat.id:
            return Grasp.ALL
        if isinstance(record, Squadron | Marker) and record.army == self.seat.id:
            return Grasp.ALL
        if isinstance(record, Squadron):
            # An event keeps a squadron as it was, and one that drops was still in reserve then.
            squadron = self._squadrons.get(record.id, record)
            return Grasp.OUTLINE if squadron.on_table or squadron.gone else Grasp.NOTHING
        return Grasp.OUTLINE

    @cached_property
    def _squadrons(self) -> dict[int, Squadron]:
        return {squadron.id: squadron for squadron in self.state.squadrons}

    def known_state(self, content: Content) -> State:
        state = self.state
        squadrons = [squadron for squadron in state.squadrons if self.grasp(squadron) is not Grasp.NOTHING]
        ids = {squadron.id for squadron in squadrons}
        return only_as(
            KnownState,
            state,
            (*_OF_TABLE, *_OF_ROUND),
            set_up=set_up_of(state),
            tags=known_tags(state.tags, squadrons, lambda squadron: self.grasp(squadron) is Grasp.ALL),
            armies=tuple(self._army(army) for army in state.armies),
            squadrons=tuple(self._squadron(squadron, ids) for squadron in squadrons),
            active=state.active if state.active in ids else None,
            attacks=tuple(attack for attack in state.attacks if attack.squadron in ids),
        )

    def _army(self, army: Army) -> Army:
        if self.grasp(army) is Grasp.ALL:
            return army
        return only_as(ArmyOutline, army, _OF_ARMY, reserves=reserves_of(self.state, army))

    def _squadron(self, squadron: Squadron, known: set[int]) -> Squadron:
        if self.grasp(squadron) is not Grasp.ALL:
            return only_as(Outline, squadron, (*_OF_SQUADRON, *_OF_ACTIVATION))
        # The GM can put it aboard another army's reserve, or take one that it overflew off the table.
        transport = squadron.transport if squadron.transport in known else None
        overflown = tuple((enemy, number) for enemy, number in squadron.overflown if enemy in known)
        return replace(squadron, transport=transport, overflown=overflown)
