"""`ryf simulate`."""

import json
import shutil
import signal
import sys
import time
from argparse import Namespace
from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager
from threading import Event, current_thread, main_thread

from ryf_tui.cli import complain
from ryf_tui.cli.arguments import prints_ascii
from ryf_tui.cli.scripts import open_to_read
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.game import AnyGame
from ryf_tui.engine.i18n import _, language, ngettext
from ryf_tui.engine.view import Cell, Pane
from ryf_tui.simulation import report
from ryf_tui.simulation.pool import Pool, usual_jobs
from ryf_tui.simulation.runs import ROUNDS, RUNS, Player, Trial, autoplay_of
from ryf_tui.simulation.tally import Tally
from ryf_tui.storage.catalogues import use_language
from ryf_tui.storage.folders import save_path

_REDRAW_SECONDS = 0.1
_INTERRUPTED = 130


def simulate(options: Namespace) -> int:
    session, _viewer = open_to_read(options, players=False)
    game, state = session.game, session.state
    use_language(language(), game.id)
    for mistake in session.library.mistakes:
        complain(mistake)
    seed = state.seed if options.seed is None else options.seed
    trial = Trial(game.id, state, session.library.content, seed, options.rounds or ROUNDS)
    tally = Tally(autoplay_of(game), trial)
    if options.replay:
        from ryf_tui.simulation.replays import write_replay

        number, path = _run_number(options.replay[0]), save_path(options.replay[1])
        text = write_replay(game, trial, number, path, session.path)
        print(json.dumps({"run": number, "file": str(path), "text": text}) if options.json else text)
        return 0
    runs, ascii_only = options.runs or RUNS, prints_ascii(options)
    playing = _playing(game, tally, runs, options.jobs or usual_jobs())
    with _stop_key() as stopped, closing(_Gauge(ascii_only)) as gauge, closing(playing):
        while tally.runs < runs and not stopped.is_set():
            gauge.show(tally, runs)
            next(playing)
    if tally.runs:
        print(json.dumps(tally.fields()) if options.json else _text(tally, runs, ascii_only))
    return 0 if tally.runs == runs else _INTERRUPTED


def _run_number(text: str) -> int:
    if not text.isdecimal() or len(text) > 9 or not int(text):
        raise Refused(_("--replay takes the number of a run, from 1, and then a new save."))
    return int(text)


def _playing(game: AnyGame, tally: Tally, runs: int, jobs: int) -> Generator[None, None, None]:
    """Each step takes the tally a little further. One job needs no other process."""
    if min(jobs, runs) == 1:
        player = Player(game, tally.trial)
        while True:
            tally.add(player.run(tally.runs + 1))
            yield
    with closing(Pool(tally, runs, jobs)) as pool:
        while True:
            pool.collect(_REDRAW_SECONDS)
            yield


@contextmanager
def _stop_key() -> Iterator[Event]:
    """The first Ctrl+C only sets the event, so that no run is half counted. A second one leaves at once."""
    stopped = Event()

    def stop(*_signal: object) -> None:
        if stopped.is_set():
            raise KeyboardInterrupt
        stopped.set()

    if current_thread() is not main_thread():
        yield stopped
        return
    before = signal.signal(signal.SIGINT, stop)
    try:
        yield stopped
    finally:
        signal.signal(signal.SIGINT, before)


class _Gauge:
    """A line that is drawn over itself on standard error, if that is a terminal."""

    def __init__(self, ascii_only: bool) -> None:
        self._ascii_only = ascii_only
        self._shown = bool(sys.stderr and sys.stderr.isatty())
        self._due = 0.0
        # The terminal echoes Ctrl+C after it, and that must fit on the line to be wiped with it.
        self._width = max(1, min(76, shutil.get_terminal_size().columns - 3))

    def show(self, tally: Tally, runs: int) -> None:
        if self._shown and time.monotonic() >= self._due:
            from ryf_tui.ui.toolkit.lines import in_ascii, pad

            self._due = time.monotonic() + _REDRAW_SECONDS
            text = pad(f"{report.progress(tally, runs)}  {_('Ctrl+C stops')}", self._width)
            print(f"\r{in_ascii(text) if self._ascii_only else text}", end="", file=sys.stderr, flush=True)

    def close(self) -> None:
        if self._shown:
            print(f"\r{' ' * (self._width + 2)}\r", end="", file=sys.stderr, flush=True)


def _text(tally: Tally, runs: int, ascii_only: bool) -> str:
    from ryf_tui.ui.printing import panes_text

    title = ngettext("{count} run, seed {seed}", "{count} runs, seed {seed}", tally.runs)
    title = title.format(count=tally.runs, seed=tally.trial.seed)
    if tally.runs < runs:
        title = _("Stopped early: {runs}").format(runs=title)
    examples = [(Cell(str(number), right=True), Cell(text)) for number, text in report.examples(tally)]
    panes = [
        Pane(title, [(Cell(report.caveat()),)]),
        *report.panes(tally),
        Pane(_("Runs to look at, with --replay RUN NEWSAVE"), examples),
    ]
    return panes_text(panes, ascii_only=ascii_only)
