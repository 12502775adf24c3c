"""What a command would do, drawn on the map while its form is open."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from ryf_tui.engine.grid.squares import Square


class Stroke(Enum):
    ORIGIN = auto()
    LINE = auto()
    """Of fire, or of a throw."""
    BLIND = auto()
    """The part of a line that is past what blocks it."""
    BLOCK = auto()
    PATH = auto()
    TOO_FAR = auto()
    """The part of a path that is past a round's run."""
    BLAST = auto()
    SCATTER = auto()
    BRUSH = auto()
    AIM = auto()


Sketch = dict[Square, Stroke]


class Pick(NamedTuple):
    """A likely way to fill in a form, and where that is on the map."""

    values: Mapping[str, str]
    square: Square | None = None
