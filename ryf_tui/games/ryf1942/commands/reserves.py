"""Bringing reserves on."""

from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import listed
from ryf_tui.engine.params import Args
from ryf_tui.engine.pieces import now
from ryf_tui.engine.records import replace
from ryf_tui.engine.stock import UNITS
from ryf_tui.games.ryf1942.commands.form_defaults import Known
from ryf_tui.games.ryf1942.commands.params import PLACE
from ryf_tui.games.ryf1942.commands.places import whole_place
from ryf_tui.games.ryf1942.commands.selecting import select_pieces
from ryf_tui.games.ryf1942.field import Field, Sight, World
from ryf_tui.games.ryf1942.rules.battlefield.ground import short_name
from ryf_tui.games.ryf1942.rules.turns.initiative import line_name
from ryf_tui.games.ryf1942.rules.turns.reserves import bring_on, coming_with
from ryf_tui.games.ryf1942.state import Unit, Vehicle


def _waiting(world: World, typed: str) -> list[Unit | Vehicle]:
    """Here a side or a vehicle stands for its reserves too."""
    state = world.state
    units, vehicles = (
        tuple(replace(one, reserve=False) for one in each) for each in (state.units, state.vehicles)
    )
    named = [now(world, one) for one in select_pieces(replace(state, units=units, vehicles=vehicles), typed)]
    riders = [unit for one in named if isinstance(one, Vehicle) for unit in state.riders(one)]
    if waiting := [piece for piece in (*named, *riders) if piece.reserve]:
        return coming_with(state, waiting)
    names = listed(list(dict.fromkeys(map(line_name, named))))
    raise Refused(_("Not in reserve: {names}.").format(names=names), option="units")


def arrive(play: Field, args: Args) -> None:
    units = _waiting(play, args.text("units"))
    bring_on(play, units, whole_place(play, args.text("place")) if "place" in args else "")
    play.fields["arrived"] = [unit.name for unit in units]


def _preview(play: Field, args: Args) -> None:
    if not play.state.held_back:
        raise Refused(_("Nobody is in reserve. add and set take the option reserve."))
    names = [unit.name for unit in _waiting(play, args.text("units"))]
    play.answer("{names}", names=listed(names))


def _fill(sight: Sight, known: Known) -> Known:
    """The selected line if it is in reserve, and else the first that is."""
    if not sight.state.held_back:
        return {}
    try:
        first, values = _waiting(sight, known.get("units", ""))[0], {}
    except Refused:
        first = sight.state.held_back[0]
        values = {"units": line_name(first)}
    return values | {"place": sight.look.square or Implied(short_name(sight.state, first.at))}


COMMANDS = (
    Command(
        "arrive",
        "llegar",
        N_("Reserves arrive"),
        N_("Bring reserves on, at a place or where they were prepared."),
        (UNITS._replace(vocabulary="reserves"), PLACE.argument(required=False)),
        arrive,
        rolls=True,
        preview=_preview,
        fill=_fill,
        newer=True,
    ),
)
