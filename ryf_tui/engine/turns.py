"""Passing the turn so that nobody gains or loses one, and every timer ticks once a round."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Any, Generic, TypeVar

from ryf_tui.engine.pieces import new_id
from ryf_tui.engine.play import Play
from ryf_tui.engine.records import Count, GameState, Record

Point = tuple[float, ...]
"""A place in the order of play: higher comes first. The empty point is the top of the round."""

TOP: Point = ()


def rank(point: Point) -> Point:
    """A key that sorts points in the order in which play reaches them."""
    return tuple([-part for part in point])


class Clock(Record, frozen=True, kw_only=True):
    """Anything that counts down. Ids grow, so the lower of two is the older."""

    id: Count
    left: Count
    point: Point = TOP
    ticked: Count = 0
    """The last round in which it ticked, or the round in which it began."""
    began: Count = 0
    """The round of this fight in which it began."""


class TurnState(GameState, frozen=True, kw_only=True):
    point: Point = TOP
    """Where play stands."""
    next_id: Count = 1


def clock(play: Play[Any, Any], rounds: int) -> dict[str, Any]:
    """The fields of a `Clock` that starts where play stands."""
    point, round_ = play.state.point, play.state.round
    return {"id": new_id(play), "left": rounds, "point": point, "ticked": round_, "began": round_}


Actor = TypeVar("Actor")


class TurnOrder(ABC, Generic[Actor]):
    """A game says who waits and what a tick does. This class decides when."""

    def __init__(self, play: Play[Any, Any]) -> None:
        self._play = play

    @abstractmethod
    def waiting(self) -> tuple[Point, Actor] | None:
        """The first in the order who can act and has had no turn this round."""

    @abstractmethod
    def give_turn(self, actor: Actor | None) -> None:
        """Record that the turn is this actor's, or nobody's."""

    @abstractmethod
    def clocks(self) -> Iterable[Clock]:
        """All that are counting down."""

    @abstractmethod
    def tick(self, clock: Clock) -> None:
        """Count one off, and set `ticked` to this round on the clock if it goes on."""

    @abstractmethod
    def round_begins(self) -> None: ...

    def may_fell(self, clock: Clock) -> bool:
        """Whether its tick can change who is able to act."""
        return True

    def pass_turn(self) -> None:
        """Move to whoever is next, ticking the clocks on the way.

        With nobody able to act, play goes once round to where it stood, so each clock ticks once.
        """
        play = self._play
        stood: Point = play.state.point
        wrapped, waiting = False, self.waiting()
        while True:
            if waiting:
                goal: Point | None = waiting[0]
            else:
                goal = stood if wrapped else None
            if clock := self._first_due(goal):
                play.update(point=clock.point)
                self.tick(clock)
                if self.may_fell(clock):
                    waiting = self.waiting()
            elif goal is not None:
                play.update(point=goal)
                self.give_turn(waiting[1] if waiting else None)
                return
            else:
                wrapped = True
                play.update(round=play.state.round + 1, point=TOP)
                self.round_begins()
                waiting = self.waiting()

    def tick_all(self) -> None:
        """Outside a fight every clock ticks once, oldest first."""
        for wanted in sorted(clock.id for clock in self.clocks()):
            if clock := next((clock for clock in self.clocks() if clock.id == wanted), None):
                self.tick(clock)

    def _first_due(self, goal: Point | None) -> Clock | None:
        due = (
            clock
            for clock in self.clocks()
            if clock.ticked < self._play.state.round and (goal is None or rank(clock.point) <= rank(goal))
        )
        return min(due, key=lambda clock: (rank(clock.point), clock.id), default=None)
