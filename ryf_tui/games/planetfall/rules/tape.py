"""Playing with a tape measure: the models are on a real table, and the program knows no points."""

from ryf_tui.engine.pieces import change_all
from ryf_tui.games.planetfall.field import Field


def take_up_tape(play: Field) -> None:
    """Points are no longer kept up, so no rule may trust them. Whoever waited for one is on the table."""
    squadrons = [each for each in play.state.squadrons if each.status in ("undeployed", "table")]
    change_all(play, squadrons, status="table", unplotted=True)
    play.update(trace=None)
