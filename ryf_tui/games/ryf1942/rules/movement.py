"""Moving, and getting in and out of vehicles."""

from collections.abc import Mapping, Sequence

from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import listed, split_list
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.records import replace
from ryf_tui.engine.wording import figure
from ryf_tui.games.ryf1942.field import (
    Field,
    Sight,
    Unseen,
    change,
    model_of,
    now,
    put,
    vehicle_of,
    why_unable,
)
from ryf_tui.games.ryf1942.rules import places, traits
from ryf_tui.games.ryf1942.rules.exposure import brave
from ryf_tui.games.ryf1942.rules.fires import lose_sight
from ryf_tui.games.ryf1942.rules.proposals import actors, here
from ryf_tui.games.ryf1942.rules.selecting import in_words, select_pieces, select_units, select_vehicle
from ryf_tui.games.ryf1942.state import Unit, Vehicle
from ryf_tui.games.ryf1942.words import COVER, MOVING, PLACE, UNITS, choice_word

ROLE = Param(
    "as",
    N_("As"),
    Kind.CHOICE,
    es="como",
    choices={"passenger": "pasajero", "driver": "conductor", "gunner": "artillero"},
)


def _walkers(play: Field, units: Sequence[Unit]) -> list[Unit]:
    """A group leaves its dead and carries its unconscious. One unit alone is the GM's to put anywhere."""
    going = [unit for unit in units if not unit.dead] or list(units)
    for unit in going:
        if unit.standing and traits.burden(play, unit) is traits.Burden.IMMOBILE:
            message = _("{who} carries {kg} kg, too much to move.")
            play.forbid(message.format(who=unit.name, kg=figure(traits.load_kg(play, unit))))
    return going


def drive(play: Field, vehicle: Vehicle, place: str) -> None:
    change(play, vehicle, at=place)
    put(play, (replace(unit, at=place, aim=None) for unit in play.state.aboard(vehicle)))


def move(play: Field, args: Args) -> None:
    """A driver takes the vehicle along, with all aboard. Anyone else aboard gets off."""
    pieces = select_pieces(play.state, args.text("units"))
    place = places.aim_at(play, args.text("place"))
    drivers = [
        piece for piece in pieces if isinstance(piece, Unit) and piece.role == "driver" and piece.standing
    ]
    driven = [*pieces, *(vehicle_of(play, driver) for driver in drivers)]
    vehicles = {piece.id: piece for piece in driven if isinstance(piece, Vehicle)}
    on_foot = _walkers(play, [p for p in pieces if isinstance(p, Unit) and p.aboard not in vehicles])
    for vehicle in vehicles.values():
        if vehicle.destroyed or model_of(play, vehicle).kind == "gun":
            play.forbid(_("{vehicle} cannot move.").format(vehicle=vehicle.name))
    riders = [unit for vehicle in vehicles.values() for unit in play.state.aboard(vehicle)]
    metres = places.distance(play.state, pieces[0], place)
    leaving = [unit for unit in (*on_foot, *riders) if unit.at != place]
    felled = {unit.id for unit in leaving} - {unit.id for unit in brave(play, leaving)}
    posture = {name: args[name] for name in ("cover", "moving") if name in args}
    moved = [now(play, unit) for unit in on_foot if unit.id not in felled]
    put(play, (replace(unit, at=place, aboard=None, role="passenger", aim=None, **posture) for unit in moved))
    stalled = {unit.aboard for unit in riders if unit.role == "driver" and unit.id in felled}
    rolling = [vehicle for vehicle in vehicles.values() if vehicle.id not in stalled]
    for vehicle in rolling:
        drive(play, change(play, vehicle, moving=args.text("moving", "no") != "no"), place)
    _report_move(play, [*rolling, *moved], in_words(play.state, args.text("units")), place, metres)
    if sheltered := [
        unit for unit in moved if unit.cover != "none" and unit.at != place and "cover" not in args
    ]:
        message = _("Cover is kept until it is changed: {who}, {cover}")
        play.note(message, Tone.DIM, who=sheltered[0], cover=play.content.rows("cover")[sheltered[0].cover])
    lose_sight(play)


def _report_move(
    play: Field, moved: Sequence[Unit | Vehicle], names: str, place: str, metres: float | None
) -> None:
    far = f", {figure(metres)} m" if metres else ""
    if len(moved) == 1:
        play.announce(N_("{who} moves to {place}{far}"), who=moved[0], place=place, far=Unseen(far))
    elif moved:
        play.note(N_("{who} move to {place}{far}"), who=names, place=place, far=far)
    if moved and any(place in fire.ground for fire in play.state.fires):
        play.note(N_("{place} is burning"), Tone.WARNING, place=place)


def _preview_move(play: Field, args: Args) -> None:
    unit = select_units(play.state, args.text("units"))[0]
    known = places.known_place(play.state, args.text("place"))
    if (metres := places.distance(play.state, unit, known) if known else None) is not None:
        play.answer("{place}: {m} m", Tone.STRONG, place=known, m=figure(metres))
    elif "place" in args and not known and not places.standing_at(play.state, args.text("place")):
        play.answer(N_("New place: {place}"), Tone.WARNING, place=args.text("place"))
    paces = ", ".join(f"{pace} {figure(m)}" for pace, m in traits.paces(play, unit).items())
    play.answer(N_("Metres a round for {who}: {paces}"), who=unit, paces=paces or "0")


def seat(play: Field, units: Sequence[Unit], vehicle: Vehicle, role: str) -> None:
    ids = {unit.id for unit in units}
    others = [unit for unit in play.state.aboard(vehicle) if unit.id not in ids]
    if vehicle.destroyed:
        play.forbid(_("{vehicle} is destroyed.").format(vehicle=vehicle.name))
    if sum(not unit.dead for unit in others) + len(units) > (seats := model_of(play, vehicle).seats):
        play.forbid(_("{vehicle} holds {seats}.").format(vehicle=vehicle.name, seats=seats))
    if not vehicle.at and units and units[0].at:
        drive(play, vehicle, units[0].at)
        vehicle = now(play, vehicle)
    if role == "driver":
        if len(units) > 1:
            raise Refused(_("A vehicle has one driver."))
        put(play, (replace(unit, role="passenger") for unit in others if unit.role == "driver"))
    put(
        play,
        (replace(now(play, unit), aboard=vehicle.id, role=role, at=vehicle.at, aim=None) for unit in units),
    )


def board(play: Field, args: Args) -> None:
    """With several vehicles, each is filled in turn. A driver or a gunner goes to each."""
    names = split_list(args.text("vehicle"), [vehicle.name for vehicle in play.state.vehicles]) or [""]
    vehicles = [select_vehicle(play.state, name) for name in names]
    chosen, role = select_units(play.state, args.text("units")), args.text("as", "passenger")
    if all(unit.dead for unit in chosen):
        play.forbid(why_unable(chosen[0]))
    waiting = [unit for unit in chosen if not unit.dead] or chosen
    for vehicle in vehicles:
        free = model_of(play, vehicle).seats - sum(not unit.dead for unit in play.state.aboard(vehicle))
        share = len(waiting) if vehicle is vehicles[-1] else max(0, free) if role == "passenger" else 1
        party, waiting = waiting[:share], waiting[share:]
        if party:
            _climb_in(play, party, vehicle, role)


def _climb_in(play: Field, party: Sequence[Unit], vehicle: Vehicle, role: str) -> None:
    places.remark_if_far(play, party[0], vehicle)
    there = [unit for unit in party if vehicle.at in ("", unit.at)]
    units = there + brave(play, [unit for unit in party if unit not in there])
    seat(play, units, vehicle, role)
    names = listed([unit.name for unit in units])
    play.note(
        N_("Aboard {vehicle}, as {role}: {names}"), vehicle=vehicle, role=choice_word(ROLE, role), names=names
    )


def leave(play: Field, args: Args) -> None:
    chosen = select_units(play.state, args.text("units"))
    units = [unit for unit in chosen if unit.aboard is not None]
    if not units:
        raise Refused(_("{who} is not aboard a vehicle.").format(who=chosen[0].name))
    put(play, (replace(unit, aboard=None, role="passenger", aim=None) for unit in units))
    play.note(N_("On foot: {names}"), names=listed([unit.name for unit in units]))


def _fill_move(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    try:
        return {
            "place": sight.look.square,
            "cover": Implied(choice_word(COVER, actors(sight, known)[0].cover)),
        }
    except Refused:
        return {"place": sight.look.square}


def _fill_board(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    near = sorted(
        (v for v in sight.state.vehicles if not v.destroyed), key=lambda vehicle: vehicle.at != here(sight)
    )
    return {"vehicle": near[0].name if near else "", "as": Implied(choice_word(ROLE, "passenger"))}


COMMANDS = (
    Command(
        "move",
        "mover",
        N_("Move"),
        N_("Move to a named place or a map square. A driver takes the vehicle."),
        (UNITS._replace(vocabulary="targets"), PLACE, COVER, MOVING),
        move,
        key="w",
        rolls=True,
        preview=_preview_move,
        fill=_fill_move,
    ),
    Command(
        "board",
        "subir",
        N_("Board"),
        N_("Get into a vehicle or man a gun, or change seats."),
        (UNITS, Param("vehicle", N_("Vehicle"), es="vehículo", vocabulary="vehicles").argument(), ROLE),
        board,
        key="B",
        rolls=True,
        fill=_fill_board,
    ),
    Command("leave", "bajar", N_("Leave vehicle"), N_("Get out of a vehicle."), (UNITS,), leave, key="l"),
)
