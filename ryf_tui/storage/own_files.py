"""Writing what a command made to the GM's content folder, without losing anything that is there."""

import os
import re
from contextlib import suppress
from itertools import chain, count
from pathlib import Path

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.names import fold
from ryf_tui.engine.records import Record, replace
from ryf_tui.storage import files, folders
from ryf_tui.storage.content_files import files_in, read
from ryf_tui.storage.reading import FORMAT
from ryf_tui.storage.tables import checked
from ryf_tui.storage.writing import table_text

_STEM_BYTES = 200


def write(system: str, name: str, part: Record) -> Path:
    path, earlier = _file_for(system, name, part)
    whole = _with_rest_of(earlier, part) if earlier else part
    texts = [table_text("", {"format": FORMAT, "system": system})]
    texts += [table_text(f"[[{field}]]", row) for field, rows in checked(whole).items() for row in rows]
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if earlier:
            files.write_atomically(path.with_name(f"{path.name}.bak"), [path.read_bytes()], like=path)
        files.write_atomically(path, [text.encode() for text in texts])
    except OSError as error:
        raise Refused(files.cannot_write(path, error)) from error
    return path


def overruled_by(system: str, name: str, part: Record, path: Path) -> Path | None:
    """The file that is read after `path` and has a row of the same name, if there is one."""
    later = [other for other in files_in(folders.own_content(system), []) if other > path]
    return next((other for other in reversed(later) if _holding(other, system, name, part)), None)


def _file_for(system: str, name: str, part: Record) -> tuple[Path, Record | None]:
    """The file that this was written to before, with what it holds, or else a new one."""
    folder, stem = folders.own_content(system), _stem(name)
    named_for_it = re.compile(rf"{re.escape(fold(stem))}\d*")
    for path in reversed(files_in(folder, [])):
        if named_for_it.fullmatch(fold(path.stem)) and (earlier := _holding(path, system, name, part)):
            return path, earlier
    stems = chain([stem], (f"{stem.rstrip('-')}-{number}" for number in count(2)))
    paths = (folder / f"{stem}.toml" for stem in stems)
    return next(path for path in paths if not os.path.lexists(path)), None


def _stem(name: str) -> str:
    stem = "".join(letter if letter.isalnum() else "-" for letter in name.lower())
    return stem.encode()[:_STEM_BYTES].decode(errors="ignore")


def _rows(part: Record) -> list[tuple[str, str]]:
    return [(field, fold(row.name)) for field in part.__struct_fields__ for row in getattr(part, field)]


def _holding(path: Path, system: str, name: str, part: Record) -> Record | None:
    """The file's content, if it has the row that `part` was made for. `name` is its kind and then its name."""
    kind, _gap, title = name.replace(" ", "-").partition("-")
    rows = [row for row in _rows(part) if row[1] == fold(title)] or _rows(part)
    subject = [row for row in rows if row[0].startswith(kind)] or rows
    with suppress(Refused):
        held = read(path, system, type(part))
        if set(subject) <= set(_rows(held)):
            return held
    return None


def _with_rest_of(earlier: Record, part: Record) -> Record:
    """The file's other rows stay: a weapon that went along the first time may be nowhere else."""
    replaced = set(_rows(part))
    lists = {}
    for field in part.__struct_fields__:
        rest = [row for row in getattr(earlier, field) if (field, fold(row.name)) not in replaced]
        lists[field] = (*rest, *getattr(part, field))
    return replace(part, **lists)
