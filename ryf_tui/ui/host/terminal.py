"""Textual's Unix driver, made fit for a link that bunches keys, garbles a byte or drops, and for Ctrl+Z."""

import os
import re
import select
import signal
import sys
import termios
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from textual import events
from textual.drivers.linux_driver import LinuxDriver
from textual.message import Message

from ryf_tui.ui.host.keyboard import Keyboard

_ESCAPE_SECONDS = 0.1
# Reports of every mouse movement, of its pixels and of the window's size, and the kitty keyboard protocol.
# The screen needs none, and a dropped link would leave them on, to fill the GM's own shell with garbage.
_UNWANTED_MODES = re.compile(r"\x1b\[(\?1003h|\?1016h|\?2048(h|\$p)|>\d+u)")


class TerminalDriver(LinuxDriver):
    _is_up = False

    def start_application_mode(self) -> None:
        # Textual draws on standard error, which may be going to a file.
        self._file = sys.__stdout__
        super().start_application_mode()  # type: ignore[no-untyped-call]
        self._is_up = self._writer_thread is not None

    def stop_application_mode(self) -> None:
        self._is_up = False
        super().stop_application_mode()

    def write(self, data: str) -> None:
        if not _UNWANTED_MODES.fullmatch(data):
            super().write(data)

    def run_input_thread(self) -> None:
        keyboard = Keyboard(sys.__stdin__.encoding if sys.__stdin__ else "utf-8")
        while not self.exit_event.is_set():
            waiting = select.select([self.fileno], [], [], _ESCAPE_SECONDS)[0]
            for message in keyboard.feed(self._read()) if waiting else keyboard.pause():
                self.process_message(message)

    def process_message(self, message: Message) -> None:
        if not (isinstance(message, events.Key) and message.key == "ctrl+z"):
            super().process_message(message)
        elif _a_shell_could_resume_it():
            # As the terminal itself would: it stops `make run` too.
            self._step_out(lambda: os.killpg(0, signal.SIGTSTP))

    def _sigtstp_application(self, *_signal: object) -> None:
        self._step_out(lambda: os.kill(os.getpid(), signal.SIGSTOP))

    def _sigcont_application(self, *_signal: object) -> None:
        """It was stopped with no warning, and a shell may have used the terminal since."""
        self._step_out(lambda: None)

    def _step_out(self, stop: Callable[[], None]) -> None:
        """Give the terminal back, stop, and take it again. It waits its turn, so the save is not left locked."""

        def in_turn() -> None:
            if not self._is_up:
                return
            with _default_handling(signal.SIGCONT, signal.SIGTSTP):
                self.suspend_application_mode()
                with _default_handling(signal.SIGHUP, signal.SIGTERM, signal.SIGINT):
                    stop()
                    # After `bg`, this stops the program again until it is in the foreground.
                    with suppress(termios.error):
                        termios.tcdrain(self.fileno)
            self.resume_application_mode()
            self._app.screen.refresh()

        self.send_message(events.Callback(in_turn))

    def _read(self) -> bytes:
        try:
            if data := os.read(self.fileno, 4096):
                return data
        except BlockingIOError:
            return b""
        except OSError:
            pass
        # The terminal is gone: there is nothing to restore, and every command is on the disk already.
        os._exit(0)


def _a_shell_could_resume_it() -> bool:
    """A shell gives each job a group of its own. Under `ssh -t` or tmux with a command, there is none.

    Stepping out would then stop nothing, and would lose the keys typed meanwhile, as Textual drops them.
    """
    return os.getpgrp() != os.getsid(0)


@contextmanager
def _default_handling(*numbers: int) -> Iterator[None]:
    handlers = {number: signal.signal(number, signal.SIG_DFL) for number in numbers}
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
