"""Timing a program in a real 80x24 pseudo-terminal."""

import fcntl
import os
import select
import struct
import subprocess
import termios
import time
from typing import NamedTuple

import pyte

SIZE = (80, 24)
QUIET = 0.12
"""A drawing is over when nothing has been sent for this many seconds."""


class Sample(NamedTuple):
    ms: float
    sent: int


class Terminal:
    """The bytes are parsed only once a drawing is over, so parsing is never part of a time."""

    def __init__(self, command: list[str], env: dict[str, str], ready: str) -> None:
        self._screen = pyte.Screen(*SIZE)
        self._stream = pyte.ByteStream(self._screen)
        self._master, slave = os.openpty()
        fcntl.ioctl(self._master, termios.TIOCSWINSZ, struct.pack("4H", SIZE[1], SIZE[0], 0, 0))
        began = time.perf_counter()
        self._process = subprocess.Popen(command, env=env, preexec_fn=lambda: os.login_tty(slave))
        os.close(slave)
        self.start = self._until(ready, began, to_the_end=False)

    def __enter__(self) -> "Terminal":
        return self

    def __exit__(self, *_error: object) -> None:
        self._process.kill()
        self._process.wait()
        os.close(self._master)

    def write(self, keys: str) -> None:
        os.write(self._master, keys.encode())

    def press(self, keys: str, shows: str = "") -> Sample:
        """From writing the key to the last byte of the drawing, which must show this text."""
        began = time.perf_counter()
        self.write(keys)
        return self._until(shows, began, to_the_end=True)

    def _burst(self, patience: float) -> list[tuple[float, bytes]]:
        chunks = []
        while select.select([self._master], [], [], QUIET if chunks else patience)[0]:
            data = os.read(self._master, 1 << 16)
            chunks.append((time.perf_counter(), data))
        return chunks

    def _until(self, text: str, began: float, *, to_the_end: bool) -> Sample:
        sent, shown = 0, None
        while shown is None:
            chunks = self._burst(30)
            if not chunks:
                raise TimeoutError(f"{text!r} never appeared on:\n" + "\n".join(self._screen.display))
            for arrived, data in chunks:
                sent += len(data)
                self._stream.feed(data)
                if shown is None and text in "\n".join(self._screen.display):
                    shown = chunks[-1][0] if to_the_end else arrived
        return Sample(1000 * (shown - began), sent)

    def idle_bytes(self, seconds: float) -> int:
        return sum(len(data) for _arrived, data in self._burst(seconds))

    def megabytes(self) -> float:
        resident = subprocess.check_output(["ps", "-o", "rss=", "-p", str(self._process.pid)])
        return int(resident) / 1024
