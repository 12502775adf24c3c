"""What a rule reports, and the finished log lines that are made from it."""

from collections.abc import Mapping
from enum import Enum, StrEnum
from typing import NamedTuple

from ryf_tui.engine.records import Count, Record
from ryf_tui.engine.seats import Viewer
from ryf_tui.engine.wording import fill


class Tone(StrEnum):
    NORMAL = "normal"
    DIM = "dim"
    STRONG = "strong"
    GOOD = "good"
    ACCENT = "accent"
    WARNING = "warning"
    DANGER = "danger"
    FRIEND = "friend"
    FOE = "foe"
    WATER = "water"
    PAPER = "paper"
    """White on black whatever the terminal's own colours, for a camera to read."""


class Audience(Enum):
    """The widest circle that an event may reach. The game's `Knowledge` has the last word."""

    CALLER = "only whoever gave the command; it is not logged"
    GM = "the GM's log"
    SIDE = "the side of those it names; others get its outline, if it has one"
    TABLE = "everyone who can see those it names"


class Event(NamedTuple):
    """Something that happened, not yet put into words. `facts` keeps the records that it names."""

    template: str
    facts: Mapping[str, object]
    audience: Audience
    round: int
    tone: Tone = Tone.NORMAL
    detail: bool = False
    outline: str = ""

    def worded(self, template: str | None = None) -> str:
        return fill(self.template if template is None else template, self.facts)

    @property
    def records(self) -> list[Record]:
        """Those among its facts, alone or in a list. Whoever may not know of one does not read the event."""
        lists = (fact if isinstance(fact, list) else [fact] for fact in self.facts.values())
        return [item for items in lists for item in items if isinstance(item, Record)]


class LogLine(Record, frozen=True):
    """`players` is true when they read the same text, or holds the text that they read instead."""

    text: str
    tone: Tone = Tone.NORMAL
    detail: bool = False
    players: bool | str = False
    seats: dict[str, bool | str] = {}
    """The same for each seat that read something other than the table did, by the seat's key."""

    def told(self, *, players: Viewer) -> str:
        if not players:
            return self.text
        read = self.players if players is True else self.seats.get(players.key, self.players)
        return self.text if read is True else read or ""


class LogEntry(Record, frozen=True):
    """The lines that one command wrote in one round."""

    round: Count
    lines: tuple[LogLine, ...]
