"""TOML that is too much, or too new, and values that a save cannot hold."""

import sys
import tomllib

import pytest

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.records import replace
from ryf_tui.storage import folders, library
from ryf_tui.storage.document import Document
from ryf_tui.storage.syntax import needs_toml_1_1
from ryf_tui.storage.writing import table_text
from ryf_tui.systems import find_game
from tests.harness import Table
from tests.storage.saved_games import SAVE, UNDO, edit, fight, on_disk, opened, points

EXCESSES = {
    "dots": ("a." * 30_000 + "a = 1", "at most 16 parts"),
    "quoted dots": ('"a" . ' * 30_000 + "a = 1", "at most 16 parts"),
    "header": ("[" + "a." * 30_000 + "a]", "at most 16 parts"),
    "inline key": ("x = { " + "a." * 30_000 + "a = 1 }", "at most 16 parts"),
    "lists": ("x = " + "[" * 30_000, "nested too deeply"),
    "tables": ("x = " + "{a = " * 30_000, "nested too deeply"),
    "digits": ("x = " + "9" * 30_000, "too large"),
    "open string": ('x = "' + '\\"' * 20_000, "not valid TOML"),
    "open long strings": ('x = """' + '\\"""\n' * 10_000, "not valid TOML"),
    "keys": ("".join(f"k{number} = 1\n" for number in range(3_000)), "unknown key"),
}


@pytest.mark.parametrize(("text", "cause"), EXCESSES.values(), ids=EXCESSES)
def test_an_excess_is_refused_in_a_save_and_in_content(text, cause):
    SAVE.write_text(f'format = 2\nsystem = "ryf1942"\n{text}\n[end]\n')
    with pytest.raises(Refused, match=cause):
        on_disk()
    folders.own_content("ryf1942").mkdir(parents=True)
    (folders.own_content("ryf1942") / "mine.toml").write_text(text)
    assert cause in library.load(find_game("ryf1942")).mistakes[0]


def test_dots_in_text_and_comments_are_no_key():
    fight("note " + "a." * 100)
    edit("hp = 18", "hp = 18  # " + "." * 100)
    assert on_disk().log[-1].lines[0].text.count(".") == 100


def test_every_character_and_number_is_written_as_toml_1_0():
    data = {"text": "".join(map(chr, range(256))), "a.b ñ": [1e22, 1e-7, -0.5, -3, True], "": "𠀀"}
    text = table_text("", data)
    assert tomllib.loads(text) == data and "\\e" not in text and "\\x" not in text


NEWER = (r'squad = "a\x1bb"', r'squad = "a\eb"', "skills = { melee = 3, }", "skills = { # }\n melee = 3 }")


@pytest.mark.parametrize("line", NEWER)
def test_a_table_in_newer_syntax_is_written_afresh(line, monkeypatch):
    monkeypatch.setattr("ryf_tui.storage.tables._READS_TOML_1_1", True)
    assert needs_toml_1_1(line)
    session = fight()
    text = SAVE.read_text().replace("hp = 18", f"hp = 18  # limps\n{line}")
    kept = b"".join(Document.loaded("ryf1942", session.state, session.log, text).chunks).decode()
    assert line not in kept and "hp = 18  # limps" in kept


def test_a_table_in_plain_syntax_is_not():
    assert not needs_toml_1_1('lines = [\n  { text = "a, }", b = "{" },  # {\n]\n')


@pytest.mark.skipif(sys.version_info < (3, 15), reason="tomllib reads TOML 1.1 from Python 3.15 on")
@pytest.mark.parametrize("escape", [r"\x1b", r"\e"])
def test_a_newer_escape_is_dropped(escape):
    fight()
    edit('name = "Hans"', f'name = "Ha{escape}[7mns"')
    opened().run("hurt Miller 1")
    assert "Ha[7mns" in points(on_disk()) and "\\" not in SAVE.read_text()


def test_a_limit_is_told_in_plain_words():
    state = Table("add Hans").state
    for changes, words in [
        ({"house": replace(state.house, unarmed="fists")}, 'house.unarmed: expected dice such as "2d10+5"'),
        ({"round": 10**13}, "round: the most that it can be is 1000000000000."),
        ({"places": ("x" * 61,)}, "places[1]: expected text in double quotes of at most 60 characters"),
    ]:
        with pytest.raises(Refused) as refused:
            Document.new("ryf1942", replace(state, **changes))
        assert words in str(refused.value)


def test_an_undo_step_holds_only_what_changed_in_the_head():
    session = fight("map 26 200", *(f"wall {column}1 {column}200" for column in "BDF"))
    UNDO.unlink()
    states = [session.state]
    for line in ("next", "wall C7", "move Hans cellar"):
        states.append(session.run(line).state)
    assert len(session.state.walls) > 2500 and max(map(len, UNDO.read_bytes().splitlines())) < 1200
    assert [session.run("undo").state for _state in states[1:]] == states[-2::-1]
    assert [session.run("redo").state for _state in states[1:]] == states[1:]
