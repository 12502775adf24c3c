"""The reply to `amend`: which outcomes changed, and how the roster now differs."""

from collections import Counter
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import chain
from typing import Any, NamedTuple

from ryf_tui.engine.events import LogEntry, LogLine, Tone
from ryf_tui.engine.i18n import _, ngettext
from ryf_tui.engine.reducer import Outcome, Rules
from ryf_tui.engine.view import Look, Scene

_FEW_LINES = 8


class Change(NamedTuple):
    """One command as it was played again."""

    back: int
    line: str
    old_log: Sequence[LogEntry]
    outcome: Outcome
    misfits: Sequence[tuple[int, int]]


def report(rules: Rules, old: Any, new: Any, replaced: str, changes: Sequence[Change]) -> Outcome:
    first, *later = changes
    lines: list[LogLine] = []
    changed: list[dict[str, object]] = []
    others = 0
    for change in changes:
        was, now = _only_in(change.old_log, change.outcome.log), _only_in(change.outcome.log, change.old_log)
        if change is not first and (was or now or change.misfits):
            others += 1
            heading = _("{back} back: {command}").format(back=change.back, command=change.line)
            lines.append(LogLine(heading, Tone.STRONG))
        for sides, face in change.misfits:
            message = _("A d{sides} cannot show {face}, so the program rolled it.")
            lines.append(LogLine(message.format(sides=sides, face=face), Tone.WARNING, detail=True))
        lines += _side_by_side(was, now)
        if was or now:
            texts = {"was": [line.text for line in was], "now": [line.text for line in now]}
            changed.append({"back": change.back, "command": change.line, **texts})
    if later:
        lines.append(LogLine(_count(len(later), others)))
    if net := [LogLine(text, detail=True) for text in _differences(rules, old, new)]:
        net.insert(0, LogLine(_("As things stand:"), Tone.STRONG))
        # Under a long account the net effect would be off the screen.
        lines = (
            [*net, LogLine(_("In the log:"), Tone.STRONG), *lines] if len(lines) > _FEW_LINES else lines + net
        )
    lines[:0] = [
        LogLine(_("Amended: {command}").format(command=first.line), Tone.STRONG),
        LogLine(_("in place of: {command}").format(command=replaced), Tone.DIM, detail=True),
    ]
    fields = {**first.outcome.fields, "amended": replaced, "replayed": len(later), "changed": changed}
    return Outcome(new, lines, fields=fields, offers=() if later else first.outcome.offers)


def _count(replayed: int, changed: int) -> str:
    if changed:
        message = ngettext(
            "{count} later command was played again, and came out otherwise.",
            "{count} later commands were played again, and {changed} came out otherwise.",
            replayed,
        )
    else:
        message = ngettext(
            "{count} later command was played again, and came out the same.",
            "{count} later commands were played again, and came out the same.",
            replayed,
        )
    return message.format(count=replayed, changed=changed)


def _only_in(log: Sequence[LogEntry], other: Sequence[LogEntry]) -> list[LogLine]:
    shared = Counter(line.text for entry in other for line in entry.lines)
    found = []
    for line in (line for entry in log for line in entry.lines):
        shared[line.text] -= 1
        if shared[line.text] < 0:
            found.append(line)
    return found


def _side_by_side(was: Sequence[LogLine], now: Sequence[LogLine]) -> Iterator[LogLine]:
    """Each old line above the new one that begins in the same way."""
    old = [LogLine(_("was: {text}").format(text=line.text), Tone.DIM, detail=True) for line in was]
    new = [LogLine(_("now: {text}").format(text=line.text), line.tone, detail=True) for line in now]
    starts = [[line.text.partition(":")[0] for line in lines] for lines in (was, now)]
    for _kind, start, end, new_start, new_end in SequenceMatcher(None, starts[0], starts[1]).get_opcodes():
        gone, come = old[start:end], new[new_start:new_end]
        yield from chain(*zip(gone, come, strict=True)) if len(gone) == len(come) else gone + come


def _differences(rules: Rules, old: Any, new: Any) -> Iterator[str]:
    """The net effect, in the words of the roster, which every game has."""
    was, now = _roster(rules, old), _roster(rules, new)
    for name in {**was, **now}:
        if name not in now:
            yield _("{name}: no longer in the game").format(name=name)
        elif name not in was:
            yield _("{name}: now in the game").format(name=name)
        elif was[name] != now[name]:
            # A line that has lost a whole pane, as the dead do, has not lost what stood in it.
            panes = {pane for pane, _column in now[name]}
            shown = {
                at: text for at, text in was[name].items() if at in now[name] or (at[0] in panes and at[1])
            }
            gone = " ".join(text for place, text in shown.items() if now[name].get(place) != text)
            come = " ".join(text for place, text in now[name].items() if was[name].get(place) != text)
            if come and not gone:
                yield _("{name}: now {now}").format(name=name, now=come)
            elif gone and not come:
                yield _("{name}: no longer {was}").format(name=name, was=gone)
            elif gone != come:
                yield _("{name}: now {now}, was {was}").format(name=name, now=come, was=gone)


def _roster(rules: Rules, state: Any) -> dict[str, dict[tuple[int, int], str]]:
    """Each line's cells by pane and column, without bars and signs."""
    board = rules.game.board(Scene(state, rules.content, Look(unfold=True, wide=True)))
    return {
        entry.subject: {
            (pane, column): cell.text.strip()
            for pane, row in enumerate(board.draw(entry))
            for column, cell in enumerate(row)
            if any(map(str.isalnum, cell.text))
        }
        for entry in board.entries
        if entry.subject and not entry.folds
    }
