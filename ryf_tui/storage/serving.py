"""The card that the server of a game leaves in the GM's own folder: where it listens, and its invitation.

It is kept away from the save, which gets copied and shared. It outlasts the server, so that the next one has the same
address and invitation, and the phones find it again by themselves.
"""

import hashlib
import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import msgspec
from msgspec.structs import replace

from ryf_tui.storage import files, folders, locks

DEFAULT_PORT = 1942
_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz"
"""None can be taken for another, as on a television the invitation is typed."""
_INVITATION_LENGTH = 12


class Card(msgspec.Struct, frozen=True):
    invitation: str
    secret: str
    """Signs the cookie that the invitation is exchanged for."""
    label: str
    """In the names of the cookies, as one address serves one game today and another tomorrow."""
    port: int = 0
    url: str = ""
    pid: int = 0
    """0 until the server listens."""

    @property
    def link(self) -> str:
        return f"{self.url}#{self.invitation}"


def _path(save: Path, ending: str) -> Path:
    name = hashlib.sha256(os.fsencode(os.path.realpath(save))).hexdigest()[:24]
    return folders.data_folder() / "servers" / f"{name}.{ending}"


def _own_path(save: Path, ending: str) -> Path:
    path = _path(save, ending)
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    return path


def complaints_path(save: Path) -> Path:
    """Where a server that has no terminal says what went wrong."""
    return _own_path(save, "log")


def fresh_card() -> Card:
    invitation = "".join(secrets.choice(_LETTERS) for _letter in range(_INVITATION_LENGTH))
    return Card(invitation, secrets.token_hex(32), secrets.token_hex(4))


def last_card(save: Path) -> Card | None:
    try:
        return msgspec.json.decode(_path(save, "json").read_bytes(), type=Card)
    except (OSError, ValueError):
        return None


def renew_invitation(save: Path) -> None:
    """The old one stops working. Phones that have been admitted keep their seats."""
    if old := last_card(save):
        leave_card(save, replace(fresh_card(), label=old.label, port=old.port))


def leave_card(save: Path, card: Card) -> None:
    files.write_atomically(_own_path(save, "json"), [msgspec.json.encode(card)], flush=False)


@contextmanager
def claiming(save: Path) -> Iterator[None]:
    """Held for as long as the server runs. Raises `locks.Held` if another does."""
    with locks.holding(_own_path(save, "lock"), 0.2):
        _mark_stopped(save)
        try:
            yield
        finally:
            with suppress(OSError):
                _mark_stopped(save)


def _mark_stopped(save: Path) -> None:
    if card := last_card(save):
        leave_card(save, replace(card, pid=0))


def running(save: Path) -> Card | None:
    """The card of the server that is up. The lock tells, as a dead process's number can go to another."""
    if not (card := last_card(save)) or not card.pid:
        return None
    try:
        with locks.holding(_path(save, "lock"), 0):
            return None
    except locks.Held:
        return card
    except OSError:
        return None
