"""Telling the GM of a typed option that another has made idle."""

from typing import Any

from ryf_tui.engine.i18n import _
from ryf_tui.engine.params import Args, Param
from ryf_tui.engine.play import Play


def warn_unused(play: Play[Any, Any], args: Args, *params: Param) -> None:
    """Of these, which the command is not going to read, name those that were given."""
    if words := [param.word for param in params if args.get(param.name, False) is not False]:
        play.caution(_("Not used here: {options}.").format(options=", ".join(words)))
