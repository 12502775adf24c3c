"""Input past the limits is refused at once, by a program that is allowed little memory and processor time."""

import os
import resource
import subprocess
import sys
from pathlib import Path

import pytest

from tests.harness import ryf
from tests.terminal.pty_screen import RYF, environment

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap on memory")


def capped(*words, **settings):
    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (300_000_000, 300_000_000))
        resource.setrlimit(resource.RLIMIT_CPU, (20, 20))

    return subprocess.run(
        [*RYF, *words], env=environment(), capture_output=True, text=True, preexec_fn=cap, **settings
    )


@pytest.mark.parametrize(
    ("line", "limit"),
    [
        ("add Otto count=999999 force", "5000"),
        ("roll 999999999d6 force", "1000 dice"),
        ("add " + "x" * 61, "60 characters"),
    ],
    ids=["units", "dice", "name"],
)
def test_a_command_past_a_limit(line, limit):
    ran = capped("run", "game", input=line)
    assert ran.returncode == 1 and limit in ran.stderr.replace(",", "")


def test_input_with_no_end():
    with Path("/dev/zero").open("rb") as endless:
        ran = capped("run", "game", stdin=endless)
    assert (ran.returncode, ran.stderr) == (1, "Line 1: A command has at most 2000 characters.\n")


def test_files_past_the_limit():
    names = ["game.toml", "sheet.csv"]
    for name in names:
        Path(name).touch()
        os.truncate(name, 10**10)
    assert capped("check", *names).stderr.splitlines() == [
        f"{name}: a file holds at most 50 MB." for name in names
    ]


def test_a_save_with_too_many_units():
    units = "".join(f'[[units]]\nname = "Otto {n}"\nid = {n}\nhp = 18\n' for n in range(1, 5002))
    Path("game.toml").write_text(f'format = 1\nsystem = "ryf1942"\n{units}[end]\n')
    ran = capped("show", "game.toml")
    assert ran.returncode == 1 and "units: expected a list of at most 5000 items" in ran.stderr


@pytest.mark.parametrize(
    ("redirection", "words", "said"),
    [
        (">&-", "show game", "Standard output is closed"),
        ("1</dev/null", "show game", "Check the < and >"),
        ("2>&-", "show missing --json", ""),
    ],
)
def test_a_closed_or_reversed_stream(redirection, words, said):
    ryf("run", "game")
    command = ["sh", "-c", f'"$@" {words} {redirection}', "sh", *RYF]
    ran = subprocess.run(command, env=environment(), capture_output=True, text=True)
    assert (ran.returncode, ran.stdout) == (1, "") and said in ran.stderr
