"""Choosing a square: harm done from it, less harm risked on it, less the way that is left to the goal."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache, partial, reduce
from itertools import chain, filterfalse, islice
from math import inf
from operator import add, attrgetter, or_, sub

from msgspec import Struct

from ryf_tui.engine.grid.ground import Ground
from ryf_tui.engine.grid.paths import Gait, Lattice, lattice_of, reach, route
from ryf_tui.engine.grid.slopes import NO_WAY, Slope, slope_to
from ryf_tui.engine.grid.squares import Square, square_name, square_named, steps_apart
from ryf_tui.engine.grid.terrain import COVER_RANKS
from ryf_tui.engine.grid.vision import flags_of, vision_over
from ryf_tui.engine.indexes import lazy
from ryf_tui.games.ryf1942.commander.goals import Goal
from ryf_tui.games.ryf1942.commander.situation import Situation
from ryf_tui.games.ryf1942.commander.soldier import Soldier
from ryf_tui.games.ryf1942.commander.steps import Choice
from ryf_tui.games.ryf1942.field import moved_this_round
from ryf_tui.games.ryf1942.rules.battlefield.ground import Tract, tract_named
from ryf_tui.games.ryf1942.rules.battlefield.places import SQUARE_M, Spot, locate, square_of
from ryf_tui.games.ryf1942.rules.battlefield.posts import cover_offered
from ryf_tui.games.ryf1942.rules.battlefield.routes import speeds

_BOUNDS, _SHOTS = 2, 3
"""How many squares are weighed towards the goal, and with a shot. The nearest to the goal and one out of sight are too."""
_MOST_WATCHED = 4
_MOST_BOUNDS = 32
_ASIDE = 0.04
_RESTLESSNESS = 0.06
"""What a move must gain, so that nobody shuffles about for nothing."""
_SWEPT = 0.7
"""The risk of leaving a square that is under suppressing fire, where a hit is certain."""
_PATIENCE = 3
"""After this many rounds with nothing done, the risk counts for less: somebody has to go first."""
_LURES = (0.01, 0.3)
"""The steps that a point of shelter is worth at the end of a bound: in a hurry, and with the enemy about."""


def _shelter(ground: Ground) -> Callable[[Square], int]:
    return ground.notes.get(cover_offered) or ground.note(
        cover_offered, cache(partial(cover_offered, ground))
    )


class Position(Struct, frozen=True):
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
    if not (known.burning or known.swept):
        return True
    dangers = frozenset(filter(None, map(partial(square_of, known.state), known.burning | known.swept)))
    way = route(known.ground, start, end, gait, dangers)
    squares = list(way.squares if way else ())
    while start in dangers and squares[1:] and squares[0] in dangers:
        del squares[0]
    return dangers.isdisjoint(squares)


def taken_squares(known: Situation) -> set[Square | None]:
    """A square that one of the squad is about to leave is not counted on."""
    shut = chain(known.bound_for.values(), known.doomed, known.shunned, known.burning, known.swept)
    return known.occupied.union(map(square_named, shut))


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
        self._bounds: dict[float, list[Square]] = {}

    def _by(self, costs: Iterable[float]) -> list[Square]:
        order = sorted(range(len(self.squares)), key=list(costs).__getitem__)
        return list(map(self.squares.__getitem__, order))

    @lazy
    def towards_goal(self) -> list[Square]:
        return sorted(self.squares, key=self._left)

    def bounds(self, lure: float) -> list[Square]:
        """Those nearest to the goal, but that a bound ends in cover even if that is a little short."""
        if (found := self._bounds.get(lure)) is None:
            ground, left, shelter = self._ground, self._left, _shelter(self._ground)
            nearest, rest = self.towards_goal[:_MOST_BOUNDS], self.towards_goal[_MOST_BOUNDS:]
            nearest.sort(key=lambda one: left(one) - lure * shelter(one) + 9 * _is_awkward(ground, one))
            found = self._bounds[lure] = nearest + rest
        return found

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


@lru_cache(maxsize=32)
def _footing(ground: Ground) -> Ground:
    """The first map met that has the same steps and cover, so that a door which opens costs no new options."""
    covers = ground.coded(
        {sign: 2 * COVER_RANKS[kind.cover] + kind.only_inside for sign, kind in ground.kinds.items()}
    )
    return _alike(lattice_of(ground, Gait.FOOT), covers).setdefault("first", ground)


@lru_cache(maxsize=8)
def _alike(_lattice: Lattice, _covers: bytes) -> dict[str, Ground]:
    return {}


@lru_cache(maxsize=256)
def _seen_by(ground: Ground, squares: frozenset[Square]) -> bytes:
    return flags_of(ground, reduce(or_, map(vision_over(ground).seen_from, squares)))


def _watched(known: Situation, start: Square) -> bytes:
    """What the nearest enemies see, if there are any."""
    squares = known.enemy_squares
    if len(squares) > _MOST_WATCHED:
        nearest = sorted([(steps_apart(at, start), at) for at in squares])[:_MOST_WATCHED]
        squares = frozenset([at for _steps, at in nearest])
    return _seen_by(known.ground, squares) if squares else b""


def _candidates(man: Soldier, start: Square, options: _Options, has_goal: bool) -> list[Square]:
    known, width = man.known, man.known.ground.width
    is_taken, watched = taken_squares(known).__contains__, _watched(known, start)
    found: list[Square] = []
    if has_goal:
        bounds = filterfalse(is_taken, options.bounds(_LURES[man.stance != "assault" and known.is_wary]))
        # With nobody in sight the first is as good as any, unless the way to it is barred.
        if not (known.contacts or known.burning or known.swept):
            return list(islice(bounds, 1))
        found += islice(filterfalse(is_taken, options.towards_goal), 1 if watched else 0)
        found += islice(bounds, _BOUNDS)
    if watched:
        seen = (one for one in options.sheltered if watched[one[1] * width + one[0]])
        unseen = (one for one in options.on_the_way if not watched[one[1] * width + one[0]])
        found += islice(filterfalse(is_taken, seen), _SHOTS)
        found += islice(filterfalse(is_taken, unseen), 1)
    elif known.is_deadly(man.unit.at):
        found += islice(filterfalse(is_taken, options.squares), 1)
    return list(dict.fromkeys(found))


def _weigh(
    man: Soldier, spot: Spot, square: Square, left: float, running: bool, to_beat: float = -inf
) -> Position | None:
    """None if it is plain before the risk is counted that it scores no more than `to_beat`."""
    known, unit = man.known, man.unit
    stays = spot is unit
    action = man.best_action(spot) if stays or unit.at not in known.swept else None
    score = (man.boldness * action.worth if action else 0) - man.haste * left
    if not stays:
        score -= _RESTLESSNESS if not left and man.stance == "hold" else 0.01
        score -= man.caution * _SWEPT if unit.at in known.swept else 0
    elif known.is_deadly(unit.at):
        score -= 100
    if score <= to_beat:
        return None
    if not known.views(spot):
        return Position(score, square, running, action, 0, False, left)
    guard = man.defence + (known.content.value("moving", "running") if running else 0)
    risk, bare = known.exposure(spot, unit.cover if stays else "none", guard)
    caution = man.caution / 3 if left and known.state.round - unit.acted > _PATIENCE else man.caution
    return Position(score - caution * risk, square, running, action, risk, bare, left)


def best_position(
    man: Soldier, start: Square, goal: Goal | None, *, stays: bool
) -> tuple[Position, Position]:
    """Where it stands, and the best that it can reach. One that holds goes no further than a jog."""
    known, unit = man.known, man.unit
    left = steps_left(known, goal)
    here = _weigh(man, unit, start, left(start), unit.moving == "running")
    assert here
    best, deadly = here, known.is_deadly(unit.at)
    if not deadly and (stays or not (here.left or known.enemies)):
        return here, here
    paces, moved = speeds(known, unit), moved_this_round(known.state, unit)
    hurried = deadly or here.left or man.stance != "hold"
    steps = int(paces["run" if hurried else "jog"] - moved) // SQUARE_M
    options = _options(_footing(known.ground), start, max(0, steps), left)
    better, perilous = [], bool(known.burning or known.swept)
    for square in _candidates(man, start, options, bool(here.left)):
        running = moved + SQUARE_M * options.ways[square] > paces["jog"]
        there = _weigh(man, square_name(*square), square, left(square), running, best.score)
        if there and there.score > best.score:
            # A search for the way is dear, so it waits until the best are known.
            better.append(there)
            best = best if perilous else there
    better.sort(key=attrgetter("score"), reverse=True)
    return here, next((one for one in better if deadly or is_clear(known, start, one.square)), here)
