"""What the forms draw on the map before Enter: the line of fire, the path and the blast."""

from collections.abc import Sequence

from ryf_tui.engine.grid.sketch import Stroke
from ryf_tui.engine.ground.sketches import sketch_places, sketch_ruler, sketch_way
from ryf_tui.games.ryf1942.field import Field
from ryf_tui.games.ryf1942.rules.battlefield.places import Spot, place_of, splashed
from ryf_tui.games.ryf1942.rules.battlefield.routes import Trip, metres_left
from ryf_tui.games.ryf1942.rules.battlefield.sight import Sightline, sightline
from ryf_tui.games.ryf1942.rules.explosives.scatter import possible_scatter

__all__ = ["sketch_places"]
"""What is the engine's, and is used from here."""


def sketch_line(play: Field, source: Spot, target: Spot, *, needs_sight: bool = True) -> None:
    line = sightline(play.state, source, target) if needs_sight else Sightline()
    sketch_ruler(play, place_of(source), place_of(target), line.barrier or line.screen)


def sketch_blast(play: Field, at: str, radius_m: int, *, scatters: bool = True) -> None:
    if scatters:
        sketch_places(play, possible_scatter(play.state, at), Stroke.SCATTER)
    sketch_places(play, splashed(play.state, at, radius_m), Stroke.BLAST)
    sketch_places(play, [at], Stroke.AIM)


def sketch_trips(play: Field, trips: Sequence[Trip]) -> None:
    for trip in trips:
        sketch_way(play, trip.squares, metres_left(play, trip.piece))
    sketch_places(play, [trip.piece.at for trip in trips], Stroke.ORIGIN)
    sketch_places(play, [trip.goal for trip in trips], Stroke.AIM)
