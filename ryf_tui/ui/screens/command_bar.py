"""The line at the foot of the screen where commands are typed."""

from collections.abc import Callable
from contextlib import suppress

from ryf_tui.engine.completion import complete
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.grammar import find_command, is_blank
from ryf_tui.engine.i18n import _
from ryf_tui.engine.names import fold
from ryf_tui.engine.view import Look
from ryf_tui.ui.screens.runner import Runner
from ryf_tui.ui.toolkit.desk import Desk, View
from ryf_tui.ui.toolkit.editor import Editor
from ryf_tui.ui.toolkit.lines import Line, Span, fit


class CommandBar(View):
    def __init__(
        self, desk: Desk, runner: Runner, show_help: Callable[[], None], *, prompt: str = "", text: str = ""
    ) -> None:
        super().__init__(desk)
        self._runner = runner
        self._show_help = show_help
        self._prompt = f":{prompt}"
        self._editor = Editor(text)
        self._recalled = len(runner.history)
        self._unsent = ""
        self._cycle: tuple[str, list[str], int] | None = None
        """While Tab is going through candidates: the text before them, them, and which is shown."""

    @property
    def editing(self) -> bool:
        return bool(self._editor.text)

    def press(self, key: str) -> None:
        if key in ("tab", "shift+tab"):
            self._complete(1 if key == "tab" else -1)
            return
        self._cycle = None
        if key == "escape" or (key == "backspace" and not self._editor.text):
            self.desk.close(self)
        elif key == "enter":
            self._submit(self._editor.text.strip())
        elif key in ("up", "down"):
            self._recall(1 if key == "down" else -1)
        else:
            self._editor.press(key)

    def paste(self, text: str) -> None:
        self._cycle = None
        self._editor.insert(text)

    def _submit(self, line: str) -> None:
        if is_blank(line):
            self.desk.close(self)
        elif fold(line) in ("q", "quit", "salir"):
            self.desk.quit()
        elif fold(line) in ("?", "help", "ayuda"):
            self.desk.close(self)
            self._show_help()
        else:
            history = self._runner.history
            if history[-1:] != [line]:
                history.append(line)
            self._recalled = len(history) - 1
            self._runner.run(line, self)

    def _recall(self, step: int) -> None:
        history = self._runner.history
        if self._recalled == len(history):
            self._unsent = self._editor.text
        self._recalled = max(0, min(len(history), self._recalled + step))
        self._editor.set([*history, self._unsent][self._recalled])

    def _candidates(self) -> tuple[str, list[str], int]:
        if self._cycle:
            return self._cycle
        session, text = self._runner.session, self._editor.text
        scene = session.scene(Look())
        start, found = complete(
            text, session.game.commands, lambda name: session.game.vocabulary(scene, name)
        )
        return text[:start], found, -1

    def _complete(self, step: int) -> None:
        before, found, index = self._candidates()
        if len(found) == 1:
            self._editor.set(before + found[0] + ("" if found[0].endswith("=") else " "))
        elif found:
            index = (max(index, 0) + step if step < 0 else index + step) % len(found)
            self._cycle = (before, found, index)
            self._editor.set(before + found[index])

    def draw(self, width: int, height: int) -> list[Line]:
        _before, found, index = self._candidates()
        first = max(0, index - 2)
        options = [Span(" ")]
        for position, word in enumerate(found[first : first + width // 3], first):
            options += [Span(word, Tone.ACCENT, position == index), Span("  ")]
        usage = _("Tab completes, ↑ recalls, Enter runs, Esc goes back.")
        if " " in (text := self._editor.text.lstrip()):
            with suppress(Refused):
                usage = find_command(text.split()[0], self._runner.session.game.commands).usage
        prompt = [Span(self._prompt, Tone.STRONG), *self._editor.draw(width - len(self._prompt))]
        return [fit([Span(f" {usage}", Tone.DIM)], width), fit(options, width), prompt]
