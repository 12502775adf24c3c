"""Trying a command with the faces that players have thrown so far, to learn which roll it wants next."""

from collections import deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from itertools import groupby
from typing import Any, NamedTuple

from ryf_tui.engine.dice import ANY_FACE, Dice, Rolled, Roller
from ryf_tui.engine.errors import Forbidden, Refused
from ryf_tui.engine.events import Event, LogLine
from ryf_tui.engine.grammar import parse
from ryf_tui.engine.i18n import _, ngettext
from ryf_tui.engine.params import Args
from ryf_tui.engine.play import Play
from ryf_tui.engine.reducer import Rules


class Call(NamedTuple):
    """A roll that a player is asked for. `sides` has one number for each die."""

    who: str
    sides: tuple[int, ...]
    purpose: str
    thrown: int = 0
    """How many of its dice are in already."""
    objection: str = ""
    """The rule that the GM would have to override."""

    def __str__(self) -> str:
        dice = " + ".join(f"{len(list(same))}d{sides}" for sides, same in groupby(self.sides))
        text = _("{who} throws {dice}: {purpose}").format(who=self.who, dice=dice, purpose=self.purpose)
        left = len(self.sides) - self.thrown
        more = ngettext("{count} die to go", "{count} dice to go", left).format(count=left)
        return f"{text} ({more})" if self.thrown else text


class Hearing(NamedTuple):
    """How far a command gets. With no `call` it wants nothing more."""

    call: Call | None
    told: Sequence[LogLine] = ()
    """What came of each of the players' rolls so far."""
    faces: tuple[int, ...] = ()
    """As `dice=` takes them, so that the command rolls whatever else it needs."""


class _Wanted(Exception):
    def __init__(self, call: Call) -> None:
        self.call = call


class _Asking(Roller):
    """Gives players' rolls their faces, in the order of the table: a whole roll, and then what explodes."""

    def __init__(
        self, state: Any, faces: Iterable[int], *, stops: bool, blind: bool, reactions: bool = False
    ) -> None:
        """It `stops` at a player's roll that lacks a face. If `blind`, each die of the program's shows 1.

        Without `reactions`, the program rolls those.
        """
        super().__init__(state.seed, state.dice_rolled)
        self.waiting = deque(faces)
        self.order: list[int] = []
        self.events: Sequence[Event] = ()
        self.marks: list[int] = []
        """How many events there were at each of the players' rolls."""
        self._players = players_of(state)
        self._stops, self._blind, self._reactions = stops, blind, reactions
        self._called: tuple[str, str] | None = None
        self._own: deque[int] = deque()
        self._chains: deque[list[int]] = deque()

    def call_for(self, who: int | None, purpose: Callable[..., str], *facts: object) -> None:
        self._called = None
        if who in self._players and not self.reaction:
            self._called = self._players[who], purpose(*facts)
        elif who in self._players and self.reaction and self._reactions:
            self._called = self._players[who], f"{self.reaction()}, {purpose(*facts)}"

    def _take(self, who: str, sides: Sequence[int], purpose: str) -> list[int]:
        faces = [_face_of(each, self.waiting.popleft()) for each in sides[: len(self.waiting)]]
        if self._stops and len(faces) < len(sides):
            if self._blind and self.order:
                purpose = _("{purpose}. Other dice fall first").format(purpose=purpose)
            raise _Wanted(Call(who, tuple(sides), purpose, len(faces)))
        self.marks.append(len(self.events))
        return faces + [ANY_FACE] * (len(sides) - len(faces))

    def _claim(self, sides: Sequence[int]) -> None:
        called, self._called = self._called, None
        if called:
            self._own = deque(self._take(called[0], sides, called[1]))

    def die(self, sides: int) -> int:
        self._claim([sides])
        face = self._own.popleft() if self._own else ANY_FACE
        self.order.append(face)
        if face != ANY_FACE:
            return face
        return 1 if self._blind else super().die(sides)

    def several(self, count: int, sides: int) -> tuple[int, ...]:
        self._claim([sides] * count)
        return super().several(count, sides)

    def roll(self, dice: Dice, *, explode: bool = False) -> Rolled:
        called, self._called = self._called, None
        sides = [term.sides for term in dice.terms for _die in range(abs(term.number))] * dice.repeats
        if called and sides:
            who, purpose = called
            self._chains = deque([] for _die in sides)
            live = list(zip(sides, self._chains, strict=True))
            while live:
                faces = self._take(who, [each for each, _chain in live], purpose)
                for (_sides, chain), face in zip(live, faces, strict=True):
                    chain.append(face)
                live = [(each, chain) for each, chain in live if explode and chain[-1] == each]
                purpose = ngettext("a die explodes", "those dice explode", len(live))
        return super().roll(dice, explode=explode)

    def _one_die(self, sides: int, explode: bool) -> tuple[int, list[str]]:
        self._own = deque(self._chains.popleft() if self._chains else ())
        return super()._one_die(sides, explode)


def _face_of(sides: int, face: int) -> int:
    """Real dice show a 10 as 0, and a 100 as 00."""
    if sides in (10, 100) and face == 0:
        return sides
    if face != ANY_FACE and not 1 <= face <= sides:
        raise Refused(_("A d{sides} cannot show {face}.").format(sides=sides, face=face), option="dice")
    return face


def players_of(state: Any) -> Mapping[int | None, str]:
    """The names of the player characters, by their ids."""
    return {unit.id: unit.name for unit in getattr(state, "units", ()) if getattr(unit, "pc", False)}


def _try(rules: Rules, state: Any, line: str, new_dice: Callable[[], _Asking]) -> Hearing:
    command, args = parse(line, rules.game.commands)

    def attempt(*, force: bool) -> Hearing:
        dice, call = new_dice(), None

        def watched(play: Play[Any, Any], args: Args) -> None:
            # What happens in an interlude takes none of these dice.
            dice.events, play.interlude = play.events, None
            if command.run and not play.secret:
                command.run(play, args)

        try:
            rules.rehearse(watched, state, args, dice, force=force)
        except _Wanted as wanted:
            call = wanted.call
        events = (dice.events[mark] for mark in dict.fromkeys(dice.marks) if mark < len(dice.events))
        faces = [*dice.order, *dice.waiting]
        while faces and faces[-1] == ANY_FACE:
            faces.pop()
        return Hearing(call, [LogLine(event.worded(), event.tone) for event in events], tuple(faces))

    try:
        return attempt(force=args.flag("force"))
    except Forbidden as objection:
        # The GM may yet override the rule, and the players' dice must then be in their places.
        forced = attempt(force=True)
        return forced._replace(call=forced.call and forced.call._replace(objection=str(objection)))


def first_call(rules: Rules, state: Any, line: str) -> Call | None:
    """The first roll of a player's, if any. It does not depend on the seed, and so gives no other roll away."""
    if players_of(state):
        with suppress(Refused):
            return _try(rules, state, line, lambda: _Asking(state, (), stops=True, blind=True)).call
    return None


def first_reaction(rules: Rules, state: Any, line: str) -> Call | None:
    """For a command with no `first_call`: a roll that the program's own dice have brought upon a player."""
    if players_of(state):
        with suppress(Refused):
            return _try(
                rules, state, line, lambda: _Asking(state, (), stops=True, blind=False, reactions=True)
            ).call
    return None


def hear(
    rules: Rules, state: Any, line: str, faces: Sequence[int], first: Call, *, reactions: bool = False
) -> Hearing:
    """What the command wants after these faces. Nothing is rolled until its `first` call has all its dice."""
    if len(faces) < len(first.sides):
        for sides, face in zip(first.sides, faces, strict=False):
            _face_of(sides, face)
        return Hearing(first._replace(thrown=len(faces)))
    return _try(
        rules, state, line, lambda: _Asking(state, faces, stops=True, blind=False, reactions=reactions)
    )


def in_order(
    rules: Rules, state: Any, line: str, faces: Sequence[int], *, reactions: bool = False
) -> tuple[int, ...]:
    """The players' faces as `dice=` takes them, with the program rolling all the rest."""
    return _try(
        rules, state, line, lambda: _Asking(state, faces, stops=False, blind=False, reactions=reactions)
    ).faces
