"""The lock on a save, which any user who may play it can take, whoever made the lock file."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_POLL_SECONDS = 0.002


class Held(Exception):
    """Another program did not let go in time."""


if sys.platform == "win32":

    @contextmanager
    def holding(path: Path, seconds: float) -> Iterator[None]:
        from filelock import FileLock, Timeout

        try:
            with FileLock(path).acquire(timeout=seconds, poll_interval=_POLL_SECONDS):
                yield
        except Timeout as error:
            raise Held from error

else:
    import fcntl

    @contextmanager
    def holding(path: Path, seconds: float) -> Iterator[None]:
        """filelock takes the same lock, but only on a file that it may write to."""
        deadline = time.monotonic() + seconds
        while True:
            descriptor, locked = _opened(path)
            try:
                if _taken(descriptor, locked):
                    yield
                    return
            finally:
                os.close(descriptor)
            if time.monotonic() > deadline:
                raise Held
            time.sleep(_POLL_SECONDS)

    def _taken(descriptor: int, path: Path) -> bool:
        """A lock on a file that has been removed meanwhile would keep nobody out."""
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
            return os.path.samestat(os.fstat(descriptor), path.stat())
        except (BlockingIOError, FileNotFoundError):
            return False

    def _opened(path: Path) -> tuple[int, Path]:
        with suppress(PermissionError):
            return _made(path), path
        with suppress(PermissionError, FileNotFoundError):
            return os.open(path, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK), path
        try:
            path.unlink(missing_ok=True)
        except PermissionError:
            # In a folder such as /tmp, only its owner may remove it.
            return os.open(path.parent, os.O_RDONLY), path.parent
        return _made(path), path

    def _made(path: Path) -> int:
        if not os.path.lexists(path.parent):
            path.parent.mkdir(parents=True, exist_ok=True)
        descriptor = os.open(path, os.O_RDWR | os.O_CREAT | os.O_NOFOLLOW, 0o644)
        status = os.fstat(descriptor)
        if status.st_mode & 0o044 != 0o044 and status.st_nlink == 1 and not status.st_size:
            # It is empty, and the next user must be able to open it whatever this one's umask.
            with suppress(OSError):
                os.fchmod(descriptor, 0o644)
        return descriptor
