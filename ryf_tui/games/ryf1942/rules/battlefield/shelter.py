"""How exposed a square is to the enemy, and the nearest that is less so."""

from itertools import takewhile

from ryf_tui.engine.grid.paths import reach, route
from ryf_tui.engine.grid.squares import Square, square_name, steps_apart
from ryf_tui.engine.grid.terrain import COVER_RANKS
from ryf_tui.engine.grid.vision import flags_of, vision_over
from ryf_tui.games.ryf1942.field import World
from ryf_tui.games.ryf1942.rules.battlefield.ground import ground_of
from ryf_tui.games.ryf1942.rules.battlefield.places import SQUARE_M, square_of, steps_between
from ryf_tui.games.ryf1942.rules.battlefield.posts import cover_offered, gait_of
from ryf_tui.games.ryf1942.rules.battlefield.routes import metres_left, perils
from ryf_tui.games.ryf1942.rules.battlefield.sight import cover_from, sightline
from ryf_tui.games.ryf1942.rules.combat.prospects import foes_in_sight, foes_of
from ryf_tui.games.ryf1942.state import Unit, Vehicle

_MOST_WATCHERS = 4
_MOST_WEIGHED = 24
_MOST_PASSED = 6
"""How many squares with sight of the enemy are tried for one that no friend stands on."""


def _watchers(world: World, unit: Unit) -> list[Unit]:
    """The enemies who stand on the map, in the open or in an open vehicle."""
    foes = (other for other in foes_of(world, unit) if isinstance(other, Unit))
    return [other for other in foes if square_of(world.state, other.at)]


def covers_at(world: World, unit: Unit, place: str) -> list[str]:
    """The cover that the ground there gives against each enemy who has sight of it."""
    state, ground = world.state, ground_of(world.state)
    square = square_of(state, place)
    assert square
    # By day sight is mutual, so one look from there finds all who could see it.
    seen = flags_of(ground, vision_over(ground).seen_from(square))
    places = (square_of(state, other.at) for other in _watchers(world, unit))
    lines = (sightline(state, square_name(*at), place) for at in places if at and seen[ground.index(at)])
    return [cover_from(line, "none")[0] for line in lines if line.visible]


def nearest_cover(world: World, unit: Unit) -> Square | None:
    """Within this round's run: a free square with cover against the nearest enemies, from which it still sees one.

    None if it has as good already, or no enemy in sight. The hidden are not reckoned with, as the choice would give them away.
    """
    state, start = world.state, square_of(world.state, unit.at)
    if not start:
        return None
    ground, danger = ground_of(state), perils(state)
    known = [other for other in _watchers(world, unit) if not state.conceals(other)]
    places = {other.at for other in foes_in_sight(world, unit, known)}
    if not places:
        return None
    foes = sorted(places, key=lambda at: (steps_between(state, at, unit.at), at))[:_MOST_WATCHERS]
    steps = int(metres_left(world, unit)) // SQUARE_M
    taken = {square_of(state, other.at) for other in state.in_order if other.id != unit.id}
    taken |= {square_of(state, vehicle.at) for vehicle in state.fielded}
    ways = reach(ground, start, max(1, steps))
    free = (square for square in ways if square not in danger and (square == start or square not in taken))

    def merit(square: Square) -> tuple[int, bool, int]:
        lines = [sightline(state, at, square_name(*square)) for at in foes]
        covers = [COVER_RANKS[cover_from(line, "none")[0]] for line in lines if line.visible]
        least = min(covers, default=COVER_RANKS["large"])
        return -min(least, COVER_RANKS["large"]), not covers, ways[square]

    def is_safe_to_reach(square: Square) -> bool:
        way = route(ground, start, square, dangers=danger) if danger and start not in danger else None
        return not way or danger.isdisjoint(way.squares)

    sheltered = sorted(
        (square for square in free if square == start or cover_offered(ground, square)), key=ways.__getitem__
    )
    best = next(filter(is_safe_to_reach, sorted(sheltered[:_MOST_WEIGHED], key=merit)), start)
    return None if best == start else best


def firing_post(world: World, unit: Unit, mover: Unit | Vehicle) -> Square | None:
    """With no enemy in sight: the first square with sight of the nearest one, on the way to him.

    It stops short of flames and suppressing fire.
    """
    state, start = world.state, square_of(world.state, mover.at)
    known = [other for other in _watchers(world, unit) if not state.conceals(other)]
    if not start or not known or foes_in_sight(world, unit, known):
        return None
    ground, danger = ground_of(state), perils(state)
    squares = filter(None, (square_of(state, other.at) for other in known))
    goal = min(squares, key=lambda square: steps_apart(start, square))
    way = route(ground, start, goal, dangers=danger)
    if isinstance(mover, Vehicle):
        gait = gait_of(world, mover)
        ends = [square for square in (way.squares if way else ()) if gait.crosses(ground.at(square))]
        way = route(ground, start, ends[-1], gait, danger) if ends else None
    seen = flags_of(ground, vision_over(ground).seen_from(goal))
    path = list(way.squares if way else ())
    if start not in danger:
        path = list(takewhile(lambda square: square not in danger, path))
    posts = [square for square in path if seen[ground.index(square)]]
    taken = {square_of(state, one.at) for one in state.in_order if one.side == unit.side and not one.dead}
    free = (square for square in posts[:_MOST_PASSED] if square not in taken)
    return next(free, posts[0] if posts else path[-1] if path else None)
