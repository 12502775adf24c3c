"""What a rule reports, and the finished log lines that are made from it."""

from collections.abc import Mapping
from enum import Enum, StrEnum
from typing import NamedTuple

from ryf_tui.engine.records import Count, Record


class Tone(StrEnum):
    NORMAL = "normal"
    DIM = "dim"
    STRONG = "strong"
    GOOD = "good"
    ACCENT = "accent"
    WARNING = "warning"
    DANGER = "danger"


class Audience(Enum):
    """The widest circle that an event may reach. The game's `witness` has the last word."""

    CALLER = "only whoever gave the command; it is not logged"
    GM = "the GM's log"
    SIDE = "the side of those it names; others get its outline, if it has one"
    TABLE = "everyone who can see those it names"


class Event(NamedTuple):
    """Something that happened. `facts` keeps the records it names, so a filter can tell who they are."""

    template: str
    facts: Mapping[str, object]
    audience: Audience
    round: int
    tone: Tone = Tone.NORMAL
    detail: bool = False
    outline: str = ""

    def worded(self, template: str | None = None) -> str:
        words = {key: _word(fact) for key, fact in self.facts.items()}
        return (self.template if template is None else template).format_map(words)


def _word(fact: object) -> object:
    if isinstance(fact, Record):
        return getattr(fact, "label", None) or getattr(fact, "name", fact)
    return fact


class LogLine(Record, frozen=True):
    """`players` is true when they read the same text, or holds the text that they read instead."""

    text: str
    tone: Tone = Tone.NORMAL
    detail: bool = False
    players: bool | str = False

    def told(self, *, players: bool) -> str:
        if not players or self.players is True:
            return self.text
        return self.players or ""


class LogEntry(Record, frozen=True):
    """The lines that one command wrote in one round."""

    round: Count
    lines: tuple[LogLine, ...]
