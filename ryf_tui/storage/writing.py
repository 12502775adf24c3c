"""From records to TOML 1.0 text, which every supported Python reads."""

import re
from collections.abc import Mapping
from enum import Enum
from functools import cache, lru_cache
from typing import Any

import msgspec

from ryf_tui.engine.records import Record


@cache
def _fields(kind: type[Record]) -> list[tuple[str, str, object]]:
    return [
        (
            field.name,
            field.encode_name,
            field.default_factory() if callable(field.default_factory) else field.default,
        )
        for field in msgspec.structs.fields(kind)
    ]


def plain(value: Any) -> Any:
    """Tables, lists and scalars, without the fields that are at their default.

    Equal records give equal data, whether they were loaded or just made.
    """
    kind: type = type(value)
    if kind is int or kind is str or kind is bool:
        return value
    if isinstance(value, Record):
        return {
            key: plain(item)
            for name, key, default in _fields(kind)
            if (item := getattr(value, name)) != default
        }
    if isinstance(value, tuple | list):
        return [plain(item) for item in value]
    if isinstance(value, Mapping):
        return {plain(key): plain(item) for key, item in sorted(value.items())}
    if isinstance(value, float):
        return int(value) if value.is_integer() else value
    return value.value if isinstance(value, Enum) else value


def table_text(header: str, data: Mapping[str, Any]) -> str:
    """One table, a key a line. A list of tables gets a line for each, and so does each row of a map."""
    lines = [f"\n{header}"] if header else []
    maps = {key: value for key, value in data.items() if isinstance(value, dict) and _ROWS in value}
    for key, value in sorted(data.items(), key=lambda pair: _ORDER.get(pair[0], len(_ORDER))):
        if key in maps and header:
            continue
        if key == _ROWS and isinstance(value, list) and all(isinstance(row, str) for row in value):
            lines += [f"{key} = [", *(f"  {_row(row)}," for row in value), "]"]
        elif isinstance(value, list) and value and isinstance(value[0], dict):
            lines += [f"{_key(key)} = [", *(f"  {_inline(item)}," for item in value), "]"]
        else:
            lines.append(f"{_key(key)} = {_inline(value)}")
    inner = (
        table_text(f"[{header.strip('[]')}.{_key(key)}]", value) for key, value in maps.items() if header
    )
    return "\n".join(lines) + "\n" + "".join(inner)


def _row(row: str) -> str:
    """In single quotes nothing is escaped, so the signs stay in their columns."""
    return f"'{row}'" if row.isprintable() and "'" not in row else _scalar(row)


_ROWS = "rows"
_ORDER = {"format": 0, "system": 1, "name": 2}


def _inline(value: Any) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join([f"{_key(key)} = {_inline(item)}" for key, item in value.items()]) + " }"
    if isinstance(value, list):
        return "[" + ", ".join([_inline(item) for item in value]) + "]"
    return _scalar(value)


def _scalar(value: str | float) -> str:
    if not isinstance(value, str):
        return str(value).lower()
    if value.isprintable() and '"' not in value and "\\" not in value:
        return f'"{value}"'
    return _escaped(value)


@lru_cache(maxsize=4096)
def _escaped(text: str) -> str:
    """tomlkit is slow to import, and few strings need it. Its spelling of an ESC is not TOML 1.0."""
    import tomlkit

    parts = (tomlkit.string(part).as_string()[1:-1] for part in text.split("\x1b"))
    return '"' + "\\u001b".join(parts) + '"'


@lru_cache(maxsize=1024)
def _key(key: object) -> str:
    name = str(key)
    return name if re.fullmatch(r"[A-Za-z0-9_-]+", name) else _scalar(name)
