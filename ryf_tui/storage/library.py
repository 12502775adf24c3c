"""A game's content: the shipped files, and the GM's own on top of them."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from ryf_tui.engine.errors import Mistakes, Refused
from ryf_tui.engine.game import AnyGame
from ryf_tui.engine.i18n import _, language
from ryf_tui.engine.names import fold, printable
from ryf_tui.engine.records import Record, replace
from ryf_tui.storage import files, folders

FindGame = Callable[[str], AnyGame]


class Library(NamedTuple):
    """`mistakes` are those of the GM's files. A file with any is left out whole."""

    content: Any
    mistakes: tuple[str, ...] = ()


def load(game: AnyGame) -> Library:
    kind: type = game.content
    content = _shipped(game.id, kind)
    own: dict[Path, Record] = {}
    mistakes: list[str] = []
    for path in _files(folders.own_content(game.id)):
        try:
            own[path] = read(path, game.id, game.content)
        except Refused as refusal:
            mistakes += str(refusal).splitlines()
    # One file may build on another, so leaving one out can show a mistake in the next.
    while True:
        whole = merged(content, own.values())
        faulty = {path: found for path, part in own.items() if (found := audit(game, path, part, whole))}
        if not faulty:
            return Library(whole, tuple(mistakes))
        for path, found in faulty.items():
            mistakes += found
            del own[path]


@cache
def _shipped(system: str, kind: type[Record]) -> Any:
    """A wheel also carries the files ready parsed, which saves a tenth of the start."""
    folder = folders.shipped_content() / system
    parsed = folder / "parsed.json"
    if parsed.exists():
        parts = [msgspec.convert(data, kind) for data in msgspec.json.decode(files.read_bytes(parsed))]
    else:
        parts = [read(path, system, kind) for path in _files(folder)]
    return merged(kind(), parts, homemade=False)


def _files(folder: Path) -> list[Path]:
    found = (path for path in folder.rglob("*") if path.suffix.lower() == ".toml")
    return sorted(path for path in found if not path.name.startswith("."))


def read(path: Path, system: str, kind: type[Record]) -> Record:
    # A look-up in the ready-parsed tables never gets here, and so never pays for this import.
    from ryf_tui.storage.reading import FORMAT, check_format, parse_toml, to_record, toml_text

    text = toml_text(files.read_bytes(path))
    data = parse_toml(text, path)
    check_format(data.pop("format", FORMAT), path)
    if fold(str(data.pop("system", system))) != system:
        raise Refused(_('{file}: expected system = "{system}".').format(file=path, system=system))
    return to_record(data, kind, text, path)


def audit(game: AnyGame, path: Path, part: Record, whole: Record) -> list[str]:
    mistakes = []
    for field in part.__struct_fields__:
        names = Counter(fold(row.name) for row in getattr(part, field))
        twice = {row.name for row in getattr(part, field) if names[fold(row.name)] > 1}
        mistakes += [
            _('{key}: "{name}" is given twice.').format(key=field, name=name) for name in sorted(twice)
        ]
    return [f"{path}: {printable(mistake)}" for mistake in (*mistakes, *game.audit(part, whole))]


def check(game: AnyGame, path: Path) -> None:
    """Raise every mistake in one content file, read beside the rest of the game's content."""
    part = read(path, game.id, game.content)
    homemade = not path.resolve().is_relative_to(folders.shipped_content())
    if mistakes := audit(game, path, part, merged(load(game).content, [part], homemade=homemade)):
        raise Mistakes(mistakes)


def merged(base: Any, parts: Iterable[Record], *, homemade: bool = True) -> Any:
    """A later row takes the place of an earlier one with the same name, and goes on answering to its others."""
    for part in parts:
        changes = {}
        for field in part.__struct_fields__:
            if added := getattr(part, field):
                rows = {fold(row.name): row for row in getattr(base, field)}
                for row in added:
                    old = rows.get(fold(row.name), row)
                    es, aliases = row.es or old.es, row.aliases or old.aliases
                    rows[fold(row.name)] = replace(row, es=es, aliases=aliases, homemade=homemade)
                changes[field] = tuple(rows.values())
        base = replace(base, **changes)
    return base


def write_own(system: str, name: str, part: Record) -> Path:
    """Keep content that a command made. A file that it replaces is left beside it as a .bak."""
    from ryf_tui.storage.reading import FORMAT
    from ryf_tui.storage.writing import plain, table_text

    stem = "".join(letter if letter.isalnum() else "-" for letter in name.lower())
    path = folders.own_content(system) / f"{stem}.toml"
    texts = [table_text("", {"format": FORMAT, "system": system})]
    texts += [table_text(f"[[{field}]]", row) for field, rows in plain(part).items() for row in rows]
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists():
            files.write_atomically(path.with_name(f"{path.name}.bak"), [path.read_bytes()])
        files.write_atomically(path, [text.encode() for text in texts])
    except OSError as error:
        raise Refused(files.cannot_write(path, error)) from error
    return path


def demo_script(system: str) -> list[str]:
    """A game may have the demo in each language, for the sake of its names."""
    folder = folders.shipped_content() / system
    translated = folder / f"demo.{language()}.ryf"
    return files.decode(
        files.read_bytes(translated if translated.exists() else folder / "demo.ryf")
    ).splitlines()
