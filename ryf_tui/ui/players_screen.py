"""`ryf watch`: the players' read-only screen. It has no way to run a command or to see the GM's board."""

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import _
from ryf_tui.session import Session
from ryf_tui.ui.board_screen import BoardScreen
from ryf_tui.ui.desk import Desk
from ryf_tui.ui.lines import Span
from ryf_tui.ui.map_screen import MapScreen


class PlayersScreen(BoardScreen):
    def __init__(self, desk: Desk, session: Session) -> None:
        super().__init__(desk, session, players=True)
        self._waiting = False

    def status(self) -> Span:
        return (
            Span(_("waiting for the GM") + " ", Tone.WARNING)
            if self._waiting
            else Span(_("live") + " ", Tone.DIM)
        )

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
        if key == "M" and self.board.grid:
            self.desk.open(MapScreen(self.desk, self))
        elif action := {
            "q": self.desk.quit,
            "L": self.show_log,
            "S": self.show_settings,
            "tab": self.show_panes,
        }.get(key):
            action()
