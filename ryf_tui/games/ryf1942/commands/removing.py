"""The remove command."""

from ryf_tui.engine.i18n import N_
from ryf_tui.engine.params import Args
from ryf_tui.engine.stock import REMOVE, UNITS
from ryf_tui.games.ryf1942.commands.selecting import select_pieces
from ryf_tui.games.ryf1942.field import Field
from ryf_tui.games.ryf1942.rules.turns.removal import withdraw


def remove(play: Field, args: Args) -> None:
    withdraw(play, select_pieces(play.state, args.text("units"), reserves=True))


COMMANDS = (
    REMOVE._replace(
        help=N_("Take units or vehicles out of the game."),
        params=(UNITS._replace(vocabulary="targets"),),
        run=remove,
        key="x",
        rolls=True,
    ),
)
