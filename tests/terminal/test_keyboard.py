"""From a terminal's bytes to keys, however the link has cut them into packets."""

import pytest
from textual import events

from ryf_tui.ui.host.keyboard import LONGEST_PASTE, PASTE_PAUSES, Keyboard


def described(message):
    if isinstance(message, events.Paste):
        return ("paste", message.text)
    if isinstance(message, events.MouseDown):
        return ("click", message.x, message.y)
    if isinstance(message, events.Key):
        return message.character if message.is_printable else message.key
    return type(message).__name__


def heard(*packets, encoding="utf-8"):
    """None is a pause."""
    keyboard = Keyboard(encoding)
    return [
        described(message)
        for packet in (*packets, None)
        for message in (keyboard.pause() if packet is None else keyboard.feed(packet))
    ]


@pytest.mark.parametrize(
    ("data", "keys"),
    [
        (b"\x1b", ["escape"]),
        (b"\x1bn", ["escape", "n"]),
        (b"\x1bf\x1bb\x1bd", ["escape+f", "escape+b", "escape+d"]),
        (b"\x1b\x1b[D\x1b\x08\x1b\x7f\x1b[1;5C", ["escape+left", "escape+backspace", "ctrl+w", "ctrl+right"]),
        (b"\x1b[M \xc3\xa9n\x1b[M#\xc3\xa9", [("click", 162, 136), "n"]),
        (b"\x1b[M \x00%n", ["n"]),
        (b"\x1b[32;120;5M\x1b[35;120;5M", [("click", 119, 4)]),
        (b"\x1b[48;24;80;480;800t\x1b[?2048;2$y\x1b[<0;6;3M", [("click", 5, 2)]),
        (b"\x1b[?1;2cn\x1b[1;5", ["n"]),
        (b"\x1b[n", ["escape", "[", "n"]),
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


def test_a_paste_with_no_end_is_given_up():
    silence = [None] * PASTE_PAUSES
    assert heard(b"\x1b[200~abc", *silence, b"n") == [("paste", "abc"), "n"]
    assert heard(b"\x1b[200~abc", None, b"\x03") == [("paste", "abc"), "ctrl+c"]
    assert heard(b"\x1b[200~ab", *silence[1:], b"c\x1b[201~") == [("paste", "abc")]
    assert heard(b"\x1b[200~ab", *silence, b"q\r\x1b[201~n") == [("paste", "ab"), ("paste", "q\r"), "n"]


def test_an_endless_paste_is_not_kept():
    assert heard(b"\x1b[200~", *[b"q" * 4096] * 100, b"\x1b[201~n") == [("paste", "q" * LONGEST_PASTE), "n"]


@pytest.mark.parametrize(
    ("keys", "line"),
    [
        (b"\x1bf", "note hold the gate|"),
        (b"\x1bb\x1bb", "note hold |the gate"),
        (b"\x01\x1bf\x1b[1;5C", "note hold| the gate"),
        (b"\x1b[1;3D\x1b\x1b[D\x1bd", "note hold | gate"),
        (b"\x1b[1;5D\x1b\x7f\x1b\x08", "note |gate"),
    ],
)
def test_text_is_edited_by_word(screen, keys, line):
    screen.type(":note hold the gate").press(*heard(keys), "|")
    assert line in screen.top_text


@pytest.mark.parametrize("opening", ["N", "p", "/"])
def test_a_form_or_a_search_is_edited_by_word_too(screen, opening):
    assert "hold |gate" in screen.type(f"{opening}hold gate").press(*heard(b"\x1bb"), "|").top_text


@pytest.mark.parametrize("opening", ["", ":", "N", "?"])
def test_with_no_text_escape_and_a_letter_are_two_keys(screen, opening):
    assert "─ Damage" in screen.type(opening).press(*heard(b"\x1bd")).top_text
