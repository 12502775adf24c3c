import random
from collections import Counter

import msgspec

from ryf_tui.engine.errors import Refused
from ryf_tui.storage import library
from ryf_tui.storage.writing import plain
from tests.games.warstorm.battles import battle

NAMES = (
    "Kompanie", "Vorhut", "Chasseurs", "Shultz", "zug1", "Zug", "Panzer", "Maxim", "Canon", "Heer", "G3", "@H4", "New",
)  # fmt: skip
LINES = (
    "fire {} {}", "fire {} {} force", "fire {} {} type=art force", "fire {} {} dist=2 terrain=Bog spotted",
    "fire {} {} share=ask dist=1 terrain=clear force", "odds fire {} {}", "spot {} {}", "share", "share {},{} force",
    "next force", "activate {}", "end force", "move {} H4", "set {} hex=no", "set {} hidden", "set {} formation={}",
    "hurt {} 2", "restore {}", "remove {}", "coordinate {} {} force", "separate {}", "morale {} fail", "rally {}",
    "add {} formation={} from=mortar", "formation {} name={}", "formation {} side={}", "block {} {}",
    "cell terrain bog ap 1", "hex G3 BOG", "tables own", "columns 2,6", "set {} hidden=no", "formation {} hits=1",
    "block {} {} open", "sight {} {}", "house sight=obey", "paste terrain;height|bog;2",
)  # fmt: skip
RUNS, STEPS = 40, 30


def check(table):
    loaded = msgspec.convert(plain(table.state), table.game.state)
    assert table.game.settle(loaded, table.rules.content) == table.state
    for players in (False, True, *table.game.seats(table.state)):
        board = table.game.board(table.scene(players=players))
        for entry in board.entries:
            assert len(board.draw(entry)) == len(board.headings)
            assert board.sheet(entry.key).title == entry.subject
            assert board.grid(entry.key).describe(6, 4).startswith("G3")


def test_any_run_leaves_a_state_that_draws_and_loads_unchanged():
    table, outcomes = battle(*library.demo_script("warstorm")), Counter()
    demo = table.state
    for seed in range(RUNS):
        chooser, table.state = random.Random(seed), demo
        for line in chooser.choices(LINES, k=STEPS):
            try:
                table.do(line.format(*chooser.choices(NAMES, k=2)))
                outcomes["accepted"] += 1
            except Refused:
                outcomes["refused"] += 1
        check(table)
    assert outcomes["accepted"] / outcomes.total() >= 0.4
