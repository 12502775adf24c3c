"""Asking the ground: who sees whom, and how far the way is."""

from ryf_tui.engine.grid.sketch import Pick
from ryf_tui.engine.grid.squares import square_name
from ryf_tui.engine.ground.questions import answer_sight, answer_way, path_command, sight_command
from ryf_tui.engine.i18n import _
from ryf_tui.engine.params import Args
from ryf_tui.engine.stock import UNIT
from ryf_tui.games.ryf1942.commands.form_defaults import Known, actors, area_picks, nearest_enemy
from ryf_tui.games.ryf1942.commands.params import PLACE
from ryf_tui.games.ryf1942.commands.places import is_off_map, known_place, read_square
from ryf_tui.games.ryf1942.commands.selecting import select_pieces
from ryf_tui.games.ryf1942.commands.sketches import sketch_line, sketch_trips
from ryf_tui.games.ryf1942.field import Field, Sight, World, moved_this_round
from ryf_tui.games.ryf1942.rules.battlefield.ground import centre_of
from ryf_tui.games.ryf1942.rules.battlefield.movement import movers
from ryf_tui.games.ryf1942.rules.battlefield.places import (
    Spot,
    distance,
    place_of,
    square_of,
    steps_between,
)
from ryf_tui.games.ryf1942.rules.battlefield.routes import Trip, pace_of, plan_trips
from ryf_tui.games.ryf1942.rules.battlefield.sight import cover_from, sightline, smoke_between
from ryf_tui.games.ryf1942.rules.combat.prospects import foes_of
from ryf_tui.games.ryf1942.rules.combat.shots import cover_reason, known_posture
from ryf_tui.games.ryf1942.state import State, Unit, Vehicle


def _spot(state: State, typed: str) -> Spot:
    """A square, an area or a named place, or else a piece. Of a squad, the first who stands."""
    if place := known_place(state, typed.removeprefix("@")):
        return place
    if is_off_map(state, typed):
        read_square(state, typed)
    pieces = select_pieces(state, typed)
    return next((piece for piece in pieces if isinstance(piece, Vehicle) or piece.standing), pieces[0])


def sight(play: Field, args: Args) -> None:
    state = play.state
    source, target = _spot(state, args.text("from")), _spot(state, args.text("to"))
    line, metres = sightline(state, source, target), distance(state, source, target)
    if isinstance(target, Vehicle):
        line = line._replace(shelter=None)
    cover, why = cover_from(line, known_posture(play, target)[0] if isinstance(target, Unit) else "none")
    smoke = smoke_between(state, centre_of(state, place_of(source)), centre_of(state, place_of(target)))
    play.fields.update(
        visible=line.visible, cover=cover, metres=metres, smoke=smoke, blocked=bool(line.barrier)
    )
    covered = str(cover_reason(cover, why)) or _own_cover(play, cover) if line.visible else ""
    answer_sight(play, source, target, metres, line.hindrance, covered, _("through smoke") if smoke else "")
    sketch_line(play, source, target)


def _own_cover(world: World, cover: str) -> str:
    return _("no cover") if cover == "none" else world.content.rows("cover")[cover].label


def pace_word(world: World, trip: Trip) -> str:
    """Empty if no pace arrives this round."""
    pace = pace_of(world, trip)
    if not pace:
        return ""
    if isinstance(trip.piece, Vehicle):
        return {"walk": _("slowly"), "jog": _("at half speed"), "run": _("at full speed")}[pace]
    return world.content.rows("pace")[pace].label


def answer_trip(play: Field, trip: Trip) -> None:
    already = moved_this_round(play.state, trip.piece)
    answer_way(play, trip.piece, trip.goal, trip.metres, pace_word(play, trip), already, barred=trip.barred)


def path(play: Field, args: Args) -> None:
    state = play.state
    piece = movers(Field.scratch(state, play.content, force=True), select_pieces(state, args.text("unit")))[0]
    (trip,) = plan_trips(play, [piece], place_of(_spot(state, args.text("place"))))
    squares = [square_name(*square) for square in trip.squares]
    play.fields.update(metres=trip.metres, pace=pace_of(play, trip), squares=squares)
    answer_trip(play, trip)
    sketch_trips(play, [trip])


def _sight_picks(sight_: Sight, known: Known) -> list[Pick]:
    """Every enemy, the nearest first."""
    state, unit = sight_.state, actors(sight_, {"units": known.get("from", "")})[0]
    foes = sorted(foes_of(sight_, unit), key=lambda foe: steps_between(state, unit.at, foe.at) or 0)
    return [Pick({"to": foe.name}, square_of(state, foe.at)) for foe in foes]


def _fill_sight(sight_: Sight, known: Known) -> Known:
    if sight_.look.square:
        return {"to": sight_.look.square}
    enemy = nearest_enemy(sight_, actors(sight_, {"units": known.get("from", "")})[0])
    return {"to": enemy.name if enemy else ""}


COMMANDS = (
    sight_command(sight)._replace(fill=_fill_sight, picks=_sight_picks),
    path_command(path, UNIT._replace(vocabulary="targets"), PLACE._replace(on_map=True))._replace(
        picks=area_picks
    ),
)
