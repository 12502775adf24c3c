"""The views that several games released as functions of their own, and that `Game` now has for all."""

from typing import Any

from ryf_tui.engine.events import Event
from ryf_tui.engine.game import AnyGame
from ryf_tui.engine.view import Board, Scene


class GameViews:
    def __init__(self, game: AnyGame) -> None:
        self._game = game

    def witness(self, state: Any, event: Event) -> str:
        return self._game.witness(state, event)

    def board(self, sight: Scene[Any, Any]) -> Board:
        return self._game.board(sight)

    def report(self, sight: Scene[Any, Any]) -> dict[str, object]:
        return dict(self._game.report(sight))
