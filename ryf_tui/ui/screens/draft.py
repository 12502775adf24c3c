"""A command being filled in: what the GM typed, over what the game proposes."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.completion import values_for
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import LogLine, Tone
from ryf_tui.engine.grammar import compose
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.invisible import visible
from ryf_tui.engine.names import fold
from ryf_tui.engine.params import Kind, Param
from ryf_tui.engine.view import Look
from ryf_tui.session import Session

MORE = Param("…", N_("More options"))
"""Takes, as they would be typed in the command bar, the options that have no field."""


class Draft:
    def __init__(self, session: Session, command: Command, look: Look, given: Mapping[str, str]) -> None:
        self.command = command
        self.fields = [param for param in command.all_params if param.in_form]
        if not all(param.in_form for param in command.params):
            self.fields.append(MORE)
        self._session = session
        self._look = look
        self._given = {param.name: look.subject for param in command.params if param.selected} | dict(given)
        self._typed: dict[str, str] = {}
        self._proposed: Mapping[str, str] = {}
        self._preview: tuple[object, str, Sequence[LogLine]] = (None, "", ())
        self._propose()

    def set(self, field: Param, text: str) -> None:
        if visible(text) != text and all(visible(option) == option for option in self.options(field)):
            text = visible(text)
        self._typed[field.name] = text
        self._propose()

    @property
    def touched(self) -> bool:
        return bool(self._typed)

    def value(self, field: Param) -> str:
        proposed = self._proposed.get(field.name, "")
        if field.name in self._typed:
            return self._typed[field.name] or (proposed if isinstance(proposed, Implied) else "")
        return proposed or self._given.get(field.name, "")

    def options(self, field: Param) -> Sequence[str]:
        if field.kind is Kind.FLAG:
            return [_("no"), _("yes")]
        scene = self._session.scene(self._look)
        return values_for(field, lambda name: self._session.game.vocabulary(scene, name))

    def step(self, field: Param, step: int) -> None:
        """Take the next or the previous option, or count up or down."""
        value = self.value(field)
        if options := self.options(field):
            known = [fold(option) for option in options]
            # From no value, a step forward takes the first option. An empty flag is a no.
            start = -1 if step > 0 and field.kind is not Kind.FLAG else 0
            position = known.index(fold(value)) if fold(value) in known else start
            self.set(field, options[(position + step) % len(options)])
        elif field.kind in (Kind.WHOLE, Kind.NUMBER):
            with suppress(ValueError):
                self.set(field, str(int(max(field.low, min(field.high, int(value or 0) + step)))))

    @property
    def line(self) -> str:
        values = {param.name: self.value(param) for param in self.command.all_params}
        sent = {name: text.strip() for name, text in values.items() if not isinstance(text, Implied)}
        line = compose(self.command, {name: text for name, text in sent.items() if text})
        return f"{line} {self.value(MORE)}".strip()

    @property
    def missing(self) -> list[Param]:
        return [field for field in self.fields if field.required and not self.value(field).strip()]

    def preview(self) -> Sequence[LogLine]:
        state, line = self._session.state, self.line
        if self._preview[0] is not state or self._preview[1] != line:
            try:
                lines = self._session.rules.preview(state, line)
            except Refused as refusal:
                lines = [] if self.missing else [LogLine(str(refusal), Tone.WARNING)]
            self._preview = (state, line, lines)
        return self._preview[2]

    def _propose(self) -> None:
        if self.command.fill:
            known = {name: text for name, text in (self._given | self._typed).items() if text}
            try:
                self._proposed = self.command.fill(self._session.scene(self._look), known)
            except Refused:
                # Half a name is not a mistake yet.
                self._proposed = {}
