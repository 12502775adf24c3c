"""The field of play, and what every rule may ask of a piece on it."""

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import _
from ryf_tui.engine.names import fold
from ryf_tui.engine.play import Play
from ryf_tui.engine.view import Scene
from ryf_tui.games.planetfall.content import Content
from ryf_tui.games.planetfall.state import Ground, Marker, Point, Squadron, State
from ryf_tui.games.planetfall.words import status_word

Field = Play[State, Content]
Sight = Scene[State, Content]
Piece = Marker | Squadron | Ground


def unused_name(state: State, name: str, own: int = 0) -> str:
    if any(fold(piece.name) == fold(name) and piece.id != own for piece in state.pieces):
        raise Refused(_("The name {name} is taken.").format(name=name))
    return name


def require_on_table(squadron: Squadron) -> None:
    if not squadron.on_table:
        message = _("{who} is not on the table: {status}.")
        raise Refused(message.format(who=squadron.name, status=status_word(squadron).lower()))


def standing(squadron: Squadron) -> Point:
    """Where a squadron is, for a rule that needs its point."""
    require_on_table(squadron)
    if squadron.at is None:
        raise Refused(
            _("{who} has no point on the map. Place the whole squadron first.").format(who=squadron.name)
        )
    return squadron.at
