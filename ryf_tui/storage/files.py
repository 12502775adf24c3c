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
        errno.ELOOP: _("it is a link that cannot be followed"),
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


def share_access(descriptor: int, like: Path) -> bool:
    """Give an open file the permissions, owners and ACL of another. Returns False if some could not be kept."""
    from ryf_tui.storage.access import access_of, grant

    wanted = access_of(like)
    return grant(descriptor, wanted) if wanted else True


def opener_like(model: Path) -> Callable[[str, int], int]:
    """For `open`. A file that is to get another's permissions is private until it has them."""
    mode = 0o600 if os.path.exists(model) else 0o666  # noqa: PTH110 (never raises)
    return lambda name, flags: os.open(name, flags, mode)


def write_atomically(
    path: Path,
    chunks: Iterable[bytes],
    *,
    like: Path | None = None,
    last: Callable[[], object] | None = None,
    flush: bool = True,
) -> bool:
    """Write a temporary file, flush it to the disk, call `last`, and rename it over `path`. Raises `OSError`.

    The new file keeps the permissions of `like`, or of the file that it replaces, and the result says whether
    it could. Two writers of one path must hold a lock, as they share the temporary name; in return crashes
    pile up no litter.
    """
    temporary = path.with_name(f".{path.name}.tmp")
    try:
        temporary.unlink(missing_ok=True)
        with open(temporary, "xb", opener=opener_like(like or path)) as file:
            access_kept = share_access(file.fileno(), like or path)
            file.writelines(chunks)
            file.flush()
            if flush:
                os.fsync(file.fileno())
        if last:
            last()
        temporary.replace(path)
    except BaseException:
        with suppress(OSError):
            temporary.unlink()
        raise
    if flush:
        _flush_folder(path)
    return access_kept


def _flush_folder(path: Path) -> None:
    """A rename is safe from a power cut once its folder is flushed. Not every system allows that."""
    with suppress(OSError):
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
