"""What a game hands over so that it can be played with nobody at the table."""

from collections.abc import Callable, Mapping, Sequence
from enum import IntEnum
from typing import Any, NamedTuple

from ryf_tui.engine.play import Play

UNDECIDED = "undecided"


class Fate(IntEnum):
    """Each is worse than the one before."""

    FIT = 0
    INCAPACITATED = 1
    UNCONSCIOUS = 2
    DEAD = 3


class Fighter(NamedTuple):
    """One unit as a tally sees it. `dealt` is all the damage that it has done so far."""

    id: int
    name: str
    side: str
    pc: bool
    squad: str
    fate: Fate
    dealt: int


class Autoplay(NamedTuple):
    sides: Mapping[str, str]
    """Each that can win, with its title, which is marked with `N_`."""
    muster: Callable[[Any], Sequence[Fighter]]
    """Everyone in a state."""
    verdict: Callable[[Any], str | None]
    """The side that has won, "" if nobody is left to, and None while the game goes on."""
    start: Callable[[Play[Any, Any]], None]
    """Begin a fight."""
    turn: Callable[[Play[Any, Any]], None]
    """Play one turn for whoever acts, and pass it unless that decides the game.

    It adds to the fields `shots_fired` and `refused`. If `play.replay` is a list, it adds its command lines to that.
    """
