"""Undo and redo, as a journal beside the save.

Each line is one command: the save's hash before and after it, and what it changed in both directions.
The hash of the save as it is now finds its place in the journal. So undo and redo write nothing here,
two programs share one history, and a step is never applied to a state that it was not made from.
"""

import errno
import os
import stat
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from ryf_tui.engine import limits
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import LogEntry
from ryf_tui.engine.i18n import _
from ryf_tui.engine.records import Record, replace
from ryf_tui.storage.document import LOG, Document, listed_fields
from ryf_tui.storage.files import share_access, write_atomically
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


class Chain(NamedTuple):
    """The last unbroken run of steps, without those that were undone and then played over."""

    steps: list[Step]
    damaged_before: bool = False
    damaged_after: bool = False


class History:
    def __init__(self, save: Path) -> None:
        self._save = save
        self.path = save.with_name(f"{save.name}.undo")
        self._lines = self._bytes().count(b"\n")

    def record(self, line: str, old: Document, new: Document) -> int:
        """Append a step, before its save is written. Returns the size that `retract` goes back to."""
        if self._size() > limits.FILE_BYTES or self._lines >= 2 * limits.UNDO_STEPS:
            self._shorten()
        back, forth = (msgspec.Raw(msgspec.json.encode(patch)) for patch in _patches(old, new))
        with self.path.open("ab") as file:
            size = file.tell()
            if not size:
                share_access(file.fileno(), self._save)
            file.write(_line(Step(old.digest, new.digest, line, back, forth)))
        self._lines += 1
        return size

    def retract(self, size: int) -> None:
        with suppress(OSError):
            os.truncate(self.path, size)

    def copy_to(self, other: "History") -> None:
        with suppress(OSError):
            write_atomically(other.path, [self._bytes()], like=other._save)

    def forget(self) -> None:
        with suppress(OSError):
            self.path.unlink()

    def commands(self) -> list[str]:
        return [step.line for step in self._chain().steps[-limits.UNDO_STEPS :]]

    def knows(self, document: Document) -> bool:
        digest = document.digest
        return any(digest in (step.before, step.after) for step in self._chain().steps)

    def travel(self, document: Document, *, back: bool) -> tuple[Document, str]:
        """The document one step back or forward, and the command of that step."""
        chain, digest = self._chain(), document.digest
        for step in chain.steps[-limits.UNDO_STEPS :]:
            if digest == (step.after if back else step.before):
                return self._taken(document, step, back=back), step.line
        known = self.knows(document)
        if chain.damaged_before if back and known else chain.damaged_after:
            raise self._damaged()
        if chain.steps and not known:
            raise Refused(_("The save was changed by hand or replaced, and undo would erase that."))
        raise Refused(_("There is nothing to undo.") if back else _("There is nothing to redo."))

    def replayed(self, document: Document) -> Document:
        """An older copy of the save, brought as far forward as the journal leads."""
        with suppress(Refused):
            for step in self._chain().steps:
                if step.before == document.digest:
                    document = self._taken(document, step, back=False)
        return document

    def _taken(self, document: Document, step: Step, *, back: bool) -> Document:
        try:
            result = _patched(document, msgspec.json.decode(step.back if back else step.forth, type=Patch))
        except (msgspec.MsgspecError, KeyError, UnicodeError, RecursionError, Refused) as error:
            raise self._damaged() from error
        if result.digest != (step.before if back else step.after):
            raise self._damaged()
        return result

    def _damaged(self) -> Refused:
        message = _("The undo file {file} is damaged, so that step is lost. The save is whole.")
        return Refused(message.format(file=self.path))

    def _size(self) -> int:
        try:
            status = self.path.stat()
        except FileNotFoundError:
            return 0
        if not stat.S_ISREG(status.st_mode):
            raise OSError(errno.EISDIR if stat.S_ISDIR(status.st_mode) else errno.EEXIST, "")
        return status.st_size

    def _bytes(self) -> bytes:
        try:
            start = max(0, self._size() - 2 * limits.FILE_BYTES)
            with self.path.open("rb") as file:
                file.seek(start)
                return file.read()
        except OSError:
            return b""

    def _shorten(self) -> None:
        """Keep the newest steps: as many as are promised, or fewer if they are huge."""
        kept: list[bytes] = []
        room = limits.FILE_BYTES // 2
        for step in reversed(self._chain().steps[-limits.UNDO_STEPS :]):
            if room > 0:
                kept.append(_line(step))
                room -= len(kept[-1])
        write_atomically(self.path, reversed(kept), like=self._save)
        self._lines = len(kept)

    def _chain(self) -> Chain:
        steps: list[Step] = []
        before = after = False
        for line in self._bytes().split(b"\n"):
            try:
                step = msgspec.json.decode(line, type=Step)
            except (msgspec.MsgspecError, UnicodeError, RecursionError):
                after = after or bool(line.strip())
                continue
            while steps and steps[-1].after != step.before:
                steps.pop()
            # A bad line between two steps that join up was a command cut off by a crash. Nothing is lost.
            before, after = before if steps else after, False
            steps.append(step)
        return Chain(steps, before, after)


def _line(step: Step) -> bytes:
    # The newline comes first, so a line torn by a crash cannot spoil the next.
    return b"\n" + msgspec.json.encode(step)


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
