"""From a word to units: a name, a squad, a side, @PLACE, a vehicle, or several joined by commas."""

from collections.abc import Sequence
from typing import NamedTuple

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import _, local
from ryf_tui.engine.names import fold, listed, pick, split_list
from ryf_tui.games.ryf1942.rules.places import known_place
from ryf_tui.games.ryf1942.state import State, Unit, Vehicle
from ryf_tui.games.ryf1942.words import SIDES


class Group(NamedTuple):
    names: tuple[str, ...]
    members: Sequence[Unit | Vehicle]


def groups(state: State) -> list[Group]:
    squads: dict[str, list[Unit]] = {}
    for unit in state.in_order:
        if unit.squad:
            squads.setdefault(unit.squad, []).append(unit)
    pieces: list[Unit | Vehicle] = [*state.in_order, *state.vehicles]
    return [
        *(Group((name,), members) for name, members in squads.items()),
        *(Group((piece.name,), (piece,)) for piece in pieces),
    ]


def sides(state: State) -> list[Group]:
    return [
        Group((local(side, spanish), side, spanish), [unit for unit in state.in_order if unit.side == side])
        for side, spanish in SIDES.items()
    ]


def find_group(state: State, typed: str, among: Sequence[Group] | None = None) -> Group:
    if typed.startswith("@"):
        place = known_place(state, typed[1:]) or pick(
            typed[1:], state.places, lambda name: (name,), _("place")
        )
        return Group((f"@{place}",), [unit for unit in state.in_order if unit.at == place])
    among = [*groups(state), *sides(state)] if among is None else among
    # An empty side is no rival to a unit whose name starts the same way.
    empty = [group.names for group in among if not group.members and group.names[-1] in SIDES.values()]
    rivals = [group for group in among if group.names not in empty or fold(typed) in map(fold, group.names)]
    return pick(typed, rivals, lambda group: group.names, _("unit"))


def select_groups(state: State, typed: str) -> list[Group]:
    among = [*groups(state), *sides(state)]
    known = [*(group.names[0] for group in among), *(f"@{place}" for place in state.places)]
    return [find_group(state, part, among) for part in split_list(typed, known)]


def select_pieces(state: State, typed: str) -> list[Unit | Vehicle]:
    """Units and vehicles, each once, in the order given."""
    found = {piece.id: piece for group in select_groups(state, typed) for piece in group.members}
    if not found:
        raise Refused(_('"{typed}" selects nobody.').format(typed=typed))
    return list(found.values())


def select_units(state: State, typed: str) -> list[Unit]:
    """A vehicle stands for those aboard."""
    pieces = select_pieces(state, typed)
    found = {
        u.id: u for piece in pieces for u in ([piece] if isinstance(piece, Unit) else state.aboard(piece))
    }
    if not found:
        raise Refused(_("Nobody is aboard {vehicle}.").format(vehicle=pieces[0].name))
    return list(found.values())


def select_unit(state: State, typed: str) -> Unit:
    units = select_units(state, typed)
    if len(units) > 1:
        message = _('"{typed}" is several units. Name one of {choices}.')
        raise Refused(message.format(typed=typed, choices=listed([unit.name for unit in units])))
    return units[0]


def select_vehicle(state: State, typed: str) -> Vehicle:
    return pick(typed, state.vehicles, lambda vehicle: (vehicle.name,), _("vehicle"))


def spelled_out(state: State, typed: str) -> str:
    """The same selection with every name in full, so that it means the same when given again."""
    return ",".join(group.names[0] for group in select_groups(state, typed))


def in_words(state: State, typed: str) -> str:
    """The same selection, for the log."""
    return listed([group.names[0] for group in select_groups(state, typed)])
