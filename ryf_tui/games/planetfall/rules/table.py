"""The table itself: its size, and its impassable ground."""

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import listed
from ryf_tui.engine.wording import figure
from ryf_tui.games.planetfall.field import Field
from ryf_tui.games.planetfall.geometry import on_table, shown
from ryf_tui.games.planetfall.state import Ground, State


def strays(state: State) -> list[str]:
    """The pieces that are not wholly on the table."""
    markers = [marker.name for marker in state.markers if marker.at and not on_table(state, marker.at)]
    return markers + [
        squadron.name
        for squadron in state.squadrons
        if squadron.plotted and not all(on_table(state, model.at) for model in squadron.living.values())
    ]


def resize_table(play: Field, width: int, depth: int) -> None:
    play.update(width=width, depth=depth)
    if outside := strays(play.state):
        raise Refused(_("That would leave {who} off the table.").format(who=listed(outside)))
    play.announce(N_('The table is {width}" by {depth}"'), width=width, depth=depth)


def outline(ground: Ground) -> str:
    corners = shown(ground.at) if ground.at == ground.to else f"{shown(ground.at)} - {shown(ground.to)}"
    return f'{corners} r{figure(ground.radius)}"' if ground.radius else corners
