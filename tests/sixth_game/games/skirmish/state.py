from typing import Annotated, Literal

from msgspec import Meta

from ryf_tui.engine.records import Count, Name, Named, Record
from ryf_tui.engine.turns import TurnState

SIDES = {"red": "rojo", "blue": "azul"}


class Troop(Named, frozen=True, kw_only=True):
    hp: Count


class Content(Record, frozen=True):
    troops: tuple[Troop, ...] = ()


class Piece(Record, frozen=True):
    id: Count
    name: Name
    side: Literal["red", "blue"]
    hp: Count = 0
    hidden: bool = False


class Outline(Piece, frozen=True):
    """A piece seen from outside, whose hit points are not known."""


class House(Record, frozen=True):
    need: Annotated[int, Meta(ge=1, le=6)] = 4


class State(TurnState, frozen=True, kw_only=True):
    house: House = House()
    pieces: tuple[Piece, ...] = ()
