"""Saves and content files as people and their editors leave them."""

import re
import tomllib

import pytest

from ryf_tui.engine.errors import Refused
from ryf_tui.storage import folders, library
from ryf_tui.systems import find_game
from tests.storage.saved_games import SAVE, edit, fight, on_disk, opened, points
from tests.terminal.pty_screen import CHECKOUT

SPELLINGS = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "utf-16": lambda text: text.encode("utf-16"),
    "windows-1252": lambda text: text.encode("cp1252"),
    "one stray byte": lambda text: b"# caf\xe9\n" + text.encode(),
    "fenced": lambda text: f"```toml\n{text}```\n".encode(),
    "no last newline": lambda text: text.rstrip().encode(),
    "comments": lambda text: text.replace("\n", "  # [[units]] it's \"so\n# above\n").encode(),
    "spaces": lambda text: text.replace(" = ", "\t=   ").replace("\n", "  \n\n  ").encode(),
    "capital keys": lambda text: re.sub(r"(?m)^\[*\w+", lambda key: key[0].upper(), text).encode(),
    "one capital table": lambda text: re.sub(r"\[\[\w", lambda key: key[0].upper(), text, count=1).encode(),
    "capital values": lambda text: re.sub(
        r'true|"(allies|ryf1942|rifle)"', lambda v: v[0].title(), text
    ).encode(),
    "no-break spaces": lambda text: text.replace(" = ", "\xa0=\xa0", 4).encode(),
    "quoted numbers": lambda text: re.sub(r"(?m)^(\w+ = )(\d+)$", r'\1"\2"', text).encode(),
    "single quotes": lambda text: re.sub(r'(?m)^(name = )"(.*)"', r"\1'\2'", text).encode(),
}
spelled = pytest.mark.parametrize("spell", SPELLINGS.values(), ids=SPELLINGS)


@spelled
def test_a_save_reads_the_same_and_plays_on(spell):
    before = fight()
    SAVE.write_bytes(spell(SAVE.read_text()))
    session = opened()
    assert (session.state, session.log) == (before.state, before.log)
    session.run("hurt Hans 4")
    assert list(points(on_disk()).items()) == [("Miller", 21), ("Hans", 14), ("José", 15)]
    session.run("undo")
    session.run("undo")
    assert on_disk().state.round == 0


@spelled
def test_a_content_file_reads_the_same(spell):
    text = (
        'format = 2\nsystem = "ryf1942"\n\n[[weapons]]\nname = "Fusil ñ"\nkind = "melee"\ndamage = "1d6"\n'
        '\n[[weapons]]\nname = "Pike"\nkind = "melee"\ndamage = "2d6"\n'
    )
    folders.own_content("ryf1942").mkdir(parents=True)
    (folders.own_content("ryf1942") / "mine.toml").write_bytes(spell(text))
    shelf = library.load(find_game("ryf1942"))
    assert shelf.mistakes == ()
    assert [(w.name, w.damage) for w in shelf.content.weapons[-2:]] == [("Fusil ñ", "1d6"), ("Pike", "2d6")]


def test_tables_of_one_list_in_two_cases_keep_their_order():
    fight()
    edit('[[units]]\nname = "Hans"', '[[Units]]\nname = "Hans"')
    opened().run("hurt Hans 4")
    assert list(points(on_disk()).items()) == [("Miller", 21), ("Hans", 14), ("José", 15)]


@pytest.mark.parametrize("before", ["\n[[log]]", "\n[end]"])
def test_a_sub_table_counts_wherever_it_stands(before):
    fight()
    edit(before, f"\n[units.skills]\nmelee = 3  # learnt at home\n{before}")
    opened().run("hurt José 1")
    assert on_disk().state.units[2].skills == {"melee": 3}
    assert "# learnt at home" in SAVE.read_text()


def test_a_unit_added_after_the_end_line_joins_the_fight():
    fight()
    SAVE.write_text(SAVE.read_text() + '\n[[units]]\nname = "Otto"\nid = 9\nhp = 18\n')
    opened().run("hurt Otto 2")
    assert points(on_disk())["Otto"] == 16


def test_comments_stay_by_their_keys():
    fight()
    edit("format = 2", "# Tuesday's game\nformat = 2")
    edit('[[units]]\nname = "Hans"', '# the sergeant\n[[units]]\nname = "Hans"')
    edit("hp = 18", "# was 20\nhp = 18  # limps")
    opened().run("hurt Hans 4")
    text = SAVE.read_text()
    assert text.startswith("# Tuesday's game\nformat = 2")
    assert '# the sergeant\n[[units]]\nname = "Hans"' in text
    assert "# was 20\nhp = 14  # limps" in text


def test_a_removed_unit_leaves_its_comments_behind():
    fight()
    edit("hp = 18", "hp = 18  # owes Miller money")
    opened().run("remove Hans")
    assert "# owes Miller money" in SAVE.read_text()


def test_an_open_game_takes_in_an_edit_and_undo_never_erases_it():
    session = fight()
    edit("hp = 18", "hp = 12")
    with pytest.raises(Refused, match="changed by hand"):
        session.run("undo")
    session.run("hurt Hans 1")
    assert points(on_disk())["Hans"] == 11
    session.run("undo")
    with pytest.raises(Refused, match="nothing to undo"):
        session.run("undo")
    assert points(on_disk())["Hans"] == 12


def test_an_editor_that_saves_an_old_copy_loses_nothing():
    session = fight()
    in_the_editor = SAVE.read_text()
    session.run("hurt Miller 5")
    SAVE.write_text(in_the_editor.replace("hp = 18", "hp = 12"))
    assert session.follow()
    assert "kept as game.toml.old1" in session.run("next").text
    assert points(on_disk()) == {"Miller": 21, "Hans": 12, "José": 15}
    assert points(on_disk("game.toml.old1")) == {"Miller": 16, "Hans": 18, "José": 15}


def test_an_edit_saved_during_a_command_is_not_written_over(monkeypatch):
    session = fight()
    with monkeypatch.context() as patch, pytest.raises(Refused, match="Give the command again"):
        patch.setattr("os.fsync", lambda _file: edit("hp = 18", "hp = 9"))
        session.run("hurt Miller 5")
    session.run("hurt Miller 5")
    assert points(on_disk()) == {"Miller": 16, "Hans": 9, "José": 15}


def test_control_characters_are_stripped_on_loading():
    fight()
    edit('name = "Hans"', r'name = "Ha\u001b[2Jns"')
    assert "Ha[2Jns" in points(on_disk())


def test_the_save_is_plain_toml_with_its_format_first():
    fight('note a "quoted" \\ # [end] 漢字')
    assert SAVE.read_text().startswith("format = 2\n")
    assert (
        tomllib.loads(SAVE.read_text())["log"][-1]["lines"][0]["text"] == 'Note: a "quoted" \\ # [end] 漢字'
    )


def test_the_manual_s_example_opens():
    SAVE.write_text(re.search(r"(?s)```toml\n(.*?)```", (CHECKOUT / "docs" / "saves.md").read_text())[1])
    assert points(on_disk()) == {"Hans": 18}


@pytest.mark.parametrize(("typed", "load"), [("3.5", 3.5), ("0.125", 0.125), ("12", 12)])
def test_a_number_may_be_in_quotes(typed, load):
    fight()
    edit('name = "Miller"', f'name = "Miller"\nload = "{typed}"')
    assert on_disk().state.units[0].load == load


@pytest.mark.parametrize("line", ['load = "1.250"', 'P = "3.5"'])
def test_a_number_in_quotes_is_refused_if_it_may_be_thousands_or_is_not_whole(line):
    fight()
    edit('name = "Miller"', f'name = "Miller"\n{line}')
    with pytest.raises(Refused, match=r"expected a (whole )?number"):
        on_disk()
