"""The campaign's map: taken from content, or drawn a place, a road and a wood at a time."""

from collections.abc import Iterator, Sequence

from ryf_tui.engine.audit import Audit, row_key
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import fold, new_name
from ryf_tui.engine.records import replace
from ryf_tui.engine.wording import figure, word
from ryf_tui.games.warmachine import atlas
from ryf_tui.games.warmachine.content import WIDEST, Link, Map, Place, Road
from ryf_tui.games.warmachine.forces import Army, Way
from ryf_tui.games.warmachine.rules import contact
from ryf_tui.games.warmachine.state import State
from ryf_tui.games.warmachine.umpire import Umpire, change_place
from ryf_tui.games.warmachine.words import TERRAINS, place_text


class Survey(Audit):
    """Spells a map's squares and ends as the game does, and lists what is wrong with it."""

    def __init__(self, state: State) -> None:
        super().__init__()
        self.state = state

    def square(self, text: str, where: str) -> str:
        """A place's name is read as its square."""
        with self.noting(where):
            return atlas.on_map(self.state, atlas.square_of(self.state, text))
        return text

    def name(self, text: str, where: str) -> None:
        self.tidied(where, text, new_name)

    def _places(self) -> Iterator[Place]:
        seen: set[str] = set()
        for place in self.state.places:
            where = row_key("places", place)
            self.name(place.name, where)
            place = replace(place, at=self.square(place.at, f"{where}.at"))
            if atlas.is_square(place.name) or {fold(place.name), place.at} & seen:
                message = _(
                    "{where}: a place needs a square of its own, and a name that no place or square has."
                )
                self.mistakes.append(message.format(where=where))
            seen |= {fold(place.name), place.at}
            yield place

    def _links(self, field: str) -> Iterator[Link]:
        for number, link in enumerate(getattr(self.state, field), 1):
            for point in link.points:
                self.square(point, f"{field}[{number}]")
            yield _through(link, [p.upper() if atlas.is_square(p) else p for p in link.points])

    def checked(self) -> State:
        state = self.state
        ground = tuple(line.lower() for line in state.ground)
        for number, line in enumerate(ground, 1):
            if number > state.size[1] or len(line) > state.size[0] or set(line) - set(atlas.LETTERS):
                message = _("ground[{number}]: expected a row that fits the map, made of the letters . f m")
                self.mistakes.append(message.format(number=number))
        links = {field: tuple(self._links(field)) for field in ("roads", "rivers")}
        return replace(state, ground=ground, places=tuple(self._places()), **links)


def _through(link: Link, points: Sequence[str]) -> Link:
    start, *via, end = points
    return replace(link, start=start, via=tuple(via), end=end)


def _redraw(play: Umpire, **changes: object) -> None:
    survey = Survey(replace(play.state, **changes))
    play.state = survey.checked()
    survey.finish()


def spread_out(play: Umpire, chart: Map) -> None:
    """The map is copied into the save, which then needs no content file."""
    fields = {key: getattr(chart, key) for key in ("size", "square_miles", "ground", "roads", "rivers")}
    places = tuple(replace(place, held_by="") for place in chart.places)
    _redraw(play, map=chart.name, artifact_at=None, places=places, **fields)


def put_place(play: Umpire, place: Place) -> None:
    """In the stead of any of its name."""
    places = {fold(other.name): other for other in (*play.state.places, place)}
    _redraw(play, places=tuple(places.values()))
    play.announce(N_("{place} at {square}: {kind}"), place=place, square=place.at, kind=place_text(place))


def remove_place(play: Umpire, place: Place) -> None:
    """Roads and rivers keep running through its square."""

    def pinned(link: Link) -> Link:
        return _through(link, [place.at if fold(p) == fold(place.name) else p for p in link.points])

    state = play.state
    places = tuple(other for other in state.places if other != place)
    play.update(places=places, roads=tuple(map(pinned, state.roads)), rivers=tuple(map(pinned, state.rivers)))
    play.announce(N_("{name} is removed"), name=place)


def draw_link(play: Umpire, link: Link, *, remove: bool = False) -> None:
    """A road or a river, given by its squares. It takes the place of any other with the same two ends."""
    state = play.state
    if link.start == link.end:
        raise Refused(_("Its two ends must differ."))
    if len(link.via) > WIDEST:
        raise Refused(_("A road or a river has at most {limit} bends.").format(limit=WIDEST))
    if isinstance(link, Road):
        field, message = "roads", N_("A road joins {start} and {end}: {miles} miles")
    else:
        field, message = "rivers", N_("Water runs from {start} to {end}: {miles} miles")
    present = getattr(state, field)
    ends = {link.start, link.end}
    links = [o for o in present if {atlas.square_of(state, o.start), atlas.square_of(state, o.end)} != ends]
    drawn = _through(link, [atlas.name_of(state, square) for square in link.points])
    if not remove:
        links.append(drawn)
    elif len(links) == len(present):
        raise Refused(_("None runs from {start} to {end}.").format(start=drawn.start, end=drawn.end))
    else:
        message = N_("{start} and {end} are no longer joined")
    play.update(**{field: tuple(links)})
    steps = atlas.steps_through(link.points, Way.DIRECT, state.square_miles, link.miles)
    play.announce(message, start=drawn.start, end=drawn.end, miles=figure(sum(step.miles for step in steps)))


def lay_terrain(play: Umpire, kind: str, corner: str, opposite: str) -> None:
    columns, rows = play.state.size
    first, last = atlas.position(corner), atlas.position(opposite)
    left, right = sorted((first[0], last[0]))
    top, bottom = sorted((first[1], last[1]))
    letter = next(letter for letter, meaning in atlas.LETTERS.items() if meaning == kind)
    lines = [line.ljust(columns, ".") for line in play.state.ground]
    lines += ["." * columns] * (rows - len(lines))
    for row in range(top, bottom + 1):
        lines[row] = lines[row][:left] + letter * (right + 1 - left) + lines[row][right + 1 :]
    play.update(ground=tuple(lines))
    play.announce(N_("{start} to {end}: {terrain}"), start=corner, end=opposite, terrain=word(TERRAINS, kind))


def lay_waste(play: Umpire, army: Army) -> None:
    if not (town := play.state.settlement_at(army.at)):
        raise Refused(_("{army} is not in a village or city.").format(army=army.name))
    contact.forbid_if_met(play, army)
    change_place(play, town, razed=True)
    play.announce(N_("{place} is RAZED by {faction}"), Tone.DANGER, place=town, faction=army.faction)
