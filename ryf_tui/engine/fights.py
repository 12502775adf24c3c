"""A fight in which units take turns by initiative: its start, its rounds, its timers and its end."""

from abc import abstractmethod
from collections import deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from itertools import chain
from operator import attrgetter
from typing import Any, NamedTuple

from ryf_tui.engine.events import Event, Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.pieces import bring_in, change, change_all, lists_of, put, take_out
from ryf_tui.engine.play import Play, S
from ryf_tui.engine.records import GameState, by_id, replace
from ryf_tui.engine.tags import Tag, tell_ended
from ryf_tui.engine.turns import TOP, Actor, Clock, Point, TurnOrder, clock, rank


def _clock_lists(state: GameState) -> list[str]:
    return _clock_lists_of(state.__class__)


@cache
def _clock_lists_of(state: type[GameState]) -> list[str]:
    return [name for kind, name in lists_of(state).items() if issubclass(kind, Clock)]


@cache
def _clocks_of(state: type[GameState]) -> Callable[[GameState], Iterable[Iterable[Clock]]]:
    names = _clock_lists_of(state)
    return attrgetter(*names) if names[1:] else lambda one: [getattr(one, name) for name in names]


class Moment(NamedTuple):
    """A point of a round. A later one is the greater."""

    round: int
    rank: Point

    @classmethod
    def at(cls, round_: int, point: Point) -> "Moment":
        return cls(round_, rank(point))


def last_turn_seen(last: Actor | None, moment: Moment, hidden: Iterable[Any]) -> tuple[Actor | None, Moment]:
    """The last turn that the whole table saw, unless one of a seat's own hidden units has had one since."""
    for unit in hidden:
        if unit.had_turn and (its_turn := Moment.at(unit.had_turn, unit.point)) > moment:
            last, moment = unit, its_turn
    return last, moment


def as_last_seen(state: S, moment: Moment) -> S:
    """The state without the ticks that came after that moment, which would show that play has moved on."""

    def held(clock: Clock) -> Clock:
        if clock.ticked > clock.began and Moment.at(clock.ticked, clock.point) > moment:
            return replace(clock, left=clock.left + 1, ticked=clock.ticked - 1)
        return clock

    return replace(state, **{name: tuple(map(held, getattr(state, name))) for name in _clock_lists(state)})


class Fight(TurnOrder[Actor]):
    """The state has `units`, `in_order`, `turn` and `seen_turn`, and a unit has `takes_turns` and `hidden`."""

    def __init__(self, play: Play[Any, Any]) -> None:
        super().__init__(play)
        self.play = play
        self._due: tuple[int, deque[Clock]] = (0, deque())
        """A round, and the clocks that have yet to tick in it."""

    @abstractmethod
    def roll_missing(self) -> None:
        """Roll initiative for all who have none."""

    @abstractmethod
    def run_out(self, clock: Clock) -> None:
        """What happens when a clock has counted down. It has left its list already."""

    @abstractmethod
    def stand_down(self) -> None:
        """Clear whatever lasts only as long as the fight."""

    def stand_to(self) -> None:
        """Make ready for a fight that is about to begin."""
        return

    def turn_name(self, actor: Any) -> str:
        name: str = actor.name
        return name

    def is_in_view(self, unit: Any) -> bool:
        """Whether the whole table sees it."""
        return not unit.hidden

    def show_turn_of(self, unit: Any, round_: int) -> None:
        """Let the players see the turn as this unit's, in that round."""
        self.play.update(seen_turn=unit.id)

    def clocks(self) -> Iterable[Clock]:
        every = (clock for name in _clock_lists(self.play.state) for clock in getattr(self.play.state, name))
        return [clock for clock in every if clock.left or not isinstance(clock, Tag)]

    def follow(self, moves: Mapping[Point, Point]) -> None:
        """Turns have changed places in the order. What ticks at one of them goes with it, and so does play."""
        play = self.play
        for name in _clock_lists(play.state):
            moving = (clock for clock in getattr(play.state, name) if clock.point in moves)
            put(play, [replace(clock, point=moves[clock.point]) for clock in moving])
        play.update(point=moves.get(play.state.point, play.state.point))

    def tick(self, clock: Clock) -> None:
        if clock.left > 1:
            change(self.play, clock, left=clock.left - 1, ticked=self.play.state.round)
        else:
            take_out(self.play, clock)
            if isinstance(clock, Tag):
                tell_ended(self.play, clock)
            else:
                self.run_out(clock)

    def _present(self, clock: Clock) -> Clock | None:
        """The clock as it is now, unless another's tick has put an end to it."""
        state = self.play.state
        present: Clock | None = by_id(getattr(state, lists_of(state.__class__)[type(clock)]), clock.id)
        return present

    def tick_all(self) -> None:
        for each in sorted(self.clocks(), key=attrgetter("id")):
            if present := self._present(each):
                self.tick(present)

    def _first_due(self, goal: Point | None) -> Clock | None:
        """One that starts in a round does not tick in it, so they are put in order once for each round."""
        round_ = self.play.state.round
        if self._due[0] != round_:
            for each in chain.from_iterable(_clocks_of(self.play.state.__class__)(self.play.state)):
                if each.ticked < round_:
                    break
            else:
                return None
            unticked = [clock for clock in self.clocks() if clock.ticked < round_]
            self._due = (round_, deque(sorted(unticked, key=lambda clock: (rank(clock.point), clock.id))))
        waiting = self._due[1]
        while waiting:
            first = self._present(waiting[0])
            due = first if first and first.ticked < round_ else None
            if due and goal is not None and rank(due.point) > rank(goal):
                return None
            waiting.popleft()
            if due:
                return due
        return None

    def start(self) -> None:
        play = self.play
        if play.state.round:
            play.forbid(_("A fight is under way. End it first."))
            self.close()
        # A timer from outside the fight ticks at the top of each round after the first.
        self._reset_clocks(ticked=1)
        play.update(round=1, point=TOP)
        play.announce(N_("The fight begins"), Tone.STRONG)
        with play.details():
            self.roll_missing()
        self.stand_to()
        # Until a turn that they can see begins, the players are shown the first of those.
        seen = (unit.id for unit in play.state.in_order if unit.takes_turns and self.is_in_view(unit))
        play.update(seen_turn=next(seen, None))
        if first := self.waiting():
            point, actor = first
            play.update(point=point)
            self.give_turn(actor)
        self._say_whose_turn()

    def advance(self, *, whole_round: bool = False) -> None:
        """Pass the turn. Outside a fight, let every clock tick once."""
        if not self.play.state.round:
            self.play.note(N_("Time passes. No fight is on: start begins one"), Tone.DIM)
            self.tick_all()
            return
        self.roll_missing()
        # What the table reads of the ticks decides whose turn it seems to be, so they are always listened to.
        before, listened_to, self.play.listened_to = len(self.play.events), self.play.listened_to, True
        if whole_round:
            self.finish_round()
        else:
            self.pass_turn()
        self.play.listened_to = listened_to
        if len(self.play.events) > before:
            self._keep_up_appearances(self.play.events[before:])
        if listened_to:
            self._say_whose_turn()

    def _keep_up_appearances(self, events: Sequence[Event]) -> None:
        """Players who have seen time pass must see the turn pass too, or they would know that it is a hidden unit's."""
        play, state = self.play, self.play.state
        seen = by_id(state.units, state.seen_turn)
        actor = by_id(state.units, state.turn)
        if not actor or self.is_in_view(actor) or (seen and seen.point == actor.point):
            return
        if play.table_reads(state, events):
            able = [unit for unit in state.in_order if unit.takes_turns and self.is_in_view(unit)]
            if waiting := [unit for unit in able if unit.had_turn < state.round]:
                self.show_turn_of(waiting[0], state.round)
            elif able:
                self.show_turn_of(able[0], state.round + 1)

    def finish_round(self) -> None:
        began = self.play.state.round
        while self.play.state.round == began:
            self.pass_turn()

    def end(self) -> None:
        if not self.play.state.round:
            self.play.forbid(_("No fight is on."))
        self.play.announce(N_("The fight ends"), Tone.STRONG)
        self.close()

    def close(self) -> None:
        """End the fight without a word."""
        self.stand_down()
        self.play.update(round=0, turn=None, seen_turn=None, point=TOP)
        self._reset_clocks(ticked=0)

    def _reset_clocks(self, ticked: int) -> None:
        for name in _clock_lists(self.play.state):
            change_all(self.play, getattr(self.play.state, name), point=TOP, ticked=ticked, began=0)

    def _say_whose_turn(self) -> None:
        play, number = self.play, self.play.state.round
        if actor := by_id(play.state.units, play.state.turn):
            play.answer(N_("Round {number}: {who} acts"), Tone.DIM, number=number, who=self.turn_name(actor))
        else:
            play.answer(N_("Round {number}: nobody can act"), Tone.DIM, number=number)


def set_timer(
    play: Play[Any, Any], kind: Callable[..., Clock], name: str, rounds: int, *, secret: bool
) -> None:
    """Start one of the GM's own timers. `kind` is the game's record for it."""
    bring_in(play, kind(name=name, secret=secret, **clock(play, rounds)))
    play.announce(N_("Timer {name}: ends in {left}"), Tone.ACCENT, name=name, left=rounds)


def time_is_up(play: Play[Any, Any], name: str, *, secret: bool) -> None:
    report = play.note if secret else play.announce
    report(N_("TIME: {name}"), Tone.DANGER, name=name)


def sound_alarm(play: Play[Any, Any], units: Iterable[Any]) -> None:
    roused = [unit for unit in units if unit.unaware]
    change_all(play, roused, unaware=False)
    play.note(N_("ALARM! Now alert: {count}"), Tone.DANGER, count=len(roused))
