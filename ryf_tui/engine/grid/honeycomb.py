"""A map of flat-topped hexes, in columns of which every other one sits half a hex lower."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ryf_tui.engine.events import Tone


class Tile(NamedTuple):
    """What one hex shows."""

    sign: str = ""
    """Its terrain's pattern, which is repeated to fill it."""
    level: int = 0
    counter: str = ""
    """Who is there, in up to five characters."""
    caption: str = ""
    """The same in up to seven, for a large hex."""
    tone: Tone = Tone.NORMAL
    """The counter's."""


class Honeycomb(NamedTuple):
    """Its `Grid` gives each hex two rows, and has one more for the low columns."""

    is_low: Callable[[int], bool]
    tile: Callable[[int, int], Tile]
    """By the hex's column and row."""
    legend: Sequence[tuple[str, Tone, str]]
    """A sign, its tone and its meaning, the most needed first."""
    in_sight: Callable[[int, int], bool] | None = None
    """Whether the selected line has a line of sight to a hex."""
    keys: Sequence[tuple[str, str]] = ()
    """The GM's keys that matter most on it, and what each does."""
