"""The map: ground, rivers, roads and places, with the armies and the selected one's route on top."""

from collections import defaultdict
from functools import cached_property

from ryf_tui.engine.events import Tone
from ryf_tui.engine.grid.squares import Square, column_name, square_name
from ryf_tui.engine.i18n import _
from ryf_tui.engine.names import listed
from ryf_tui.engine.view import Cell, Grid
from ryf_tui.engine.wording import word
from ryf_tui.games.warmachine import atlas
from ryf_tui.games.warmachine.content import Place
from ryf_tui.games.warmachine.forces import Army, Way
from ryf_tui.games.warmachine.state import State
from ryf_tui.games.warmachine.views.place_names import lettering
from ryf_tui.games.warmachine.views.roster import tag
from ryf_tui.games.warmachine.words import TERRAINS, place_text, stage_word, way_word

_PLACE_SIGNS = {"city": "#", "village": "+", "site": "?"}
_GROUND_SIGNS = {"open": " ", "forest": '"', "mountains": "^"}


def _place_text(place: Place) -> str:
    holder = f", {place.held_by}" if place.held_by else ""
    return f"{place.name} ({place_text(place)}{holder})"


class _Chart:
    def __init__(self, state: State, selected: Army | None) -> None:
        self.state = state
        self.selected = selected
        self.roads, self.rivers = atlas.roads(state), atlas.rivers(state)
        self.places = {place.at: place for place in state.places}
        self.meetings = {meeting.at: meeting for meeting in state.meetings}
        self.route = {step.to for step in selected.route} if selected else set()
        self.armies: dict[str, list[Army]] = defaultdict(list)
        for army in sorted(state.armies, key=lambda army: army != selected):
            self.armies[army.at].append(army)

    @cached_property
    def _names(self) -> tuple[dict[Square, str], set[Square]]:
        state = self.state
        taken = {
            *self.places,
            *self.armies,
            *self.meetings,
            *([state.artifact_at] if state.artifact_at else []),
        }
        # A place that an army covers has nothing but its name to show for it, so it chooses first.
        places = sorted(state.places, key=lambda place: place.at not in self.armies)
        names = [(atlas.position(place.at), place.name) for place in places]
        return lettering(names, state.size, set(map(atlas.position, taken)), self._worth)

    def _worth(self, at: Square) -> int:
        square = square_name(*at)
        return 3 if square in self.roads or square in self.rivers or square in self.route else 0

    def _road(self, square: str) -> Way | None:
        ways = {step.by for step in self.roads.get(square, ())}
        return next((way for way in (Way.ROAD, Way.TRACK) if way in ways), None)

    def cell(self, column: int, row: int) -> Cell:
        square = square_name(column, row)
        if square in self.meetings:
            return Cell(">!<", Tone.DANGER)
        if armies := self.armies.get(square):
            mark = tag(self.state, armies[0])
            tone = Tone.WARNING if armies[0] == self.selected else Tone.STRONG
            return Cell(mark if len(armies) == 1 else mark[:2] + "&", tone)
        letters, named = self._names
        if (column, row) in letters:
            return Cell(letters[column, row])
        if place := self.places.get(square):
            sign = "x" if place.razed else _PLACE_SIGNS[place.kind]
            if square == self.state.artifact_at:
                sign = "*"
            mark = f"({sign})" if (column, row) in named else sign + place.name[:2]
            return Cell(mark, Tone.WARNING if square in self.route else Tone.NORMAL)
        if square == self.state.artifact_at:
            return Cell("*", Tone.WARNING)
        terrain = atlas.terrain(self.state, square)
        ground, road, water = _GROUND_SIGNS[terrain], self._road(square), square in self.rivers
        if square in self.route:
            return Cell(f"{ground}o{ground}", Tone.WARNING)
        if road:
            line = "=" if road is Way.ROAD else "-"
            edge = "~" if water else ground.strip() or line
            return Cell(edge + line + edge)
        if water:
            return Cell("~~~", Tone.ACCENT)
        return {
            "open": Cell("·", Tone.DIM),
            "forest": Cell('"""', Tone.GOOD),
            "mountains": Cell("^^^", Tone.DIM),
        }[terrain]

    def describe(self, column: int, row: int) -> str:
        state, square = self.state, square_name(column, row)
        place, road, meeting = self.places.get(square), self._road(square), self.meetings.get(square)
        origin = self.selected.at if self.selected else square
        far = round(atlas.squares_apart(origin, square) * state.square_miles)
        parts = (
            square,
            _place_text(place) if place else "",
            stage_word(meeting.stage) if meeting else "",
            listed([army.name for army in self.armies.get(square, ())], 3),
            _("Artifact") if square == state.artifact_at else "",
            word(TERRAINS, atlas.terrain(state, square)),
            way_word(road) if road else "",
            *dict.fromkeys(self._water(square)),
            _("{miles} miles off").format(miles=far) if far else "",
        )
        return " · ".join(filter(None, parts))

    def _water(self, square: str) -> list[str]:
        steps = self.rivers.get(square, ())
        onward = [
            _("flows to {square}").format(square=step.to) for step in steps if step.by is Way.DOWNSTREAM
        ]
        still = [way_word(step.by) for step in steps if step.by is Way.STILL]
        if steps and not onward and not still:
            return [_("river's end")]
        return onward + still

    def key_at(self, column: int, row: int) -> str:
        """Of several armies on a square, each press takes the next."""
        square = square_name(column, row)
        here = [army for army in self.state.armies if army.at == square]
        after = here.index(self.selected) + 1 if self.selected in here else 0
        return f"army:{here[after % len(here)].id}" if here else ""


def grid(state: State, selected: Army | None) -> Grid:
    chart = _Chart(state, selected)
    return Grid(
        state.map or _("Map"),
        *state.size,
        chart.cell,
        square_name,
        chart.describe,
        column_name,
        lambda row: str(row + 1),
        focus=atlas.position(selected.at) if selected else (0, 0),
        in_use=bool(state.places or state.armies),
        enter="march" if state.armies else "place",
        legend=_('#city +village = - road ~water "forest ^mountains o route'),
        key_at=chart.key_at,
    )
