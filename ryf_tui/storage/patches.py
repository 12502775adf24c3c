"""What one command changed, in a form that can be applied in either direction."""

from collections.abc import Sequence
from typing import Any

import msgspec

from ryf_tui.engine.events import LogEntry
from ryf_tui.engine.records import Record, replace
from ryf_tui.storage.document import LOG, Document, listed_fields
from ryf_tui.storage.writing import plain

_RETOUCHED = "rows"
_WORTH_SPLICING = 40
"""A shorter text or list is simply written whole."""


class Splice(Record, frozen=True, array_like=True):
    """Take `count` records out of a list at `start`, and put these in."""

    field: str
    start: int
    count: int
    records: list[dict[str, Any]]


class Edit(Record, frozen=True, array_like=True):
    """Take `count` letters or items out of a field of the head at `start`, and put these in."""

    field: str
    start: int
    count: int
    put: str | list[Any]


class Retouch(Record, frozen=True, array_like=True):
    """Change some items of one long list in one record, such as a few rows of a map."""

    field: str
    index: int
    key: str
    items: list[tuple[int, Any]]


class Patch(Record, frozen=True, omit_defaults=True):
    head: dict[str, Any]
    """The fields that are not lists of records: all of them, or with `partial` only those that change."""
    splices: list[Splice]
    partial: bool = False
    edits: list[Edit] = []
    retouches: list[Retouch] = []


def patches(old: Document, new: Document) -> tuple[Patch, Patch]:
    """The way back, and the way forth."""
    back, forth = _head_patch(new.state, old.state), _head_patch(old.state, new.state)
    shared = old.log.shared_with(new.log)
    changes = {
        name: _differences(old.sections[name].records, now.records) for name, now in new.sections.items()
    }
    if shared < max(len(old.log), len(new.log)):
        changes[LOG] = [(shared, old.log[shared:], new.log[shared:])]
    for name, differences in changes.items():
        for start, gone, come in differences:
            if len(gone) == len(come) == 1 and (key := _only_long_list_changed(gone[0], come[0])):
                back.retouches.append(_retouch(name, start, key, come[0], gone[0]))
                forth.retouches.append(_retouch(name, start, key, gone[0], come[0]))
                continue
            back.splices.append(Splice(name, start, len(come), plain(gone)))
            forth.splices.append(Splice(name, start, len(gone), plain(come)))
    return back, forth


def _only_long_list_changed(old: Record, new: Record) -> str:
    rows = getattr(old, _RETOUCHED, None)
    if not isinstance(rows, tuple) or len(rows) != len(getattr(new, _RETOUCHED)):
        return ""
    return _RETOUCHED if replace(new, **{_RETOUCHED: rows}) == old else ""


def _retouch(field: str, index: int, key: str, source: Record, target: Record) -> Retouch:
    pairs = enumerate(zip(getattr(source, key), getattr(target, key), strict=True))
    return Retouch(field, index, key, [(n, plain(now)) for n, (was, now) in pairs if was != now])


def _head_patch(source: Any, target: Any) -> Patch:
    patch = Patch({}, [], partial=True)
    listed = listed_fields(target)
    for name, key in zip(target.__struct_fields__, target.__struct_encode_fields__, strict=True):
        was, now = getattr(source, name), getattr(target, name)
        if name in listed or was is now or was == now:
            continue
        if (
            isinstance(now, str | tuple)
            and type(was) is type(now)
            and min(len(was), len(now)) > _WORTH_SPLICING
        ):
            start, tail = _same_ends(was, now)
            patch.edits.append(Edit(key, start, len(was) - start - tail, plain(now[start : len(now) - tail])))
        else:
            patch.head[key] = plain(now)
    return patch


def _differences(
    was: tuple[Any, ...], now: tuple[Any, ...]
) -> list[tuple[int, tuple[Any, ...], tuple[Any, ...]]]:
    if was is now:
        return []
    if len(was) == len(now):
        return [
            (n, (old,), (new,)) for n, (old, new) in enumerate(zip(was, now, strict=True)) if old is not new
        ]
    start, tail = _same_ends(was, now)
    return [(start, was[start : len(was) - tail], now[start : len(now) - tail])]


def _same_ends(was: Sequence[Any], now: Sequence[Any]) -> tuple[int, int]:
    """How much the two have in common at the start, and then at the end."""
    shared = min(len(was), len(now))
    start = shared
    if was[:shared] != now[:shared]:
        start = next(n for n in range(shared) if was[n] != now[n])
    return start, next((n for n in range(shared - start) if was[-1 - n] != now[-1 - n]), shared - start)


def patched(document: Document, patch: Patch) -> Document:
    listed = listed_fields(document.state)
    lists = {name: section.records for name, section in document.sections.items()}
    log = document.log
    for splice in patch.splices:
        kind = LogEntry if splice.field == LOG else listed[splice.field][0]
        records: list[Any] = [msgspec.convert(data, kind) for data in splice.records]
        end = splice.start + splice.count
        if splice.field == LOG:
            log = log.first(splice.start) + records + log[end:]
        else:
            held = lists[splice.field]
            lists[splice.field] = (*held[: splice.start], *records, *held[end:])
    for retouch in patch.retouches:
        records = list(lists[retouch.field])
        data = plain(records[retouch.index])
        for position, item in retouch.items:
            data[retouch.key][position] = item
        records[retouch.index] = msgspec.convert(data, listed[retouch.field][0])
        lists[retouch.field] = tuple(records)
    head = plain(replace(document.state, **dict.fromkeys(listed, ()))) if patch.partial else {}
    head |= patch.head
    for edit in patch.edits:
        value = head[edit.field]
        head[edit.field] = value[: edit.start] + edit.put + value[edit.start + edit.count :]
    return document.played(replace(msgspec.convert(head, type(document.state)), **lists), log)
