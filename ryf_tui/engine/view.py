"""The seam between a game and the screen: plain rows of text and tones."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Generic, NamedTuple

from ryf_tui.engine.events import Tone
from ryf_tui.engine.play import C, S
from ryf_tui.engine.seats import Viewer

if TYPE_CHECKING:
    from ryf_tui.engine.grid.honeycomb import Honeycomb
    from ryf_tui.engine.grid.picture import Picture


class Cell(NamedTuple):
    text: str
    tone: Tone = Tone.NORMAL
    right: bool = False
    """Set it against the right edge of its column."""


Row = Sequence[Cell]
"""Cells line up in columns with those of the rows around them. A row of one cell is prose, and wraps."""


def prose(text: str, tone: Tone = Tone.NORMAL) -> Row:
    return (Cell(text, tone),)


def labelled(facts: Mapping[str, object]) -> list[Row]:
    """A row for each fact that is not empty."""
    return [(Cell(label, Tone.DIM), Cell(str(value))) for label, value in facts.items() if value]


def bar(value: float, most: float, width: int = 8) -> str:
    """A gauge that is empty only at 0 and full only at the top."""
    if value >= most:
        filled = width
    elif value <= 0:
        filled = 0
    else:
        filled = min(width - 1, max(1, round(width * value / most)))
    return "█" * filled + "░" * (width - filled)


class Pane(NamedTuple):
    title: str
    rows: Sequence[Row]


class Heading(NamedTuple):
    """One of the roster's aligned panes. `share` is its part of the width."""

    title: str
    share: int = 1
    shrink: int = -1
    """Which of its columns is cut first when the pane is too narrow."""


class Entry(NamedTuple):
    """One selectable line of the roster."""

    key: str
    """Identifies the line from one drawing to the next."""
    subject: str
    """What a command calls it. Empty for a line that is only a folder."""
    folds: bool = False
    """Enter adds its key to `Look.opened`, or takes it out."""


class Grid(NamedTuple):
    """A map. The screen scrolls it and moves a cursor over it."""

    title: str
    columns: int
    rows: int
    square: Callable[[int, int], Cell]
    """What is drawn at a column and row, in up to three characters."""
    name: Callable[[int, int], str]
    """What a command calls that square. Forms get it as `Look.square`."""
    describe: Callable[[int, int], str]
    column_label: Callable[[int], str]
    row_label: Callable[[int], str]
    focus: tuple[int, int] = (0, 0)
    """Where the selected line stands."""
    in_use: bool = True
    """A wide terminal shows it without being asked."""
    enter: str = ""
    """The command whose form Enter opens on a square."""
    legend: str = ""
    row_step: int = 1
    """How many rows the cursor goes at a time, for a map whose cells are taller than one."""
    key_at: Callable[[int, int], str] | None = None
    """The roster line that stands on a square, which Space selects."""
    picture: "Picture | None" = None
    """With this the screen can zoom, shade and draw on it, and makes the legend itself."""
    honeycomb: "Honeycomb | None" = None
    """With this the screen draws hexes."""


class Turn(NamedTuple):
    """What the screen needs to know before it asks the commander, which is the commands `suggest` and `auto`."""

    commanded: bool
    """Stances have been set, so its line is shown without being asked for."""
    persons: str = ""
    """Who acts, if a player or the GM is to play them."""
    awaited: bool = False
    """Some such unit can still act, so playing on will come to a stop."""
    mates: bool = False
    """Others, who are the commander's to play, share the turn with them."""
    size: int = 1
    """How many share the turn."""


class Board(NamedTuple):
    """The main screen. Only the lines in view are drawn, so a long roster costs little."""

    headline: Row
    headings: Sequence[Heading]
    entries: Sequence[Entry]
    draw: Callable[[Entry], Sequence[Row]]
    """A row for each heading."""
    card: Callable[[str], Pane]
    """A few lines on the entry with that key."""
    sheet: Callable[[str], Pane]
    """All that there is to know of it."""
    panes: Sequence[Pane] = ()
    active: str = ""
    """The key of the line whose turn it is. The cursor follows it."""
    empty: Sequence[str] = ()
    """What to press while the roster is empty."""
    grid: Callable[[str], Grid] | None = None
    """The map, given the selected key."""
    ruled: bool = False
    """The rules take sight and paths from the map's picture, so forms are aimed on it."""
    pinned: Sequence[str] = ()
    """The keys of the lines that stay in view however far the roster scrolls: the players' own."""
    turn: "Turn | None" = None
    """In a fight of a game that has a commander."""
    wide_card: bool = False
    """The card needs the roster's width, so beside a map it goes under the roster."""


class Look(NamedTuple):
    """How someone is looking at the game. None of it is saved."""

    selected: str = ""
    subject: str = ""
    """The selected line as a command calls it, or the marked ones joined by commas."""
    opened: frozenset[str] = frozenset()
    unfold: bool = False
    """Treat every folder as open."""
    filter: str = ""
    """A word of the game's "filters" vocabulary."""
    square: str = ""
    """The square under the map's cursor, while the map is open."""
    players: Viewer = False
    """Who looks, if not the GM. A view gets only what they know, so it needs this for its layout alone."""
    wide: bool = False
    """The roster has over 100 columns."""

    def is_open(self, key: str) -> bool:
        return self.unfold or key in self.opened


@dataclass(frozen=True)
class Scene(Generic[S, C]):
    state: S
    content: C
    look: Look = Look()  # noqa: RUF009 (a tuple is safe to share)
