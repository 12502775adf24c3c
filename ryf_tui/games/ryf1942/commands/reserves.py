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
from ryf_tui.games.ryf1942.commands.selecting import select_units
from ryf_tui.games.ryf1942.field import Field, Sight, World
from ryf_tui.games.ryf1942.rules.battlefield.ground import short_name
from ryf_tui.games.ryf1942.rules.turns.initiative import turn_name
from ryf_tui.games.ryf1942.rules.turns.reserves import bring_on
from ryf_tui.games.ryf1942.state import Unit


def _waiting(world: World, typed: str) -> list[Unit]:
    """Here a side or a vehicle stands for its reserves too."""
    all_present = replace(world.state, units=tuple(replace(u, reserve=False) for u in world.state.units))
    named = [now(world, unit) for unit in select_units(all_present, typed)]
    if waiting := [unit for unit in named if unit.reserve]:
        return waiting
    names = listed(list(dict.fromkeys(map(turn_name, named))))
    raise Refused(_("Not in reserve: {names}.").format(names=names), option="units")


def arrive(play: Field, args: Args) -> None:
    units = _waiting(play, args.text("units"))
    bring_on(play, units, whole_place(play, args.text("place")) if "place" in args else "")
    play.fields["arrived"] = [unit.name for unit in units]


def _preview(play: Field, args: Args) -> None:
    if not play.state.reserves:
        raise Refused(_("Nobody is in reserve. add and set take the option reserve."))
    names = [unit.name for unit in _waiting(play, args.text("units"))]
    play.answer("{names}", names=listed(names))


def _fill(sight: Sight, known: Known) -> Known:
    """The selected line if it is in reserve, and else the first that is."""
    if not sight.state.reserves:
        return {}
    try:
        first, values = _waiting(sight, known.get("units", ""))[0], {}
    except Refused:
        first = sight.state.reserves[0]
        values = {"units": turn_name(first)}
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
