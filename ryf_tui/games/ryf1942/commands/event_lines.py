"""The command that an event gives: which ones it may, and its line with names bound to pieces and back."""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from typing import Any

from ryf_tui.engine.commands import Command
from ryf_tui.engine.common import COMMON
from ryf_tui.engine.deferred import OnDemand
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.grammar import find_param, outline, parse
from ryf_tui.engine.i18n import _
from ryf_tui.engine.names import quote
from ryf_tui.engine.params import Kind, Param
from ryf_tui.engine.selection import Group, batches_of, gathered
from ryf_tui.engine.wording import word
from ryf_tui.games.ryf1942.commands.conditions import find_objective
from ryf_tui.games.ryf1942.commands.places import known_place, standing_at
from ryf_tui.games.ryf1942.commands.selecting import select_groups, select_vehicle
from ryf_tui.games.ryf1942.rules.turns.cues import bound_id
from ryf_tui.games.ryf1942.state import State, Unit, Vehicle
from ryf_tui.games.ryf1942.words import SIDES

ALLOWED = frozenset({
    "add", "again", "aim", "alarm", "area", "arrive", "attack", "board", "breath", "building", "cancel", "candle",
    "check", "copy", "defuse", "detonate", "dist", "door", "douse", "drop", "firstaid", "give", "heal", "house", "hurt",
    "ignite", "init", "leave", "melee", "mortar", "move", "note", "objective", "oppose", "order", "plant",
    "reload", "remove", "rest", "resupply", "roll", "set", "smoke", "sneak", "stabilise", "stance", "suppress",
    "tag", "takedown", "tell", "terrain", "throw", "timer", "treat", "untag", "wall", "wield",
})  # fmt: skip
"""None of these passes the turn, undoes, loads a mission, uses a file or makes an event. Any other is refused."""

_OF_PIECES = ("units", "targets", "people", "reserves")
_OF_PLACES = ("places", "mined", "burning")
_OWN_COMMANDS = OnDemand(f"{__package__}.listing", "COMMANDS")

Rewording = Callable[[Param, str], str]


@cache
def all_commands() -> tuple[Command, ...]:
    own = {command.name for command in _OWN_COMMANDS}
    return (*_OWN_COMMANDS, *(command for command in COMMON if command.name not in own))


@lru_cache(maxsize=64)
def allowed(line: str) -> Command:
    """The command of a line that is well formed, and that an event may give."""
    command = outline(line, all_commands())[0]
    if command.name not in ALLOWED:
        message = _(
            "An event cannot give {command}. It never passes the turn, undoes, loads a mission, "
            "uses a file or makes another event."
        )
        raise Refused(message.format(command=command.word), option="do")
    return parse(line, all_commands())[0]


def reworded(line: str, reword: Rewording, *, english: bool = True) -> str:
    """The line with its values reworded, and its command and options in full."""
    command, texts = allowed(line), outline(line, all_commands())[1]
    words, in_order = [command.name if english else command.word], True
    for param in command.all_params:
        if param.name not in texts:
            in_order = in_order and not param.positional
            continue
        text = reword(param, texts[param.name])
        key = param.name if english else param.word
        if param.kind is Kind.REST:
            words.append(text)
        elif param.positional and in_order and (param.required or not find_param(text, command.all_params)):
            words.append(quote(text))
        elif param.kind is Kind.FLAG and not param.newer and param.read(text):
            words.append(key)
        else:
            words.append(f"{key}={quote(text)}")
    return " ".join(words)


def _side_of(group: Group[Unit | Vehicle]) -> str:
    return next((side for side in SIDES if side in group.names), "")


def bind_pieces(state: State, typed: str, *, places_stay: bool = True) -> str:
    """Each piece by its id. A side, and with `places_stay` a @place, mean whoever is in it at the time."""
    words = []
    for group in select_groups(state, typed, reserves=True):
        if side := _side_of(group):
            words.append(side)
        elif places_stay and group.names[0].startswith("@"):
            words.append(group.names[0])
        else:
            words += [f"#{piece.id}" for piece in group.members]
    if not words:
        raise Refused(_('"{typed}" selects nobody.').format(typed=typed))
    return ",".join(dict.fromkeys(words))


def objective_named(state: State, typed: str) -> str:
    return find_objective(state, typed).name


def bind(state: State, line: str) -> str:
    """The line as an event keeps it."""
    makes_one = "new" in outline(line, all_commands())[1]

    def bound(param: Param, text: str) -> str:
        if param.vocabulary in _OF_PIECES:
            return bind_pieces(state, text)
        if param.vocabulary == "vehicles":
            return f"#{select_vehicle(state, text).id}"
        if param.vocabulary == "objectives" and not makes_one:
            return objective_named(state, text)
        if param.vocabulary in _OF_PLACES:
            piece = standing_at(state, text)
            return f"#{piece.id}" if piece else known_place(state, text) or text
        return str(param.read(text)) if param.kind is Kind.CHOICE else text

    kept = reworded(line, bound)
    allowed(kept)
    return kept


def _named_together(state: State, ids: set[int]) -> dict[int, str]:
    squads = gathered(state.units, lambda unit: unit.squad)
    taken = {group.names[0] for group in squads} | {piece.name for piece in state.pieces}
    batches = [
        batch for batch in batches_of(state.pieces) if len(batch.members) > 1 and batch.names[0] not in taken
    ]
    together: dict[int, str] = {}
    groups: list[Group[Any]] = [*batches, *squads]
    for group in groups:
        members = [piece.id for piece in group.members]
        if len(members) > 1 and ids.issuperset(members):
            together |= dict.fromkeys(members, group.names[0])
    return together


def _names(state: State, words: list[str]) -> Iterator[str]:
    """A whole squad or batch goes by its own name. Pieces that have left the game are passed over."""
    ids = {id_ for id_ in map(bound_id, words) if id_ is not None}
    together = _named_together(state, ids) if len(ids) > 1 else {}
    for each in words:
        if (id_ := bound_id(each)) is None:
            yield word(SIDES, each)
        elif piece := state.piece(id_):
            yield together.get(id_, piece.name)


def named_pieces(state: State, bound: str) -> str:
    """As they are called now. Empty if all have left the game."""
    return ",".join(dict.fromkeys(_names(state, bound.split(","))))


def unbind(state: State, line: str, *, english: bool = False) -> str:
    """An event's line as it would be typed now."""

    def named(param: Param, text: str) -> str:
        if param.vocabulary not in (*_OF_PIECES, *_OF_PLACES, "vehicles"):
            return text if english else word(param.choices, text)
        if not (names := named_pieces(state, text)):
            raise Refused(_("Those it names have left the game."))
        return names

    return reworded(line, named, english=english)
