"""What players have sent the GM, kept in a file beside the save: proposals, whispers and phones.

It is outside undo. It is written whole and renamed into place, under the save's lock and with its permissions.
"""

import os
from collections.abc import Sequence
from contextlib import suppress
from enum import StrEnum
from pathlib import Path
from typing import Any

import msgspec

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import LogEntry, LogLine, Tone
from ryf_tui.engine.i18n import _
from ryf_tui.engine.records import Record, replace
from ryf_tui.storage import files
from ryf_tui.storage.folders import inbox_path

_MOST_SETTLED = 50
_MOST_WHISPERS = 200
"""Of each seat, so that one cannot crowd another's out."""


class Fate(StrEnum):
    PENDING = "pending"
    PLAYING = "playing"
    """The save is being written. If the program dies now, the undo file says whether it was."""
    DONE = "done"
    REJECTED = "rejected"
    STALE = "stale"
    WITHDRAWN = "withdrawn"


class Proposal(Record, frozen=True, omit_defaults=True):
    """Any action of a seat, from when it is sent. A settled one stays a while, so that a retry is known."""

    number: int
    seat: str
    """The seat's key."""
    name: str
    id: str
    """The sender's own."""
    line: str
    said: str
    """The line in the seat's own terms."""
    stamp: str
    fate: Fate = Fate.PENDING
    doubts: tuple[str, ...] = ()
    """What the rules have against it, in the GM's language."""
    warnings: tuple[str, ...] = ()
    """The same in the player's."""
    reply: tuple[LogLine, ...] = ()
    """What the seat read of it in the log."""
    why: str = ""
    """The GM's reason for rejecting it."""
    fields: dict[str, object] = {}


class Whisper(Record, frozen=True, omit_defaults=True):
    number: int
    seat: str
    name: str
    id: str
    text: str
    round: int
    after: int
    """How many entries the log had."""
    read: bool = False

    @property
    def worded(self) -> str:
        return _("{who} whispers: {text}").format(who=self.name, text=self.text)


class Phone(Record, frozen=True, omit_defaults=True):
    number: int
    seat: str
    name: str
    proof: str
    """The hash of its token. The token itself is kept nowhere."""
    code: str
    """Shown on the phone and to the GM, to tell two that ask for one seat apart."""
    admitted: bool = False


Item = Proposal | Whisper | Phone


class Inbox(Record, frozen=True, omit_defaults=True):
    counted: int = 0
    proposals: tuple[Proposal, ...] = ()
    whispers: tuple[Whisper, ...] = ()
    phones: tuple[Phone, ...] = ()

    @property
    def pending(self) -> list[Proposal]:
        return [proposal for proposal in self.proposals if proposal.fate is Fate.PENDING]

    @property
    def waiting(self) -> list[Item]:
        """All that the GM has yet to deal with, oldest first."""
        items: list[Item] = [
            *self.pending,
            *(whisper for whisper in self.whispers if not whisper.read),
            *(phone for phone in self.phones if not phone.admitted),
        ]
        return sorted(items, key=lambda item: item.number)

    def put(self, item: Item) -> "Inbox":
        """With that item added, or in the place of the one with its number."""
        name = {Proposal: "proposals", Whisper: "whispers", Phone: "phones"}[type(item)]
        items: list[Any] = list({each.number: each for each in (*getattr(self, name), item)}.values())
        own = [each for each in items if each.seat == item.seat]
        if isinstance(item, Proposal):
            old = [each for each in own if each.fate not in (Fate.PENDING, Fate.PLAYING)][:-_MOST_SETTLED]
        else:
            old = own[:-_MOST_WHISPERS] if isinstance(item, Whisper) else []
        kept = tuple(each for each in items if each not in old)
        return replace(self, counted=max(self.counted, item.number), **{name: kept})


class InboxFile:
    def __init__(self, save: Path) -> None:
        self.save = save
        self.path = inbox_path(save)
        self._data = b""
        self._inbox = Inbox()

    def read(self) -> Inbox:
        """The same object for as long as the file holds the same. Cheap enough to poll."""
        data = files.read_bytes(self.path) if os.path.lexists(self.path) else b""
        if data != self._data:
            try:
                self._inbox = msgspec.json.decode(data, type=Inbox) if data else Inbox()
            except (msgspec.MsgspecError, RecursionError, UnicodeError) as error:
                message = _(
                    "{file} is damaged. Delete it, and admit the players again. The game is not in it."
                )
                raise Refused(message.format(file=self.path)) from error
            self._data = data
        return self._inbox

    def write(self, inbox: Inbox) -> None:
        """The caller holds the save's lock. Raises `OSError`."""
        data = msgspec.json.encode(inbox)
        files.write_atomically(self.path, [data], like=self.save)
        self._data, self._inbox = data, inbox

    def copy_to(self, save: Path) -> None:
        with suppress(Refused, OSError):
            if (inbox := self.read()).counted:
                InboxFile(save).write(inbox)


def with_whispers(log: Sequence[LogEntry], whispers: Sequence[Whisper], start: int = 0) -> list[LogEntry]:
    """The log from entry `start`, with each whisper where it was made. Only the GM and its own seat read one."""
    placed = [(2 * index + 1, entry) for index, entry in enumerate(log[start:], start)]
    for whisper in whispers:
        if (after := min(whisper.after, len(log))) >= start:
            line = LogLine(whisper.worded, Tone.ACCENT, seats={whisper.seat: True})
            placed.append((2 * after, LogEntry(whisper.round, (line,))))
    return [entry for _place, entry in sorted(placed, key=lambda pair: pair[0])]
