from contextlib import suppress

import msgspec
from hypothesis import given, settings
from hypothesis import strategies as st

from ryf_tui.engine.errors import Refused
from ryf_tui.storage import library
from ryf_tui.storage.writing import plain
from tests.games.warstorm.battles import battle

NAMES = st.sampled_from(
    [
        "Kompanie",
        "Vorhut",
        "Chasseurs",
        "Shultz",
        "zug1",
        "Panzer",
        "Maxim",
        "Canon",
        "Heer",
        "G3",
        "@H4",
        "New",
    ]
)
LINES = st.sampled_from(
    [
        "fire {} {}", "fire {} {} force", "fire {} {} type=art force", "fire {} {} dist=2 terrain=Bog spotted",
        "fire {} {} share=ask dist=1 terrain=clear force", "odds fire {} {}", "spot {} {}", "share", "share {},{} force",
        "next force", "activate {}", "end force", "move {} H4", "set {} hex=no", "set {} hidden", "set {} formation={}",
        "hurt {} 2", "restore {}", "remove {}", "coordinate {} {} force", "separate {}", "morale {} fail", "rally {}",
        "add {} formation={} from=mortar", "formation {} name={}", "formation {} side={}", "block {} {}",
        "cell terrain bog ap 1", "hex G3 BOG", "tables own", "columns 2,6",
    ]
)  # fmt: skip
DEMO = battle(*library.demo_script("warstorm")).state


@settings(derandomize=True, deadline=None, max_examples=40)
@given(st.lists(st.builds(str.format, LINES, NAMES, NAMES), min_size=12, max_size=30))
def test_any_run_leaves_a_state_that_draws_and_loads_unchanged(lines):
    table = battle()
    table.state = DEMO
    for line in lines:
        with suppress(Refused):
            table.do(line)
    loaded = msgspec.convert(plain(table.state), table.game.state)
    assert table.game.settle(loaded, table.rules.content) == table.state
    for players in (False, True):
        board = table.game.board(table.scene(players=players))
        for entry in board.entries:
            assert len(board.draw(entry)) == len(board.headings)
            assert board.sheet(entry.key).title == entry.subject
            assert board.grid(entry.key).describe(6, 4).startswith("G3")
