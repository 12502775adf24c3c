"""The GM's key for the phones. The server that it starts here listens on the loopback."""

import socket
import time

import pytest
import segno

from ryf_tui.storage import network, serving
from ryf_tui.ui.toolkit.qr import qr_lines
from tests.harness import Screen
from tests.web.serving import FIGHT, Visitor


@pytest.fixture
def screen(tmp_path):
    return Screen.on(tmp_path / "game.toml", FIGHT)


def wait_for(screen, words):
    for _look in range(1500):
        screen.desk.poll()
        if words in screen.text:
            return
        time.sleep(0.02)
    raise AssertionError(f"no {words} in\n{screen.text}")


def modules(rows):
    """From half blocks, which are light, to rows of 1 for dark."""
    halves = [[[int(sign not in light) for sign in row] for light in ("█▀", "█▄")] for row in rows]
    return [half for pair in halves for half in pair]


def test_start_show_admit_show_again_and_stop(screen):
    save = screen.session.path
    assert "This starts a web server" in screen.press("Q").text
    screen.press("escape")
    assert serving.last_card(save) is None
    screen.press("Q", "enter")
    wait_for(screen, "Scan the code")
    card = serving.running(save)
    wanted = [list(row) for row in segno.make(card.link, error="l", micro=False).matrix_iter(border=4)]
    assert modules([row[2:39] for row in screen.text.splitlines()[1:20]])[:37] == wanted

    phone = Visitor(card.port)
    phone.post("enter", invitation=card.invitation)
    phone.post("ask", seat=phone.get("view").json["seats"][1]["key"])
    wait_for(screen, f"At the door: Bob ({phone.get('view').json['code']})")
    assert ("Seated: Bob" in screen.press("1").text, screen.desk.notice) == (True, None)
    assert phone.get("view").json["seat"] == "Bob"

    assert card.url in Screen.on(save).press("Q").text
    screen.press("s")
    wait_for(screen, "The server has stopped.")
    assert serving.running(save) is None
    screen.press("Q", "i")
    wait_for(screen, "Scan the code")
    assert serving.running(save).invitation != card.invitation
    phone.port = serving.running(save).port
    assert phone.get("view").json["seat"] == "Bob"
    assert phone.post("enter", invitation=card.invitation).status == 403


def test_a_server_that_cannot_start_says_why(screen, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        monkeypatch.setenv("RYF_SERVE_PORT", str(taken.getsockname()[1]))
        wait_for(screen.press("Q", "enter"), "Cannot listen on 127.0.0.1")


@pytest.mark.parametrize(
    ("addresses", "said"),
    [
        (["127.0.0.1", "169.254.3.3", "192.168.1.9"], "at 192.168.1.9, which anyone on your local"),
        (["127.0.0.1", "93.184.0.1"], "only this machine can reach, at 127.0.0.1"),
    ],
)
def test_it_says_where_it_would_listen_and_that_is_never_the_internet(screen, monkeypatch, addresses, said):
    monkeypatch.delenv("RYF_SERVE_HOST")
    monkeypatch.setattr(network, "_addresses", lambda: addresses)
    assert said in screen.press("Q").text


def test_the_code_fits_or_is_left_out():
    longest = "http://192.168.100.100:65535/#23456789abcd"
    assert [len(qr_lines(longest, 50, height)) for height in (20, 17, 15)] == [19, 17, 0]
    assert [len(qr_lines(longest, 110, height, ascii_only=True)) for height in (20, 41)] == [0, 37]
