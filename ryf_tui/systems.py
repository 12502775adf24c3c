"""Finding the games. Any package in `games/` is one, and is imported only when it is asked for."""

from functools import cache
from importlib import import_module
from pathlib import Path

from ryf_tui import games
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.game import AnyGame
from ryf_tui.engine.i18n import _
from ryf_tui.engine.names import fold

DEFAULT = "ryf1942"


def names() -> list[str]:
    return list(_found())


@cache
def _found() -> list[str]:
    found = {path.parent.name for folder in games.__path__ for path in Path(folder).glob("*/__init__.py")}
    return sorted(found, key=lambda name: (name != DEFAULT, name))


def find_game(name: str) -> AnyGame:
    if fold(name) not in names():
        raise Refused(
            _('Expected one of {systems}, not "{name}".').format(systems=", ".join(names()), name=name)
        )
    game: AnyGame = import_module(f"{games.__name__}.{fold(name)}").GAME
    return game
