"""Reading files however they were saved, and replacing them without ever leaving half of one."""

import codecs
import errno
import os
import stat
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from ryf_tui.engine import limits
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import _


def cause(error: OSError) -> str:
    known = {
        errno.ENOENT: _("there is no such file or folder"),
        errno.ENOSPC: _("the disk is full"),
        errno.EDQUOT: _("the disk is full"),
        errno.EACCES: _("permission is denied"),
        errno.EPERM: _("permission is denied"),
        errno.EROFS: _("the disk is read-only"),
        errno.EISDIR: _("it is a folder"),
    }
    return known.get(error.errno or 0) or error.strerror or str(error)


def too_large(path: Path) -> Refused:
    message = _("{file}: a file holds at most {limit} MB.")
    return Refused(message.format(file=path, limit=limits.FILE_BYTES // 1_000_000))


def read_bytes(path: Path) -> bytes:
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise Refused(_("{file} is not an ordinary file.").format(file=path))
        if status.st_size > limits.FILE_BYTES:
            raise too_large(path)
        return path.read_bytes()
    except OSError as error:
        raise Refused(_("Cannot read {file}: {cause}.").format(file=path, cause=cause(error))) from error


def decode(data: bytes) -> str:
    """UTF-8 with or without a BOM, UTF-16 with one, or else Windows-1252. Every line ends in LF."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = data.decode("utf-16", errors="replace")
    else:
        try:
            text = data.decode("utf-8-sig")
        except UnicodeDecodeError:
            text = data.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def write_atomically(path: Path, chunks: Iterable[bytes], *, like: Path | None = None) -> None:
    """Write a temporary file, flush it to the disk, and rename it over `path`. Raises `OSError`.

    The new file keeps the permissions of `like`, or of the file that it replaces. Two writers of one
    path must hold a lock, as they share the temporary name; in return a crash leaves no litter behind.
    """
    temporary = path.with_name(f".{path.name}.tmp")
    try:
        temporary.unlink(missing_ok=True)
        with temporary.open("xb") as file:
            with suppress(OSError):
                temporary.chmod(stat.S_IMODE((like or path).stat().st_mode))
            file.writelines(chunks)
            file.flush()
            os.fsync(file.fileno())
        temporary.replace(path)
    except OSError:
        with suppress(OSError):
            temporary.unlink()
        raise
    # The rename is safe from a power cut once its folder is flushed. Not every system allows that.
    with suppress(OSError):
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
