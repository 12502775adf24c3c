"""A program in a real pseudo-terminal, and what a terminal would show of it.

with PtyScreen.ryf("demo") as terminal:
    terminal.wait_for("Miller acts")
    terminal.send("n").wait_for("MG nest acts")
"""

import fcntl
import os
import select
import struct
import subprocess
import sys
import termios
import time
from pathlib import Path

import pyte

from tests.terminal.warm_start import WarmProcess

CHECKOUT = Path(__file__).resolve().parents[2]
RYF = (sys.executable, "-m", "ryf_tui")
PATIENCE = 60
"""Seconds before a wait is called a hang. Nothing waits this long when all is well."""


def environment(**changes):
    """This process's variables, set to run this checkout in a plain xterm. None removes one."""
    ours = {"TERM": "xterm-256color", "PYTHONPATH": str(CHECKOUT)}
    unwanted = dict.fromkeys(("COLUMNS", "LINES", "COLORTERM", "TMUX"))
    return {
        name: value
        for name, value in {**os.environ, **ours, **unwanted, **changes}.items()
        if value is not None
    }


def wait_until(condition, what="the condition", pause=lambda: time.sleep(0.01)):
    """Returns the condition's value once it is true."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what() if callable(what) else what}"
        pause()
    return value


class PtyScreen:
    """`env` changes the environment. `prepare` runs in the child, just before the program.

    With neither, `ryf` itself gets a warm start.
    """

    def __init__(self, command, size=(80, 24), env=None, prepare=None):
        self.received = b""
        self.screen = pyte.Screen(*size)
        self._stream = pyte.ByteStream(self.screen)
        self.master, slave = os.openpty()
        self._set_size(*size)

        def attach():
            os.login_tty(slave)
            if prepare:
                prepare()

        words = [str(word) for word in command]
        if tuple(words[: len(RYF)]) == RYF and not env and not prepare:
            self.process = WarmProcess(words[len(RYF) :], [slave] * 3, environment())
        else:
            self.process = subprocess.Popen(words, env=environment(**env or {}), preexec_fn=attach)
        os.close(slave)

    @classmethod
    def ryf(cls, *words, **settings):
        return cls([*RYF, *words], **settings)

    def __enter__(self):
        return self

    def __exit__(self, *_error):
        self.process.kill()
        self.process.wait()
        self.hang_up()

    @property
    def lines(self):
        """A wide character counts as one here. `screen.buffer[y][x]` has the cells, with their colours."""
        columns = range(self.screen.columns)
        return ["".join(self.screen.buffer[y][x].data for x in columns) for y in range(self.screen.lines)]

    @property
    def text(self):
        return "\n".join(self.lines)

    def read(self, seconds=0.02):
        """Take in what the program has sent, waiting this long for it. Returns the bytes."""
        if self.master is None or not select.select([self.master], [], [], seconds)[0]:
            return b""
        try:
            data = os.read(self.master, 1 << 16)
        except OSError:  # The program has closed its end.
            time.sleep(seconds)
            return b""
        self.received += data
        self._stream.feed(data)
        return data

    def send(self, keys):
        """Text or raw bytes, in one packet. Enter is "\\r" and Escape is "\\x1b"."""
        os.write(self.master, keys if isinstance(keys, bytes) else keys.encode())
        return self

    def wait_for(self, wanted):
        """Wait until the screen shows this text, or until this function of no arguments is true."""
        condition = wanted if callable(wanted) else lambda: wanted in self.text
        wait_until(condition, lambda: f"{wanted!r} on:\n{self.text}", self.read)
        return self

    def resize(self, columns, lines):
        self.screen.resize(lines, columns)
        self._set_size(columns, lines)
        return self

    def _set_size(self, columns, lines):
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("4H", lines, columns, 0, 0))

    def hang_up(self):
        """Close the terminal's window."""
        if self.master is not None:
            os.close(self.master)
            self.master = None

    def wait_for_exit(self):
        """Returns the exit status."""
        wait_until(
            lambda: self.process.poll() is not None,
            lambda: f"the program to end on:\n{self.text}",
            lambda: self.read() if self.master is not None else time.sleep(0.01),
        )
        while self.read(0):
            pass
        return self.process.returncode
