"""Everyone who is looking at one game: what each is shown, and the streams that carry it."""

import asyncio
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.json import encode

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import language
from ryf_tui.engine.seats import TABLE, Seat
from ryf_tui.mishaps import explain
from ryf_tui.seating.boards import Boards
from ryf_tui.seating.chair import Chair
from ryf_tui.seating.discretion import Unavailable, discreetly
from ryf_tui.seating.door import Door
from ryf_tui.session import Session

HEARTBEAT_SECONDS = 5.0
MOST_STREAMS = 64
MOST_STREAMS_EACH = 4
MOST_UNSEATED_STREAMS = 24
"""So that those who have only the invitation cannot crowd the players out."""
_WATCH_SECONDS = 0.01
_IDLE_SECONDS = 0.25
_GROUND = ("terrain", "legend", "areas")
"""The parts of a map that seldom change, and so are not sent again with each step of a man."""

Parts = Mapping[str, bytes]
"""A view, as the JSON of each of its fields."""


class Visitor(NamedTuple):
    token: str
    """The one that `Door.ask` gave it, if any."""
    invited: bool
    language: str


@dataclass(eq=False)
class _Stream:
    token: str
    wake: asyncio.Event = field(default_factory=asyncio.Event)
    ousted: bool = False


def joined(parts: Parts) -> bytes:
    return b"{" + b",".join(b'"%s":%s' % (name.encode(), part) for name, part in parts.items()) + b"}"


def _parts(fields: Mapping[str, Any]) -> Parts:
    return {name: encode(value) for name, value in fields.items()}


class Room:
    def __init__(self, session: Session, moved: Callable[[Path], None] = lambda save: None) -> None:
        """`moved` is told where the game goes on after `saveas`."""
        self.door = Door(session)
        self.table = Chair(session)
        self.closing = False
        self.language = language()
        """The GM's."""
        self._session, self._moved, self._path = session, moved, session.path
        self._chairs = {TABLE.key: self.table}
        self._boards = Boards()
        self._views: dict[tuple[str, str], Parts] = {}
        self._streams: list[_Stream] = []
        self._unreadable = False

    def catch_up(self) -> None:
        """Take in what the GM has written, and wake the streams if there is news."""
        was_unreadable = self._unreadable
        try:
            with discreetly():
                if self._session.follow():
                    self._unreadable = False
        except Unavailable:
            self._unreadable = True
        try:
            news = self.table.follow()
        except Unavailable:
            news = bool(self._views)
        if self._session.path != self._path:
            self._path = self._session.path
            self._moved(self._path)
        if news or self._unreadable != was_unreadable:
            self._views.clear()
            self._wake_all()

    def _wake_all(self) -> None:
        for stream in self._streams:
            stream.wake.set()

    async def watch(self) -> None:
        while not self.closing:
            if self._streams:
                self.catch_up()
            await asyncio.sleep(_WATCH_SECONDS if self._streams else _IDLE_SECONDS)
        self._wake_all()

    def seat_of(self, token: str) -> Seat | None:
        with suppress(Unavailable):
            return self.door.seat_of(token) if token else None
        return None

    def chair(self, seat: Seat) -> Chair:
        if seat.key not in self._chairs:
            self._chairs[seat.key] = Chair(self._session, seat, self._boards)
        return self._chairs[seat.key]

    def view(self, visitor: Visitor) -> Parts:
        """`stage` says how far in the visitor is. Only at "seated" is there anything of the game."""
        with self.table.speaking(visitor.language):
            try:
                return self._view(visitor)
            except Refused as refusal:
                return _parts({"stage": "trouble", "trouble": str(refusal)})
            except Exception as error:
                return _parts({"stage": "trouble", "trouble": explain(error)})

    def _view(self, visitor: Visitor) -> Parts:
        admission = self.door.admission(visitor.token) if visitor.token else None
        if admission and admission.admitted:
            key = (admission.seat.key, visitor.language)
            if key not in self._views:
                self._views[key] = self._seated(self.chair(admission.seat))
            return self._views[key]
        if admission:
            asked = next(iter(admission.seat.names), None)
            return _parts({"stage": "waiting", "asked": asked, "code": admission.code})
        if not visitor.invited:
            return _parts({"stage": "stranger"})
        seats = [{"key": seat.key, "name": seat.names[0]} for seat in self.door.seats()]
        return _parts({"stage": "choosing", "seats": seats, "table": TABLE.key, "out": bool(visitor.token)})

    def _seated(self, chair: Chair) -> Parts:
        view = chair.view(report=False)
        if view["map"] and "terrain" in view["map"]:
            view["ground"] = {name: view["map"].pop(name) for name in _GROUND}
        return _parts({"stage": "seated", **view, "actions": chair.menu(), "behind": self._unreadable})

    def has_room_for(self, token: str) -> bool:
        others = [stream for stream in self._streams if not stream.ousted]
        if self.seat_of(token):
            return len(others) < MOST_STREAMS or any(stream.token == token for stream in others)
        return sum(not self.seat_of(stream.token) for stream in others) < MOST_UNSEATED_STREAMS

    async def events(self, visitor: Visitor) -> AsyncIterator[bytes]:
        """The whole view, and then the fields that change. One that is gone comes as null."""
        stream = _Stream(visitor.token)
        # A phone that sleeps leaves its stream open, so it is the oldest that gives way.
        own = [each for each in self._streams if visitor.token and each.token == visitor.token]
        for old in own[: 1 - MOST_STREAMS_EACH]:
            old.ousted = True
            old.wake.set()
        self._streams.append(stream)
        try:
            sent = self.view(visitor)
            yield b"event: whole\ndata: %s\n\n" % joined(sent)
            clock = asyncio.get_running_loop().time
            beat = clock() + HEARTBEAT_SECONDS
            while True:
                with suppress(TimeoutError):
                    async with asyncio.timeout_at(beat):
                        await stream.wake.wait()
                stream.wake.clear()
                if self.closing or stream.ousted:
                    return
                now = self.view(visitor)
                changed = {name: part for name, part in now.items() if sent.get(name) != part}
                changed |= dict.fromkeys(sent.keys() - now.keys(), b"null")
                sent = now
                if changed:
                    yield b"event: change\ndata: %s\n\n" % joined(changed)
                # It keeps its own time, so that a secret command does not show even as a late beat.
                if clock() >= beat:
                    beat = clock() + HEARTBEAT_SECONDS
                    yield b"event: beat\ndata: 0\n\n"
        finally:
            self._streams.remove(stream)
