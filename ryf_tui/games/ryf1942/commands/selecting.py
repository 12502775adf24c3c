"""From a word to units: a name, a batch, a squad, a side, @PLACE, a vehicle, or several joined by commas."""

from collections.abc import Iterable
from itertools import chain
from typing import Any

from ryf_tui.engine.batches import stem_of
from ryf_tui.engine.crowds import remembered
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import _, language
from ryf_tui.engine.names import fold, listed, pick
from ryf_tui.engine.selection import Directory, Group, each_alone, gathered, once_each, only_one, sides_of
from ryf_tui.games.ryf1942.commands.places import known_place
from ryf_tui.games.ryf1942.field import Field, model_of
from ryf_tui.games.ryf1942.rules.battlefield.ground import is_at
from ryf_tui.games.ryf1942.rules.turns.actions import insist_free
from ryf_tui.games.ryf1942.state import State, Unit, Vehicle
from ryf_tui.games.ryf1942.words import SIDES

Selected = Group[Unit | Vehicle]


def groups(state: State, *, reserves: bool = False) -> list[Selected]:
    """Every squad, unit and vehicle."""
    units = [*state.in_order, *state.reserves] if reserves else state.in_order
    squads: list[Any] = gathered(units, lambda unit: unit.squad)
    pieces: list[Unit | Vehicle] = [*units, *(state.vehicles if reserves else state.fielded)]
    return [*squads, *each_alone(pieces)]


def sides(state: State) -> list[Selected]:
    units: list[Unit | Vehicle] = list(state.in_order)
    return sides_of(units, SIDES, lambda unit: unit.side)


def _refuse_if_in_reserve(state: State, typed: str) -> None:
    def answers(piece: Unit | Vehicle) -> bool:
        more = (piece.alias, piece.squad) if isinstance(piece, Unit) else ()
        return fold(typed) in map(fold, filter(None, (piece.name, stem_of(piece.name), *more)))

    if (
        any(map(answers, state.held_back))
        and not any(map(answers, state.in_order))
        and not any(map(answers, state.fielded))
    ):
        raise Refused(_("{who} is in reserve. arrive brings it on.").format(who=typed))


def directory(
    state: State, others: Iterable[Selected] = (), *, reserves: bool = False
) -> Directory[Unit | Vehicle]:
    """With `reserves`, for the GM's edits, they answer to their names. They never answer to a side or a place."""

    def at_place(typed: str) -> Selected | None:
        if not reserves:
            _refuse_if_in_reserve(state, typed)
        if not typed.startswith("@"):
            return None
        place = known_place(state, typed[1:]) or pick(
            typed[1:], state.places, lambda name: (name,), _("place")
        )
        return Group((f"@{place}",), [unit for unit in state.in_order if is_at(state, unit.at, place)])

    both = sides(state)
    units = state.units if reserves else state.in_order
    by_alias: list[Selected] = [Group((unit.name, unit.alias), (unit,)) for unit in units if unit.alias]
    return Directory(
        [*groups(state, reserves=reserves), *(side for side in both if side.members), *others],
        _("unit"),
        batched=chain(state.in_order, state.held_back if reserves else (), state.fielded),
        # An empty side is no rival to a unit whose name starts the same way.
        in_full=[*(side for side in both if not side.members), *by_alias],
        special=at_place,
        specials=[f"@{place}" for place in state.places],
    )


@remembered
def _usual_directory(state: State, reserves: bool, _language: str) -> Directory[Unit | Vehicle]:
    """Opening one form binds names about ten times."""
    return directory(state, reserves=reserves)


def select_groups(state: State, typed: str, *, reserves: bool = False) -> list[Selected]:
    return _usual_directory(state, reserves, language()).groups(typed)


def select_pieces(state: State, typed: str, *, reserves: bool = False) -> list[Unit | Vehicle]:
    """Units and vehicles, each once, in the order given."""
    return _usual_directory(state, reserves, language()).pieces(typed)


def select_units(state: State, typed: str, *, reserves: bool = False) -> list[Unit]:
    """A vehicle stands for those aboard."""
    pieces = select_pieces(state, typed, reserves=reserves)
    units: list[Unit] = []
    for piece in pieces:
        units += (
            [piece] if isinstance(piece, Unit) else state.riders(piece) if reserves else state.aboard(piece)
        )
    if not units:
        raise Refused(_("Nobody is aboard {vehicle}.").format(vehicle=pieces[0].name))
    return once_each(units)


def select_unit(state: State, typed: str, *, reserves: bool = False) -> Unit:
    return only_one(select_units(state, typed, reserves=reserves), typed)


def select_shooters(play: Field, typed: str) -> list[Unit]:
    """A tank stands for its gunners, and a gun needs one. Those in an open vehicle may all shoot."""
    units = select_units(play.state, typed)
    pieces = select_pieces(play.state, typed)
    named_alone = {piece.id for piece in pieces}
    shut_in: set[int] = set()
    for vehicle in pieces:
        if isinstance(vehicle, Vehicle) and (kind := model_of(play, vehicle).kind) in ("tank", "gun"):
            manned = any(unit.role == "gunner" for unit in play.state.aboard(vehicle))
            if manned and kind == "tank":
                shut_in.add(vehicle.id)
            elif not manned and len(pieces) == 1:
                play.forbid(
                    _("{vehicle} has no gunner. Use board, with as=gunner.").format(vehicle=vehicle.name)
                )
    return [u for u in units if u.aboard not in shut_in or u.role == "gunner" or u.id in named_alone]


def select_shooter(play: Field, typed: str) -> Unit:
    return only_one(select_shooters(play, typed), typed)


def select_actor(play: Field, typed: str) -> Unit:
    """One unit that is to use its action. If it has none, that is said before any other fault of the line."""
    return insist_free(play, select_unit(play.state, typed))


def select_vehicle(state: State, typed: str) -> Vehicle:
    return pick(typed, state.vehicles, lambda vehicle: (vehicle.name,), _("vehicle"))


def spelled_out(state: State, typed: str) -> str:
    """The same selection with every name in full, so that it means the same when given again."""
    return ",".join(group.names[0] for group in select_groups(state, typed))


def in_words(state: State, typed: str) -> str:
    """The same selection, for the log."""
    return listed([group.names[0] for group in select_groups(state, typed)])
