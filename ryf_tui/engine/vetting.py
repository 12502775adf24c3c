"""A seat's line, read and judged on the game as that seat knows it. Nothing here looks at what it may not know."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from typing import Any, NamedTuple

from msgspec import to_builtins

from ryf_tui.engine.commands import Command
from ryf_tui.engine.completion import complete
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import LogLine, Tone
from ryf_tui.engine.game import AnyGame
from ryf_tui.engine.grammar import compose, find_command, outline, parse, read_all, tidy
from ryf_tui.engine.grid.sketch import Pick
from ryf_tui.engine.hashing import blake2b
from ryf_tui.engine.i18n import _
from ryf_tui.engine.names import fold, listed, matches
from ryf_tui.engine.own_dice import OwnDice
from ryf_tui.engine.params import FORCE, Args, Param
from ryf_tui.engine.play import Play
from ryf_tui.engine.reducer import Outcome, Rules
from ryf_tui.engine.rights import Bound, Right, Turn
from ryf_tui.engine.seats import Seat
from ryf_tui.engine.sheets import no_sheets
from ryf_tui.engine.view import Look, Scene

_FOR_EVERY_SEAT = ("whisper",)
_OWN = "own"
"""The word list of the seat's own pieces."""
_ODDS_FIELDS = ("chance", "difficulty", "degrees", "shots", "jam", "destroy")


class Vetted(NamedTuple):
    command: Command
    right: Right
    bound: Mapping[str, Bound]
    doubts: Sequence[str]
    """Why the GM must look at it, even with `house trust`."""

    @property
    def said(self) -> str:
        """The line in the seat's own terms."""
        return compose(self.command, {name: _text(value) for name, value in self.bound.items()})


def _text(value: Bound) -> str:
    pieces: Sequence[Any] = value
    return value if isinstance(value, str) else ",".join(piece.name for piece in pieces)


class Seated:
    """One seat at one state of a game. `known` is all that its questions are answered from."""

    def __init__(self, game: AnyGame, content: Any, state: Any, seat: Seat) -> None:
        self.game, self.content, self.seat = game, content, seat
        self._whole = state
        self.known = game.known(Scene(state, content), seat)
        self.seating = game.seating() if game.seating else None
        self.own: Sequence[Any] = self.seating.own(self.known, seat) if self.seating else ()
        self._rules = Rules(game, content, by=seat.key)

    def is_at(self, state: Any) -> bool:
        return state is self._whole

    @cached_property
    def turn(self) -> Turn:
        return self.seating.turn(self.known, self.seat) if self.seating else Turn()

    @cached_property
    def stamp(self) -> str:
        """It changes when the seat's own pieces do, or its turn is over, and with nothing else."""
        own = [self.seating.standing(piece) for piece in self.own] if self.seating else []
        return blake2b(
            repr(_canonical(to_builtins((own, self.turn.round)))).encode(), digest_size=8
        ).hexdigest()

    @property
    def trusted(self) -> bool:
        return bool(self.own) and self.known.house.trust

    def acts_at_once(self, vetted: Vetted) -> bool:
        on_turn = self.turn.mine or not self.turn.round
        return vetted.right.at_once or (self.trusted and on_turn and not vetted.doubts)

    def scene(self, look: Look) -> Scene[Any, Any]:
        """For a form. Unless the look names another of its pieces, the first is selected."""
        names = [piece.name for piece in self.own]
        subject = look.subject if look.subject in names else next(iter(names), "")
        return Scene(self.known, self.content, Look(subject=subject, square=look.square))

    def vocabulary(self, name: str, look: Look = Look()) -> Sequence[str]:  # noqa: B008 (a tuple)
        if name == _OWN:
            return [piece.name for piece in self.own]
        return self.game.vocabulary(self.scene(look), name)

    @cached_property
    def commands(self) -> Sequence[Command]:
        """Those that it may give, each with only the options that it may."""
        named = {command.name: command for command in self.game.commands}
        rights = self.seating.rights if self.seating and self.own else ()
        own = [_narrowed(named[right.command], right, alone=len(self.own) == 1) for right in rights]
        return [*own, *(_Unforced(*named[name]) for name in _FOR_EVERY_SEAT)]

    @cached_property
    def typed_commands(self) -> Sequence[Command]:
        return [*self.commands, *(command for command in self.game.commands if command.name == "odds")]

    def skill_called(self, name: str) -> str:
        with suppress(Refused):
            return self.seating.skill_called(self._bench(Args()), name) if self.seating else name
        return name

    def complete(self, line: str) -> tuple[int, list[str]]:
        return complete(line, self.typed_commands, self.vocabulary)

    def spelled(self, line: str) -> str:
        """With its command's name in full. A word cut short means one of the seat's own first, if it can."""
        verb, gap, rest = tidy(line).partition(" ")
        if not verb:
            raise Refused(_("Type a command."))
        whole = [command for command in self.game.commands if fold(verb) in map(fold, command.names)]
        found = whole or matches(verb, self.typed_commands, lambda command: command.names)
        command = found[0] if len(found) == 1 else find_command(verb, self.game.commands)
        return command.name + gap + rest

    def is_whisper(self, line: str) -> bool:
        return self.spelled(line).partition(" ")[0] == "whisper"

    def vet(self, line: str) -> Vetted:
        """Raises `Refused` unless the seat may give it, and the rules allow it as far as the seat can tell."""
        return self._tried(self._bind_plainly(line))

    def _tried(self, vetted: Vetted) -> Vetted:
        try:
            return vetted._replace(doubts=list(dict.fromkeys([*vetted.doubts, *self._try_out(vetted)])))
        except Refused as refusal:
            raise self._plain(refusal) from None

    def true_line(self, vetted: Vetted) -> str:
        """The line for the whole state. Each piece is named alone, so a squad's name takes in no hidden man."""
        assert self.seating
        true = self.seating.piece
        texts = {
            name: _text(value if isinstance(value, str) else [true(self._whole, piece) for piece in value])
            for name, value in vetted.bound.items()
        }
        return compose(vetted.command, texts)

    def odds(self, line: str) -> Outcome:
        try:
            outcome = self._rules.apply(self.known, f"odds {self._bind(line).said}")
        except Refused as refusal:
            raise self._plain(refusal) from None
        return _for_a_seat(outcome)

    def foresee(self, line: str) -> Outcome:
        """What a form shows: the preview or the odds, then what stands against it."""
        vetted = self._bind_plainly(line)
        outcome = Outcome(self.known, ())
        # What the rules refuse is said below.
        with suppress(Refused):
            outcome = _for_a_seat(self._rules.foresee(self.known, vetted.said))
        try:
            remarks = self._tried(vetted).doubts
        except Refused as refusal:
            remarks = [str(refusal)]
        shown = {line.text for line in outcome.lines}
        more = [LogLine(remark, Tone.WARNING) for remark in remarks if remark not in shown]
        return outcome._replace(lines=[*outcome.lines, *more])

    def _bind_plainly(self, line: str) -> Vetted:
        try:
            return self._bind(line)
        except Refused as refusal:
            raise self._plain(refusal) from None

    def _plain(self, refusal: Refused) -> Refused:
        """It cannot be forced, and its remedy is one that the seat may take."""
        if refusal.option == "dist":
            return Refused(_("The GM has yet to give the distance."))
        allowed = refusal.remedy.partition(" ")[0] in [command.name for command in self.commands]
        remedy = refusal.remedy if allowed else ""
        return Refused(str(refusal), remedy=remedy, option=refusal.option, instead=refusal.instead)

    def _right_to(self, command: Command) -> Right:
        right = self.seating.right_to(command.name) if self.seating and self.own else None
        if not right:
            message = _("{command} is the GM's to give. This seat has: {commands}.")
            words = listed([each.word for each in self.commands], 30)
            raise Refused(message.format(command=command.word, commands=words))
        return right

    def _bench(self, args: Args) -> Play[Any, Any]:
        dice = OwnDice(0, 0, args.among(("dice",)).get("dice", ()), self.seat.id)
        play = Play(self.known, self.content, dice, no_sheets)
        play.by = self.seat.key
        return play

    def _bind(self, line: str) -> Vetted:
        line = self.spelled(line)
        right = self._right_to(find_command(line.partition(" ")[0], self.game.commands))
        command, texts = outline(line, self.game.commands)
        assert self.seating
        for param in command.all_params:
            if param.name in texts and param.name not in (right.who, *right.options, "dice"):
                raise Refused(_("Only the GM gives {option}.").format(option=param.word))
        if len(self.own) == 1:
            texts.setdefault(right.who, self.own[0].name)
        args = parse(compose(command, texts), [command])[1]
        play, bound = self._bench(args), dict[str, Bound](texts)
        for param in command.params:
            if param.vocabulary and param.name in texts:
                bound[param.name] = self.seating.bind(play, param, args.text(param.name))
        actors = bound.get(right.who, "")
        if isinstance(actors, str) or len(actors) != 1 or actors[0] not in self.own:
            names = listed([piece.name for piece in self.own], 20)
            raise Refused(_("This seat gives orders only to {names}.").format(names=names), option=right.who)
        if right.vet:
            spelled = read_all(command.all_params, {name: _text(value) for name, value in bound.items()})
            bound |= right.vet(play, actors[0], spelled)
        return Vetted(command, right, bound, play.objections)

    def _try_out(self, vetted: Vetted) -> Sequence[str]:
        """Play it with dice that are not the game's, for what the rules have against it."""
        command, args = parse(vetted.said, [vetted.command])
        play = self._bench(args)
        assert command.run
        try:
            command.run(play, args)
        except Refused as refusal:
            if refusal.option != "dist":
                raise
            return [str(self._plain(refusal))]
        return play.objections


def _canonical(value: object) -> object:
    """The same for a record that a rule has just made as for one that was read back from the save."""
    if isinstance(value, dict):
        return sorted((name, _canonical(item)) for name, item in value.items())
    if isinstance(value, list | tuple):
        return [_canonical(item) for item in value]
    return float(value) if isinstance(value, int) else value


def _for_a_seat(outcome: Outcome) -> Outcome:
    fields = {name: value for name, value in outcome.fields.items() if name in _ODDS_FIELDS}
    return Outcome(outcome.state, outcome.lines, fields=fields, sketch=outcome.sketch)


class _Unforced(Command):
    @property
    def all_params(self) -> tuple[Param, ...]:
        return tuple(param for param in super().all_params if param is not FORCE)


def _narrowed(command: Command, right: Right, *, alone: bool) -> Command:
    """The command as a seat's form and completions have it."""
    allowed = {right.who, *right.options}

    def own(param: Param) -> Param:
        mine = param._replace(selected=True, vocabulary=_OWN)
        return mine if param.name == right.who else param._replace(selected=False, in_form=True)

    def with_actor(scene: Scene[Any, Any], known: Mapping[str, str]) -> dict[str, str]:
        return {**known, right.who: (not alone and known.get(right.who)) or scene.look.subject}

    def narrow(scene: Scene[Any, Any]) -> Scene[Any, Any]:
        return Scene(right.within_reach(scene.state, scene.look.subject), scene.content, scene.look)

    def fill(scene: Scene[Any, Any], known: Mapping[str, str]) -> Mapping[str, str]:
        known, proposed = with_actor(scene, known), dict[str, str]()
        with suppress(Refused):
            proposed.update(command.fill(narrow(scene), known) if command.fill else {})
        shown = {name: text for name, text in proposed.items() if name in allowed and text}
        return shown | {right.who: known[right.who]}

    def picks(scene: Scene[Any, Any], known: Mapping[str, str]) -> Sequence[Pick]:
        return command.picks(narrow(scene), with_actor(scene, known)) if command.picks else ()

    params = tuple(own(param) for param in command.params if param.name in allowed)
    return _Unforced(*command)._replace(
        params=params, fill=fill, picks=picks if command.picks else None, instant=False, asks=False
    )
