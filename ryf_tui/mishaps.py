"""What a user is told of a bug. Only the edges of the program, the `ryf` command and the app, catch one."""

import os
from pathlib import Path

from ryf_tui.engine.i18n import _


def explain(error: Exception) -> str:
    """A plain message. It leaves out the error's own words, which could tell a player a secret.

    With RYF_DEBUG set, the error is raised instead.
    """
    if os.environ.get("RYF_DEBUG"):
        raise error
    trace = error.__traceback__
    while trace and trace.tb_next:
        trace = trace.tb_next
    place = f" {Path(trace.tb_frame.f_code.co_filename).name}:{trace.tb_lineno}" if trace else ""
    message = _("ryf-tui has met a fault of its own ({fault}). The save is whole.")
    return message.format(fault=type(error).__name__ + place)
