"""The GM's own say: tags, waiting for another's turn, a new order of play, and copies of a unit."""

from collections.abc import Mapping

from ryf_tui.engine.batches import stem_of
from ryf_tui.engine.commands import Command
from ryf_tui.engine.i18n import N_
from ryf_tui.engine.names import listed
from ryf_tui.engine.params import Args, Param
from ryf_tui.engine.records import by_id, replace
from ryf_tui.engine.selection import once_each, only_one
from ryf_tui.engine.stock import NAME, UNIT
from ryf_tui.engine.tagging import tag_commands
from ryf_tui.games.ryf1942.commands.params import AT, COUNT
from ryf_tui.games.ryf1942.commands.places import name_place
from ryf_tui.games.ryf1942.commands.recruiting import enlist
from ryf_tui.games.ryf1942.commands.selecting import select_pieces, select_units
from ryf_tui.games.ryf1942.field import Field, Sight
from ryf_tui.games.ryf1942.rules.combat.supplies import resupplied
from ryf_tui.games.ryf1942.rules.turns import reordering
from ryf_tui.games.ryf1942.rules.turns.initiative import by_turn, is_waiting, roll_missing, turn_name
from ryf_tui.games.ryf1942.rules.turns.naming import muster
from ryf_tui.games.ryf1942.state import State, Unit, Vehicle

_OF_THE_PAST = (
    "pc", "aboard", "role", "moving", "fled", "captured", "initiative", "tiebreak", "delayed", "had_turn",
    "acted", "aim", "last_attack", "recoverable", "breathed", "taken", "dealt", "dealt_in_view", "moved",
)  # fmt: skip
"""What a copy does not take from the unit."""


def _one_turn(state: State, typed: str) -> Unit:
    return only_one([members[0] for members in by_turn(select_units(state, typed))], typed)


def _bearers(state: State, typed: str) -> list[Unit | Vehicle]:
    """A vehicle bears the tag, and so do those aboard, whose rolls it may modify."""
    pieces = select_pieces(state, typed, reserves=True)
    return once_each(
        [*pieces, *(unit for one in pieces if isinstance(one, Vehicle) for unit in state.riders(one))]
    )


def delay(play: Field, args: Args) -> None:
    reordering.delay(play, *(_one_turn(play.state, args.text(key)) for key in ("unit", "other")))


def _fill_delay(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    state = sight.state
    unit = _one_turn(state, known["unit"]) if "unit" in known else by_id(state.units, state.turn)
    later = (one for one in state.in_order if unit and one.point < unit.point and is_waiting(state, one))
    return {"other": next(map(turn_name, later), "")}


def reroll(play: Field, args: Args) -> None:
    reordering.roll_again(play)


def copy(play: Field, args: Args) -> None:
    typed, count, top = args.text("unit"), args.get("count"), len(play.events)
    original = only_one(select_pieces(play.state, typed, reserves=True), typed)
    name = args.text("name", stem_of(original.name) or original.name)
    if "name" not in args and stem_of(original.name):
        count = count or 1
    piece = resupplied(original)
    at = name_place(play, args.text("at")) if "at" in args else piece.at
    weapons = tuple(replace(held, fired=0, salvo=0) for held in piece.weapons)
    piece = replace(piece, at=at, journey=None, weapons=weapons)
    if isinstance(piece, Vehicle):
        pattern = replace(piece, destroyed=False, moved=(0, 0))
        names = [vehicle.name for vehicle in muster(play, pattern, name, count)]
    else:
        unused = Unit(0, name, piece.max_hp)
        fresh = replace(piece, hp=piece.max_hp, **{key: getattr(unused, key) for key in _OF_THE_PAST})
        names = [unit.name for unit in enlist(play, fresh, name, count, piece.squad, None)]
        if play.state.round:
            roll_missing(play)
    play.note(N_("Added: {names}"), names=listed(names))
    play.lift_last(top)


_WHO = UNIT._replace(vocabulary="units")
COMMANDS = (
    *tag_commands(_bearers, vocabulary="targets"),
    Command(
        "delay",
        "retrasar",
        N_("Delay"),
        N_("Take the turn after another's, for this round only."),
        (_WHO, Param("other", N_("Until after"), es="otro", vocabulary="units").argument()),
        delay,
        key=";",
        rolls=True,
        fill=_fill_delay,
        newer=True,
    ),
    Command(
        "reroll",
        "relanzar",
        N_("New initiative"),
        N_("Roll initiative again for everyone. Nobody gains or loses a turn."),
        run=reroll,
        rolls=True,
        newer=True,
    ),
    Command(
        "copy",
        "copiar",
        N_("Copy"),
        N_("Add more like a unit or a vehicle, unhurt and with full weapons."),
        (UNIT._replace(vocabulary="targets"), COUNT, NAME, AT),
        copy,
        rolls=True,
        newer=True,
    ),
)
