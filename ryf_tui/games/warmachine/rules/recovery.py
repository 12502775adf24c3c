"""Making good an army's losses: healing, repairs and replacements."""

from collections.abc import Iterable, Sequence

from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import listed
from ryf_tui.engine.pieces import change, change_all, now
from ryf_tui.engine.wording import figure
from ryf_tui.games.warmachine import atlas
from ryf_tui.games.warmachine.forces import Army, Unit
from ryf_tui.games.warmachine.rules import contact, supply
from ryf_tui.games.warmachine.state import Depot, State
from ryf_tui.games.warmachine.umpire import Umpire, for_each_unit

_CRUMB = 1e-3
"""A third of a point is not exact, and three of them must still pay for a whole one."""


def points_lost(units: Iterable[Unit]) -> float:
    return sum(unit.worth(unit.lost) for unit in units)


def _wanted(state: State, army: Army) -> float:
    return max(0, round(points_lost(state.units_of(army)) - army.replacements, 4))


def affordable(army: Army, unit: Unit) -> int:
    return min(unit.lost, int((army.replacements + _CRUMB) / unit.worth(1))) if unit.points else unit.lost


def can_replace(state: State, army: Army) -> bool:
    return bool(army.replacements) and any(affordable(army, unit) for unit in state.units_of(army))


def mend(play: Umpire, army: Army, *, rested: bool) -> None:
    town = play.state.settlement_at(army.at) if rested else None
    repairs = any(unit.mechanic for unit in play.state.fit(army)) or bool(town and town.workshop)
    hurt = [unit for unit in play.state.living(army) if unit.damage]
    healed = [unit for unit in hurt if not unit.mechanical and town]
    repaired = [unit for unit in hurt if unit.mechanical and repairs]
    for units, message in ((healed, N_("{army} heals: {units}")), (repaired, N_("{army} repairs: {units}"))):
        if units:
            change_all(play, units, damage=0)
            play.say(message, Tone.GOOD, army=army, units=listed([unit.name for unit in units]))


def _receive(play: Umpire, army: Army, points: float, message: str) -> None:
    army = change(play, army, replacements=round(army.replacements + points, 4))
    play.say(message, Tone.GOOD, army=army, points=figure(points), total=figure(army.replacements))


def collect(play: Umpire, army: Army) -> None:
    """Take up the replacements that have gathered where it stands."""
    here = [depot for depot in play.state.depots if (depot.group, depot.at) == (army.group, army.at)]
    if here and (points := min(sum(depot.points for depot in here), _wanted(play.state, army))):
        play.update(depots=tuple(depot for depot in play.state.depots if depot not in here))
        _receive(play, army, points, N_("{army} collects replacement points: +{points}, now {total}"))


def recruit(play: Umpire, army: Army, dusk: State | None = None) -> bool:
    """A whole day in a settlement. Returns whether it used its strike group's allowance for the day."""
    state = play.state
    daily, wanted = state.house.replacements, _wanted(state, army)
    if not state.settlement_at(army.at) or min(daily, wanted) < _CRUMB:
        return False
    if supply.supplied(dusk or state, army):
        _receive(play, army, min(daily, wanted), N_("{army} gets replacement points: +{points}, now {total}"))
        return True
    points = round(min(daily, wanted - sum(d.points for d in state.depots if d.group == army.group)), 4)
    town = supply.nearest_supplied(dusk or state, army)
    if not town or points < _CRUMB:
        return False
    there = [depot for depot in state.depots if (depot.group, depot.at) == (army.group, town.at)]
    depot = Depot(army.group, town.at, round(points + sum(depot.points for depot in there), 4))
    play.update(depots=(*(other for other in state.depots if other not in there), depot))
    message = N_("Replacement points wait for {army} at {place}: {points}")
    play.say(message, army=army, points=figure(depot.points), place=atlas.name_of(state, town.at))
    return True


def drop_needless_depots(play: Umpire) -> None:
    state = play.state
    kept = tuple(d for d in state.depots if points_lost(state.whole_group(state.army(d.group))))
    if kept != state.depots:
        play.update(depots=kept)


def spend_replacements(play: Umpire, army: Army, units: Sequence[Unit], models: int | None = None) -> None:
    """On those units in their order, as far as the points go. So many `models` go to the cheapest."""
    contact.forbid_in_battle(play, army)
    if models is None and any(affordable(army, unit) for unit in units):
        for_each_unit(play, units, lambda unit: _restore_affordable(play, now(play, army), unit))
        return
    unit = min(units, key=lambda unit: unit.worth(1))
    count = min(unit.lost, models or 1)
    if count > affordable(army, unit):
        message = _("{army} has too few replacement points: {points} of the {cost} needed.")
        cost, points = figure(unit.worth(count)), figure(army.replacements)
        play.forbid(message.format(army=army.name, points=points, cost=cost))
    _restore(play, army, unit, count)


def _restore_affordable(play: Umpire, army: Army, unit: Unit) -> None:
    if count := affordable(army, unit):
        _restore(play, army, unit, count)


def _restore(play: Umpire, army: Army, unit: Unit, count: int) -> Army:
    left = round(army.replacements - unit.worth(count), 4)
    army = change(play, army, replacements=left if left > _CRUMB else 0)
    unit = change(play, unit, lost=unit.lost - count, damage=unit.damage if unit.left else 0)
    cost, points = figure(unit.worth(count)), figure(army.replacements)
    message = N_("{unit} is back to {left} of {models}. Points spent {cost}, left {points}")
    play.say(message, Tone.GOOD, unit=unit, left=unit.left, models=unit.models, cost=cost, points=points)
    return army
