"""One line of text being typed."""

from ryf_tui.engine import limits
from ryf_tui.engine.events import Tone
from ryf_tui.engine.names import printable
from ryf_tui.ui.toolkit.lines import Line, Span, fit, width_of

# Terminals differ in what they send for Alt, Option or Ctrl with an arrow.
WORD_LEFT = ("alt+b", "alt+left", "ctrl+left", "super+left")
WORD_RIGHT = ("alt+f", "alt+right", "ctrl+right", "super+right")


class Editor:
    def __init__(self, text: str = "") -> None:
        self.text = text
        self.cursor = len(text)

    def set(self, text: str) -> None:
        self.text, self.cursor = text, len(text)

    def insert(self, text: str) -> None:
        # One character past the limit is let in, so that the command is refused and not quietly cut.
        room = max(0, limits.COMMAND + 1 - len(self.text))
        self._splice(self.cursor, self.cursor, printable(text)[:room])

    def press(self, key: str) -> bool:
        """Returns whether it was an editing key."""
        match key:
            case "left" | "right":
                self.cursor = max(0, min(len(self.text), self.cursor + (1 if key == "right" else -1)))
            case "home" | "ctrl+a":
                self.cursor = 0
            case "end" | "ctrl+e":
                self.cursor = len(self.text)
            case "backspace":
                self._splice(max(0, self.cursor - 1), self.cursor)
            case "delete":
                self._splice(self.cursor, self.cursor + 1)
            case _ if key in WORD_LEFT:
                self.cursor = self._word_start()
            case _ if key in WORD_RIGHT:
                self.cursor = self._word_end()
            case "ctrl+w" | "alt+backspace" | "ctrl+backspace":
                self._splice(self._word_start(), self.cursor)
            case "alt+d" | "alt+delete" | "ctrl+delete":
                self._splice(self.cursor, self._word_end())
            case "ctrl+u":
                self._splice(0, self.cursor)
            case "ctrl+k":
                self._splice(self.cursor, len(self.text))
            case _ if len(key) == 1:
                self.insert(key)
            case _:
                return False
        return True

    def _word_start(self) -> int:
        return self.text[: self.cursor].rstrip().rfind(" ") + 1

    def _word_end(self) -> int:
        after_the_word = "".join(self.text[self.cursor :].lstrip().partition(" ")[1:])
        return len(self.text) - len(after_the_word)

    def _splice(self, start: int, end: int, text: str = "") -> None:
        self.text = self.text[:start] + text + self.text[end:]
        self.cursor = start + len(text)

    def draw(self, width: int) -> Line:
        """The text, slid left as far as it takes to keep the cursor in view. The cursor does not blink."""
        before = self.text[max(0, self.cursor - width) : self.cursor]
        while before and width_of(before) > width - 2:
            before = before[1:]
        under = self.text[self.cursor : self.cursor + 1] or " "
        return fit([Span(before), Span(under, Tone.NORMAL, True), Span(self.text[self.cursor + 1 :])], width)
