"""An earlier command's own form, on the game as it stood then. Sending it amends that command."""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import Any

from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.grammar import outline, parse, read_all
from ryf_tui.engine.i18n import _, local
from ryf_tui.engine.names import printable, quote
from ryf_tui.engine.params import DICE, FORCE, Kind, Param, faces_written
from ryf_tui.engine.reducer import Outcome
from ryf_tui.engine.view import Look
from ryf_tui.session import Session
from ryf_tui.storage.document import Document
from ryf_tui.storage.timeline import Timeline
from ryf_tui.ui.screens.command_bar import CommandBar
from ryf_tui.ui.screens.draft import MORE, Draft
from ryf_tui.ui.screens.form import Form
from ryf_tui.ui.screens.runner import Runner
from ryf_tui.ui.toolkit.desk import Desk, View


class Bygone(Session):
    """A session's game as it once stood, for proposals, completions and odds."""

    def __init__(self, session: Session, document: Document) -> None:
        vars(self).update(vars(session), _document=document)

    def follow(self) -> bool:
        return False

    def run(self, line: str, *, seen: str = "") -> Outcome:
        raise NotImplementedError("the past is changed only by amend")


class AsGiven(Draft):
    """It proposes nothing, as that would change the command behind the GM's back."""

    def __init__(self, session: Session, command: Command, texts: Mapping[str, str]) -> None:
        given, more = {}, []
        for param in command.all_params:
            if param.name not in texts:
                continue
            text = texts[param.name]
            if param.kind in (Kind.FLAG, Kind.CHOICE):
                text = param.written(param.read(text))
            if param.in_form or param not in command.params:
                given[param.name] = text
            else:
                more.append(f"{param.word}={quote(text)}")
        self._as_given = given | {MORE.name: " ".join(more)}
        self._changed: set[str] = set()
        super().__init__(session, command, Look(), given)

    def _advise(self, refusal: Refused | None) -> None:
        """What was done is not second-guessed."""

    def set(self, field: Param, text: str) -> None:
        self._changed.add(field.name)
        super().set(field, text)

    def value(self, field: Param) -> str:
        value = super().value(field)
        if field.name in self._changed:
            return value
        return self._as_given.get(field.name) or (value if isinstance(value, Implied) else "")


def _prompt(back: int) -> str:
    return f"{local('amend', 'enmendar')} {back} "


class Amender(Runner):
    """Stands between a form or the command bar and the screen's runner, and turns a line into an `amend`."""

    def __init__(self, desk: Desk, runner: Runner, timeline: Timeline, back: int, log: View) -> None:
        super().__init__(desk, Bygone(runner.session, timeline.rewound(back)[0]), lambda offers: None)
        self._runner = runner
        self._step = timeline.steps[-back]
        self._back = back
        self._log = log

    @property
    def history(self) -> list[str]:
        return self._runner.history

    def open(self, *, typed: bool) -> None:
        if not typed and (draft := self._draft()):
            self._desk.open(Form(self._desk, self, draft))
        else:
            prompt, line = _prompt(self._back), printable(self._step.line)
            self._desk.open(CommandBar(self._desk, self, lambda: None, prompt=prompt, text=line))

    def _draft(self) -> Draft | None:
        """None if the command has no form, or if its form cannot say just what the line did."""
        commands = self.session.game.commands
        with suppress(Refused):
            command, texts = outline(self._step.line, commands)
            if command.rolls and self._step.deed and self._step.deed.thrown:
                texts.setdefault(DICE.name, faces_written(self._step.deed.thrown))
            title = _("Amend: {command}").format(command=_(command.title))
            draft = AsGiven(self.session, command._replace(title=title, asks=False), texts)
            meant: dict[str, Any] = read_all(command.all_params, texts)
            if draft.fields and not command.instant and parse(draft.line, commands)[1] == meant:
                return draft
        return None

    def run(self, line: str, origin: View | None = None, *, seen: str = "") -> Refused | None:
        # Another program may have given commands meanwhile, so the number is found again.
        self._runner.follow()
        timeline = self._runner.session.timeline()
        back = next(
            (n for n, step in enumerate(reversed(timeline.steps), 1) if step.after == self._step.after), 0
        )
        if not back:
            raise Refused(_("That command has been undone or amended meanwhile."))
        refusal = self._runner.run(_prompt(back) + line, origin, seen=timeline.document.digest)
        if not refusal:
            self._desk.close(self._log)
        elif (notice := self._desk.notice) and notice.override:
            forced = partial(self.run, f"{line} {FORCE.word}=yes", origin)
            self._desk.notice = notice._replace(override=forced)
        return refusal
