"""`make bench`: the simulator beside a plain loop on an earlier core, as the table in docs/simulator.md.

Usage: python -m benchmarks.simulator [RUNS]. All but the two processes are timed by the CPU's own clock.
"""

import gc
import io
import os
import subprocess
import sys
import tarfile
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from functools import partial
from itertools import count
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from ryf_tui.session import Session
from ryf_tui.simulation.runs import RUNS, Player, Trial, autoplay_of
from ryf_tui.systems import find_game
from ryf_tui.ui.screens.gm_screen import GmScreen
from ryf_tui.ui.toolkit.desk import Desk

ROOT = Path(__file__).parent.parent
BASELINE = "c20e6b2"
FIGHT = (
    'add Ally count=20 from="US rifleman" at=wall',
    'add Foe count=30 from="German rifleman" at=barn',
    "dist wall barn 200",
)
PARTY = 'import "Ready party"'
SLICE_SECONDS = 0.5
PLAIN_RUNS = 4
SHARED_RUNS, SHARED_PAIRS = 4000, 3


class Work(NamedTuple):
    """`target` is the least that its shots should come to, in plain loops."""

    title: str
    script: Sequence[str]
    target: float = 0


WORKS = (
    Work("20 Garands against 30 Kar 98ks", FIGHT, 5),
    Work("Carentan, mapped", (PARTY, "mission carentan map"), 1),
    Work("Caen, mapped", (PARTY, "mission caen map")),
)


class Timed(NamedTuple):
    runs: int
    shots: int
    seconds: float

    @property
    def rate(self) -> float:
        return self.shots / self.seconds


def unpack_baseline(folder: Path, commit: str = BASELINE) -> str:
    """Returns why it cannot be done, if it cannot."""
    command = ["git", "-C", str(ROOT), "archive", commit, "ryf_tui", "content"]
    try:
        archive = subprocess.run(command, capture_output=True, check=True).stdout
    except (OSError, subprocess.CalledProcessError):
        return (
            f"There is no baseline: git cannot give commit {commit}. It needs a clone with the whole history "
            "(git fetch --unshallow), so the simulator's figures stand alone."
        )
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        for member in files:
            if data := files.extractfile(member):
                (folder / member.name).parent.mkdir(parents=True, exist_ok=True)
                (folder / member.name).write_bytes(data.read())
    return ""


def total(parts: Sequence[Timed]) -> Timed:
    return Timed(*(sum(column) for column in zip(*parts, strict=True)))


@contextmanager
def plain_loop(core: Path) -> Iterator[Callable[[], Timed]]:
    """Gives the means to have one more run played on that core."""
    command = [sys.executable, "-P", str(ROOT / "benchmarks" / "plain_loop.py"), *FIGHT]
    env, seeds = os.environ | {"PYTHONPATH": str(core)}, count()
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, env=env) as loop:

        def run() -> Timed:
            assert loop.stdin and loop.stdout
            print(next(seeds), file=loop.stdin, flush=True)
            shots, seconds = loop.stdout.readline().split()
            return Timed(1, int(shots), float(seconds))

        yield run


def cpu_seconds(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return time.process_time() - began


def in_turns(player: Player, runs: int, plain: Callable[[], Timed] | None) -> tuple[Timed, Timed | None]:
    """The two take turns all the way through, so that a slow spell of the machine falls on both alike."""
    own, base, since = [], [], SLICE_SECONDS
    for number in range(1, runs + 1):
        if plain and since >= SLICE_SECONDS:
            base += [plain() for _run in range(PLAIN_RUNS)]
            since = 0
        began = time.process_time()
        own.append(Timed(1, player.run(number).shots, time.process_time() - began))
        since += own[-1].seconds
    return total(own), total(base) if base else None


def wall_seconds(save: Path, jobs: int) -> tuple[float, bytes]:
    """From starting `ryf` to its end."""
    command = [sys.executable, "-m", "ryf_tui", "simulate", str(save), "--json"]
    began = time.perf_counter()
    printed = subprocess.check_output([*command, "--runs", str(SHARED_RUNS), "--jobs", str(jobs)], cwd=ROOT)
    return time.perf_counter() - began, printed


def suggest_and_next(session: Session) -> tuple[float, float]:
    """The mean cost of each over one whole fight. `n` is saved and drawn, but not sent to a terminal."""
    desk, autoplay = Desk(), autoplay_of(session.game)
    desk.open(GmScreen(desk, session))

    def press_n() -> None:
        desk.press("n")
        desk.draw(80, 24)

    suggesting, passing = [], []
    session.run("start")
    while autoplay.verdict(session.state) is None and session.state.round <= 10:
        suggesting.append(cpu_seconds(partial(session.run, "suggest")))
        passing.append(cpu_seconds(press_n))
        session.run("undo")
        session.run("auto")
    return 1000 * mean(suggesting), 1000 * mean(passing)


def _row(title: str, timed: Timed, ratio: str = "", target: str = "") -> str:
    return f"| {title} | {timed.runs / timed.seconds:,.1f} | {timed.rate:,.0f} | {ratio} | {target} |"


def _met(passed: bool) -> str:
    return "met" if passed else "NOT met"


def _report_two_processes(save: Path) -> None:
    """They take turns, and the middle pair is given: one slow spell of the machine would decide a single pair."""
    pairs = [[wall_seconds(save, jobs) for jobs in (1, 2)] for _pair in range(SHARED_PAIRS)]
    times = sorted((one / two, one, two) for (one, _alone), (two, _shared) in pairs)
    gain, one, two = times[len(times) // 2]
    is_same = len({printed for pair in pairs for _seconds, printed in pair}) == 1
    print(
        f"\n{SHARED_RUNS} runs of that fight take {one:.1f} s in one process and {two:.1f} s in two: {gain:.2f} times"
        f" as quick (1.7, {_met(gain >= 1.7)}), in pairs from {times[0][0]:.2f} to {times[-1][0]:.2f}."
        f" The results are {'the same' if is_same else 'DIFFERENT'}."
    )


def main(folder: Path, runs: int) -> None:
    missing = unpack_baseline(folder / "baseline")
    sessions = [
        Session.open(folder / f"{n}.toml", find_game, "ryf1942", 1, work.script)
        for n, work in enumerate(WORKS)
    ]
    fresh = Session.open(folder / "asked.toml", find_game, "ryf1942", 1, WORKS[1].script)
    suggest, next_ = suggest_and_next(fresh)
    print("| Work | Runs a second | Shots a second | Times the plain loop | Target |\n|---|---|---|---|---|")
    for work, session in zip(WORKS, sessions, strict=True):
        player = Player(session.game, Trial("ryf1942", session.state, session.library.content, 1))
        with nullcontext() if missing else plain_loop(folder / "baseline") as loop:
            own, plain = in_turns(player, runs, loop)
        if not plain:
            print(_row(work.title, own), flush=True)
            continue
        if work is WORKS[0]:
            print(_row(f"That fight in a plain loop, at {BASELINE}", plain, "1"))
        ratio = own.rate / plain.rate
        target = f"{work.target:g}, {_met(ratio >= work.target)}" if work.target else ""
        print(_row(work.title, own, f"{ratio:.2f}", target), flush=True)
    _report_two_processes(sessions[0].path)
    print(
        f"On the mapped Carentan `suggest` takes {suggest:.1f} ms and `n` {next_:.1f} ms:"
        f" {suggest / next_:.2f} times as long (at most 3, {_met(suggest <= 3 * next_)})."
    )
    if missing:
        print(missing)


if __name__ == "__main__":
    # As in `ryf` itself.
    gc.set_threshold(200_000)
    with tempfile.TemporaryDirectory(prefix=".bench-", dir=ROOT) as scratch:
        os.environ["RYF_HOME"] = scratch
        main(Path(scratch), int(sys.argv[1]) if sys.argv[1:] else RUNS)
