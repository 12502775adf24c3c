"""A save as TOML text, kept a table at a time so that a command rewrites only what it changed."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from types import EllipsisType
from typing import Annotated, Any, NamedTuple, get_args, get_origin

import msgspec

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import LogEntry
from ryf_tui.engine.hashing import blake2b
from ryf_tui.engine.i18n import _
from ryf_tui.engine.records import GameState, Record, replace
from ryf_tui.storage.comments import Comment, comments_in, split_tables, with_comments
from ryf_tui.storage.log_pages import LOG as LOG
from ryf_tui.storage.log_pages import Page
from ryf_tui.storage.reading import FORMAT
from ryf_tui.storage.stored_log import StoredLog
from ryf_tui.storage.tables import Table as Table
from ryf_tui.storage.tables import checked, digest_of, kept_table, new_table
from ryf_tui.storage.writing import table_text

Log = Sequence[LogEntry]

END = "end"
"""An empty table that closes the file, so that one cut short between two tables is still caught."""
MARK = "mark"


class Section(NamedTuple):
    """The tables of one list of records, such as the units."""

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
    log: StoredLog
    head: Table
    sections: Mapping[str, Section]
    foot: bytes = b"\n[end]\n"
    mark: str = ""
    """The digest as the last command left it. A hand edit keeps it, and other commands give another."""

    @classmethod
    def new(cls, system: str, state: GameState, log: Log = ()) -> "Document":
        return cls(system, state, StoredLog(), Table(b"", b""), {}).played(state, log)

    @classmethod
    def loaded(cls, system: str, state: GameState, log: Log, text: str) -> "Document":
        """The document for a file just read. Each record keeps the text that it was read from."""
        found: dict[str, list[str]] = defaultdict(list)
        for name, table in split_tables(text):
            found[name].append(table)
        lists = _lists(state) | {LOG: tuple(log)}
        counts = {name: len(records) for name, records in lists.items() if records} | {"": 1, END: 1}
        if {name: len(tables) for name, tables in found.items()} != counts:
            # Laid out in some other way than ours: write it afresh, with its comments gathered.
            gathered = "".join(f"{comment.text}\n" for comment in comments_in(text))
            return cls(system, state, StoredLog(), Table(gathered.encode(), b""), {}).revised(state, log)
        sections = {}
        for name, records in lists.items():
            pairs = zip(records, found[name], strict=True)
            sections[name] = Section().extended(records, [kept_table(name, *pair) for pair in pairs])
        stored = StoredLog().extended(log, sections.pop(LOG).tables)
        head = Table(found[""][0].encode(), b"")
        return cls(system, state, stored, head, sections, found[END][0].encode()).revised(state, stored)

    @property
    def chunks(self) -> list[bytes]:
        parts: list[Section | Page] = [*self.sections.values(), *self.log.pages]
        return [self.head.text, *(part.text for part in parts), self.foot]

    @property
    def digest(self) -> str:
        """A hash of what the file means. Comments, spacing and letter case do not change it."""
        digest = blake2b(self.head.digest, digest_size=12)
        for name, section in self.sections.items():
            if section.records or name not in self.state.NEWER_LISTS:
                digest.update(section.digests)
                digest.update(b"/")
        for page in self.log.pages:
            digest.update(page.digests)
        digest.update(b"/")
        return digest.hexdigest()

    def revised(self, state: GameState, log: Log) -> "Document":
        return self._revised(state, log, marking=False)

    def played(self, state: GameState, log: Log) -> "Document":
        """Revised by a command, and so with a new mark."""
        return self._revised(state, log, marking=True)

    def _revised(self, state: GameState, log: Log, *, marking: bool) -> "Document":
        for name, (_kind, most) in listed_fields(state).items():
            if most and len(getattr(state, name)) > most:
                raise Refused(_("A save holds at most {limit} of {what}.").format(limit=most, what=name))
        orphans: list[Comment] = []
        sections = {
            name: _revised(name, self.sections.get(name, Section()), records, orphans)
            for name, records in _lists(state).items()
        }
        shared = self.log.shared_with(log)
        orphans += _flattened(comments_in(table.text.decode()) for table in self.log.tables_from(shared))
        stored = log if isinstance(log, StoredLog) else self.log.first(shared) + log[shared:]
        fields = checked(replace(state, **dict.fromkeys(listed_fields(state), ())))
        # The format is no part of what a file means, so an undo file of format 1 still fits its save.
        digest = digest_of({"format": 1, "system": self.system, **fields})
        document = self._replace(state=state, log=stored, head=Table(b"", digest), sections=sections)
        mark = document.digest if marking else self.mark
        data = {"format": FORMAT, "system": self.system, **({MARK: mark} if mark else {}), **fields}
        comments = comments_in(self.head.text.decode()) + [comment._replace(key="") for comment in orphans]
        text = with_comments(table_text("", data), comments)
        return document._replace(head=Table(text.encode(), digest), mark=mark)


def listed_fields(state: GameState) -> dict[str, tuple[type[Record], int | None]]:
    """The fields that hold a tuple of records: the type of those, and how many there may be."""
    kind: type = type(state)
    return _listed_fields(kind)


@cache
def _listed_fields(kind: type) -> dict[str, tuple[type[Record], int | None]]:
    listed = {}
    for field in msgspec.structs.fields(kind):
        held, *notes = get_args(field.type) if get_origin(field.type) is Annotated else [field.type]
        match get_origin(held) is tuple and get_args(held):
            case (type() as item, EllipsisType()) if issubclass(item, Record):
                listed[field.name] = (item, notes[0].max_length if notes else None)
    return listed


def _lists(state: GameState) -> dict[str, tuple[Any, ...]]:
    return {name: getattr(state, name) for name in listed_fields(state)}


def _revised(name: str, old: Section, records: tuple[Any, ...], orphans: list[Comment]) -> Section:
    if records is old.records:
        return old
    known = len(old.records)
    if records[:known] == old.records:
        return old.extended(records, [new_table(name, record, []) for record in records[known:]])
    unused = dict(zip(map(id, old.records), old.tables, strict=True))
    tables = [unused.pop(id(record), None) for record in records]
    comments: dict[object, list[Comment]] = defaultdict(list)
    if any(b"#" in table.text for table in unused.values()):
        for record in old.records:
            if table := unused.pop(id(record), None):
                comments[_identity(record)] += comments_in(table.text.decode())
    fresh = [
        table or new_table(name, record, comments.pop(_identity(record), []))
        for record, table in zip(records, tables, strict=True)
    ]
    orphans += _flattened(comments.values())
    return Section().extended(records, fresh)


def _flattened(groups: Iterable[list[Comment]]) -> Iterator[Comment]:
    return (comment for group in groups for comment in group)


def _identity(record: Record) -> object:
    return getattr(record, "id", None) or getattr(record, "name", None)
