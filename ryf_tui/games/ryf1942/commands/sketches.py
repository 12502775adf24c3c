"""What the forms draw on the map before Enter: the line of fire, the path and the blast."""

from collections.abc import Iterable, Sequence

from ryf_tui.engine.grid.lines import ray
from ryf_tui.engine.grid.sketch import Stroke
from ryf_tui.engine.grid.squares import steps_apart
from ryf_tui.games.ryf1942.field import Field
from ryf_tui.games.ryf1942.rules.battlefield.ground import ground_of
from ryf_tui.games.ryf1942.rules.battlefield.places import SQUARE_M, Spot, locate, place_of, splashed
from ryf_tui.games.ryf1942.rules.battlefield.routes import Trip, metres_left
from ryf_tui.games.ryf1942.rules.battlefield.sight import Sightline, sightline
from ryf_tui.games.ryf1942.rules.explosives.scatter import possible_scatter


def sketch_places(play: Field, places: Iterable[str], stroke: Stroke) -> None:
    squares = (locate(play.state, place) for place in places)
    play.sketch |= dict.fromkeys(filter(None, squares), stroke)


def sketch_line(play: Field, source: Spot, target: Spot, *, needs_sight: bool = True) -> None:
    start, end = locate(play.state, place_of(source)), locate(play.state, place_of(target))
    if start and end and start != end:
        line = sightline(play.state, source, target) if needs_sight else Sightline()
        block = line.barrier or line.screen
        clear = steps_apart(start, block.square if block else end)
        for step, square in enumerate(ray(start, end, steps_apart(start, end) - 1), 1):
            play.sketch.setdefault(square, Stroke.LINE if step < clear else Stroke.BLIND)
        if block:
            play.sketch[block.square] = Stroke.BLOCK
    sketch_places(play, [place_of(source)], Stroke.ORIGIN)
    sketch_places(play, [place_of(target)], Stroke.AIM)


def sketch_blast(play: Field, at: str, radius_m: int, *, scatters: bool = True) -> None:
    if scatters:
        sketch_places(play, possible_scatter(play.state, at), Stroke.SCATTER)
    sketch_places(play, splashed(play.state, at, radius_m), Stroke.BLAST)
    sketch_places(play, [at], Stroke.AIM)


def sketch_trips(play: Field, trips: Sequence[Trip]) -> None:
    ground = ground_of(play.state)
    for trip in trips:
        left = metres_left(play, trip.piece)
        for square in trip.squares:
            left -= SQUARE_M * ground.at(square).steps
            play.sketch[square] = Stroke.TOO_FAR if left < 0 and play.state.round else Stroke.PATH
    sketch_places(play, [trip.piece.at for trip in trips], Stroke.ORIGIN)
    sketch_places(play, [trip.goal for trip in trips], Stroke.AIM)
