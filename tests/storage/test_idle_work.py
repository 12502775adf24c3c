"""What the screen leaves until after its first drawing is done in time."""

from ryf_tui.engine.events import LogEntry, LogLine
from ryf_tui.session import Session
from ryf_tui.systems import find_game
from ryf_tui.ui.screens.gm_screen import GmScreen
from tests.harness import Screen
from tests.storage.saved_games import BACKUP, SAVE, fight
from tests.storage.test_long_log import written


def opened_for_a_screen():
    return Session.open(SAVE, find_game, "", back_up_later=True)


def test_the_backup_is_made_once_the_screen_is_idle():
    fight()
    screen = Screen(lambda desk: GmScreen(desk, opened_for_a_screen()))
    assert b"Miller" not in BACKUP.read_bytes()
    assert not screen.desk.use_idle_time()
    assert BACKUP.read_bytes() == SAVE.read_bytes()


def test_a_command_that_comes_sooner_makes_the_backup_first():
    fight()
    as_opened, session = SAVE.read_bytes(), opened_for_a_screen()
    session.run("remove Hans")
    session.prepare()
    assert BACKUP.read_bytes() == as_opened != SAVE.read_bytes()


def test_a_save_that_is_damaged_meanwhile_is_backed_up_as_it_was_opened():
    fight()
    as_opened, session = SAVE.read_bytes(), opened_for_a_screen()
    SAVE.write_text("")
    session.prepare()
    assert BACKUP.read_bytes() == as_opened


def test_a_long_log_is_hashed_a_slice_at_a_time():
    """7,001 entries are 35 pages of 200 and the last entry, which is read at once. A slice is 16 pages."""
    document = written((LogEntry(0, (LogLine("line"),)),) * 7001)
    SAVE.write_bytes(b"".join(document.chunks))
    session = opened_for_a_screen()
    assert [session.prepare() for _slice in range(3)] == [True, True, False]
    assert all("digests" in vars(page) for page in session.stored_log.pages)
