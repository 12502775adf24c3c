"""A map of terrain as a game hands it to the screen, which can draw it at any scale."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from ryf_tui.engine.events import Tone
from ryf_tui.engine.grid.ground import Ground
from ryf_tui.engine.grid.squares import Square
from ryf_tui.engine.grid.terrain import COVER_RANKS, OPEN, UNSEEN, Terrain

_TONES = {
    "plain": Tone.NORMAL, "dim": Tone.DIM, "bright": Tone.STRONG, "green": Tone.GOOD, "blue": Tone.WATER,
    "yellow": Tone.WARNING,
}  # fmt: skip
_DRAWN_AS = {OPEN: " · ", "#": "███", ",": ", ,", "T": " T ", ":": ": :"}
PIECE = 100
"""The least rank of a unit's or a vehicle's token."""


class Token(NamedTuple):
    """What is drawn on a square."""

    text: str
    """Three characters, of which the first two must do by themselves."""
    tone: Tone
    glyph: str
    """One, for a map that is zoomed out."""
    meaning: str = ""
    """For the legend."""
    rank: int = 0
    """Where several squares share a character, the highest is drawn."""


class Label(NamedTuple):
    """An area's name, written over its plain ground."""

    name: str
    left: int
    top: int
    right: int
    bottom: int


class Picture(NamedTuple):
    ground: Ground
    tokens: Mapping[Square, Token]
    """All that stands, burns or hangs over the terrain."""
    extent: tuple[int, int]
    """The columns and rows that are in use."""
    labels: Sequence[Label] = ()
    lit: bytes = b""
    """If given, the squares that are not in it are dimmed. It is read at `ground.index`."""
    seen_by_selected: Callable[[], bytes] | None = None
    """The same for what the selected line sees."""
    targets: str = ""
    """The command whose likely targets Tab goes through."""
    brush: Sequence[Terrain] = ()
    """What can be drawn on it, through the commands `terrain`, `building` and `area`."""


def terrain_token(kind: Terrain) -> Token:
    text = _DRAWN_AS.get(kind.sign, kind.sign * 3)
    # What is in the way matters more than what is underfoot, and a way in more than the wall that it is in.
    if kind.sign in (OPEN, UNSEEN):
        rank = 1 if kind.sign == OPEN else 0
    elif kind.opens_to or kind.shuts_to:
        rank = 40
    else:
        rank = 30 if kind.sight == "solid" else 2 + kind.steps + 3 * COVER_RANKS[kind.cover]
    return Token(text, _TONES[kind.colour], text.strip()[:1] or " ", kind.label, rank)
