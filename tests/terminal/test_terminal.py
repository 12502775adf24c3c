"""The real program in a real pseudo-terminal."""

import os
import re
import shutil
import signal
import subprocess
import sys
import termios
from pathlib import Path

import pytest

from tests.harness import ryf
from tests.storage.saved_games import SAVE, edit, fight, on_disk, points
from tests.terminal.pty_screen import RYF, PtyScreen

LEFT_THE_SCREEN = b"\x1b[?1049l"


@pytest.fixture(autouse=True)
def _a_fight():
    fight()


def play(**settings):
    return PtyScreen.ryf("play", SAVE, **settings)


def colour_codes(terminal):
    codes = {
        int(code or 0)
        for group in re.findall(rb"\x1b\[([\d;]*)m", terminal.received)
        for code in group.split(b";")
    }
    return {code for code in codes if code >= 30} - {39, 49}


@pytest.mark.parametrize("handling", [signal.SIG_DFL, signal.SIG_IGN], ids=["delivered", "ignored"])
def test_closing_the_terminal_ends_the_program_and_the_game_resumes(handling):
    def prepare():
        signal.signal(signal.SIGHUP, handling)
        if handling == signal.SIG_IGN:
            # The program sets a handler of its own, so the signal must be held off too.
            signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGHUP])

    with play(prepare=prepare) as terminal:
        terminal.wait_for("Miller acts").send("n").wait_for("Hans acts")
        terminal.hang_up()
        assert terminal.wait_for_exit() == 0
    with play() as terminal:
        terminal.wait_for("Hans acts")


@pytest.mark.parametrize("way", ["q", "\x03", signal.SIGTERM, signal.SIGHUP], ids=repr)
def test_leaving_puts_the_terminal_back(way):
    with play() as terminal:
        terminal.wait_for("Miller acts")
        assert not termios.tcgetattr(terminal.master)[3] & termios.ECHO
        terminal.send(way) if isinstance(way, str) else terminal.process.send_signal(way)
        assert terminal.wait_for_exit() == 0
        assert LEFT_THE_SCREEN in terminal.received and b"Traceback" not in terminal.received
        assert termios.tcgetattr(terminal.master)[3] & termios.ECHO


def test_keys_over_a_bad_link():
    with play() as terminal:
        terminal.send(":hurt Miller 1\r").wait_for("20/21")
        terminal.send(b"\xff\xfen").wait_for("Hans acts")
        terminal.send(":hurt Hans 9\x1bn").wait_for("José acts")
        terminal.send("\x1b[200~qqq\x1b[201~:hurt Hans 2\r:hurt José 3\rn").wait_for("Round 2")
        assert points(on_disk()) == {"Miller": 20, "Hans": 16, "José": 12}
        # Left on by a dropped link, these would turn each key and mouse movement into garbage.
        assert b"\x1b[?1003h" not in terminal.received and b"\x1b[>" not in terminal.received


def test_option_and_an_arrow_do_not_drop_a_note_and_an_unended_paste_does_not_swallow_keys():
    with play() as terminal:
        terminal.wait_for("Miller acts").send(":note hold the \x1bf\x1b[200~gate").wait_for("hold the gate")
        terminal.send("\r").wait_for("Note: hold the gate")


def test_a_terminal_that_offers_pixels_is_not_taken_up_on_it():
    with play() as terminal:
        terminal.wait_for("Miller acts").send("\x1b[?2048;2$yn").wait_for("Hans acts")
        assert terminal.send("q").wait_for_exit() == 0
        assert b"?1016h" not in terminal.received and b"?2048h" not in terminal.received


@pytest.mark.parametrize("stop", [signal.SIGTSTP, signal.SIGSTOP], ids=repr)
def test_a_stopped_program_comes_back_whole(stop):
    with play() as terminal:
        terminal.wait_for("Miller acts").send(":hurt Ha").wait_for(":hurt Ha")
        terminal.process.send_signal(stop)
        terminal.wait_for(lambda: is_stopped(terminal.process.pid))
        assert bool(termios.tcgetattr(terminal.master)[3] & termios.ECHO) == (stop == signal.SIGTSTP)
        terminal.screen.reset()
        terminal.process.send_signal(signal.SIGCONT)
        terminal.wait_for("Miller acts").wait_for(":hurt Ha").send("ns 4\r").wait_for("14/18")
        assert terminal.send("q").wait_for_exit() == 0
        assert termios.tcgetattr(terminal.master)[3] & termios.ECHO


def is_stopped(pid):
    return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] == "T"


def test_ctrl_z_goes_to_the_shell_and_fg_comes_back():
    # The inner shell stands for make, which has to stop too.
    script = 'set -m; sh -c \'"$@"; true\' sh "$@"; echo "in the shell"; read line; fg'
    with PtyScreen(["sh", "-c", script, "sh", *RYF, "play", SAVE]) as terminal:
        terminal.wait_for("Miller acts").send("\x1a").wait_for(lambda: b"in the shell" in terminal.received)
        assert LEFT_THE_SCREEN in terminal.received
        terminal.screen.reset()
        terminal.send("\n").wait_for("Miller acts").send("n").wait_for("Hans acts")
        assert terminal.send("q").wait_for_exit() == 0


def test_ctrl_z_with_no_shell_to_go_to_keeps_the_screen_and_the_keys_behind_it():
    more_than_one_read = "\x1c" * 4096
    with play() as terminal:
        terminal.wait_for("Miller acts").send(f"\x1a{more_than_one_read}n").wait_for("Hans acts")
        assert LEFT_THE_SCREEN not in terminal.received


@pytest.mark.skipif(sys.version_info < (3, 15), reason="older Pythons heed the locale by themselves")
def test_a_latin_1_locale_is_heeded(tmp_path):
    if not shutil.which("localedef"):
        pytest.skip("no locale can be built here")
    subprocess.run(
        ["localedef", "-c", "-i", "POSIX", "-f", "ISO-8859-1", tmp_path / "old"], capture_output=True
    )
    if not (tmp_path / "old" / "LC_CTYPE").exists():
        pytest.skip("no locale can be built here")
    with play(env={"LOCPATH": str(tmp_path), "LC_ALL": "old", "PYTHONUTF8": None}) as terminal:
        terminal.wait_for("Miller acts").send(":add Muñoz\rq".encode("latin-1")).wait_for_exit()
    assert "Muñoz" in points(on_disk())


def test_a_click_selects():
    with play() as terminal:
        terminal.wait_for("? help")
        y = next(y for y, line in enumerate(terminal.lines, 1) if "15 Hans" in line)
        terminal.send(f"\x1b[<0;6;{y}M\x1b[<0;6;{y}m").wait_for("─ Hans")


def test_an_xterm_gets_sixteen_colours():
    with play(env={"TERM": "xterm"}) as terminal:
        terminal.wait_for("Miller acts").send(":hurt Hans 12\r").wait_for("6/18")
        assert (
            set()
            < colour_codes(terminal)
            <= {*range(30, 38), *range(40, 48), *range(90, 98), *range(100, 108)}
        )


def test_no_color_gets_none_and_still_shows_the_selection():
    with play(env={"NO_COLOR": "1"}) as terminal:
        terminal.wait_for("Miller acts").send(":hurt Hans 12\r").wait_for("INCAP")
        assert colour_codes(terminal) == set()
        y, line = next((y, line) for y, line in enumerate(terminal.lines) if "21 Miller" in line)
        assert terminal.screen.buffer[y][line.index("Miller")].reverse


def test_the_c_locale_gets_ascii_only():
    with play(env={"LC_ALL": None, "LC_CTYPE": None, "LANG": "C"}) as terminal:
        terminal.wait_for("Miller acts").send("nn").wait_for("Jose acts")
        assert terminal.received.isascii()


def test_wide_and_combining_names_keep_the_borders_in_line():
    ryf(
        "run", SAVE, stdin="add 山田太郎 init=30\nadd Zoe\u0308q\u0301 init=29\nadd " + "漢" * 60 + " init=28"
    )

    def borders(words):
        rows = [terminal.screen.buffer[y] for y, line in enumerate(terminal.lines) if words in line]
        return [x for x in range(80) if rows and rows[0][x].data == "│"]

    with play() as terminal:
        terminal.wait_for("? help")
        assert borders("15 Hans")[-1] == 79
        assert borders("30 山田") == borders("29 Zoëq\u0301") == borders("28 漢") == borders("15 Hans")


def test_resizing_keeps_what_is_half_typed():
    def fills(columns, lines):
        return lambda: (
            ":hurt Ha" in terminal.text.replace(": ", ":")
            and terminal.lines[1][columns - 1] == "┐"
            and terminal.lines[lines - 1].strip()
        )

    with play(size=(40, 12), env={"COLUMNS": "80", "LINES": "24"}) as terminal:
        terminal.wait_for("Miller").send(":hurt Ha").wait_for(fills(40, 12))
        for size in [(250, 70), (80, 24), (41, 13), (140, 45)]:
            terminal.screen.reset()
            terminal.resize(*size).wait_for(fills(*size))
        terminal.resize(12, 3).wait_for("Too small").resize(80, 24)
        terminal.send("ns 4\r").wait_for("14/18")


def test_the_screen_shows_with_errors_sent_to_a_file():
    with play(prepare=lambda: os.dup2(os.open("errors", os.O_WRONLY | os.O_CREAT), 2)) as terminal:
        terminal.wait_for("Miller acts")
    assert Path("errors").read_text() == ""


def test_the_screen_follows_the_file():
    with play() as terminal:
        terminal.wait_for("Miller acts")
        ryf("run", SAVE, stdin="next")
        terminal.wait_for("Hans acts")
        edit("hp = 18", "hp = twelve")
        terminal.wait_for("NOT SAVING").wait_for("not valid TOML")
        edit("hp = twelve", "hp = 12")
        terminal.wait_for(lambda: "12/18" in terminal.text and "NOT SAVING" not in terminal.text)
        SAVE.rename("moved.toml")
        terminal.wait_for("moved or deleted").send(":saveas other.toml\r:hurt Hans 1\r").wait_for("11/18")
    assert points(on_disk("other.toml"))["Hans"] == 11


def test_watching_outlasts_the_gm_s_program_and_a_bad_edit():
    with PtyScreen.ryf("watch", SAVE) as players:
        players.wait_for("Miller acts")
        for turn in ("Hans acts", "José acts"):
            with play() as gm:
                gm.wait_for(" acts").send("n").wait_for(turn)
            players.wait_for(turn)
        edit("hp = 18", 'hp = "a secret"')
        players.wait_for("waiting for the GM")
        edit('hp = "a secret"', "hp = 18")
        players.wait_for(lambda: "waiting" not in players.text)
        before = SAVE.read_bytes()
        assert players.send("nu:next\rq").wait_for_exit() == 0
        assert SAVE.read_bytes() == before and b"secret" not in players.received


BUGS = """
from ryf_tui import cli
from ryf_tui.engine.reducer import Rules
from ryf_tui.ui.screens.gm_screen import GmScreen
from ryf_tui.ui.toolkit.pager import Pager

perform, draw = Rules.perform, GmScreen.draw
Rules.perform = lambda *given: 1 / 0 if given[2].name == "roll" else perform(*given)
GmScreen.draw = lambda self, *size: [][0] if self.session.state.round == 2 else draw(self, *size)
Pager.draw = lambda *_all: {}[0]
raise SystemExit(cli.main())
"""


def test_a_bug_in_a_rule_or_a_drawing_leaves_the_game_playable():
    with PtyScreen([sys.executable, "-c", BUGS, "play", SAVE], env={"RYF_DEBUG": None}) as terminal:
        terminal.wait_for("Miller acts").send(":roll 1d6\r").wait_for("ZeroDivisionError")
        terminal.send("\x1b\x1b?").wait_for("KeyError")
        terminal.send("nnn").wait_for("cannot be drawn").wait_for("IndexError")
        terminal.send("u").wait_for("José acts")
        assert terminal.send("q").wait_for_exit() == 0
        assert b"Traceback" not in terminal.received


def test_a_damaged_save_is_explained_in_the_shell():
    edit("[end]", "")
    with PtyScreen([*RYF, "play", SAVE], size=(200, 24)) as terminal:
        assert terminal.wait_for_exit() == 1
        assert "cut short" in terminal.text and "ryf restore game.toml" in terminal.text
