"""Starts `ryf` as a fork of a process that has already imported it, which is most of what a start costs.

It is a process of its own, with real signals, files and exit status. What Python and Textual read from the
environment as they start is fixed, so a test of that starts the program afresh.
"""

import atexit
import gc
import json
import os
import signal
import socket
import subprocess
import sys
import time
from functools import cache
from importlib import import_module
from pathlib import Path

_LONGEST_MESSAGE = 1 << 20


class WarmProcess:
    """The part of `Popen` that the tests use. `files` are its three standard ones, as descriptors."""

    def __init__(self, words, files, env):
        self.returncode = None
        order = {"words": [str(word) for word in words], "env": env, "folder": str(Path.cwd())}
        self._parent = _parent(env["PYTHONPATH"])
        self.pid = self._ask(order, files)

    def _ask(self, order, files=()):
        socket.send_fds(self._parent, [json.dumps(order).encode() + b"\n"], files)
        return json.loads(self._parent.recv(100))

    def poll(self):
        if self.returncode is None:
            self.returncode = self._ask({"poll": self.pid})
        return self.returncode

    def wait(self):
        while self.poll() is None:
            time.sleep(0.002)
        return self.returncode

    def send_signal(self, number):
        # Until it has been polled, an ended process keeps its number.
        if self.returncode is None:
            os.kill(self.pid, number)

    def kill(self):
        self.send_signal(signal.SIGKILL)


@cache
def _parent(checkout):
    ours, theirs = socket.socketpair()
    with theirs:
        env = {**os.environ, "PYTHONPATH": checkout}
        process = subprocess.Popen([sys.executable, "-m", __name__], stdin=theirs, cwd=checkout, env=env)
    atexit.register(lambda: (ours.close(), process.wait()))
    return ours


def _serve():
    """Returns an order and its files in each fork, and ends when the tests do."""
    with socket.socket(fileno=os.dup(0)) as tests:
        while True:
            message, files, _flags, _address = socket.recv_fds(tests, _LONGEST_MESSAGE, 3)
            while not message.endswith(b"\n"):
                message += tests.recv(_LONGEST_MESSAGE) or sys.exit()
            order = json.loads(message)
            if "poll" in order:
                ended, status = os.waitpid(order["poll"], os.WNOHANG)
                answer = os.waitstatus_to_exitcode(status) if ended else None
            elif not (answer := os.fork()):
                return order, files
            for file in files:
                os.close(file)
            tests.sendall(json.dumps(answer).encode())


def _take_over(order, files):
    for number, (file, name) in enumerate(zip(files, ("stdin", "stdout", "stderr"), strict=True)):
        os.dup2(file, number)
        os.close(file)
        stream = os.fdopen(number, "w" if number else "r", encoding="utf-8", closefd=False)
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)
    if os.isatty(0):
        os.login_tty(os.dup(0))
    os.chdir(order["folder"])
    os.environ.clear()
    os.environ.update(order["env"])
    sys.argv[1:] = order["words"]


def _main():
    from ryf_tui import cli, systems
    from ryf_tui.storage import library

    for module in ("cli.screens", "ui.host.app", "ui.host.terminal"):
        import_module(f"ryf_tui.{module}")
    library.load(systems.find_game(systems.DEFAULT))
    gc.freeze()
    _take_over(*_serve())
    return cli.start()


if __name__ == "__main__":
    sys.exit(_main())
