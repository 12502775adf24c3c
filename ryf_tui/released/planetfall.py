"""Planetfall's released functions that the game has no more use for."""

from collections.abc import Sequence
from typing import TypeVar

from ryf_tui.engine import pieces
from ryf_tui.engine.params import Args, Param
from ryf_tui.engine.view import Pane
from ryf_tui.games.planetfall import GAME
from ryf_tui.games.planetfall.commands.table import HOUSE_RULES
from ryf_tui.games.planetfall.field import Field, Sight
from ryf_tui.games.planetfall.state import Army, House, Marker, Squadron, State
from ryf_tui.games.planetfall.views.report import losses
from ryf_tui.released.game_views import GameViews

T = TypeVar("T", Army, Squadron, Marker)

_VIEWS = GameViews(GAME)
witness, board, report = _VIEWS.witness, _VIEWS.board, _VIEWS.report


def change(play: Field, record: T, **changes: object) -> T:
    return pieces.change(play, record, **changes)


def setting(house: House, param: Param) -> str:
    return param.written(getattr(house, param.name))


def house(play: Field, args: Args) -> None:
    HOUSE_RULES.run(play, args)


def known(sight: Sight) -> State:
    return GAME.known(sight, sight.look.players)


def tally(sight: Sight) -> Pane:
    return losses(GAME.as_known(sight))


def vocabulary(sight: Sight, name: str) -> Sequence[str]:
    return GAME.vocabulary(sight, name)
