"""One save file: loading it, locking it for a command, replacing it, and its backup."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from itertools import chain, count
from pathlib import Path
from typing import NamedTuple

from ryf_tui.engine import limits
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import _
from ryf_tui.engine.names import quote
from ryf_tui.storage import files, folders, forwarding
from ryf_tui.storage.access import Access, access_of, narrow
from ryf_tui.storage.document import Document
from ryf_tui.storage.history import History
from ryf_tui.storage.library import FindGame
from ryf_tui.storage.loading import Loaded as Loaded
from ryf_tui.storage.loading import parse_save as parse_save
from ryf_tui.storage.loading import parsed
from ryf_tui.storage.locks import Held, holding
from ryf_tui.storage.log_pages import Page
from ryf_tui.storage.reading import FORMAT

_COPY_ENDING = r"(\.(undo|bak|seats|old\d+|format\d+(-\d+)?))+"
_LOCK_SECONDS = 10


class _Original(NamedTuple):
    """A save of an older format, as it was read."""

    version: int
    data: bytes


class Restored(NamedTuple):
    kept: Path | None
    """Where the file that was there has been put."""
    replayed: int


class Unsaved(Refused):
    """The save cannot be written where it is. `saveas` is the way out."""

    def __init__(self, message: str, path: Path | None = None) -> None:
        hint = _("The command was not carried out. To go on in another file: saveas FILE")
        super().__init__(f"{message} {hint}", remedy=f"saveas {quote(str(path))}" if path else "saveas")
        self.cause = message


class SaveFile:
    def __init__(self, path: Path, find_game: FindGame) -> None:
        # A link is followed, or the rename would put a new file in its place.
        self.path = Path(os.path.realpath(path)) if os.path.islink(path) else path  # noqa: PTH114 (never raises)
        if self.path.name in ("", ".."):
            raise Refused(_("{file} is not an ordinary file.").format(file=path))
        self.backup = self.path.with_name(f"{self.path.name}.bak")
        self._find_game = find_game
        self.warnings: list[str] = []
        """What the GM has yet to be told."""
        self._locked = False
        self._access: Access | None = None
        self._pages: Sequence[Page] = ()
        self._chunks: list[bytes] = []
        self._owed_backup: list[bytes] = []
        self._original: _Original | None = None
        self._stamp: object = None
        self._stamp_read: object = None

    def exists(self) -> bool:
        return os.path.lexists(self.path)

    def touched(self) -> bool:
        """Whether the file may have changed since this was last asked. Cheap enough to poll."""
        before, self._stamp = self._stamp, self._stamp_now()
        return before != self._stamp

    def _stamp_now(self) -> object:
        try:
            status = self.path.stat()
        except OSError:
            return None
        return status.st_ino, status.st_mtime_ns, status.st_ctime_ns, status.st_size

    def load(self) -> Loaded:
        self._stamp = self._stamp_read = self._stamp_now()
        return self._parse(files.read_bytes(self.path))

    def reload(self) -> Loaded | None:
        """The file's game if it is not the one last read or written. Bytes are compared, as times can tie."""
        if not self.exists():
            raise Unsaved(_("{file} has been moved or deleted.").format(file=self.path), self.path)
        self.make_owed_backup()
        self._stamp_read = self._stamp_now()
        data = files.read_bytes(self.path)
        position = 0
        for chunk in self._chunks:
            if not data.startswith(chunk, position):
                return self._parse(data)
            position += len(chunk)
        return None if position == len(data) and data else self._parse(data)

    def forget(self) -> None:
        """Have the next `reload` read the file again, as what it last gave was not taken in."""
        self._chunks = []

    def _parse(self, data: bytes) -> Loaded:
        try:
            loaded, version, self._pages = parsed(data, self.path, self._find_game, self._pages)
        except Refused as refusal:
            raise Refused(f"{refusal}{self._offer()}", remedy="saveas") from refusal
        self._chunks = [data]
        self._original = _Original(version, data) if version < FORMAT else None
        return loaded

    def _offer(self) -> str:
        if not os.path.lexists(self.backup):
            return ""
        import shlex

        message = _("It has been left as it is. To go back to the backup {backup}: ryf restore {file}")
        return "\n" + message.format(backup=self.backup.name, file=shlex.quote(str(self.path)))

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Hold the save for one command. Whatever the disk refuses meanwhile becomes a plain message."""
        outer, lock = self._locked, self.path.with_name(f".{self.path.name}.lock")
        try:
            with nullcontext() if outer else holding(lock, _LOCK_SECONDS):
                self._locked = True
                yield
        except Held as error:
            raise Unsaved(_("Another program is holding {file}.").format(file=self.path)) from error
        except OSError as error:
            raise Unsaved(files.cannot_write(self.path, error)) from error
        finally:
            self._locked = outer

    def guard_copies(self) -> None:
        """Make the undo file, the backup and older versions as private as the save has been made."""
        access = access_of(self.path)
        if not access or access == self._access:
            return
        self._access = access
        copies = {self.backup, History(self.path).path}
        with suppress(OSError):
            for name in os.listdir(self.path.parent):  # noqa: PTH208 (a busy folder makes no paths)
                if name.startswith(self.path.name) and re.fullmatch(
                    _COPY_ENDING, name[len(self.path.name) :]
                ):
                    copies.add(self.path.with_name(name))
        for path in sorted(copies):
            if not narrow(path, access):
                message = _(
                    "{file} can be read by more people than the save, and only its owner can change that."
                )
                self.warnings.append(message.format(file=path))

    def write(self, document: Document, *, like: Path | None = None) -> None:
        chunks = document.chunks
        if sum(map(len, chunks)) > limits.FILE_BYTES:
            raise files.too_large(self.path)
        if self.exists() and not os.access(self.path, os.W_OK):
            raise Unsaved(_("{file} is read-only.").format(file=self.path))
        self.keep_original()
        if not files.write_atomically(self.path, chunks, like=like, last=self._check_untouched):
            message = _(
                "Saved, but {file} could not keep its group or its ACL. Whoever watches from another account may be locked out."
            )
            self.warnings.append(message.format(file=self.path))
        forwarding.withdraw(self.path)
        self._chunks = chunks
        self._stamp = self._stamp_read = self._stamp_now()

    def keep_original(self) -> None:
        """Before a save of an older format is first written, copy it and its undo file. Raises `OSError`."""
        if self._original:
            version, data = self._original
            endings = chain([f"format{version}"], (f"format{version}-{number}" for number in count(2)))
            for ending in endings:
                kept = self.path.with_name(f"{self.path.name}.{ending}")
                if not os.path.lexists(kept):
                    files.write_atomically(kept, [data], like=self.path)
                    History(self.path).copy_to(History(kept))
                    break
                if kept.is_file() and kept.read_bytes() == data:
                    break
            self._original = None

    def _check_untouched(self) -> None:
        """An editor takes no lock, so it may have saved while the command ran."""
        if self._stamp_now() != self._stamp_read:
            message = _("{file} was changed while the command ran. Give the command again.")
            raise Refused(message.format(file=self.path))

    def create(self, document: Document, *, like: Path | None = None) -> bool:
        """Write a new save and its backup. Returns False, and writes nothing, if there is a file already.

        `like` is the save that this one carries on from, whose history is still wanted.
        """
        try:
            with self.locked():
                if self.exists():
                    return False
                # The backup may be all that is left of a game that had this name.
                with suppress(Refused):
                    earlier = self._recovered()
                    if earlier.state.commands and earlier.digest != document.digest:
                        self.set_aside(earlier)
                self.write(document, like=like)
                if not like:
                    History(self.path).forget()
                # Phones that were admitted to an earlier game of this name have no seat in this one.
                folders.inbox_path(self.path).unlink(missing_ok=True)
        except Unsaved as unsaved:
            raise Refused(unsaved.cause) from unsaved
        self.back_up()
        return True

    def back_up(self) -> None:
        """Copy the save as last read. A folder that takes no copy is no reason not to open it."""
        self._write_backup(self._chunks)

    def owe_backup(self) -> None:
        """Put off `back_up` until `make_owed_backup`, or the `reload` that comes before any command."""
        self._owed_backup = self._chunks

    def make_owed_backup(self) -> None:
        # Without the save, the copy would have no permissions to take after.
        if self._owed_backup and self.exists():
            chunks, self._owed_backup = self._owed_backup, []
            self._write_backup(chunks)

    def _write_backup(self, chunks: list[bytes]) -> None:
        with suppress(Refused), self.locked():
            # The save itself is on the disk, so the screen need not wait until its copy is.
            files.write_atomically(self.backup, chunks, like=self.path, flush=False)

    def set_aside(self, document: Document) -> Path:
        """Keep a game that is about to be lost in a file of its own. Raises `OSError`."""
        kept = self._unused_name()
        self.guard_copies()
        files.write_atomically(kept, document.chunks, like=self.backup if self.backup.exists() else self.path)
        return kept

    def _unused_name(self) -> Path:
        names = (self.path.with_name(f"{self.path.name}.old{number}") for number in count(1))
        return next(name for name in names if not os.path.lexists(name))

    def _backed_up(self) -> Document:
        return parse_save(files.read_bytes(self.backup), self.backup, self._find_game).document

    def _recovered(self) -> Document:
        return History(self.path).replayed(self._backed_up())

    def restore(self) -> Restored:
        """Put the backup in the save's place.

        If the save is damaged or gone, the commands given since the backup are replayed from the undo file.
        """
        document = backed_up = self._backed_up()
        try:
            self.load()
        except Refused:
            document = History(self.path).replayed(backed_up)
        try:
            with self.locked():
                self.guard_copies()
                kept = self._unused_name() if self.exists() else None
                files.write_atomically(
                    self.path, document.chunks, like=self.backup, last=lambda: kept and self.path.rename(kept)
                )
        except Unsaved as unsaved:
            raise Refused(unsaved.cause) from unsaved
        return Restored(kept, document.state.commands - backed_up.state.commands)
