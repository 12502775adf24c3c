"""Moving, and getting in and out of vehicles."""

from contextlib import suppress

from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_
from ryf_tui.engine.names import split_list
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.stock import MOVE, UNITS
from ryf_tui.engine.wording import figure, word
from ryf_tui.games.ryf1942.commands.form_defaults import Known, actors, here
from ryf_tui.games.ryf1942.commands.params import COVER, MOVING, PLACE
from ryf_tui.games.ryf1942.commands.places import aim_at, known_place, standing_at
from ryf_tui.games.ryf1942.commands.selecting import in_words, select_pieces, select_units, select_vehicle
from ryf_tui.games.ryf1942.field import Field, Sight
from ryf_tui.games.ryf1942.rules.battlefield.movement import move_to
from ryf_tui.games.ryf1942.rules.battlefield.places import distance
from ryf_tui.games.ryf1942.rules.characters.traits import paces
from ryf_tui.games.ryf1942.rules.vehicles.crews import dismount, embark
from ryf_tui.games.ryf1942.words import COVERS, ROLES

ROLE = Param("as", N_("As"), Kind.CHOICE, es="como", choices=ROLES)


def move(play: Field, args: Args) -> None:
    typed = args.text("units")
    pieces, called = select_pieces(play.state, typed), in_words(play.state, typed)
    place = aim_at(play, args.text("place"))
    move_to(play, pieces, place, cover=args.text("cover"), moving=args.text("moving"), called=called)


def _preview_move(play: Field, args: Args) -> None:
    unit, typed = select_units(play.state, args.text("units"))[0], args.text("place")
    known = known_place(play.state, typed)
    if known and (metres := distance(play.state, unit, known)) is not None:
        play.answer("{place}: {m} m", Tone.STRONG, place=known, m=figure(metres))
    elif "place" in args and not known and not standing_at(play.state, typed):
        play.answer(N_("New place: {place}"), Tone.WARNING, place=typed)
    each = ", ".join(f"{pace} {figure(m)}" for pace, m in paces(play, unit).items())
    play.answer(N_("Metres a round for {who}: {paces}"), who=unit, paces=each or "0")


def board(play: Field, args: Args) -> None:
    names = split_list(args.text("vehicle"), [vehicle.name for vehicle in play.state.vehicles]) or [""]
    vehicles = [select_vehicle(play.state, name) for name in names]
    embark(play, select_units(play.state, args.text("units")), vehicles, args.text("as", "passenger"))


def leave(play: Field, args: Args) -> None:
    dismount(play, select_units(play.state, args.text("units")))


def _fill_move(sight: Sight, known: Known) -> Known:
    values = {"place": sight.look.square}
    with suppress(Refused):
        values["cover"] = Implied(word(COVERS, actors(sight, known)[0].cover))
    return values


def _fill_board(sight: Sight, known: Known) -> Known:
    place, whole = here(sight), [vehicle for vehicle in sight.state.vehicles if not vehicle.destroyed]
    near = [vehicle for vehicle in whole if vehicle.at == place] or whole
    return {"vehicle": near[0].name if near else "", "as": Implied(word(ROLES, "passenger"))}


COMMANDS = (
    MOVE._replace(
        help=N_("Move to a named place or a map square. A driver takes the vehicle."),
        params=(UNITS._replace(vocabulary="targets"), PLACE, COVER, MOVING),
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
