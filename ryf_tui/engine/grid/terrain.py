"""Kinds of terrain, and a map written as rows of their signs."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated, Literal

from msgspec import Meta

from ryf_tui.engine.audit import Audit, row_key
from ryf_tui.engine.grid.squares import Square, square_name
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import fold
from ryf_tui.engine.records import Name, Named, Record

OPEN = "."
UNSEEN = " "
"""On a player's map, a square that their side has never seen."""
MOST_COLUMNS, MOST_ROWS = 702, 999
USUAL_MAP = (52, 200)
_MOST_MISTAKES = 20

Cover = Literal["none", "prone", "small", "large", "wall", "total"]
COVER_RANKS = {"none": 0, "prone": 1, "small": 2, "large": 3, "wall": 4, "total": 5}
Sign = Annotated[
    str, Meta(pattern=r"^[!-&(-~]$", description=N_("one ASCII sign, but no space or apostrophe"))
]
MapSize = tuple[Annotated[int, Meta(ge=1, le=MOST_COLUMNS)], Annotated[int, Meta(ge=1, le=MOST_ROWS)]]
Rounds = Annotated[int, Meta(ge=0, le=100)]


class Terrain(Named, frozen=True, kw_only=True):
    sign: Sign
    sight: Literal["clear", "solid", "screen", "thicket"] = "clear"
    """`solid` stops sight, shots and blasts. A `screen` hides unless one of the two is next to it. Of a `thicket` it
    takes two squares to hide."""
    cover: Cover = "none"
    only_inside: bool = False
    """Its cover is for those who stand in it, and not for those behind it."""
    steps: Rounds = 1
    """What it takes to enter. At 0 nobody can."""
    burns: Rounds = 0
    """For how many rounds."""
    wheels: bool = False
    tracks: bool = False
    breachable: bool = False
    opens_to: str = ""
    shuts_to: str = ""
    """A door is two kinds, each of which names the other."""
    colour: Literal["plain", "dim", "bright", "green", "blue", "yellow"] = "plain"


class Area(Record, frozen=True):
    """A rectangle of squares with a name."""

    name: Name
    corner: Name
    to: str = ""


class Plan(Record, frozen=True):
    """The map's terrain. It carries the kinds that its signs stand for, so that it plays alike on any machine."""

    rows: tuple[str, ...] = ()
    legend: tuple[Terrain, ...] = ()


class PreparedArea(Named, frozen=True, kw_only=True):
    corner: Name
    to: str = ""


class ReadyMap(Named, frozen=True, kw_only=True):
    about: str = ""
    about_es: str = ""
    areas: tuple[PreparedArea, ...] = ()
    rows: tuple[str, ...]


def kind_mistakes(where: str, kinds: Sequence[Terrain]) -> list[str]:
    found, names = Audit(), {fold(kind.name) for kind in kinds}
    found.unique(f"{where}.sign", [kind.sign for kind in kinds])
    for kind in kinds:
        for key in ("opens_to", "shuts_to"):
            other = fold(getattr(kind, key))
            found.expect(not other or other in names, f"{row_key(where, kind)}.{key}", _("a kind of terrain"))
        if fold(kind.name) == "open":
            found.expect(kind.sign == OPEN, f"{row_key(where, kind)}.sign", f'"{OPEN}"')
    return found.mistakes


def sign_mistakes(rows: Sequence[str], signs: Iterable[str]) -> list[str]:
    """Every ragged row and unknown sign, with its line and column."""
    if len(rows) > MOST_ROWS or any(len(row) > MOST_COLUMNS for row in rows):
        message = _("A map has at most {rows} lines of {columns} signs.")
        return [message.format(rows=MOST_ROWS, columns=MOST_COLUMNS)]
    known, lengths = set(signs), [len(row) for row in rows]
    # The odd line out is the mistake, even if it is the first.
    width = max(dict.fromkeys(lengths), key=lengths.count, default=0)
    mistakes = [
        mistake for line, row in enumerate(rows) for mistake in _row_mistakes(row, line, width, known)
    ]
    return mistakes[:_MOST_MISTAKES]


def _row_mistakes(row: str, line: int, width: int, known: set[str]) -> Iterator[str]:
    if len(row) != width:
        message = _("line {line}, column {column}: this row has {count} signs, and the others have {width}.")
        yield message.format(line=line + 1, column=min(len(row), width) + 1, count=len(row), width=width)
    for column in sorted(row.index(sign) for sign in set(row) - known)[:_MOST_MISTAKES]:
        sign = row[column]
        yield _(
            'line {line}, column {column} ({square}): "{sign}" is no sign of terrain. Use {signs}'
        ).format(
            line=line + 1,
            column=column + 1,
            square=square_name(column, line),
            sign=sign if sign.isprintable() else f"U+{ord(sign):04X}",
            signs=" ".join(sorted(known)),
        )


def painted(rows: Sequence[str], signs: dict[Square, str]) -> tuple[str, ...]:
    """The rows with these signs put in. They grow with open ground as far as they must."""
    width = max([*map(len, rows[:1]), *(column + 1 for column, _row in signs)], default=0)
    height = max([len(rows), *(row + 1 for _column, row in signs)])
    result = [row.ljust(width, OPEN) for row in (*rows, *[""] * (height - len(rows)))]
    changed = {row: list(result[row]) for row in {row for _column, row in signs}}
    for (column, row), sign in signs.items():
        changed[row][column] = sign
    for row, letters in changed.items():
        result[row] = "".join(letters)
    return tuple(result)
