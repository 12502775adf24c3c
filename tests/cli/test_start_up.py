"""The screen opens without the modules that only a key needs, however many of those there come to be."""

import subprocess
import sys

import pytest

from ryf_tui import systems
from tests.harness import ryf

FIRST_DRAWING = """
import sys
from pathlib import Path
from ryf_tui.cli.screens import Desk, GmScreen, Session, systems
desk = Desk()
desk.open(GmScreen(desk, Session.open(Path("game.toml"), systems.find_game, "")))
desk.draw(80, 24)
print(*sys.modules)
"""


def test_the_first_drawing_needs_no_command_and_no_library_for_files():
    assert ryf("run", "game.toml", stdin="mission caen\nstart").status == 0
    loaded = subprocess.check_output([sys.executable, "-c", FIRST_DRAWING], text=True).split()
    assert "ryf_tui.games.ryf1942.views.board" in loaded
    assert [name for name in loaded if name.startswith("ryf_tui.games.ryf1942.commands.")] == []
    assert not {f"ryf_tui.games.ryf1942.{name}" for name in ("knowledge", "views.battle_map")} & set(loaded)
    assert not {"tomlkit", "python_calamine", "csv", "json", "ryf_tui.engine.markdown"} & set(loaded)
    assert not {f"ryf_tui.ui.screens.{name}" for name in ("form", "command_bar", "map_screen")} & set(loaded)


def test_the_host_loads_no_tls_and_leaves_it_to_be_imported():
    program = """
import sys
from ryf_tui.cli import screens
screens._import_asyncio_without_tls()
import ryf_tui.ui.host.app, ryf_tui.ui.host.terminal
print("_ssl" in sys.modules)
import ssl
print("_ssl" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).split() == ["False", "True"]


@pytest.mark.parametrize("system", systems.names())
def test_the_footer_lists_the_commands_that_are_marked_for_it(system):
    game = systems.find_game(system)
    assert list(game.footer_keys()) == [(each.key, each.title) for each in game.commands if each.footer]
