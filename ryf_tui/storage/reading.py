"""From TOML text to records: forgiving about form, exact about mistakes."""

import re
from typing import Any, TypeVar

import msgspec

from ryf_tui.engine.errors import Mistakes, Refused
from ryf_tui.engine.i18n import _
from ryf_tui.engine.names import UNPRINTABLE, printable
from ryf_tui.storage import files
from ryf_tui.storage.comments import respelled
from ryf_tui.storage.own_spelling import read_own_spelling
from ryf_tui.storage.syntax import KEY_PARTS, line_of_long_key, unquoted

FORMAT = 2
"""The version of the save and content formats that this program writes.

Format 2 only adds keys, each with a default, so a file of format 1 is read as it stands.
"""

T = TypeVar("T")

_CAPITALS = re.compile(r"\n[ \t]*\[\[?[ \t]*[a-z_-]*[A-Z]")
_ROW_OF_SIGNS = r"\n  '[^'\n]*',(?=\n)"
"""Three hedges in a map's row open no string of several lines."""
_POSITION = r" \(at (?:line (\d+), column \d+|end of document)\)"


def toml_text(data: bytes) -> str:
    """A file's text. [[Units]] becomes [[units]], or TOML would make two lists and lose their order."""
    text = files.decode(data)
    if text.lstrip().startswith("```"):
        # It was copied from a page or a chat with its fence. The lines keep their numbers.
        text = re.sub(r"(?m)^[ \t]*```\w*[ \t]*$", "", text)
    return respelled(text) if _CAPITALS.search(f"\n{text}") else text


def parse_toml(text: str, file: object) -> dict[str, Any]:
    """The file's data, with its top-level keys in lower case."""
    lowered: dict[str, Any] = {}
    for key, value in (read_own_spelling(text) or _read_any_spelling(text, file)).items():
        name = key.strip().lower()
        if name in lowered:
            raise Refused(_("{file}: the key {key} is given twice.").format(file=file, key=printable(name)))
        lowered[name] = value
    return lowered


def _read_any_spelling(text: str, file: object) -> dict[str, Any]:
    import tomllib

    if line_number := line_of_long_key(text):
        message = _("{file}, line {line}: a key has at most {limit} parts joined by dots.")
        raise Refused(message.format(file=file, line=line_number, limit=KEY_PARTS))
    try:
        try:
            return tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            return tomllib.loads(respelled(text))
    except RecursionError as error:
        raise Refused(_("{file}: its lists or tables are nested too deeply.").format(file=file)) from error
    except ValueError as error:
        if not isinstance(error, tomllib.TOMLDecodeError):
            raise Refused(f"{file}: " + _("a number that is too large") + ".") from error
        position = re.search(_POSITION, str(error))
        line = position[1] if position and position[1] else text.rstrip().count("\n") + 1
        message = _("{file}, line {line}: this is not valid TOML ({cause}).")
        raise Refused(
            message.format(file=file, line=line, cause=printable(re.sub(_POSITION, "", str(error)))[:200])
        ) from error


def check_format(version: object, file: object) -> int:
    version = unquoted(version)
    if type(version) is not int or not 1 <= version < 2**63:
        message = _("{file}: expected the line format = {format} at the top.")
        raise Refused(message.format(file=file, format=FORMAT))
    if version > FORMAT:
        message = _(
            "{file} has format {version}, which is newer than this program. Upgrade ryf-tui to open it."
        )
        raise Refused(message.format(file=file, version=version))
    return version


def to_record(data: object, kind: type[T], text: str, file: object, key: str = "") -> T:
    """`data` as a `kind`, or every reason why it is not one. `text` is what it was parsed from."""
    if _is_clean(text):
        try:
            return msgspec.convert(data, kind)
        except msgspec.ValidationError:
            pass
    from ryf_tui.storage.mistakes import first_mistake, tidied

    cleaned, mistakes = tidied(data, kind, key)
    if mistakes:
        raise Mistakes(f"{file}: {mistake}" for mistake in mistakes)
    try:
        return msgspec.convert(cleaned, kind)
    except msgspec.ValidationError as error:
        raise Refused(f"{file}: {first_mistake(cleaned, kind)}") from error


def _is_clean(text: str) -> bool:
    """Such a text needs no cleaning, so the library can read it in one fast pass."""
    if "'''" in text or UNPRINTABLE.search(text.replace("\n", "")):
        return False
    if '"""' in text and '"""' in re.sub(_ROW_OF_SIGNS, "", text):
        return False
    # Each is quick to search for alone, as it starts with a fixed character.
    return not any(re.search(pattern, text) for pattern in (r'\\[^\\"]', r"nan\b", r"inf\b"))
