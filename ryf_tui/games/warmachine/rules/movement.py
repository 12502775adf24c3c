"""One day's marches. All armies move at once, a square at a time, and stop where they meet an enemy."""

from math import inf

from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_
from ryf_tui.engine.pieces import change, put
from ryf_tui.engine.records import replace
from ryf_tui.engine.wording import figure
from ryf_tui.games.warmachine import atlas
from ryf_tui.games.warmachine.forces import Army, Step, Way
from ryf_tui.games.warmachine.rules import contact, routes
from ryf_tui.games.warmachine.rules.pace import pace_of
from ryf_tui.games.warmachine.umpire import Umpire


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


def _crosswise(step: tuple[str, str], other: tuple[str, str]) -> bool:
    """Whether two steps are the two diagonals of one block of four squares."""
    (x, y), (far_x, far_y) = map(atlas.position, step)
    return x != far_x and y != far_y and set(map(atlas.position, other)) == {(x, far_y), (far_x, y)}


class _Day:
    def __init__(self, play: Umpire) -> None:
        self.play = play
        state = play.state
        self.paces = {army.id: pace_of(state, army) for army in state.armies if army.route}
        self.foes = {
            army.id: [foe.id for foe in state.enemies_of(army)] for army in state.armies if army.route
        }
        self.journeys = {army.id: [army] for army in state.armies}
        """Each army as it stood at dawn, and after each step since."""
        self.clocks = {
            a.id: 0.0 for a in state.armies if a.route and state.living(a) and not state.meeting_of(a)
        }
        """For those still marching, the part of the day that was gone at their last step."""
        self.set_out = set(self.clocks)

    def _length(self, army: Army) -> float:
        return routes.duration(self.play.state, self.paces[army.id], army.route[0])

    def _due(self, number: int) -> float:
        army = self.journeys[number][-1]
        length = self._length(army)
        return inf if length == inf else self.clocks[number] + (1 - army.progress) * length

    def run(self) -> None:
        while self.clocks:
            time, number = min((self._due(number), number) for number in self.clocks)
            if time > 1 + routes.SLACK:
                break
            before = self.journeys[number][-1]
            army = self._put(_stepped(before))
            self.journeys[number].append(army)
            self.clocks[number] = time
            if not army.route:
                del self.clocks[number]
            if army.at != before.at:
                self._look_out(before.at, army)
        for number, clock in self.clocks.items():
            army = self.journeys[number][-1]
            done = army.progress + max(0, 1 - clock) / max(self._length(army), routes.SLACK)
            change(self.play, army, progress=min(1, round(done, 6)))
        self._meet_companions()

    def _put(self, army: Army) -> Army:
        put(self.play, [army])
        return army

    def _look_out(self, came_from: str, army: Army) -> None:
        for number in self.foes[army.id]:
            journey = self.journeys[number]
            # Those who woke on one square have had their meeting, and get the day to part.
            if journey[0].at == self.journeys[army.id][0].at:
                continue
            if journey[-1].at == army.at:
                self._meet(army, journey[-1])
            elif not self.play.state.meeting_of(journey[-1]):
                crossing = self._crossing(came_from, army, journey)
                if crossing:
                    del journey[crossing:]
                    self._meet(army, self._put(journey[-1]))

    def _crossing(self, came_from: str, army: Army, journey: list[Army]) -> int:
        """How much of an enemy's journey was done where this army cuts across it. Following is not crossing."""
        squares = [stop.at for stop in journey]
        if came_from in squares:
            return 0
        if army.at in squares[1:]:
            follows = army.route and army.route[0].to in squares
            return 0 if follows else squares.index(army.at, 1) + 1
        for index in range(1, len(squares)):
            if _crosswise((came_from, army.at), (squares[index - 1], squares[index])):
                return index + 1
        return 0

    def _meet(self, army: Army, foe: Army) -> None:
        contact.bring_together(self.play, army, foe)
        for meeting in self.play.state.meetings:
            for number in meeting.armies:
                self.clocks.pop(number, None)

    def _meet_companions(self) -> None:
        """Enemies who set out together and have not parted by nightfall."""
        for number in sorted(self.set_out):
            dawn, army = self.journeys[number][0], self.journeys[number][-1]
            for foe in (self.journeys[other][-1] for other in self.foes[number]):
                if foe.at == army.at != dawn.at:
                    contact.bring_together(self.play, army, foe)


def _report(play: Umpire, dawn: Army, army: Army) -> None:
    state, place = play.state, atlas.name_of(play.state, army.at)
    miles = figure(round(routes.miles_left(dawn) - routes.miles_left(army), 1))
    if army.rafts and not dawn.rafts:
        play.say(N_("{army} has built its rafts"), army=army)
    if miles == "0":
        if routes.days_left(state, army) is None:
            play.say(N_("{army} is too slow to go on that way"), Tone.WARNING, army=army)
    elif army.route:
        message = N_("{army}: {miles} miles to {place}, {left} to go")
        play.say(message, army=army, miles=miles, place=place, left=figure(round(routes.miles_left(army), 1)))
    else:
        message = N_("{army} arrives at {place} after {miles} miles")
        play.say(message, Tone.GOOD, army=army, place=place, miles=miles)


def march_all(play: Umpire) -> set[int]:
    """Returns the armies that spent any of the day on the move."""
    day = _Day(play)
    day.run()
    moved = set()
    for number in sorted(day.set_out):
        dawn, army = day.journeys[number][0], play.state.army(number)
        _report(play, dawn, army)
        if routes.miles_left(army) < routes.miles_left(dawn) or army.at != dawn.at:
            moved.add(number)
    return moved
