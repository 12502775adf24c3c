"""Playing a command again on another state, with the faces that it had."""

from collections import deque
from collections.abc import Iterable
from itertools import groupby
from operator import attrgetter
from typing import Any, NamedTuple

from ryf_tui.engine.deeds import Deed, Faces, kind_of_die, remark_in
from ryf_tui.engine.dice import ANY_FACE, CHECK, NEXT_PART, SUM, Roller
from ryf_tui.engine.events import LogEntry
from ryf_tui.engine.grammar import parse
from ryf_tui.engine.records import GameState, replace
from ryf_tui.engine.reducer import Outcome, Rules


class KeptDice(Roller):
    """Gives the faces from the table, then those that were rolled before, and then fresh ones."""

    def __init__(
        self, state: GameState, thrown: Iterable[int], rolled: Faces, *, strict: bool, uses: str = ""
    ) -> None:
        """Unless it is `strict`, a die that cannot show the next face from the table is rolled instead.

        A face that `uses` accounts for goes only to the check, or the sum, of the same part. Any other goes to any die.
        """
        super().__init__(state.seed, state.dice_rolled, thrown)
        self.rolled = {kind: list(faces) for kind, faces in rolled.items()}
        """Those that were not needed stay, in case the command is amended back."""
        self.misfits: list[tuple[int, int]] = []
        """The sides of each such die, and the face."""
        self._waiting = {kind: deque(faces) for kind, faces in rolled.items()}
        self._strict = strict
        self._table = self.thrown
        self._part = 0
        self._meant_for = [(part, use) for part, each in enumerate(uses.split(NEXT_PART)) for use in each]
        """For the first of the faces that are still in `thrown`."""

    def next_part(self) -> None:
        super().next_part()
        if self.thrown is self._table:
            self._part += 1

    def _bring_forward(self) -> bool:
        """Put the next die's face first in `thrown`, if it has one there."""
        if self.thrown is not self._table or not self._meant_for:
            return bool(self.thrown)
        wanted = (self._part, SUM if self.summing else CHECK)
        place = self._meant_for.index(wanted) if wanted in self._meant_for else len(self._meant_for)
        if place >= len(self.thrown):
            return False
        face = self.thrown[place]
        del self.thrown[place], self._meant_for[place : place + 1]
        self.thrown.appendleft(face)
        return True

    def die(self, sides: int) -> int:
        if self._bring_forward():
            if self.thrown[0] != ANY_FACE and (self._strict or 1 <= self.thrown[0] <= sides):
                return super().die(sides)
            if (unfit := self._next_thrown()) != ANY_FACE:
                self.misfits.append((sides, unfit))
        kind = kind_of_die(sides, self.summing)
        waiting = self._waiting.get(kind)
        if waiting and 1 <= (face := waiting.popleft()) <= sides:
            self.faces.append((sides, self.summing, face))
            return face
        later, self.thrown = self.thrown, deque()
        face = super().die(sides)
        self.thrown = later
        self.rolled.setdefault(kind, []).append(face)
        return face


class Replayed(NamedTuple):
    outcome: Outcome
    misfits: list[tuple[int, int]]


def in_place_of(rules: Rules, state: Any, line: str, deed: Deed) -> Replayed:
    """A new command, with the faces of the one that it replaces. Its own `dice=` replaces those from the table."""
    command, args = parse(line, rules.game.commands)
    own = args.among(["dice"]).get("dice") if command.rolls else ()
    # The amending form gives the old faces again, as its `dice=`.
    thrown = deed.thrown if own is None else tuple(own)
    kept = thrown == deed.thrown
    dice = KeptDice(state, thrown, deed.rolled, strict=not kept, uses=deed.uses if kept else "")
    outcome = rules.perform(state, command, args, dice)
    if outcome.deed.lines is None:
        uses = deed.uses if kept else dice.uses
        outcome = outcome._replace(deed=replace(outcome.deed, rolled=dice.rolled, uses=uses))
    return Replayed(outcome, dice.misfits)


def again(rules: Rules, state: Any, line: str, deed: Deed) -> Replayed:
    """The same command, or the lines that stand for it. It counts as one command, whatever it now does."""
    dice = KeptDice(state, deed.thrown, deed.rolled, strict=False, uses=deed.uses)
    rules = rules._replace(by=deed.by)
    counted, used_file = state.commands + 1, False
    entries: list[LogEntry] = []
    for each in (line,) if deed.lines is None else deed.lines:
        if reason := remark_in(each):
            entries.append(LogEntry(state.round, (reason,)))
            continue
        outcome = rules.perform(state, *parse(each, rules.game.commands), dice)
        state, used_file = outcome.state, used_file or outcome.deed.used_file
        entries += outcome.log
    log = tuple(
        LogEntry(number, tuple(line for entry in same for line in entry.lines))
        for number, same in groupby(entries, key=attrgetter("round"))
    )
    deed = replace(deed, rolled=dice.rolled, used_file=used_file)
    return Replayed(Outcome(replace(state, commands=counted), (), log, deed=deed), dice.misfits)
