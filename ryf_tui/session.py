"""The one door: run a command, save it, and return what happened."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ryf_tui.engine.deeds import Deed
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import LogEntry, LogLine, Tone
from ryf_tui.engine.grammar import parse, tidy
from ryf_tui.engine.i18n import _
from ryf_tui.engine.names import printable
from ryf_tui.engine.records import replace
from ryf_tui.engine.reducer import Outcome, Rules
from ryf_tui.engine.view import Look, Scene
from ryf_tui.storage import files, folders, forwarding, library
from ryf_tui.storage.beginning import new_game, rules_with_files
from ryf_tui.storage.document import Document
from ryf_tui.storage.history import History, Step
from ryf_tui.storage.library import FindGame
from ryf_tui.storage.overwrites import loses_commands, saved_over
from ryf_tui.storage.saves import Loaded, SaveFile, Unsaved
from ryf_tui.storage.stored_log import StoredLog

if TYPE_CHECKING:
    from ryf_tui.storage.inbox import InboxFile
    from ryf_tui.storage.timeline import Timeline

DEMO_SEED = 1942


class Session:
    """An open save. It holds no lock between commands, so several may share one file."""

    def __init__(self, file: SaveFile, loaded: Loaded, find_game: FindGame, *, playing: bool = True) -> None:
        self._file = file
        self._find_game = find_game
        self._history = History(file.path)
        self._playing = playing
        self._opened_at = file.path
        self._moved_to = forwarding.destination(file.path) if playing else file.path
        """Where the game was last known to go on."""
        self._last_logged = True
        self._inbox: InboxFile | None = None
        self._whole_log: tuple[StoredLog | None, tuple[LogEntry, ...]] = (None, ())
        self.game, self.library, self._document = loaded

    @classmethod
    def read(cls, path: Path, find_game: FindGame) -> "Session":
        """Open a save to look at. Nothing is written."""
        file = SaveFile(path, find_game)
        return cls(file, file.load(), find_game, playing=False)

    @classmethod
    def open(
        cls,
        path: Path,
        find_game: FindGame,
        system: str,
        seed: int | None = None,
        script: Iterable[str] = (),
        *,
        back_up_later: bool = False,
    ) -> "Session":
        """Open a save to play. A missing one is made for that system, with the script played on it.

        With `back_up_later` the backup waits for `prepare`, or for the first command if that comes sooner.
        """
        file = SaveFile(path, find_game)
        if not file.exists():
            loaded = new_game(find_game(system), seed, script)
            if file.create(loaded.document):
                return cls(file, loaded, find_game)
        session = cls(file, file.load(), find_game)
        file.guard_copies()
        if back_up_later:
            file.owe_backup()
        else:
            file.back_up()
        return session

    @classmethod
    def demo(cls, find_game: FindGame, system: str) -> "Session":
        """A fresh copy. If another program takes the free name first, the next is tried."""
        loaded = new_game(find_game(system), DEMO_SEED, library.demo_script(system))
        while not (file := SaveFile(folders.unused_save(f"demo-{system}"), find_game)).create(
            loaded.document
        ):
            pass
        return cls(file, loaded, find_game)

    @property
    def path(self) -> Path:
        return self._file.path

    @property
    def state(self) -> Any:
        return self._document.state

    @property
    def log(self) -> tuple[LogEntry, ...]:
        if self._whole_log[0] is not self.stored_log:
            self._whole_log = (self.stored_log, tuple(self.stored_log))
        return self._whole_log[1]

    @property
    def stored_log(self) -> StoredLog:
        """The same entries, each read from the save only when it is looked at."""
        return self._document.log

    @property
    def rules(self) -> Rules:
        return rules_with_files(self.game, self.library.content)

    @property
    def inbox(self) -> "InboxFile":
        """What the players have sent. Write it only inside `held`."""
        from ryf_tui.storage.inbox import InboxFile

        if not self._inbox or self._inbox.save != self.path:
            self._inbox = InboxFile(self.path)
        return self._inbox

    def scene(self, look: Look) -> Scene[Any, Any]:
        return Scene(self.state, self.library.content, look)

    def past_commands(self) -> list[str]:
        return [printable(line) for line in self._history.commands()]

    def timeline(self) -> "Timeline":
        from ryf_tui.storage.timeline import Timeline

        return Timeline.of(self._history, self._document)

    def follow(self) -> bool:
        """Take in what another program or an editor has written. Returns whether there may be news.

        After another program's `saveas`, a session that only looks goes along, and one that plays is warned.
        """
        moved = self._notice_move() if self._playing else self._go_along()
        touched = self._file.touched()
        if touched:
            self._catch_up()
        return touched or moved

    def prepare(self) -> bool:
        """Do a little of what the next command would have to do first. Returns whether more is left."""
        self._file.make_owed_backup()
        return self.stored_log.prepare()

    def take_warnings(self) -> list[str]:
        """What the GM has yet to be told. Whatever is not taken comes with the next command's reply."""
        warnings, self._file.warnings = self._file.warnings, []
        return warnings

    def _notice_move(self) -> bool:
        told, self._moved_to = self._moved_to, forwarding.destination(self.path)
        if self._moved_to in (told, self.path):
            return False
        message = _("Another program has gone on with this game in {file}. This one is still on {old}.")
        self._warn(message.format(file=self._moved_to, old=self.path.name))
        return True

    def _go_along(self) -> bool:
        path = forwarding.destination(self._opened_at)
        if path == self._moved_to:
            return False
        self._use(SaveFile(path, self._find_game))
        self._moved_to = path
        return True

    def _use(self, file: SaveFile) -> None:
        file.warnings[:0] = self.take_warnings()
        self._file, self._history, self._moved_to = file, History(file.path), file.path

    def run(self, line: str, *, seen: str = "") -> Outcome:
        """Carry out a command. It is on the disk when this returns, and nothing has changed if it raises.

        With `seen`, the digest of the game that the line was made for, it is refused on any other.
        """
        command, args = parse(line, self.game.commands)
        if command.name == "saveas":
            return self._with_warnings(self._save_as(folders.save_path(args.text("file"))))
        with self.held():
            if seen and seen != self._document.digest:
                raise Refused(
                    _("{file} was changed while the command ran. Give the command again.").format(
                        file=self.path
                    )
                )
            if command.name in ("undo", "redo"):
                outcome = self._travel(back=command.name == "undo")
            elif command.name == "amend":
                from ryf_tui.storage.amending import amend

                document, steps, outcome = amend(self.rules, self.timeline(), args["n"], args["command"])
                self._commit(tidy(line), document, replayed=steps)
            elif command.run is None and command.name != "odds":
                from ryf_tui.storage.deciding import decide

                outcome = decide(self, command.name, args)
            else:
                outcome = self._keep(line, self.rules.perform(self.state, command, args))
        return self._with_warnings(outcome)

    @contextmanager
    def held(self) -> Iterator[None]:
        """Inside, the game is as the file has it, and no other program can change it or its inbox."""
        if not self._file.exists():
            # This refuses. Taking the lock first would make a moved folder anew.
            self._catch_up()
        with self._file.locked():
            game = self.game
            self._notice_move()
            self._catch_up()
            if self.game is not game:
                raise Refused(_("{file} now holds another game.").format(file=self.path))
            yield

    def play_for(self, seat: str, line: str, ticket: int) -> Outcome:
        """Inside `held`: carry out the proposal with that number, of the seat with that key."""
        outcome = self.rules._replace(by=seat).apply(self.state, line)
        return self._keep(line, outcome._replace(deed=replace(outcome.deed, ticket=ticket)))

    def _keep(self, line: str, outcome: Outcome) -> Outcome:
        outcome = self._keep_files(outcome)
        if outcome.state is not self.state:
            document = self._document.played(outcome.state, self.stored_log + outcome.log)
            self._commit(tidy(line), document, outcome.deed)
        return outcome

    def _with_warnings(self, outcome: Outcome) -> Outcome:
        warnings = [LogLine(text, Tone.WARNING) for text in self.take_warnings()]
        return outcome._replace(lines=[*outcome.lines, *warnings])

    def _catch_up(self) -> None:
        if self._playing:
            self._file.guard_copies()
        if loaded := self._file.reload():
            if self._playing:
                self._keep_if_overwritten(loaded.document)
            self.game, self.library, self._document = loaded

    def _keep_if_overwritten(self, found: Document) -> None:
        """An editor or a synced folder can save over commands, and redo cannot bring them back."""
        if not loses_commands(self._document, found, self._history, last_logged=self._last_logged):
            return
        message = saved_over(self._document, found)
        try:
            with self._file.locked():
                self._warn(message.format(file=self.path.name, kept=self._file.set_aside(self._document)))
        except Unsaved as unsaved:
            # This game is now nowhere else, so it is held on to until it can be kept.
            self._file.forget()
            message = _("Another copy was saved over {file}, and this game could not be kept beside it.")
            raise Unsaved(f"{message.format(file=self.path.name)} {unsaved.cause}") from unsaved

    def _warn(self, text: str) -> None:
        self._file.warnings.append(text)

    def _commit(
        self, line: str, document: Document, deed: Deed | None = None, replayed: tuple[Step, ...] = ()
    ) -> None:
        self._file.keep_original()
        try:
            mark = self._history.record(line, self._document, document, deed, replayed)
        except OSError as error:
            # The game matters more than its undo.
            self._file.write(document)
            self._warn(
                _("Saved, but it cannot be undone.") + " " + files.cannot_write(self._history.path, error)
            )
        else:
            try:
                self._file.write(document)
            except (OSError, Refused):
                self._history.retract(mark)
                raise
        self._last_logged = len(document.log) > len(self.stored_log)
        self._document = document

    def _travel(self, *, back: bool) -> Outcome:
        document, line = self._history.travel(self._document, back=back)
        self._file.write(document)
        self._document = document
        message = _("Undone: {command}") if back else _("Redone: {command}")
        return self._reply(message.format(command=printable(line)))

    def _keep_files(self, outcome: Outcome) -> Outcome:
        if outcome.dispatches:
            from ryf_tui.storage.dispatches import write_dispatches

            outcome = write_dispatches(self.path, self.game, self.scene(Look()), self.log, outcome)
        lines = list(outcome.lines)
        for name, part in outcome.files.items():
            from ryf_tui.storage.own_files import overruled_by

            path = library.write_own(self.game.id, name, part)
            lines.append(LogLine(_("Written to {file}").format(file=path)))
            known, self.library = self.library.mistakes, library.load(self.game)
            if mistakes := [mistake for mistake in self.library.mistakes if mistake not in known]:
                self._warn(" ".join([_("Some of your own content was left out:"), *mistakes]))
            if other := overruled_by(self.game.id, name, part, path):
                message = _(
                    "{file} has one of the same name, which is used instead. Rename or remove that one."
                )
                self._warn(message.format(file=other))
        return outcome._replace(lines=lines)

    def _save_as(self, path: Path) -> Outcome:
        with suppress(Refused):
            self._catch_up()
        file = SaveFile(path, self._find_game)
        if not file.create(self._document, like=self.path):
            raise Refused(_("{file} already exists. Choose another name.").format(file=path))
        self._history.copy_to(History(file.path))
        self.inbox.copy_to(file.path)
        self._tell_other_screens(file.path)
        self._use(file)
        self._opened_at = file.path
        return self._reply(_("The game goes on in {file}").format(file=path))

    def _tell_other_screens(self, successor: Path) -> None:
        if os.path.realpath(successor) == os.path.realpath(self.path):
            return
        try:
            forwarding.leave(self.path, successor)
        except OSError:
            if self._file.exists():
                message = _("Screens that watch {old} could not be told. Start them again on {file}.")
                self._warn(message.format(old=self.path.name, file=successor))

    def _reply(self, text: str) -> Outcome:
        return Outcome(self.state, [LogLine(text, Tone.ACCENT)])
