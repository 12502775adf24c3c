"""What is kept from state to state is always what would be worked out afresh."""

import random

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.indexes import steady
from ryf_tui.engine.knowledge import Grasp
from ryf_tui.engine.seats import TABLE
from ryf_tui.games.ryf1942.knowledge import Intelligence
from ryf_tui.games.ryf1942.rules.battlefield.sight import sees
from ryf_tui.games.ryf1942.rules.turns.initiative import is_waiting, next_up
from tests.harness import Table, assert_share

FIELD = """
map 12 8
terrain wall F1 F7
terrain door F4
add Ann pc side=allies at=B2
add Bob side=allies at=B6
add Carl side=axis at=J2
add Dirk side=axis at=J6
add Car vehicle=Kübelwagen side=axis at=K4
house fog
start
"""
CHANGES = (
    "move {who} {square}", "move Car {square}", "door F4", "hurt {who} 12", "heal {who} 30", "next",
    "set {who} hidden={yes}", "set Car hidden={yes}", "set {who} side={side}", "set {who} pc={yes}",
    "set {who} reserve={yes}", "set {who} fled={yes}", "board {who} Car", "leave {who}", "init {who} {number}",
    "delay {who} Dirk", "house night={number}", "smoke {square}",
)  # fmt: skip


def _afresh(known):
    state = known.state
    clear = {piece.id: known._grasp_in_the_clear(piece) for piece in state.pieces}
    eyes = [unit for unit in state.units if unit.standing and clear[unit.id] is Grasp.ALL]
    outlines = (piece for piece in state.pieces if clear[piece.id] is Grasp.OUTLINE)
    return [piece for piece in outlines if any(sees(state, eye, piece) for eye in eyes)]


def test_who_is_in_sight_and_who_is_next_never_go_stale():
    table, luck, accepted = Table(FIELD), random.Random(1), 0
    for _step in range(500):
        line = luck.choice(CHANGES).format(
            who=luck.choice(("Ann", "Bob", "Carl", "Dirk")),
            square=f"{luck.choice('ABCDEGHIJKL')}{luck.randint(1, 8)}",
            yes=luck.choice(("yes", "no", "no")),
            side=luck.choice(("allies", "axis")),
            number=luck.randint(0, 40),
        )
        try:
            table.do(line)
        except Refused:
            continue
        state, accepted = table.state, accepted + 1
        for seat in (*[TABLE][: len(state.characters)], *Intelligence.seats(state)):
            known = Intelligence(state, seat)
            assert known.sighted() == _afresh(known), line
        assert next_up(state) == next((unit for unit in state.in_order if is_waiting(state, unit)), None), (
            line
        )
    assert_share(accepted, 500, 0.6)


def test_a_steady_index_is_built_again_only_when_its_part_changes():
    built = []
    first_letters = steady(lambda word: word[0], lambda words: built.append(words) or len(built))
    lists = [("ant", "bee"), ("asp", "bee"), ("asp", "cod"), ("asp",)]
    assert [first_letters(words) for words in lists] == [2, 2, 3, 4]
