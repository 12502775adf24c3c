"""The simulator's page. Other processes play the runs, and it only draws what they have sent."""

import weakref
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import partial
from itertools import zip_longest
from pathlib import Path
from queue import Empty

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import _
from ryf_tui.engine.view import Cell, Pane, prose
from ryf_tui.session import Session
from ryf_tui.simulation import report
from ryf_tui.simulation.pool import Pool, Workers, usual_jobs
from ryf_tui.simulation.runs import RUNS, Trial, autoplay_of
from ryf_tui.simulation.tally import Tally
from ryf_tui.storage.folders import unused_save
from ryf_tui.ui.screens.gm_screen import GmScreen
from ryf_tui.ui.toolkit.boxes import framed
from ryf_tui.ui.toolkit.desk import Desk, Notice, View
from ryf_tui.ui.toolkit.lines import Line, Span, fit, hints
from ryf_tui.ui.toolkit.menu import Choice, Menu
from ryf_tui.ui.toolkit.scrolling import beyond, moved, vi_arrow
from ryf_tui.ui.toolkit.tables import flowed

_TWO_COLUMNS = 72
_WIDEST_COLUMN = 46


def _stacked(panes: list[Pane], width: int) -> list[Line]:
    return [
        line for pane in panes for line in flowed([(), prose(pane.title, Tone.STRONG), *pane.rows], width)
    ]


class SimulatorScreen(View):
    """It plays on from the game as it stood when the page was opened."""

    def __init__(self, desk: Desk, session: Session) -> None:
        super().__init__(desk)
        game, state = session.game, session.state
        self._session = session
        self.tally = Tally(autoplay_of(game), Trial(game.id, state, session.library.content, state.seed))
        self._runs = RUNS
        self._pool: Pool | None = None
        self._replay: tuple[Workers, Path] | None = None
        self._top, self._page, self._length = 0, 1, 0
        self._processes = ExitStack()
        # However the page comes to be closed, its processes end with it.
        self._end_processes = weakref.finalize(self, self._processes.close)
        self._go_on()

    def _go_on(self) -> None:
        if self.tally.runs == self._runs:
            self._runs += RUNS
        self._pool = Pool(self.tally, self._runs, usual_jobs(), nice=True)
        self._processes.callback(self._pool.close)

    def _stop(self) -> None:
        if self._pool:
            self._pool.close()
            self._pool = None

    def poll(self) -> bool:
        before = (self.tally.runs, self._pool, self._replay)
        try:
            if self._pool:
                self._pool.collect()
            self._open_replay_if_written()
        except Refused as refusal:
            self._stop()
            self.desk.notice = Notice(str(refusal), Tone.DANGER)
            return True
        if self.tally.runs == self._runs:
            self._stop()
        return before != (self.tally.runs, self._pool, self._replay)

    def _status(self) -> str:
        if self._replay:
            return _("writing the replay")
        if self._pool:
            return _("playing")
        return _("done") if self.tally.runs == self._runs else _("stopped")

    def _report(self, width: int) -> list[Line]:
        panes = report.panes(self.tally) if self.tally.runs else []
        if width < _TWO_COLUMNS:
            return _stacked(panes, width)
        half = min(width // 2, _WIDEST_COLUMN)
        columns = zip_longest(_stacked(panes[:2], half - 2), _stacked(panes[2:], half), fillvalue=())
        return [[*fit(left, half), *right] for left, right in columns]

    def draw(self, width: int, height: int) -> list[Line]:
        head = [prose(report.progress(self.tally, self._runs), Tone.ACCENT), prose(report.caveat(), Tone.DIM)]
        lines = [*flowed(head, width - 4), *self._report(width - 4)]
        self._page, self._length = height - 3, len(lines)
        self._top = max(0, min(self._top, len(lines) - self._page))
        shown = [[Span(" "), *line] for line in lines[self._top : self._top + self._page]]
        title = _("Simulator: {status}").format(status=self._status())
        box = framed(title, shown, width, height - 1, beyond(self._top, len(lines), self._page))
        more = _("{count} more").format(count=RUNS) if self.tally.runs == self._runs else _("go on")
        keys = [("Space", _("stop") if self._pool else more), ("Enter", _("replay a run"))]
        if len(lines) > self._page:
            keys.append(("↑↓", _("scroll")))
        return [*box, hints(*keys, ("Esc", _("back")), width=width)]

    def press(self, key: str) -> None:
        if (top := moved(self._top, vi_arrow(key), self._length, self._page - 1)) is not None:
            self._top = top
        elif key == " " and self._pool:
            self._stop()
        elif key == " ":
            self._go_on()
        elif key in ("enter", "r") and not self._replay:
            self.desk.open(_RunMenu(self.desk, self.tally, self._write_replay))
        elif key in ("escape", "q", "%"):
            self._end_processes()
            self.desk.close(self)

    def _write_replay(self, number: int) -> None:
        like = self._session.path
        path = unused_save(_("{save}-run-{number}").format(save=like.stem, number=number))
        workers = Workers(self.tally.trial, nice=False)
        self._processes.callback(workers.close)
        workers.hire(lambda ask: workers.news.put(ask((number, path, like))))
        self._replay = workers, path

    def _open_replay_if_written(self) -> None:
        if not self._replay:
            return
        workers, path = self._replay
        with suppress(Empty):
            news, self._replay = workers.news.get_nowait(), None
            if isinstance(news, Refused):
                raise news
            game = self._session.game
            self.desk.open(ReplayScreen(self.desk, Session.open(path, lambda _name: game, game.id)))
            self.desk.notice = Notice(news, Tone.NORMAL)


class _RunMenu(Menu):
    """Some telling runs, or any whose number is typed."""

    def __init__(self, desk: Desk, tally: Tally, replay: Callable[[int], None]) -> None:
        self._replay = replay
        examples = report.examples(tally) or [(1, "")]
        super().__init__(desk, _("Replay a run, or type its number"), [self._run(*one) for one in examples])

    def _run(self, number: int, text: str) -> Choice:
        row = (Cell(_("Run {number}").format(number=number), Tone.STRONG), Cell(text))
        return Choice(row, partial(self._replay, number), (str(number), text))

    def _search(self) -> None:
        super()._search()
        typed = self._query.text.strip()
        if typed.isdecimal() and len(typed) <= 9 and (number := int(typed)):
            listed = [choice for choice in self._choices if choice.names[0] == str(number)]
            self._found = listed or [self._run(number, "")]


class ReplayScreen(GmScreen):
    """A run's own save. Leaving it goes back to the simulator."""

    def status(self) -> Span:
        return super().status() if self.runner.troubled else Span(_("REPLAY") + " ", Tone.WARNING)

    def footer(self) -> list[tuple[str, str]]:
        keys = [("u", _("a turn back")), ("U", _("a turn on")), ("L", _("log")), ("M", _("map"))]
        return [*keys, ("q", _("back to the simulator"))]

    def clear(self) -> None:
        if self.roster.marked or self.look.filter:
            super().clear()
        else:
            self.quit()

    def quit(self) -> None:
        self.desk.close(self)
