"""A disk that refuses: a plain message, the old file intact, and a way to save elsewhere."""

import errno
import os
import resource
import shutil
import stat
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest
from filelock import FileLock

from ryf_tui.engine.errors import Refused
from ryf_tui.storage import saves
from ryf_tui.storage.saves import Unsaved
from tests.harness import Screen, ryf
from tests.storage.saved_games import BACKUP, FIGHT, SAVE, UNDO, fight, on_disk, opened, points

NOBODY = 65534


@contextmanager
def full_disk():
    def refuse(_file):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "fsync", refuse)
        yield


@contextmanager
def size_quota():
    """The kernel itself stops each write halfway through the save."""
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (SAVE.stat().st_size // 2, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@contextmanager
def read_only(path):
    """Permissions do not stop root, so root stands down for the while."""
    mode, user = path.stat().st_mode, os.getuid()
    if user == 0:
        for each in (Path(), *Path().iterdir()):
            os.chown(each, NOBODY, -1)
    path.chmod(mode & ~0o222)
    os.setreuid(user or NOBODY, -1)
    os.seteuid(user or NOBODY)
    try:
        yield
    finally:
        os.seteuid(user)
        os.setreuid(user, -1)
        path.chmod(mode)


@contextmanager
def held_by_another():
    with pytest.MonkeyPatch.context() as patch, FileLock(".game.toml.lock"):
        patch.setattr(saves, "_LOCK_SECONDS", 0.01)
        yield


@pytest.fixture
def open_folder(monkeypatch):
    """A folder that any user can reach, as pytest's own cannot be."""
    with tempfile.TemporaryDirectory() as folder:
        monkeypatch.chdir(folder)
        yield


@pytest.mark.usefixtures("open_folder")
@pytest.mark.parametrize("line", ["hurt Hans 4", "undo"])
@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        (full_disk, "the disk is full"),
        (size_quota, "no file that large"),
        (lambda: read_only(Path()), "permission is denied"),
        (lambda: read_only(SAVE), "game.toml is read-only"),
        (held_by_another, "Another program"),
    ],
)
def test_a_failed_write_changes_nothing(fault, cause, line):
    session = fight()
    state, files = session.state, {path: path.read_bytes() for path in Path().iterdir()}
    with fault(), pytest.raises(Unsaved, match=f"{cause}.*saveas FILE"):
        session.run(line)
    assert session.state is state
    assert files == {path: path.read_bytes() for path in Path().iterdir()}
    session.run("hurt Hans 1")
    assert points(on_disk())["Hans"] == 17


def test_the_screen_says_so_and_offers_another_file(tmp_path):
    screen = Screen.on(SAVE, "\n".join(FIGHT))
    with full_disk():
        screen.press("n")
    assert "NOT SAVING" in screen.text and "the disk is full" in screen.text
    screen.type("other.toml").press("enter", "n")
    assert "NOT SAVING" not in screen.text
    assert (
        ryf("show", "other.toml", "--json").json[0]["turn"],
        ryf("show", SAVE, "--json").json[0]["turn"],
    ) == (
        "Hans",
        "Miller",
    )


@pytest.mark.parametrize(
    "lose", [os.unlink, lambda path: path.rename("moved.toml"), lambda p: shutil.rmtree(p.parent)]
)
def test_a_save_that_vanishes_can_be_written_again(lose):
    path = Path("folder/game.toml")
    session = opened(path)
    session.run(FIGHT[1])
    lose(path)
    with pytest.raises(Unsaved, match="moved or deleted") as refused:
        session.run("hurt Hans 4")
    assert not path.exists()
    session.run(refused.value.remedy)
    session.run("hurt Hans 4")
    assert points(on_disk(path)) == {"Hans": 14}


def test_saving_elsewhere_takes_undo_along_and_overwrites_nothing():
    session = fight("hurt Hans 4")
    Path("taken.toml").write_text("mine")
    with pytest.raises(Refused, match="already exists"):
        session.run("saveas taken.toml")
    SAVE.chmod(0o440)
    session.run("saveas other.toml")
    session.run("undo")
    assert (points(on_disk("other.toml"))["Hans"], points(on_disk())["Hans"]) == (18, 14)
    assert Path("taken.toml").read_text() == "mine"
    assert stat.S_IMODE(Path("other.toml").stat().st_mode) == 0o640


def test_a_failed_restore_leaves_the_save_in_its_place():
    fight()
    before = SAVE.read_bytes()
    with full_disk():
        assert ryf("restore", SAVE).err == "Cannot write game.toml: the disk is full.\n"
    assert SAVE.read_bytes() == before


def test_a_save_that_cannot_be_made_says_why():
    Path("file").touch()
    assert ryf("run", "file/in/game.toml").err.startswith("Cannot write file/in/game.toml: part of its path")
    assert "the name is too long" in ryf("run", "x" * 300).err


def test_every_copy_is_as_private_as_the_save():
    opened()
    SAVE.chmod(0o640)
    group = NOBODY if os.getuid() == 0 else os.getgroups()[-1]
    os.chown(SAVE, -1, group)
    fight()
    for path in (SAVE, BACKUP, UNDO):
        assert (stat.S_IMODE(path.stat().st_mode), path.stat().st_gid) == (0o640, group)


def test_a_linked_save_stays_a_link():
    fight()
    Path("link.toml").symlink_to(SAVE)
    opened("link.toml").run("hurt Hans 4")
    assert Path("link.toml").is_symlink() and points(on_disk())["Hans"] == 14


def test_a_save_is_flushed_before_it_takes_the_old_one_s_place(monkeypatch):
    session = fight()
    seen = []
    monkeypatch.setattr(os, "fsync", lambda _file: seen.append(points(on_disk())["Hans"]))
    session.run("hurt Hans 4")
    assert seen == [18, 14]
