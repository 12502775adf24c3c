"""Reading TOML that is spelled as `writing.py` spells it, several times faster than tomllib does.

Such a value is JSON but for its keys. This reader either gives what tomllib would, or gives up: a mistake, and any
other way to write TOML, is left to tomllib.
"""

import re
from collections.abc import Iterator
from typing import Any

import msgspec

_CONTROL = re.compile(r"[\0-\x09\x0b-\x1f\x7f]")
_INNER_KEY = re.compile(r"(?<= )([A-Za-z0-9_-]+)(?= = )")
_ROW_OF_SIGNS = re.compile(r"'[^']*'")
_MOST_BRACKETS = 200
"""In one line. More could be nested deeper than tomllib goes."""


class _SpelledOtherwise(Exception):
    pass


def read_own_spelling(text: str) -> dict[str, Any] | None:
    if _CONTROL.search(text):
        return None
    try:
        return _tables(iter(text.split("\n")))
    except (_SpelledOtherwise, msgspec.MsgspecError, ValueError):
        return None


def _tables(lines: Iterator[str]) -> dict[str, Any]:
    data: dict[str, Any] = {}
    lists: dict[str, list[dict[str, Any]]] = {}
    table = data
    for line in lines:
        if not line or line[0] == "#":
            continue
        if line.startswith("[[") and line.endswith("]]"):
            name, table = line[2:-2], {}
            if name not in lists:
                lists[name] = []
                _enter(data, name, lists[name])
            lists[name].append(table)
        elif line[0] == "[" and line[-1] == "]":
            table = {}
            _enter(data, line[1:-1], table)
        else:
            key, _equals, value = line.partition(" = ")
            _enter(table, key, _rows(lines) if value == "[" else _value(value))
    return data


def _enter(table: dict[str, Any], key: str, value: object) -> None:
    if key in table or not (key.isascii() and key.isidentifier()):
        raise _SpelledOtherwise
    table[key] = value


def _rows(lines: Iterator[str]) -> list[object]:
    """The rest of a list that has a line for each item."""
    rows: list[object] = []
    for line in lines:
        if line == "]":
            return rows
        if not line.endswith(","):
            break
        item = line[:-1].lstrip(" ")
        rows.append(item[1:-1] if _ROW_OF_SIGNS.fullmatch(item) else _value(item))
    raise _SpelledOtherwise


def _value(text: str) -> object:
    json = _as_json(text) if text.startswith(("{", "[")) else text
    value = msgspec.json.decode(json)
    # A key given twice, or an escape that only JSON has, would not be written back the same.
    if value is None or msgspec.json.encode(value) != json.encode():
        raise _SpelledOtherwise
    return value


def _as_json(text: str) -> str:
    """Control characters, which the text does not hold, serve as markers."""
    parts = text.replace("\\\\", "\1").replace('\\"', "\2").split('"')
    between = "\0".join(parts[::2])
    if ":" in between or "null" in between or between.count("[") + between.count("{") > _MOST_BRACKETS:
        raise _SpelledOtherwise
    between = '"'.join(_INNER_KEY.split(between))
    between = between.replace(" = ", ":").replace(", ", ",").replace("{ ", "{").replace(" }", "}")
    parts[::2] = between.split("\0")
    return '"'.join(parts).replace("\2", '\\"').replace("\1", "\\\\")
