"""Moving, and asking the map who sees whom and how far the way is."""

from collections.abc import Mapping, Sequence

from ryf_tui.engine import stock
from ryf_tui.engine.commands import Implied
from ryf_tui.engine.events import Tone
from ryf_tui.engine.grid.sketch import Pick, Stroke
from ryf_tui.engine.grid.squares import square_name
from ryf_tui.engine.ground.layout import full_name, is_at, place_of, square_of
from ryf_tui.engine.ground.questions import answer_sight, answer_way, areas_from, path_command, sight_command
from ryf_tui.engine.ground.reading import TOWARDS
from ryf_tui.engine.ground.sketches import sketch_places, sketch_ruler, sketch_way
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import listed
from ryf_tui.engine.params import Args, Param
from ryf_tui.engine.stock import UNIT, UNITS
from ryf_tui.engine.unused import warn_unused
from ryf_tui.engine.wording import word, yes_no
from ryf_tui.games.comandos.commands.params import MOVING
from ryf_tui.games.comandos.commands.places import select_place, select_spot
from ryf_tui.games.comandos.commands.proposing import foes_of, likely_foe
from ryf_tui.games.comandos.commands.selecting import select_units
from ryf_tui.games.comandos.field import Field, Sight
from ryf_tui.games.comandos.rules import movement, routes
from ryf_tui.games.comandos.rules.actions import those_able
from ryf_tui.games.comandos.rules.ground import Spot, View, view_of
from ryf_tui.games.comandos.rules.routes import Trip
from ryf_tui.games.comandos.state import State, Unit
from ryf_tui.games.comandos.words import PACES

_MOST_DRAWN = 20


def _first(state: State, typed: str) -> Unit:
    return those_able(select_units(state, typed))[0]


def _as_far_as_asked(state: State, trips: list[Trip], args: Args) -> list[Trip]:
    return [routes.this_rounds_part(state, trip) for trip in trips] if args.flag("towards") else trips


def move(play: Field, args: Args) -> None:
    units = select_units(play.state, args.text("units"))
    able = those_able(units)
    if "place" in args:
        trips = routes.plan_trips(play.state, able, select_place(play.state, args.text("place")))
        trips = _as_far_as_asked(play.state, trips, args)
        play.fields.update(metres=trips[0].metres, pace=routes.pace_of(play.state, trips[0]))
        routes.make_trips(play, trips, args.get("moving"))
        return
    warn_unused(play, args, TOWARDS)
    moving = args.get("moving", not able[0].moving)
    movement.set_moving(play, able if moving else units, moving=moving)


def _tell_trip(play: Field, trip: Trip) -> None:
    pace, already = routes.pace_of(play.state, trip), routes.moved_this_round(play.state, trip.unit)
    answer_way(play, trip.unit, trip.goal, trip.metres, word(PACES, pace or ""), already, barred=trip.barred)


def _sketch_trips(play: Field, trips: Sequence[Trip]) -> None:
    state = play.state
    for trip in trips:
        sketch_way(play, trip.squares, state.house.run - routes.moved_this_round(state, trip.unit))
    sketch_places(play, [trip.unit.at for trip in trips], Stroke.ORIGIN)
    sketch_places(play, [trip.goal for trip in trips], Stroke.AIM)


def _preview_move(play: Field, args: Args) -> None:
    state, able = play.state, those_able(select_units(play.state, args.text("units")))
    unit = able[0]
    if "place" not in args:
        moving = args.get("moving", not unit.moving)
        message = N_("{who} starts moving, on this square") if moving else N_("{who} stops")
        play.answer(message, Tone.STRONG, who=unit)
        play.answer(N_("To go somewhere, point with the arrows, or press Tab for an area."), Tone.DIM)
        return
    trips = routes.plan_trips(state, able[:_MOST_DRAWN], select_place(state, args.text("place")))
    _sketch_trips(play, trips)
    trips = _as_far_as_asked(state, trips, args)
    if unit.at:
        _tell_trip(play, max(trips, key=lambda trip: trip.metres or 0))
    else:
        place = full_name(state, trips[0].goal)
        play.answer(N_("{who} comes onto the map at {place}"), Tone.STRONG, who=unit, place=place)
    foes = (foe for foe in foes_of(state, unit) if foe.at)
    watchers = [foe.name for foe in foes if view_of(state, foe, trips[0].goal).line.is_clear]
    if watchers:
        play.answer(N_("In sight of: {names}"), names=listed(watchers, 4))
    if doubt := routes.why_too_far(state, trips[0]):
        play.caution(doubt)


def _area_picks(sight: Sight, typed: str) -> list[Pick]:
    """The nearest first. One who is not on the map yet joins his side, or else keeps away from the enemy."""
    state, unit = sight.state, _first(sight.state, typed)
    if unit.at:
        return [one for one in areas_from(state, unit.at) if not is_at(state, unit.at, one.values["place"])]
    foes = {foe.id for foe in foes_of(state, unit)}
    placed = [other for other in state.units if other.at and other.standing]
    if comrades := [other for other in placed if other.id not in foes]:
        return areas_from(state, comrades[-1].at)
    return areas_from(state, placed[0].at)[::-1] if placed else areas_from(state, "")


def _is_past_a_run(state: State, units: str, typed: str) -> bool:
    """And some of the way can still be gone."""
    going = those_able(select_units(state, units))[:_MOST_DRAWN]
    trips = routes.plan_trips(state, going, select_place(state, typed))
    parts = [routes.this_rounds_part(state, trip) for trip in trips]
    return parts != trips and any(part.squares for part in parts)


def _fill_move(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    """With the cursor on the unit itself there is no place, and it starts or stops moving."""
    state, unit = sight.state, _first(sight.state, known["units"])
    place = known.get("place") or ("" if sight.look.square == unit.at else sight.look.square)
    if not (place or unit.at):
        place = next((one.values["place"] for one in _area_picks(sight, known["units"])), "")
    moving = bool(state.round and unit.at) or unit.moving if place else not unit.moving
    values = {"place": place, "moving": Implied(yes_no(moving))}
    if place and _is_past_a_run(state, known["units"], place):
        values["towards"] = _("yes")
    return values


def show_view(play: Field, source: Spot, target: Spot) -> View:
    """Say what the map finds, and draw the line."""
    view = view_of(play.state, source, target)
    answer_sight(play, source, target, view.metres, view.hindrance, view.cover_text)
    sketch_ruler(play, place_of(source), place_of(target), view.line.barrier or view.line.screen)
    return view


def sight(play: Field, args: Args) -> None:
    view = show_view(
        play, select_spot(play.state, args.text("from")), select_spot(play.state, args.text("to"))
    )
    visible = view.line.is_clear
    cover = view.cover if visible else "total"
    play.fields.update(visible=visible, cover=cover, metres=view.metres, blocked=bool(view.line.barrier))


def path(play: Field, args: Args) -> None:
    state = play.state
    (trip,) = routes.plan_trips(
        state, [_first(state, args.text("unit"))], select_place(state, args.text("place"))
    )
    squares = [square_name(*square) for square in trip.squares]
    play.fields.update(metres=trip.metres, pace=routes.pace_of(state, trip), squares=squares)
    _tell_trip(play, trip)
    _sketch_trips(play, [trip])


def foe_picks(state: State, typed: str, field: str) -> list[Pick]:
    return [Pick({field: foe.name}, square_of(state, foe.at)) for foe in foes_of(state, _first(state, typed))]


def _fill_sight(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    return {"to": sight.look.square or likely_foe(sight.state, _first(sight.state, known["from"]))}


_PLACE = Param("place", N_("Place"), es="lugar", vocabulary="areas", on_map=True).argument()

MOVE = stock.MOVE._replace(
    title=N_("Move or stop"),
    help=N_("Start or stop moving, or go to a square or an area: +20 to shoot and to be shot. It lifts a gun off its mount."),
    params=(UNITS, _PLACE.argument(required=False), MOVING, TOWARDS), run=move, instant=True,
    fill=_fill_move, preview=_preview_move, picks=lambda sight, known: _area_picks(sight, known.get("units", "")),
)  # fmt: skip

COMMANDS = (
    sight_command(sight)._replace(
        fill=_fill_sight, picks=lambda sight, known: foe_picks(sight.state, known.get("from", ""), "to")
    ),
    path_command(path, UNIT, _PLACE)._replace(
        picks=lambda sight, known: _area_picks(sight, known.get("unit", ""))
    ),
)
