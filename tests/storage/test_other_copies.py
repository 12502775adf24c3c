"""Other programs and synced folders: nothing is lost, and nobody is left on an old file unawares."""

import errno
import re
import shutil
from pathlib import Path

import pytest

from ryf_tui.engine.errors import Refused
from ryf_tui.storage import files, forwarding
from ryf_tui.ui.screens.gm_screen import GmScreen
from ryf_tui.ui.screens.players_screen import PlayersScreen
from tests.harness import Screen, ryf
from tests.storage.saved_games import SAVE, UNDO, edit, fight, on_disk, opened, points
from tests.storage.test_disk_faults import full_disk

KEPT = Path("game.toml.old1")


def played_elsewhere(*lines):
    """A copy of the save as it is now, played on. The result syncs it back."""
    shutil.copy(SAVE, "far.toml")
    shutil.copy(UNDO, "far.toml.undo")
    far = opened("far.toml")
    for line in lines:
        far.run(line)

    def sync(*, with_undo=False):
        shutil.copy("far.toml", SAVE)
        if with_undo:
            shutil.copy("far.toml.undo", UNDO)

    return sync


@pytest.mark.parametrize("with_undo", [False, True])
@pytest.mark.parametrize("theirs", [(), ("note b",), ("hurt Hans 1",), ("note b", "note a", "next")], ids=len)
def test_a_synced_copy_with_other_commands_leaves_ours_beside_it(theirs, with_undo):
    session = fight()
    sync = played_elsewhere(*theirs)
    session.run("note a")
    ours = session.log
    sync(with_undo=with_undo)
    screen = Screen(lambda desk: GmScreen(desk, session))
    assert screen.desk.poll() and session.log == on_disk("far.toml").log
    if theirs or with_undo:
        assert KEPT.name in screen.text and on_disk(KEPT).log == ours
    else:
        session.run("redo")
        assert session.log == ours


@pytest.mark.parametrize(
    "change",
    [
        lambda: edit("hp = 18", "hp = 12"),
        lambda: SAVE.write_text(SAVE.read_text().replace("Hans", "Otto")),
        lambda: SAVE.write_text(re.sub(r"(?s)\[\[log\]\].*(?=\[end\])", "", SAVE.read_text())),
        lambda: ryf("run", SAVE, stdin="next"),
        lambda: ryf("run", SAVE, stdin="undo\nundo\nnote a\nnote b\nnote c"),
        lambda: (ryf("run", SAVE, stdin="next"), edit("hp = 18", "hp = 12")),
        lambda: (edit("hp = 18", "hp = 12"), ryf("run", SAVE, stdin="next")),
        lambda: played_elsewhere("next", "next")(),
    ],
    ids=["edit", "rename", "trim", "play", "replay", "play, edit", "edit, play", "synced sequel"],
)
def test_an_edit_or_more_play_is_simply_taken_in(change):
    session = fight()
    change()
    assert session.follow() and session.state == on_disk().state
    assert (KEPT.exists(), session.take_warnings()) == (False, [])


def test_a_game_that_cannot_be_kept_is_held_on_to():
    session = fight()
    sync = played_elsewhere("note b")
    session.run("hurt Hans 4")
    sync()
    with full_disk(), pytest.raises(Refused, match=r"could not be kept.*the disk is full"):
        session.follow()
    assert KEPT.name in session.run("next").text
    assert points(on_disk(KEPT))["Hans"] == 14


def test_players_follow_the_game_to_each_new_file_and_back():
    gm = fight()
    screen = Screen(lambda desk: PlayersScreen(desk, on_disk()))
    for line in ("saveas b.toml", "saveas deep/c.toml", "next"):
        gm.run(line)
    assert screen.desk.poll() and "Hans acts" in screen.text
    assert ryf("show", SAVE, "--json").json[0]["turn"] == "Miller"
    again = opened()
    assert not screen.desk.poll()
    assert again.run("note back").text == "Note: back"
    assert screen.desk.poll() and "Miller acts" in screen.text


def test_a_second_screen_is_told_once():
    gm, second = fight(), opened()
    screen = Screen(lambda desk: GmScreen(desk, second))
    gm.run("saveas b.toml")
    assert screen.desk.poll() and "Another program has gone on" in screen.text
    assert not screen.desk.poll() and second.path == SAVE


def test_the_gm_is_told_when_watchers_cannot_be(monkeypatch):
    def refuse(*_paths):
        raise OSError(errno.EROFS, "")

    monkeypatch.setattr(forwarding, "leave", refuse)
    assert "Start them again on b.toml" in fight().run("saveas b.toml").text


@pytest.mark.parametrize("note", [b"", b"gone.toml", b"game.toml", b"\0\xff"])
def test_a_note_that_leads_nowhere_is_passed_over(note):
    fight()
    files.write_atomically(Path(".game.toml.moved"), [note])
    assert not on_disk().follow()
