"""A side knows all its own. Of the rest it knows names and sides, and nothing of those in hiding."""

from ryf_tui.engine.knowledge import Allegiance, Grasp, Knowledge, only, only_as
from ryf_tui.engine.records import Record
from ryf_tui.engine.seats import Role, Seat

from .state import SIDES, Content, Outline, Piece, State

_OUTSIDE = ("id", "name", "side")


class SideKnowledge(Knowledge[State]):
    @staticmethod
    def seats(state: State) -> list[Seat]:
        return [Seat(role=Role.SIDE, id=side, names=(side, spanish)) for side, spanish in SIDES.items()]

    def grasp(self, record: Record) -> Grasp:
        if not isinstance(record, Piece):
            return Grasp.ALL
        return Allegiance.of(self.seat, ()).grasp(record.side, pc=False, hidden=record.hidden)

    def known_state(self, content: Content) -> State:
        pieces = tuple(
            only(piece, (*_OUTSIDE, "hp", "hidden"))
            if grasp is Grasp.ALL
            else only_as(Outline, piece, _OUTSIDE)
            for piece in self.state.pieces
            if (grasp := self.grasp(piece)) is not Grasp.NOTHING
        )
        return only(self.state, ("house",), pieces=pieces)
