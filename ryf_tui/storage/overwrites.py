"""Telling a copy that was saved over a game from an edit of it, or from more play."""

from ryf_tui.engine.i18n import _
from ryf_tui.storage.document import Document
from ryf_tui.storage.history import History


def loses_commands(held: Document, found: Document, history: History, *, last_logged: bool) -> bool:
    """Whether `found` lacks commands of `held`, which nobody undid.

    `last_logged` says that the last command of `held` left a line in the log.
    """
    ahead: int = found.state.commands - held.state.commands
    if held.mark and found.mark == held.mark and ahead >= 0:
        return False
    digest = held.digest
    # Another program on this save writes to the same undo file. Its result may have been edited since.
    played_here = history.knows(found) or (ahead > 0 and history.leads_through(found.mark))
    if played_here and history.mentions(digest):
        return False
    if ahead < 0 or found.digest == digest:
        return ahead < 0
    same_log = held.log.shared_with(found.log) == len(held.log)
    if ahead > 0:
        return not (same_log and last_logged)
    # A save from before there were marks has only its log to go by.
    return bool(held.mark and found.mark) or not same_log


def saved_over(held: Document, found: Document) -> str:
    """What the GM is told, with a place for the `file` and for the copy that is `kept`."""
    if found.state.commands < held.state.commands:
        return _("An older copy was saved over {file}. The game as it stood is kept as {kept}.")
    return _("A copy with other commands was saved over {file}. The game as it stood is kept as {kept}.")
