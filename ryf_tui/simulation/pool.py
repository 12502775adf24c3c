"""Sharing the runs out among other processes. Nothing here makes its caller wait, unless it asks to."""

import os
import pickle
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Lock, Thread
from typing import Any

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import _, language
from ryf_tui.simulation.runs import Ending, Trial
from ryf_tui.simulation.tally import Tally

_MOST_BY_DEFAULT = 8
_BATCH_SECONDS = 0.03
"""Short runs are sent in batches that take at least this long, so that little time goes on the pipes."""


def usual_jobs() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, _MOST_BY_DEFAULT)


Ask = Callable[[object], Any]


class Workers:
    """Processes on one trial, each with a thread of this process that talks to it.

    They are started afresh and not forked, as the screen has threads. If this process dies their pipes close.
    """

    def __init__(self, trial: Trial, *, nice: bool) -> None:
        self.news: SimpleQueue[Any] = SimpleQueue()
        self._greeting = (language(), trial)
        self._command = [sys.executable, "-P", "-m", f"{__package__}.worker", *(["nice"] if nice else [])]
        self._lost = Refused(_("A process of the simulator could not start, or was ended from outside."))
        self._lock = Lock()
        self._processes: list[subprocess.Popen[bytes]] = []
        self._closed = False

    def hire(self, job: Callable[[Ask], None]) -> None:
        """Start one, and give `job` the means to ask it things. A refusal ends the job and goes in the news."""
        Thread(target=self._attend, args=(job,), daemon=True).start()

    def _start(self) -> subprocess.Popen[bytes]:
        process = subprocess.Popen(
            self._command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=None if os.environ.get("RYF_DEBUG") else subprocess.DEVNULL,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(str(Path(path).absolute()) for path in sys.path)},
            # Ctrl+C is for the caller alone.
            start_new_session=True,
        )
        with self._lock:
            self._processes.append(process)
            if self._closed:
                process.kill()
        return process

    def _attend(self, job: Callable[[Ask], None]) -> None:
        def ask(request: object) -> Any:
            assert process.stdin and process.stdout
            pickle.dump(request, process.stdin)
            process.stdin.flush()
            if isinstance(reply := pickle.load(process.stdout), Refused):
                raise reply
            return reply

        try:
            with self._start() as process:
                assert process.stdin
                pickle.dump(self._greeting, process.stdin)
                job(ask)
        except Refused as refusal:
            self.news.put(refusal)
        except (OSError, EOFError, pickle.UnpicklingError):
            if not self._closed:
                self.news.put(self._lost)

    def close(self) -> None:
        with self._lock:
            self._closed = True
            for process in self._processes:
                with suppress(OSError):
                    process.kill()


class Pool:
    """Plays the runs that a tally lacks, up to `runs`."""

    def __init__(self, tally: Tally, runs: int, jobs: int, *, nice: bool = False) -> None:
        self._tally = tally
        self._runs = runs
        self._jobs = min(jobs, runs - tally.runs)
        self._next = tally.runs + 1
        self._lock = Lock()
        self._early: dict[int, Ending] = {}
        """Those that are over before an earlier one is."""
        self._workers = Workers(tally.trial, nice=nice)
        for _job in range(self._jobs):
            self._workers.hire(self._play)

    def _take(self, count: int) -> range:
        """Towards the end batches shrink, so that all finish together."""
        with self._lock:
            first, left = self._next, self._runs + 1 - self._next
            self._next += min(left, count, 1 + left // (2 * self._jobs))
            return range(first, self._next)

    def _play(self, ask: Ask) -> None:
        count = 1
        while batch := self._take(count):
            began = time.monotonic()
            self._workers.news.put(dict(zip(batch, ask(batch), strict=True)))
            if time.monotonic() - began < _BATCH_SECONDS:
                count = 2 * len(batch)

    def collect(self, patience: float = 0) -> None:
        """Add to the tally what has come in, waiting up to that many seconds for the first of it."""
        with suppress(Empty):
            while True:
                news, patience = self._workers.news.get(timeout=patience), 0
                if isinstance(news, Refused):
                    raise news
                self._early |= news
                while ending := self._early.pop(self._tally.runs + 1, None):
                    self._tally.add(ending)

    def close(self) -> None:
        self._workers.close()
