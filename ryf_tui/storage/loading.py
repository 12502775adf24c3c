"""From a save's bytes to its game."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from ryf_tui.engine.errors import Mistakes, Refused
from ryf_tui.engine.events import LogEntry
from ryf_tui.engine.game import AnyGame
from ryf_tui.engine.i18n import _, language
from ryf_tui.engine.names import few_suggestions, printable
from ryf_tui.storage import library
from ryf_tui.storage.catalogues import use_language
from ryf_tui.storage.document import END, LOG, MARK, Document
from ryf_tui.storage.library import FindGame, Library
from ryf_tui.storage.log_pages import Page, abridged
from ryf_tui.storage.reading import check_format, parse_toml, to_record, toml_text

_END_LINE = rf"(?m)^[ \t]*\[[ \t]*{END}[ \t]*\]"


class Loaded(NamedTuple):
    game: AnyGame
    library: Library
    document: Document


class Parsed(NamedTuple):
    loaded: Loaded
    version: int
    pages: Sequence[Page]


def parse_save(data: bytes, file: object, find_game: FindGame) -> Loaded:
    return parsed(data, file, find_game).loaded


def parsed(data: bytes, file: object, find_game: FindGame, known: Sequence[Page] = ()) -> Parsed:
    """`known` are the pages of the log from the last time that this file was read."""
    short = abridged(data, known)
    if short.runs:
        # A mistake is left for the whole text to report, with its true line and entry.
        with suppress(Refused):
            loaded, version = _read(short.data, file, find_game)
            log = loaded.document.log.filled(short.runs)
            if log is not None:
                return Parsed(
                    loaded._replace(document=loaded.document._replace(log=log)), version, short.pages
                )
    return Parsed(*_read(data, file, find_game), ())


def _read(data: bytes, file: object, find_game: FindGame) -> tuple[Loaded, int]:
    text = toml_text(data)
    if not text.strip("\0 \t\n"):
        raise Refused(_("{file} is empty.").format(file=file))
    cut_short = _("{file} is cut short: a save closes with the line [end].").format(file=file)
    try:
        fields = parse_toml(text, file)
    except Refused as refusal:
        if re.search(_END_LINE, text) or not re.search(r"(?m)^format =", text):
            raise
        raise Mistakes([str(refusal), cut_short]) from refusal
    version = check_format(fields.pop("format", None), file)
    if END not in fields:
        raise Refused(cut_short)
    try:
        game = find_game(printable(str(fields.pop("system", ""))))
    except Refused as refusal:
        raise Refused(f"{file}: system: {refusal}") from refusal
    use_language(language(), game.id)
    if stray := fields.pop(END):
        keys = printable(", ".join(stray) if isinstance(stray, dict) else END)
        raise Refused(_("{file}: unknown key after the line [end]: {keys}.").format(file=file, keys=keys))
    mark = to_record(fields.pop(MARK, ""), str, text, file, MARK)
    log = to_record(fields.pop(LOG, []), tuple[LogEntry, ...], text, file, LOG)
    state = to_record(fields, game.state, text, file)
    shelf = library.load(game)
    try:
        document = Document.loaded(game.id, state, log, text)._replace(mark=mark)
        with few_suggestions():
            settled = game.settle(state, shelf.content)
        return Loaded(game, shelf, document.revised(settled, document.log)), version
    except Refused as found:
        raise Mistakes(f"{file}: {mistake}" for mistake in str(found).split("\n")) from found
