"""Where each of those who are sent to an area, or to spread out, takes up a post."""

from collections import Counter
from collections.abc import Container, Sequence

from ryf_tui.engine.crowds import filed
from ryf_tui.engine.grid.paths import Gait
from ryf_tui.engine.ground.posts import allot_posts, cover_offered
from ryf_tui.engine.indexes import altered
from ryf_tui.engine.pieces import put
from ryf_tui.engine.records import replace
from ryf_tui.games.ryf1942.field import Field, World, model_of
from ryf_tui.games.ryf1942.rules.battlefield.ground import tract_named, tracts
from ryf_tui.games.ryf1942.rules.battlefield.places import locate
from ryf_tui.games.ryf1942.state import State, Unit, Vehicle

__all__ = ["cover_offered"]
"""What is the engine's, and is used from here."""


def gait_of(world: World, piece: Unit | Vehicle) -> Gait:
    if isinstance(piece, Unit):
        return Gait.FOOT
    model = model_of(world, piece)
    return Gait.TRACKS if model.tracks or model.kind == "tank" else Gait.WHEELS


def posts_at(
    world: World, pieces: Sequence[Unit | Vehicle], place: str, *, spread: bool = False
) -> dict[int, str]:
    """The square for each piece, by its id. When no free one is left, they double up."""
    state = world.state
    if not (spread or tract_named(state, place)) or not locate(state, place):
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
        if not (other.reserve or (isinstance(other, Unit) and other.dead))
        and (other.side in sides or _is_in_plain_view(state, other))
    )
    burning = {square for fire in state.fires for square in fire.ground}
    posts: dict[int, str] = {}
    for gait, group in filed(pieces, lambda piece: [gait_of(world, piece)]).items():
        squares = allot_posts(state, place, len(group), crowd, gait, burning)
        posts |= {piece.id: square for piece, square in zip(group, squares, strict=True)}
    return posts


def _is_in_plain_view(state: State, piece: Unit | Vehicle) -> bool:
    """Going round an enemy who may be unseen would give him away. A vehicle is too large to overlook."""
    return not piece.hidden and (isinstance(piece, Vehicle) or not state.foggy)


_posted: tuple[object, tuple[Unit, ...], tuple[Vehicle, ...]] = (None, (), ())
"""The last areas, units and vehicles that were found with nobody left to post."""


def _are_all_posted(state: State, names: Container[str]) -> bool:
    global _posted
    units, vehicles = _posted[1:] if names is _posted[0] else ((), ())
    for piece in altered(units, state.units):
        # A reserve takes up no post until it arrives.
        if piece.at in names and not piece.reserve:
            return False
    if state.vehicles is not vehicles and any(one.at in names for one in state.fielded):
        return False
    _posted = (names, tuple(state.units), tuple(state.vehicles))
    return True


def take_up_posts(play: Field) -> None:
    """Whoever has been put at an area by its name is spread over its squares."""
    names = tracts(play.state.areas)
    if _are_all_posted(play.state, names):
        return
    for name, vehicles in filed(play.state.fielded, lambda one: [one.at] if one.at in names else []).items():
        posts = posts_at(play, vehicles, name)
        riders = [unit for vehicle in vehicles for unit in play.state.riders(vehicle)]
        put(play, [replace(vehicle, at=posts[vehicle.id]) for vehicle in vehicles])
        put(play, [replace(unit, at=posts[unit.aboard]) for unit in riders if unit.aboard])
    present = [unit for unit in play.state.units if not unit.reserve]
    for name, units in filed(present, lambda one: [one.at] if one.at in names else []).items():
        posts = posts_at(play, units, name)
        put(play, [replace(unit, at=posts[unit.id]) for unit in units])
