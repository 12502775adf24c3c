"""A long entry of the GM's log as its summary, with the lines that must not be missed."""

import re
from collections.abc import Iterator, Sequence

from ryf_tui.engine.events import LogEntry, LogLine, Tone
from ryf_tui.ui.toolkit.lines import Line, Span, length
from ryf_tui.ui.toolkit.tables import logged

_MANY_DETAILS = 4
_WORTH_HIDING = 3
_STAND_OUT = (Tone.DANGER, Tone.STRONG, Tone.ACCENT)


def whole(entry: LogEntry, width: int) -> list[Line]:
    return [part for line in entry.lines for part in logged(line, width)]


def folded(entry: LogEntry, width: int, *, news: bool = False) -> list[Line] | None:
    """None if it has nothing to fold. While it is `news`, details stay unless the line above sums them up."""
    if len(entry.lines) <= _WORTH_HIDING:
        return None
    groups = [(head, details, _kept(head, details, news)) for head, details in _groups(entry)]
    if all(len(kept) == len(details) for _head, details, kept in groups):
        return None
    lines: list[Line] = []
    for head, details, kept in groups:
        lines += logged(head, width)
        if hidden := len(details) - len(kept):
            count = Span(f" [+{hidden}]", Tone.ACCENT)
            if lines and length([*lines[-1], count]) <= width:
                lines[-1] = [*lines[-1], count]
            else:
                lines.append([Span(" "), count])
        lines += [part for line in kept for part in logged(line, width)]
    return lines


def _groups(entry: LogEntry) -> Iterator[tuple[LogLine, Sequence[LogLine]]]:
    starts = [n for n, line in enumerate(entry.lines) if not n or not line.detail]
    for start, end in zip(starts, [*starts[1:], len(entry.lines)], strict=True):
        yield entry.lines[start], entry.lines[start + 1 : end]


def _kept(head: LogLine, details: Sequence[LogLine], news: bool) -> Sequence[LogLine]:
    sums_up = head.tone in (Tone.STRONG, Tone.DANGER) and ": " in head.text
    if head.detail or (len(details) < _MANY_DETAILS and not sums_up):
        return details
    named = _casualties_in(head)
    kept = [
        line
        for line in details
        if (line.tone in _STAND_OUT and not (named and named.search(line.text)))
        or (news and not sums_up and line.tone is not Tone.DIM)
    ]
    return kept if len(details) - len(kept) >= _WORTH_HIDING else details


def _casualties_in(head: LogLine) -> re.Pattern[str] | None:
    """Finds a sentence about anyone whom a summary such as "2 of 5 hit; down: Ann, Bob" already lists."""
    lists = (
        [part.partition(": ")[2] for part in head.text.split("; ")[1:]] if head.tone is Tone.DANGER else []
    )
    names = [re.escape(name) for names in lists for name in names.split(", ") if name]
    return re.compile(rf"(?:^|\. )(?:{'|'.join(names)}) (?!\d)") if names else None
