"""The quick reader gives just what tomllib gives, or nothing."""

import random
import tomllib

import pytest

from ryf_tui import systems
from ryf_tui.session import Session
from ryf_tui.storage.own_spelling import read_own_spelling
from tests.harness import assert_share

SAMPLE = r"""format = 2
# A remark
point = [9, -1.5, [true]]
numbered = { man = 5, "a b" = { c-d = "x = 1, y" } }

[[units]]
name = "José \"El\\\" }"
weapons = [
  { weapon = "M1", loaded = 8 },
  { weapon = "#2" },
]

[[units]]
name = ""

[end]
"""
SLIPS = (
    *'"\\\n\t\r\x7f\0\1 ,.:=#{}[]-_0e/ua',
    *(" = ", ", ", "null", "man = 1, ", '"man" = 1, ', "\\u0041", "\\/", '"""', "\n[end]\n", "\n[[point]]\n"),
    *("\n[units]\n", "\nname = 1\n", "[\n", ",\n", "{  }", ""),
)


def test_it_reads_every_kind_of_value():
    assert read_own_spelling(SAMPLE) == {
        "format": 2,
        "point": [9, -1.5, [True]],
        "numbered": {"man": 5, "a b": {"c-d": "x = 1, y"}},
        "units": [
            {"name": 'José "El\\" }', "weapons": [{"weapon": "M1", "loaded": 8}, {"weapon": "#2"}]},
            {"name": ""},
        ],
        "end": {},
    }


@pytest.mark.parametrize("system", systems.names())
def test_it_reads_what_every_game_saves(system):
    text = Session.demo(systems.find_game, system).path.read_text("utf-8")
    assert read_own_spelling(text) == tomllib.loads(text)


@pytest.mark.parametrize(
    "text",
    [
        *("a = null", "a = [null]", 'a = {"b":1}', "a = { b = 1, b = 2 }", "a = 1\na = 2", "a = 1, b = 2"),
        *('a = "\\/"', 'a = "\x7f"', "a = [1 2]", "a = [\n  1\n  2\n]", "a = [\n  1,", "a = []\n[[a]]"),
        *("[a]\n[a]", "[[a]]\n[a]", "a = 01", f"a = {'[' * 600}{']' * 600}", f"a = {'9' * 5000}"),
    ],
    ids=lambda text: text[:20],
)
def test_it_gives_up_on_what_tomllib_refuses(text):
    assert read_own_spelling(text) is None


def slipped(chance):
    text = SAMPLE
    for _slip in range(chance.randint(1, 2)):
        at = chance.randrange(len(text))
        text = text[:at] + chance.choice(SLIPS) + text[at + chance.choice([0, 0, 1, 3]) :]
    return text


def test_no_slip_is_read_otherwise_than_by_tomllib():
    texts = [slipped(random.Random(seed)) for seed in range(3000)]
    read = [(text, data) for text in texts if (data := read_own_spelling(text)) is not None]
    for text, data in read:
        # As text, since 1, 1.0 and True are equal.
        assert repr(data) == repr(tomllib.loads(text)), text
    assert_share(len(read), len(texts), 0.1)
