"""What a player may do with their own character. A command or an option that is not listed here is the GM's."""

from collections.abc import Mapping

from ryf_tui.engine.batches import stem_of
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.grid.terrain import UNSEEN
from ryf_tui.engine.ground.layout import SQUARE_M
from ryf_tui.engine.i18n import _
from ryf_tui.engine.names import new_name
from ryf_tui.engine.params import Args, Param
from ryf_tui.engine.records import replace
from ryf_tui.engine.rights import Bound, Right, Seating, Turn, Vet, own_character, turn_among
from ryf_tui.engine.seats import Seat
from ryf_tui.games.ryf1942.commands.places import known_place, standing_at
from ryf_tui.games.ryf1942.commands.selecting import select_pieces, select_unit
from ryf_tui.games.ryf1942.commands.weapons import choose_weapon
from ryf_tui.games.ryf1942.content import THROWN
from ryf_tui.games.ryf1942.field import Field
from ryf_tui.games.ryf1942.outlines import UnitLastSeen, UnitOutline, VehicleLastSeen
from ryf_tui.games.ryf1942.rules.battlefield.ground import ground_of
from ryf_tui.games.ryf1942.rules.battlefield.movement import movers
from ryf_tui.games.ryf1942.rules.battlefield.places import distance, remark_if_far
from ryf_tui.games.ryf1942.rules.battlefield.routes import pace_of, plan_trips, this_rounds_part
from ryf_tui.games.ryf1942.rules.battlefield.walls import wall_squares
from ryf_tui.games.ryf1942.rules.turns.actions import why_unable
from ryf_tui.games.ryf1942.rules.turns.initiative import turn_name
from ryf_tui.games.ryf1942.skills import find_ability
from ryf_tui.games.ryf1942.state import State, Unit, Vehicle
from ryf_tui.games.ryf1942.views.seat_pages import briefing, own_sheet

Values = Mapping[str, Bound]


def _bind(play: Field, param: Param, typed: str) -> Bound:
    if param.vocabulary == "places":
        return _place(play, typed)
    if param.vocabulary not in ("people", "units", "targets"):
        return typed
    pieces = select_pieces(play.state, typed)
    in_sight = [piece for piece in pieces if not isinstance(piece, UnitLastSeen | VehicleLastSeen)]
    if not in_sight:
        raise Refused(_("{who} is out of sight.").format(who=pieces[0].name if pieces else typed))
    return in_sight


def _place(play: Field, typed: str) -> str:
    """A piece stands for where the seat saw it, wherever it is now."""
    typed, piece = typed.removeprefix("@"), standing_at(play.state, typed)
    if place := piece.at if piece else known_place(play.state, typed):
        return place
    play.caution(_("Only the GM can say where {place} is.").format(place=typed))
    return new_name(typed)


def _in_sight(state: State, who: str) -> State:
    units = tuple(unit for unit in state.units if not isinstance(unit, UnitLastSeen))
    vehicles = tuple(vehicle for vehicle in state.vehicles if not isinstance(vehicle, VehicleLastSeen))
    return (
        state
        if (units, vehicles) == (state.units, state.vehicles)
        else replace(state, units=units, vehicles=vehicles)
    )


def _at_hand(state: State, who: str) -> State:
    carer = select_unit(state, who)
    near = (unit for unit in state.units if (distance(state, carer, unit) or 0) <= SQUARE_M)
    return replace(state, units=tuple(near))


def _able(play: Field, unit: Unit, args: Args) -> Values:
    play.object_to(why_unable(unit))
    return {}


def _move(play: Field, unit: Unit, args: Args) -> Values:
    """Its pace says whether it runs, and it leaves its own cover behind."""
    state, place = play.state, args.text("place")
    play.object_to(why_unable(unit))
    if place in wall_squares(state):
        raise Refused(_("{place} is a wall.").format(place=place))
    trip = plan_trips(play, movers(play, [unit]), place)[0]
    made = this_rounds_part(play, trip) if args.flag("towards") else trip
    if state.round and trip.metres is None and not trip.barred:
        play.caution(_("The GM has yet to give the distance."))
    if any(ground_of(state).at(square).sign == UNSEEN for square in trip.squares):
        play.caution(_("The way leads over ground that {who} has not seen.").format(who=unit.name))
    moving = "no"
    if state.round and made.metres and isinstance(trip.piece, Vehicle):
        moving = "vehicle"
    elif state.round and made.metres and pace_of(play, made) == "run":
        moving = "running"
    leaves_cover = not state.house.ground and unit.cover != "none" and place != unit.at
    changes = {"moving": moving} if moving != "no" or unit.moving != "no" or unit.aboard else {}
    return changes | ({"cover": "none"} if leaves_cover else {})


def _throw(play: Field, unit: Unit, args: Args) -> Values:
    weapon = choose_weapon(play, args.text("with", "frag"), THROWN)
    if all(held.weapon != weapon.name for held in unit.weapons):
        play.caution(_("{who} has no {weapon} on the sheet.").format(who=unit.name, weapon=weapon.label))
    return {"with": weapon.name}


def _within_reach(play: Field, unit: Unit, other: Unit) -> None:
    if distance(play.state, unit, other) is None and (unit.at or other.at):
        play.caution(_("The GM has yet to give the distance."))
    remark_if_far(play, unit, other)


def _melee(play: Field, unit: Unit, args: Args) -> Values:
    _within_reach(play, unit, select_unit(play.state, args.text("target")))
    return {}


def _aid(field: str) -> Vet:
    def vet(play: Field, unit: Unit, args: Args) -> Values:
        patient = select_unit(play.state, args.text(field)) if field in args else unit
        if isinstance(patient, UnitOutline):
            raise Refused(_("Only the GM can give aid to the other side."), option=field)
        _within_reach(play, unit, patient)
        return {}

    return vet


def _turn(state: State, seat: Seat) -> Turn:
    """The other side's squads are not known, so men of one numbered name are taken to share a turn."""

    def called(unit: Unit) -> str:
        return (stem_of(unit.name) or unit.name) if isinstance(unit, UnitOutline) else turn_name(unit)

    order = [unit for unit in state.units if not isinstance(unit, UnitLastSeen)]
    return turn_among(state, order, own_character(state, seat), called)


RIGHTS = (
    Right("attack", "units", ("targets", "with", "mode", "shots", "at"), _able, within_reach=_in_sight),
    Right("move", "units", ("place", "towards"), _move),
    Right("reload", "units", ("with",)),
    Right("throw", "unit", ("at", "with", "through"), _throw),
    Right("firstaid", "unit", ("target",), _aid("target"), within_reach=_at_hand),
    Right("treat", "medic", ("unit",), _aid("unit"), within_reach=_at_hand),
    Right("stabilise", "medic", ("unit",), _aid("unit"), within_reach=_at_hand),
    Right("check", "units", ("skill", "vs")),
    Right("melee", "unit", ("target",), _melee, within_reach=_in_sight),
    Right("aim", "unit", ("target",), within_reach=_in_sight),
    Right("wield", "unit", ("weapon",), _able),
    Right("answer", "unit", at_once=True),
)

SEATING = Seating(
    rights=RIGHTS,
    own=own_character,
    bind=_bind,
    piece=lambda state, known: state.piece(known.id),
    turn=_turn,
    standing=lambda unit: replace(unit, had_turn=0, initiative=None, aim=None, dealt=0, dealt_in_view=0),
    sheet=own_sheet,
    briefing=briefing,
    one_board=True,
    skill_called=lambda play, typed: find_ability(typed).label,
)


def seating() -> Seating:
    return SEATING
