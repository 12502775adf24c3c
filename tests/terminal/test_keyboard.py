"""From a terminal's bytes to keys, however the link has cut them into packets."""

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from textual import events

from ryf_tui.ui.host.terminal import Keyboard


def heard(*packets, encoding="utf-8"):
    keyboard = Keyboard(encoding)
    messages = [message for packet in packets for message in keyboard.feed(packet)] + list(keyboard.pause())
    return [
        ("paste", m.text) if isinstance(m, events.Paste) else m.character if m.is_printable else m.key
        for m in messages
    ]


@pytest.mark.parametrize(
    ("data", "keys"),
    [
        (b"\x1b", ["escape"]),
        (b"\x1bn", ["escape", "n"]),
        (b"\x1bf", ["escape", "f"]),
        (b"\x1b1", ["escape", "1"]),
        (b"\x1b:go\r", ["escape", ":", "g", "o", "enter"]),
        (b"\x1b\x1b\x1bU", ["escape", "escape", "escape", "U"]),
        (b"\x1b\x1b[A\x1bOB", ["escape", "up", "down"]),
        (b"\x1b[", ["escape", "["]),
        (b"\x1b[2~\x1b[Z", ["insert", "shift+tab"]),
        ("é漢".encode(), ["é", "漢"]),
        (b"a\xff\xc3b", ["a", "b"]),
        (b"a\x1b[200~q\r\x1bq\x1b[201~b", ["a", ("paste", "q\r\x1bq"), "b"]),
    ],
)
def test_keys_in_one_packet_or_cut_anywhere(data, keys):
    for cut in range(len(data)):
        assert heard(data[:cut], data[cut:]) == keys


def test_the_locale_s_encoding_is_heeded():
    assert heard(b"\xf1", encoding="latin-1") == ["ñ"]


@settings(max_examples=200, derandomize=True, deadline=None)
@given(
    st.lists(
        st.binary(max_size=4) | st.sampled_from([b"\x1b[", b"<", b";", b":", b"-", b"9999", b"u", b"M", b"~"])
    )
)
@example([b"\x1b[99999999u"])
@example([b"\x1b[1:2u"])
def test_keys_are_still_heard_after_line_noise(noise):
    keyboard = Keyboard("utf-8")
    for packet in (*noise, b" " * 40):
        list(keyboard.feed(packet))
    assert [event.key for event in keyboard.feed(b"n")] == ["n"]
