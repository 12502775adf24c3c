"""What a form draws on the map before Enter: a line of sight, or a way."""

from collections.abc import Iterable

from ryf_tui.engine.grid.ground import Feature
from ryf_tui.engine.grid.lines import ray
from ryf_tui.engine.grid.sketch import Stroke
from ryf_tui.engine.grid.squares import Square, steps_apart
from ryf_tui.engine.ground.layout import SQUARE_M, AnyPlay, ground_of, locate


def sketch_places(play: AnyPlay, places: Iterable[str], stroke: Stroke) -> None:
    squares = (locate(play.state, place) for place in places)
    play.sketch |= dict.fromkeys(filter(None, squares), stroke)


def sketch_ruler(play: AnyPlay, source: str, target: str, block: Feature | None) -> None:
    start, end = locate(play.state, source), locate(play.state, target)
    if start and end and start != end:
        clear = steps_apart(start, block.square if block else end)
        for step, square in enumerate(ray(start, end, steps_apart(start, end) - 1), 1):
            play.sketch.setdefault(square, Stroke.LINE if step < clear else Stroke.BLIND)
        if block:
            play.sketch[block.square] = Stroke.BLOCK
    sketch_places(play, [source], Stroke.ORIGIN)
    sketch_places(play, [target], Stroke.AIM)


def sketch_way(play: AnyPlay, squares: Iterable[Square], metres_left: float) -> None:
    """Outside a fight no way is too far."""
    ground = ground_of(play.state)
    for square in squares:
        metres_left -= SQUARE_M * ground.at(square).steps
        play.sketch[square] = Stroke.TOO_FAR if metres_left < 0 and play.state.round else Stroke.PATH
