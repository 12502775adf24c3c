"""The commands that open a screen."""

import os
import sys
from argparse import Namespace
from collections.abc import Callable
from importlib import import_module
from typing import Any

from ryf_tui import systems
from ryf_tui.cli.arguments import prints_ascii
from ryf_tui.cli.scripts import open_to_play, open_to_read
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import _
from ryf_tui.engine.seats import Seat
from ryf_tui.session import Session
from ryf_tui.ui.screens.gm_screen import GmScreen
from ryf_tui.ui.toolkit.desk import Desk, View


def pick(options: Namespace) -> int:
    from ryf_tui.ui.screens.picker import Picker

    return _open(options, lambda desk: Picker(desk, systems.names(), systems.find_game))


def demo(options: Namespace) -> int:
    system = options.system or systems.DEFAULT
    return _open(options, lambda desk: GmScreen(desk, Session.demo(systems.find_game, system)))


def play(options: Namespace) -> int:
    return _open(options, lambda desk: GmScreen(desk, open_to_play(options, back_up_later=True)))


def watch(options: Namespace) -> int:
    from ryf_tui.ui.screens.players_screen import PlayersScreen

    def screen(desk: Desk) -> View:
        session, viewer = open_to_read(options, players=True)
        return PlayersScreen(desk, session, viewer if isinstance(viewer, Seat) else None)

    return _open(options, screen)


def join(options: Namespace) -> int:
    from ryf_tui.seating.chair import Chair
    from ryf_tui.ui.screens.seat_screen import SeatScreen

    def screen(desk: Desk) -> View:
        session, viewer = open_to_read(options, players=True)
        if not isinstance(viewer, Seat):
            raise Refused(_("Say whose seat it is, with --as NAME."))
        return SeatScreen(desk, Chair(session, viewer))

    return _open(options, screen)


def wants_ascii(options: Namespace) -> bool:
    """Python writes UTF-8 in the C locale, but a terminal that names that locale may not show it."""
    return prints_ascii(options) or (os.environ.get("LC_ALL") or os.environ.get("LANG")) in ("C", "POSIX")


def _import_asyncio_without_tls() -> None:
    """Nothing here speaks TLS, and asyncio does without it where `ssl` cannot be imported. That saves 6 ms."""
    modules: dict[str, Any] = sys.modules
    if "ssl" not in modules:
        modules["ssl"] = None
        try:
            import_module("asyncio")
        finally:
            del modules["ssl"]


def _open(options: Namespace, first: Callable[[Desk], View]) -> int:
    if not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()):
        raise Refused(_("The screen needs a terminal. Over SSH use ssh -t; in a script use ryf run."))
    desk = Desk(ascii_only=wants_ascii(options))
    desk.open(first(desk))
    _import_asyncio_without_tls()
    from ryf_tui.ui.host.app import run_in_terminal

    return run_in_terminal(desk)
