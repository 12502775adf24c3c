"""Who is looking at a game."""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import Any, NamedTuple

from ryf_tui.engine.i18n import local


class Role(StrEnum):
    TABLE = "table"
    CHARACTER = "character"
    SIDE = "side"
    """A side, a faction or an army."""


class Seat(NamedTuple):
    """The whole table, or one player. The GM needs none, and knows everything."""

    role: Role
    id: int | str = ""
    """What stays the same when it is renamed."""
    names: tuple[str, ...] = ()
    """What `--as` calls it. The first is the one shown."""
    party: str = ""
    """Characters of one party know the same."""

    @property
    def key(self) -> str:
        """What a log line calls it."""
        return f"{self.role} {self.id}"


TABLE = Seat(Role.TABLE)

Viewer = bool | Seat
"""False for the GM, True for the whole table, or one player's seat."""


def character_seats(units: Iterable[Any]) -> list[Seat]:
    return [Seat(Role.CHARACTER, unit.id, (unit.name,), unit.side) for unit in units if unit.pc]


def side_seats(sides: Mapping[str, str]) -> list[Seat]:
    """`sides` gives the Spanish for each."""
    return [Seat(Role.SIDE, side, (local(side, spanish), side, spanish)) for side, spanish in sides.items()]


class Dispatch(NamedTuple):
    """A command's wish for a seat's report, which the session writes to a file."""

    seat: Seat
    since: int | None = None
    """The first round that it tells of. With None, the one after the seat's last report."""
