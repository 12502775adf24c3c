"""Takes the docs' pictures from the real app: `python -m tools.screenshots`."""

import asyncio
import os
import re
import tempfile
from io import StringIO
from pathlib import Path

from rich.console import Console
from rich.segment import Segment, Segments
from rich.terminal_theme import TerminalTheme

from ryf_tui import systems
from ryf_tui.session import Session
from ryf_tui.storage.catalogues import use_language
from ryf_tui.ui.host.app import RyfApp
from ryf_tui.ui.screens.gm_screen import GmScreen
from ryf_tui.ui.screens.players_screen import PlayersScreen
from ryf_tui.ui.toolkit.desk import Desk

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "images"
COLOURS = [
    (0, 0, 0),
    (240, 90, 90),
    (110, 200, 110),
    (230, 200, 90),
    (90, 140, 240),
    (200, 120, 220),
    (90, 200, 210),
    (220, 220, 220),
]
TERMINAL = TerminalTheme((24, 24, 28), (220, 220, 220), COLOURS, COLOURS)


async def _shoot(
    name: str,
    keys: str = "",
    *,
    language: str = "en",
    players: bool = False,
    system: str = systems.DEFAULT,
    size: tuple[int, int] = (80, 24),
) -> None:
    use_language(language)
    with tempfile.TemporaryDirectory() as home:
        os.environ["RYF_HOME"] = home
        os.chdir(home)
        desk, session = Desk(), Session.demo(systems.find_game, system)
        desk.open(PlayersScreen(desk, session) if players else GmScreen(desk, session))
        app = RyfApp(desk)
        async with app.run_test(size=size) as pilot:
            await pilot.press(*keys.split())
            await pilot.pause()
            picture = _in_terminal_colours(app)
        os.chdir(FOLDER)
    # The picture should need no font from the network.
    picture = picture.replace("<svg ", '<svg xml:space="preserve" ', 1)
    (FOLDER / f"{name}.svg").write_text(
        re.sub(r"@font-face \{.*?\}", "", picture, flags=re.S), encoding="utf-8"
    )


def _in_terminal_colours(app: RyfApp) -> str:
    """`export_screenshot` has one fixed palette, so the same lines are recorded here with another."""
    canvas = app.query_one("Canvas")
    console = Console(
        width=app.size.width, file=StringIO(), record=True, force_terminal=True, color_system="truecolor"
    )
    console.print(
        Segments(part for y in range(app.size.height) for part in (*canvas.render_line(y), Segment.line())),
        end="",
    )
    return console.export_svg(title="ryf", theme=TERMINAL, unique_id="ryf")


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    asyncio.run(_shoot("screen"))
    asyncio.run(_shoot("attack", "a space"))
    asyncio.run(_shoot("aiming", "a"))
    asyncio.run(_shoot("wide", size=(140, 40)))
    asyncio.run(_shoot("players", players=True))
    asyncio.run(_shoot("hexes", "M", system="warstorm"))
    asyncio.run(_shoot("pantalla", language="es"))
