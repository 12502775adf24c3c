"""The units of a strike group, within its points."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import asdict

from ryf_tui.engine import limits
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import fold
from ryf_tui.engine.pieces import bring_in, change, next_id, put
from ryf_tui.games.warmachine.content import Profile, Role
from ryf_tui.games.warmachine.forces import Army, Unit
from ryf_tui.games.warmachine.state import State
from ryf_tui.games.warmachine.umpire import Umpire, numbered, pieces


def budget(state: State, army: Army) -> tuple[int, int]:
    """The points that its strike group has spent, and may spend."""
    units = state.whole_group(army)
    battlegroup = sum(unit.points for unit in units if unit.kind in (Role.JACK, Role.BEAST))
    bonus = min(battlegroup, sum(unit.bonus for unit in units))
    return sum(unit.points for unit in units), state.house.points + bonus


def impossibility(unit: Unit) -> str:
    if unit.hero and (unit.models > 1 or unit.lost):
        return _("{unit} is a hero: one model, who is never lost.").format(unit=unit.name)
    if unit.lost > unit.models:
        return _("{unit} cannot lose more models than it has.").format(unit=unit.name)
    return ""


def _casters(state: State, army: Army) -> int:
    return len([unit for unit in state.whole_group(army) if unit.caster])


def _check(play: Umpire, units: Sequence[Unit], before: State) -> None:
    for unit in units:
        if reason := impossibility(unit):
            raise Refused(reason)
    for group in dict.fromkeys(play.state.army(unit.army).group for unit in units):
        _check_group(play, play.state.army(group), before)


def _check_group(play: Umpire, army: Army, before: State) -> None:
    """A group that the umpire has let past a limit is stopped again only by going further."""
    spent, most = budget(play.state, army)
    spent_before, most_before = budget(before, army)
    if spent - most > max(0, spent_before - most_before):
        message = _("That makes {spent} points, and a strike group has {most}.")
        play.forbid(message.format(spent=spent, most=most))
    if _casters(play.state, army) > max(1, _casters(before, army)):
        play.forbid(_("A strike group has one warcaster or warlock."))


def enrol(play: Umpire, army: Army, profile: Profile) -> Unit:
    return enrol_all(play, [(army, profile)])[0]


def enrol_all(play: Umpire, recruits: Sequence[tuple[Army, Profile]]) -> list[Unit]:
    """One whose name is taken gets the first number that is free."""
    before = play.state
    if len(before.units) + len(recruits) > limits.UNITS:
        raise Refused(_("A game holds at most {limit} units.").format(limit=limits.UNITS))
    taken = {fold(piece.name) for piece in pieces(before)}
    options = {profile.name: numbered(profile.name) for _army, profile in recruits}
    units = []
    for number, (army, profile) in enumerate(recruits, next_id(before.units)):
        name = next(option for option in options[profile.name] if fold(option) not in taken)
        taken.add(fold(name))
        fields: dict[str, Any] = asdict(profile) | {"name": name}
        units.append(Unit(id=number, army=army.id, **fields))
    bring_in(play, *units)
    _check(play, units, before)
    return units


def correct_all(play: Umpire, corrected: Sequence[Unit]) -> None:
    before = play.state
    put(play, corrected)
    _check(play, corrected, before)


def form_bond(play: Umpire, unit: Unit, text: str) -> None:
    if unit.kind not in (Role.JACK, Role.BEAST):
        play.forbid(_("Only warjacks and warbeasts bond."))
    change(play, unit, bond=text)
    play.say(N_("Bond of {unit}: {text}"), unit=unit, text=text or _("none"))
