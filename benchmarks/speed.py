"""`make bench`: times an installed `ryf` beside two baselines, and prints the first table of docs/speed.md.

Usage: python -m benchmarks.speed BIN, where BIN is the folder with the installed `ryf` and its `python`.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from statistics import median

from benchmarks.long_log import lengthen
from benchmarks.stopwatch import Terminal

HERE = Path(__file__).parent
PASSES = int(os.environ.get("PASSES", "11"))
KEYS = 25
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


SAVES = {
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
            shutil.copy(file, self.work / "played")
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
        with self.play("squads") as terminal:
            self.heavy_keys(terminal)
        for lines in LOG_LINES:
            with self.play(f"log{lines}") as terminal:
                self.seen[f"log{lines} start"].append(terminal.start.ms)
        # Or the next pass would wait for the long log to reach the disk.
        os.sync()
        for _run in range(3):
            began = time.perf_counter()
            subprocess.run([self.ryf, "ref", "garand"], env=self.env, check=True, stdout=subprocess.DEVNULL)
            self.seen["ref"].append(1000 * (time.perf_counter() - began))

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
            ("Start to a full screen, 60 units", "60 start", "ms", 1.3, "bare start", "the bare app"),
            ("Start with 100,000 log lines", "log100000 start", "ms", 1.3, "log1000 start", "1,000 lines"),
            ("`n`, saved and painted, 60 units", "60 n", "ms", 1 / 3, "stock n", "the stock tracker"),
            ("`n`, 600 units", "600 n", "ms", 1.5, "60 n", "60 units"),
            ("`n`, 60 units and 10,000 log lines", "long n", "ms", 1.5, "60 n", "60 units"),
            ("The first key after opening", "60 first", "ms", 3, "60 n", "a later key"),
            ("Memory, 60 units", "60 memory", "MB", 1.6, "bare memory", "the bare app"),
            ("`ryf ref garand`", "ref", "ms", 0.5, "bare start", "the bare app's start"),
            ("A volley of ten", "volley", "ms", 1, "stock n", "the stock tracker"),
            ("A shell landing among 20 men", "shell", "ms", 1, "stock n", "the stock tracker"),
            ("Opening a squad's attack form", "form", "ms", 1, "stock n", "the stock tracker"),
            ("A key in the reference", "search", "ms", 1, "stock n", "the stock tracker"),
        ]
        lines = ["| Work | Median | Against | Ratio | Target | Met |", "|---|---|---|---|---|---|"]
        for title, own, unit, most, base, name in rows:
            ratio = m[own] / m[base]
            cells = (
                title,
                f"{m[own]:.1f} {unit}",
                f"{name}, {m[base]:.1f} {unit}",
                f"{ratio:.2f}",
                f"{most:.2f}",
            )
            lines.append(f"| {' | '.join(cells)} | {'yes' if ratio <= most else 'NO'} |")
        for title, own, most, against in [
            ("Bytes sent for `n`", "60 bytes", 4000, f"the stock tracker, {m['stock bytes']:.0f} B"),
            ("Bytes sent while idle, bar open or shut (most)", "idle", 0, ""),
        ]:
            lines.append(
                f"| {title} | {m[own]:.0f} B | {against} | | {most} B | {'yes' if m[own] <= most else 'NO'} |"
            )
        extra = f"A key in the bare app: {m['bare n']:.1f} ms. Start with 600 units: {m['600 start']:.0f} ms."
        return "\n".join([*lines, "", extra])


if __name__ == "__main__":
    # The saves are written beside the checkout, so that fsync meets a real disk and not a RAM one.
    with tempfile.TemporaryDirectory(prefix=".bench-", dir=HERE.parent) as folder:
        bench = Bench(Path(sys.argv[1]).absolute(), Path(folder))
        for _pass in range(PASSES):
            bench.one_pass()
        print(bench.table())
