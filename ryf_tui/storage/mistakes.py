"""Walking data beside its type, to even out its spelling and to say in plain words what is wrong with it."""

import math
import re
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from msgspec import inspect as types

from ryf_tui.engine.i18n import _
from ryf_tui.engine.names import fold, printable, suggestion
from ryf_tui.engine.wording import figure
from ryf_tui.storage.syntax import unquoted

_MOST_MISTAKES = 100
_schema = cache(types.type_info)


def tidied(data: object, kind: type, key: str = "") -> tuple[Any, list[str]]:
    """The data as `kind` spells it, and its mistakes."""
    reader = _Reader()
    cleaned = reader.read(data, _schema(kind), key)
    return cleaned, [printable(mistake) for mistake in reader.mistakes[:_MOST_MISTAKES]]


def first_mistake(data: object, kind: type) -> str:
    """For data that is known not to load."""
    mistakes = tidied(data, kind)[1]
    return mistakes[0] if mistakes else _("one of the values is not allowed")


class _Reader:
    """Walks data beside its type. It evens out letter case, strips control characters and lists mistakes."""

    def __init__(self) -> None:
        self.mistakes: list[str] = []

    def read(self, value: Any, kind: types.Type, key: str) -> Any:
        if len(self.mistakes) >= _MOST_MISTAKES:
            return None
        match kind:
            case types.Metadata() if not isinstance(kind.type, types.StrType):
                return self.read(value, kind.type, key)
            case types.Metadata():
                # The description is what says which text is allowed.
                if (text := _Reader().read(value, kind.type, key)) is not None:
                    return text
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
            case types.IntType() | types.FloatType() if _in_range(unquoted(value), kind):
                return unquoted(value)
        most = _ceiling_passed(value, kind)
        message = _("{key}: expected {expected}, found {found}.")
        if value == "" and isinstance(kind, types.StrType):
            message = _("{key}: this cannot be empty.")
        elif most is not None:
            message = _("{key}: the most that it can be is {most}.")
        self.mistakes.append(
            message.format(key=key, expected=_expected(kind), found=_found(value), most=most)
        )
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
            if len(self.mistakes) >= _MOST_MISTAKES:
                return result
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


def _ceiling_passed(value: object, kind: types.Type) -> float | None:
    """A ceiling too high to be worth a mention in `_bounds`, until a number goes past it."""
    if not isinstance(kind, types.IntType | types.FloatType) or kind.le is None or kind.le < 10**9:
        return None
    return kind.le if isinstance(value, int | float) and kind.le < value <= 2**63 else None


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
        case types.StrType() if kind.pattern:
            return _("text in the form that the manual gives")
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
