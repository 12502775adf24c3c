"""Random keys at any size, in every game: no traceback, and every line exactly fills the screen."""

import os
import tempfile
from unittest import mock

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from ryf_tui import systems
from ryf_tui.engine.commands import SCREEN_KEYS
from ryf_tui.engine.names import fold
from tests.harness import Screen

NAMED = ["enter"] * 6 + [
    "escape",
    "tab",
    "shift+tab",
    "up",
    "down",
    "left",
    "right",
    "right",
    "home",
    "end",
    "pagedown",
    "backspace",
]
LETTERS = sorted(SCREEN_KEYS - {"q"} | set('019,"=@-é山'))
SIZES = st.tuples(st.integers(1, 250), st.integers(1, 70))


@pytest.mark.parametrize("system", systems.names())
@settings(
    max_examples=12, deadline=None, derandomize=True, database=None, suppress_health_check=list(HealthCheck)
)
@given(random=st.randoms(use_true_random=True), sizes=st.lists(SIZES, min_size=3, max_size=3))
def test_random_keys(system, random, sizes):
    with tempfile.TemporaryDirectory() as home, mock.patch.dict(os.environ, RYF_HOME=home):
        screen = Screen.demo(system)
        bound = [command.key for command in screen.session.game.commands if command.key]
        for screen.size in [(80, 24), *sizes]:
            for _key in range(40):
                screen.press(random.choice(random.choice([NAMED, NAMED, bound, LETTERS])))
        assert screen.desk.finished or screen.session.state == Screen.on(screen.session.path).session.state


@pytest.mark.parametrize("system", systems.names())
def test_every_form_opens_on_every_line(system):
    screen = Screen.demo(system)
    for entry in screen.view.every_entry():
        screen.view.reveal(entry.key)
        for command in screen.session.game.commands:
            if command.params and not command.instant:
                screen.view.begin(command)
                assert "Enter" in screen.text.splitlines()[-1]
                screen.press("escape")


@pytest.mark.parametrize("system", systems.names())
def test_keys_and_names_are_not_shared(system):
    commands = systems.find_game(system).commands
    keys = [command.key for command in commands if command.key]
    assert len(set(keys)) == len(keys)
    assert SCREEN_KEYS & set(keys) == {"u", "U"}
    names = [name for command in commands for name in {fold(name) for name in command.names}]
    assert sorted(name for name in names if names.count(name) > 1) == []
    for command in commands:
        options = [name for param in command.all_params for name in {fold(name) for name in param.names}]
        assert [name for name in options if options.count(name) > 1] == [], command.name
