"""The note that `saveas` leaves beside the old save, so that other screens learn where the game went."""

import os
from contextlib import suppress
from pathlib import Path

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.names import UNPRINTABLE
from ryf_tui.storage import files


def _note(save: Path) -> Path:
    return save.with_name(f".{save.name}.moved")


def leave(save: Path, successor: Path) -> None:
    """Raises `OSError`."""
    files.write_atomically(_note(save), [os.fsencode(successor.absolute())], like=successor)


def withdraw(save: Path) -> None:
    """The game is played here again."""
    with suppress(OSError):
        _note(save).unlink()


def destination(save: Path) -> Path:
    """Where the game goes on, after any number of moves. That is the save itself if there was none."""
    seen = [save]
    while (successor := _successor(seen[-1])) and successor not in seen:
        seen.append(successor)
    return seen[-1]


def _successor(save: Path) -> Path | None:
    if not os.path.lexists(_note(save)):
        return None
    try:
        name = os.fsdecode(files.read_bytes(_note(save)))
        if not name or UNPRINTABLE.search(name):
            return None
        # One that is out of this user's reach is still where the game is.
        with suppress(PermissionError):
            Path(name).stat()
    except (Refused, OSError):
        return None
    return Path(name)
