"""Moves between named places that are more than a round's run apart. The book has no such rule."""

from math import ceil

from ryf_tui.engine.i18n import N_
from ryf_tui.engine.pieces import change
from ryf_tui.games.ryf1942.field import Field, World, moved_this_round
from ryf_tui.games.ryf1942.rules.battlefield.routes import Trip, metres_left
from ryf_tui.games.ryf1942.state import Journey, Unit, Vehicle


def covered(piece: Unit | Vehicle, place: str) -> int:
    return piece.journey.metres if piece.journey and piece.journey.to == place else 0


def arrives(world: World, piece: Unit | Vehicle, place: str, metres: float) -> bool:
    return covered(piece, place) + metres_left(world, piece) >= metres


def stays_on_the_way(play: Field, trip: Trip, moving: str) -> bool:
    """Covers a round's run of a trip off the map, unless that is enough to arrive."""
    state, piece = play.state, trip.piece
    if not state.round or trip.squares or not trip.metres:
        return False
    before, moved = covered(piece, trip.goal), moved_this_round(state, piece)
    if arrives(play, piece, trip.goal, trip.metres):
        # On the ground and for a seat, the move itself counts its metres.
        if not (state.house.ground or play.by):
            change(play, piece, moved=(state.round, moved + ceil(max(0, trip.metres - before))))
        return False
    run = max(0, int(metres_left(play, piece)))
    change(play, piece, journey=Journey(trip.goal, before + run), moved=(state.round, moved + run))
    if isinstance(piece, Unit):
        change(play, piece, moving=moving or "no", cover="none", aim=None, aboard=None, role="passenger")
    else:
        change(play, piece, moving=moving not in ("", "no"))
    left = ceil(trip.metres - before - run)
    play.say(N_("{who} heads for {place}: {m} m to go"), who=piece, place=trip.goal, m=left)
    return True
