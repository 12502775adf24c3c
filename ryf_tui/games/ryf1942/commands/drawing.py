"""Drawing the ground: the engine's commands, and what they must know of this game."""

from functools import partial

from ryf_tui.engine.ground import maps
from ryf_tui.engine.ground.drawing import drawing_commands
from ryf_tui.engine.ground.mapper import Mapper
from ryf_tui.engine.ground.reading import SQUARE, TO, corners
from ryf_tui.games.ryf1942.commands.form_defaults import here
from ryf_tui.games.ryf1942.commands.places import known_place
from ryf_tui.games.ryf1942.rules.battlefield.areas import forget_areas, name_area
from ryf_tui.games.ryf1942.rules.battlefield.terrain import break_ground, paint, swing_door
from ryf_tui.games.ryf1942.rules.battlefield.walls import places_in_use
from ryf_tui.games.ryf1942.words import terrain_summary

__all__ = ["SQUARE", "TO", "corners"]
"""What is the engine's, and is used from here."""

MAPPER = Mapper(
    pieces=lambda state: state.pieces,
    places_in_use=places_in_use,
    known_place=known_place,
    here=here,
    terrain_summary=terrain_summary,
    paint=paint,
    swing_door=swing_door,
    name_area=name_area,
    forget_areas=forget_areas,
    is_drawn=lambda state: state.terrain or state.areas or state.walls,
    break_ground=break_ground,
    wipe=lambda play: play.update(walls="", memories=()),
)
lay_out_map = partial(maps.lay_out_map, MAPPER)
name_areas = partial(maps.name_areas, MAPPER)

COMMANDS = (*drawing_commands(MAPPER, door_key="K"), maps.load_command(MAPPER))
