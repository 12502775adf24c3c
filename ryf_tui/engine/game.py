"""All that a game hands to the rest of the program."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, NamedTuple

from ryf_tui.engine.commands import Command
from ryf_tui.engine.common import COMMON
from ryf_tui.engine.events import Event
from ryf_tui.engine.i18n import N_
from ryf_tui.engine.play import C, S
from ryf_tui.engine.reference import Article
from ryf_tui.engine.view import Board, Pane, Scene


class Scenario(NamedTuple):
    """A prepared start that the picker offers. `line` is the command that sets it up."""

    name: str
    title: str
    line: str
    kind: str = N_("Mission")


@dataclass(frozen=True, kw_only=True)
class Game(Generic[S, C]):
    id: str
    """The name of its folders, and the value of `--system`."""
    title: str
    state: type[S]
    content: type[C]
    """A record whose fields are tuples of named rows. Every content file is one of these."""
    own_commands: Sequence[Command]
    board: Callable[[Scene[S, C]], Board]
    report: Callable[[Scene[S, C]], Mapping[str, object]]
    """The fields of `show --json`. Like `board` and `tally`, it must heed `look.players`."""
    reference: Callable[[Scene[S, C]], Iterable[Article]]
    vocabulary: Callable[[Scene[S, C], str], Sequence[str]]
    """The words that complete a parameter, by the name of its list. "filters" narrows the roster."""
    witness: Callable[[S, Event], str]
    """What the players read of an event meant for a side or the table. Empty for nothing."""
    settle: Callable[[S, C], S]
    """Check a loaded state's cross-references and tidy its spelling, or raise `Mistakes`."""
    audit: Callable[[C, C], Iterable[str]]
    """The mistakes in one content file, given all the content with that file's in it."""
    scenarios: Callable[[C], Iterable[Scenario]] | None = None
    tally: Callable[[Scene[S, C]], Pane] | None = None
    """The table that ends an export. Its first row is the header."""
    sheet_command: str = ""
    """The command that reads a CSV file, which `ryf check` tries on one."""
    round_title: str = N_("Round {number}")

    @cached_property
    def commands(self) -> tuple[Command, ...]:
        own = {command.name for command in self.own_commands}
        return (*self.own_commands, *(command for command in COMMON if command.name not in own))


AnyGame = Game[Any, Any]
