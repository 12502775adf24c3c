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
from typing import NamedTuple

import msgspec

from ryf_tui.engine import limits
from ryf_tui.engine.deeds import Deed
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import _
from ryf_tui.engine.records import Record
from ryf_tui.storage.document import Document
from ryf_tui.storage.files import opener_like, share_access, write_atomically
from ryf_tui.storage.patches import Patch as Patch
from ryf_tui.storage.patches import Splice as Splice
from ryf_tui.storage.patches import patched, patches


class Step(Record, frozen=True, omit_defaults=True):
    before: str
    after: str
    line: str
    back: msgspec.Raw
    forth: msgspec.Raw
    deed: Deed | None = None
    """Format 1 has none."""
    replayed: "tuple[Step, ...]" = ()
    """For an `amend`, the steps that now lead from the game before the amended command to `after`."""


def step_between(
    line: str, old: Document, new: Document, deed: Deed | None = None, replayed: tuple[Step, ...] = ()
) -> Step:
    back, forth = (msgspec.Raw(msgspec.json.encode(patch)) for patch in patches(old, new))
    return Step(old.digest, new.digest, line, back, forth, deed, replayed)


class Chain(NamedTuple):
    """The last unbroken run of steps, without those that were undone and then played over."""

    steps: list[Step]
    damaged_before: bool = False
    damaged_after: bool = False
    edited_before: bool = False


class History:
    def __init__(self, save: Path) -> None:
        self._save = save
        self.path = save.with_name(f"{save.name}.undo")
        self._lines: int | None = None

    def record(
        self,
        line: str,
        old: Document,
        new: Document,
        deed: Deed | None = None,
        replayed: tuple[Step, ...] = (),
    ) -> int:
        """Append a step, before its save is written. Returns the size that `retract` goes back to."""
        if self._lines is None:
            self._lines = self._bytes().count(b"\n")
        if self._size() > limits.FILE_BYTES or self._lines >= 2 * limits.UNDO_STEPS or self._is_anothers():
            self._lines = self._shorten()
        step = step_between(line, old, new, deed, replayed)
        with open(self.path, "ab", opener=opener_like(self._save)) as file:
            size = file.tell()
            if not size:
                share_access(file.fileno(), self._save)
            file.write(_line(step))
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
        return [step.line for step in self.chain().steps[-limits.UNDO_STEPS :]]

    def knows(self, document: Document) -> bool:
        return self.leads_through(document.digest)

    def leads_through(self, digest: str) -> bool:
        return any(digest in (step.before, step.after) for step in self.chain().steps)

    def mentions(self, digest: str) -> bool:
        """Whether that game was ever played through here, even if it was then undone and played over."""
        return f'"{digest}"'.encode() in self._bytes()

    def travel(self, document: Document, *, back: bool) -> tuple[Document, str]:
        """The document one step back or forward, and the command of that step."""
        chain, digest = self.chain(), document.digest
        for step in chain.steps[-limits.UNDO_STEPS :]:
            if digest == (step.after if back else step.before):
                return self.taken(document, step, back=back), step.line
        known = self.knows(document)
        if chain.damaged_before if back and known else chain.damaged_after:
            raise self.damaged()
        if chain.steps and not known:
            raise Refused(_("The save was changed by hand or replaced, and undo would erase that."))
        raise Refused(_("There is nothing to undo.") if back else _("There is nothing to redo."))

    def replayed(self, document: Document) -> Document:
        """An older copy of the save, brought as far forward as the journal leads."""
        with suppress(Refused):
            for step in self.chain().steps:
                if step.before == document.digest:
                    document = self.taken(document, step, back=False)
        return document

    def taken(self, document: Document, step: Step, *, back: bool) -> Document:
        try:
            result = patched(document, msgspec.json.decode(step.back if back else step.forth, type=Patch))
        except (msgspec.MsgspecError, LookupError, TypeError, UnicodeError, RecursionError, Refused) as error:
            raise self.damaged() from error
        if result.digest != (step.before if back else step.after):
            raise self.damaged()
        return result

    def damaged(self) -> Refused:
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

    def _is_anothers(self) -> bool:
        """Whether another user left it, and this one can read it but must make a copy to add to."""
        if os.access(self.path, os.W_OK) or not os.access(self.path, os.R_OK):
            return False
        return hasattr(os, "geteuid") and self.path.stat().st_uid != os.geteuid()

    def _bytes(self) -> bytes:
        try:
            start = max(0, self._size() - 2 * limits.FILE_BYTES)
            with self.path.open("rb") as file:
                file.seek(start)
                return file.read()
        except OSError:
            return b""

    def _shorten(self) -> int:
        """Keep the newest steps: as many as are promised, or fewer if they are huge. Returns how many."""
        kept: list[bytes] = []
        room = limits.FILE_BYTES // 2
        for step in reversed(self.chain().steps[-limits.UNDO_STEPS :]):
            if room > 0:
                kept.append(_line(step))
                room -= len(kept[-1])
        write_atomically(self.path, reversed(kept), like=self._save)
        return len(kept)

    def chain(self) -> Chain:
        steps: list[Step] = []
        before = after = edited = False
        for line in self._bytes().split(b"\n"):
            try:
                step = msgspec.json.decode(line, type=Step)
            except (msgspec.MsgspecError, UnicodeError, RecursionError):
                after = after or bool(line.strip())
                continue
            start = steps[0].before if steps else step.before
            while steps and steps[-1].after != step.before:
                steps.pop()
            edited = edited or (not steps and step.before != start)
            # A bad line between two steps that join up was a command cut off by a crash. Nothing is lost.
            before, after = before if steps else after, False
            steps.append(step)
        return Chain(steps, before, after, edited)


def _line(step: Step) -> bytes:
    # The newline comes first, so a line torn by a crash cannot spoil the next.
    return b"\n" + msgspec.json.encode(step)
