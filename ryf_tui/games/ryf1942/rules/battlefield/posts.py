"""Where each of those who are sent to an area, or to spread out, takes up a post."""

from collections import Counter
from collections.abc import Iterable, Sequence

from ryf_tui.engine.crowds import filed
from ryf_tui.engine.grid.ground import Ground
from ryf_tui.engine.grid.paths import Gait
from ryf_tui.engine.grid.squares import Square, square_name, square_named, squares_around
from ryf_tui.engine.grid.terrain import COVER_RANKS
from ryf_tui.engine.indexes import steady
from ryf_tui.engine.pieces import put
from ryf_tui.engine.records import replace
from ryf_tui.games.ryf1942.field import Field, World, model_of
from ryf_tui.games.ryf1942.rules.battlefield.ground import ground_of, tract_named, tracts
from ryf_tui.games.ryf1942.rules.battlefield.places import locate
from ryf_tui.games.ryf1942.state import State, Unit, Vehicle

_SPREAD_STEPS = 3


def gait_of(world: World, piece: Unit | Vehicle) -> Gait:
    if isinstance(piece, Unit):
        return Gait.FOOT
    model = model_of(world, piece)
    return Gait.TRACKS if model.tracks or model.kind == "tank" else Gait.WHEELS


def cover_offered(ground: Ground, square: Square) -> int:
    """Cover in the square itself is from every side, and so worth a little more than the same cover beside it."""
    beside = (ground.at(other) for other in ground.neighbours(square))
    best_beside = max((COVER_RANKS[kind.cover] for kind in beside if not kind.only_inside), default=0)
    own = COVER_RANKS[ground.at(square).cover]
    return max(2 * own + 1 if own else 0, 2 * best_beside)


def _ranked(state: State, squares: Iterable[Square], centre: Square, gait: Gait) -> list[str]:
    """For men the best cover comes first, and then the nearest to the centre."""
    ground, burning = ground_of(state), {place for fire in state.fires for place in fire.ground}

    def merit(square: Square) -> tuple[bool, bool, int, int]:
        kind = ground.at(square)
        # Nobody stands in a doorway, on a window sill or on a wall while there is anywhere else.
        awkward = kind.breachable or (kind.steps > 1 and kind.cover == "none")
        cover = cover_offered(ground, square) if gait is Gait.FOOT else 0
        off_centre = (square[0] - centre[0]) ** 2 + (square[1] - centre[1]) ** 2
        return square_name(*square) in burning, awkward, -cover, off_centre

    usable = [square for square in squares if gait.crosses(ground.at(square))]
    return [square_name(*square) for square in sorted(usable or [centre], key=merit)]


def posts_at(
    world: World, pieces: Sequence[Unit | Vehicle], place: str, *, spread: bool = False
) -> dict[int, str]:
    """The square for each piece, by its id. When no free one is left, they double up."""
    state = world.state
    tract, centre = tract_named(state, place), locate(state, place)
    if not centre or not (tract or spread):
        return {piece.id: place for piece in pieces}
    movers = {piece.id for piece in pieces}

    sides = {piece.side for piece in pieces}
    others = (
        other
        for other in state.pieces
        if other.id not in movers and getattr(other, "aboard", 0) not in movers
    )
    crowd = Counter(
        other.at
        for other in others
        if not (isinstance(other, Unit) and (other.dead or other.reserve))
        and (other.side in sides or _is_in_plain_view(state, other))
    )
    posts = {}
    for gait, group in filed(pieces, lambda piece: [gait_of(world, piece)]).items():
        near = [] if tract else _near(ground_of(state), centre, len(group), gait)
        ranked = _ranked(state, tract.squares if tract else near, centre, gait)
        free = [square for square in ranked if not crowd[square]]
        for number, piece in enumerate(group):
            posts[piece.id] = (
                free[number] if number < len(free) else ranked[(number - len(free)) % len(ranked)]
            )
            crowd[posts[piece.id]] += 1
    return posts


def _is_in_plain_view(state: State, piece: Unit | Vehicle) -> bool:
    """Going round an enemy who may be unseen would give him away. A vehicle is too large to overlook."""
    return not piece.hidden and (isinstance(piece, Vehicle) or not state.foggy)


def _near(ground: Ground, centre: Square, count: int, gait: Gait) -> list[Square]:
    """The square, and those round it on its side of any wall."""
    width = next(
        (steps for steps in range(_SPREAD_STEPS) if (2 * steps + 1) ** 2 >= 1.5 * count - 1), _SPREAD_STEPS
    )
    around = (square for square in squares_around(centre, width) if ground.holds(square))
    return [square for square in around if not ground.between(centre, square).barrier]


def _named_place(piece: Unit | Vehicle) -> str:
    return "" if square_named(piece.at) else piece.at


def _named_places(pieces: Sequence[Unit | Vehicle]) -> tuple[str, ...]:
    return tuple(set(map(_named_place, pieces)))


_units_places, _vehicles_places = steady(_named_place, _named_places), steady(_named_place, _named_places)


def take_up_posts(play: Field) -> None:
    """Whoever has been put at an area by its name is spread over its squares."""
    names = tracts(play.state.areas)
    if names.keys().isdisjoint(_units_places(play.state.units) + _vehicles_places(play.state.vehicles)):
        return
    for name, vehicles in filed(play.state.vehicles, lambda one: [one.at] if one.at in names else []).items():
        posts = posts_at(play, vehicles, name)
        riders = [unit for vehicle in vehicles for unit in play.state.aboard(vehicle)]
        put(play, [replace(vehicle, at=posts[vehicle.id]) for vehicle in vehicles])
        put(play, [replace(unit, at=posts[unit.aboard]) for unit in riders if unit.aboard])
    present = [unit for unit in play.state.units if not unit.reserve]
    for name, units in filed(present, lambda one: [one.at] if one.at in names else []).items():
        posts = posts_at(play, units, name)
        put(play, [replace(unit, at=posts[unit.id]) for unit in units])
