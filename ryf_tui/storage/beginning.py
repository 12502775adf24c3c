"""A new game, and the rules with the means to read the files that a command names."""

import random
from collections.abc import Iterable
from typing import Any

from ryf_tui.engine.events import LogEntry
from ryf_tui.engine.game import AnyGame
from ryf_tui.engine.grammar import is_blank
from ryf_tui.engine.i18n import language
from ryf_tui.engine.reducer import Rules
from ryf_tui.engine.sheets import Sheet
from ryf_tui.storage import files, folders, library
from ryf_tui.storage.catalogues import use_language
from ryf_tui.storage.document import Document
from ryf_tui.storage.saves import Loaded


def new_game(game: AnyGame, seed: int | None, script: Iterable[str]) -> Loaded:
    """With the script played on it. Nothing is written."""
    use_language(language(), game.id)
    shelf = library.load(game)
    rules = Rules(game, shelf.content)
    state = game.state(seed=random.randrange(10**9) if seed is None else seed)
    log: list[LogEntry] = []
    for line in script:
        if not is_blank(line):
            outcome = rules.apply(state, line)
            state = outcome.state
            log += outcome.log
    return Loaded(game, shelf, Document.new(game.id, state, log))


def rules_with_files(game: AnyGame, content: Any) -> Rules:
    return Rules(game, content, _read_sheet, _read_text)


def _read_sheet(name: str) -> Sheet:
    from ryf_tui.storage.spreadsheets import read_sheet

    return read_sheet(name)


def _read_text(name: str) -> str:
    return files.decode(files.read_bytes(folders.typed_path(name)))
