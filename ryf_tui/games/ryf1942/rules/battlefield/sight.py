"""What hides one place from another."""

from ryf_tui.games.ryf1942.rules.battlefield.places import SQUARE_M, jet, steps_between
from ryf_tui.games.ryf1942.rules.explosives.scatter import zone
from ryf_tui.games.ryf1942.state import Landing, State


def smoke_between(state: State, source: str, target: str) -> bool:
    """Whether smoke lies on either place or, on the map, on a square between them."""
    clouds = [timer for timer in state.timers if timer.kind in ("smoke", "candle")]
    if not clouds:
        return False
    between = jet(state, source, target, SQUARE_M * (steps_between(state, source, target) or 0))
    line = filter(None, (source, *between, target))
    return any(zone(state, Landing(cloud.at), cloud.radius_m, place) for place in line for cloud in clouds)
