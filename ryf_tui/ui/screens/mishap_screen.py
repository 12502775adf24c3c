"""What stands in for a screen that a bug keeps from being drawn."""

from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import _
from ryf_tui.session import Session
from ryf_tui.ui.toolkit.boxes import framed
from ryf_tui.ui.toolkit.desk import Desk, View
from ryf_tui.ui.toolkit.lines import Line, Span, hints, wrap


class MishapScreen(View):
    """With a session, the GM can take back the command that led here."""

    def __init__(self, desk: Desk, message: str, session: Session | None) -> None:
        super().__init__(desk)
        self._message = message
        self._session = session

    def draw(self, width: int, height: int) -> list[Line]:
        lines = [[Span(f" {text}", Tone.DANGER)] for text in wrap(self._message, width - 4)]
        keys = [*([("u", _("undo"))] if self._session else []), ("Esc", _("try again")), ("q", _("quit"))]
        return [*framed(_("The screen cannot be drawn"), lines, width, height - 1), hints(*keys, width=width)]

    def press(self, key: str) -> None:
        if key == "q":
            self.desk.quit()
        elif key == "u" and self._session:
            self._session.run("undo")
            self.desk.close(self)
        elif key == "escape":
            self.desk.close(self)
