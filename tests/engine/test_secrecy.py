"""Nothing secret reaches a seat, by any road, in any game."""

from collections import Counter
from dataclasses import replace
from importlib import import_module
from pathlib import Path

import pytest

from tests import harness
from tests.secrecy import play_out

RUNS, STEPS = 6, 40
CASES = [
    pytest.param(path.parent.name, case, id=f"{path.parent.name}-{case.seat or 'table'}")
    for path in sorted(Path(__file__).parents[1].glob("games/*/secret_cases.py"))
    for case in import_module(f"tests.games.{path.parent.name}.secret_cases").CASES
]


@pytest.mark.parametrize(("system", "case"), CASES)
def test_two_games_that_differ_only_in_secrets_look_the_same(system, case):
    accepted = Counter()
    for seed in range(RUNS):
        play_out(system, case, seed, STEPS, accepted)
    assert [line for line in (*case.public, *case.secret) if not accepted[line]] == []
    assert accepted.total() >= RUNS * STEPS / 2


@pytest.mark.parametrize(("system", "case"), CASES)
def test_the_property_notices_a_game_that_keeps_no_secret(system, case, monkeypatch):
    game = harness.find_game(system)

    class Blabbing(game.knowledge):
        def known_state(self, content):
            return self.state

    monkeypatch.setattr(harness, "find_game", lambda name: replace(game, knowledge=Blabbing))
    with pytest.raises(AssertionError, match=r"report|board|completions"):
        play_out(system, case, 0, STEPS, Counter())
