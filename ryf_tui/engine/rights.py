"""What a player may do from a seat. It is an allow-list: a command or an option that it does not name is refused."""

from collections.abc import Callable, Mapping, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from ryf_tui.engine.i18n import _, ngettext
from ryf_tui.engine.params import Args, Param
from ryf_tui.engine.play import Play
from ryf_tui.engine.records import Record, by_id
from ryf_tui.engine.seats import Role, Seat
from ryf_tui.engine.view import Pane, Scene

Bound = str | Sequence[Any]
"""What a typed name stands for: a word in full, or pieces."""
Vet = Callable[[Play[Any, Any], Any, Args], Mapping[str, Bound]]


class Right(NamedTuple):
    """One command that a seat may give. If it rolls, the seat may also give `dice=`."""

    command: str
    who: str
    """The parameter that names who acts, which must be the seat's own."""
    options: tuple[str, ...] = ()
    vet: Vet | None = None
    """Given the game as the seat knows it, who acts and the values. It refuses what only the GM may do, and
    calls `play.caution` for what the GM must look at even with `house trust`. It returns values to set."""
    at_once: bool = False
    """It waits for nobody, as the GM has asked for it."""
    within_reach: Callable[[Any, str], Any] = lambda state, who: state
    """Given the name of who acts, the known state without the pieces that its form must not propose."""


class Turn(NamedTuple):
    """Where play stands for one seat, as far as it knows."""

    round: int = 0
    """That of its present turn, or else of its next. 0 while no turns are taken."""
    mine: bool = False
    ahead: int | None = None
    """How many turns come first, with the present one. None if it takes none."""
    after: str = ""
    """Whose is the last of those."""
    out: bool = False
    """Its character is in no state to act."""

    @property
    def text(self) -> str:
        if self.out:
            return _("You are out of action")
        if self.mine:
            return _("YOUR TURN")
        if self.ahead is None:
            return ""
        if self.ahead <= 1:
            return _("You are next")
        text = ngettext("You in {count} turn, after {who}", "You in {count} turns, after {who}", self.ahead)
        return text.format(count=self.ahead, who=self.after)


def own_character(state: Any, seat: Seat) -> Sequence[Any]:
    return [unit for unit in state.units if seat.role is Role.CHARACTER and unit.id == seat.id]


def turn_among(state: Any, order: Sequence[Any], own: Sequence[Any], called: Callable[[Any], str]) -> Turn:
    """`order` has the units in the order of play. Neighbours that are `called` the same share a turn."""
    return _turn_of(state, order, own[0], called)._replace(out=not own[0].standing) if own else Turn()


def _turn_of(state: Any, order: Sequence[Any], unit: Any, called: Callable[[Any], str]) -> Turn:
    if not state.round:
        return Turn()
    actor = by_id(state.units, state.turn)
    if actor and called(actor) == called(unit):
        return Turn(state.round, mine=unit.standing, ahead=0)
    round_ = state.round + 1 if unit.had_turn == state.round else state.round
    turns = [
        name for name, _units in groupby((one for one in order if one.takes_turns or one is actor), called)
    ]
    if called(unit) not in turns:
        return Turn(round_)
    mine, present = turns.index(called(unit)), turns.index(called(actor)) if actor and actor in order else 0
    return Turn(round_, ahead=(mine - present) % len(turns), after=turns[mine - 1])


class Seating(NamedTuple):
    """How a game's seats act. Every function is given the state as the seat knows it."""

    rights: Sequence[Right]
    own: Callable[[Any, Seat], Sequence[Any]]
    """The pieces that the seat commands. A seat with none only looks."""
    bind: Callable[[Play[Any, Any], Param, str], Bound]
    """What the text of a parameter that has a word list stands for."""
    piece: Callable[[Any, Any], Any]
    """The piece of the whole state that a known one stands for."""
    turn: Callable[[Any, Seat], Turn]
    standing: Callable[[Any], Record | tuple[object, ...]]
    """What counts of an own piece: a proposal is stale once this has changed."""
    sheet: Callable[[Scene[Any, Any], Any], Pane] | None = None
    briefing: Callable[[Any], Pane] | None = None
    skill_called: Callable[[Play[Any, Any], str], str] = lambda play, typed: typed
    """A skill's name in the reader's language."""
    one_board: bool = False
    """Characters who know the same have the same board."""

    def right_to(self, command: str) -> Right | None:
        return next((right for right in self.rights if right.command == command), None)
