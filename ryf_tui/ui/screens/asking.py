"""Asking for one value, in a panel at the foot of the screen."""

from collections.abc import Callable

from ryf_tui.engine.errors import Question
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import _
from ryf_tui.engine.names import quote
from ryf_tui.ui.screens.runner import Runner
from ryf_tui.ui.toolkit.boxes import framed
from ryf_tui.ui.toolkit.desk import Desk, View
from ryf_tui.ui.toolkit.editor import Editor
from ryf_tui.ui.toolkit.lines import Line, Span, hints, wrap


class Asking(View):
    def __init__(
        self,
        desk: Desk,
        question: Question,
        answer: Callable[[str], bool],
        run: Callable[[str], object] = lambda line: None,
    ) -> None:
        """`answer` closes this if it takes the text, and says whether it did. `run` gets another way's line."""
        super().__init__(desk)
        self._question = question
        self._answer = answer
        self._run = run
        self._editor = Editor()

    @property
    def editing(self) -> bool:
        return bool(self._editor.text)

    def press(self, key: str) -> None:
        other = next((line for each, _label, line in self._question.others if each == key), "")
        if key == "escape":
            self.desk.close(self)
        elif key == "enter":
            if (text := self._editor.text.strip()) and not self._answer(text):
                self._editor.set("")
        elif other and not self._editor.text:
            self._run(other)
        else:
            self._editor.press(key)

    def paste(self, text: str) -> None:
        self._editor.insert(text)

    def draw(self, width: int, height: int) -> list[Line]:
        subject, text, others = self._question
        lines = [[Span(f" {part}")] for part in wrap(text, width - 4)]
        lines.append([Span("▶", Tone.ACCENT), *self._editor.draw(width - 4)])
        keys = [("Enter", _("go on")), *((key, label) for key, label, _line in others), ("Esc", _("back"))]
        title = subject[:1].upper() + subject[1:]
        return [*framed(title, lines, width, len(lines) + 2), hints(*keys, width=width)]


def ask(desk: Desk, runner: Runner, question: Question, remedy: str, go_on: Callable[[], object]) -> None:
    """The answer ends the command `remedy`. Once that has gone through, `go_on` takes up what lacked it."""

    def run(line: str) -> bool:
        if runner.run(line, panel):
            return False
        go_on()
        return True

    panel = Asking(desk, question, lambda text: run(f"{remedy.strip()} {quote(text)}"), run)
    desk.open(panel)
