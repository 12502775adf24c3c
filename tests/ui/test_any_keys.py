"""Random keys at any size, in every game: no traceback, and every line exactly fills the screen."""

import random
from itertools import islice

import pytest

from ryf_tui import systems
from ryf_tui.engine.commands import SCREEN_KEYS
from ryf_tui.engine.names import fold
from tests.harness import Screen, assert_share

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
EXTREMES = [(1, 1), (20, 6), (250, 70), (250, 6), (20, 70)]


def any_size(chance):
    """Small ones come up most, as that is where things stop fitting."""
    return round(chance.triangular(1, 250, 20)), round(chance.triangular(1, 70, 6))


def any_keys(chance, bound):
    """Single keys seldom finish a form, so now and then one is opened from the board and sent as it stands."""
    while True:
        if chance.random() < 0.1:
            yield from ("escape", chance.choice(bound), "enter")
        else:
            yield chance.choice(chance.choice([NAMED, NAMED, bound, LETTERS]))


@pytest.mark.parametrize("system", systems.names())
def test_random_keys(system, monkeypatch, tmp_path):
    pressed = refused = carried_out = 0
    for seed in range(12):
        monkeypatch.setenv("RYF_HOME", str(tmp_path / str(seed)))
        chance, screen = random.Random(f"{system} {seed}"), Screen.demo(system)
        session = screen.session
        keys = any_keys(chance, [command.key for command in session.game.commands if command.key])
        sizes = [(80, 24), *EXTREMES[seed : seed + 1], *(any_size(chance) for _size in range(3))]
        for screen.size in sizes[:4]:
            for key in islice(keys, 40):
                before = session.state
                screen.press(key)
                pressed += 1
                carried_out += session.state is not before
                refused += session.state is before and screen.desk.notice is not None
        assert screen.desk.finished or session.state == Screen.on(session.path).session.state
    assert_share(pressed - refused, pressed, 0.75)
    assert_share(carried_out, pressed, 0.015)


@pytest.mark.parametrize("system", systems.names())
def test_every_form_opens_on_every_line(system):
    screen = Screen.demo(system)
    for entry in screen.view.every_entry():
        screen.view.reveal(entry.key)
        for command in screen.session.game.commands:
            if command.params and not command.instant:
                screen.view.begin(command)
                assert "Enter" in screen.top_text.splitlines()[-1]
                screen.desk.press("escape")
        # The board under the forms is the same for them all.
        assert screen.text and screen.desk.views == [screen.view]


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
