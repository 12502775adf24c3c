"""Three ways to play in a test: on the rules alone, on the screen, and through the `ryf` command."""

import contextlib
import io
import json
import re
import sys
from pathlib import Path
from typing import NamedTuple

from ryf_tui import cli
from ryf_tui.engine.grammar import is_blank
from ryf_tui.engine.view import Look, Scene
from ryf_tui.session import Session
from ryf_tui.storage import library
from ryf_tui.storage.beginning import rules_with_files
from ryf_tui.systems import find_game
from ryf_tui.ui.screens.board_screen import BoardScreen
from ryf_tui.ui.screens.gm_screen import GmScreen
from ryf_tui.ui.toolkit.desk import Desk, View
from ryf_tui.ui.toolkit.lines import fit, length


class Table:
    """A game in memory, with no save."""

    def __init__(self, script="", system="ryf1942", seed=1):
        self.game = find_game(system)
        self.rules = rules_with_files(self.game, library.load(self.game).content)
        self.state = self.game.state(seed=seed)
        self.log = ()
        self.do(script)

    def do(self, script):
        """Run commands, one a line. Returns the last one's JSON fields and `text`."""
        result = None
        for line in script.splitlines():
            if not is_blank(line):
                outcome = self.rules.apply(self.state, line)
                self.state, self.log = outcome.state, self.log + outcome.log
                result = {"text": outcome.text, **outcome.fields}
        return result

    def scene(self, **look):
        return Scene(self.state, self.rules.content, Look(**look))

    def show(self, **look):
        return self.game.report(self.scene(**look))

    def unit(self, name):
        return next(unit for unit in self.show()["units"] if unit["name"] == name)


def _texts(lines):
    return ["".join([span.text for span in line]) for line in lines]


class _Backdrop(View):
    """Stands in for a board that would be drawn just as it was."""

    def draw(self, width, height):
        return [fit([], width)] * height

    def press(self, key):
        raise AssertionError("a backdrop takes no keys")


class Screen:
    """The screen without a terminal. Every key is followed by a drawing, as in the app.

    The board is most of the work, so that drawing leaves it out unless something on it has changed.
    `text` always draws everything.
    """

    def __init__(self, first_view, size=(80, 24), **desk):
        self.desk = Desk(**desk)
        self.view = first_view(self.desk)
        self.desk.open(self.view)
        self.size = size
        self.keystrokes = 0
        self._board_drawn = None
        self._draw()

    @classmethod
    def on(cls, path, script="", system="ryf1942", **settings):
        session = Session.open(path, find_game, system, 1, script.splitlines())
        return cls(lambda desk: GmScreen(desk, session), **settings)

    @classmethod
    def demo(cls, system="ryf1942", **settings):
        return cls(lambda desk: GmScreen(desk, Session.demo(find_game, system)), **settings)

    @property
    def session(self):
        return self.desk.views[0].session

    def press(self, *keys):
        """Each key is a character, or a name such as "enter", "escape", "tab" or "down"."""
        for key in keys:
            self.keystrokes += 1
            self.desk.press(key)
            self._draw(board=key in ("[", "]") or self._board_is_new())
        return self

    def type(self, text):
        return self.press(*text)

    def fill(self, **fields):
        """In the open form, tab to each field by the start of its label and type its value."""
        for label, value in fields.items():
            for _field in range(60):
                if f"▶{label.replace('_', ' ')}" in self.top_text:
                    break
                self.press("tab")
            else:
                raise AssertionError(f"no field {label} in\n{self.text}")
            self.type(value)
        return self

    def command(self, line):
        return self.press(":", *line, "enter")

    def _board_shows(self):
        view = self.desk.views[0] if self.desk.views else None
        if not isinstance(view, BoardScreen):
            return None
        roster = view.roster
        cursor = (roster.selected, roster.opened, tuple(roster.marked))
        return (
            view,
            view.session.state,
            view.look,
            view.status(),
            cursor,
            self.size,
            self.desk.reader.language,
        )

    def _board_is_new(self):
        return self._board_drawn is None or self._board_drawn != self._board_shows()

    def _draw(self, *, board=True):
        views = self.desk.views
        self.desk.views = views if board else [_Backdrop(self.desk), *views[1:]]
        try:
            lines = self.desk.draw(*self.size)
        finally:
            self.desk.views = views
        assert [length(line) for line in lines] == [self.size[0]] * self.size[1]
        # Under another view it may have been covered, and not drawn at all.
        if board and len(views) == 1:
            self._board_drawn = self._board_shows()
        return lines

    @property
    def text(self):
        return "\n".join(_texts(self._draw()))

    @property
    def top_text(self):
        """The form, menu or page that is open, with blank lines in place of the board."""
        return "\n".join(_texts(self._draw(board=False)))

    def line_with(self, words):
        return next(line for line in _texts(self._draw()) if words in line)

    def show(self):
        return self.session.game.report(self.session.scene(Look()))


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return [json.loads(line) for line in self.out.splitlines()]


def ryf(*words, stdin=""):
    """Run the `ryf` command in this process."""
    out, err, real_stdin = io.StringIO(), io.StringIO(), sys.stdin
    sys.stdin = io.TextIOWrapper(io.BytesIO(stdin if isinstance(stdin, bytes) else stdin.encode()))
    try:
        with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
            status = cli.main([str(word) for word in words])
    except SystemExit as leaving:
        status = leaving.code
    finally:
        sys.stdin = real_stdin
    return Ran(status, out.getvalue(), err.getvalue())


def assert_share(accepted, tried, floor):
    """A fuzzer that has everything refused proves nothing, so each says how much must go through."""
    assert tried and accepted >= floor * tried, (
        f"only {accepted} of {tried} went through, less than {floor:.0%}"
    )


_CODE_POINTS = [
    (0, 0x7F),
    (0x20, 0x7E),
    (0x80, 0x36F),
    (0x2000, 0x206F),
    (0xD800, 0xDFFF),
    (0, 0xFFFF),
    (0, 0x10FFFF),
]


def any_text(chance, longest, favoured=" "):
    """Any characters, with controls, marks and halves of surrogate pairs. Half are of the favoured ones."""
    return "".join(
        chance.choice(favoured)
        if chance.random() < 0.5
        else chr(chance.randint(*chance.choice(_CODE_POINTS)))
        for _letter in range(round(chance.triangular(0, longest, 0)))
    )


_KEY_NAMES = {
    "Enter": "enter", "Tab": "tab", "Esc": "escape", "Space": " ", "Espacio": " ", "↑": "up", "↓": "down",
    "←": "left", "→": "right",
}  # fmt: skip


def follow_page(screen, page, heading):
    """Play the table under a heading of the manual. A row gives keys, and then in code what the screen must show."""
    text = (Path(__file__).parents[1] / "docs" / page).read_text(encoding="utf-8")
    rows = re.findall(
        r"^\| .+ \| (.*(?:`|Enter|Esc).*) \| (.+) \|$", text.split(heading)[1].split("\n## ")[0], re.M
    )
    assert len(rows) > 5, "the table was not found"
    for keys, seen in rows:
        for typed, name in re.findall(r"`([^`]+)`|(\S+)", keys):
            screen.press(*(typed or [_KEY_NAMES[name]]))
        for words in re.findall("`([^`]+)`", seen):
            assert words in screen.text, f"after {keys}:\n{screen.text}"
    return screen
