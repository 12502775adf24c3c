"""Reserves [ours]: units that are prepared, and take no part until they arrive."""

from collections.abc import Sequence
from functools import partial

from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_
from ryf_tui.engine.names import listed
from ryf_tui.engine.pieces import change_all, now, put
from ryf_tui.engine.records import replace
from ryf_tui.engine.retelling import Several
from ryf_tui.games.ryf1942.field import Field, vehicle_of
from ryf_tui.games.ryf1942.rules.battlefield.areas import bring_onto_map
from ryf_tui.games.ryf1942.rules.battlefield.ground import called, short_name
from ryf_tui.games.ryf1942.rules.battlefield.movement import whereabouts
from ryf_tui.games.ryf1942.rules.combat.orders import lapse
from ryf_tui.games.ryf1942.rules.combat.sniping import end_aims_at
from ryf_tui.games.ryf1942.rules.combat.wounds import put_out
from ryf_tui.games.ryf1942.rules.turns.initiative import line_name, roll_missing
from ryf_tui.games.ryf1942.rules.turns.squads import hand_over_turn
from ryf_tui.games.ryf1942.state import State, Unit, Vehicle


def hold_back(play: Field, units: Sequence[Unit]) -> None:
    """What ends for those who have just been put in reserve."""
    ids = {unit.id for unit in units}
    for unit in units:
        put_out(play, unit)
    end_aims_at(play, ids)
    lapse(play, units)
    hand_over_turn(play, ids)


def waiting_rides(state: State, units: Sequence[Unit]) -> list[Vehicle]:
    """The vehicles in reserve that these are aboard."""
    rides = {unit.aboard for unit in units}
    return [vehicle for vehicle in state.vehicles if vehicle.reserve and vehicle.id in rides]


def coming_with(state: State, pieces: Sequence[Unit | Vehicle]) -> list[Unit | Vehicle]:
    """A vehicle in reserve and those aboard come on together, whichever is called."""
    units = [piece for piece in pieces if isinstance(piece, Unit)]
    called_by_id = {piece.id: piece for piece in (*pieces, *waiting_rides(state, units))}
    vehicles = [piece for piece in called_by_id.values() if isinstance(piece, Vehicle)]
    rides = {vehicle.id for vehicle in vehicles}
    crews = [unit for unit in state.reserves if unit.aboard in rides]
    return [*vehicles, *{unit.id: unit for unit in (*units, *crews)}.values()]


def bring_on(play: Field, pieces: Sequence[Unit | Vehicle], place: str = "") -> None:
    """With no place each comes on where it was prepared. In a fight they roll initiative at once."""
    pieces = coming_with(play.state, pieces)
    vehicles = [replace(one, reserve=False, at=place or one.at) for one in pieces if isinstance(one, Vehicle)]
    put(play, vehicles)
    rides, units = {vehicle.id for vehicle in vehicles}, [one for one in pieces if isinstance(one, Unit)]
    put(play, [replace(unit, reserve=False, at=(vehicle_of(play, unit) or unit).at) for unit in units])
    if place:
        on_foot = [unit for unit in units if unit.aboard not in rides]
        change_all(play, on_foot, at=place, aboard=None, role="passenger")
    bring_onto_map(play)
    arrived = [now(play, piece) for piece in pieces]
    where = listed(list(dict.fromkeys(short_name(play.state, unit.at) for unit in arrived if unit.at)), 3)
    if len(arrived) == 1:
        message = N_("{who} arrives at {place}") if where else N_("{who} arrives")
        play.announce(message, Tone.WARNING, who=arrived[0], place=called(play.state, arrived[0].at))
    else:
        message = N_("{count} arrive at {place}: {names}") if where else N_("{count} arrive: {names}")
        names = listed(list(dict.fromkeys(map(line_name, arrived))))
        seen = Several(
            arrived,
            N_("{who} arrives at {place}") if where else N_("{who} arrives"),
            N_("{who} arrive at {place}") if where else N_("{who} arrive"),
            partial(whereabouts, play.state),
        )
        play.say(message, Tone.WARNING, count=len(arrived), place=where, names=names, several=seen)
    if play.state.round:
        with play.details():
            roll_missing(play)
