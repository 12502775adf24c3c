"""Real programs: killed at random moments, and sharing one save. `make test-kill` runs 1,000 kills."""

import json
import os
import random
import signal
import time
from contextlib import contextmanager

import pytest

from ryf_tui.engine.errors import Refused
from ryf_tui.session import Session
from ryf_tui.systems import find_game
from tests.harness import Table
from tests.storage.saved_games import FIGHT, SAVE, fight, on_disk, opened, points
from tests.terminal.pty_screen import environment
from tests.terminal.warm_start import WarmProcess

KILLS = int(os.environ.get("RYF_KILLS", "24"))
KILLS_A_SAVE = 4
MOVES = ("next", "roll 3d6", "hurt Hans 1d4", "heal Hans 1d4", "add Otto count=2", "note x", "undo", "redo")


@contextmanager
def started(*words):
    (its_input, to_it), (from_it, its_output) = os.pipe(), os.pipe()
    program = WarmProcess(["run", SAVE, *words], [its_input, its_output, 2], environment())
    os.close(its_input)
    os.close(its_output)
    with os.fdopen(to_it, "w") as program.stdin, os.fdopen(from_it) as program.stdout:
        yield program
    program.wait()


def script_from(past, chance):
    """Commands that will all go through, and the games passed so far after each, worked out with no disk."""
    table, undone, lines, stages = Table(), [], [], [past]
    tried = 0
    while len(lines) < 40:
        tried += 1
        assert tried <= 80, "more than half of the moves are refused"
        line = chance.choice(MOVES)
        if line == "undo" and len(past) > 1:
            *past, last = past
            undone.append(last)
        elif line == "redo" and undone:
            past = [*past, undone.pop()]
        else:
            table.state, table.log = past[-1]
            try:
                table.do(line)
            except Refused:
                continue
            if table.state is past[-1][0]:
                continue
            past, undone = [*past, (table.state, table.log)], []
        lines.append(line)
        stages.append(past)
    return lines, stages


@pytest.mark.parametrize("seed", range(KILLS // KILLS_A_SAVE))
def test_a_kill_loses_no_acknowledged_command(seed):
    chance = random.Random(seed)
    session = Table("\n".join(FIGHT))
    past = [(session.state, session.log)]
    fight()
    for _kill in range(KILLS_A_SAVE):
        lines, stages = script_from(past, chance)
        with started("--json") as program:
            program.stdin.write("\n".join(lines) + "\n")
            program.stdin.flush()
            replies = [program.stdout.readline() for _reply in range(chance.randint(1, 10))]
            # Not a wait: it spreads the kill over every stage of a command.
            time.sleep(chance.uniform(0, 0.01))
            program.kill()
            replies += program.stdout.readlines()
        assert program.returncode == -signal.SIGKILL
        assert all(json.loads(reply)["ok"] for reply in replies)
        found = on_disk()
        # The command in hand may have been saved and not yet acknowledged.
        possible = stages[len(replies) : len(replies) + 2]
        past = next((stage for stage in possible if stage[-1] == (found.state, found.log)), None)
        assert past, f"The save is not as it was after {len(replies)} of {lines}"
    session = opened()
    for game in reversed(past[:-1]):
        session.run("undo")
        assert (session.state, session.log) == game


def test_two_programs_at_once_lose_nothing():
    with started() as first, started() as second:
        programs = {"first": first, "second": second}
        for name, program in programs.items():
            program.stdin.write(f"add {name}\n")
            program.stdin.flush()
        for name, program in programs.items():
            assert name in program.stdout.readline()
        for name, program in programs.items():
            program.stdin.write("".join(f"note {name} {number}\n" for number in range(40)))
            program.stdin.close()
        assert [len(program.stdout.readlines()) for program in programs.values()] == [40, 40]
    assert (first.returncode, second.returncode) == (0, 0)
    said = [line.text for entry in on_disk().log for line in entry.lines]
    for name in programs:
        assert [text for text in said if text.startswith(f"Note: {name}")] == [
            f"Note: {name} {number}" for number in range(40)
        ]


def test_two_sessions_share_one_history():
    first, second = fight(), opened()
    first.run("hurt Hans 4")
    second.run("hurt Hans 1")
    assert first.follow() and points(first)["Hans"] == 13
    assert not first.follow()
    assert first.run("undo").text == "Undone: hurt Hans 1"
    assert second.run("undo").text == "Undone: hurt Hans 4"
    assert first.run("redo").text == "Redone: hurt Hans 4"


def test_a_demo_whose_name_is_taken_meanwhile_gets_the_next(monkeypatch):
    first = Session.demo(find_game, "ryf1942")
    names = iter([first.path, first.path.with_name("second.toml")])
    monkeypatch.setattr("ryf_tui.storage.folders.unused_save", lambda _stem: next(names))
    assert Session.demo(find_game, "ryf1942").path.name == "second.toml"
