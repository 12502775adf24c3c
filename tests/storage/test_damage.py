"""A file that does not load: the cause is named, nothing is overwritten, and the backup is offered."""

import os
from pathlib import Path

import pytest

from ryf_tui.engine import limits
from ryf_tui.engine.errors import Refused
from tests.harness import ryf
from tests.storage.saved_games import BACKUP, SAVE, UNDO, edit, fight, on_disk, opened, points


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("hp = 18", 'hp = "full"', 'units[2 "Hans"].hp: expected a whole number'),
        ("hp = 18", "hp = 18\nhiden = true", "hiden: unknown key. Did you mean hidden?"),
        ("hp = 18\n", "", "hp: missing"),
        ("hp = 18", "hp = 0x" + "f" * 5000, "too large"),
        ('side = "allies"', 'side = "aliens"', "allies | axis"),
        ('weapon = "MP40"', 'weapon = "Laser"', "Laser"),
        ('system = "ryf1942"', "system = ryf1942", "line 2: this is not valid TOML"),
        ('system = "ryf1942"', 'system = "chess"', 'not "chess"'),
        ("format = 2", "format = 3", "newer than this program"),
        ("format = 2\n", "", "format = 2"),
        ("[end]", "", "cut short"),
        ("[end]", "[end]\nround = 2", "after the line [end]: round"),
    ],
    ids=lambda text: text[:20],
)
def test_a_mistake_is_named_and_nothing_is_written(old, new, cause):
    fight()
    edit(old, new)
    files = {path: path.read_bytes() for path in (SAVE, BACKUP, UNDO)}
    for command in ("run", "show", "export", "check"):
        ran = ryf(command, SAVE, stdin="next\n")
        assert (ran.status, ran.out) == (1, "")
        assert "game.toml" in ran.err and cause in ran.err and "ryf restore game.toml" in ran.err
    assert files == {path: path.read_bytes() for path in files}


def test_a_save_cut_off_anywhere_is_refused():
    fight()
    whole = SAVE.read_bytes().rstrip()
    for size in range(len("format = 2"), len(whole)):
        SAVE.write_bytes(whole[:size])
        with pytest.raises(Refused, match="cut short"):
            on_disk()


@pytest.mark.parametrize("left", [b"", b"\0" * 4096])
def test_an_emptied_save_is_not_taken_for_a_new_one(left):
    fight()
    SAVE.write_bytes(left)
    with pytest.raises(Refused, match="is empty"):
        opened()
    assert SAVE.read_bytes() == left


def test_a_huge_file_is_refused_unread():
    SAVE.touch()
    os.truncate(SAVE, limits.FILE_BYTES + 1)
    assert "at most 50 MB" in ryf("show", SAVE).err


@pytest.mark.parametrize("make", [os.mkdir, os.mkfifo])
def test_only_an_ordinary_file_is_read(make):
    make(SAVE)
    assert "not an ordinary file" in ryf("run", SAVE).err


def test_restoring_a_damaged_save_brings_back_every_command():
    played = fight("hurt Hans 9", "undo", "hurt Hans 4")
    SAVE.write_text("rubbish")
    ran = ryf("restore", SAVE)
    assert "5 later commands" in ran.out and "game.toml.old1" in ran.out
    assert (on_disk().state, on_disk().log) == (played.state, played.log)
    assert Path("game.toml.old1").read_text() == "rubbish"


def test_restoring_a_good_save_goes_back_to_when_it_was_opened():
    fight()
    opened().run("hurt Hans 4")
    assert ryf("restore", SAVE).status == 0
    assert (points(on_disk())["Hans"], points(on_disk("game.toml.old1"))["Hans"]) == (18, 14)


def test_a_damaged_backup_replaces_nothing():
    fight()
    before = SAVE.read_bytes()
    BACKUP.write_text("rubbish")
    assert "game.toml.bak, line 1" in ryf("restore", SAVE).err
    assert SAVE.read_bytes() == before


def test_a_new_save_under_a_lost_one_s_name_keeps_the_lost_game():
    lost = fight()
    SAVE.unlink()
    with pytest.raises(Refused, match="nothing to redo"):
        opened().run("redo")
    assert on_disk("game.toml.old1").state == lost.state


def test_an_open_game_outlasts_damage_to_its_file():
    session = fight()
    SAVE.write_text("rubbish")
    with pytest.raises(Refused, match="not valid TOML") as refused:
        session.run("next")
    assert refused.value.remedy == "saveas"
    session.run("saveas other.toml")
    assert points(on_disk("other.toml")) == {"Miller": 21, "Hans": 18, "José": 15}
    assert SAVE.read_text() == "rubbish"
