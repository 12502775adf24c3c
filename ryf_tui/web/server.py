"""The server's process: its socket, its card, and how it starts and stops."""

import errno
import os
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from types import FrameType
from urllib.parse import urlsplit

import uvicorn
from msgspec.structs import replace

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import _
from ryf_tui.session import Session
from ryf_tui.storage import files, locks, network, serving
from ryf_tui.web.guards import Addresses
from ryf_tui.web.room import Room
from ryf_tui.web.routes import application

_EVERYWHERE = ("0.0.0.0", "::")
_MOST_CONNECTIONS = 256
_MOST_HEADER_BYTES = 16_384
_POLITENESS = 10
"""Where the two want the same processor, the GM's screen comes first."""


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, room: Room) -> None:
        super().__init__(config)
        self._room = room

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        # An open stream never ends by itself, and uvicorn would wait for it.
        self._room.closing = True
        super().handle_exit(sig, frame)


def serve(
    session: Session, host: str, port: int | None, public_url: str, announce: Callable[[str], None]
) -> None:
    """Until it is told to stop. With no port it takes the one it had last time, or else a free one."""
    public_url = _checked(public_url) if public_url else ""
    with ExitStack() as held:
        _claim(held, session.path)
        card = serving.last_card(session.path) or serving.fresh_card()
        listener = held.enter_context(_listen(host, port, card.port or serving.DEFAULT_PORT))
        port = int(listener.getsockname()[1])
        card = replace(card, port=port, url=public_url or _url(host, port), pid=os.getpid())

        def follow(save: Path) -> None:
            """After `saveas`, the GM's screen looks for the server under the new name."""
            with suppress(Refused, OSError):
                _claim(held, save)
                serving.leave_card(save, card)

        room = Room(session, follow)
        config = uvicorn.Config(
            application(room, card, Addresses(host, public_url)),
            http="h11",
            loop="asyncio",
            ws="none",
            log_level="error",
            access_log=False,
            server_header=False,
            proxy_headers=False,
            limit_concurrency=_MOST_CONNECTIONS,
            h11_max_incomplete_event_size=_MOST_HEADER_BYTES,
            timeout_graceful_shutdown=1,
        )
        if sys.platform != "win32":
            os.nice(_POLITENESS)
        # Once it has stopped, uvicorn raises the signal again.
        signal.signal(signal.SIGTERM, lambda *_signal: sys.exit(0))
        serving.leave_card(session.path, card)
        announce(card.link)
        with suppress(KeyboardInterrupt):
            _Server(config, room).run([listener])


def _claim(held: ExitStack, save: Path) -> None:
    try:
        held.enter_context(serving.claiming(save))
    except locks.Held as error:
        other = serving.last_card(save)
        message = _("{file} is already being served, at {url}")
        raise Refused(message.format(file=save, url=other.link if other else "")) from error


def _checked(url: str) -> str:
    with suppress(ValueError):
        parts = urlsplit(url)
        plain = url.isascii() and url.isprintable() and not set(url) & set(" @?#")
        if plain and parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            return f"{parts.scheme}://{parts.netloc.lower()}{parts.path.rstrip('/')}/"
    message = _('--public-url: expected an address such as https://game.example.org, not "{text}".')
    raise Refused(message.format(text=url))


def _listen(host: str, port: int | None, usual: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, usual if port is None else port), family=family)
    except (OSError, TypeError, ValueError) as error:
        number = getattr(error, "errno", None)
        if number == errno.EADDRINUSE and port is None:
            return _listen(host, 0, usual)
        if number == errno.EADDRINUSE:
            cause = _("another program is using that port")
        elif isinstance(error, PermissionError):
            cause = files.cause(error)
        else:
            cause = _("that is not an address of this machine")
        message = _("Cannot listen on {host}, port {port}: {cause}.")
        raise Refused(message.format(host=host, port=port or usual, cause=cause)) from error
    # Connections inherit this. Without it a small event can wait 40 ms for the one before to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _url(host: str, port: int) -> str:
    if host in _EVERYWHERE:
        host = (network.local_address() or network.LOOPBACK) if host == _EVERYWHERE[0] else "::1"
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
