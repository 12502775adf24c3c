"""The log of a save: a sequence of entries that reads only the pages that are looked at."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import accumulate, chain
from typing import overload

from ryf_tui.engine.events import LogEntry
from ryf_tui.storage.log_pages import LOG, PAGE_ENTRIES, Page
from ryf_tui.storage.tables import Table, new_table

_PAGES_AT_ONCE = 16
"""Hashing so many takes about as long as a key."""


class StoredLog(Sequence[LogEntry]):
    """It compares, adds and slices as the tuple of its entries would."""

    def __init__(self, pages: Iterable[Page] = ()) -> None:
        self.pages = tuple(pages)
        self._starts = [0, *accumulate(page.size for page in self.pages)]

    def __len__(self) -> int:
        return self._starts[-1]

    @overload
    def __getitem__(self, index: int) -> LogEntry: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[LogEntry, ...]: ...
    def __getitem__(self, index: int | slice) -> LogEntry | tuple[LogEntry, ...]:
        positions = range(len(self))
        if isinstance(index, slice):
            return tuple(self[position] for position in positions[index])
        page, offset = self._place(positions[index])
        return self.pages[page].entries[offset]

    def __iter__(self) -> Iterator[LogEntry]:
        return chain.from_iterable(page.entries for page in self.pages)

    def __reversed__(self) -> Iterator[LogEntry]:
        return (entry for page in reversed(self.pages) for entry in reversed(page.entries))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, StoredLog | tuple):
            return NotImplemented
        return len(self) == len(other) == self.shared_with(other)

    def __add__(self, entries: Sequence[LogEntry]) -> "StoredLog":
        return self.extended(entries, [new_table(LOG, entry, []) for entry in entries])

    def __radd__(self, entries: tuple[LogEntry, ...]) -> tuple[LogEntry, ...]:
        return (*entries, *self)

    def __repr__(self) -> str:
        return repr(tuple(self))

    def _place(self, position: int) -> tuple[int, int]:
        page = bisect_right(self._starts, position) - 1
        return page, position - self._starts[page]

    def extended(self, entries: Sequence[LogEntry], tables: Sequence[Table]) -> "StoredLog":
        if not entries:
            return self
        pages = list(self.pages)
        if pages and pages[-1].size < PAGE_ENTRIES:
            last = pages.pop()
            entries, tables = (*last.entries, *entries), (*last.tables, *tables)
        for start in range(0, len(entries), PAGE_ENTRIES):
            pages.append(Page.of(entries[start : start + PAGE_ENTRIES], tables[start : start + PAGE_ENTRIES]))
        return StoredLog(pages)

    def first(self, count: int) -> "StoredLog":
        if count >= len(self):
            return self
        number, offset = self._place(max(0, count))
        page = self.pages[number]
        return StoredLog(self.pages[:number]).extended(page.entries[:offset], page.tables[:offset])

    def tables_from(self, start: int) -> list[Table]:
        places = map(self._place, range(start, len(self)))
        return [self.pages[page].tables[offset] for page, offset in places]

    def shared_with(self, other: Sequence[LogEntry]) -> int:
        """How many entries the two have in common at their start."""
        shared = 0
        if isinstance(other, StoredLog):
            for mine, theirs in zip(self.pages, other.pages, strict=False):
                if mine.text != theirs.text:
                    break
                shared += mine.size
        most = min(len(self), len(other))
        return next((n for n in range(shared, most) if self[n] != other[n]), most)

    def prepare(self) -> bool:
        """Work out some of the hashes that the next command will need. Returns whether more are left."""
        waiting = [page for page in self.pages if "digests" not in vars(page)]
        for page in waiting[:_PAGES_AT_ONCE]:
            page.digests  # noqa: B018 (it is remembered)
        return len(waiting) > _PAGES_AT_ONCE

    def newest_told(self) -> Iterator[LogEntry]:
        """Newest first, passing over the pages of which no player read a word."""
        for page in reversed(self.pages):
            text = page.text.lower()
            if b"players" in text or b"seats" in text:
                yield from reversed(page.entries)

    def filled(self, runs: Mapping[str, Sequence[Page]]) -> "StoredLog | None":
        """With each run of pages in the place of the entry that stood in for it. None if one has no place."""
        left = dict(runs)
        pages: list[Page] = []
        for page in self.pages:
            for entry, table in zip(page.entries, page.tables, strict=True):
                run = left.pop(entry.lines[0].text, None) if entry.lines else None
                pages += run or [Page.of([entry], [table])]
        return None if left else StoredLog(pages)
