"""`ryf serve`."""

import shutil
import sys
from argparse import Namespace

from ryf_tui import systems
from ryf_tui.cli.arguments import prints_ascii
from ryf_tui.engine.i18n import _
from ryf_tui.session import Session
from ryf_tui.storage.folders import save_path
from ryf_tui.storage.network import LOOPBACK, is_loopback
from ryf_tui.ui.toolkit.qr import qr_lines
from ryf_tui.web import server

_WHITE_ON_BLACK, _PLAIN = "\x1b[97;40m", "\x1b[0m"


def serve(options: Namespace) -> int:
    session, host = Session.read(save_path(options.save), systems.find_game), options.host or LOOPBACK
    session.follow()

    def announce(link: str) -> None:
        print(link)
        if sys.stdout.isatty() and not prints_ascii(options):
            for line in qr_lines(link, shutil.get_terminal_size().columns, 40):
                print(_WHITE_ON_BLACK + line[0].text + _PLAIN)
        if is_loopback(host) and not options.public_url:
            print(_("Only this machine can reach it. For the local network, add --host 0.0.0.0."))
        print(_("Admit each phone on the GM's screen, or with the command admit. Ctrl+C stops."), flush=True)

    server.serve(session, host, options.port, options.public_url or "", announce)
    return 0
