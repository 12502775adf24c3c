"""Nothing secret reaches a seat, by any road, in any game."""

import os
import re
from collections import Counter
from dataclasses import replace
from importlib import import_module
from pathlib import Path

import pytest

from ryf_tui.session import Session
from tests import harness
from tests.secrecy import play_out

RUNS, STEPS = 6, 40
MOST_RUNS = 24
"""It goes on past `RUNS` until each of a case's lines has gone through."""
CASES = [
    pytest.param(path.parent.name, case, id=f"{path.parent.name}-{case.seat or 'table'}")
    for path in sorted(Path(__file__).parents[1].glob("games/*/secret_cases.py"))
    for case in import_module(f"tests.games.{path.parent.name}.secret_cases").CASES
]


@pytest.mark.parametrize(("system", "case"), CASES)
def test_two_games_that_differ_only_in_secrets_look_the_same(system, case):
    accepted = Counter()
    for runs in range(1, MOST_RUNS + 1):
        play_out(system, case, runs - 1, STEPS, accepted)
        untried = [line for line in (*case.public, *case.secret) if not accepted[line]]
        if runs >= RUNS and not untried:
            break
    assert untried == []
    assert accepted.total() >= runs * STEPS / 2


@pytest.mark.parametrize(("system", "case"), CASES)
def test_the_property_notices_a_game_that_keeps_no_secret(system, case, monkeypatch):
    game = harness.find_game(system)

    class Blabbing(game.knowledge):
        def known_state(self, content):
            return self.state

    monkeypatch.setattr(harness, "find_game", lambda name: replace(game, knowledge=Blabbing))
    with pytest.raises(AssertionError, match=r"report|board|completions"):
        play_out(system, case, 0, STEPS, Counter())


def saved(system, script):
    return Session.open(Path("game.toml"), harness.find_game, system, 1, script.splitlines())


@pytest.mark.parametrize(("system", "case"), CASES)
def test_two_damaged_saves_that_differ_only_in_secrets_are_refused_alike(system, case):
    viewer, refusals = ("--as", case.seat) if case.seat else ("--players",), []
    for script in (case.scene, f"{case.scene}\n{case.secret_scene.format(number=7)}"):
        save = saved(system, script).path
        save.write_text(re.sub(r"(?m)^(id|seed) =", r"\1d =", save.read_text("utf-8")), "utf-8")
        refusals.append([harness.ryf(action, save, *viewer) for action in ("show", "export")])
        for file in Path().glob("game.toml*"):
            file.unlink()
    assert refusals[0] == refusals[1]


@pytest.mark.skipif(os.name != "posix", reason="needs Unix permissions")
@pytest.mark.parametrize(("system", "case"), CASES)
def test_a_private_save_leaves_nothing_beside_it_for_others_to_read(system, case):
    session = saved(system, f"{case.scene}\n{case.secret_scene.format(number=7)}")
    session.run("note before")
    for file in Path().glob("game.toml*"):
        file.chmod(0o600 if file == session.path else 0o644)
    session.run("note after")
    beside = [file for file in Path().iterdir() if file.is_file() and file.stat().st_size]
    assert len(beside) >= 3 and [file.name for file in beside if file.stat().st_mode & 0o077] == []
