"""Choosing a square: harm done from it, less harm risked on it, less the way that is left to the goal."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from heapq import nsmallest
from typing import NamedTuple

from ryf_tui.engine.grid.ground import Ground
from ryf_tui.engine.grid.paths import Gait, reach, route
from ryf_tui.engine.grid.slopes import NO_WAY, slope_to
from ryf_tui.engine.grid.squares import Square, square_name, steps_apart
from ryf_tui.games.ryf1942.commander.goals import Goal
from ryf_tui.games.ryf1942.commander.situation import Situation, seen_from
from ryf_tui.games.ryf1942.commander.soldier import Soldier
from ryf_tui.games.ryf1942.commander.steps import Choice
from ryf_tui.games.ryf1942.rules.battlefield.ground import tract_named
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

_shelter = lru_cache(maxsize=50_000)(cover_offered)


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
        return lambda _square: 0
    slope, tract = slope_to(known.ground, end, gait), tract_named(known.state, goal.place)
    near = int(goal.within) // SQUARE_M

    def left(square: Square) -> float:
        if tract and tract.holds(square):
            return 0
        steps = slope.steps_from(square)
        steps = (steps_apart(square, end) if steps == NO_WAY else steps) - near
        # A diagonal step is as short as a straight one, so without this men would wander off to one side.
        aside = min(abs(square[0] - end[0]), abs(square[1] - end[1]))
        return steps + min(0.9, _ASIDE * aside) if steps > 0 else 0

    return left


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
    places = [known.where(friend) for friend in known.friends if friend.id != but and friend.standing]
    places += [*known.doomed, *known.shunned, *known.burning, *known.swept]
    return {square_of(known.state, at) for at in places} | {one.square for one in known.contacts}


def _is_awkward(ground: Ground, square: Square) -> bool:
    """Nobody stops in wire or in water."""
    kind = ground.at(square)
    return kind.steps > 2 and kind.cover == "none"


def _candidates(
    man: Soldier, start: Square, ways: dict[Square, int], left: Callable[[Square], float], has_goal: bool
) -> Iterator[Square]:
    known, ground = man.known, man.known.ground
    taken = taken_squares(known, man.unit.id)
    free = [square for square in ways if square != start and square not in taken]
    squares = sorted(
        {one.square for one in known.enemies if one.square}, key=lambda at: (steps_apart(at, start), at)
    )
    watchers = [seen_from(ground, square) for square in squares[:_MOST_WATCHED]]
    if has_goal:
        # With the enemy about, a bound ends in cover even if that is a little short.
        lure = 0.3 if watchers and man.stance != "assault" else 0.01
        nearest = nsmallest(8 * _WEIGHED, free, key=left)
        yield from nearest[:1]
        yield from nsmallest(
            _WEIGHED,
            nearest,
            key=lambda one: left(one) - lure * _shelter(ground, one) + 9 * _is_awkward(ground, one),
        )
    if not watchers:
        yield from free[:1] if known.is_deadly(man.unit.at) else ()
        return
    seen: list[Square] = []
    unseen: list[Square] = []
    for square in free:
        index = square[1] * ground.width + square[0]
        for flags in watchers:
            if flags[index]:
                seen.append(square)
                break
        else:
            unseen.append(square)
    yield from nsmallest(
        _WEIGHED, seen, key=lambda one: ways[one] / 2 + left(one) / 2 - _shelter(ground, one)
    )
    yield from nsmallest(1, unseen, key=lambda one: ways[one] + left(one))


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
    ways = reach(known.ground, start, max(0, steps))
    for square in dict.fromkeys(_candidates(man, start, ways, left, bool(here.left))):
        running = moved + SQUARE_M * ways[square] > paces["jog"]
        there = _weigh(man, square_name(*square), square, left(square), running)
        if there.score > best.score and (deadly or is_clear(known, start, square)):
            best = there
    return here, best
