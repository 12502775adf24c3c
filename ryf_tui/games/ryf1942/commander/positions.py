"""Choosing a square: harm done from it, less harm risked on it, less the way that is left to the goal."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache, partial, reduce
from itertools import filterfalse, islice
from operator import attrgetter, or_

from msgspec import Struct

from ryf_tui.engine.crowds import remembered
from ryf_tui.engine.grid.ground import Ground
from ryf_tui.engine.grid.paths import Gait, route
from ryf_tui.engine.grid.slopes import NO_WAY, Slope, slope_to
from ryf_tui.engine.grid.squares import Square, square_named, steps_apart
from ryf_tui.engine.grid.vision import Mask, flags_of, vision_over
from ryf_tui.games.ryf1942.commander.contacts import View
from ryf_tui.games.ryf1942.commander.goals import Goal
from ryf_tui.games.ryf1942.commander.situation import Situation
from ryf_tui.games.ryf1942.commander.soldier import Soldier
from ryf_tui.games.ryf1942.commander.strides import Options, options_from
from ryf_tui.games.ryf1942.field import moved_this_round
from ryf_tui.games.ryf1942.rules.battlefield.ground import Tract, tract_named
from ryf_tui.games.ryf1942.rules.battlefield.places import SQUARE_M, locate
from ryf_tui.games.ryf1942.rules.battlefield.routes import speeds

_BOUNDS, _SHOTS = 1, 2
"""How many squares are weighed towards the goal, and with a shot. The nearest to the goal and one out of sight are too.

One more of each wins no more: 1,205 of 2,400 mirror matches against these, on the ready maps.
"""
_MOST_WATCHED = 4
_MOST_GOALS = 64
_ASIDE = 0.04
_RESTLESSNESS = 0.06
"""What a move must gain, so that nobody shuffles about for nothing."""
_SWEPT = 0.7
"""The risk of leaving a square that is under suppressing fire, where a hit is certain."""
_PATIENCE = 3
"""After this many rounds with nothing done, the risk counts for less: somebody has to go first."""
_OPPOSITE = bytes.maketrans(b"\0\1", b"\1\0")
_LURES = (0.01, 0.3)
"""The steps that a point of shelter is worth at the end of a bound: in a hurry, and with the enemy about."""


class Position(Struct, frozen=True):
    score: float
    square: Square
    running: bool
    risk: float
    bare: bool
    """An enemy sees it there with no cover."""
    left: float
    """Steps to the goal."""


def steps_left(known: Situation, goal: Goal | None, gait: Gait = Gait.FOOT) -> Callable[[Square], float]:
    """From any square to where the goal counts as reached."""
    if not goal:
        return _none_left
    state, asked = known.state, (goal.place, int(goal.within) // SQUARE_M, gait)
    kept = _ways_to_goals(known.ground, state.areas)
    if (left := kept.get(asked)) is None:
        if not (end := locate(state, goal.place)):
            return _none_left
        if len(kept) >= _MOST_GOALS:
            kept.clear()
        slope, tract = slope_to(known.ground, end, gait), tract_named(state, goal.place)
        left = kept[asked] = _steps_left(slope, end, tract, asked[1])
    return left


@remembered
def _ways_to_goals(_ground: object, _areas: object) -> dict[object, Callable[[Square], float]]:
    return {}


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
    if not (known.burning or known.swept):
        return True
    dangers = frozenset(filter(None, map(square_named, known.burning | known.swept)))
    way = route(known.ground, start, end, gait, dangers)
    squares = list(way.squares if way else ())
    while start in dangers and squares[1:] and squares[0] in dangers:
        del squares[0]
    return dangers.isdisjoint(squares)


def taken_squares(known: Situation) -> set[str]:
    """A square that one of the squad is about to leave is not counted on."""
    return known.occupied.union(
        known.bound_for.values(), known.doomed, known.shunned, known.burning, known.swept
    )


@lru_cache(maxsize=256)
def _seen_by(ground: Ground, squares: frozenset[Square]) -> tuple[Mask, bytes, bytes]:
    """What they see, the same as flags, and what they do not."""
    seen = reduce(or_, map(vision_over(ground).seen_from, squares))
    return seen, (flags := flags_of(ground, seen)), flags.translate(_OPPOSITE)


def _nearest_few(squares: frozenset[Square], start: Square) -> frozenset[Square]:
    if len(squares) <= _MOST_WATCHED:
        return squares
    return frozenset(sorted(sorted(squares), key=partial(steps_apart, start))[:_MOST_WATCHED])


def _candidates(man: Soldier, start: Square, options: Options, has_goal: bool) -> Iterable[str]:
    known = man.known
    is_taken, foes = taken_squares(known).__contains__, known.enemy_squares
    found: list[str] = []
    if has_goal:
        bounds = filterfalse(is_taken, options.bounds(_LURES[man.stance != "assault" and known.is_wary]))
        # With nobody in sight the first is as good as any, unless the way to it is barred.
        if not (known.contacts or known.burning or known.swept):
            return islice(bounds, 1)
        found += islice(filterfalse(is_taken, options.towards_goal), 1 if foes else 0)
        found += islice(bounds, _BOUNDS)
    if foes:
        watched, seen, unseen = _seen_by(known.ground, _nearest_few(foes, start))
        if exposed := options.reach.mask & watched:
            found += islice(filterfalse(is_taken, options.sheltered.where(seen)), _SHOTS)
        if exposed != options.reach.mask:
            found += islice(filterfalse(is_taken, options.on_the_way.where(unseen)), 1)
    elif known.is_deadly(man.unit.at):
        found += islice(filterfalse(is_taken, options.reach.places), 1)
    return dict.fromkeys(found)


def _with_its_risk(
    man: Soldier, gain: float, square: Square, left: float, running: bool, cover: str, views: list[View]
) -> Position:
    if not views:
        return Position(gain, square, running, 0, False, left)
    known = man.known
    risk, bare = known.exposure(
        views, cover, man.defence + (known.content.value("moving", "running") if running else 0)
    )
    caution = man.caution / 3 if left and known.state.round - man.unit.acted > _PATIENCE else man.caution
    return Position(gain - caution * risk, square, running, risk, bare, left)


def _staying(man: Soldier, square: Square, left: float, deadly: bool) -> Position:
    unit, views = man.unit, man.known.views(man.unit)
    gain = man.boldness * man.worth_here - man.haste * left - (100 if deadly else 0)
    return _with_its_risk(man, gain, square, left, unit.moving == "running", unit.cover, views)


def best_position(
    man: Soldier, start: Square, goal: Goal | None, *, stays: bool
) -> tuple[Position, Position]:
    """Where it stands, and the best that it can reach. One that holds goes no further than a jog."""
    known, unit = man.known, man.unit
    to_goal, deadly = steps_left(known, goal), known.is_deadly(unit.at)
    best = here = _staying(man, start, to_goal(start), deadly)
    if not deadly and (stays or not (here.left or known.enemies)):
        return here, here
    paces, moved = speeds(known, unit), moved_this_round(known.state, unit)
    hurried = deadly or here.left or man.stance != "hold"
    steps = int(paces["run" if hurried else "jog"] - moved) // SQUARE_M
    options = options_from(known.ground, start, steps, to_goal)
    better, perilous, pinned = [], bool(known.burning or known.swept), unit.at in known.swept
    for place in _candidates(man, start, options, bool(here.left)):
        (square, metres, left), views = options[place], known.views(place)
        gain = -man.caution * _SWEPT if pinned else man.boldness * man.worth_from(place, views)
        gain -= man.haste * left + (_RESTLESSNESS if not left and man.stance == "hold" else 0.01)
        if gain <= best.score:
            continue
        there = _with_its_risk(man, gain, square, left, moved + metres > paces["jog"], "none", views)
        if there.score > best.score:
            # A search for the way is dear, so it waits until the best are known.
            better.append(there)
            best = best if perilous else there
    if not perilous:
        return here, best
    better.sort(key=attrgetter("score"), reverse=True)
    return here, next((one for one in better if deadly or is_clear(known, start, one.square)), here)
