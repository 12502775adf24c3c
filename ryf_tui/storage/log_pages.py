"""Finding the log in a save's bytes, so that a long one need not be parsed to open the save.

A page is a run of entries spelled exactly as this program writes them. The pattern below admits nothing
that the full reader would refuse, so a page is known to be sound before it is read. Whatever it does not
admit, such as a comment or a mistake, stays in the text and goes to the full reader.
"""

import os
import re
from collections.abc import Sequence
from functools import cache, cached_property, lru_cache
from itertools import islice
from typing import NamedTuple

import msgspec

from ryf_tui.engine.events import LogEntry, LogLine, Tone
from ryf_tui.engine.names import UNPRINTABLE
from ryf_tui.storage import files
from ryf_tui.storage.reading import parse_toml, to_record
from ryf_tui.storage.tables import Table, digest_of, digest_of_json, new_table
from ryf_tui.storage.writing import plain

LOG = "log"
PAGE_ENTRIES = 200
_WORTH_PAGING = 100
"""Fewer entries are parsed sooner than the pattern is compiled."""
_HEADER = b"\n[[log]]\n"
_ASCII = bytes(range(128))

# In this order, these turn what stands between a page's strings into JSON, an entry a line.
_TO_JSON = (
    (b",\n]\n\n[[log]]\nround = ", b']}\r{"round":'),
    (b"\n[[log]]\nround = ", b'{"round":'),
    (b",\n]\n", b"]}"),
    (b"\nlines = [\n  { text = ", b',"lines":[{"text":'),
    (b"\n  { text = ", b'{"text":'),
    (b", tone = ", b',"tone":'),
    (b", detail = ", b',"detail":'),
    (b", players = ", b',"players":'),
    (b" }", b"}"),
    (b"\r", b"\n"),
)


@cache
def _page_pattern() -> re.Pattern[bytes]:
    letters = r"[ !#-\[\]-~\x80-\xff]*+"
    string = rf'"{letters}(?:\\["\\]{letters})*"'
    tones = "|".join(tone.value for tone in Tone if tone is not Tone.NORMAL)
    # No seat may come twice in a line. Each has one spelling, as a key that could be bare is never quoted.
    key = rf'[\w-]+|"(?![\w-]+"){letters}"'
    seat = rf"(?P<seat>{key}) = (?![^\n]*, (?P=seat) = )(?:true|false|{string})"
    seats = rf", seats = \{{ (?:{seat}(?:, (?!\}})| (?=\}})))+\}}"
    line = (
        rf'  \{{ text = {string}(?:, tone = "(?:{tones})"|)(?:, detail = true|)'
        rf"(?:, players = (?:true|{string})|)(?:{seats}|) \}},\n"
    )
    entry = rf"\n\[\[log\]\]\nround = (?:0|[1-9]\d{{0,11}})\nlines = \[\n(?:{line})+\]\n"
    return re.compile(rf"(?:{entry}){{1,{PAGE_ENTRIES}}}(?=\n\[\[log\]\]\n)".encode())


class Page:
    """Some entries of the log. Their text is read only when they, or their hashes, are asked for."""

    def __init__(self, text: bytes, size: int) -> None:
        self.text = text
        self.size = size

    @classmethod
    def of(cls, entries: Sequence[LogEntry], tables: Sequence[Table]) -> "Page":
        page = cls(b"".join([table.text for table in tables]), len(entries))
        page.entries, page.tables = tuple(entries), tuple(tables)
        page.digests = b"".join([table.digest for table in tables])
        return page

    @cached_property
    def entries(self) -> tuple[LogEntry, ...]:
        if self._needs_cleaning():
            text = self.text.decode()
            return to_record(parse_toml(text, LOG)[LOG], tuple[LogEntry, ...], text, LOG)
        return tuple(msgspec.json.Decoder(LogEntry).decode_lines(self._json()))

    @cached_property
    def digests(self) -> bytes:
        if self._needs_cleaning():
            return b"".join([digest_of(plain(entry)) for entry in self.entries])
        entries = self._json().split(b"\n")
        if b", seats = {" in self.text:
            entries = [_with_seats_sorted(entry) if b'"seats"' in entry else entry for entry in entries]
        return b"".join(map(digest_of_json, entries))

    @cached_property
    def tables(self) -> tuple[Table, ...]:
        texts = self.text.split(_HEADER)[1:]
        return tuple(Table(_HEADER + text, self.digests[8 * n : 8 * n + 8]) for n, text in enumerate(texts))

    def _needs_cleaning(self) -> bool:
        return bool(UNPRINTABLE.search(self.text.translate(None, _ASCII).decode()))

    def _json(self) -> bytes:
        """A page's strings are JSON as they stand. Control bytes, which it cannot hold, serve as markers."""
        parts = self.text.replace(b"\\\\", b"\1").replace(b'\\"', b"\2").split(b'"')
        parts[::2] = map(_gap_as_json, parts[::2])
        return b'"'.join(parts).replace(b"\2", b'\\"').replace(b"\1", b"\\\\")


@lru_cache(maxsize=1024)
def _gap_as_json(gap: bytes) -> bytes:
    """What stands between two strings. The same few come again and again."""
    for toml, json in _TO_JSON:
        gap = gap.replace(toml, json)
    if b" = " in gap:
        # Only the seats' keys are left.
        gap = re.sub(rb"([\w-]+) = ", rb'"\1":', gap).replace(b" = ", b":")
    return gap


def _with_seats_sorted(json: bytes) -> bytes:
    """Seats are hashed in order of their keys, which the text need not keep to."""
    entry = msgspec.json.decode(json)
    for line in entry["lines"]:
        if "seats" in line:
            line["seats"] = dict(sorted(line["seats"].items()))
    return msgspec.json.encode(entry)


class Abridged(NamedTuple):
    """A save in which one entry stands in for each run of pages."""

    data: bytes
    runs: dict[str, list[Page]]
    """By the text of the entry that stands in, which no file can have held."""

    @property
    def pages(self) -> list[Page]:
        return [page for run in self.runs.values() for page in run]


def abridged(data: bytes, known: Sequence[Page] = ()) -> Abridged:
    """`known` are the pages found when the file was last read. Those that are still there are used again."""
    if not known and not _is_worth_paging(data):
        return Abridged(data, {})
    parts: list[bytes] = []
    runs: dict[str, list[Page]] = {}
    expected = iter(known)
    copied = position = 0
    while (start := data.find(b"\n" + _HEADER, position) + 1) > 0:
        run, position = [], start
        while found := _page_at(data, position, next(expected, None)):
            page, position = found
            run.append(page)
        if run:
            token = os.urandom(16).hex()
            runs[token] = run
            parts += [data[copied:start], new_table(LOG, LogEntry(0, (LogLine(token),)), []).text]
            copied = position
    return Abridged(b"".join([*parts, data[copied:]]), runs)


def _is_worth_paging(data: bytes) -> bool:
    headers = re.finditer(re.escape(_HEADER), data)
    return len(list(islice(headers, _WORTH_PAGING))) == _WORTH_PAGING


def _page_at(data: bytes, start: int, known: Page | None) -> tuple[Page, int] | None:
    """The page that starts there, and where it ends."""
    if known and known.size == PAGE_ENTRIES and data.startswith(known.text, start):
        end = start + len(known.text)
        if data.startswith(_HEADER, end):
            return known, end
    found = _page_pattern().match(data, start)
    if not found:
        return None
    text = found[0]
    try:
        text.decode()
    except UnicodeDecodeError:
        text = files.decode(text).encode()
    return Page(text, text.count(_HEADER)), found.end()
