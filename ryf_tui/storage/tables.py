"""One record as a table of a save: its text, and the hash of what it means."""

import sys
from typing import Any, NamedTuple

import msgspec

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.hashing import blake2b
from ryf_tui.engine.i18n import _
from ryf_tui.engine.records import Record
from ryf_tui.storage.comments import Comment, comments_in, with_comments
from ryf_tui.storage.syntax import needs_toml_1_1
from ryf_tui.storage.writing import plain, table_text

_READS_TOML_1_1 = sys.version_info >= (3, 15)


class Table(NamedTuple):
    text: bytes
    digest: bytes


def new_table(name: str, record: Record, comments: list[Comment]) -> Table:
    data = checked(record)
    return Table(with_comments(table_text(f"[[{name}]]", data), comments).encode(), digest_of(data))


def kept_table(name: str, record: Record, text: str) -> Table:
    """The table as it was typed, unless only a newer Python could read that."""
    if _READS_TOML_1_1 and needs_toml_1_1(text):
        return new_table(name, record, comments_in(text))
    return Table(text.encode(), digest_of(plain(record)))


def checked(record: Record) -> Any:
    """The record as data, once it is known that the data would load again."""
    data = plain(record)
    try:
        msgspec.convert(data, type(record))
    except msgspec.ValidationError as error:
        from ryf_tui.storage.mistakes import first_mistake

        cause = first_mistake(data, type(record)).removesuffix(".")
        raise Refused(_("That would go past what a save can hold: {cause}.").format(cause=cause)) from error
    return data


def digest_of(data: object) -> bytes:
    return digest_of_json(msgspec.json.encode(data))


def digest_of_json(text: bytes) -> bytes:
    return blake2b(text, digest_size=8).digest()
