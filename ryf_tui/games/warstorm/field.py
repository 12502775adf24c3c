"""The workbench and the scene with this game's types."""

from collections.abc import Callable, Iterable

from ryf_tui.engine import pieces
from ryf_tui.engine.crowds import for_each
from ryf_tui.engine.play import Play
from ryf_tui.engine.view import Scene
from ryf_tui.games.warstorm.content import Content
from ryf_tui.games.warstorm.state import Formation, State

Field = Play[State, Content]
Sight = Scene[State, Content]
World = pieces.World[State, Content]


def for_each_formation(
    play: Field, formations: Iterable[Formation], rule: Callable[[Formation], object]
) -> None:
    """For a rule that reads and changes no formation but the one that it is given."""
    for_each(play, formations, rule, lambda formation: {"formations": [formation]})
