"""The `ryf` command's contract: output, exit status, and where saves are."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from ryf_tui import systems
from ryf_tui.engine.reducer import Rules
from ryf_tui.storage import folders
from tests.harness import ryf
from tests.terminal.pty_screen import RYF, environment

EXAMPLE = """\
# Two men and a barn
add Miller side=allies pc F=7 D=7 ranged=4 weapon=garand init=21

add Hans side=axis F=6 weapon=mp40 at=barn init=15
start
attack Miller Hans dist=200 cover=small dice=3,7,9,1,2
"""
every_game = pytest.mark.parametrize("system", systems.names())


def real(*words, **settings):
    settings = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "env": environment(), **settings}
    return subprocess.run([*RYF, *words], text=True, timeout=60, **settings)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_the_worked_example(encoding, newline):
    ran = ryf("run", "game", "--json", stdin=EXAMPLE.replace("\n", newline).encode(encoding))
    assert (ran.status, ran.err, len(ran.json)) == (0, "", 4)
    assert ran.json[-1].items() >= {"ok": True, "total": 18, "difficulty": 14, "damage": 13}.items()
    miller, hans = ryf("show", "game", "--json").json[0]["units"]
    assert (hans["hp"], hans["status"], miller["weapon"]["loaded"]) == (5, "incapacitated", 7)


def test_run_stops_at_the_first_refusal():
    ran = ryf("run", "game", "--json", stdin="add Hans\n\nhurt Otto 3\nhurt Hans 3\n")
    assert (ran.status, [reply["ok"] for reply in ran.json]) == (1, [True, False])
    assert ran.err.startswith("Line 3: ") and "Otto" in ran.err
    assert ryf("show", "game", "--json").json[0]["units"][0]["hp"] == 18


@pytest.mark.parametrize("line", ["note " + "x" * 1996, " " * 9000 + "next", "\0" * 100_000], ids=len)
def test_an_overlong_line_is_refused(line):
    assert ryf("run", "game", stdin=line) == (1, "", "Line 1: A command has at most 2000 characters.\n")


def test_a_comment_may_be_any_length():
    assert ryf("run", "game", stdin="#" + "x" * 20_000 + "\nnote hello") == (0, "Note: hello\n", "")


@pytest.mark.parametrize(
    "words",
    ["fly", "run", "run a b", "run a --system chess", "run a --seed x", "--lang fr", "check", "show a --js"],
)
def test_bad_usage(words):
    ran = ryf(*words.split())
    assert (ran.status, ran.out) == (2, "") and "usage: " in ran.err


@pytest.mark.parametrize("command", ["show", "export", "check", "restore"])
def test_a_missing_save_is_not_made_by_looking(command):
    ran = ryf(command, "game")
    assert ran.status == 1 and "no such file" in ran.err
    assert list(Path().iterdir()) == []


def test_looking_writes_nothing():
    ryf("run", "game.toml", stdin=EXAMPLE)
    before = {path: path.stat().st_mtime_ns for path in Path().iterdir()}
    assert [ryf(command, "game.toml").status for command in ("show", "export", "check")] == [0, 0, 0]
    assert before == {path: path.stat().st_mtime_ns for path in Path().iterdir()}


def test_where_a_save_goes():
    for name in ("one", "two.toml", "deep/three"):
        ryf("run", name)
    Path("saves").mkdir()
    ryf("run", "four")
    assert all(
        Path(path).is_file() for path in ("home/saves/one.toml", "two.toml", "deep/three", "saves/four.toml")
    )


def test_a_seed_fixes_the_dice():
    rolls = [
        ryf("run", name, "--seed", seed, stdin="roll 20d6").out
        for name, seed in zip("abc", "778", strict=True)
    ]
    assert rolls[0] == rolls[1] != rolls[2]


@pytest.mark.parametrize(
    ("variables", "words", "spanish"),
    [
        ({"LC_ALL": "es_ES.UTF-8"}, [], True),
        ({"LC_ALL": "es_ES.UTF-8"}, ["--lang", "en"], False),
        ({"LC_ALL": "C", "LANGUAGE": "es"}, [], False),
        ({"LC_ALL": "fr_FR.UTF-8"}, [], False),
        ({}, ["--lang=es"], True),
    ],
)
def test_the_language(monkeypatch, variables, words, spanish):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert ryf("ref", "cuchillo", *words).out.startswith("Cuchillo" if spanish else "Knife")
    assert ryf(*words, "ref", "cuchillo", "--json").json[0][0]["name"] == "Knife"


@every_game
def test_every_command_on_a_game_s_demo(system):
    script = (folders.shipped_content() / system / "demo.ryf").read_bytes()
    assert ryf("run", "game", "--system", system, "--seed", 1942, stdin=script)[::2] == (0, "")
    for words in (["--json"], ["--json", "--players"]):
        assert ryf("show", "game", *words).json[0]["system"] == system
    assert ryf("show", "game", "--ascii").out.isascii()
    assert ryf("export", "game").out.startswith("# ")
    assert all(entry["name"] for entry in ryf("ref", "--json", "--system", system).json[0])
    files = sorted((folders.shipped_content() / system).rglob("*.toml"))
    assert ryf("check", "game", *files)[::2] == (0, "")


def test_check_goes_on_past_a_bad_file():
    ryf("run", "good.toml")
    Path("bad.toml").write_text('[[weapons]]\nname = "Pike"\nkind = "pointy"\n')
    ran = ryf("check", "bad.toml", "good.toml")
    assert (ran.status, ran.out) == (1, "good.toml: no mistakes.\n")
    assert ran.err.startswith('bad.toml: weapons[1 "Pike"].kind: expected')


def test_a_bug_in_a_rule_is_a_plain_message(monkeypatch):
    monkeypatch.delenv("RYF_DEBUG")
    ryf("run", "game.toml", stdin=EXAMPLE)
    before = Path("game.toml").read_bytes()
    monkeypatch.setattr(Rules, "perform", lambda *_all: {}["a secret"])
    ran = ryf("run", "game.toml", "--json", stdin="next")
    assert (ran.status, ran.json[0]["ok"]) == (1, False)
    assert "fault of its own (KeyError test_shell.py:" in ran.err and "secret" not in ran.err
    assert Path("game.toml").read_bytes() == before
    monkeypatch.setenv("RYF_DEBUG", "1")
    with pytest.raises(KeyError):
        ryf("run", "game.toml", stdin="next")


def test_a_bug_elsewhere_is_a_plain_message(monkeypatch):
    monkeypatch.delenv("RYF_DEBUG")
    monkeypatch.setattr("ryf_tui.cli.lookup.search", lambda *_all: 1 / 0)
    ran = ryf("ref")
    assert ran.status == 1 and ran.err.startswith("ryf-tui has met a fault of its own (ZeroDivisionError")


def test_a_screen_needs_a_terminal():
    ran = ryf("play", "game.toml")
    assert ran.status == 1 and "ssh -t" in ran.err and not Path("game.toml").exists()


def test_a_result_is_printed_once_saved_and_before_the_next_line_is_read():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([*RYF, "run", "game.toml", "--json"], env=environment(), **pipes) as program:
        program.stdin.write(b"add Hans\n")
        program.stdin.flush()
        assert json.loads(program.stdout.readline())["ok"]
        assert 'name = "Hans"' in Path("game.toml").read_text()


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_output_to_a_full_disk_is_one_plain_line():
    with Path("/dev/full").open("w") as full:
        ran = real("ref", "garand", stdout=full)
    assert (ran.returncode, ran.stderr) == (1, "The system refused: the disk is full.\n")


def test_a_look_up_loads_neither_the_screen_nor_the_saves():
    ran = real("ref", "garand", env=environment(PYTHONPROFILEIMPORTTIME="1"))
    loaded = {line.split("|")[-1].strip() for line in ran.stderr.splitlines()}
    assert "Garand" in ran.stdout and "tomllib" in loaded
    assert not loaded & {"textual", "tomlkit", "filelock", "asyncio"}


def test_a_script_may_be_copied_from_a_terminal_with_its_colours():
    ran = ryf("run", "game.toml", stdin="\x1b[32m# The party\x1b[0m\n\x1b[1;34madd\x1b[0m Ann\n")
    assert (ran.status, ran.out) == (0, "Added: Ann\n")


def test_an_encoding_that_lacks_a_sign_gets_the_nearest_ascii():
    ryf("run", "game.toml", stdin="note José → 東")
    env = environment(PYTHONIOENCODING="ascii")
    printed = subprocess.check_output([sys.executable, "-m", "ryf_tui", "export", "game.toml"], env=env)
    assert b"Jose > ??" in printed
