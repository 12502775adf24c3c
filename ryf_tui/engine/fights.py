"""A fight in which units take turns by initiative: its start, its rounds, its timers and its end."""

from abc import abstractmethod
from collections.abc import Callable, Iterable
from typing import Any

from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.pieces import bring_in, change, change_all, lists_of, take_out
from ryf_tui.engine.play import Play
from ryf_tui.engine.records import by_id
from ryf_tui.engine.turns import TOP, Actor, Clock, TurnOrder, clock


class Fight(TurnOrder[Actor]):
    """The state has `units`, `in_order`, `turn` and `seen_turn`, and a unit has `takes_turns` and `hidden`."""

    def __init__(self, play: Play[Any, Any]) -> None:
        super().__init__(play)
        self.play = play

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

    def _clock_lists(self) -> list[str]:
        return [name for kind, name in lists_of(self.play.state.__class__).items() if issubclass(kind, Clock)]

    def clocks(self) -> Iterable[Clock]:
        return [clock for name in self._clock_lists() for clock in getattr(self.play.state, name)]

    def tick(self, clock: Clock) -> None:
        if clock.left > 1:
            change(self.play, clock, left=clock.left - 1, ticked=self.play.state.round)
        else:
            take_out(self.play, clock)
            self.run_out(clock)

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
        seen = (unit.id for unit in play.state.in_order if unit.takes_turns and not unit.hidden)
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
        if whole_round:
            self.finish_round()
        else:
            self.pass_turn()
        self._say_whose_turn()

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
        for name in self._clock_lists():
            change_all(self.play, getattr(self.play.state, name), point=TOP, ticked=ticked)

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
