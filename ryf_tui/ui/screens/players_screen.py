"""`ryf watch`: the players' read-only screen. It has no way to run a command or to see the GM's board."""

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import _
from ryf_tui.engine.seats import Seat
from ryf_tui.session import Session
from ryf_tui.ui.screens.board_screen import BoardScreen
from ryf_tui.ui.toolkit.desk import Desk
from ryf_tui.ui.toolkit.lines import Span


class PlayersScreen(BoardScreen):
    def __init__(self, desk: Desk, session: Session, seat: Seat | None = None) -> None:
        """With no seat it shows what the whole table knows."""
        super().__init__(desk, session, players=seat or True)
        self._seat = seat
        self._waiting = False

    def status(self) -> Span:
        if self._waiting:
            return Span(_("waiting for the GM") + " ", Tone.WARNING)
        whose = f"{self._seat.names[0]} · " if self._seat else ""
        return Span(whose + _("live") + " ", Tone.DIM)

    def footer(self) -> list[tuple[str, str]]:
        keys = [("↑↓", _("scroll")), *([("M", _("map"))] if self.board.grid else []), ("L", _("log"))]
        return [*keys, ("S", _("language")), ("q", _("quit"))]

    def poll(self) -> bool:
        try:
            if not self.session.follow():
                return False
            self._waiting = False
        except Refused:
            # The cause may quote the file, and so a secret.
            self._waiting = True
        return True

    def act(self, key: str, square: str = "") -> None:
        if action := {
            "M": self.show_map,
            "Z": self.zoom_map,
            "q": self.desk.quit,
            "L": self.show_log,
            "S": self.show_settings,
            "tab": self.show_panes,
        }.get(key):
            action()
