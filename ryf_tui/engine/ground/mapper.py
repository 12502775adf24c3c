"""What the commands that draw a map need to know of a game."""

from collections.abc import Callable, Collection, Iterable
from typing import Any, NamedTuple

from ryf_tui.engine.grid.squares import Square
from ryf_tui.engine.grid.terrain import Terrain
from ryf_tui.engine.ground import painting
from ryf_tui.engine.ground.layout import AnyPlay, Placed
from ryf_tui.engine.view import Scene

AnyScene = Scene[Any, Any]


class Mapper(NamedTuple):
    """The defaults suit a game that has only units on its map."""

    pieces: Callable[[Any], Iterable[Placed]]
    places_in_use: Callable[[Any], Iterable[str]]
    """All that must stay on the map when its size changes."""
    known_place: Callable[[Any, str], str | None]
    """The place with exactly that name, as the game spells it."""
    here: Callable[[AnyScene], str]
    """The square under the map's cursor, or else where the selected line stands."""
    terrain_summary: Callable[[Terrain], str]
    paint: Callable[[AnyPlay, dict[Square, str]], None] = painting.paint
    swing_door: Callable[[AnyPlay, Square], None] = painting.swing_door
    name_area: Callable[[AnyPlay, str, Square, Square], None] = painting.add_area
    forget_areas: Callable[[AnyPlay, Collection[str]], None] = painting.drop_areas
    is_drawn: Callable[[Any], object] = lambda state: state.terrain or state.areas
    break_ground: Callable[[AnyPlay], None] = lambda play: None
    """It comes before any drawing."""
    wipe: Callable[[AnyPlay], None] = lambda play: None
    """Forgets what else went with the map that a new one replaces."""
