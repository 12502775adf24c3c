"""The commands that led to the game as it stands, with each amendment in the place of what it replaced."""

from typing import NamedTuple

import msgspec

from ryf_tui.engine import limits
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import _, ngettext
from ryf_tui.storage.document import LOG, Document
from ryf_tui.storage.history import History, Step


class _Splice(msgspec.Struct, array_like=True):
    field: str
    start: int
    count: int
    records: list[msgspec.Raw]


class _Patch(msgspec.Struct):
    """No more of a patch than it takes to find its place in the log."""

    splices: list[_Splice]


class Timeline(NamedTuple):
    history: History
    document: Document
    steps: list[Step]
    """Oldest first."""
    barrier: Refused | None = None
    """What keeps it from reaching further back, if more is known than that the undo file begins there."""

    @classmethod
    def of(cls, history: History, document: Document) -> "Timeline":
        chain, digest = history.chain(), document.digest
        edited = Refused(
            _("The save was changed by hand or replaced since then, and amend would erase that.")
        )
        if chain.steps and digest == chain.steps[0].before:
            taken = 0
        elif not (taken := next((n for n, step in enumerate(chain.steps, 1) if step.after == digest), 0)):
            barrier = history.damaged() if chain.damaged_after else edited if chain.steps else None
            return cls(history, document, [], barrier)
        steps: list[Step] = []
        for step in chain.steps[:taken]:
            while step.replayed and steps and steps[-1].after != step.replayed[0].before:
                steps.pop()
            steps += step.replayed or [step]
        if len(steps) > limits.UNDO_STEPS:
            return cls(history, document, steps[-limits.UNDO_STEPS :])
        barrier = history.damaged() if chain.damaged_before else edited if chain.edited_before else None
        return cls(history, document, steps, barrier)

    def out_of_reach(self) -> Refused:
        """Why a command before the first step cannot be amended."""
        if not self.steps:
            return self.barrier or Refused(_("The undo file has no command to amend."))
        reach = ngettext(
            "Only the last command can be amended.",
            "Only the last {count} commands can be amended.",
            len(self.steps),
        ).format(count=len(self.steps))
        return Refused(f"{self.barrier} {reach}" if self.barrier else reach)

    def rewound(self, back: int) -> list[Document]:
        """The game before each of the last `back` commands, and then as it stands."""
        if back > len(self.steps):
            raise self.out_of_reach()
        documents = [self.document]
        for step in reversed(self.steps[-back:]):
            documents.append(self.history.taken(documents[-1], step, back=True))
        return documents[::-1]

    def entries(self) -> list[range]:
        """For each step, the positions in the log of the entries that it wrote."""
        end, found = len(self.document.log), []
        for step in reversed(self.steps):
            start = max(0, end - _entries_written(step))
            found.append(range(start, end))
            end = start
        return found[::-1]


def _entries_written(step: Step) -> int:
    try:
        splices = msgspec.json.decode(step.forth, type=_Patch).splices
    except (msgspec.MsgspecError, UnicodeError, RecursionError):
        return 0
    return max(0, sum(len(splice.records) - splice.count for splice in splices if splice.field == LOG))
