"""Undo and redo, as a journal beside the save.

Each line is one command: the save's hash before and after it, and what it changed in both directions.
The hash of the save as it is now finds its place in the journal. So undo and redo write nothing here,
two programs share one history, and a step is never applied to a state that it was not made from.
"""

import os
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec

from ryf_tui.engine import limits
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import LogEntry
from ryf_tui.engine.i18n import _
from ryf_tui.engine.records import Record, replace
from ryf_tui.storage.document import LOG, Document, listed_fields
from ryf_tui.storage.files import write_atomically
from ryf_tui.storage.writing import plain


class Splice(Record, frozen=True, array_like=True):
    """Take `count` records out of a list at `start`, and put these in."""

    field: str
    start: int
    count: int
    records: list[dict[str, Any]]


class Patch(Record, frozen=True):
    head: dict[str, Any]
    splices: list[Splice]


class Step(Record, frozen=True):
    before: str
    after: str
    line: str
    back: msgspec.Raw
    forth: msgspec.Raw


class History:
    def __init__(self, save: Path) -> None:
        self._save = save
        self.path = save.with_name(f"{save.name}.undo")
        self._lines = 0
        with suppress(OSError):
            self._lines = self.path.read_bytes().count(b"\n")

    def record(self, line: str, old: Document, new: Document) -> int:
        """Append a step, before its save is written. Returns the size that `retract` goes back to."""
        if self._lines >= 2 * limits.UNDO_STEPS:
            kept = self._chain()[0]
            write_atomically(self.path, [b"\n" + msgspec.json.encode(step) for step in kept], like=self._save)
            self._lines = len(kept)
        back, forth = (msgspec.Raw(msgspec.json.encode(patch)) for patch in _patches(old, new))
        mode = self._save.stat().st_mode & 0o666
        with open(self.path, "ab", opener=lambda path, flags: os.open(path, flags, mode)) as file:
            size = file.tell()
            # The newline comes first, so a line torn by a crash cannot spoil the next.
            file.write(b"\n" + msgspec.json.encode(Step(old.digest, new.digest, line, back, forth)))
        self._lines += 1
        return size

    def retract(self, size: int) -> None:
        with suppress(OSError):
            os.truncate(self.path, size)

    def commands(self) -> list[str]:
        return [step.line for step in self._chain()[0]]

    def travel(self, document: Document, *, back: bool) -> tuple[Document, str]:
        """The document one step back or forward, and the command of that step."""
        steps, damaged = self._chain()
        digest = document.digest
        step = next((step for step in steps if digest == (step.after if back else step.before)), None)
        if step is None:
            if damaged:
                raise self._damaged()
            if steps and all(digest not in (step.before, step.after) for step in steps):
                raise Refused(_("The save was changed by hand or replaced, and undo would erase that."))
            raise Refused(_("There is nothing to undo.") if back else _("There is nothing to redo."))
        try:
            result = _patched(document, msgspec.json.decode(step.back if back else step.forth, type=Patch))
        except (msgspec.MsgspecError, KeyError, UnicodeError, Refused) as error:
            raise self._damaged() from error
        if result.digest != (step.before if back else step.after):
            raise self._damaged()
        return result, step.line

    def _damaged(self) -> Refused:
        message = _("The undo file {file} is damaged, so that step is lost. The save is whole.")
        return Refused(message.format(file=self.path))

    def _chain(self) -> tuple[list[Step], bool]:
        """The last unbroken run of steps, without those that were undone and then played over."""
        try:
            lines = self.path.read_bytes().split(b"\n")
        except OSError:
            return [], False
        steps: list[Step] = []
        damaged = False
        for line in filter(None, lines):
            try:
                step = msgspec.json.decode(line, type=Step)
            except (msgspec.MsgspecError, UnicodeError, RecursionError):
                damaged = True
                continue
            while steps and steps[-1].after != step.before:
                steps.pop()
            steps.append(step)
        return steps[-limits.UNDO_STEPS :], damaged


def _patches(old: Document, new: Document) -> tuple[Patch, Patch]:
    back, forth = Patch(_head(old), []), Patch(_head(new), [])
    for name, section in new.sections.items():
        was, now = old.sections[name].records, section.records
        for start, gone, come in _differences(was, now):
            back.splices.append(Splice(name, start, len(come), plain(gone)))
            forth.splices.append(Splice(name, start, len(gone), plain(come)))
    return back, forth


def _head(document: Document) -> Any:
    return plain(replace(document.state, **dict.fromkeys(listed_fields(document.state), ())))


def _differences(
    was: tuple[Any, ...], now: tuple[Any, ...]
) -> list[tuple[int, tuple[Any, ...], tuple[Any, ...]]]:
    if was is now:
        return []
    if len(was) == len(now):
        return [
            (n, (old,), (new,)) for n, (old, new) in enumerate(zip(was, now, strict=True)) if old is not new
        ]
    shared = min(len(was), len(now))
    start = shared
    if was[:shared] != now[:shared]:
        start = next(n for n in range(shared) if was[n] != now[n])
    tail = next((n for n in range(shared - start) if was[-1 - n] != now[-1 - n]), shared - start)
    return [(start, was[start : len(was) - tail], now[start : len(now) - tail])]


def _patched(document: Document, patch: Patch) -> Document:
    kinds = {name: kind for name, (kind, _most) in listed_fields(document.state).items()} | {LOG: LogEntry}
    lists = {name: section.records for name, section in document.sections.items()}
    for splice in patch.splices:
        records = [msgspec.convert(data, kinds[splice.field]) for data in splice.records]
        held = lists[splice.field]
        lists[splice.field] = (*held[: splice.start], *records, *held[splice.start + splice.count :])
    log = lists.pop(LOG)
    return document.revised(replace(msgspec.convert(patch.head, type(document.state)), **lists), log)
