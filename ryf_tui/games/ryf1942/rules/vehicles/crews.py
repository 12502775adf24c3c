"""Getting into and out of vehicles, and riding in them."""

from collections.abc import Sequence

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import listed
from ryf_tui.engine.pieces import change, change_all, now
from ryf_tui.engine.wording import Words, word
from ryf_tui.games.ryf1942.field import Field, model_of
from ryf_tui.games.ryf1942.rules.battlefield.places import remark_if_far
from ryf_tui.games.ryf1942.rules.combat.suppression import take_suppressing_fire
from ryf_tui.games.ryf1942.rules.combat.wounds import living_of
from ryf_tui.games.ryf1942.state import Unit, Vehicle
from ryf_tui.games.ryf1942.words import ROLES


def drive(play: Field, vehicle: Vehicle, place: str) -> None:
    change(play, vehicle, at=place, journey=vehicle.journey if place == vehicle.at else None)
    change_all(play, play.state.riders(vehicle), at=place, aim=None)


def seat(play: Field, units: Sequence[Unit], vehicle: Vehicle, role: str) -> None:
    ids = {unit.id for unit in units}
    others = [
        unit
        for unit in (play.state.riders if vehicle.reserve else play.state.aboard)(vehicle)
        if unit.id not in ids
    ]
    living = [unit for unit in others if not unit.dead]
    seats = model_of(play, vehicle).seats
    if vehicle.destroyed:
        play.forbid(_("{vehicle} is destroyed.").format(vehicle=vehicle.name))
    if len(living) + len(units) > seats:
        play.forbid(_("{vehicle} holds {seats}.").format(vehicle=vehicle.name, seats=seats))
    if not vehicle.at and units and units[0].at:
        drive(play, vehicle, units[0].at)
        vehicle = now(play, vehicle)
    if role == "driver":
        if len(units) > 1:
            raise Refused(_("A vehicle has one driver."))
        change_all(play, [unit for unit in others if unit.role == "driver"], role="passenger")
    change_all(play, units, aboard=vehicle.id, role=role, at=vehicle.at, aim=None, journey=None)
    if vehicle.reserve:
        change_all(play, units, reserve=True)


def embark(play: Field, units: Sequence[Unit], vehicles: Sequence[Vehicle], role: str) -> None:
    """With several vehicles, each is filled in turn. A driver or a gunner goes to each."""
    waiting = living_of(play, units)
    for vehicle in vehicles:
        if vehicle is vehicles[-1]:
            share = len(waiting)
        elif role == "passenger":
            seated = [unit for unit in play.state.riders(vehicle) if not unit.dead]
            share = max(0, model_of(play, vehicle).seats - len(seated))
        else:
            share = 1
        party, waiting = waiting[:share], waiting[share:]
        if party:
            _climb_in(play, party, vehicle, role)


def _climb_in(play: Field, party: Sequence[Unit], vehicle: Vehicle, role: str) -> None:
    if not vehicle.reserve:
        remark_if_far(play, party[0], vehicle)
    there = [unit for unit in party if vehicle.reserve or unit.reserve or vehicle.at in ("", unit.at)]
    units = there + take_suppressing_fire(play, [unit for unit in party if unit not in there])
    seat(play, units, vehicle, role)
    if not units:
        return
    names = Words(listed, [unit.name for unit in units])
    play.note(
        N_("Aboard {vehicle}, as {role}: {names}"),
        vehicle=vehicle,
        role=Words(word, ROLES, role),
        names=names,
    )


def dismount(play: Field, units: Sequence[Unit]) -> None:
    riders = [unit for unit in units if unit.aboard is not None]
    if not riders:
        raise Refused(_("{who} is not aboard a vehicle.").format(who=units[0].name))
    change_all(play, riders, aboard=None, role="passenger", aim=None)
    play.note(N_("On foot: {names}"), names=Words(listed, [unit.name for unit in riders]))
