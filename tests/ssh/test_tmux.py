"""The screen inside tmux, on a server of the test's own."""

import subprocess

import pytest

from tests.storage.saved_games import SAVE, fight, on_disk, points
from tests.terminal.pty_screen import RYF, PtyScreen

TMUX = ("tmux", "-u", "-f", "/dev/null", "-S", "tmux.socket")


@pytest.fixture(autouse=True)
def _no_server_left(_asked_for):
    yield
    subprocess.run([*TMUX, "kill-server"], capture_output=True)


def test_a_game_in_tmux_outlasts_its_terminal_with_a_command_half_typed():
    fight()
    with PtyScreen([*TMUX, "new-session", *RYF, "play", SAVE], size=(80, 25)) as terminal:
        terminal.wait_for("Miller acts").wait_for("┌─ Initiative")
        terminal.send(":oops\x1bn").wait_for("Hans acts")
        terminal.send(":hurt Hans").wait_for("hurt Hans")
        terminal.hang_up()
        terminal.wait_for_exit()
    with PtyScreen([*TMUX, "attach"], size=(140, 45)) as terminal:
        terminal.wait_for(lambda: terminal.lines[1].endswith("┐"))
        terminal.send(" 4\r").wait_for("14/18")
        assert terminal.send("q").wait_for_exit() == 0
    assert points(on_disk())["Hans"] == 14
