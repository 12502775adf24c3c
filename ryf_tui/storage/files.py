"""Reading files however they were saved, and replacing them without ever leaving half of one."""

import codecs
import errno
import os
import stat
from collections.abc import Callable, Iterable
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
        errno.ENOTDIR: _("part of its path is not a folder"),
        errno.EEXIST: _("a file is in the way"),
        errno.ENAMETOOLONG: _("the name is too long"),
        errno.EFBIG: _("the system allows no file that large"),
    }
    return known.get(error.errno or 0) or error.strerror or str(error)


def cannot_write(path: Path, error: OSError) -> str:
    return _("Cannot write {file}: {cause}.").format(file=path, cause=cause(error))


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


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", errors="replace"), error.end


codecs.register_error("ryf-windows-1252", _as_windows_1252)


def is_utf16(data: bytes) -> bool:
    return data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))


def decode(data: bytes) -> str:
    """UTF-16 with a BOM, or UTF-8. Every line ends in LF.

    Bytes that are not UTF-8 are read as Windows-1252 one by one, so a stray one garbles nothing else.
    """
    if is_utf16(data):
        text = data.decode("utf-16", errors="replace")
    else:
        text = data.decode("utf-8-sig", errors="ryf-windows-1252")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def share_access(descriptor: int, like: Path) -> None:
    """Give an open file the permissions and owners of another, as far as this user may."""
    with suppress(OSError, AttributeError):
        status = like.stat()
        os.fchmod(descriptor, stat.S_IMODE(status.st_mode) | stat.S_IWUSR)
        os.fchown(descriptor, status.st_uid if os.geteuid() == 0 else -1, status.st_gid)


def write_atomically(
    path: Path, chunks: Iterable[bytes], *, like: Path | None = None, last: Callable[[], object] | None = None
) -> None:
    """Write a temporary file, flush it to the disk, call `last`, and rename it over `path`. Raises `OSError`.

    The new file keeps the permissions of `like`, or of the file that it replaces. Two writers of one
    path must hold a lock, as they share the temporary name; in return crashes pile up no litter.
    """
    temporary = path.with_name(f".{path.name}.tmp")
    try:
        temporary.unlink(missing_ok=True)
        with temporary.open("xb") as file:
            share_access(file.fileno(), like or path)
            file.writelines(chunks)
            file.flush()
            os.fsync(file.fileno())
        if last:
            last()
        temporary.replace(path)
    except BaseException:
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
