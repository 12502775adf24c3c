"""All that a game hands to the rest of the program."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic, NamedTuple

from ryf_tui.engine.commands import Command
from ryf_tui.engine.common import COMMON
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Event
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.knowledge import Knowledge, Witnesses
from ryf_tui.engine.names import listed, matches
from ryf_tui.engine.pieces import World
from ryf_tui.engine.play import C, Play, S
from ryf_tui.engine.records import replace
from ryf_tui.engine.reference import Article
from ryf_tui.engine.seats import TABLE, Seat, Viewer
from ryf_tui.engine.view import Board, Pane, Scene

if TYPE_CHECKING:
    from ryf_tui.engine.autoplay import Autoplay
    from ryf_tui.engine.rights import Seating


class Scenario(NamedTuple):
    """A prepared start that the picker offers. `line` is the command that sets it up."""

    name: str
    title: str
    line: str
    kind: str = N_("Mission")
    before: tuple[str, ...] = ()
    """The commands that come first, such as the one that brings in a party."""


class _AsKnown(NamedTuple):
    """One of a game's views, which is handed only what whoever looks may know."""

    game: "AnyGame"
    view: Callable[..., Any]

    def __call__(self, scene: Scene[Any, Any], *more: object) -> Any:
        known = self.game.as_known(scene)
        if more == ("seats",):
            return [seat.names[0] for seat in self.game.seats(known.state)]
        if more == ("tags",):
            # This one word list is the same in every game.
            return list(dict.fromkeys(tag.name for tag in getattr(known.state, "tags", ())))
        return self.view(known, *more)


_VIEWS = ("board", "report", "reference", "vocabulary", "tally", "dispatch")


def _tells_nothing(state: Any, event: Event) -> str:
    return ""


@dataclass(frozen=True, kw_only=True)
class Game(Generic[S, C]):
    """No view keeps a secret itself: each gets the state as `knowledge` says that its reader knows it."""

    id: str
    """The name of its folders, and the value of `--system`."""
    title: str
    state: type[S]
    content: type[C]
    """A record whose fields are tuples of named rows. Every content file is one of these."""
    own_commands: Sequence[Command]
    footer: Sequence[tuple[str, str]] = ()
    """The key and title of each command that is marked `footer`. With them the screen can open before the commands
    are imported."""
    board: Callable[[Scene[S, C]], Board]
    report: Callable[[Scene[S, C]], Mapping[str, object]]
    """The fields of `show --json`."""
    reference: Callable[[Scene[S, C]], Iterable[Article]]
    vocabulary: Callable[[Scene[S, C], str], Sequence[str]]
    """The words that complete a parameter, by the name of its list. "filters" narrows the roster."""
    knowledge: type[Knowledge[S]] | None = None
    """What each seat may know. A game without it has no seats, and its views must heed `look.players`."""
    witness: Callable[[S, Event], str] = _tells_nothing
    """What the table reads of an event, or nothing. It follows from `knowledge`, if there is one."""
    settle: Callable[[S, C], S]
    """Check a loaded state's cross-references and tidy its spelling, or raise `Mistakes`."""
    audit: Callable[[C, C], Iterable[str]]
    """The mistakes in one content file, given all the content with that file's in it."""
    scenarios: Callable[[C], Iterable[Scenario]] | None = None
    tally: Callable[[Scene[S, C]], Pane] | None = None
    """The table that ends an export. Its first row is the header."""
    autoplay: "Callable[[], Autoplay] | None" = None
    """How the simulator plays it, if it can."""
    dispatch: Callable[[Scene[S, C]], Sequence[Pane]] | None = None
    """How things stand, for a report that is sent to one seat."""
    sheet_command: str = ""
    """The command that reads a CSV file, which `ryf check` tries on one."""
    round_title: str = N_("Round {number}")
    essentials: Sequence[str] = ()
    """The names of the commands that lead the help and the palette. By default they are those of the footer."""
    aftermath: Callable[[Play[S, C], S], None] | None = None
    """What follows from any command that has changed the state, given the state before it."""
    interlude: Callable[[Play[S, C], S], None] | None = None
    """What cannot wait until the command is over, such as an event at the top of a round. A rule calls for it."""
    seating: "Callable[[], Seating] | None" = None
    """What its seats may do. Without it they look on, and whisper."""

    def __post_init__(self) -> None:
        if not self.knowledge:
            return
        object.__setattr__(self, "witness", lambda state, event: self.readings(state)(event)[0])
        for name in _VIEWS:
            if view := getattr(self, name):
                object.__setattr__(
                    self, name, _AsKnown(self, view.view if isinstance(view, _AsKnown) else view)
                )

    def seats(self, state: S) -> Sequence[Seat]:
        return self.knowledge.seats(state) if self.knowledge else ()

    def find_seat(self, world: World[S, C], typed: str) -> Seat:
        found = matches(typed, self.seats(world.state), lambda seat: seat.names)
        if len(found) == 1:
            return found[0]
        # Whoever asks may be a player, so only the seats that the table knows of are named.
        names = [seat.names[0] for seat in self.seats(self.known(world, True))]
        if not names:
            raise Refused(_("This game has no seats yet."))
        raise Refused(
            _('"{typed}" names no one seat. Choose from {names}.').format(
                typed=typed, names=listed(names, 20)
            )
        )

    def known(self, world: World[S, C], viewer: Viewer) -> S:
        """The state as someone knows it. A seat that has left the game knows what the table does."""
        state = world.state
        if not viewer or not self.knowledge:
            return state
        taken = () if viewer is True else (seat for seat in self.seats(state) if seat.key == viewer.key)
        known = self.knowledge(state, next(iter(taken), TABLE)).known_state(world.content)
        # With the seed a player could foresee the dice, and the counts would betray secret commands.
        return replace(known, seed=0, dice_rolled=0, commands=0)

    def as_known(self, scene: Scene[S, C]) -> Scene[S, C]:
        return Scene(self.known(scene, scene.look.players), scene.content, scene.look)

    def board_of_known(self, known: Scene[S, C]) -> Board:
        """For whoever has the state from `known` at hand, as working it out is most of a board's cost."""
        board: Board = (self.board.view if isinstance(self.board, _AsKnown) else self.board)(known)
        return board

    def readings(self, state: S) -> Callable[[Event], tuple[str, dict[str, str]]]:
        """For any event that led to this state: what the table reads, and each seat that reads otherwise."""
        if self.knowledge:
            return Witnesses(self.knowledge, state).readings
        return lambda event: (self.witness(state, event), {})

    def footer_keys(self) -> Sequence[tuple[str, str]]:
        return self.footer or [(command.key, command.title) for command in self.commands if command.footer]

    def essential_commands(self) -> list[Command]:
        by_name = {command.name: command for command in self.commands}
        names = self.essentials or [name for name, one in by_name.items() if one.footer or name == "start"]
        return [by_name[name] for name in names]

    @cached_property
    def commands(self) -> tuple[Command, ...]:
        from ryf_tui.engine.seat_commands import SEAT_COMMANDS

        own = {command.name for command in self.own_commands}
        common = (*COMMON, *SEAT_COMMANDS)
        return (*self.own_commands, *(command for command in common if command.name not in own))


AnyGame = Game[Any, Any]
