"""`ryf check`."""

import os
from argparse import Namespace
from pathlib import Path

from ryf_tui import systems
from ryf_tui.cli import complain
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.game import AnyGame
from ryf_tui.engine.i18n import _, language
from ryf_tui.engine.names import quote
from ryf_tui.engine.records import GameState
from ryf_tui.engine.reducer import Rules
from ryf_tui.session import Session
from ryf_tui.storage import files, folders, library
from ryf_tui.storage.catalogues import use_language
from ryf_tui.storage.document import END, LOG
from ryf_tui.storage.reading import parse_toml, toml_text
from ryf_tui.storage.spreadsheets import read_sheet

_SHEETS = (".csv", ".tsv", ".txt")
_ONLY_IN_SAVES = {END, LOG, *GameState.__struct_fields__}


def check(options: Namespace) -> int:
    status = 0
    for name in options.files:
        try:
            path = folders.typed_path(name)
            _check(path if path.suffix or os.path.lexists(path) else folders.save_path(name), options.system)
            print(_("{file}: no mistakes.").format(file=name), flush=True)
        except Refused as refusal:
            complain(refusal)
            status = 1
    return status


def _check(path: Path, system: str | None) -> None:
    if path.suffix.lower() in _SHEETS:
        game = _game(path, system)
        if not game.sheet_command:
            raise Refused(_("{game} reads no CSV files.").format(game=game.title))
        rules = Rules(game, library.load(game).content, read_sheet)
        rules.apply(game.state(), f"{game.sheet_command} {quote(str(path))}")
        return
    try:
        data = parse_toml(toml_text(files.read_bytes(path)), path)
    except Refused:
        # If it has a backup it is a save, and opening it as one offers that.
        if os.path.lexists(f"{path}.bak") and not path.absolute().is_relative_to(folders.own_content("")):
            Session.read(path, systems.find_game)
        raise
    if not data.keys() - {"format", "system"} or data.keys() & _ONLY_IN_SAVES:
        Session.read(path, systems.find_game)
    else:
        library.check(_game(path, str(data.get("system", system or ""))), path)


def _game(path: Path, system: str | None) -> AnyGame:
    """The game that is named, or else the one whose folder holds the file."""
    by_folder = (part for part in reversed(path.absolute().parts) if part in systems.names())
    try:
        game = systems.find_game(system or next(by_folder, systems.DEFAULT))
    except Refused as refusal:
        raise Refused(f"{path}: system: {refusal}") from refusal
    use_language(language(), game.id)
    return game
