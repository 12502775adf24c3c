"""Trouble with the files, as a player is told of it."""

from collections.abc import Iterator
from contextlib import contextmanager

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import _


class Unavailable(Refused):
    """The save cannot be read or written just now. The same action, with the same id, can be sent again."""


@contextmanager
def discreetly() -> Iterator[None]:
    """The cause may quote the file, and so a secret."""
    try:
        yield
    except (Refused, OSError) as error:
        raise Unavailable(_("The game cannot be reached just now. Tell the GM, and try again.")) from error
