"""The second table of docs/speed.md: the CPU that a job takes at three sizes, each ten times the last.

Usage: python -m benchmarks.growth [WORDS], to run only the rows whose titles have those words.
"""

import gc
import os
import sys
import tempfile
import time
from collections.abc import Callable, Iterable
from itertools import pairwise
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

from benchmarks.long_log import lengthen
from ryf_tui.engine.grid.squares import square_name
from ryf_tui.engine.records import replace
from ryf_tui.engine.reducer import Rules
from ryf_tui.session import Session
from ryf_tui.storage import folders, library
from ryf_tui.systems import find_game
from ryf_tui.ui.screens.gm_screen import GmScreen
from ryf_tui.ui.screens.players_screen import PlayersScreen
from ryf_tui.ui.toolkit.desk import Desk

Job = Callable[[], object]
Preparation = Callable[[int], Job]
RUNS = int(os.environ.get("PASSES", "5"))
UNITS, LOG_LINES = (50, 500, 5_000), (1_000, 10_000, 100_000)


class Row(NamedTuple):
    title: str
    counted: str
    sizes: tuple[int, ...]
    prepare: Preparation


def _rules(system: str) -> Rules:
    game = find_game(system)
    return Rules(game, library.load(game).content)


def _after(rules: Rules, lines: Iterable[str]) -> object:
    state = rules.game.state(seed=1)
    for line in lines:
        state = rules.apply(state, line).state
    return state


def command(system: str, scene: str, line: str) -> Preparation:
    """One command on the rules alone. `{half}` in the scene is half the units."""

    def prepare(size: int) -> Job:
        rules = _rules(system)
        state = replace(_after(rules, scene.format(half=size // 2 - 1).split(" / ")))
        return lambda: rules.apply(state, line)

    return prepare


def _save(lines: Iterable[str]) -> Path:
    save = folders.data_folder() / "game.toml"
    Session.open(save, find_game, "ryf1942", 1, list(lines))
    return save


def _shown(screen: type[GmScreen | PlayersScreen], session: Session) -> Desk:
    desk = Desk()
    desk.open(screen(desk, session))
    desk.draw(80, 24)
    return desk


def own_content(system: str, shelf: str, keys: str) -> Preparation:
    def prepare(size: int) -> Job:
        folder = folders.own_content(system)
        folder.mkdir(parents=True)
        (folder / "own.toml").write_text(
            "".join(f'[[{shelf}]]\nname = "Own {n}"\n{keys}\n' for n in range(size))
        )

        def load() -> None:
            if mistakes := library.load(find_game(system)).mistakes:
                raise ValueError(mistakes[0])

        return load

    return prepare


def misspelt_content(size: int) -> Job:
    folder = folders.own_content("ryf1942")
    folder.mkdir(parents=True)
    rows = (f'[[templates]]\nname = "Own {n}"\nfrom = "Onw {n}"\n' for n in range(size))
    (folder / "own.toml").write_text("".join(rows))
    return lambda: library.load(find_game("ryf1942"))


def squadrons_moved(size: int) -> Job:
    rules = _rules("planetfall")
    state: Any = _after(rules, ["add S faction=terran"])
    batch = tuple(replace(state.squadrons[0], id=10 + n, name=f"S {n}") for n in range(size))
    return lambda: rules.apply(replace(state, squadrons=batch), "set S at=20,20 force")


def seemingly_wiped_out(size: int) -> Job:
    """Each formation has one counter eliminated in sight, and one hidden."""
    rules = _rules("warstorm")
    state: Any = _after(rules, ["add Seen formation=F side=X", "add Unseen formation=F hidden", "start"])
    formations = [
        replace(state.formations[0], id=10 + n, name=f"F{n}", group=9, activated=0) for n in range(size)
    ]
    units = [
        replace(unit, id=10 + size + 2 * n + m, name=f"{unit.name}{n}", formation=f"F{n}", steps=m)
        for n in range(size)
        for m, unit in enumerate(state.units)
    ]
    state = replace(state, formations=tuple(formations), units=tuple(units), turn=0, last_id=10 + 3 * size)
    return lambda: rules.apply(state, "activate F0 force")


def csv_import(size: int, name: str = "Man {}") -> Job:
    sheet = folders.data_folder() / "roster.csv"
    sheet.write_text("name,side,F,weapon\n" + "".join(f"{name.format(n)},axis,7,mp40\n" for n in range(size)))
    session = Session.open(_save([]), find_game, "")
    return lambda: session.run(f'import "{sheet}"')


def distances(size: int) -> Job:
    rules = _rules("ryf1942")
    return lambda: _after(rules, (f"dist post_{n} post_{n + 1} 50" for n in range(size)))


def _long_save(size: int) -> Path:
    save = _save(["add Man count=60 side=axis weapon=mp40", "start"])
    lengthen(save, size)
    return save


def opening(size: int) -> Job:
    save = _long_save(size)
    return lambda: _shown(GmScreen, Session.open(save, find_game, ""))


def watching(size: int) -> Job:
    save = _long_save(size)
    gm, watcher = Session.open(save, find_game, ""), _shown(PlayersScreen, Session.read(save, find_game))
    gm.run("next")
    watcher.poll()
    gm.run("next")
    return lambda: (watcher.poll(), watcher.draw(80, 24))


def among_walls(size: int) -> Job:
    rows = [f"wall A{row + 5} {square_name(99, row + 4)}" for row in range(size // 100)]
    desk = _shown(
        GmScreen,
        Session.open(_save(["map 200 999", "add Man count=10 at=A1", *rows, "start"]), find_game, ""),
    )
    desk.press("n")
    return lambda: (desk.press("n"), desk.draw(80, 24))


_FIGHT = (
    "add Able count={half} weapon=garand ranged=5 side=allies at=wall"
    " / add Foe count={half} side=axis at=barn / dist wall barn 100 / start"
)
_COUNTERS = (
    "tables practice / add Chief from=officer formation=Able side=X hex=C3 / add A count={half} from=rifles hex=C3"
    " / add B count={half} from=rifles formation=Foe side=Y hex=E3 hidden / start"
)
_COMMANDOS = "add A count={half} from=Commando loaded=1 / add B count={half} from=Commando loaded=1 / start"
_ROWS_OF_CONTENT = (100, 1_000, 10_000)
ROWS = [
    Row("`next round`", "units", UNITS, command("ryf1942", _FIGHT, "next round")),
    Row("A group attack", "units", UNITS, command("ryf1942", _FIGHT, "attack allies axis")),
    Row("Its odds", "units", UNITS, command("ryf1942", _FIGHT, "odds attack allies axis")),
    Row("War Storm's `fire`", "units", UNITS, command("warstorm", _COUNTERS, "fire A E3")),
    Row("War Storm's `spot`", "units", UNITS, command("warstorm", _COUNTERS, "spot A E3")),
    Row("Comandos's group `reload`", "units", UNITS, command("comandos", _COMMANDOS, "reload A,B")),
    Row(
        "Comandos's `next round`, all reloading",
        "units",
        UNITS,
        command("comandos", _COMMANDOS + " / reload A,B", "next round"),
    ),
    Row(
        "Own content",
        "templates",
        _ROWS_OF_CONTENT,
        own_content("ryf1942", "templates", 'weapons = ["MP40"]'),
    ),
    Row(
        "Own content, Comandos",
        "templates",
        _ROWS_OF_CONTENT,
        own_content("comandos", "templates", 'hp = 9\nweapons = ["Luger"]'),
    ),
    Row("Own content, all misspelt", "templates", _ROWS_OF_CONTENT, misspelt_content),
    Row("Planetfall's `set BATCH at=`", "squadrons", UNITS, squadrons_moved),
    Row("War Storm's `activate`, all seeming wiped out", "formations", (25, 250, 2_500), seemingly_wiped_out),
    Row("A CSV import, saved", "rows", UNITS, csv_import),
    Row("A CSV import, each row its own batch", "rows", UNITS, lambda size: csv_import(size, "Team{} 1")),
    Row("Entering distances", "distances", (20, 200, 2_000), distances),
    Row("`n`, saved and drawn", "walls", (500, 5_000, 50_000), among_walls),
    Row("Opening the screen, after imports", "log lines", LOG_LINES, opening),
    Row("`ryf watch`, for each change", "log lines", LOG_LINES, watching),
]


def milliseconds(prepare: Preparation, size: int) -> float:
    with tempfile.TemporaryDirectory() as home:
        os.environ["RYF_HOME"] = home
        job = prepare(size)
        gc.collect()
        began = time.process_time()
        job()
        return 1000 * (time.process_time() - began)


def measured(row: Row) -> str:
    times = [median(milliseconds(row.prepare, size) for _run in range(RUNS)) for size in row.sizes]
    steps = [later / earlier for earlier, later in pairwise(times)]
    cells = (
        row.title,
        " / ".join(f"{size:,}" for size in row.sizes) + f" {row.counted}",
        " / ".join(f"{ms:,.1f}" if ms < 100 else f"{ms:,.0f}" for ms in times),
        " / ".join(f"{step:.1f}" for step in steps),
    )
    return f"| {' | '.join(cells)} |"


if __name__ == "__main__":
    gc.set_threshold(50_000)
    print("| Work | Sizes | CPU, ms | Each step |\n|---|---|---|---|")
    for each in ROWS:
        if " ".join(sys.argv[1:]) in each.title:
            print(measured(each), flush=True)
