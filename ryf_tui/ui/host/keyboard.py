"""From the terminal's bytes to keys, clicks and pastes, however a link has bunched or cut them.

The sequences are told apart here, before the bytes are decoded, and Textual's parser names each one. Left to
itself it would type out those that it does not know, and a letter on the screen is a command.
"""

import codecs
import re
from collections.abc import Iterator

from textual import events, messages
from textual._xterm_parser import XTermParser
from textual.message import Message

from ryf_tui.ui.toolkit.desk import AFTER_ESCAPE

LONGEST_PASTE = 65_536
"""Bytes. That is far past the longest command, so a paste that is cut here is still refused."""
PASTE_PAUSES = 10
"""After so many pauses, the end of a paste is given up for lost."""

_PASTE_START, _PASTE_END = b"\x1b[200~", b"\x1b[201~"
_LEAVE = (b"\x03", b"\x11")
_WORD_KEYS = {
    b"b": "b",
    b"f": "f",
    b"d": "d",
    b"\x08": "backspace",
    b"\x1b[D": "left",
    b"\x1bOD": "left",
    b"\x1b[C": "right",
    b"\x1bOC": "right",
    b"\x1b[3~": "delete",
}
"""What follows an Escape when a terminal sends Alt or Option with one of the keys that edit by word."""
# These are compiled at the first key, as the screen opens without them.
_TOKEN = (
    rb"(?P<text>[^\x1b]+)"
    rb"|\x1b(?P<word>" + b"|".join(map(re.escape, _WORD_KEYS)) + rb")"
    rb"|\x1b\[M(?P<x10>[^\x1b]{3})"
    rb"|\x1b\[(?P<urxvt>\d{1,3};\d{1,5};\d{1,5})M"
    rb"|(?P<sequence>\x1b(?:\[\[[A-E]|\[\d{1,3}\$|\[(?!M)[0-?-]{0,64}\$?[@-~]|O[@-~]|\x7f))"
    rb"|(?P<broken>\x1b\[(?:M[^\x1b]{0,2}|[0-?][0-?-]{0,63}))"
    rb"|\x1b"
)
_UNFINISHED = rb"\x1b(?:\x1b(?:O|\[3?)?|O|\[(?:\[|M[^\x1b]{0,2}|[0-?-]{0,64}|\?[0-?]{1,63}\$))?"
_MOUSE_OFFSET = 32
_RELEASED = 3
_WHEEL = 64
# The screen never asks for reports of its size, so one that comes is noise.
_HEEDED = (events.InputEvent, events.AppFocus, events.AppBlur, messages.TerminalSupportsSynchronizedOutput)


class Keyboard:
    """Escape and a quick key after it are two keys, unless that key edits by word. Then the desk decides."""

    def __init__(self, encoding: str) -> None:
        self._encoding = encoding
        self._decode = codecs.getincrementaldecoder(encoding)(errors="ignore").decode
        self._parser = XTermParser()
        self._held = b""
        """An ending that only the next bytes can explain."""
        self._pasted: bytes | None = None
        self._pauses = 0

    def feed(self, data: bytes) -> Iterator[Message]:
        if self._pasted is not None and self._pauses and data in _LEAVE:
            yield self._end_paste()
        data, self._held = self._held + data, b""
        before, ended, _after = data.partition(_PASTE_END)
        if self._pasted is None and self._pauses and ended and _PASTE_START not in before:
            # The paste that was given up on had only stalled.
            self._pasted = b""
        while data:
            if self._pasted is None:
                typed, begun, data = data.partition(_PASTE_START)
                yield from self._keys(typed, more_may_come=not begun)
                if begun:
                    self._pasted, self._pauses = b"", 0
            else:
                pasted, ended, data = data.partition(_PASTE_END)
                if not ended:
                    pasted, self._held = pasted[: -len(_PASTE_END)], pasted[-len(_PASTE_END) :]
                self._pasted = (self._pasted + pasted)[:LONGEST_PASTE]
                if ended:
                    self._pauses = 0
                    yield self._end_paste()

    def pause(self) -> Iterator[Message]:
        """Nothing has come for a moment, so an Escape that was held back was the key."""
        if self._pasted is None:
            held, self._held = self._held, b""
            yield from self._keys(held, more_may_come=False)
            return
        self._pauses += 1
        if self._pauses >= PASTE_PAUSES:
            yield self._end_paste()

    def _end_paste(self) -> Message:
        pasted = (self._pasted or b"") + self._held.partition(b"\x1b")[0]
        self._pasted, self._held = None, b""
        return events.Paste(pasted[:LONGEST_PASTE].decode(self._encoding, errors="ignore"))

    def _keys(self, data: bytes, *, more_may_come: bool) -> Iterator[Message]:
        if not data:
            return
        for found in re.finditer(_TOKEN, data):
            if more_may_come and re.compile(_UNFINISHED).fullmatch(data, found.start()):
                self._held = data[found.start() :]
                return
            match found.lastgroup:
                case "text":
                    yield from self._typed(found[0])
                case "word":
                    yield events.Key(AFTER_ESCAPE + _WORD_KEYS[found["word"]], None)
                case "x10":
                    button, x, y = found["x10"]
                    yield from _old_mouse(button, x - _MOUSE_OFFSET, y - _MOUSE_OFFSET)
                case "urxvt":
                    yield from _old_mouse(*map(int, found["urxvt"].split(b";")))
                case "sequence":
                    yield from self._sequence(found[0])
                case None:
                    yield events.Key("escape", "\x1b")

    def _typed(self, data: bytes) -> Iterator[Message]:
        if text := self._decode(data):
            yield from self._parser.feed(text)

    def _sequence(self, data: bytes) -> Iterator[Message]:
        named = _named(data.decode("ascii"))
        if not named and len(data) == len(b"\x1b[n") and data[-1:].islower():
            # No terminal sends this, so it was three keys in a hurry.
            yield events.Key("escape", "\x1b")
            yield from self._typed(data[1:])
        yield from named


def _named(sequence: str) -> list[Message]:
    """A new parser reads each, as one that has met a sequence that it does not know goes on waiting."""
    try:
        return [message for message in XTermParser().feed(sequence) if isinstance(message, _HEEDED)]
    except (ValueError, OverflowError):
        return []


def _old_mouse(code: int, column: int, row: int) -> list[Message]:
    """A report from a terminal that lacks the newer kind, which is the only one that Textual reads."""
    button = code - _MOUSE_OFFSET
    if button < 0 or (button < _WHEEL and button & _RELEASED == _RELEASED):
        return []
    return _named(f"\x1b[<{button};{column};{row}M")
