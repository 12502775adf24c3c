"""The workbench of one command: the state so far, the dice, and what has been reported."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from typing import Any, Generic, NamedTuple, Self, TypeVar

from ryf_tui.engine.dice import Roller
from ryf_tui.engine.errors import Forbidden, Refused
from ryf_tui.engine.events import Audience, Event, Tone
from ryf_tui.engine.grid.sketch import Sketch
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.records import GameState, Record, replace
from ryf_tui.engine.seats import Dispatch, Seat
from ryf_tui.engine.sheets import Sheet, no_sheets
from ryf_tui.engine.wording import Text

S = TypeVar("S", bound=GameState)
C = TypeVar("C", bound=Record)


def no_files(name: str) -> str:
    raise Refused(_("Files cannot be read from here."))


def no_seats(name: str) -> Seat:
    raise Refused(_("This game has no seats yet."))


class Offer(NamedTuple):
    """A command that the screen proposes as the next step."""

    label: str
    line: str


class _Indent:
    depth = 0

    def __enter__(self) -> None:
        self.depth += 1

    def __exit__(self, *_error: object) -> None:
        self.depth -= 1


class Play(Generic[S, C]):
    """Rules replace `state` as they go. If one refuses, the whole `Play` is thrown away.

    A report's template is marked with `N_`, and is translated and filled in when its event is read.
    """

    def __init__(
        self, state: S, content: C, dice: Roller, read_sheet: Callable[[str], Sheet], *, force: bool = False
    ) -> None:
        self.state = state
        self.content = content
        self.dice = dice
        self.read_sheet = read_sheet
        self.read_text: Callable[[str], str] = no_files
        self.force = force
        self.secret = False
        self.by = ""
        """The key of the player's seat whose command this is. Empty for the GM's."""
        self.seats: Callable[[], Sequence[Seat]] = tuple
        self.find_seat: Callable[[str], Seat] = no_seats
        self.events: list[Event] = []
        self.listened_to = True
        """Whether reports are kept as events at all."""
        self.fields: dict[str, Any] = {}
        """The result's JSON fields."""
        self.objections: list[str] = []
        """The rules that `force` has overridden, and the cautions."""
        self.offers: list[Offer] = []
        self.sketch: Sketch = {}
        """What a preview would have drawn on the map."""
        self.replay: list[str] | None = None
        """The lines that `amend` plays in this command's place, if it made a decision that must not be made anew.
        They give no `dice=`, and get every face that this command had."""
        self.files: dict[str, C] = {}
        """Content for the session to write to the GM's own folder, by file name."""
        self.dispatches: list[Dispatch] = []
        self.table_reads: Callable[[Any, Sequence[Event]], bool] = lambda state, events: False
        """Whether the players read any of these events, which led to that state."""
        self.table_knows: Callable[[Play[Any, Any]], Any] = lambda play: type(play.state)()
        """The state as the whole table knows it, for an answer that is to be read aloud."""
        self.signals: list[object] = []
        """What has happened that leaves no trace in the state, for the game's `aftermath` to act on."""
        self.interlude: Callable[[Any, Any], None] | None = None
        """The game's `interlude`, for a rule to call with the play and its state."""
        self.settled = state
        """The last state that the game's aftermath has seen."""
        self.milestones: list[tuple[int, S]] = []
        """For a command of several steps: how many events there were after each, and the state that it left."""
        self._indent = _Indent()

    @classmethod
    def scratch(cls, state: S, content: C, *, force: bool = False) -> Self:
        """A workbench for trying a rule out, whose result is not kept."""
        return cls(state, content, Roller(state.seed, state.dice_rolled), no_sheets, force=force)

    def update(self, **changes: object) -> None:
        self.state = replace(self.state, **changes)

    def settle(self, aftermath: Callable[[Self, S], None] | None) -> None:
        """End one step of a command as a whole command ends. Its events are read by those who could see them now."""
        if aftermath and (self.state is not self.settled or self.signals):
            aftermath(self, self.settled)
        self.settled = self.state
        if self.listened_to:
            self.milestones.append((len(self.events), self.state))

    def bookmark(self) -> tuple[Any, ...]:
        """Where things stand between two steps, for `go_back`."""
        return self.state, self.dice.position, len(self.dice.faces), len(self.events), len(self.milestones)

    def go_back(self, bookmark: tuple[Any, ...]) -> None:
        """Take back the steps since then, for a caller that goes on after a refusal."""
        self.state, self.dice.position, faces, events, milestones = bookmark
        self.settled = self.state
        del self.dice.faces[faces:], self.events[events:], self.milestones[milestones:], self.signals[:]

    def forget_reports(self) -> None:
        """For a caller that plays a whole game on one workbench, and reads none of them."""
        del self.dice.faces[:], self.events[:], self.milestones[:], self.objections[:]

    def forbid(self, reason: str) -> None:
        """A rule says no. With `force` the log notes it and play goes on."""
        if not self.force:
            raise Forbidden(reason)
        if reason not in self.objections:
            self.objections.append(reason)
            self.note(N_("Forced: {reason}"), Tone.DIM, reason=reason)

    def object_to(self, *reasons: Text) -> None:
        """`forbid` for each reason that is not empty."""
        for reason in filter(None, reasons):
            self.forbid(str(reason))

    def caution(self, doubt: str) -> None:
        """No rule says no, but it looks like a slip. A form shows it beforehand, and the log afterwards."""
        if doubt not in self.objections:
            self.objections.append(doubt)
            self.note("{doubt}", Tone.WARNING, doubt=doubt)

    def answer(self, template: str, tone: Tone = Tone.NORMAL, /, **facts: object) -> None:
        """Reply to the caller, and leave the log alone."""
        self._report(Audience.CALLER, template, tone, facts)

    def note(self, template: str, tone: Tone = Tone.NORMAL, /, **facts: object) -> None:
        """Write in the GM's log."""
        self._report(Audience.GM, template, tone, facts)

    def say(self, template: str, tone: Tone = Tone.NORMAL, /, *, outline: str = "", **facts: object) -> None:
        """Report to the side of those named. Onlookers get `outline`, worded from the same facts."""
        self._report(Audience.SIDE, template, tone, facts, outline)

    def announce(self, template: str, tone: Tone = Tone.NORMAL, /, **facts: object) -> None:
        """Report what anyone present would notice."""
        self._report(Audience.TABLE, template, tone, facts)

    def details(self) -> AbstractContextManager[None]:
        """Indent what is reported inside, under the line before."""
        return self._indent

    def lift_last(self, position: int) -> None:
        """Move the last report up, so that a command's summary stands above its details. No rule does this."""
        self.events.insert(position, self.events.pop())

    def _report(
        self, audience: Audience, template: str, tone: Tone, facts: dict[str, object], outline: str = ""
    ) -> None:
        if self.secret and audience is not Audience.CALLER:
            audience = Audience.GM
        if self.listened_to:
            detail = self._indent.depth > 0
            self.events.append(Event(template, facts, audience, self.state.round, tone, detail, outline))
