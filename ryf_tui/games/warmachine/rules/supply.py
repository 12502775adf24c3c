"""Supply runs from an army's starting point along roads on which no enemy stands."""

from collections import deque
from collections.abc import Iterator

from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_
from ryf_tui.engine.pieces import change
from ryf_tui.games.warmachine import atlas
from ryf_tui.games.warmachine.content import Place
from ryf_tui.games.warmachine.forces import Army
from ryf_tui.games.warmachine.state import State
from ryf_tui.games.warmachine.umpire import Umpire


def chain(state: State, army: Army) -> set[str]:
    """The squares that its supply reaches. An enemy that it faces on its own square does not cut it off."""
    return set(_reached(state, army))


def _reached(state: State, army: Army) -> Iterator[str]:
    """Nearest first, as an army is seldom far from its base."""
    roads, seen, frontier = atlas.roads(state), {army.base}, deque([army.base])
    while frontier:
        square = frontier.popleft()
        blocked = any(state.threatens(other, army) for other in state.armies_at(square))
        if not blocked or square == army.at:
            yield square
        if not blocked:
            for step in roads.get(square, ()):
                if step.to not in seen:
                    seen.add(step.to)
                    frontier.append(step.to)


def supplied(state: State, army: Army) -> bool:
    return army.at in _reached(state, army)


def nearest_supplied(state: State, army: Army) -> Place | None:
    reached = chain(state, army)
    towns = [place for place in state.places if place.at in reached and place.settled]
    return min(towns, key=lambda place: atlas.squares_apart(place.at, army.at), default=None)


def starving(state: State, army: Army) -> bool:
    return army.cut_off > state.house.supply


def count_day(play: Umpire, army: Army, dusk: State | None = None) -> None:
    """`dusk` is the campaign in which the line is traced, if not the present one."""
    if supplied(dusk or play.state, army):
        if army.cut_off:
            play.say(N_("{army} is in supply again"), Tone.GOOD, army=change(play, army, cut_off=0))
        return
    army, most = change(play, army, cut_off=army.cut_off + 1), play.state.house.supply
    if starving(play.state, army):
        message = N_("{army} is OUT OF SUPPLIES on day {day} with no line. The umpire sets the penalty")
        play.say(message, Tone.DANGER, army=army, day=army.cut_off)
    else:
        message = N_("{army} has no supply line: day {day} of {most} on its own stores")
        play.say(message, Tone.WARNING, army=army, day=army.cut_off, most=most)
