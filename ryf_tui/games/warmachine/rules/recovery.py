"""Making good an army's losses: healing, repairs and replacements."""

from collections.abc import Iterable

from ryf_tui.engine.commands import Command
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import listed
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.wording import figure
from ryf_tui.games.warmachine import atlas
from ryf_tui.games.warmachine.rules import supply
from ryf_tui.games.warmachine.state import Army, Depot, Stage, State, Unit
from ryf_tui.games.warmachine.umpire import Umpire, change_army, change_unit, find_army, find_piece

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
    for units, message in ((healed, _("{army} heals: {units}")), (repaired, _("{army} repairs: {units}"))):
        if units:
            names = [change_unit(play, unit, damage=0).name for unit in units]
            play.say(message, Tone.GOOD, army=army, units=listed(names))


def _receive(play: Umpire, army: Army, points: float, message: str) -> None:
    army = change_army(play, army, replacements=round(army.replacements + points, 4))
    play.say(message, Tone.GOOD, army=army, points=figure(points), total=figure(army.replacements))


def collect(play: Umpire, army: Army) -> None:
    """Take up the replacements that have gathered where it stands."""
    here = [depot for depot in play.state.depots if (depot.group, depot.at) == (army.group, army.at)]
    if here and (points := min(sum(depot.points for depot in here), _wanted(play.state, army))):
        play.update(depots=tuple(depot for depot in play.state.depots if depot not in here))
        _receive(play, army, points, _("{army} collects replacement points: +{points}, now {total}"))


def recruit(play: Umpire, army: Army) -> bool:
    """A whole day in a settlement. Returns whether it used its strike group's allowance for the day."""
    state = play.state
    daily, wanted = state.house.replacements, _wanted(state, army)
    if not state.settlement_at(army.at) or min(daily, wanted) < _CRUMB:
        return False
    if supply.supplied(state, army):
        _receive(play, army, min(daily, wanted), _("{army} gets replacement points: +{points}, now {total}"))
        return True
    points = round(min(daily, wanted - sum(d.points for d in state.depots if d.group == army.group)), 4)
    town = supply.nearest_supplied(state, army)
    if not town or points < _CRUMB:
        return False
    there = [depot for depot in state.depots if (depot.group, depot.at) == (army.group, town.at)]
    depot = Depot(army.group, town.at, round(points + sum(depot.points for depot in there), 4))
    play.update(depots=(*(other for other in state.depots if other not in there), depot))
    message = _("Replacement points wait for {army} at {place}: {points}")
    play.say(message, army=army, points=figure(depot.points), place=atlas.name_of(state, town.at))
    return True


def drop_needless_depots(play: Umpire) -> None:
    state = play.state
    kept = tuple(d for d in state.depots if points_lost(state.whole_group(state.army(d.group))))
    if kept != state.depots:
        play.update(depots=kept)


def replace_losses(play: Umpire, args: Args) -> None:
    piece, army = find_piece(play.state, args.text("who")), find_army(play.state, args.text("who"))
    units = [
        unit for unit in ([piece] if isinstance(piece, Unit) else play.state.units_of(army)) if unit.lost
    ]
    if not units:
        raise Refused(_("{name} has no losses.").format(name=piece.name))
    if any(meeting.stage is Stage.BATTLE and army.id in meeting.armies for meeting in play.state.meetings):
        play.forbid(_("{army} is in a battle.").format(army=army.name))
    if "models" in args or not any(affordable(army, unit) for unit in units):
        unit = min(units, key=lambda unit: unit.worth(1))
        count = min(unit.lost, args.whole("models", 1))
        if count > affordable(army, unit):
            message = _("{army} has too few replacement points: {points} of the {cost} needed.")
            play.forbid(
                message.format(
                    cost=figure(unit.worth(count)), army=army.name, points=figure(army.replacements)
                )
            )
        _restore(play, army, unit, count)
        return
    for unit in units:
        if count := affordable(army, unit):
            army = _restore(play, army, unit, count)


def _restore(play: Umpire, army: Army, unit: Unit, count: int) -> Army:
    left = round(army.replacements - unit.worth(count), 4)
    army = change_army(play, army, replacements=left if left > _CRUMB else 0)
    unit = change_unit(play, unit, lost=unit.lost - count, damage=unit.damage * bool(unit.left))
    play.say(
        N_("{unit} is back to {left} of {models}. Points spent {cost}, left {points}"),
        Tone.GOOD,
        unit=unit,
        left=unit.left,
        models=unit.models,
        cost=figure(unit.worth(count)),
        points=figure(army.replacements),
    )
    return army


def _preview(play: Umpire, args: Args) -> None:
    if "who" in args:
        replace_losses(play, args)
        for event in list(play.events):
            if event.tone is Tone.GOOD:
                play.answer("{line}", line=event.worded())


COMMANDS = (
    Command(
        "replace",
        "reponer",
        N_("Replace"),
        N_("Spend replacement points on one unit, or on an army's units in their order."),
        (
            Param("who", N_("Army or unit"), es="quién", vocabulary="depleted", selected=True).argument(),
            Param("models", N_("Models"), Kind.WHOLE, es="miniaturas", low=1, high=999),
        ),
        replace_losses,
        key="r",
        preview=_preview,
    ),
)
