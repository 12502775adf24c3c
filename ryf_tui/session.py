"""The one door: run a command, save it, and return what happened."""

import random
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import LogLine, Tone
from ryf_tui.engine.game import AnyGame
from ryf_tui.engine.grammar import is_blank, parse, tidy
from ryf_tui.engine.i18n import _, language
from ryf_tui.engine.names import printable
from ryf_tui.engine.reducer import Outcome, Rules
from ryf_tui.engine.view import Look, Scene
from ryf_tui.storage import files, folders, library
from ryf_tui.storage.catalogues import use_language
from ryf_tui.storage.document import Document, Log
from ryf_tui.storage.history import History
from ryf_tui.storage.library import FindGame
from ryf_tui.storage.saves import Loaded, SaveFile
from ryf_tui.storage.spreadsheets import read_sheet

DEMO_SEED = 1942


class Session:
    """An open save. It holds no lock between commands, so several may share one file."""

    def __init__(self, file: SaveFile, loaded: Loaded, find_game: FindGame, *, playing: bool = True) -> None:
        self._file = file
        self._find_game = find_game
        self._history = History(file.path)
        self._playing = playing
        self._warnings: list[LogLine] = []
        """What the next command's reply must also say."""
        self.game, self.library, self._document = loaded

    @classmethod
    def read(cls, path: Path, find_game: FindGame) -> "Session":
        """Open a save to look at. Nothing is written."""
        file = SaveFile(path, find_game)
        return cls(file, file.load(), find_game, playing=False)

    @classmethod
    def open(
        cls, path: Path, find_game: FindGame, system: str, seed: int | None = None, script: Iterable[str] = ()
    ) -> "Session":
        """Open a save to play. A missing one is made for that system, with the script played on it."""
        file = SaveFile(path, find_game)
        if not file.exists():
            loaded = _begin(find_game(system), seed, script)
            if file.create(loaded.document):
                return cls(file, loaded, find_game)
        session = cls(file, file.load(), find_game)
        file.back_up()
        return session

    @classmethod
    def demo(cls, find_game: FindGame, system: str) -> "Session":
        """A fresh copy. If another program takes the free name first, the next is tried."""
        loaded = _begin(find_game(system), DEMO_SEED, library.demo_script(system))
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
    def log(self) -> Log:
        return self._document.log

    @property
    def rules(self) -> Rules:
        return Rules(self.game, self.library.content, read_sheet)

    def scene(self, look: Look) -> Scene[Any, Any]:
        return Scene(self.state, self.library.content, look)

    def past_commands(self) -> list[str]:
        return [printable(line) for line in self._history.commands()]

    def follow(self) -> bool:
        """Take in what another program or an editor has written. Returns whether the file was touched."""
        touched = self._file.touched()
        if touched:
            self._catch_up()
        return touched

    def run(self, line: str) -> Outcome:
        """Carry out a command. It is on the disk when this returns, and nothing has changed if it raises."""
        command, args = parse(line, self.game.commands)
        if command.name == "saveas":
            return self._save_as(folders.save_path(args.text("file")))
        if not self._file.exists():
            # This refuses. Taking the lock first would make a moved folder anew.
            self._catch_up()
        with self._file.locked():
            game = self.game
            self._catch_up()
            if self.game is not game:
                raise Refused(_("{file} now holds another game.").format(file=self.path))
            if command.name in ("undo", "redo"):
                outcome = self._travel(back=command.name == "undo")
            else:
                outcome = self._keep_files(self.rules.perform(self.state, command, args))
                if outcome.state is not self.state:
                    self._commit(tidy(line), self._document.revised(outcome.state, self.log + outcome.log))
        warnings, self._warnings = self._warnings, []
        return outcome._replace(lines=[*outcome.lines, *warnings])

    def _catch_up(self) -> None:
        if loaded := self._file.reload():
            self._keep_if_overwritten(loaded.document)
            self.game, self.library, self._document = loaded

    def _keep_if_overwritten(self, found: Document) -> None:
        """An editor that was opened some commands ago saves over them, and redo cannot bring them back."""
        if self._playing and found.state.commands < self.state.commands and not self._history.knows(found):
            with suppress(Refused), self._file.locked():
                message = _("An older copy was saved over {file}. The game as it stood is kept as {kept}.")
                self._warn(message.format(file=self.path.name, kept=self._file.set_aside(self._document)))

    def _warn(self, text: str) -> None:
        self._warnings.append(LogLine(text, Tone.WARNING))

    def _commit(self, line: str, document: Document) -> None:
        self._file.keep_original()
        try:
            mark = self._history.record(line, self._document, document)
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
        self._document = document

    def _travel(self, *, back: bool) -> Outcome:
        document, line = self._history.travel(self._document, back=back)
        self._file.write(document)
        self._document = document
        message = _("Undone: {command}") if back else _("Redone: {command}")
        return self._reply(message.format(command=printable(line)))

    def _keep_files(self, outcome: Outcome) -> Outcome:
        lines = list(outcome.lines)
        for name, part in outcome.files.items():
            path = library.write_own(self.game.id, name, part)
            lines.append(LogLine(_("Written to {file}").format(file=path)))
            self.library = library.load(self.game)
        return outcome._replace(lines=lines)

    def _save_as(self, path: Path) -> Outcome:
        with suppress(Refused):
            self._catch_up()
        file = SaveFile(path, self._find_game)
        if not file.create(self._document, like=self.path):
            raise Refused(_("{file} already exists. Choose another name.").format(file=path))
        self._history.copy_to(History(file.path))
        self._file, self._history = file, History(file.path)
        return self._reply(_("The game goes on in {file}").format(file=path))

    def _reply(self, text: str) -> Outcome:
        return Outcome(self.state, [LogLine(text, Tone.ACCENT)])


def _begin(game: AnyGame, seed: int | None, script: Iterable[str]) -> Loaded:
    use_language(language(), game.id)
    shelf = library.load(game)
    rules = Rules(game, shelf.content)
    state = game.state(seed=random.randrange(10**9) if seed is None else seed)
    log: Log = ()
    for line in script:
        if not is_blank(line):
            outcome = rules.apply(state, line)
            state, log = outcome.state, log + outcome.log
    return Loaded(game, shelf, Document.new(game.id, state, log))
