"""Who can read a save and its copies, and play as another Unix user."""

import os
import stat
import struct
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from ryf_tui.storage import folders, library
from ryf_tui.systems import find_game
from tests.harness import ryf
from tests.storage.saved_games import BACKUP, SAVE, UNDO, fight, on_disk, opened, points

GM, PLAYER, STRANGER, PLAYERS = 60001, 60002, 60003, 60010
ACL = "system.posix_acl_access"
LOCK = Path(".game.toml.lock")
only_root = pytest.mark.skipif(os.getuid() != 0, reason="only root can be several users")


@pytest.fixture(autouse=True)
def _open_folder(monkeypatch):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o777)
        monkeypatch.chdir(folder)
        monkeypatch.setenv("RYF_HOME", f"{folder}/home")
        yield


@contextmanager
def being(user, *groups):
    """A user who is not root stays who they are."""
    if os.getuid() != 0:
        yield
        return
    group, before = os.getgid(), os.getgroups()
    os.setgroups(groups)
    os.setresgid(user, user, group)
    os.setresuid(user, user, 0)
    try:
        yield
    finally:
        os.setresuid(0, 0, 0)
        os.setresgid(group, group, group)
        os.setgroups(before)


def reads(user, *groups):
    with being(user, *groups):
        return os.access(SAVE, os.R_OK)


def mode(path):
    return stat.S_IMODE(Path(path).stat().st_mode)


def let_the_player_read():
    """As `setfacl -m u:PLAYER:r` does on a file of mode 600."""
    entries = [(1, 6, -1), (2, 4, PLAYER), (4, 0, -1), (16, 4, -1), (32, 0, -1)]
    acl = struct.pack("<I", 2) + b"".join(struct.pack("<HHi", *entry) for entry in entries)
    try:
        os.setxattr(SAVE, ACL, acl)
    except (OSError, AttributeError):
        pytest.skip("this disk has no ACLs")
    return acl


@pytest.mark.parametrize("act", [lambda gm: gm.run("next"), lambda gm: gm.follow(), lambda _gm: opened()])
def test_a_save_made_private_takes_its_copies_along(act):
    gm = fight()
    copies = [
        Path(f"{SAVE}.{ending}") for ending in ("old1", "old12", "format1", "format1-2", "format1.undo")
    ]
    for path in (*copies, UNDO, BACKUP, Path("game.toml.notes")):
        path.touch()
        path.chmod(0o644)
    SAVE.chmod(0o600)
    act(gm)
    assert {mode(path) for path in (SAVE, UNDO, BACKUP, *copies)} == {0o600}
    assert mode("game.toml.notes") == 0o644


def test_restoring_keeps_a_save_private():
    fight()
    SAVE.chmod(0o600)
    assert ryf("restore", SAVE).status == 0
    assert {mode(path) for path in (SAVE, UNDO, BACKUP, "game.toml.old1")} == {0o600}


@pytest.mark.parametrize("folder_mode", [0o777, 0o1777])
@pytest.mark.parametrize("lock_mode", [0o444, 0o000])
def test_play_goes_on_past_a_lock_file_that_another_left(lock_mode, folder_mode):
    fight()
    if os.getuid() == 0:
        for path in (SAVE, UNDO, BACKUP):
            os.chown(path, GM, GM)
    LOCK.chmod(lock_mode)
    Path().chmod(folder_mode)
    with being(GM):
        opened().run("hurt Hans 4")
    assert points(on_disk())["Hans"] == 14


@only_root
def test_undo_goes_on_in_a_file_that_another_left():
    fight()
    os.chown(SAVE, GM, GM)
    UNDO.chmod(0o644)
    with being(GM):
        session = opened()
        for line in ("hurt Hans 4", "undo", "undo"):
            session.run(line)
    assert session.state.round == 0


def test_an_acl_is_kept():
    session = fight()
    acl = let_the_player_read()
    session.run("next")
    assert [os.getxattr(path, ACL) for path in (SAVE, UNDO, BACKUP)] == [acl] * 3


@only_root
@pytest.mark.parametrize("acls", [True, False])
def test_a_group_that_the_gm_is_not_in_is_kept_or_named(acls, monkeypatch):
    fight()
    if acls:
        let_the_player_read()
        os.removexattr(SAVE, ACL)
    else:
        monkeypatch.delattr(os, "setxattr", raising=False)
    for path in (SAVE, UNDO, BACKUP):
        os.chown(path, GM, PLAYERS)
        path.chmod(0o640)
    with being(GM):
        session = opened()
        replies = session.run("next").text + session.run("next").text
    assert (reads(PLAYER, PLAYERS), replies.count("may be locked out")) == ((True, 0) if acls else (False, 1))
    assert not reads(STRANGER, GM)


@pytest.mark.parametrize("closed", ["", "content", "content/ryf1942", "content/ryf1942/more"])
def test_a_content_folder_that_cannot_be_read_is_named(closed):
    game = find_game("ryf1942")
    library.load(game)
    (folders.own_content("ryf1942") / "more").mkdir(parents=True)
    folder = folders.data_folder() / closed
    folder.chmod(0)
    with being(GM):
        (mistake,) = library.load(game).mistakes
    folder.chmod(0o700)
    assert mistake.startswith(f"Cannot read {folder}") and mistake.endswith(": permission is denied.")
