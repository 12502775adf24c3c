"""From typed names to counters and formations."""

from typing import NamedTuple

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import _
from ryf_tui.engine.names import fold, pick, split_list
from ryf_tui.games.warstorm.hexes import on_map, read_hex
from ryf_tui.games.warstorm.state import Formation, State, Unit


class Choice(NamedTuple):
    """What one name stands for. `single` is a counter that was named itself."""

    name: str
    units: list[Unit]
    formations: list[Formation]
    single: bool = False


def _everything(state: State) -> list[Choice]:
    found = [Choice(unit.name, [unit], [state.formation_of(unit)], single=True) for unit in state.units]
    found += [Choice(f.name, state.members[f.name], [f]) for f in state.formations]
    taken = {fold(choice.name) for choice in found}
    for side in state.sides:
        if fold(side) not in taken:
            formations = [formation for formation in state.formations if formation.side == side]
            found.append(Choice(side, [u for f in formations for u in state.members[f.name]], formations))
    return found


def means_hex(state: State, typed: str) -> bool:
    """A counter may be called R35 or T13, so its name comes before the hex. @T13 is always the hex."""
    named: tuple[Unit | Formation, ...] = (*state.units, *state.formations)
    return typed.startswith("@") or (
        on_map(state, typed) and all(fold(item.name) != fold(typed) for item in named)
    )


def choices(state: State, typed: str) -> list[Choice]:
    everything, chosen = _everything(state), []
    for name in split_list(typed, (choice.name for choice in everything)):
        if means_hex(state, name):
            place = read_hex(state, name)
            if not (stack := state.stacks.get(place)):
                raise Refused(_("Nobody is in {hex}.").format(hex=place))
            chosen.append(Choice(place, stack, [state.formation_of(unit) for unit in stack]))
        else:
            chosen.append(pick(name, everything, lambda choice: (choice.name,), _("unit or formation")))
    if not chosen:
        raise Refused(_("Name a unit or a formation."))
    return chosen


def select_units(state: State, typed: str) -> list[Unit]:
    units = {unit.id: unit for choice in choices(state, typed) for unit in choice.units}
    if not units:
        raise Refused(_("{name} has no counters.").format(name=typed))
    return list(units.values())


def select_in_play(state: State, typed: str) -> list[Unit]:
    if units := [unit for unit in select_units(state, typed) if unit.steps]:
        return units
    raise Refused(_("{name} is eliminated. The restore command brings a counter back.").format(name=typed))


def select_formations(state: State, typed: str) -> list[Formation]:
    """A counter's name stands for its formation."""
    return list({f.id: f for choice in choices(state, typed) for f in choice.formations}.values())


def select_formation(state: State, typed: str) -> Formation:
    first, *others = select_formations(state, typed)
    if others:
        raise Refused(_("Name one formation."))
    return first
