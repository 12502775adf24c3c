"""Moving, and getting in and out of vehicles."""

from collections.abc import Sequence
from contextlib import suppress

from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.grid.sketch import Pick
from ryf_tui.engine.grid.squares import square_name, square_named
from ryf_tui.engine.grid.terrain import COVER_RANKS
from ryf_tui.engine.ground.reading import TOWARDS
from ryf_tui.engine.i18n import N_, _, ngettext
from ryf_tui.engine.names import fold, new_name, split_list
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.pieces import now
from ryf_tui.engine.stock import MOVE, UNITS
from ryf_tui.engine.unused import warn_unused
from ryf_tui.engine.wording import figure, word
from ryf_tui.games.ryf1942.commands.advice import move_instead
from ryf_tui.games.ryf1942.commands.form_defaults import Known, actors, area_picks, here
from ryf_tui.games.ryf1942.commands.params import COVER, HEADING, MOVING, PLACE
from ryf_tui.games.ryf1942.commands.places import known_place, read_square, standing_at, whole_place
from ryf_tui.games.ryf1942.commands.questions import answer_trip
from ryf_tui.games.ryf1942.commands.selecting import in_words, select_pieces, select_units, select_vehicle
from ryf_tui.games.ryf1942.commands.sketches import sketch_trips
from ryf_tui.games.ryf1942.field import Field, Sight, World, moved_this_round, vehicle_of
from ryf_tui.games.ryf1942.rules.battlefield.gauntlet import flames_on, sweeps_on
from ryf_tui.games.ryf1942.rules.battlefield.ground import is_at
from ryf_tui.games.ryf1942.rules.battlefield.movement import (
    move_each,
    move_to,
    movers,
    separate_trips,
    warn_of_trips,
)
from ryf_tui.games.ryf1942.rules.battlefield.places import distance, square_of, steps_between
from ryf_tui.games.ryf1942.rules.battlefield.routes import Trip, pace_of, plan_trips, this_rounds_part
from ryf_tui.games.ryf1942.rules.battlefield.shelter import covers_at, firing_post, nearest_cover
from ryf_tui.games.ryf1942.rules.characters.traits import paces
from ryf_tui.games.ryf1942.rules.combat.suppression import suppressed_by
from ryf_tui.games.ryf1942.rules.turns.reserves import hold_back
from ryf_tui.games.ryf1942.rules.vehicles.crews import dismount, embark
from ryf_tui.games.ryf1942.state import State, Unit, Vehicle
from ryf_tui.games.ryf1942.words import COVERS, MOVEMENTS, ROLES

__all__ = ["TOWARDS"]
"""What is the engine's, and is used from here."""

ROLE = Param("as", N_("As"), Kind.CHOICE, es="como", choices=ROLES)


SPREAD = Param("spread", N_("Spread out"), Kind.FLAG, es="desplegar")
_MOST_DRAWN = 20


def move(play: Field, args: Args) -> None:
    typed = args.text("units")
    pieces, called = select_pieces(play.state, typed), in_words(play.state, typed)
    squares = _a_square_each(play.state, len(pieces), args.text("place"))
    place = "" if squares else whole_place(play, new_name(args.text("place")))
    if "heading" in args and not any(isinstance(piece, Vehicle) for piece in movers(play, pieces)):
        warn_unused(play, args, HEADING)
    manner = args.among(("cover", "moving", "heading", "towards"))
    if not squares:
        move_to(play, pieces, place, called=called, **manner, **args.among(("spread",)))
        return
    warn_unused(play, args, SPREAD)
    move_each(play, pieces, squares, **manner)


def _a_square_each(state: State, count: int, typed: str) -> list[str]:
    """On the ground, squares with commas between. Nothing, if it is any other kind of place."""
    parts = [fold(part.strip()) for part in typed.split(",")]
    if not (state.house.ground and parts[1:] and all(map(square_named, parts))):
        return []
    if len(parts) != count:
        message = _("Give one square for each who moves. Named: {count}. Squares: {squares}.")
        raise Refused(message.format(count=count, squares=len(parts)), option="place")
    return [square_name(*read_square(state, part)) for part in parts]


def _trips(play: Field, units: str, typed: str, *, spread: bool) -> list[Trip]:
    """Those of a move to a place that exists."""
    pieces = select_pieces(play.state, units)
    if squares := _a_square_each(play.state, len(pieces), typed):
        return separate_trips(play, pieces[:_MOST_DRAWN], squares[:_MOST_DRAWN])
    piece = standing_at(play.state, typed)
    place = piece.at if piece else known_place(play.state, typed)
    going = movers(play, pieces)
    return plan_trips(play, going[:_MOST_DRAWN], place, spread=spread) if place else []


def _preview_move(play: Field, args: Args) -> None:
    typed = args.text("place")
    if play.state.house.ground and (
        trips := _trips(play, args.text("units"), typed, spread=args.flag("spread"))
    ):
        made = [this_rounds_part(play, trip) for trip in trips] if args.flag("towards") else trips
        _preview_trips(play, made)
        sketch_trips(play, trips)
        return
    unit, known = select_units(play.state, args.text("units"))[0], known_place(play.state, typed)
    if known and (metres := distance(play.state, unit, known)) is not None:
        play.answer("{place}: {m} m", Tone.STRONG, place=known, m=figure(metres))
    elif "place" in args and not known and not standing_at(play.state, typed):
        play.answer(N_("New place: {place}"), Tone.WARNING, place=typed)
    each = ", ".join(f"{pace} {figure(m)}" for pace, m in paces(play, unit).items())
    play.answer(N_("Metres a round for {who}: {paces}"), who=unit, paces=each or "0")


def _preview_trips(play: Field, trips: Sequence[Trip]) -> None:
    state, longest = play.state, max(trips, key=lambda trip: trip.metres or 0)
    answer_trip(play, longest)
    warn_of_trips(play, trips)
    if isinstance(longest.piece, Unit) and (ride := vehicle_of(play, longest.piece)):
        play.answer(N_("This is on foot, leaving {vehicle}"), Tone.WARNING, vehicle=ride)
    if any(sweeps_on(state, trip) or _is_pinned(play, trip.piece) for trip in trips):
        play.answer(N_("The way is under SUPPRESSING FIRE"), Tone.DANGER)
    if any(flames_on(state, trip) for trip in trips):
        play.answer(N_("The way leads through FLAMES"), Tone.DANGER)
    if isinstance(longest.piece, Unit) and square_of(state, longest.goal):
        play.answer("{text}", text=_exposure(play, longest.piece, longest.goal))


def _is_pinned(world: World, piece: Unit | Vehicle) -> bool:
    return isinstance(piece, Unit) and bool(suppressed_by(world, piece))


def _exposure(world: World, unit: Unit, goal: str) -> str:
    """How many enemies would see it there, and the least cover that it would have from them."""
    covers = covers_at(world, unit, goal)
    if not covers:
        return _("No enemy has sight of that square")
    least = min(covers, key=COVER_RANKS.__getitem__)
    text = ngettext(
        "{count} enemy sees that square; least cover: {cover}",
        "{count} enemies see that square; least cover: {cover}",
        len(covers),
    )
    return text.format(count=len(covers), cover=word(COVERS, least))


def board(play: Field, args: Args) -> None:
    names = split_list(args.text("vehicle"), [vehicle.name for vehicle in play.state.vehicles]) or [""]
    vehicles = [select_vehicle(play.state, name) for name in names]
    waiting = any(vehicle.reserve for vehicle in vehicles)
    units = select_units(play.state, args.text("units"), reserves=waiting)
    embark(play, units, vehicles, args.text("as", "passenger"))
    if waiting:
        hold_back(play, [unit for unit in units if now(play, unit).reserve])


def leave(play: Field, args: Args) -> None:
    dismount(play, select_units(play.state, args.text("units")))


def _fill_move(sight: Sight, known: Known) -> Known:
    if sight.state.house.ground:
        return _fill_on_the_ground(sight, known)
    values = {"place": sight.look.square}
    with suppress(Refused):
        values["cover"] = Implied(word(COVERS, actors(sight, known)[0].cover))
    return values


def _who_goes(sight: Sight, known: Known) -> str:
    """Until a fight begins, passengers stay in their seats, and it is their vehicle that is proposed."""
    typed, state = known.get("units", sight.look.subject), sight.state
    if state.round or typed != sight.look.subject:
        return typed
    rides = {vehicle_of(sight, one) if isinstance(one, Unit) else None for one in select_pieces(state, typed)}
    ride = rides.pop() if len(rides) == 1 else None
    is_driven = (
        ride and not ride.destroyed and any(u.role == "driver" and u.standing for u in state.aboard(ride))
    )
    return ride.name if ride and is_driven else typed


def _going(sight: Sight, known: Known) -> list[Unit | Vehicle]:
    pieces = select_pieces(sight.state, _who_goes(sight, known))
    going = movers(Field.scratch(sight.state, sight.content, force=True), pieces)
    return sorted(going, key=lambda piece: isinstance(piece, Unit) and not piece.standing)


def _move_picks(sight: Sight, known: Known) -> list[Pick]:
    """The nearest cover or, with no enemy in sight, the way to a shot at one. Then the areas that they are not in."""
    state, first = sight.state, _going(sight, known)[0]
    areas = [one for one in area_picks(sight, known) if not is_at(state, first.at, one.values["place"])]
    square = None
    for unit in [first] if isinstance(first, Unit) else state.aboard(first)[:1]:
        square = (nearest_cover(sight, unit) if unit is first else None) or firing_post(sight, unit, first)
    return [Pick({"place": square_name(*square)}, square), *areas] if square else areas


def _fill_on_the_ground(sight: Sight, known: Known) -> Known:
    """A run, or any move of a vehicle, makes it harder to hit."""
    going = _going(sight, known)
    place = known.get("place") or ("" if sight.look.square == going[0].at else sight.look.square)
    if not place and sight.state.round and (pinned := [one for one in going if _is_pinned(sight, one)]):
        reason = _("{who} is pinned, and would be hit on moving. Enter: stay.")
        raise Refused(reason.format(who=pinned[0].name), instead=True)
    is_proposed = not place
    place = place or next((one.values["place"] for one in _move_picks(sight, known)), "")
    values = {
        "place": place,
        "cover": Implied(word(COVERS, "none")),
        "moving": Implied(word(MOVEMENTS, "no")),
    }
    if spread := len(going) > 1 and square_of(sight.state, fold(place)) is not None:
        values["spread"] = _("yes")
    bench, who = Field.scratch(sight.state, sight.content, force=True), _who_goes(sight, known)
    if who != known.get("units", sight.look.subject):
        values["units"] = who
    trips = _trips(bench, who, place, spread=spread)
    parts = [this_rounds_part(sight, trip) for trip in trips]
    if parts != trips and any(part.squares for part in parts):
        values["towards"], trips = _("yes"), parts
    elif parts != trips and is_proposed and moved_this_round(sight.state, going[0]):
        reason = _("{who} can go no further this round. Enter: stay.")
        raise Refused(reason.format(who=going[0].name), instead=True)
    if sight.state.round and any(trip.metres and isinstance(trip.piece, Vehicle) for trip in trips):
        values["moving"] = word(MOVEMENTS, "vehicle")
    elif sight.state.round and any(trip.metres and pace_of(sight, trip) in ("run", None) for trip in trips):
        values["moving"] = word(MOVEMENTS, "running")
    return values


def _fill_board(sight: Sight, known: Known) -> Known:
    place, whole = here(sight), [vehicle for vehicle in sight.state.fielded if not vehicle.destroyed]
    near = sorted(whole, key=lambda one: (one.at != place, steps_between(sight.state, place, one.at) or 0))
    steps = steps_between(sight.state, place, near[0].at) if near else None
    if "vehicle" not in known and sight.state.round and steps and steps > 1:
        reason = _("No vehicle is within reach of {who}.").format(who=actors(sight, known)[0].name)
        raise move_instead(sight, known, reason)
    return {"vehicle": near[0].name if near else "", "as": Implied(word(ROLES, "passenger"))}


COMMANDS = (
    MOVE._replace(
        help=N_(
            "Move to a named place, an area or a map square, or each to a square of a list. A driver takes the vehicle."
        ),
        params=(
            UNITS._replace(vocabulary="targets"),
            PLACE._replace(on_map=True, or_list=True),
            COVER,
            MOVING,
            SPREAD,
            TOWARDS,
            HEADING,
        ),
        picks=_move_picks,
        run=move,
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
