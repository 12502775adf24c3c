"""One day's marches. All armies move at once, and stop where they meet an enemy."""

from collections.abc import Iterable, Sequence
from heapq import heappop, heappush
from itertools import pairwise
from typing import NamedTuple

from ryf_tui.engine.crowds import filed
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_
from ryf_tui.engine.pieces import put
from ryf_tui.engine.records import replace
from ryf_tui.engine.wording import figure
from ryf_tui.games.warmachine import atlas
from ryf_tui.games.warmachine.forces import Army, Step, Way
from ryf_tui.games.warmachine.rules import contact, routes
from ryf_tui.games.warmachine.rules.pace import pace_of
from ryf_tui.games.warmachine.rules.strides import INSTANT, Stride, collision, other_diagonal
from ryf_tui.games.warmachine.umpire import Umpire

_MIDDLE = 0.5


def _stepped(army: Army) -> Army:
    step, route = army.route[0], army.route[1:]
    if step.by is Way.RAFTS:
        return replace(army, route=route, progress=0, rafts=True)
    trail = (Step(army.at, step.by.reverse, step.miles), *army.trail)
    retreating = army.retreating and bool(route)
    return replace(
        army,
        at=step.to,
        route=route,
        progress=0,
        trail=() if army.retreating else trail,
        rafts=step.by.afloat,
        retreating=retreating,
    )


def _strung_out(one: Army, other: Army) -> bool:
    """Whether two on one square are at different points of the same step out of it."""
    if not (one.route and other.route) or not one.route[0].to == other.route[0].to != one.at:
        return False
    return abs(one.progress - other.progress) > INSTANT


def _cut_at(diagonal: set[str], journey: Sequence[Army]) -> int:
    """How much of a journey was done once it had gone between these two squares, or 0."""
    for done, (before, after) in enumerate(pairwise(journey), 2):
        if {before.at, after.at} == diagonal:
            return done
    return 0


def _crossing(came_from: str, army: Army, journey: Sequence[Army]) -> int:
    """How much of an enemy's journey was done where this army cuts across it. Following is not crossing."""
    squares = [stop.at for stop in journey]
    if came_from in squares:
        return 0
    if army.at in squares[1:]:
        follows = army.route and army.route[0].to in squares
        return 0 if follows else squares.index(army.at, 1) + 1
    return _cut_at(other_diagonal((came_from, army.at)), journey)


class _Moment(NamedTuple):
    """One army ends its step, or two collide. It is void once any of them has left its stride."""

    time: float
    armies: tuple[int, ...]
    strides: tuple[Stride, ...]


class _Day:
    def __init__(self, play: Umpire) -> None:
        self.play = play
        self.dawn = state = play.state
        self.journeys = {army.id: [army] for army in state.armies}
        """Each army as it stood at dawn, and after each step since."""
        self.order = {army.id: index for index, army in enumerate(state.armies)}
        self.visitors = filed(self.order, lambda number: [self.journeys[number][0].at])
        """Who has been on each square today."""
        marching = [a for a in state.armies if a.route and state.living(a) and not state.meeting_of(a)]
        self.paces = {army.id: pace_of(state, army) for army in marching}
        self.set_out = set(self.paces)
        self.strides: dict[int, Stride] = {}
        """Of those still marching."""
        self.ahead: list[_Moment] = []
        self.met_on_the_way: dict[int, Army] = {}
        """Those who met between two squares, as they stood before they were put on one."""
        for army in marching:
            self._stride_out(army, 0)

    def run(self) -> None:
        while self.ahead and self.ahead[0].time <= 1 + routes.SLACK:
            time, armies, strides = heappop(self.ahead)
            if tuple(map(self.strides.get, armies)) != strides:
                continue
            if len(armies) == 1:
                self._arrive(armies[0], time)
            else:
                self._collide(armies, time)
        for number in list(self.strides):
            self._cross_at_dusk(number)
        for number, stride in self.strides.items():
            self._rest(number, stride.done_by(1))
        put(self.play, map(self._now, self.set_out))
        self._meet_companions()

    def _now(self, number: int) -> Army:
        return self.journeys[number][-1]

    def _rest(self, number: int, progress: float) -> None:
        self.journeys[number][-1] = replace(self._now(number), progress=round(progress, 6))

    def _foes(self, army: Army, squares: Iterable[str]) -> list[int]:
        """The enemies that have been on these squares today."""
        seen = {number for square in squares for number in self.visitors.get(square, ())}
        foes = [number for number in seen if self.dawn.threatens(self._now(number), army)]
        return sorted(foes, key=self.order.__getitem__)

    def _woke_together(self, one: int, other: int) -> bool:
        """Those have had their meeting, and get the day to part."""
        first, second = self.dawn.army(one), self.dawn.army(other)
        return first.at == second.at and not _strung_out(first, second)

    def _stride_out(self, army: Army, time: float) -> None:
        step = army.route[0]
        length = routes.duration(self.dawn, self.paces[army.id], step)
        stride = self.strides[army.id] = Stride(army.at, step.to, time, army.progress, length)
        heappush(self.ahead, _Moment(stride.due, (army.id,), (stride,)))
        for foe in self._foes(army, stride.leg):
            if (other := self.strides.get(foe)) and not self._woke_together(army.id, foe):
                heappush(self.ahead, _Moment(collision(stride, other), (army.id, foe), (stride, other)))

    def _step(self, number: int) -> Army:
        army = _stepped(self._now(number))
        self.journeys[number].append(army)
        self.visitors.setdefault(army.at, []).append(number)
        del self.strides[number]
        return army

    def _arrive(self, number: int, time: float) -> None:
        came_from = self._now(number).at
        army = self._step(number)
        if army.route:
            self._stride_out(army, time)
        if army.at != came_from:
            self._look_out(came_from, army, time)

    def _collide(self, armies: tuple[int, ...], time: float) -> None:
        """A meeting needs a square. Head-on, it is the one that would have been reached first."""
        first, second = sorted(armies, key=lambda number: (self.strides[number].due, number))
        if self.strides[first].leg != self.strides[second].leg:
            self._meet_head_on(first, second, time)
            return
        done = self.strides[first].done_by(time)
        self._rest(first, done)
        self._rest(second, done)
        self._meet(first, second)

    def _meet_head_on(self, first: int, second: int, time: float) -> None:
        leg = self.strides[second].leg
        alongside = [n for n in self.visitors[leg[0]] if n in self.strides and self.strides[n].leg == leg]
        stood = {number: self._as_at(number, time) for number in (first, *alongside)}
        self._arrive(first, time)
        self.met_on_the_way |= {number: army for number, army in stood.items() if number not in self.strides}

    def _as_at(self, number: int, time: float) -> Army:
        return replace(self._now(number), progress=self.strides[number].done_by(time))

    def _step_at_dusk(self, number: int) -> None:
        self.met_on_the_way[number] = self._as_at(number, 1)
        self._step(number)

    def _is_ahead(self, foe: int, army: Army, time: float) -> bool:
        """Whether an enemy on the army's square is as good as off it, or is further along the same step."""
        stride = self.strides.get(foe)
        came_from = self.journeys[army.id][-2].at
        if not stride or stride.end in (stride.start, came_from):
            return False
        if army.route and army.route[0].to == stride.end:
            return stride.done_by(time) > INSTANT
        return stride.due <= time + INSTANT

    def _look_out(self, came_from: str, army: Army, time: float) -> None:
        for foe in self._foes(army, [army.at, *other_diagonal((came_from, army.at))]):
            journey = self.journeys[foe]
            if self._woke_together(army.id, foe):
                continue
            if journey[-1].at == army.at:
                if not self._is_ahead(foe, army, time):
                    self._meet(army.id, foe)
            elif not self.play.state.meeting_of(journey[-1]) and (
                done := _crossing(came_from, army, journey)
            ):
                del journey[done:]
                self._meet(army.id, foe)

    def _half_way_today(self, number: int) -> Stride | None:
        """Its unfinished step, if it has passed the middle of that since dawn."""
        stride = self.strides.get(number)
        return stride if stride and stride.done < _MIDDLE <= stride.done_by(1) + INSTANT else None

    def _cross_at_dusk(self, number: int) -> None:
        """Diagonals cross at their middles, so a step need not be finished to cut across another."""
        if not (stride := self._half_way_today(number)):
            return
        across = other_diagonal(stride.leg)
        for foe in self._foes(self._now(number), across):
            if self._woke_together(number, foe) or self.play.state.meeting_of(self._now(foe)):
                continue
            if (other := self._half_way_today(foe)) and set(other.leg) == across:
                self._step_at_dusk(foe)
            if done := _cut_at(across, self.journeys[foe]):
                del self.journeys[foe][done:]
                self._step_at_dusk(number)
                self._meet(number, foe)
                return

    def _meet(self, one: int, other: int) -> None:
        army, foe = self._now(one), self._now(other)
        squares = (army.at, foe.at)
        visitors = {number for square in squares for number in self.visitors[square]}
        there = [self._now(number) for number in sorted(visitors, key=self.order.__getitem__)]
        meeting = contact.bring_together(self.play, army, foe, [each for each in there if each.at in squares])
        for number in meeting.armies:
            self.strides.pop(number, None)

    def _meet_companions(self) -> None:
        """Enemies who set out together and have not parted by nightfall."""
        for number in sorted(self.set_out):
            army = self._now(number)
            if army.at == self.dawn.army(number).at:
                continue
            for foe in map(self._now, self._foes(army, [army.at])):
                apart = _strung_out(army, foe) and not self._woke_together(number, foe.id)
                met = any(foe.id in meeting.armies for meeting in self.play.state.meetings_of(army))
                if foe.at == army.at and not apart and not met:
                    self._meet(number, foe.id)


def _report(play: Umpire, dawn: Army, army: Army) -> None:
    state, place = play.state, atlas.name_of(play.state, army.at)
    miles = figure(round(routes.miles_left(dawn) - routes.miles_left(army), 1))
    if miles == "0":
        if routes.days_left(state, army) is None:
            play.say(N_("{army} is too slow to go on that way"), Tone.WARNING, army=army)
    elif army.route:
        message = N_("{army}: {miles} miles to {place}, {left} to go")
        play.say(message, army=army, miles=miles, place=place, left=figure(round(routes.miles_left(army), 1)))
    else:
        message = N_("{army} arrives at {place} after {miles} miles")
        play.say(message, Tone.GOOD, army=army, place=place, miles=miles)


def _report_meeting_on_the_way(play: Umpire, dawn: Army, met: Army, army: Army) -> None:
    """The miles are those that it marched, and not those to the square on which the meeting is held."""
    miles = figure(round(routes.miles_left(dawn) - routes.miles_left(met), 1))
    message = N_("{army}: {miles} miles to the meeting at {place}")
    play.say(message, army=army, miles=miles, place=atlas.name_of(play.state, army.at))


def march_all(play: Umpire) -> set[int]:
    """Returns the armies that spent any of the day on the move."""
    day = _Day(play)
    day.run()
    moved = set()
    for number in sorted(day.set_out):
        dawn, army = day.dawn.army(number), play.state.army(number)
        if army.rafts and not dawn.rafts:
            play.say(N_("{army} has built its rafts"), army=army)
        if met := day.met_on_the_way.get(number):
            _report_meeting_on_the_way(play, dawn, met, army)
        else:
            _report(play, dawn, army)
        if routes.miles_left(met or army) < routes.miles_left(dawn) or army.at != dawn.at:
            moved.add(number)
    return moved
