"""From a word to units: a name, a batch, a side, or several joined by commas. And what a form proposes."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from ryf_tui.engine.commands import Command
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import _, local
from ryf_tui.engine.names import fold, listed, pick, pick_row, split_list
from ryf_tui.engine.records import by_id
from ryf_tui.games.comandos.field import Sight, World, find_weapon
from ryf_tui.games.comandos.state import Held, State, Unit
from ryf_tui.games.comandos.words import SIDES

NUMBERED = re.compile(r"(.+) ([0-9]{1,9})")


class _Group(NamedTuple):
    names: tuple[str, ...]
    members: Sequence[Unit]


def batches(state: State) -> dict[str, list[Unit]]:
    """`Guard 1` and `Guard 2` answer together to `Guard`."""
    found: dict[str, list[Unit]] = {}
    for unit in state.units:
        if numbered := NUMBERED.fullmatch(unit.name):
            found.setdefault(numbered[1], []).append(unit)
    return found


def select_units(state: State, typed: str) -> list[Unit]:
    groups = [_Group((unit.name,), (unit,)) for unit in state.units]
    for side, spanish in SIDES.items():
        if members := [unit for unit in state.in_order if unit.side == side]:
            groups.append(_Group((local(side, spanish), side, spanish), members))
    exact = {fold(stem): members for stem, members in batches(state).items()}
    exact |= {fold(name): list(group.members) for group in groups for name in group.names}
    found = {
        unit.id: unit
        for part in split_list(typed, [unit.name for unit in state.units])
        for unit in exact.get(fold(part)) or pick(part, groups, lambda group: group.names, _("unit")).members
    }
    if not found:
        raise Refused(_('"{typed}" selects nobody.').format(typed=typed))
    return list(found.values())


def select_unit(state: State, typed: str) -> Unit:
    units = select_units(state, typed)
    if len(units) > 1:
        message = _('"{typed}" is several units. Name one of {choices}.')
        raise Refused(message.format(typed=typed, choices=listed([unit.name for unit in units])))
    return units[0]


def select_other(state: State, typed: str, *actors: Unit) -> Unit:
    other = select_unit(state, typed)
    refuse_self([other], *actors)
    return other


def refuse_self(targets: Sequence[Unit], *actors: Unit) -> None:
    for actor in actors:
        if by_id(targets, actor.id):
            raise Refused(_("{who} cannot be on both sides of this.").format(who=actor.name))


def select_held(world: World, unit: Unit, typed: str = "") -> Held:
    """The weapon named among those carried, or else the one in hand."""
    if not unit.weapons:
        raise Refused(_("{who} has no weapon.").format(who=unit.name))
    if not typed:
        return unit.weapons[0]
    carried = [find_weapon(world, held.name) for held in unit.weapons]
    return unit.weapons[carried.index(pick_row(typed, carried, _("carried weapon")))]


def line_key(unit: Unit, skill: str = "") -> str:
    """The roster has a line for each unit and, folded under it, one for each of its skills."""
    return f"{unit.id}/{skill}" if skill else str(unit.id)


def on_line(state: State, key: str) -> tuple[Unit | None, str]:
    number, _slash, skill = key.partition("/")
    return by_id(state.units, int(number)) if number.isdecimal() else None, skill


def likely_foe(state: State, unit: Unit, *first: int) -> str:
    """The first of these who still stands, or else the first opponent in the order."""
    known = (by_id(state.units, wanted) for wanted in first)
    foes = (
        other
        for other in state.in_order
        if other.id != unit.id and (other.side != unit.side or not unit.side)
    )
    return next((other.name for other in (*known, *foes) if other and other.standing), "")


def on_skill_lines_too(command: Command) -> Command:
    """With the cursor on a skill's line, a form is filled for the unit that has the skill."""
    who = next((param.name for param in command.params if param.selected), None)
    if who is None:
        return command

    def fill(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
        unit, skill = on_line(sight.state, sight.look.selected)
        owner = {who: unit.name} if unit and skill and who not in known else {}
        known = {**known, **owner}
        proposed: Mapping[str, str] = {}
        # Half a name in another field must not empty this one.
        with suppress(Refused):
            proposed = command.fill(sight, known) if command.fill and who in known else {}
        return owner | {name: text for name, text in proposed.items() if name not in known}

    return command._replace(fill=fill)
