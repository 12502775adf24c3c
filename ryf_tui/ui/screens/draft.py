"""A command being filled in: what the GM typed, over what the game proposes."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress

from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.completion import values_for
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import LogLine, Tone
from ryf_tui.engine.grammar import compose
from ryf_tui.engine.grid.sketch import Pick, Stroke
from ryf_tui.engine.grid.squares import Square
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.invisible import visible
from ryf_tui.engine.names import fold
from ryf_tui.engine.params import DICE, Kind, Param
from ryf_tui.engine.records import replace
from ryf_tui.engine.reducer import Outcome
from ryf_tui.engine.view import Look
from ryf_tui.session import Session
from ryf_tui.ui.screens.dice_talk import DiceTalk
from ryf_tui.ui.screens.form_words import in_form_words

MORE = Param("…", N_("More options"))
"""Takes, as they would be typed in the command bar, the options that have no field."""


class Draft:
    def __init__(
        self,
        session: Session,
        command: Command,
        look: Look,
        given: Mapping[str, str],
        *,
        reactions: bool = False,
    ) -> None:
        if command.tailor:
            command = command._replace(params=command.tailor(session.scene(look), command.params))
        self.command = command
        self.fields = [param for param in command.all_params if param.in_form]
        if not all(param.in_form for param in command.params):
            self.fields.append(MORE)
        self._session = session
        self._look = look
        self._given = {param.name: look.subject for param in command.params if param.selected} | dict(given)
        self._typed: dict[str, str] = {}
        self._proposed: Mapping[str, str] = {}
        self._preview: tuple[object, str, Outcome] = (None, "", Outcome(None, ()))
        self._picks: tuple[object, object, Sequence[Pick]] = (None, None, ())
        self.advice: Refused | None = None
        """Why there is nothing to propose, with the command that Enter opens instead."""
        self.talk: DiceTalk | None = None
        """It holds the dice of a command that asks for them, which `line` then leaves out."""
        if command.asks:
            self.talk = DiceTalk(
                session, lambda: self.line, self._given.pop(DICE.name, ""), reactions=reactions
            )
        self._propose()

    def set(self, field: Param, text: str) -> None:
        if visible(text) != text and all(visible(option) == option for option in self.options(field)):
            text = visible(text)
        self._typed[field.name] = text
        self._propose()

    def point_at(self, square: str) -> None:
        """Aim it at the map's cursor, in the place of whatever it was aimed at."""
        self._forget_aim()
        self._look = self._look._replace(square=square)
        self._propose()

    def _forget_aim(self) -> None:
        for name in self._aims:
            self._typed.pop(name, None)
            self._given.pop(name, None)

    @property
    def _aims(self) -> Collection[str]:
        """The fields that say what it is aimed at."""
        return {name for field in self.fields if field.on_map for name in (field.name, *field.instead)}

    @property
    def picks(self) -> Sequence[Pick]:
        state = self._session.state
        known = {name: text for name, text in self._known.items() if name not in self._aims}
        if self.command.picks and (self._picks[0] is not state or self._picks[1] != known):
            try:
                found = self.command.picks(self._session.scene(self._look._replace(square="")), known)
            except Refused:
                found = ()
            self._picks = (state, known, found)
        return self._picks[2]

    @property
    def pick_number(self) -> int | None:
        """Which of the picks it is aimed at."""
        values = {field.name: self.value(field) for field in self.fields}
        return next((n for n, pick in enumerate(self.picks) if pick.values.items() <= values.items()), None)

    def next_pick(self, step: int) -> None:
        if picks := self.picks:
            number = self.pick_number
            chosen = picks[(min(step, 0) if number is None else number + step) % len(picks)]
            self._forget_aim()
            for field in self.fields:
                if field.name in chosen.values:
                    self.set(field, chosen.values[field.name])

    @property
    def touched(self) -> bool:
        return bool(self._typed or (self.talk and self.talk.begun))

    @property
    def wants_dice(self) -> bool:
        """Whether a player character rolls in it, as it now stands."""
        return bool(self.talk and not self.advice and not self.missing and self.talk.first)

    @property
    def objection(self) -> str:
        """The rule that stands in the way of a player's roll, which is best known before anyone throws."""
        return self.talk.first.objection if self.talk and self.wants_dice and self.talk.first else ""

    @property
    def finished_line(self) -> str:
        return self.talk.finished_line() if self.talk else self.line

    def questions(self) -> Sequence[LogLine]:
        if not (self.talk and self.wants_dice):
            return ()
        unsaid = self.objection and all(line.text != self.objection for line in self.preview())
        return [*([LogLine(self.objection, Tone.WARNING)] if unsaid else []), *self.talk.lines()]

    def value(self, field: Param) -> str:
        proposed = self._proposed.get(field.name, "")
        if field.name in self._typed:
            return self._typed[field.name] or (proposed if isinstance(proposed, Implied) else "")
        given = self._given.get(field.name, "")
        return (given or proposed) if isinstance(proposed, Implied) else (proposed or given)

    @property
    def opens_on(self) -> str:
        choose = self.command.opens_on
        values = {field.name: self.value(field) for field in self.fields} if choose else {}
        return choose(self._session.scene(self._look), values) if choose else ""

    def options(self, field: Param) -> Sequence[str]:
        if field.kind is Kind.FLAG:
            return [_("no"), _("yes")]
        scene = self._session.scene(self._look)
        words = values_for(field, lambda name: self._session.game.vocabulary(scene, name))
        likely = (
            [pick.values[field.name] for pick in self.picks if field.name in pick.values]
            if field.on_map
            else []
        )
        return list(dict.fromkeys([*likely, *words])) if likely else words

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
        return [LogLine(str(self.advice), Tone.WARNING)] if self.advice else self._foreseen().lines

    def worded(self, refusal: Refused) -> str:
        return in_form_words(str(refusal), self.fields, refusal.option)

    @property
    def sketch(self) -> Mapping[Square, Stroke]:
        return {} if self.advice else self._foreseen().sketch

    def _foreseen(self) -> Outcome:
        state, line = self._session.state, self.line
        if self._preview[0] is not state or self._preview[1] != line:
            try:
                outcome = self._session.rules.foresee(state, line)
            except Refused as refusal:
                outcome = Outcome(
                    state, [] if self.missing else [LogLine(self.worded(refusal), Tone.WARNING)]
                )
            said = [
                replace(one, text=in_form_words(one.text, self.fields)) if one.tone is Tone.WARNING else one
                for one in outcome.lines
            ]
            self._preview = (state, line, outcome._replace(lines=said))
        return self._preview[2]

    @property
    def _known(self) -> dict[str, str]:
        return {name: text for name, text in (self._given | self._typed).items() if text}

    def _propose(self) -> None:
        if self.command.fill:
            try:
                self._proposed = self.command.fill(self._session.scene(self._look), self._known)
                self._advise(None)
            except Refused as refusal:
                # Half a name is not a mistake yet.
                self._proposed = {}
                self._advise(refusal if refusal.instead else None)

    def _advise(self, refusal: Refused | None) -> None:
        self.advice = refusal
