"""Choosing a map, and drawing on it."""

from collections.abc import Mapping, Sequence
from typing import Any

from ryf_tui.engine import stock
from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import fold, pick_row
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.records import replace
from ryf_tui.engine.stock import NAME
from ryf_tui.engine.unused import warn_unused
from ryf_tui.engine.wording import word, yes_no
from ryf_tui.games.warmachine import atlas
from ryf_tui.games.warmachine.commands.names import fill_army, find_square, named_army, stops_of
from ryf_tui.games.warmachine.commands.params import ARMY, AT, TERRAIN, VIA, count_param, implied
from ryf_tui.games.warmachine.content import LONGEST, WIDEST, Map, Place, River, Road
from ryf_tui.games.warmachine.rules import maps
from ryf_tui.games.warmachine.state import State
from ryf_tui.games.warmachine.umpire import Sight, Umpire
from ryf_tui.games.warmachine.words import PLACE_KINDS, TERRAINS


def choose_map(play: Umpire, args: Args) -> None:
    if play.state.armies or play.state.results:
        raise Refused(_("The map is chosen before any army musters. Use place, road, river and terrain."))
    if "name" in args:
        chart = pick_row(args.text("name"), play.content.maps, _("map"))
        warn_unused(play, args, *_BLANK_MAP)
    else:
        size = (args.whole("columns", 24), args.whole("rows", 14))
        chart = Map(name=_("Map"), size=size, square_miles=args.whole("miles", 5))
    maps.spread_out(play, chart)
    columns, rows = chart.size
    message = N_("{name}: {columns} by {rows} squares of {miles} miles")
    play.announce(message, name=chart.name, columns=columns, rows=rows, miles=chart.square_miles)


def place(play: Umpire, args: Args) -> None:
    name = args.text("name")
    old = play.state.place_named(name)
    if not old and ("at" not in args or args.flag("remove")):
        message = _("{name} is not on the map. A new place needs its square, as at=C7.")
        raise Refused(message.format(name=name))
    if old and args.flag("remove"):
        maps.remove_place(play, old)
        return
    changes = args.among(("kind", "workshop", "razed"))
    if "at" in args:
        changes["at"] = atlas.on_map(play.state, args.text("at"))
    maps.put_place(play, replace(old or Place(name, "", workshop=args.get("kind") == "city"), **changes))


def _course(state: State, args: Args) -> dict[str, Any]:
    start = find_square(state, args.text("from"))
    *via, end = stops_of(state, args)
    return {"start": start, "via": tuple(via), "end": end, "miles": args.number("miles")}


def road(play: Umpire, args: Args) -> None:
    link = Road(**_course(play.state, args), good=args.flag("good"))
    maps.draw_link(play, link, remove=args.flag("remove"))


def river(play: Umpire, args: Args) -> None:
    link = River(**_course(play.state, args), still=args.flag("still"))
    maps.draw_link(play, link, remove=args.flag("remove"))


def terrain(play: Umpire, args: Args) -> None:
    corner = find_square(play.state, args.text("from"))
    maps.lay_terrain(play, args["terrain"], corner, find_square(play.state, args.text("to", corner)))


def raze(play: Umpire, args: Args) -> None:
    maps.lay_waste(play, named_army(play, args))


def _fill_place(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    state = sight.state
    old = state.place_named(known["name"]) if "name" in known else state.place_at(sight.look.square)
    if not old:
        shop = Implied(yes_no(fold(known.get("kind", "")) in ("city", "ciudad")))
        return {"at": sight.look.square, "kind": Implied(word(PLACE_KINDS, "village")), "workshop": shop}
    return {"name": old.name} | implied(old, _PLACE)


def _fill_terrain(sight: Sight, _known: Mapping[str, str]) -> Mapping[str, str]:
    here = atlas.name_of(sight.state, sight.look.square) if sight.look.square else ""
    return {"terrain": word(TERRAINS, "forest"), "from": here}


def _link_ends(sight: Sight, known: Mapping[str, str], drawn: Sequence[Road | River]) -> Mapping[str, str]:
    """It runs to the map's cursor, as a march does, from the nearest place that is not yet joined to it."""
    state, square = sight.state, sight.look.square
    here = atlas.name_of(state, square) if square else ""
    if not square or fold(known.get("from", "")) == fold(here):
        return {}
    joined = [{atlas.square_of(state, link.start), atlas.square_of(state, link.end)} for link in drawn]
    apart = [place for place in state.places if place.at != square and {place.at, square} not in joined]
    nearest = min(apart, key=lambda place: atlas.squares_apart(place.at, square), default=None)
    return {"from": nearest.name if nearest else "", "to": here}


_FROM = Param("from", N_("From"), Kind.NAME, es="de", vocabulary="places").argument()
_TO = Param("to", N_("To"), Kind.NAME, es="a", vocabulary="places").argument()
_MILES = Param("miles", N_("Miles"), Kind.NUMBER, es="millas", low=1, high=LONGEST)
_REMOVE = Param("remove", N_("Remove"), Kind.FLAG, es="quitar")
_BLANK_MAP = (
    count_param("columns", N_("Columns"), "columnas", low=1, high=WIDEST),
    count_param("rows", N_("Rows"), "filas", low=1, high=WIDEST),
    count_param("miles", N_("Miles a square"), "millas", low=1, high=100),
)
_PLACE = (
    AT._replace(label=N_("Square"), vocabulary=""),
    Param("kind", N_("Kind"), Kind.CHOICE, es="tipo", choices=PLACE_KINDS),
    Param("workshop", N_("Repairs warjacks"), Kind.FLAG, es="taller"),
    Param("razed", N_("Razed"), Kind.FLAG, es="arrasado"),
)

COMMANDS = (
    stock.MAP._replace(
        title=N_("Choose map"),
        help=N_("Take a map from the content by its name, or start a blank one."),
        params=(
            NAME._replace(vocabulary="maps").argument(required=False),
            *_BLANK_MAP,
        ),
        run=choose_map,
        fill=lambda _sight, _known: {"columns": Implied("24"), "rows": Implied("14"), "miles": Implied("5")},
    ),
    Command(
        "place",
        "lugar",
        N_("Place"),
        N_("Put a city, village or other site on the map, or change one."),
        (NAME._replace(vocabulary="places").argument(), *_PLACE, _REMOVE),
        place,
        key="#",
        fill=_fill_place,
    ),
    Command(
        "road",
        "camino",
        N_("Road"),
        N_("Draw a road between two places or squares."),
        (_FROM, _TO, Param("good", N_("Good road"), Kind.FLAG, es="bueno"), VIA, _MILES, _REMOVE),
        road,
        key="=",
        fill=lambda sight, known: _link_ends(sight, known, sight.state.roads),
    ),
    Command(
        "river",
        "río",
        N_("River"),
        N_("Draw a river, from upstream to downstream, or still water."),
        (_FROM, _TO, Param("still", N_("Still water"), Kind.FLAG, es="quieta"), VIA, _MILES, _REMOVE),
        river,
        key="~",
        fill=lambda sight, known: _link_ends(sight, known, sight.state.rivers),
    ),
    Command(
        "terrain",
        "terreno",
        N_("Terrain"),
        N_("Make a square, or a block between two corners, forest, mountains or open land."),
        (TERRAIN.argument(), _FROM, _TO.argument(required=False)),
        terrain,
        key="^",
        fill=_fill_terrain,
    ),
    Command(
        "raze",
        "arrasar",
        N_("Raze"),
        N_("Lay waste the settlement where an army stands. It shelters nobody afterwards."),
        (ARMY,),
        raze,
        fill=fill_army,
    ),
)
