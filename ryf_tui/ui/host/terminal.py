"""Textual's Unix driver, made fit for a link that bunches keys, garbles a byte or drops."""

import codecs
import os
import re
import select
import sys
from collections.abc import Iterator

from textual import events
from textual._xterm_parser import BRACKETED_PASTE_END, BRACKETED_PASTE_START, XTermParser
from textual.drivers.linux_driver import LinuxDriver
from textual.message import Message

_ESCAPE = "\x1b"
_ESCAPE_SECONDS = 0.1
# An Escape that is followed by anything else begins no sequence. The last is Alt+Backspace.
_LONE_ESCAPE = re.compile(r"\x1b(?![\[O\x7f])")
# Reports of every mouse movement, and the kitty keyboard protocol. The screen needs neither, and a
# dropped link would leave them on, to fill the GM's own shell with garbage.
_UNWANTED_MODES = re.compile(r"\x1b\[(\?1003h|>\d+u)")


class Keyboard:
    """From the terminal's bytes to events. Escape and a quick key after it are two keys, never Alt."""

    def __init__(self, encoding: str) -> None:
        self._decode = codecs.getincrementaldecoder(encoding)(errors="ignore").decode
        self._parser = XTermParser()
        self._held = ""
        self._pasting = False

    def feed(self, data: bytes) -> Iterator[Message]:
        text, self._held = self._held + self._decode(data), ""
        while True:
            if self._pasting:
                pasted, ended, text = text.partition(BRACKETED_PASTE_END)
                if not ended:
                    self._held = pasted
                    return
                yield events.Paste(pasted)
            else:
                typed, begun, text = text.partition(BRACKETED_PASTE_START)
                if not begun:
                    typed, self._held = _without_open_end(typed)
                yield from self._keys(typed)
                if not begun:
                    return
            self._pasting = not self._pasting

    def pause(self) -> Iterator[Message]:
        """Nothing has come for a moment, so an Escape that was held back was the key."""
        if self._held and not self._pasting:
            held, self._held = self._held, ""
            yield events.Key("escape", _ESCAPE)
            yield from self._keys(held[1:])
        yield from self._parser.tick()

    def _keys(self, text: str) -> Iterator[Message]:
        for number, part in enumerate(_LONE_ESCAPE.split(text)):
            if number:
                yield events.Key("escape", _ESCAPE)
            try:
                yield from self._parser.feed(part) if part else ()
            except (ValueError, OverflowError):
                # Line noise that looks like a sequence. The parser does not recover from it.
                self._parser = XTermParser()


def _without_open_end(text: str) -> tuple[str, str]:
    """The text, and apart from it an ending that only the next bytes can explain."""
    start = text.rfind(_ESCAPE)
    if start >= 0 and BRACKETED_PASTE_START.startswith(text[start:]):
        return text[:start], text[start:]
    return text, ""


class TerminalDriver(LinuxDriver):
    def start_application_mode(self) -> None:
        # Textual draws on standard error, which may be going to a file.
        self._file = sys.__stdout__
        super().start_application_mode()  # type: ignore[no-untyped-call]

    def write(self, data: str) -> None:
        if not _UNWANTED_MODES.fullmatch(data):
            super().write(data)

    def run_input_thread(self) -> None:
        keyboard = Keyboard(sys.__stdin__.encoding if sys.__stdin__ else "utf-8")
        while not self.exit_event.is_set():
            waiting = select.select([self.fileno], [], [], _ESCAPE_SECONDS)[0]
            for message in keyboard.feed(self._read()) if waiting else keyboard.pause():
                self.process_message(message)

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
