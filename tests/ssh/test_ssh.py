"""Playing and watching through a real sshd."""

import shlex
import signal
import subprocess
from pathlib import Path

from tests.storage.saved_games import SAVE, fight, on_disk, points
from tests.terminal.pty_screen import RYF, wait_until


def running(pid):
    """An orphan that has ended stays listed, as a zombie, where nothing reaps it."""
    state = subprocess.run(["ps", "-o", "state=", "-p", str(pid)], capture_output=True, text=True).stdout
    return state.strip()[:1] not in ("", "Z")


def test_the_client_is_killed_mid_round_and_the_game_resumes(server):
    fight()
    pid_file = Path("pid").absolute()
    play = [
        "sh",
        "-c",
        f'echo $$ > {shlex.quote(str(pid_file))}; exec "$@"',
        "sh",
        *RYF,
        "play",
        str(server.save),
    ]
    with server.log_in("gm", "env", "PS1=ready>", "sh", "-i") as gm:
        gm.wait_for("ready>").send(shlex.join(play) + "\r")
        gm.wait_for("Miller acts").send(":hurt Hans 4\rn").wait_for("Hans acts")
        pid = int(pid_file.read_text())
        assert running(pid)
        gm.process.kill()
        wait_until(lambda: not running(pid), "the program to end")
    with server.log_in("gm", *RYF, "play", server.save) as gm:
        gm.wait_for("Round 1  Hans acts").wait_for("14/18")
        gm.send("uu").wait_for("Undone: hurt Hans 4")
        assert gm.send("q").wait_for_exit() == 0
    assert points(on_disk())["Hans"] == 18


def test_a_stalled_link_does_not_hold_the_save(server):
    fight()
    with server.log_in("gm", *RYF, "play", server.save) as old:
        old.wait_for("Miller acts").process.send_signal(signal.SIGSTOP)
        with server.log_in("gm", *RYF, "play", server.save) as new:
            new.wait_for("Miller acts").send("n").wait_for("Hans acts")
            old.process.send_signal(signal.SIGCONT)
            old.send("n").wait_for("José acts")
            new.wait_for("José acts")


def test_a_resize_crosses_the_link(server):
    fight()
    with server.log_in("gm", *RYF, "play", server.save, size=(40, 12), env={"TERM": "xterm"}) as gm:
        gm.wait_for("Miller").resize(250, 70)
        gm.wait_for(lambda: gm.lines[1].endswith("┐") and "n next" in gm.lines[69])


def test_a_player_s_key_shows_the_players_screen_whatever_is_asked_for(server):
    gm = fight("add Sniper side=axis hidden at=steeple init=1", "note the bridge is mined")
    with server.log_in("player", *RYF, "play", server.save) as player:
        player.wait_for("Miller acts").wait_for("live")
        gm.run("next")
        player.wait_for("Hans acts")
        before = SAVE.read_bytes()
        player.send("nuU:next\r!p?/v\x1a\x1c\x1bL").wait_for("Log")
        player.send("\x03").wait_for_exit()
        assert SAVE.read_bytes() == before
        assert not [secret for secret in (b"Sniper", b"steeple", b"mined") if secret in player.received]


def test_a_seat_s_key_plays_that_character_and_no_more(server):
    gm = fight("add Sniper side=axis hidden at=steeple init=1", "note the bridge is mined")
    before = SAVE.read_bytes()
    with server.log_in("miller", *RYF, "play", server.save) as player:
        player.wait_for("YOUR TURN")
        for line in ("undo", f"saveas {server.folder}/copy.toml", "import /etc/hostname", "hurt Hans 9"):
            player.send(f":{line}\r").wait_for(f"{line.split()[0]} is the GM's to give").send("\x15\r")
        player.send("nuU:check Miller notice vs=10\r").wait_for("Waiting for the GM")
        assert SAVE.read_bytes() == before and not (server.folder / "copy.toml").exists()
        gm.run("accept")
        player.wait_for("The program rolled for Miller").send("q").wait_for_exit()
        assert not [secret for secret in (b"Sniper", b"steeple", b"mined") if secret in player.received]


def test_a_player_s_key_can_do_nothing_else(server):
    fight()

    def tried(key, *options, command=()):
        words = [*server.ssh(key, *options), *command]
        # The start of an SFTP session. The other two ignore it.
        hello = b"\0\0\0\5\1\0\0\0\3"
        with subprocess.Popen(words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as client:
            client.stdin.write(hello)
            answer = client.stdout.read(1000)
            client.kill()
        return answer

    for options, command, answer in [
        ((), ["cat", str(server.save)], b"format = 2"),
        (("-s",), ["sftp"], b"posix-rename"),
        (("-W", f"127.0.0.1:{server.port}"), [], b"SSH-2.0"),
    ]:
        assert answer in tried("gm", *options, command=command)
        assert tried("player", *options, command=command) == b""
        assert tried("miller", *options, command=command) == b""
