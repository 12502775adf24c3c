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
from ryf_tui.engine.names import few_suggestions, fold, printable
from ryf_tui.engine.records import Record, replace
from ryf_tui.storage import files, folders
from ryf_tui.storage.content_files import files_in
from ryf_tui.storage.content_files import read as read

FindGame = Callable[[str], AnyGame]


class Library(NamedTuple):
    """`mistakes` are those of the GM's files. A file with any is left out whole."""

    content: Any
    mistakes: tuple[str, ...] = ()


_last_loaded: dict[str, tuple[AnyGame, object, Library]] = {}
"""For each game, with all that it was made from. A screen that follows a save loads after every change."""


def load(game: AnyGame) -> Library:
    kind: type = game.content
    content = _shipped(game.id, kind)
    mistakes: list[str] = []
    paths = files_in(folders.own_content(game.id), mistakes)
    sources = (content, language(), tuple(mistakes), [(path, _bytes_or_cause(path)) for path in paths])
    known = _last_loaded.get(game.id)
    if not known or known[0] is not game or known[1] != sources:
        known = _last_loaded[game.id] = (game, sources, _with_own(game, content, paths, mistakes))
    return known[2]


def _bytes_or_cause(path: Path) -> bytes | str:
    try:
        return files.read_bytes(path)
    except Refused as refusal:
        return str(refusal)


def _with_own(game: AnyGame, content: Any, paths: Iterable[Path], mistakes: list[str]) -> Library:
    own: dict[Path, Record] = {}
    for path in paths:
        try:
            own[path] = read(path, game.id, game.content)
        except Refused as refusal:
            mistakes += str(refusal).splitlines()
    # One file may build on another, so leaving one out can show a mistake in the next.
    while True:
        whole = merged(content, own.values())
        suspects = _suspects(game, list(own.items()), whole)
        faulty = {path: found for path, part in suspects if (found := audit(game, path, part, whole))}
        if not faulty:
            return Library(whole, tuple(mistakes))
        for path, found in faulty.items():
            mistakes += found
            del own[path]


def _suspects(game: AnyGame, parts: list[tuple[Path, Record]], whole: Record) -> list[tuple[Path, Record]]:
    """The files that may have a mistake. An audit goes through all the content, so files share one."""
    if len(parts) < 2:
        return parts
    lists = {
        field: tuple(row for _path, part in parts for row in getattr(part, field))
        for field in whole.__struct_fields__
    }
    if not _mistakes_in(game, game.content(**lists), whole):
        return [(path, part) for path, part in parts if _given_twice(part)]
    half = len(parts) // 2
    return _suspects(game, parts[:half], whole) + _suspects(game, parts[half:], whole)


@cache
def _shipped(system: str, kind: type[Record]) -> Any:
    """The game's own folder, after any that its content names in `SHARED_FOLDERS`."""
    names = (*getattr(kind, "SHARED_FOLDERS", ()), system)
    parts = [part for name in names for part in _parts_in(folders.shipped_content() / name, system, kind)]
    return merged(kind(), parts, homemade=False)


def _parts_in(folder: Path, system: str, kind: type[Record]) -> list[Record]:
    """A wheel also carries the files ready parsed, which saves a tenth of the start."""
    parsed = folder / "parsed.json"
    if parsed.exists():
        return [msgspec.convert(data, kind) for data in msgspec.json.decode(files.read_bytes(parsed))]
    return [read(path, system, kind) for path in files_in(folder, [])]


def audit(game: AnyGame, path: Path, part: Record, whole: Record) -> list[str]:
    return [
        f"{path}: {printable(mistake)}" for mistake in (*_given_twice(part), *_mistakes_in(game, part, whole))
    ]


def _mistakes_in(game: AnyGame, part: Record, whole: Record) -> list[str]:
    with few_suggestions():
        return list(game.audit(part, whole))


def _given_twice(part: Record) -> list[str]:
    mistakes = []
    for field in part.__struct_fields__:
        names = Counter(fold(row.name) for row in getattr(part, field))
        twice = {row.name for row in getattr(part, field) if names[fold(row.name)] > 1}
        mistakes += [
            _('{key}: "{name}" is given twice.').format(key=field, name=name) for name in sorted(twice)
        ]
    return mistakes


def check(game: AnyGame, path: Path) -> None:
    """Raise every mistake in one content file, read beside the rest of the game's content."""
    part = read(path, game.id, game.content)
    homemade = not path.resolve().is_relative_to(folders.shipped_content())
    if mistakes := audit(game, path, part, merged(load(game).content, [part], homemade=homemade)):
        raise Mistakes(mistakes)


def merged(base: Any, parts: Iterable[Record], *, homemade: bool = True) -> Any:
    """A later row takes the place of an earlier one with the same name, and goes on answering to its others."""
    lists: dict[str, dict[str, Any]] = {}
    for part in parts:
        for field in part.__struct_fields__:
            for row in getattr(part, field):
                if field not in lists:
                    lists[field] = {fold(known.name): known for known in getattr(base, field)}
                old = lists[field].get(fold(row.name), row)
                es, aliases = row.es or old.es, row.aliases or old.aliases
                lists[field][fold(row.name)] = replace(row, es=es, aliases=aliases, homemade=homemade)
    return replace(base, **{field: tuple(rows.values()) for field, rows in lists.items()}) if lists else base


def write_own(system: str, name: str, part: Record) -> Path:
    """Keep content that a command made, in a file of its own. An earlier version is left beside it as a .bak."""
    from ryf_tui.storage import own_files

    return own_files.write(system, name, part)


def demo_script(system: str) -> list[str]:
    """A game may have the demo in each language, for the sake of its names."""
    folder = folders.shipped_content() / system
    translated = folder / f"demo.{language()}.ryf"
    return files.decode(
        files.read_bytes(translated if translated.exists() else folder / "demo.ryf")
    ).splitlines()
