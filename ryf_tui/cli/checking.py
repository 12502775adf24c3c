"""`ryf check`."""

import os
import re
from argparse import Namespace
from contextlib import suppress
from pathlib import Path

from ryf_tui import systems
from ryf_tui.cli import complain
from ryf_tui.cli.arguments import SHEET_OPTIONS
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
from ryf_tui.storage.spreadsheets import ZIP, read_sheet

_SHEETS = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".ods", ".xls")
_TOML_KEY = re.compile(r"^[ \t]*(format|system)[ \t]*=|^\[", re.MULTILINE)
_ONLY_IN_SAVES = {END, LOG, *GameState.__struct_fields__}


def check(options: Namespace) -> int:
    status = 0
    tables: dict[str, GameState] = {}
    for name in options.files:
        try:
            path = folders.typed_path(name)
            path = path if path.suffix or os.path.lexists(path) else folders.save_path(name)
            if _is_sheet(path):
                _check_sheet(path, options, tables)
            else:
                _check(path, options.system)
            print(_("{file}: no mistakes.").format(file=name), flush=True)
        except Refused as refusal:
            complain(refusal)
            status = 1
    return status


def _is_sheet(path: Path) -> bool:
    """`import` takes a file of any name, so one whose name does not tell is known by what it holds."""
    if path.suffix.lower() in _SHEETS:
        return True
    if ".toml" in path.name.lower() or os.path.lexists(f"{path}.bak"):
        return False
    data = files.read_bytes(path)
    if data.startswith(ZIP):
        return True
    start = files.decode(data[:50_000])
    return bool(re.search(r"[,;\t|]", start)) and not _TOML_KEY.search(start)


def _check_sheet(path: Path, options: Namespace, tables: dict[str, GameState]) -> None:
    """Import it, and keep nothing. `tables` has what earlier sheets gave, such as the weapons of a roster."""
    game = _game(path, options.system)
    if not game.sheet_command:
        raise Refused(_("{game} reads no spreadsheets.").format(game=game.title))
    words = [game.sheet_command, quote(str(path))]
    for key in (option.removeprefix("--") for option in SHEET_OPTIONS):
        if value := getattr(options, key, None):
            words.append(key if value is True else f"{key}={quote(value)}")
    rules, line = Rules(game, library.load(game).content, read_sheet), " ".join(words)
    outcome = None
    if game.id in tables:
        with suppress(Refused):
            outcome = rules.apply(tables[game.id], line)
    outcome = outcome or rules.apply(game.state(), line)
    tables[game.id] = outcome.state
    remarks = outcome.fields.get("remarks")
    for remark in remarks if isinstance(remarks, list) else ():
        complain(f"{path}: {remark}")


def _check(path: Path, system: str | None) -> None:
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
