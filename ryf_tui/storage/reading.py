"""From TOML text to records: forgiving about form, exact about mistakes."""

import math
import re
import tomllib
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

import msgspec
from msgspec import inspect as types

from ryf_tui.engine.errors import Mistakes, Refused
from ryf_tui.engine.i18n import _
from ryf_tui.engine.names import fold, printable, suggestion
from ryf_tui.engine.wording import figure
from ryf_tui.storage import files
from ryf_tui.storage.comments import respelled

FORMAT = 2
"""The version of the save and content formats that this program writes.

Format 2 only adds keys, each with a default, so a file of format 1 is read as it stands.
"""

T = TypeVar("T")

# Text without these needs no cleaning, so the library can read it in one fast pass.
_UNCLEAN = tuple(
    re.compile(pattern)
    # Each is quick to search for alone, as it starts with a fixed character or set.
    for pattern in (
        r"\\[^\\\"]",
        "[\t\x7f-\x9f\u2028-\u202e\u2066-\u2069\ufeff]",
        "'''",
        '"""',
        r"nan\b",
        r"inf\b",
    )
)
_CAPITALS = re.compile(r"\n[ \t]*\[\[?[ \t]*[a-z_-]*[A-Z]")
_MOST_MISTAKES = 100
_POSITION = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)")


def toml_text(data: bytes) -> str:
    """A file's text. [[Units]] becomes [[units]], or TOML would make two lists and lose their order."""
    text = files.decode(data)
    return respelled(text) if _CAPITALS.search(f"\n{text}") else text


def parse_toml(text: str, file: object) -> dict[str, Any]:
    """The file's data, with its top-level keys in lower case."""
    try:
        try:
            data = tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            data = tomllib.loads(respelled(text))
    except (ValueError, RecursionError) as error:
        position = _POSITION.search(str(error))
        line = position[1] if position and position[1] else text.rstrip().count("\n") + 1
        message = _("{file}, line {line}: this is not valid TOML ({cause}).")
        raise Refused(message.format(file=file, line=line, cause=_POSITION.sub("", str(error)))) from error
    lowered: dict[str, Any] = {}
    for key, value in data.items():
        name = key.strip().lower()
        if name in lowered:
            raise Refused(_("{file}: the key {key} is given twice.").format(file=file, key=printable(name)))
        lowered[name] = value
    return lowered


def check_format(version: object, file: object) -> int:
    version = _unquoted(version)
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
    if not any(pattern.search(text) for pattern in _UNCLEAN):
        try:
            return msgspec.convert(data, kind)
        except msgspec.ValidationError:
            pass
    reader = _Reader()
    cleaned = reader.read(data, types.type_info(kind), key)
    if reader.mistakes:
        raise Mistakes(f"{file}: {printable(mistake)}" for mistake in reader.mistakes[:_MOST_MISTAKES])
    try:
        return msgspec.convert(cleaned, kind)
    except msgspec.ValidationError as error:
        raise Refused(f"{file}: {printable(str(error))}") from error


class _Reader:
    """Walks data beside its type. It evens out letter case, strips control characters and lists mistakes."""

    def __init__(self) -> None:
        self.mistakes: list[str] = []

    def read(self, value: Any, kind: types.Type, key: str) -> Any:
        if len(self.mistakes) >= _MOST_MISTAKES:
            return None
        match kind:
            case types.Metadata():
                return self.read(value, kind.type, key)
            case types.UnionType():
                return self._either(value, kind, key)
            case types.StructType() if isinstance(value, dict):
                return self._record(value, kind, key)
            case types.DictType() if isinstance(value, dict):
                return {
                    self.read(name, kind.key_type, key): self.read(item, kind.value_type, f"{key}.{name}")
                    for name, item in value.items()
                }
            case types.VarTupleType() if isinstance(value, list) and _sized(value, kind):
                return [
                    self.read(item, kind.item_type, _nth(key, n, item)) for n, item in enumerate(value, 1)
                ]
            case types.TupleType() if isinstance(value, list) and len(value) == len(kind.item_types):
                return [self.read(item, part, key) for item, part in zip(value, kind.item_types, strict=True)]
            case types.EnumType() | types.LiteralType():
                for choice in _choices(kind):
                    if type(choice) is type(value) and fold(str(choice)) == fold(str(value)):
                        return choice
            case types.StrType() if isinstance(value, str):
                text = printable(value)
                if _sized(text, kind) and (not kind.pattern or re.search(kind.pattern, text)):
                    return text
            case types.BoolType() if isinstance(value, bool):
                return value
            case types.IntType() | types.FloatType() if _in_range(_unquoted(value), kind):
                return _unquoted(value)
        message = _("{key}: expected {expected}, found {found}.")
        if value == "" and isinstance(kind, types.StrType):
            message = _("{key}: this cannot be empty.")
        self.mistakes.append(message.format(key=key, expected=_expected(kind), found=_found(value)))
        return None

    def _either(self, value: Any, kind: types.UnionType, key: str) -> Any:
        first: list[str] = []
        # Text stays text where that is allowed, even if it spells a number.
        for option in sorted(
            kind.types, key=lambda option: isinstance(value, str) and not _takes_text(option)
        ):
            attempt = _Reader()
            result = attempt.read(value, option, key)
            if not attempt.mistakes:
                return result
            first = first or attempt.mistakes
        self.mistakes += first
        return None

    def _record(self, value: Mapping[str, Any], kind: types.StructType, key: str) -> dict[str, Any]:
        fields = {fold(field.encode_name): field for field in kind.fields}
        prefix = f"{key}." if key else ""
        result: dict[str, Any] = {}
        for name, item in value.items():
            field = fields.get(fold(name))
            if field is None:
                names = [field.encode_name for field in kind.fields]
                hint = suggestion(name, names) or " " + _("Expected one of: {keys}.").format(
                    keys=", ".join(names)
                )
                self.mistakes.append(_("{key}: unknown key.").format(key=prefix + name[:60]) + hint)
            elif field.encode_name in result:
                self.mistakes.append(_("{key}: given twice.").format(key=prefix + name))
            else:
                result[field.encode_name] = self.read(item, field.type, prefix + name)
        for field in kind.fields:
            if field.required and field.encode_name not in result:
                message = _("{key}: missing. Expected {expected}.")
                self.mistakes.append(
                    message.format(key=prefix + field.encode_name, expected=_expected(field.type))
                )
        return result


def _unquoted(value: object) -> object:
    """A whole number in quotes can mean only one thing where a number is expected."""
    return int(value) if isinstance(value, str) and re.fullmatch(r"-?[0-9]{1,18}", value) else value


def _nth(key: str, number: int, item: object) -> str:
    name = item.get("name") if isinstance(item, dict) else None
    return f'{key}[{number} "{name[:60]}"]' if isinstance(name, str) else f"{key}[{number}]"


def _takes_text(kind: types.Type) -> bool:
    return _takes_text(kind.type) if isinstance(kind, types.Metadata) else isinstance(kind, types.StrType)


def _sized(value: str | list[Any], kind: types.StrType | types.VarTupleType) -> bool:
    return (kind.min_length or 0) <= len(value) <= (kind.max_length or len(value))


def _in_range(value: Any, kind: types.IntType | types.FloatType) -> bool:
    if type(value) is int:
        number = abs(value) <= 2**63
    else:
        number = type(value) is float and isinstance(kind, types.FloatType) and math.isfinite(value)
    return number and (kind.ge is None or value >= kind.ge) and (kind.le is None or value <= kind.le)


def _choices(kind: types.EnumType | types.LiteralType) -> list[Any]:
    return [member.value for member in kind.cls] if isinstance(kind, types.EnumType) else list(kind.values)


def _expected(kind: types.Type) -> str:
    match kind:
        case types.Metadata():
            described = (kind.extra_json_schema or {}).get("description")
            return _(described) if described else _expected(kind.type)
        case types.UnionType():
            return _expected(kind.types[0])
        case types.EnumType() | types.LiteralType():
            return " | ".join(str(choice) or '""' for choice in _choices(kind))
        case types.IntType():
            return _("a whole number") + _bounds(kind.ge, kind.le, str)
        case types.FloatType():
            return _("a number") + _bounds(kind.ge, kind.le, figure)
        case types.StrType():
            size = (
                _(" of at most {limit} characters").format(limit=kind.max_length) if kind.max_length else ""
            )
            return _("text in double quotes") + size
        case types.BoolType():
            return _("true or false")
        case types.TupleType():
            return _("a list of {count} values").format(count=len(kind.item_types))
        case types.VarTupleType():
            size = _(" of at most {limit} items").format(limit=kind.max_length) if kind.max_length else ""
            return _("a list") + size
    return _("a table")


def _bounds(low: float | None, high: float | None, show: Callable[[float], str]) -> str:
    if low is None:
        return ""
    if high is None or high >= 10**9:
        return _(", {low} or more").format(low=show(low)) if low >= 0 else ""
    return _(" from {low} to {high}").format(low=show(low), high=show(high))


def _found(value: object) -> str:
    if isinstance(value, list):
        return _("a list of {count} values").format(count=len(value))
    if isinstance(value, dict):
        return _("a table")
    if isinstance(value, int) and value.bit_length() > 64:
        return _("a number that is too large")
    return f'"{value[:60]}"' if isinstance(value, str) else str(value).lower()[:60]
