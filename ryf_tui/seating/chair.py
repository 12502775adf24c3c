"""One seat at one save."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Any

from ryf_tui.engine import i18n
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import LogEntry
from ryf_tui.engine.grammar import find_command, parse
from ryf_tui.engine.i18n import _
from ryf_tui.engine.reducer import Outcome
from ryf_tui.engine.seats import TABLE, Role, Seat, Viewer
from ryf_tui.engine.vetting import Seated
from ryf_tui.engine.view import Look, Scene
from ryf_tui.seating import acting, forms, plain
from ryf_tui.seating.boards import Boards
from ryf_tui.seating.discretion import discreetly
from ryf_tui.session import Session
from ryf_tui.storage.catalogues import use_language
from ryf_tui.storage.inbox import Inbox, Proposal, with_whispers
from ryf_tui.storage.library import FindGame
from ryf_tui.storage.proposals import brought_up_to_date, seat_with

Data = dict[str, Any]

_LONGEST_LOOK_BACK = 2000
"""Entries, of which a seat may read few."""


class Chair:
    """`language` is "en" or "es" wherever it is taken. Without it, the present reader's is used.

    What an action writes in the log is in the language of the GM's last command.
    """

    def __init__(self, session: Session, seat: Seat = TABLE, boards: Boards | None = None) -> None:
        """With `TABLE` it shows what the whole table knows, and can do nothing. Chairs may share `boards`."""
        self._boards = boards or Boards()
        self.session = session
        self._seat = seat
        self._seated: Seated | None = None
        self._inbox: tuple[object, object, Inbox] = (None, None, Inbox())
        self._followed: object = None

    @classmethod
    def open(cls, path: Path, find_game: FindGame, name: str = "") -> "Chair":
        """On a session of its own. `name` is what `--as` takes, or nothing for the table."""
        with discreetly():
            session = Session.read(path, find_game)
        return cls(session, session.game.find_seat(session.scene(Look()), name) if name else TABLE)

    @property
    def seat(self) -> Seat:
        """Under its present name."""
        return seat_with(self.session, self._seat.key) or self._seat

    @property
    def viewer(self) -> Viewer:
        return True if self._seat == TABLE else self.seat

    @property
    def seated(self) -> Seated:
        session = self.session
        if not (self._seated and self._seated.is_at(session.state)):
            self._seated = Seated(session.game, session.library.content, session.state, self.seat)
        return self._seated

    def speaking(self, language: str = "") -> AbstractContextManager[None]:
        """Word everything inside in that language."""
        return _speaking(language, self.session.game.id)

    def follow(self) -> bool:
        """Take in what others have written. Returns whether the view may have changed since this chair last asked.

        It costs a few system calls when nothing has. A secret command also makes it true, so send a view only
        if it differs from the last one.
        """
        with discreetly():
            self.session.follow()
            now = (self.session.state, self.session.inbox.read())
        before, self._followed = self._followed, now
        return not isinstance(before, tuple) or before[0] is not now[0] or before[1] is not now[1]

    def _current_inbox(self) -> Inbox:
        with discreetly():
            read, state = self.session.inbox.read(), self.session.state
            if self._inbox[0] is not read or self._inbox[1] is not state:
                self._inbox = (read, state, brought_up_to_date(self.session, read))
        return self._inbox[2]

    def proposals(self) -> list[Proposal]:
        """The seat's own actions, oldest first: those that wait, and the latest that are settled."""
        return [one for one in self._current_inbox().proposals if one.seat == self._seat.key]

    def log(self, last: int | None = None) -> list[LogEntry]:
        """Entries with its whispers among them, still to be read through `LogLine.told`."""
        log = self.session.stored_log
        whispers = [one for one in self._current_inbox().whispers if one.seat == self._seat.key]
        return with_whispers(log, whispers, max(0, len(log) - last) if last else 0)

    def view(self, language: str = "", *, log_lines: int = 60, report: bool = True) -> Data:
        """All that the seat sees. `plain.view` lists the fields. It is quicker without `report`."""
        with self.speaking(language):
            lines: list[Data] = []
            for last in (2 * log_lines, _LONGEST_LOOK_BACK):
                if len(lines) < log_lines:
                    lines = plain.log_lines(self.log(last), self.viewer)
            # An army's folders hold its units. A character's holds only what is on the sheet.
            armies = all(seat.role is Role.SIDE for seat in self.session.game.seats(self.seated.known))
            scene = self.session.scene(Look(players=self.viewer, unfold=armies, wide=not armies))
            known = Scene(self.seated.known, scene.content, scene.look)
            drawn = self._boards.of(self.seated, known)
            view = plain.view(self.seated, known, drawn, lines[-log_lines:], self.proposals())
            return (view | {"report": dict(self.session.game.report(scene))}) if report else view

    def whole_log(self) -> list[Data]:
        """Lines as in the view, from much further back."""
        return plain.log_lines(self.log(_LONGEST_LOOK_BACK), self.viewer)[-_LONGEST_LOOK_BACK:]

    def reference(self, language: str = "") -> list[Data]:
        """The book's tables, the weapons among them: `title`, `kind`, `summary` and `rows`. It seldom changes."""
        with self.speaking(language):
            return plain.articles(self.session.game.reference(self.session.scene(Look(players=self.viewer))))

    def actions(self, language: str = "") -> list[Data]:
        """What it may do now, most usual first. Each is a form as it opens: see `form`."""
        with self.speaking(language):
            commands = forms.open_to(self.seated) if self._seat != TABLE else ()
            return [forms.form(self.seated, command, {}, "") for command in commands]

    def menu(self, language: str = "") -> list[Data]:
        """The same actions by `command`, `title` and `help` alone, which is far less work."""
        with self.speaking(language):
            commands = forms.open_to(self.seated) if self._seat != TABLE else ()
            return [{"command": one.name, "title": _(one.title), "help": _(one.help)} for one in commands]

    def square(self, x: int, y: int, language: str = "") -> Data:
        """What the seat knows of the map at that column and row: `square` (its name) and `meaning`."""
        with self.speaking(language):
            seated, look = self.seated, Look(players=self.viewer, unfold=True)
            grid = plain.own_grid(
                seated, seated.game.board_of_known(Scene(seated.known, seated.content, look))
            )
            if not (grid and 0 <= x < grid.columns and 0 <= y < grid.rows):
                raise Refused(_("That is off the map."))
            return {"square": grid.name(x, y), "meaning": grid.describe(x, y)}

    def form(
        self, command: str, values: Mapping[str, str] | None = None, language: str = "", *, square: str = ""
    ) -> Data:
        """An action being filled in. `values` has what the player has set, by field name, and `square` is
        where they touched the map. `forms.form` lists the result's fields. Send its `line` to `act`."""
        with self.speaking(language):
            seated = self._at_a_seat()
            return forms.form(seated, find_command(command, seated.commands), values or {}, square)

    def preview(self, line: str, language: str = "") -> Data:
        """Of a typed line: `lines`, `chance` (0 to 1, or None) and `sketch` (a stroke's name by square)."""
        with self.speaking(language):
            return plain.preview(self._at_a_seat().foresee(line))

    def complete(self, line: str, language: str = "") -> tuple[int, Sequence[str]]:
        """Where the last word of a line starts, and what could stand there."""
        with self.speaking(language):
            return self._at_a_seat().complete(line)

    def act(self, line: str, id: str = "", language: str = "", *, stamp: str = "") -> Data:
        """Give a command with the seat's rights. `odds LINE` and `whisper TEXT` are among them.

        `id` is the sender's own for this action, of up to 64 characters. Sent again, it does nothing more, and
        answers how the first now stands. `stamp` is that of the view on which the player decided: if their
        character or turn has changed since, it is refused.

        Returns `text`, `lines`, `pending`, and for an action `status`, as in the view's `proposals`.
        """
        return plain.reply(self.run(line, id, language, stamp=stamp))

    def run(self, line: str, id: str = "", language: str = "", *, stamp: str = "") -> Outcome:
        """`act` with its reply as a command's. The outcome has no state and no log."""
        with self.speaking(language):
            self.follow()
            seated = self._at_a_seat()
            line = seated.spelled(line)
            if line.partition(" ")[0] == "odds":
                odds = seated.odds(parse(line, seated.game.commands)[1].text("command"))
                return Outcome(None, odds.lines, fields={**odds.fields, "pending": False})
            sent = acting.Sent(line, id, stamp, self.speaking)
            return acting.send(self.session, self._at_a_seat, sent)

    def withdraw(self, id: str, language: str = "") -> Data:
        """Take back the seat's proposal with that id, if it still waits. It answers as `act` does."""
        with self.speaking(language):
            return plain.reply(acting.withdraw(self.session, self._seat.key, id))

    def _at_a_seat(self) -> Seated:
        if not seat_with(self.session, self._seat.key):
            raise Refused(_("This seat only looks on."))
        return self.seated


@contextmanager
def _speaking(language: str, system: str) -> Iterator[None]:
    with i18n.speaking_to(i18n.new_reader()):
        use_language(language if language in i18n.LANGUAGES else i18n.language(), system)
        yield
