"""A language belongs to whoever reads, so one process can serve readers of both."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Barrier

from ryf_tui.engine.i18n import _, language, new_reader, speaking_to
from ryf_tui.session import Session
from ryf_tui.storage.catalogues import use_language
from ryf_tui.systems import find_game
from ryf_tui.ui.screens.players_screen import PlayersScreen
from tests.harness import Screen


def test_two_screens_in_one_process_each_keep_their_language():
    gm = Screen.on(Path("game.toml"), "add Ann pc\nstart")
    players = Screen(lambda desk: PlayersScreen(desk, Session.read(Path("game.toml"), find_game)))
    players.press("S", "enter")
    gm.command("hurt Ann 3")
    players.desk.poll()
    assert ("Initiative" in gm.text, "Iniciativa" in players.text, language()) == (True, True, "en")
    # The log stays in the language that it was written in.
    assert "3 damage. Ann has 15/18" in players.text


def test_threads_do_not_share_a_reader():
    both_have_chosen = Barrier(2, timeout=10)

    def read(code):
        with speaking_to(new_reader()):
            use_language(code)
            both_have_chosen.wait()
            return _("yes")

    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(read, ["es", "en"])) == ["sí", "yes"]
