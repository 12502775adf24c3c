"""On the ground, firing gives a hidden unit away, and being attacked wakes an unaware one."""

from collections.abc import Iterable

from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_
from ryf_tui.engine.names import listed
from ryf_tui.engine.pieces import change, change_all, now
from ryf_tui.games.ryf1942.field import Field, vehicle_of
from ryf_tui.games.ryf1942.rules.battlefield.places import Spot, distance, square_of
from ryf_tui.games.ryf1942.rules.battlefield.sight import sees
from ryf_tui.games.ryf1942.state import Unit, Vehicle


def give_away(play: Field, unit: Unit) -> None:
    state = play.state
    if not (state.house.ground and state.conceals(unit := now(play, unit)) and square_of(state, unit.at)):
        return
    foes = {other.at for other in state.units if other.standing and other.side != unit.side}
    if any(square_of(state, place) and sees(state, place, unit) for place in foes):
        if (vehicle := vehicle_of(play, unit)) and vehicle.hidden:
            change(play, vehicle, hidden=False)
        play.announce(N_("{who} is seen"), Tone.WARNING, who=change(play, unit, hidden=False))


def wake(play: Field, targets: Iterable[Spot]) -> None:
    """A vehicle stands for those aboard."""
    if not play.state.house.ground:
        return
    for target in targets:
        for unit in play.state.aboard(target) if isinstance(target, Vehicle) else [target]:
            if isinstance(unit, Unit) and now(play, unit).unaware:
                awake = change(play, unit, unaware=False)
                if awake.standing:
                    with play.details():
                        play.note(N_("{who} is alert now"), Tone.DIM, who=awake)


def make_noise(play: Field, source: Spot) -> None:
    """With `house earshot`, a shot or an explosion wakes all within that many metres, walls or no walls."""
    state = play.state
    if not state.house.earshot or source == "":
        return
    if not (asleep := [unit for unit in state.units if unit.unaware and unit.standing]):
        return
    ranges = ((unit, distance(state, source, unit)) for unit in asleep)
    if woken := [unit for unit, metres in ranges if metres is not None and metres <= state.house.earshot]:
        change_all(play, woken, unaware=False)
        names = listed(list(dict.fromkeys(unit.squad or unit.name for unit in woken)))
        play.note(N_("The noise alerts {count}: {names}"), Tone.WARNING, count=len(woken), names=names)
