"""Giving the session a command from the screen, and showing what came of it."""

from collections.abc import Callable, Sequence

from ryf_tui.engine.errors import Forbidden, Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.grammar import find_command, tidy
from ryf_tui.engine.params import FORCE
from ryf_tui.engine.play import Offer
from ryf_tui.engine.reducer import Outcome
from ryf_tui.session import Session
from ryf_tui.storage.saves import Unsaved
from ryf_tui.ui.toolkit.desk import Desk, Notice, View


class Runner:
    """`propose` is given the commands that a result or a refusal offers as the next step."""

    def __init__(self, desk: Desk, session: Session, propose: Callable[[Sequence[Offer]], None]) -> None:
        self.session = session
        self.troubled = False
        """The file cannot be read or written just now."""
        self.given: set[str] = set()
        """The names of the commands that have been run from this screen."""
        self._desk = desk
        self._propose = propose
        self._history: list[str] | None = None

    @property
    def history(self) -> list[str]:
        """The commands given so far. It starts from the undo file, so it outlasts a lost connection."""
        if self._history is None:
            self._history = self.session.past_commands()
        return self._history

    def run(self, line: str, origin: View | None = None, *, seen: str = "") -> Refused | None:
        """Returns the refusal, if any. The view that the line came from closes only if there is none."""
        try:
            outcome = self.session.run(line, seen=seen)
        except Forbidden as refusal:
            self._desk.notice = Notice(
                str(refusal), override=lambda: self.run(f"{line} {FORCE.word}=yes", origin, seen=seen)
            )
            return refusal
        except Refused as refusal:
            if refusal.question and not seen:
                from ryf_tui.ui.screens.asking import ask

                ask(self._desk, self, refusal.question, refusal.remedy, lambda: self.run(line, origin))
                return refusal
            self.troubled |= isinstance(refusal, Unsaved)
            self._desk.notice = Notice(str(refusal), Tone.DANGER if self.troubled else Tone.WARNING)
            if refusal.remedy and not line.startswith(refusal.remedy):
                if origin and refusal.instead:
                    self._desk.close(origin)
                    self._desk.notice = None
                self._propose([Offer("", refusal.remedy)])
            return refusal
        self.troubled = False
        self._remember(line)
        if origin:
            self._desk.close(origin)
        in_log = {id(line) for entry in outcome.log for line in entry.lines}
        # A dim reply only repeats what the screen shows anyway.
        replies = [
            line.text for line in outcome.lines if id(line) not in in_log and line.tone is not Tone.DIM
        ]
        if "amended" in outcome.fields:
            self._show_amendment(outcome)
        elif replies:
            self._desk.notice = Notice("\n".join(replies), Tone.NORMAL)
        if outcome.offers:
            self._propose(outcome.offers)
        return None

    def take_advice(self, advice: Refused, origin: View) -> None:
        """Open the remedy in the place of a form that had nothing to propose."""
        self._desk.close(origin)
        if advice.remedy:
            self._propose([Offer("", advice.remedy)])

    def _remember(self, line: str) -> None:
        """Undo and redo are left out, so that ↑ after one brings back the command that it took."""
        name = find_command(tidy(line).split()[0], self.session.game.commands).name
        self.given.add(name)
        if name not in ("undo", "redo") and self.history[-1:] != [line]:
            self.history.append(line)

    def _show_amendment(self, outcome: Outcome) -> None:
        from ryf_tui.ui.screens.amend_report import show_report

        show_report(self._desk, outcome)

    def follow(self) -> bool:
        try:
            if not self.session.follow():
                return False
        except Refused as refusal:
            self.troubled = True
            self._desk.notice = Notice(str(refusal), Tone.DANGER)
            return True
        if self.troubled:
            self.troubled, self._desk.notice = False, None
        if warnings := self.session.take_warnings():
            self._desk.notice = Notice("\n".join(warnings))
        return True
