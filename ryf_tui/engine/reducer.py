"""The one function in which a state changes."""

from collections.abc import Callable, Mapping, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from ryf_tui.engine.commands import Command, Rule
from ryf_tui.engine.dice import Roller, show_faces
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Audience, Event, LogEntry, LogLine, Tone
from ryf_tui.engine.game import AnyGame
from ryf_tui.engine.grammar import outline, parse, read_all
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.params import Args
from ryf_tui.engine.play import Offer, Play, no_files
from ryf_tui.engine.records import Record, replace
from ryf_tui.engine.sheets import Sheet, no_sheets


class Outcome(NamedTuple):
    """What a command came to. `lines` is its whole reply; `log` is the part that is kept."""

    state: Any
    lines: Sequence[LogLine]
    log: tuple[LogEntry, ...] = ()
    fields: Mapping[str, object] = {}
    offers: Sequence[Offer] = ()
    files: Mapping[str, Record] = {}

    @property
    def text(self) -> str:
        return "\n".join(f"  {line.text}" if line.detail else line.text for line in self.lines)


class Rules(NamedTuple):
    """A game with its content: a pure function from a state and a line to an `Outcome`."""

    game: AnyGame
    content: Any
    read_sheet: Callable[[str], Sheet] = no_sheets
    read_text: Callable[[str], str] = no_files

    def apply(self, state: Any, line: str) -> Outcome:
        return self.perform(state, *parse(line, self.game.commands))

    def perform(self, state: Any, command: Command, args: Args) -> Outcome:
        if command.name == "odds":
            return self._odds(state, args.text("command"))
        if command.run is None:
            raise Refused(_("{command} needs a saved game.").format(command=command.word))
        play = self._play(command.run, state, args, force=args.flag("force"))
        if self.game.aftermath and play.state is not state:
            self.game.aftermath(play, state)
        if play.dice.thrown:
            play.note(N_("Dice left over: {faces}"), Tone.WARNING, faces=show_faces(play.dice.thrown))
            play.fields["unused_dice"] = list(play.dice.thrown)
        worded = list(zip(play.events, self._lines(play.state, play.events), strict=True))
        kept = [pair for pair in worded if pair[0].audience is not Audience.CALLER]
        log = tuple(
            LogEntry(number, tuple(line for _event, line in pairs))
            for number, pairs in groupby(kept, key=lambda pair: pair[0].round)
        )
        if log or play.state is not state or play.dice.position != state.dice_rolled:
            state = replace(play.state, dice_rolled=play.dice.position, commands=state.commands + 1)
        return Outcome(state, [line for _event, line in worded], log, play.fields, play.offers, play.files)

    def preview(self, state: Any, line: str) -> Sequence[LogLine]:
        """What a form shows while it is being filled in. It never gives away a roll."""
        command, texts = outline(line, self.game.commands)
        if command.preview:
            return self._ask(command.preview, state, read_all(command.all_params, texts)).lines
        return self._odds(state, line).lines if command.odds else ()

    def _odds(self, state: Any, line: str) -> Outcome:
        command, args = parse(line, self.game.commands)
        if command.odds is None:
            raise Refused(_("{command} has no check to give odds for.").format(command=command.word))
        return self._ask(command.odds, state, args)

    def _ask(self, rule: Rule, state: Any, args: Args) -> Outcome:
        """Run a rule for its answers alone. No rule of the game stops a question."""
        play = self._play(rule, state, args, force=True)
        answers = self._lines(state, [event for event in play.events if event.audience is Audience.CALLER])
        objections = [LogLine(reason, Tone.WARNING) for reason in play.objections]
        return Outcome(state, answers + objections, fields=play.fields)

    def _play(self, rule: Rule, state: Any, args: Args, *, force: bool) -> Play[Any, Any]:
        given = args.among(("dice", "secret"))
        dice = Roller(state.seed, state.dice_rolled, given.get("dice", ()))
        play = Play(state, self.content, dice, self.read_sheet, force=force)
        play.secret = given.get("secret", False)
        play.table_reads, play.read_text = self._table_reads, self.read_text
        rule(play, args)
        return play

    def _table_reads(self, state: Any, events: Sequence[Event]) -> bool:
        public = [event for event in events if event.audience in (Audience.SIDE, Audience.TABLE)]
        readings = self.game.readings(state)
        return any(readings(event)[0] for event in public)

    def _lines(self, state: Any, events: Sequence[Event]) -> list[LogLine]:
        """Each event in words, with who read what of it. A log line never changes afterwards."""
        lines = []
        readings = None
        for event in events:
            text = event.worded()
            if event.audience in (Audience.CALLER, Audience.GM):
                lines.append(LogLine(text, event.tone, event.detail))
                continue
            readings = readings or self.game.readings(state)
            table, others = readings(event)
            seats = {key: _kept(read, text) for key, read in others.items()}
            lines.append(LogLine(text, event.tone, event.detail, _kept(table, text), seats))
        return lines


def _kept(read: str, text: str) -> bool | str:
    """What players read of a line, as the log keeps it: all, nothing, or other words."""
    return True if read == text else read or False
