"""The one function in which a state changes."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import groupby
from typing import Any, NamedTuple

from ryf_tui.engine.commands import Command, Rule
from ryf_tui.engine.deeds import Deed, by_kind, noting
from ryf_tui.engine.dice import ANY_FACE, Roller, show_faces
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Audience, Event, LogEntry, LogLine, Tone
from ryf_tui.engine.game import AnyGame
from ryf_tui.engine.grammar import outline, parse, read_all
from ryf_tui.engine.grid.sketch import Stroke
from ryf_tui.engine.grid.squares import Square
from ryf_tui.engine.i18n import N_, _, language
from ryf_tui.engine.params import Args
from ryf_tui.engine.play import Offer, Play, no_files
from ryf_tui.engine.records import Record, replace
from ryf_tui.engine.retelling import Addressed
from ryf_tui.engine.seats import Dispatch
from ryf_tui.engine.sheets import Sheet, no_sheets
from ryf_tui.engine.tags import drop_orphans
from ryf_tui.engine.view import Scene


class Outcome(NamedTuple):
    """What a command came to. `lines` is its whole reply; `log` is the part that is kept."""

    state: Any
    lines: Sequence[LogLine]
    log: tuple[LogEntry, ...] = ()
    fields: Mapping[str, object] = {}
    offers: Sequence[Offer] = ()
    files: Mapping[str, Record] = {}
    deed: Deed = Deed()
    sketch: Mapping[Square, Stroke] = {}
    dispatches: Sequence[Dispatch] = ()

    @property
    def text(self) -> str:
        return "\n".join(f"  {line.text}" if line.detail else line.text for line in self.lines)


class Rules(NamedTuple):
    """A game with its content: a pure function from a state and a line to an `Outcome`."""

    game: AnyGame
    content: Any
    read_sheet: Callable[[str], Sheet] = no_sheets
    read_text: Callable[[str], str] = no_files
    by: str = ""
    """The key of the player's seat whose commands these are. Its rights have been checked already."""

    def apply(self, state: Any, line: str) -> Outcome:
        return self.perform(state, *parse(line, self.game.commands))

    def reading_with(self, wrap: Callable[[Callable[[str], Any]], Callable[[str], Any]]) -> "Rules":
        """The same rules, with every way of reading a file wrapped."""
        readers: dict[str, Any] = {
            name: wrap(getattr(self, name)) for name in self._fields if name.startswith("read_")
        }
        return self._replace(**readers)

    def perform(self, state: Any, command: Command, args: Args, dice: Roller | None = None) -> Outcome:
        """`dice`, if given, takes the place of `dice=` and of the state's own."""
        if command.name == "odds":
            return self._odds(state, args.text("command"))
        if command.run is None:
            raise Refused(_("{command} needs a saved game.").format(command=command.word))
        read: list[str] = []
        dice = dice or _dice_for(state, args)
        thrown = tuple(dice.thrown)
        rules = self.reading_with(lambda reader: noting(reader, read))
        play = rules._play(command.run, state, args, dice, force=args.flag("force"))
        if self.by and play.dice.faces:
            self._say_whose_dice(play, thrown[: len(thrown) - len(play.dice.thrown)])
        # What follows, such as a prepared event, is the GM's doing.
        play.by = ""
        play.settle(self.game.aftermath)
        if play.state is not state and getattr(play.state, "tags", None):
            drop_orphans(play)
        if unused := [face for face in play.dice.thrown if face != ANY_FACE]:
            play.note(N_("Dice left over: {faces}"), Tone.WARNING, faces=show_faces(unused))
            play.fields["unused_dice"] = unused
        worded = list(zip(play.events, self._step_by_step(play), strict=True))
        kept = [pair for pair in worded if pair[0].audience is not Audience.CALLER]
        log = tuple(
            LogEntry(number, tuple(line for _event, line in pairs))
            for number, pairs in groupby(kept, key=lambda pair: pair[0].round)
        )
        if log or play.state is not state or play.dice.position != state.dice_rolled:
            state = replace(play.state, dice_rolled=play.dice.position, commands=state.commands + 1)
        lines, deed = [line for _event, line in worded], _deed(play, thrown, read, self.by)
        return Outcome(
            state, lines, log, play.fields, play.offers, play.files, deed, dispatches=play.dispatches
        )

    def _say_whose_dice(self, play: Play[Any, Any], used: Sequence[int]) -> None:
        """How many more the program had to roll is left out, as they may have been a hidden unit's."""
        seats = self.game.seats(play.state)
        if not (seat := next((seat for seat in seats if seat.key == self.by), None)):
            return
        typed = [face for face in used if face != ANY_FACE]
        message = N_("{name} typed the dice: {faces}") if typed else N_("The program rolled for {name}")
        with play.details():
            play.say(message, Tone.DIM, name=seat.names[0], faces=show_faces(typed), to=Addressed.of([seat]))

    def preview(self, state: Any, line: str) -> Sequence[LogLine]:
        """What a form shows while it is being filled in. It never gives away a roll."""
        return self.foresee(state, line).lines

    def foresee(self, state: Any, line: str) -> Outcome:
        """The same, with what is drawn on the map."""
        command, texts = outline(line, self.game.commands)
        if command.preview:
            return self._ask(command.preview, state, read_all(command.all_params, texts))
        return self._odds(state, line) if command.odds else Outcome(state, ())

    def _odds(self, state: Any, line: str) -> Outcome:
        command, args = parse(line, self.game.commands)
        if command.odds is None:
            raise Refused(_("{command} has no check to give odds for.").format(command=command.word))
        return self._ask(command.odds, state, args)

    def _ask(self, rule: Rule, state: Any, args: Args) -> Outcome:
        """Run a rule for its answers alone. No rule of the game stops a question."""
        play = self._play(rule, state, args, _dice_for(state, args), force=True)
        answers = self._lines(state, [event for event in play.events if event.audience is Audience.CALLER])
        objections = [LogLine(reason, Tone.WARNING) for reason in play.objections]
        return Outcome(state, answers + objections, fields=play.fields, sketch=play.sketch)

    def rehearse(self, rule: Rule, state: Any, args: Args, dice: Roller, *, force: bool) -> None:
        """Run a rule only for what it asks of the dice."""
        self._play(rule, state, args, dice, force=force)

    def workbench(self, state: Any) -> Play[Any, Any]:
        """For a caller that runs rules itself, with the state's own dice and no files."""
        play = Play.scratch(state, self.content)
        play.table_reads, play.interlude = self._table_reads, self.game.interlude
        return play

    def _play(self, rule: Rule, state: Any, args: Args, dice: Roller, *, force: bool) -> Play[Any, Any]:
        given = args.among(("secret",))
        play = Play(state, self.content, dice, self.read_sheet, force=force)
        play.secret = given.get("secret", False)
        play.table_reads, play.read_text = self._table_reads, self.read_text
        play.by, play.find_seat = self.by, partial(self.game.find_seat, Scene(state, self.content))
        play.seats = partial(self.game.seats, state)
        play.table_knows = lambda world: self.game.known(world, True)
        play.interlude = self.game.interlude
        rule(play, args)
        return play

    def _table_reads(self, state: Any, events: Sequence[Event]) -> bool:
        public = [event for event in events if event.audience in (Audience.SIDE, Audience.TABLE)]
        readings = self.game.readings(state)
        return any(readings(event)[0] for event in public)

    def _step_by_step(self, play: Play[Any, Any]) -> list[LogLine]:
        lines: list[LogLine] = []
        for count, state in (*play.milestones, (len(play.events), play.state)):
            lines += self._lines(state, play.events[len(lines) : count])
        return lines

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


def _dice_for(state: Any, args: Args) -> Roller:
    return Roller(state.seed, state.dice_rolled, args.among(("dice",)).get("dice", ()))


def _deed(play: Play[Any, Any], thrown: tuple[int, ...], read: Sequence[str], by: str) -> Deed:
    used_file = bool(read or play.files)
    if play.replay is not None:
        return Deed(language(), (), by_kind(play.dice.faces), tuple(play.replay), used_file, by)
    rolled = [face for number, face in enumerate(play.dice.faces) if number not in play.dice.from_table]
    return Deed(language(), thrown, by_kind(rolled), None, used_file, by, uses=play.dice.uses)


def _kept(read: str, text: str) -> bool | str:
    """What players read of a line, as the log keeps it: all, nothing, or other words."""
    return True if read == text else read or False
