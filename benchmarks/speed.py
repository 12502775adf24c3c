"""`make bench`: times an installed `ryf` beside two baselines, and prints the first table of docs/speed.md.

Usage: python -m benchmarks.speed BIN [starts], where BIN is the folder with the installed `ryf` and its `python`.
With `starts` only the rows of starts are run.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median, quantiles
from typing import NamedTuple

from benchmarks.long_log import lengthen
from benchmarks.stopwatch import Terminal

HERE = Path(__file__).parent
PASSES = int(os.environ.get("PASSES", "11"))
PAIRS = int(os.environ.get("PAIRS", "40"))
KEYS = 25
FORMS = 3
"""Each is another man's, and the first is the first form that the program opens."""
LOG_LINES = (1_000, 100_000)


def fight(units: int) -> list[str]:
    """Every unit has a turn of its own, and every pane is in use."""
    men = [f'add "Man {n}" from="US rifleman" at=wall init={1000 - n}' for n in range(1, units)]
    return [
        *men,
        'add Crew from="German mortar crew" at=ridge init=1',
        "start",
        "timer patrol 900",
        "ignite barn with=flamethrower",
        "mortar Crew at=wall dist=2400 rolled=25",
    ]


def mapped(*lines: str) -> list[str]:
    """These lines, with enough player characters that each timed key passes the turn to the next."""
    party = [f'add "Man {n}" from="US rifleman" pc' for n in range(1, KEYS + 4)]
    order = [f'init "Man {n}" {1000 - n}' for n in range(1, KEYS + 4)]
    return [*party, *lines, *order, "start"]


SAVES = {
    "mapped": mapped("mission carentan map", "alarm", "move Man hedgerow", "move Able,Baker orchard"),
    "unmapped": mapped("mission carentan", "alarm", "move Man hedgerow", "move Able,Baker orchard"),
    "large": mapped(
        "map 200 200",
        *(f"terrain hedge A{row} GR{row}" for row in range(10, 200, 20)),
        *(
            f"building {left}{row} {right}{row + 5}"
            for left, right in (("K", "R"), ("CA", "CH"))
            for row in range(2, 190, 20)
        ),
        "area west A1 H8",
        "area east AA1 AH8",
        "move Man west",
        'add Foe count=30 from="German rifleman" squad=Foes at=east init=1',
        "house fog",
    ),
    "60": fight(60),
    "600": fight(600),
    # Ten lines to a command keep the making of it short.
    "long": [*fight(60), *["heal " + ",".join(f"man{n}" for n in range(1, 11)) + " 0"] * 1000],
    "squads": [
        'add Able count=10 from="US rifleman" squad=Able at=wall init=30',
        'add Crew from="US mortar crew" at=ridge init=9',
        'add Foe count=20 from="German rifleman" squad=Foes at=barn cover=large init=2',
        'add Man count=29 from="German rifleman" at=far unaware init=1',
        "dist wall barn 200",
        "start",
        "mortar Crew at=barn dist=400 rolled=25",
        "next",
        "next",
    ],
}


class Pairs(NamedTuple):
    """The times of two programs. The two at one index were taken one straight after the other."""

    own: list[float]
    base: list[float]

    @classmethod
    def timed(cls, own: Callable[[], float], base: Callable[[], float], count: int) -> "Pairs":
        """They take turns to go first, so that neither always runs in the other's wake."""
        pairs = cls([], [])
        both = [(pairs.own, own), (pairs.base, base)]
        for number in range(count):
            for times, launch in reversed(both) if number % 2 else both:
                times.append(launch())
        return pairs

    @property
    def ratios(self) -> list[float]:
        return [own / base for own, base in zip(self.own, self.base, strict=True)]


def row(title: str, own: str, against: str, ratio: float, most: float) -> str:
    return f"| {title} | {own} | {against} | {ratio:.2f} | {most:.2f} | {'yes' if ratio <= most else 'NO'} |"


class Bench:
    def __init__(self, bin_folder: Path, work: Path) -> None:
        self.ryf, self.python, self.work = str(bin_folder / "ryf"), str(bin_folder / "python"), work
        self.env = {
            "PATH": os.environ["PATH"],
            "TERM": "xterm-256color",
            "LANG": "C.UTF-8",
            "RYF_HOME": str(work),
        }
        self.seen: dict[str, list[float]] = defaultdict(list)
        self.starts: list[str] = []
        self.spreads: list[str] = []
        for name, lines in SAVES.items():
            command = [self.ryf, "run", str(work / "made" / f"{name}.toml"), "--seed", "1"]
            subprocess.run(
                command,
                input="\n".join(lines),
                text=True,
                env=self.env,
                check=True,
                stdout=subprocess.DEVNULL,
            )
        for lines in LOG_LINES:
            lengthen(Path(shutil.copy(work / "made" / "60.toml", work / "made" / f"log{lines}.toml")), lines)
        (work / "played").mkdir()

    def play(self, name: str) -> Terminal:
        for file in (self.work / "made").glob(f"{name}.toml*"):
            # Flushed, or the program would be timed while this copy goes to the disk.
            with Path(shutil.copy(file, self.work / "played")).open("rb") as copy:
                os.fsync(copy.fileno())
        return Terminal([self.ryf, "play", str(self.work / "played" / f"{name}.toml")], self.env, "? help")

    def baseline(self, name: str) -> Terminal:
        return Terminal([self.python, str(HERE / f"{name}.py")], self.env, "Ready")

    def turns(self, label: str, terminal: Terminal, shows: str = "Man {} acts") -> None:
        samples = [terminal.press("n", shows.format(number + 2)) for number in range(KEYS)]
        self.seen[f"{label} start"].append(terminal.start.ms)
        self.seen[f"{label} first"].append(samples[0].ms)
        self.seen[f"{label} n"] += [sample.ms for sample in samples[1:]]
        self.seen[f"{label} bytes"] += [sample.sent for sample in samples]
        self.seen[f"{label} memory"].append(terminal.megabytes())

    def one_pass(self) -> None:
        """Every program once, so that a slow spell of the machine falls on all alike."""
        with self.baseline("bare_app") as terminal:
            self.turns("bare", terminal, "Ready")
        with self.baseline("stock_tracker") as terminal:
            self.turns("stock", terminal)
        for name in ("60", "600", "long"):
            with self.play(name) as terminal:
                self.turns(name, terminal)
        for name in ("unmapped", "mapped", "large"):
            with self.play(name) as terminal:
                self.map_keys(name, terminal)
        with self.play("squads") as terminal:
            self.heavy_keys(terminal)

    def start_of(self, name: str) -> float:
        with self.baseline(name) if name == "bare_app" else self.play(name) as terminal:
            return terminal.start.ms

    def look_up(self) -> float:
        began = time.perf_counter()
        subprocess.run([self.ryf, "ref", "garand"], env=self.env, check=True, stdout=subprocess.DEVNULL)
        return 1000 * (time.perf_counter() - began)

    def time_starts(self) -> None:
        bare, fight, short, long = (
            partial(self.start_of, name) for name in ("bare_app", "60", "log1000", "log100000")
        )
        for title, own, base, name, most in [
            ("Start to a full screen, 60 units", fight, bare, "the bare app", 1.3),
            ("Start with 100,000 log lines", long, short, "1,000 lines", 1.3),
            ("`ryf ref garand`", self.look_up, bare, "the bare app's start", 0.5),
        ]:
            pairs = Pairs.timed(own, base, PAIRS)
            against = f"{name}, {median(pairs.base):.1f} ms"
            self.starts.append(row(title, f"{median(pairs.own):.1f} ms", against, median(pairs.ratios), most))
            low, _middle, high = quantiles(pairs.ratios)
            self.spreads.append(f"{low:.2f} to {high:.2f}")

    def starts_table(self, *more_rows: str) -> str:
        head = ["| Work | Median | Against | Ratio | Target | Met |", "|---|---|---|---|---|---|"]
        spreads = f"In the first rows, the middle half of {PAIRS} ratios: {'; '.join(self.spreads)}."
        return "\n".join([*head, *self.starts, *more_rows, "", spreads])

    def map_keys(self, name: str, terminal: Terminal) -> None:
        self.turns(name, terminal)
        for _man in range(FORMS):
            self.seen[f"{name} form"].append(terminal.press("a", "Esc back").ms)
            terminal.press("\x1b", "? help")
            terminal.press("k")
        if name != "unmapped":
            terminal.press("M", "Tab targets")
            self.seen[f"{name} cursor"] += [terminal.press("\x1b[C").ms for _step in range(KEYS)]
            self.seen[f"{name} move"].append(terminal.press("\r", "Move").ms)

    def heavy_keys(self, terminal: Terminal) -> None:
        self.seen["shell"].append(terminal.press("n", "Able acts").ms)
        terminal.press("u", "Undone")
        terminal.press("kk", "Able")
        self.seen["form"].append(terminal.press("a", "at least one hit").ms)
        self.seen["volley"].append(terminal.press("\r", "Able fire at Foes").ms)
        self.seen["idle"].append(terminal.idle_bytes(1))
        terminal.press(":", "Tab completes")
        self.seen["idle"].append(terminal.idle_bytes(1))
        terminal.press("\x7f/", "Reference")
        self.seen["search"] += [terminal.press(letter).ms for letter in "garand"]

    def table(self) -> str:
        m = {label: median(values) for label, values in self.seen.items()} | {"idle": max(self.seen["idle"])}
        rows = [
            ("`n`, saved and painted, 60 units", "60 n", "ms", 1 / 3, "stock n", "the stock tracker"),
            ("`n`, 600 units", "600 n", "ms", 1.5, "60 n", "60 units"),
            ("`n`, 60 units and 10,000 log lines", "long n", "ms", 1.5, "60 n", "60 units"),
            ("The first key after opening", "60 first", "ms", 3, "60 n", "a later key"),
            ("Memory, 60 units", "60 memory", "MB", 1.6, "bare memory", "the bare app"),
            ("`n`, mapped Carentan with fog", "mapped n", "ms", 1.5, "unmapped n", "`n` with no map"),
            ("A step of its map's cursor", "mapped cursor", "ms", 1.5, "unmapped n", "`n` with no map"),
            ("Opening its attack form, on the map", "mapped form", "ms", 2, "unmapped n", "`n` with no map"),
            ("`n`, 200x200 squares with fog", "large n", "ms", 1, "stock n", "the stock tracker"),
            ("A step of that map's cursor", "large cursor", "ms", 1, "stock n", "the stock tracker"),
            ("Opening a move on that map", "large move", "ms", 1, "stock n", "the stock tracker"),
            ("A volley of ten", "volley", "ms", 1, "stock n", "the stock tracker"),
            ("A shell landing among 20 men", "shell", "ms", 1, "stock n", "the stock tracker"),
            ("Opening a squad's attack form", "form", "ms", 1, "stock n", "the stock tracker"),
            ("A key in the reference", "search", "ms", 1, "stock n", "the stock tracker"),
        ]
        lines = [
            row(title, f"{m[own]:.1f} {unit}", f"{name}, {m[base]:.1f} {unit}", m[own] / m[base], most)
            for title, own, unit, most, base, name in rows
        ]
        for title, own, most, against in [
            ("Bytes sent for `n`", "60 bytes", 4000, f"the stock tracker, {m['stock bytes']:.0f} B"),
            ("Bytes sent while idle, bar open or shut (most)", "idle", 0, ""),
        ]:
            lines.append(
                f"| {title} | {m[own]:.0f} B | {against} | | {most} B | {'yes' if m[own] <= most else 'NO'} |"
            )
        extra = f"A key in the bare app: {m['bare n']:.1f} ms. Start with 600 units: {m['600 start']:.0f} ms."
        return f"{self.starts_table(*lines)}\n{extra}"


if __name__ == "__main__":
    if len(sys.argv) < 2 or sys.argv[2:] not in ([], ["starts"]):
        sys.exit(__doc__)
    # The saves are written beside the checkout, so that fsync meets a real disk and not a RAM one.
    with tempfile.TemporaryDirectory(prefix=".bench-", dir=HERE.parent) as folder:
        bench = Bench(Path(sys.argv[1]).absolute(), Path(folder))
        bench.time_starts()
        if sys.argv[2:] == ["starts"]:
            print(bench.starts_table())
        else:
            for _pass in range(PASSES):
                bench.one_pass()
            print(bench.table())
