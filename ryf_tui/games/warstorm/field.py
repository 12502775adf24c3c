"""The workbench and the scene with this game's types, and the changes that every rule makes."""

from ryf_tui.engine.play import Play
from ryf_tui.engine.records import by_id, replace, swap
from ryf_tui.engine.view import Scene
from ryf_tui.games.warstorm.content import Content
from ryf_tui.games.warstorm.state import Formation, State, Unit

Field = Play[State, Content]
Sight = Scene[State, Content]
World = Field | Sight


def change(play: Field, *units: Unit, **changes: object) -> None:
    """Change units as they are now, whatever has happened to them since they were looked up."""
    ids = {unit.id for unit in units}
    play.update(units=tuple(replace(u, **changes) if u.id in ids else u for u in play.state.units))


def change_formation(play: Field, formation: Formation, **changes: object) -> Formation:
    changed = replace(by_id(play.state.formations, formation.id) or formation, **changes)
    play.update(formations=swap(play.state.formations, changed))
    return changed


def new_id(play: Field) -> int:
    play.update(last_id=play.state.last_id + 1)
    return play.state.last_id
