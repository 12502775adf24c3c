"""Brings the Spanish catalogues up to date with the code: `make messages`, or name the games to update."""

import ast
import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

PACKAGE = Path(__file__).resolve().parent.parent / "ryf_tui"
MARKERS = {"_": 1, "N_": 1, "ngettext": 2}
"""The functions that mark a message, and how many of their arguments are texts."""
CORE = "core"


def folders() -> dict[str, Path]:
    """The folder of each catalogue, by the name of its game."""
    return {CORE: PACKAGE} | {
        path.parent.name: path.parent for path in sorted(PACKAGE.glob("games/*/__init__.py"))
    }


def catalogue_path(folder: Path) -> Path:
    return folder / "locale" / "es.po"


def messages_in(folder: Path) -> list[str | tuple[str, str]]:
    sources = sorted(folder.rglob("*.py"))
    if folder == PACKAGE:
        # What is in released/ uses only messages that its game has.
        sources = [
            path for path in sources if path.relative_to(PACKAGE).parts[0] not in ("games", "released")
        ]
    return list(dict.fromkeys(message for path in sources for message in _marked(path)))


def _marked(path: Path) -> Iterator[str | tuple[str, str]]:
    """Babel's extractor misses calls inside f-strings on some Pythons, so the syntax tree is read here."""
    calls = [node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        count = MARKERS.get(getattr(call.func, "id", ""), 0)
        texts = [argument.value for argument in call.args[:count] if isinstance(argument, ast.Constant)]
        if texts and len(texts) == count:
            yield texts[0] if count == 1 else tuple(texts)


def read_catalogue(folder: Path) -> Catalog:
    if not catalogue_path(folder).exists():
        return Catalog(locale="es")
    with catalogue_path(folder).open("rb") as file:
        return read_po(file, locale="es")


def own_wordings(folder: Path) -> list[Message]:
    """The engine's messages that a game's catalogue translates in its own way. Those come first in that game."""
    core, used = read_catalogue(PACKAGE), set(messages_in(folder))
    shared = (m for m in read_catalogue(folder) if m.id and m.id not in used and m.id in core)
    return [message for message in shared if message.string != core[message.id].string]


def update(folder: Path) -> int:
    """Rewrite and compile one catalogue. Returns how many messages still lack a translation."""
    old = read_catalogue(folder)
    new = Catalog(
        locale="es",
        project="ryf-tui",
        version="1",
        fuzzy=False,
        header_comment="# Spanish for ryf-tui.",
        msgid_bugs_address="ryf-tui",
        last_translator="ryf-tui",
        language_team="ryf-tui",
        creation_date=old.creation_date,
        revision_date=old.creation_date,
    )
    for message in messages_in(folder):
        known = old.get(message if isinstance(message, str) else message[0])
        new.add(message, known.string if known else None)
    for message in own_wordings(folder):
        new.add(message.id, message.string)
    path = catalogue_path(folder)
    path.parent.mkdir(exist_ok=True)
    with path.open("wb") as text:
        write_po(text, new, width=110, no_location=True)
    with path.with_suffix(".mo").open("wb") as compiled:
        write_mo(compiled, new)
    return sum(not (all(m.string) if m.pluralizable and m.string else m.string) for m in new if m.id)


if __name__ == "__main__":
    for name in sys.argv[1:] or folders():
        print(f"{name}: {update(folders()[name])} untranslated")
