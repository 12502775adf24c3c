"""`ryf simulate`, and the simulator's page."""

import gc
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from ryf_tui.simulation.runs import Player
from ryf_tui.ui.screens import simulator_screen
from tests.harness import Screen, ryf

FIGHT = """
add Miller from="US NCO" pc at=wall
add Able count=2 from="US rifleman" squad=Able at=wall
add Foe count=3 from="German rifleman" squad=Foes at=barn
dist wall barn 150
"""


@pytest.fixture
def save():
    assert ryf("run", "game.toml", "--seed", 5, stdin=FIGHT).status == 0
    return Path("game.toml")


@pytest.fixture
def processes(monkeypatch):
    """Every one that the simulator starts."""
    started, start = [], subprocess.Popen

    def noting(*arguments, **settings):
        started.append(start(*arguments, **settings))
        return started[-1]

    monkeypatch.setattr(subprocess, "Popen", noting)
    return started


def files():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def test_the_json_has_the_promised_fields_and_no_file_is_touched(save):
    before = files()
    (result,) = ryf("simulate", save, "--json", "--jobs", 1).json
    assert files() == before
    assert list(result)[:6] == ["runs", "wins", "margin", "rounds", "shots", "units"]
    assert (result["runs"], list(result["wins"])) == (1000, ["allies", "axis", "undecided"])
    assert sum(result["wins"].values()) == pytest.approx(1)
    miller = result["units"][0]
    assert (
        miller["name"] == "Miller"
        and 1 > miller["incapacitated"] > miller["unconscious"] > miller["dead"] > 0
    )


def test_any_number_of_jobs_gives_the_same_and_another_seed_does_not(save, processes):
    one, two, three = (ryf("simulate", save, "--json", "--runs", 90, "--jobs", jobs) for jobs in (1, 2, 3))
    assert one == two == three == ryf("simulate", save, "--json", "--runs", 90, "--jobs", 1, "--seed", 5)
    assert (
        one.json[0]["units"]
        != ryf("simulate", save, "--json", "--runs", 90, "--jobs", 1, "--seed", 6).json[0]["units"]
    )
    assert len([process.wait(30) for process in processes]) == 5


def test_the_plain_report_says_what_it_measures(save):
    text = ryf("simulate", save, "--runs", 50, "--jobs", 1).out
    for words in (
        "50 runs, seed 5",
        "not your players'",
        "Who wins, ±",
        "Rounds: usually",
        "Miller",
        "Foes",
        "█",
    ):
        assert words in text
    assert ryf("simulate", save, "--runs", 50, "--jobs", 1, "--ascii").out.isascii()
    assert "Quién gana" in ryf("simulate", save, "--runs", 5, "--jobs", 1, "--lang", "es").out


def test_ctrl_c_gives_the_report_of_the_runs_so_far(save, monkeypatch):
    seven, run = ryf("simulate", save, "--json", "--runs", 7, "--jobs", 1), Player.run

    def interrupted(player, number):
        if number == 7:
            signal.raise_signal(signal.SIGINT)
        return run(player, number)

    monkeypatch.setattr(Player, "run", interrupted)
    stopped = ryf("simulate", save, "--json", "--jobs", 1)
    assert (stopped.status, stopped.out) == (130, seven.out)
    assert "Stopped early: 7 runs" in ryf("simulate", save, "--jobs", 1).out


def test_a_replay_is_that_very_run_and_can_be_stepped_through(save):
    two, three = (ryf("simulate", save, "--json", "--runs", runs, "--jobs", 1).json[0] for runs in (2, 3))
    assert ryf("simulate", save, "--replay", 3, "third.toml").status == 0
    end = ryf("show", "third.toml", "--json").json[0]
    down = {
        a["name"]: round(3 * b["unconscious"] - 2 * a["unconscious"])
        for a, b in zip(two["units"], three["units"], strict=True)
    }
    assert {unit["name"]: unit["hp"] <= 0 for unit in end["units"]} == down
    log = ryf("export", "third.toml").out
    assert log.count(" shoots ") + log.count(" fires a burst at ") == three["shots"] - two["shots"]
    assert "Run 3 of game, with seed 5" in log and "Foes: " in log
    assert ryf("run", "third.toml", stdin="undo").status == 0
    assert ryf("show", "third.toml", "--json").json[0] != end
    assert ryf("run", "third.toml", stdin="redo").status == ryf("check", "third.toml").status == 0
    assert ryf("show", "third.toml", "--json").json[0] == end


@pytest.mark.parametrize(
    ("words", "status", "message"),
    [
        (("--replay", 1, "game.toml"), 1, "already exists"),
        (("--replay", 0, "new.toml"), 1, "number of a run"),
        (("--replay", "new.toml", 1), 1, "number of a run"),
        (("--runs", 0), 2, "from 1 to"),
        (("--rounds", "many"), 2, "from 1 to"),
        (("--jobs", 65), 2, "from 1 to 64"),
    ],
)
def test_bad_options_are_named_and_change_nothing(save, words, status, message):
    before, ran = files(), ryf("simulate", save, *words)
    assert (ran.status, message in ran.err, files()) == (status, True, before)


def test_a_game_that_cannot_be_simulated_says_why():
    ryf("run", "empty.toml")
    ryf("run", "other.toml", "--system", "comandos")
    ryf("run", "alone.toml", stdin="add Ann side=allies")
    assert "nobody to play" in ryf("simulate", "empty.toml").err
    assert "has no commander" in ryf("simulate", "other.toml").err
    assert ryf("simulate", "missing.toml").status == 1 and not Path("missing.toml").exists()
    assert "decided as it stands" in ryf("simulate", "alone.toml", "--jobs", 1).out


def test_a_process_that_cannot_start_is_reported(save, monkeypatch):
    monkeypatch.setattr(sys, "executable", str(Path("no-python").absolute()))
    ran = ryf("simulate", save, "--jobs", 2)
    assert (ran.status, "could not start" in ran.err) == (1, True)


def until(screen, words):
    for _look in range(1200):
        screen.desk.poll()
        if words in screen.text:
            return screen
        time.sleep(0.05)
    raise AssertionError(f"no {words} in\n{screen.text}")


def test_the_key_plays_in_other_processes_and_replays_a_run(tmp_path, monkeypatch, processes):
    monkeypatch.setattr(simulator_screen, "RUNS", 40)
    monkeypatch.setattr(Player, "run", None)
    screen = Screen.on(tmp_path / "game.toml", FIGHT)
    state = screen.session.state
    assert "0/40" in screen.press("%").text
    for words in ("40/40", "Who wins", "Miller", "Foes", "not your players'"):
        assert words in until(screen, "Simulator: done").text
    until(screen.press(" "), "80/80")
    assert "Run 33" in screen.press("enter", "3", "3").text
    assert "game-run-33" in until(screen.press("enter"), "REPLAY").text
    assert "Undone" in screen.press("u").text
    assert "80/80" in screen.press("q").text
    assert "? help" in screen.press("escape").text and screen.session.state is state
    assert processes and all(process.wait(30) is not None for process in processes)


@pytest.mark.parametrize("leave", [" ", "escape", "quit"])
def test_stopping_or_leaving_ends_the_processes(tmp_path, monkeypatch, processes, leave):
    monkeypatch.setattr(simulator_screen, "RUNS", 10**6)
    screen = until(Screen.on(tmp_path / "game.toml", FIGHT).press("%"), "Who wins")
    if leave == "quit":
        screen.desk.quit()
        gc.collect()
    else:
        screen.press(leave)
    assert processes and all(process.wait(30) for process in processes)


def test_the_key_in_a_game_with_no_commander_says_so():
    assert "has no commander" in Screen.demo("comandos").press("%").text
