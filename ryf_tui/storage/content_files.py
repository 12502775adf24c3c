"""Finding a folder's content files, and reading one."""

import os
from pathlib import Path

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import _
from ryf_tui.engine.names import fold
from ryf_tui.engine.records import Record
from ryf_tui.storage import files


def files_in(folder: Path, mistakes: list[str]) -> list[Path]:
    """In the order in which they are read. A folder that cannot be listed is added to `mistakes`."""

    def note(error: OSError) -> None:
        if not isinstance(error, FileNotFoundError | NotADirectoryError):
            message = _("Cannot read {file}: {cause}.")
            mistakes.append(message.format(file=error.filename, cause=files.cause(error)))

    return sorted(
        Path(inside, name)
        for inside, _folders, names in os.walk(folder, onerror=note)
        for name in names
        if name.lower().endswith(".toml") and not name.startswith(".")
    )


def read(path: Path, system: str, kind: type[Record]) -> Record:
    # A look-up in the ready-parsed tables never gets here, and so never pays for this import.
    from ryf_tui.storage.reading import FORMAT, check_format, parse_toml, to_record, toml_text

    text = toml_text(files.read_bytes(path))
    data = parse_toml(text, path)
    check_format(data.pop("format", FORMAT), path)
    if fold(str(data.pop("system", system))) != system:
        raise Refused(_('{file}: expected system = "{system}".').format(file=path, system=system))
    return to_record(data, kind, text, path)
