"""The one hook through which a game says what a seat may know."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence, Set
from enum import IntEnum
from typing import Any, Generic, NamedTuple, TypeVar

from ryf_tui.engine.events import Audience, Event
from ryf_tui.engine.play import S
from ryf_tui.engine.records import Record
from ryf_tui.engine.retelling import Addressed, Felt, OwnRoll, Several
from ryf_tui.engine.seats import TABLE, Role, Seat
from ryf_tui.engine.wording import Naming, fill_for_player


class Grasp(IntEnum):
    """How much a seat knows of a piece or an event."""

    NOTHING = 0
    OUTLINE = 1
    """What can be seen of it from outside."""
    ALL = 2


class Knowledge(ABC, Generic[S]):
    """What one seat may know of one state. The engine applies it to every view and to the log."""

    def __init__(self, state: S, seat: Seat) -> None:
        self.state = state
        self.seat = seat

    @staticmethod
    @abstractmethod
    def seats(state: Any) -> Sequence[Seat]:
        """Those that a player can take."""

    @abstractmethod
    def grasp(self, record: Record) -> Grasp:
        """A record that is no piece, such as a weapon's row, is known in full."""

    @abstractmethod
    def known_state(self, content: Any) -> S:
        """A new state, built from an allow-list, so that a field added later stays out until it is named."""

    def calls(self, record: Record) -> str:
        """The name that the seat knows it by, if that is not its own."""
        return ""

    def grasp_of_event(self, event: Event) -> Grasp:
        """As much as of the least known piece that it names. What is announced needs only their outlines."""
        least = min(map(self.grasp, event.records), default=Grasp.ALL)
        return Grasp.ALL if least is Grasp.OUTLINE and event.audience is Audience.TABLE else least


R = TypeVar("R", bound=Record)


def only(record: R, fields: Iterable[str], /, **others: object) -> R:
    """A record with these fields copied, `others` as given, and the rest at their defaults."""
    return only_as(type(record), record, fields, **others)


def only_as(kind: type[R], record: Record, fields: Iterable[str], /, **others: object) -> R:
    """The same as another type of record, such as the one by which a view tells an outline."""
    return kind(**{field: getattr(record, field) for field in fields}, **others)


def reading(event: Event, grasp: Grasp, naming: Naming = lambda record: "") -> str:
    """What a player with that grasp of an event reads of it."""
    if grasp is Grasp.NOTHING:
        return ""
    return fill_for_player(event.template if grasp is Grasp.ALL else event.outline, event.facts, naming)


class Allegiance(NamedTuple):
    """Whose pieces a seat counts as its own, in a game whose units have `side`, `pc` and `hidden`."""

    seat: Seat
    sides: Set[str]
    party: str | None = None
    """A character's own side."""

    @classmethod
    def of(cls, seat: Seat, units: Sequence[Any]) -> "Allegiance":
        if seat.role is Role.SIDE:
            return cls(seat, {str(seat.id)})
        characters = [unit for unit in units if unit.pc]
        own = (unit.side for unit in characters if seat.role is Role.CHARACTER and unit.id == seat.id)
        return cls(seat, {unit.side for unit in characters if unit.side}, next(own, None))

    def grasp(self, side: str, *, pc: bool, hidden: bool, id_: int | None = None) -> Grasp:
        """A side knows all its own. A character knows what the table does, and its party even in hiding."""
        if self.seat.role is Role.SIDE:
            if side in self.sides:
                return Grasp.ALL
            return Grasp.NOTHING if hidden else Grasp.OUTLINE
        if hidden:
            in_party = pc and (side == self.party if side else id_ == self.seat.id)
            return Grasp.ALL if in_party else Grasp.NOTHING
        return Grasp.ALL if pc or side in self.sides else Grasp.OUTLINE


def _retold(reader: Knowledge[Any], event: Event) -> str:
    """What a seat reads of an event that has a fact from `retelling`."""
    grasp, own, several = reader.grasp_of_event(event), event.facts.get("own"), event.facts.get("several")
    felt = event.facts.get("felt")
    if isinstance(several, Several) and not (event.records and grasp is Grasp.ALL):
        wanted = (Grasp.OUTLINE,) if several.strangers else (Grasp.OUTLINE, Grasp.ALL)
        known = [
            one for one in several.pieces if reader.grasp(one) in wanted and several.is_news(reader.seat, one)
        ]
        event, grasp = (several.told_of(event, known), Grasp.ALL) if known else (event, Grasp.NOTHING)
    elif (
        isinstance(own, OwnRoll)
        and grasp is Grasp.OUTLINE
        and event.outline
        and reader.seat.role is Role.CHARACTER
    ):
        roller: Any = own.by or event.facts.get("who")
        if getattr(roller, "pc", False) and reader.grasp(roller) is Grasp.ALL:
            event = own.added_to(event)
    elif isinstance(felt, Felt) and grasp is Grasp.NOTHING and reader.grasp(felt.victim) is Grasp.ALL:
        event, grasp = felt.told_of(event), Grasp.ALL
    return reading(event, grasp, reader.calls)


class Witnesses:
    """The table and every player's seat, as they stand when a command ends."""

    def __init__(self, knowledge: type[Knowledge[S]], state: S) -> None:
        self._table = knowledge(state, TABLE)
        alike: dict[object, list[Seat]] = {}
        for seat in knowledge.seats(state):
            alike.setdefault(seat.party or seat, []).append(seat)
        self._players = [(knowledge(state, seats[0]), seats) for seats in alike.values()]

    def readings(self, event: Event) -> tuple[str, dict[str, str]]:
        """What the table reads, and what each seat does that reads something else."""
        if isinstance(to := event.facts.get("to"), Addressed):
            return "", dict.fromkeys(to.keys, to.text or reading(event, Grasp.ALL, self._table.calls))
        if "several" in event.facts or "own" in event.facts or "felt" in event.facts:
            table = _retold(self._table, event)
            read = ((_retold(player, event), seats) for player, seats in self._players)
            return table, {seat.key: text for text, seats in read if text != table for seat in seats}
        common = self._table.grasp_of_event(event)
        table = reading(event, common, self._table.calls)
        renamed = [record for record in event.records if getattr(record, "alias", "")]
        others: dict[str, str] = {}
        for player, seats in self._players:
            grasp = player.grasp_of_event(event)
            if (renamed or grasp is not common) and (text := reading(event, grasp, player.calls)) != table:
                others |= {seat.key: text for seat in seats}
        return table, others
