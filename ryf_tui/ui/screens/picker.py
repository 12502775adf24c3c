"""The first screen: resume a save, or begin a game, a mission or a demo."""

import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import _, language
from ryf_tui.engine.names import printable
from ryf_tui.engine.view import Cell, prose
from ryf_tui.session import Session
from ryf_tui.storage import folders, library
from ryf_tui.storage.catalogues import use_language
from ryf_tui.storage.files import cause
from ryf_tui.storage.library import FindGame
from ryf_tui.storage.saves import SaveFile
from ryf_tui.ui.screens.gm_screen import GmScreen
from ryf_tui.ui.toolkit.boxes import framed
from ryf_tui.ui.toolkit.desk import Desk, Notice, View
from ryf_tui.ui.toolkit.editor import Editor
from ryf_tui.ui.toolkit.lines import Line, Span, fit, hints
from ryf_tui.ui.toolkit.menu import Choice, Menu


class Picker(Menu):
    most_rows = 1000

    def __init__(self, desk: Desk, systems: Sequence[str], find_game: FindGame) -> None:
        self._find_game = find_game
        saves = folders.saves_by_age()
        choices = [
            _choice(
                _("Resume"),
                printable(path.stem),
                time.strftime("%Y-%m-%d %H:%M", time.localtime(changed)),
                partial(self._resume, path),
            )
            for path, changed in saves
            if not folders.is_shipped(path)
        ]
        for system in systems:
            game = find_game(system)
            use_language(language(), system)
            choices.append(
                _choice(_("Demo"), game.title, _("a game in progress"), partial(self._demo, system))
            )
            for scenario in game.scenarios(library.load(game).content) if game.scenarios else ():
                begin = partial(self._name, system, scenario.name.lower(), [*scenario.before, scenario.line])
                choices.append(_choice(_(scenario.kind), scenario.title, game.title, begin))
            choices.append(_choice(_("New game"), game.title, "", partial(self._name, system, system, [])))
        choices += [
            _choice(_("Example"), printable(path.stem), _("opens as a copy"), partial(self._copy, path))
            for path, _changed in saves
            if folders.is_shipped(path)
        ]
        super().__init__(desk, "ryf-tui", choices)

    def draw(self, width: int, height: int) -> list[Line]:
        lines = super().draw(width, height)
        return [*lines[:-1], *[fit([], width)] * (height - len(lines)), lines[-1]]

    def press(self, key: str) -> None:
        super().press("escape" if key == "q" and not self._query.text else key)

    def choose(self, choice: Choice) -> None:
        choice.action()

    def _play(self, session: Session) -> None:
        self.desk.replace_all(GmScreen(self.desk, session))

    def _resume(self, path: Path) -> None:
        file = SaveFile(path, self._find_game)
        try:
            self._play(Session.open(path, self._find_game, ""))
        except Refused as refusal:
            if not file.backup.exists():
                raise

            def restore() -> None:
                file.restore()
                self._resume(path)

            offer = _("Or press ! to open the backup now. The damaged file is kept beside it.")
            self.desk.notice = Notice(f"{refusal}\n{offer}", Tone.DANGER, restore)

    def _copy(self, path: Path) -> None:
        """The project's own file stays as it is."""
        copy = folders.unused_save(f"{path.stem}-copy")
        try:
            with copy.open("xb") as file:
                file.write(path.read_bytes())
        except OSError as error:
            raise Refused(_("The system refused: {cause}.").format(cause=cause(error))) from error
        self._resume(copy)

    def _demo(self, system: str) -> None:
        self._play(Session.demo(self._find_game, system))

    def _name(self, system: str, stem: str, script: Sequence[str]) -> None:
        def create(name: str) -> None:
            path = folders.save_path(name)
            if SaveFile(path, self._find_game).exists():
                raise Refused(_("{file} already exists. Choose another name.").format(file=path))
            self._play(Session.open(path, self._find_game, system, script=script))

        self.desk.open(NamePrompt(self.desk, folders.unused_save(stem.replace("/", "-")).stem, create))


def _choice(kind: str, name: str, remark: str, action: Callable[[], None]) -> Choice:
    return Choice(
        (Cell(kind, Tone.ACCENT), *prose(name, Tone.STRONG), Cell(remark, Tone.DIM)), action, (kind, name)
    )


class NamePrompt(View):
    def __init__(self, desk: Desk, proposed: str, accept: Callable[[str], None]) -> None:
        super().__init__(desk)
        self._proposed = proposed
        self._accept = accept
        self._editor = Editor()

    @property
    def editing(self) -> bool:
        return bool(self._editor.text)

    def draw(self, width: int, height: int) -> list[Line]:
        text = self._editor.draw(width - 4) if self._editor.text else [Span(self._proposed, inverse=True)]
        box = framed(_("A name for the save"), [[Span(" "), *text]], width, 3)
        return [*box, hints(("Enter", _("begin")), ("Esc", _("back")), width=width)]

    def press(self, key: str) -> None:
        if key == "escape":
            self.desk.close(self)
        elif key == "enter":
            self._accept(self._editor.text.strip() or self._proposed)
        else:
            self._editor.press(key)

    def paste(self, text: str) -> None:
        self._editor.insert(text)
