"""Choosing a square: harm done from it, less harm risked on it, less the way that is left to the goal."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache, partial, reduce
from itertools import filterfalse, islice
from operator import add, or_, sub
from typing import NamedTuple

from ryf_tui.engine.grid.ground import Ground
from ryf_tui.engine.grid.paths import Gait, reach, route
from ryf_tui.engine.grid.slopes import NO_WAY, Slope, slope_to
from ryf_tui.engine.grid.squares import Square, square_name, square_named, steps_apart
from ryf_tui.engine.grid.vision import flags_of, vision_over
from ryf_tui.engine.indexes import lazy
from ryf_tui.games.ryf1942.commander.goals import Goal
from ryf_tui.games.ryf1942.commander.situation import Situation
from ryf_tui.games.ryf1942.commander.soldier import Soldier
from ryf_tui.games.ryf1942.commander.steps import Choice
from ryf_tui.games.ryf1942.rules.battlefield.ground import Tract, tract_named
from ryf_tui.games.ryf1942.rules.battlefield.places import SQUARE_M, Spot, locate, square_of
from ryf_tui.games.ryf1942.rules.battlefield.posts import cover_offered
from ryf_tui.games.ryf1942.rules.battlefield.routes import moved_this_round, speeds

_WEIGHED = 3
"""Squares of each kind: towards the goal, with a shot, and out of sight."""
_MOST_WATCHED = 4
_ASIDE = 0.04
_RESTLESSNESS = 0.06
"""What a move must gain, so that nobody shuffles about for nothing."""
_PATIENCE = 3
"""After this many rounds with nothing done, the risk counts for less: somebody has to go first."""


def _shelter(ground: Ground) -> Callable[[Square], int]:
    return ground.notes.get(cover_offered) or ground.note(
        cover_offered, cache(partial(cover_offered, ground))
    )


class Position(NamedTuple):
    score: float
    square: Square
    running: bool
    action: Choice | None
    risk: float
    bare: bool
    """An enemy sees it there with no cover."""
    left: float
    """Steps to the goal."""


def steps_left(known: Situation, goal: Goal | None, gait: Gait = Gait.FOOT) -> Callable[[Square], float]:
    """From any square to where the goal counts as reached."""
    end = locate(known.state, goal.place) if goal else None
    if not goal or not end:
        return _none_left
    slope, tract = slope_to(known.ground, end, gait), tract_named(known.state, goal.place)
    return _steps_left(slope, end, tract, int(goal.within) // SQUARE_M)


@lru_cache(maxsize=256)
def _steps_left(slope: Slope, end: Square, tract: Tract | None, near: int) -> Callable[[Square], float]:
    @cache
    def left(square: Square) -> float:
        if tract and tract.holds(square):
            return 0
        steps = slope.steps_from(square)
        steps = (steps_apart(square, end) if steps == NO_WAY else steps) - near
        # A diagonal step is as short as a straight one, so without this men would wander off to one side.
        aside = min(abs(square[0] - end[0]), abs(square[1] - end[1]))
        return steps + min(0.9, _ASIDE * aside) if steps > 0 else 0

    return left


def _none_left(_square: Square) -> int:
    return 0


def is_clear(known: Situation, start: Square, end: Square, gait: Gait = Gait.FOOT) -> bool:
    """Whether the way keeps out of flames and suppressing fire, but for those that it starts in."""
    perils = known.burning | known.swept
    if not perils:
        return True
    dangers = frozenset(filter(None, (square_of(known.state, place) for place in perils)))
    way = route(known.ground, start, end, gait, dangers)
    squares = list(way.squares if way else ())
    while start in dangers and squares[1:] and squares[0] in dangers:
        del squares[0]
    return dangers.isdisjoint(squares)


def taken_squares(known: Situation, but: int) -> set[Square | None]:
    bound_for = known.bound_for
    places = [bound_for.get(id_, at) for id_, at in known.posts if id_ != but]
    places += [*known.doomed, *known.shunned, *known.burning, *known.swept]
    return {*map(square_named, places), *[one.square for one in known.contacts]}


def _is_awkward(ground: Ground, square: Square) -> bool:
    """Nobody stops in wire or in water."""
    kind = ground.at(square)
    return kind.steps > 2 and kind.cover == "none"


class _Options:
    """The squares within a move, in each of the orders in which they are tried. Many men are given the same."""

    def __init__(self, ground: Ground, start: Square, steps: int, left: Callable[[Square], float]) -> None:
        self.ways = reach(ground, start, steps)
        self.squares = list(self.ways)[1:]
        self._ground, self._left = ground, left

    def _by(self, costs: Iterable[float]) -> list[Square]:
        order = sorted(range(len(self.squares)), key=list(costs).__getitem__)
        return list(map(self.squares.__getitem__, order))

    @lazy
    def towards_goal(self) -> list[Square]:
        return sorted(self.squares, key=self._left)

    @lazy
    def _detours(self) -> list[float]:
        """The steps to each, and from there to the goal."""
        return list(map(add, islice(self.ways.values(), 1, None), map(self._left, self.squares)))

    @lazy
    def on_the_way(self) -> list[Square]:
        return self._by(self._detours)

    @lazy
    def sheltered(self) -> list[Square]:
        """Each point of shelter is worth two steps."""
        shelters = list(map(_shelter(self._ground), self.squares))
        return self._by(map(sub, self._detours, map(add, shelters, shelters)))


_options = lru_cache(maxsize=4096)(_Options)


def _watched(known: Situation, start: Square) -> bytes:
    """What the nearest enemies see, if there are any."""
    squares = sorted((steps_apart(at, start), at) for at in known.enemy_squares)
    if not squares:
        return b""
    vision = vision_over(known.ground)
    return flags_of(
        known.ground, reduce(or_, [vision.seen_from(at) for _steps, at in squares[:_MOST_WATCHED]])
    )


def _candidates(
    man: Soldier, start: Square, options: _Options, left: Callable[[Square], float], has_goal: bool
) -> Iterator[Square]:
    known, ground = man.known, man.known.ground
    is_taken = taken_squares(known, man.unit.id).__contains__
    watched, width = _watched(known, start), ground.width
    if has_goal:
        # With the enemy about, a bound ends in cover even if that is a little short.
        lure, shelter = 0.3 if watched and man.stance != "assault" else 0.01, _shelter(ground)
        nearest = list(islice(filterfalse(is_taken, options.towards_goal), 8 * _WEIGHED))
        yield from nearest[:1]
        nearest.sort(key=lambda one: left(one) - lure * shelter(one) + 9 * _is_awkward(ground, one))
        yield from nearest[:_WEIGHED]
    if not watched:
        yield from islice(filterfalse(is_taken, options.squares), 1) if known.is_deadly(man.unit.at) else ()
        return
    seen = (one for one in options.sheltered if watched[one[1] * width + one[0]])
    yield from islice(filterfalse(is_taken, seen), _WEIGHED)
    unseen = (one for one in options.on_the_way if not watched[one[1] * width + one[0]])
    yield from islice(filterfalse(is_taken, unseen), 1)


def _weigh(man: Soldier, spot: Spot, square: Square, left: float, running: bool) -> Position:
    known, unit = man.known, man.unit
    stays = spot is unit
    action = man.best_action(spot) if stays or unit.at not in known.swept else None
    guard = man.defence + (known.content.value("moving", "running") if running else 0)
    risk, bare = known.exposure(spot, unit.cover if stays else "none", guard)
    caution = man.caution
    if left and known.state.round - unit.acted > _PATIENCE:
        caution /= 3
    score = man.boldness * (action.worth if action else 0) - caution * risk - man.haste * left
    if not stays:
        score -= _RESTLESSNESS if not left and man.stance == "hold" else 0.01
    elif known.is_deadly(unit.at):
        score -= 100
    return Position(score, square, running, action, risk, bare, left)


def best_position(
    man: Soldier, start: Square, goal: Goal | None, *, stays: bool
) -> tuple[Position, Position]:
    """Where it stands, and the best that it can reach. One that holds goes no further than a jog."""
    known, unit = man.known, man.unit
    left = steps_left(known, goal)
    best = here = _weigh(man, unit, start, left(start), unit.moving == "running")
    deadly = known.is_deadly(unit.at)
    if not deadly and (stays or not (here.left or known.enemies)):
        return here, here
    paces, moved = speeds(known, unit), moved_this_round(known.state, unit)
    hurried = deadly or here.left or man.stance != "hold"
    steps = int(paces["run" if hurried else "jog"] - moved) // SQUARE_M
    options = _options(known.ground, start, max(0, steps), left)
    for square in dict.fromkeys(_candidates(man, start, options, left, bool(here.left))):
        running = moved + SQUARE_M * options.ways[square] > paces["jog"]
        there = _weigh(man, square_name(*square), square, left(square), running)
        if there.score > best.score and (deadly or is_clear(known, start, square)):
            best = there
    return here, best
