"""A save as TOML text, kept a table at a time so that a command rewrites only what it changed."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from hashlib import blake2b
from typing import Any, NamedTuple

import msgspec
from msgspec import inspect as types

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import LogEntry
from ryf_tui.engine.i18n import _
from ryf_tui.engine.records import GameState, Record, replace
from ryf_tui.storage.comments import Comment, comments_in, split_tables, with_comments
from ryf_tui.storage.reading import FORMAT
from ryf_tui.storage.writing import plain, table_text

Log = tuple[LogEntry, ...]

LOG = "log"
END = "end"
"""An empty table that closes the file, so that one cut short between two tables is still caught."""


class Table(NamedTuple):
    text: bytes
    digest: bytes


class Section(NamedTuple):
    """The tables of one list of records, such as the units or the log."""

    records: tuple[Any, ...] = ()
    tables: tuple[Table, ...] = ()
    text: bytes = b""
    digests: bytes = b""

    def extended(self, records: tuple[Any, ...], added: Sequence[Table]) -> "Section":
        text = b"".join([self.text, *[table.text for table in added]])
        digests = b"".join([self.digests, *[table.digest for table in added]])
        return Section(records, (*self.tables, *added), text, digests)


class Document(NamedTuple):
    system: str
    state: Any
    log: Log
    head: Table
    sections: Mapping[str, Section]
    foot: bytes = b"\n[end]\n"

    @classmethod
    def new(cls, system: str, state: GameState, log: Log = ()) -> "Document":
        return cls(system, state, log, Table(b"", b""), {}).revised(state, log)

    @classmethod
    def loaded(cls, system: str, state: GameState, log: Log, text: str) -> "Document":
        """The document for a file just read. Each record keeps the text that it was read from."""
        found: dict[str, list[str]] = defaultdict(list)
        for name, table in split_tables(text):
            found[name].append(table)
        lists = _lists(state, log)
        counts = {name: len(records) for name, records in lists.items() if records} | {"": 1, END: 1}
        if {name: len(tables) for name, tables in found.items()} != counts:
            # Laid out in some other way than ours: write it afresh, with its comments gathered.
            gathered = "".join(f"{comment.text}\n" for comment in comments_in(text))
            return cls(system, state, log, Table(gathered.encode(), b""), {}).revised(state, log)
        sections = {}
        for name, records in lists.items():
            pairs = zip(records, found[name], strict=True)
            tables = [Table(table.encode(), _digest(plain(record))) for record, table in pairs]
            sections[name] = Section().extended(records, tables)
        head = Table(found[""][0].encode(), b"")
        return cls(system, state, log, head, sections, found[END][0].encode()).revised(state, log)

    @property
    def chunks(self) -> list[bytes]:
        return [self.head.text, *(section.text for section in self.sections.values()), self.foot]

    @property
    def digest(self) -> str:
        """A hash of what the file means. Comments, spacing and letter case do not change it."""
        digest = blake2b(self.head.digest, digest_size=12)
        for name, section in self.sections.items():
            if section.records or name not in self.state.NEWER_LISTS:
                digest.update(section.digests)
                digest.update(b"/")
        return digest.hexdigest()

    def revised(self, state: GameState, log: Log) -> "Document":
        orphans: list[Comment] = []
        sections = {
            name: _revised(name, self.sections.get(name, Section()), records, orphans)
            for name, records in _lists(state, log).items()
        }
        for name, (_kind, most) in listed_fields(state).items():
            if most and len(getattr(state, name)) > most:
                raise Refused(_("A save holds at most {limit} of {what}.").format(limit=most, what=name))
        rest = replace(state, **dict.fromkeys(listed_fields(state), ()))
        data = {"format": FORMAT, "system": self.system, **_checked(rest)}
        comments = comments_in(self.head.text.decode()) + [comment._replace(key="") for comment in orphans]
        # The format is no part of what a file means, so an undo file of format 1 still fits its save.
        head = Table(with_comments(table_text("", data), comments).encode(), _digest(data | {"format": 1}))
        return Document(self.system, state, log, head, sections, self.foot)


def listed_fields(state: GameState) -> dict[str, tuple[type[Record], int | None]]:
    """The fields that hold a tuple of records: the type of those, and how many there may be."""
    kind: type = type(state)
    return _listed_fields(kind)


@cache
def _listed_fields(kind: type) -> dict[str, tuple[type[Record], int | None]]:
    schema = types.type_info(kind)
    assert isinstance(schema, types.StructType)
    return {
        field.name: (field.type.item_type.cls, field.type.max_length)  # type: ignore[misc]
        for field in schema.fields
        if isinstance(field.type, types.VarTupleType) and isinstance(field.type.item_type, types.StructType)
    }


def _lists(state: GameState, log: Log) -> dict[str, tuple[Any, ...]]:
    return {name: getattr(state, name) for name in listed_fields(state)} | {LOG: log}


def _revised(name: str, old: Section, records: tuple[Any, ...], orphans: list[Comment]) -> Section:
    if records is old.records:
        return old
    known = len(old.records)
    if records[:known] == old.records:
        return old.extended(records, [_table(name, record, []) for record in records[known:]])
    unused = dict(zip(map(id, old.records), old.tables, strict=True))
    tables = [unused.pop(id(record), None) for record in records]
    comments: dict[object, list[Comment]] = defaultdict(list)
    if any(b"#" in table.text for table in unused.values()):
        for record in old.records:
            if table := unused.pop(id(record), None):
                comments[_identity(record)] += comments_in(table.text.decode())
    fresh = [
        table or _table(name, record, comments.pop(_identity(record), []))
        for record, table in zip(records, tables, strict=True)
    ]
    orphans += _flattened(comments.values())
    return Section().extended(records, fresh)


def _flattened(groups: Iterable[list[Comment]]) -> Iterator[Comment]:
    return (comment for group in groups for comment in group)


def _identity(record: Record) -> object:
    return getattr(record, "id", None) or getattr(record, "name", None)


def _table(name: str, record: Record, comments: list[Comment]) -> Table:
    data = _checked(record)
    return Table(with_comments(table_text(f"[[{name}]]", data), comments).encode(), _digest(data))


def _checked(record: Record) -> Any:
    """The record as data, once it is known that the data would load again."""
    data = plain(record)
    try:
        msgspec.convert(data, type(record))
    except msgspec.ValidationError as error:
        raise Refused(_("That would go past what a save can hold: {cause}.").format(cause=error)) from error
    return data


def _digest(data: object) -> bytes:
    return blake2b(msgspec.json.encode(data), digest_size=8).digest()
