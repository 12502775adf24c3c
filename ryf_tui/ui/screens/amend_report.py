"""Showing what an `amend` changed: over the board if it is short, and else as a page."""

from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import _
from ryf_tui.engine.reducer import Outcome
from ryf_tui.ui.toolkit.desk import Desk, Notice
from ryf_tui.ui.toolkit.lines import Line
from ryf_tui.ui.toolkit.pager import Pager
from ryf_tui.ui.toolkit.tables import logged

_NOTICE_ROWS = 12
_USUAL_WIDTH = 76


def show_report(desk: Desk, outcome: Outcome) -> None:
    def lay_out(width: int) -> list[Line]:
        return [part for line in outcome.lines for part in logged(line, width)]

    if len(lay_out(_USUAL_WIDTH)) <= _NOTICE_ROWS:
        desk.notice = Notice(outcome.text, Tone.NORMAL)
    else:
        desk.open(Pager(desk, _("What the amendment changed"), lay_out))
