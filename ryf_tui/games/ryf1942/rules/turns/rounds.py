"""Passing the turn, what each timer does when it ticks, and what ends with the fight."""

from collections import deque
from collections.abc import Iterable, Iterator
from operator import attrgetter

from ryf_tui.engine.events import Tone
from ryf_tui.engine.fights import Fight, time_is_up
from ryf_tui.engine.i18n import N_
from ryf_tui.engine.pieces import change, change_all, in_bulk, now, put
from ryf_tui.engine.records import by_id, replace
from ryf_tui.engine.tags import Tag
from ryf_tui.engine.turns import Clock, Point
from ryf_tui.engine.wording import Words
from ryf_tui.games.ryf1942.field import Field, vehicle_of
from ryf_tui.games.ryf1942.rules.combat.orders import lapse
from ryf_tui.games.ryf1942.rules.combat.reloading import finish_reload
from ryf_tui.games.ryf1942.rules.explosives.charges import tick_charge
from ryf_tui.games.ryf1942.rules.explosives.fires import burn
from ryf_tui.games.ryf1942.rules.explosives.mortars import land_shell
from ryf_tui.games.ryf1942.rules.explosives.smoke import seen_over, timer_name
from ryf_tui.games.ryf1942.rules.turns.cues import Signal, signal
from ryf_tui.games.ryf1942.rules.turns.initiative import by_turn, is_waiting, next_up, roll_missing, turn_name
from ryf_tui.games.ryf1942.state import Carried, Charge, Fire, Memory, Reload, Shell, Timer, Unit, Vehicle

_is_moving = attrgetter("moving")


class Rounds(Fight[Unit]):
    play: Field
    _queue: deque[list[Unit]] | None = None
    """While a whole round is passed: those who share each turn that is still to come."""

    def roll_missing(self) -> None:
        roll_missing(self.play)

    def turn_name(self, actor: Unit) -> str:
        return turn_name(actor)

    def is_in_view(self, unit: Unit) -> bool:
        return not (unit.reserve or self.play.state.conceals(unit))

    def show_turn_of(self, unit: Unit, round_: int) -> None:
        self.play.update(seen_turn=unit.id, seen_round=round_)

    def stand_to(self) -> None:
        hurt = [unit for unit in self.play.state.units if unit.recoverable or unit.breathed]
        change_all(self.play, hurt, recoverable=0, breathed=False)
        self.play.update(seen_round=1)
        self._pause_for(Signal("round", "1"))

    def _pause_for(self, moment: Signal) -> None:
        """Events that wait for this come about now, between two turns. They may change the order."""
        play = self.play
        signal(play, moment)
        if play.interlude and play.state.cues:
            self._queue = None
            play.update(units=tuple(play.state.units), turn=None)
            play.interlude(play, play.state)

    def waiting(self) -> tuple[Point, Unit] | None:
        unit = self._next_in_queue() or next_up(self.play.state)
        return (unit.point, unit) if unit else None

    def _next_in_queue(self) -> Unit | None:
        while self._queue:
            for member in self._queue[0]:
                if is_waiting(self.play.state, unit := now(self.play, member)):
                    return unit
            self._queue.popleft()
        return None

    def finish_round(self) -> None:
        """No tick changes the order, so it is worked out once and not for each turn."""
        self._queue = deque(by_turn(self.play.state.in_order))
        with in_bulk(self.play, Unit):
            super().finish_round()
        self._queue = None

    def give_turn(self, actor: Unit | None) -> None:
        play = self.play
        members = []
        if actor:
            members = (
                [now(play, unit) for unit in self._queue[0]] if self._queue else play.state.squad_of(actor)
            )
        if len(members) == 1:
            change(play, members[0], had_turn=play.state.round, moving="no")
        else:
            put(play, [replace(unit, had_turn=play.state.round, moving="no") for unit in members])
        if play.state.house.ground and any(map(_is_moving, play.state.vehicles)):
            driven = (vehicle_of(play, unit) for unit in members if unit.role == "driver")
            change_all(play, [vehicle for vehicle in driven if vehicle and vehicle.moving], moving=False)
        if play.state.orders or play.state.suppressions:
            lapse(play, [*members, *self._officers_passed_over()])
        for unit in members:
            if actor and unit.takes_turns and self.is_in_view(unit):
                play.update(turn=actor.id, seen_turn=unit.id, seen_round=play.state.round)
                return
        if actor:
            play.update(turn=actor.id)
        else:
            play.update(turn=None, seen_turn=None, seen_round=play.state.round)

    def _officers_passed_over(self) -> Iterator[Unit]:
        """An order from an officer who has fallen lasts until play reaches where his turn would have been."""
        state = self.play.state
        for order in state.orders:
            officer = by_id(state.units, order.officer)
            if officer and not officer.takes_turns:
                age = state.round - order.round
                if age > 1 or (age == 1 and officer.point >= state.point):
                    yield officer

    def round_begins(self) -> None:
        if late := [unit for unit in self.play.state.units if unit.delayed]:
            change_all(self.play, late, delayed=())
            self.follow({unit.delayed: now(self.play, unit).point for unit in late})
        self.play.note(N_("Round {number}"), Tone.STRONG, number=self.play.state.round)
        self._pause_for(Signal("round", str(self.play.state.round)))

    def advance(self, *, whole_round: bool = False) -> None:
        if not self.play.state.round:
            self.play.update(orders=(), suppressions=())
        super().advance(whole_round=whole_round)

    def clocks(self) -> Iterable[Clock]:
        """A charge that lies armed counts down no more."""
        return [clock for clock in super().clocks() if clock.left or not isinstance(clock, Charge)]

    def may_fell(self, clock: Clock) -> bool:
        """So can an event that a timer sets off."""
        return not isinstance(clock, Reload | Timer | Tag) or "events" in self.play.fields

    def tick(self, clock: Clock) -> None:
        if isinstance(clock, Fire):
            burn(self.play, clock)
        elif isinstance(clock, Charge):
            tick_charge(self.play, clock)
        else:
            super().tick(clock)

    def run_out(self, clock: Clock) -> None:
        play = self.play
        if isinstance(clock, Reload):
            finish_reload(play, clock)
        elif isinstance(clock, Shell):
            land_shell(play, clock)
        elif isinstance(clock, Timer) and clock.kind == "own":
            time_is_up(play, clock.name, secret=clock.secret)
            self._pause_for(Signal("timer", clock.name))
        elif isinstance(clock, Timer):
            play.announce(
                N_("No more {what} at {place}"),
                Tone.GOOD,
                what=Words(timer_name, clock),
                **seen_over(play.state, clock),
            )

    def stand_down(self) -> None:
        """Initiative, aims and orders are cleared, and reloads finish. Wounds, ammunition, fires and shells stay."""
        play = self.play
        for reload in play.state.reloads:
            finish_reload(play, reload)
        put(play, [replace(unit, weapons=_cooled(unit)) for unit in play.state.units])
        put(
            play,
            [replace(vehicle, weapons=_cooled(vehicle), moved=(0, 0)) for vehicle in play.state.vehicles],
        )
        change_all(
            play,
            play.state.units,
            initiative=None,
            tiebreak=(0, 0),
            delayed=(),
            had_turn=0,
            acted=0,
            aim=None,
            moved=(0, 0),
            moving="no",
        )
        play.update(seen_round=0, reloads=(), orders=(), suppressions=())
        # Where an enemy was last seen means little once the fight is over, unless he had fallen there.
        play.update(memories=tuple(map(_of_the_fallen, play.state.memories)))


def _of_the_fallen(memory: Memory) -> Memory:
    fallen = (replace(unit, initiative=None, had_turn=0) for unit in memory.units if unit.hp <= 0)
    return replace(memory, units=tuple(fallen))


def _cooled(owner: Unit | Vehicle) -> tuple[Carried, ...]:
    return tuple(replace(held, fired=0, salvo=0) for held in owner.weapons)
