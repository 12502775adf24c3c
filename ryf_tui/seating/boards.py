"""A party's phones all show one roster, so it is drawn once for them all."""

from typing import Any, NamedTuple

from ryf_tui.engine.i18n import language
from ryf_tui.engine.seats import Role
from ryf_tui.engine.vetting import Seated
from ryf_tui.engine.view import Board, Scene
from ryf_tui.seating import plain


class _Drawn(NamedTuple):
    known: Any
    content: Any
    board: Board
    roster: list[plain.Data]


class Boards:
    """It is shared only between seats whose known states are equal, so it can tell neither anything new."""

    def __init__(self) -> None:
        self._last: dict[str, _Drawn] = {}
        """By language."""

    def of(self, seated: Seated, known: Scene[Any, Any]) -> tuple[Board, list[plain.Data]]:
        shared = seated.seating and seated.seating.one_board and seated.seat.role is Role.CHARACTER
        last = self._last.get(language()) if shared else None
        if not (last and last.content is known.content and last.known == known.state):
            board = seated.game.board_of_known(known)
            last = _Drawn(known.state, known.content, board, plain.roster(board))
            if shared:
                self._last[language()] = last
        return last.board, last.roster
