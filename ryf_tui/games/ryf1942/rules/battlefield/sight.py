"""What hides one place from another."""

from ryf_tui.engine.grid.lines import ray
from ryf_tui.engine.grid.squares import square_name, steps_apart
from ryf_tui.games.ryf1942.rules.battlefield.places import square_of
from ryf_tui.games.ryf1942.rules.explosives.scatter import zone
from ryf_tui.games.ryf1942.state import Landing, State


def smoke_between(state: State, source: str, target: str) -> bool:
    """Whether smoke lies on either place or, on the map, on a square between them."""
    clouds = [timer for timer in state.timers if timer.kind in ("smoke", "candle")]
    if not clouds:
        return False
    line = [place for place in (source, target) if place]
    start, end = square_of(state, source), square_of(state, target)
    if start and end:
        line += [square_name(*square) for square in ray(start, end, steps_apart(start, end))]
    return any(zone(state, Landing(cloud.at), cloud.radius_m, place) for place in line for cloud in clouds)
