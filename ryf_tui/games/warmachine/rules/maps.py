"""The campaign's map: taken from content, or drawn a place, a road and a wood at a time."""

from collections.abc import Iterator, Mapping
from typing import Any

from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.errors import Mistakes, Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import fold, new_name, pick_row, split_list
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.records import replace
from ryf_tui.engine.wording import figure, yes_no
from ryf_tui.games.warmachine import atlas
from ryf_tui.games.warmachine.content import LONGEST, WIDEST, Link, Map, Place, River, Road
from ryf_tui.games.warmachine.state import State, Way
from ryf_tui.games.warmachine.umpire import Sight, Umpire, change_place, chosen_army, find_army
from ryf_tui.games.warmachine.words import ARMY, AT, NAME, PLACE_KINDS, TERRAIN, TERRAINS, VIA, word


class Survey:
    """Spells a map's squares and ends as the game does, and lists what is wrong with it."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.mistakes: list[str] = []

    def square(self, text: str, where: str) -> str:
        """A place's name is read as its square."""
        place = next((place for place in self.state.places if fold(place.name) == fold(text)), None)
        try:
            return atlas.on_map(self.state, place.at if place else text)
        except Refused as refusal:
            self.mistakes.append(f"{where}: {refusal}")
            return text

    def name(self, text: str, where: str) -> None:
        try:
            new_name(text)
        except Refused as refusal:
            self.mistakes.append(f"{where}: {refusal}")

    def _places(self) -> Iterator[Place]:
        seen: set[str] = set()
        for place in self.state.places:
            where = f'places["{place.name}"]'
            self.name(place.name, where)
            place = replace(place, at=self.square(place.at, f"{where}.at"))
            if atlas.SQUARE.fullmatch(place.name) or {fold(place.name), place.at} & seen:
                message = _(
                    "{where}: a place needs a square of its own, and a name that no place or square has."
                )
                self.mistakes.append(message.format(where=where))
            seen |= {fold(place.name), place.at}
            yield place

    def _links(self, field: str) -> Iterator[Link]:
        for number, link in enumerate(getattr(self.state, field), 1):
            points = (link.start, *link.via, link.end)
            for point in points:
                self.square(point, f"{field}[{number}]")
            start, *via, end = (point.upper() if atlas.SQUARE.fullmatch(point) else point for point in points)
            yield replace(link, start=start, via=tuple(via), end=end)

    def checked(self) -> State:
        state = self.state
        ground = tuple(line.lower() for line in state.ground)
        for number, line in enumerate(ground, 1):
            if number > state.size[1] or len(line) > state.size[0] or set(line) - set(atlas.LETTERS):
                message = _("ground[{number}]: expected a row that fits the map, made of the letters . f m")
                self.mistakes.append(message.format(number=number))
        links = {field: tuple(self._links(field)) for field in ("roads", "rivers")}
        return replace(state, ground=ground, places=tuple(self._places()), **links)


def spread_out(play: Umpire, chart: Map) -> None:
    """The map is copied into the save, which then needs no content file."""
    fields = {
        key: getattr(chart, key) for key in ("size", "square_miles", "ground", "places", "roads", "rivers")
    }
    survey = Survey(replace(play.state, map=chart.name, artifact_at=None, **fields))
    play.state = survey.checked()
    if survey.mistakes:
        raise Mistakes(survey.mistakes)
    play.update(places=tuple(replace(place, held_by="") for place in play.state.places))


def choose_map(play: Umpire, args: Args) -> None:
    if play.state.armies or play.state.results:
        raise Refused(_("The map is chosen before any army musters. Use place, road, river and terrain."))
    if "name" in args:
        spread_out(play, pick_row(args.text("name"), play.content.maps, _("map")))
    else:
        size = (args.whole("columns", 24), args.whole("rows", 14))
        spread_out(play, Map(name=_("Map"), size=size, square_miles=args.whole("miles", 5)))
    state, message = play.state, _("{name}: {columns} by {rows} squares of {miles} miles")
    play.announce(
        message, name=state.map, columns=state.size[0], rows=state.size[1], miles=state.square_miles
    )


def _put(play: Umpire, place: Place) -> None:
    places = {fold(other.name): other for other in play.state.places} | {fold(place.name): place}
    survey = Survey(replace(play.state, places=tuple(places.values())))
    play.state = survey.checked()
    if survey.mistakes:
        raise Mistakes(survey.mistakes)


def place(play: Umpire, args: Args) -> None:
    state, name = play.state, args.text("name")
    old = next((other for other in state.places if fold(other.name) == fold(name)), None)
    if not old and ("at" not in args or args.flag("remove")):
        raise Refused(
            _("{name} is not on the map. A new place needs its square, as at=C7.").format(name=name)
        )
    if old and args.flag("remove"):
        for field in ("roads", "rivers"):
            play.update(**{field: tuple(_pinned(link, old) for link in getattr(state, field))})
        play.update(places=tuple(other for other in state.places if other is not old))
        play.announce(N_("{name} is removed"), name=old.name)
        return
    changes: dict[str, Any] = {key: args[key] for key in ("kind", "workshop", "razed") if key in args}
    if "at" in args:
        changes["at"] = atlas.on_map(state, args.text("at"))
    new = replace(old or Place(name, "", workshop=args.get("kind") == "city"), **changes)
    _put(play, new)
    play.announce(N_("{place} at {square}: {kind}"), place=new.name, square=new.at, kind=place_text(new))


def place_text(place: Place) -> str:
    marks = (word(PLACE_KINDS, place.kind), _("workshop") * place.workshop, _("razed") * place.razed)
    return ", ".join(filter(None, marks))


def _pinned(link: Link, gone: Place) -> Link:
    start, *via, end = (
        gone.at if fold(p) == fold(gone.name) else p for p in (link.start, *link.via, link.end)
    )
    return replace(link, start=start, via=tuple(via), end=end)


def _draw(play: Umpire, args: Args, field: str, link: Link, message: str) -> None:
    """It takes the place of any other with the same two ends."""
    state = play.state
    stops = (link.start, *split_list(args.text("via"), [p.name for p in state.places]), link.end)
    squares = [atlas.find_square(state, stop) for stop in stops]
    start, *via, end = (atlas.name_of(state, square) for square in squares)
    steps = atlas.steps_through(squares, Way.DIRECT, state.square_miles, args.number("miles"))
    if squares[0] == squares[-1]:
        raise Refused(_("Its two ends must differ."))
    ends = {squares[0], squares[-1]}
    others = [
        o for o in getattr(state, field) if {atlas.find_square(state, p) for p in (o.start, o.end)} != ends
    ]
    if not args.flag("remove"):
        others.append(replace(link, start=start, via=tuple(via), end=end, miles=args.number("miles")))
    elif len(others) == len(getattr(state, field)):
        raise Refused(_("None runs from {start} to {end}.").format(start=start, end=end))
    else:
        message = _("{start} and {end} are no longer joined")
    play.update(**{field: tuple(others)})
    play.announce(message, start=start, end=end, miles=figure(sum(step.miles for step in steps)))


def road(play: Umpire, args: Args) -> None:
    link = Road(start=args.text("from"), end=args.text("to"), good=args.flag("good"))
    _draw(play, args, "roads", link, _("A road joins {start} and {end}: {miles} miles"))


def river(play: Umpire, args: Args) -> None:
    link = River(start=args.text("from"), end=args.text("to"), still=args.flag("still"))
    _draw(play, args, "rivers", link, _("Water runs from {start} to {end}: {miles} miles"))


def terrain(play: Umpire, args: Args) -> None:
    state = play.state
    corners = [atlas.find_square(state, args.text(key, args.text("from"))) for key in ("from", "to")]
    (left, right), (top, bottom) = map(sorted, zip(*map(atlas.position, corners), strict=True))
    letter = next(key for key, kind in atlas.LETTERS.items() if kind == args["terrain"])
    lines = [
        line.ljust(state.size[0], ".") for line in (*state.ground, *[""] * state.size[1])[: state.size[1]]
    ]
    for row in range(top, bottom + 1):
        lines[row] = lines[row][:left] + letter * (right + 1 - left) + lines[row][right + 1 :]
    play.update(ground=tuple(lines))
    kind = word(TERRAINS, args["terrain"])
    play.announce(N_("{start} to {end}: {terrain}"), start=corners[0], end=corners[1], terrain=kind)


def raze(play: Umpire, args: Args) -> None:
    army = find_army(play.state, args.text("army"))
    if not (town := play.state.settlement_at(army.at)):
        raise Refused(_("{army} is not in a village or city.").format(army=army.name))
    if play.state.meeting_of(army):
        play.forbid(_("{army} faces the enemy. Settle the meeting first.").format(army=army.name))
    change_place(play, town, razed=True)
    play.announce(N_("{place} is RAZED by {faction}"), Tone.DANGER, place=town.name, faction=army.faction)


def _fill_place(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    named = (other for other in sight.state.places if fold(other.name) == fold(known.get("name", "")))
    old = next(named, None) if "name" in known else sight.state.place_at(sight.look.square)
    if not old:
        shop = Implied(yes_no(fold(known.get("kind", "")) in ("city", "ciudad")))
        return {"at": sight.look.square, "kind": Implied(word(PLACE_KINDS, "village")), "workshop": shop}
    shown = {
        "at": old.at,
        "kind": word(PLACE_KINDS, old.kind),
        "workshop": yes_no(old.workshop),
        "razed": yes_no(old.razed),
    }
    return {"name": old.name} | {key: Implied(text) for key, text in shown.items()}


def _fill_from(sight: Sight, _known: Mapping[str, str]) -> Mapping[str, str]:
    return {"from": atlas.name_of(sight.state, sight.look.square)} if sight.look.square else {}


_FROM = Param("from", N_("From"), Kind.NAME, es="de", vocabulary="places").argument()
_TO = Param("to", N_("To"), Kind.NAME, es="a", vocabulary="places").argument()
_MILES = Param("miles", N_("Miles"), Kind.NUMBER, es="millas", low=1, high=LONGEST)
_REMOVE = Param("remove", N_("Remove"), Kind.FLAG, es="quitar")

COMMANDS = (
    Command(
        "map",
        "mapa",
        N_("Choose map"),
        N_("Take a map from the content by its name, or start a blank one."),
        (
            NAME._replace(vocabulary="maps").argument(required=False),
            Param("columns", N_("Columns"), Kind.WHOLE, es="columnas", low=1, high=WIDEST),
            Param("rows", N_("Rows"), Kind.WHOLE, es="filas", low=1, high=WIDEST),
            Param("miles", N_("Miles a square"), Kind.WHOLE, es="millas", low=1, high=100),
        ),
        choose_map,
        fill=lambda _sight, _known: {"columns": Implied("24"), "rows": Implied("14"), "miles": Implied("5")},
    ),
    Command(
        "place",
        "lugar",
        N_("Place"),
        N_("Put a city, village or other site on the map, or change one."),
        (
            NAME._replace(vocabulary="places").argument(),
            AT._replace(label=N_("Square"), vocabulary=""),
            Param("kind", N_("Kind"), Kind.CHOICE, es="tipo", choices=PLACE_KINDS),
            Param("workshop", N_("Repairs jacks"), Kind.FLAG, es="taller"),
            Param("razed", N_("Razed"), Kind.FLAG, es="arrasado"),
            _REMOVE,
        ),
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
        fill=_fill_from,
    ),
    Command(
        "river",
        "río",
        N_("River"),
        N_("Draw a river, from upstream to downstream, or still water."),
        (_FROM, _TO, Param("still", N_("Still water"), Kind.FLAG, es="quieta"), VIA, _MILES, _REMOVE),
        river,
        key="~",
        fill=_fill_from,
    ),
    Command(
        "terrain",
        "terreno",
        N_("Terrain"),
        N_("Make a square, or a block between two corners, forest, mountains or open land."),
        (TERRAIN.argument(), _FROM, _TO.argument(required=False)),
        terrain,
        key="^",
        fill=_fill_from,
    ),
    Command(
        "raze",
        "arrasar",
        N_("Raze"),
        N_("Lay waste the settlement where an army stands. It shelters nobody afterwards."),
        (ARMY,),
        raze,
        fill=lambda sight, known: {"army": chosen_army(sight, known).name},
    ),
)
