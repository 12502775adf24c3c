"""From a word to a square or an area, and the commands that draw the map."""

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.grid.squares import square_name
from ryf_tui.engine.grid.terrain import ReadyMap, Terrain
from ryf_tui.engine.ground import maps
from ryf_tui.engine.ground.drawing import drawing_commands
from ryf_tui.engine.ground.layout import square_of
from ryf_tui.engine.ground.mapper import Mapper
from ryf_tui.engine.ground.painting import own_kinds, set_size
from ryf_tui.engine.ground.reading import must_be_on_map
from ryf_tui.engine.ground.words import summary_of
from ryf_tui.engine.i18n import _
from ryf_tui.engine.names import fold, listed, matches
from ryf_tui.engine.params import Args
from ryf_tui.engine.pieces import say_if_replaced
from ryf_tui.engine.wording import word
from ryf_tui.games.comandos.commands.proposing import on_line
from ryf_tui.games.comandos.commands.selecting import select_units
from ryf_tui.games.comandos.content import Content
from ryf_tui.games.comandos.field import Field, Sight
from ryf_tui.games.comandos.rules.actions import those_able
from ryf_tui.games.comandos.rules.ground import Spot, cover_given_by
from ryf_tui.games.comandos.state import State
from ryf_tui.games.comandos.words import COVERS


def known_place(state: State, typed: str) -> str | None:
    if square := square_of(state, fold(typed)):
        return square_name(*square)
    return next((area.name for area in state.areas if fold(area.name) == fold(typed)), None)


def select_spot(state: State, typed: str) -> Spot:
    """A square, an area or a unit. Of a batch or a side, the first who stands."""
    if place := known_place(state, typed.removeprefix("@")):
        return place
    areas = [area.name for area in state.areas]
    try:
        return those_able(select_units(state, typed))[0]
    except Refused as refusal:
        must_be_on_map(state, typed)
        if len(found := matches(typed, areas, lambda name: (name,))) == 1:
            return found[0]
        if matches(typed, state.units, lambda unit: (unit.name,)):
            raise
        message = _('"{typed}" is no square, area or unit.').format(typed=typed)
        known = _("Areas: {names}").format(names=listed(found or areas, 12)) if areas else ""
        raise Refused(f"{message} {known}".strip()) from refusal


def select_place(state: State, typed: str) -> str:
    """A unit stands for the square that it is on."""
    spot = select_spot(state, typed)
    if isinstance(spot, str):
        return spot
    if not spot.at:
        raise Refused(_("{who} is not on the map.").format(who=spot.name))
    return spot.at


def terrain_summary(kind: Terrain) -> str:
    return summary_of(kind, word(COVERS, cover_given_by(kind)))


def _here(sight: Sight) -> str:
    unit = on_line(sight.state, sight.look.selected)[0]
    return sight.look.square or (unit.at if unit else "")


def _resize(play: Field, args: Args) -> None:
    set_size(play, args.whole("columns"), args.whole("rows"), MAPPER.places_in_use(play.state))


def _keep_map(play: Field, ready: ReadyMap) -> None:
    """Kinds of terrain that only this save has go along."""
    say_if_replaced(play, play.content.maps, ready.name)
    play.files[f"map {ready.name}"] = Content(maps=(ready,), terrain=own_kinds(play))


MAPPER = Mapper(
    pieces=lambda state: state.units,
    places_in_use=lambda state: [unit.at for unit in state.units],
    known_place=known_place,
    here=_here,
    terrain_summary=terrain_summary,
)

COMMANDS = (
    maps.load_command(MAPPER)._replace(key="I"),
    *drawing_commands(MAPPER, door_key="P"),
    maps.size_command(_resize)._replace(newer=True),
    maps.save_command(_keep_map),
)
