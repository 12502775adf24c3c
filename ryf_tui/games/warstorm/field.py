"""The workbench and the scene with this game's types."""

from ryf_tui.engine import pieces
from ryf_tui.engine.play import Play
from ryf_tui.engine.view import Scene
from ryf_tui.games.warstorm.content import Content
from ryf_tui.games.warstorm.state import State

Field = Play[State, Content]
Sight = Scene[State, Content]
World = pieces.World[State, Content]
