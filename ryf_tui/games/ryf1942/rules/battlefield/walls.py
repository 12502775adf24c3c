"""The map's walls and its size."""

from functools import lru_cache

from ryf_tui.engine.grid.ground import Ground
from ryf_tui.engine.grid.lines import rectangle_outline
from ryf_tui.engine.grid.squares import Square, square_name
from ryf_tui.engine.grid.terrain import OPEN
from ryf_tui.engine.ground.painting import set_size
from ryf_tui.engine.i18n import N_
from ryf_tui.games.ryf1942.field import Field
from ryf_tui.games.ryf1942.rules.battlefield.ground import ground_of
from ryf_tui.games.ryf1942.rules.battlefield.terrain import kind_called, paint
from ryf_tui.games.ryf1942.state import State


def build_or_clear(play: Field, corner: Square, opposite: Square) -> None:
    """Wall a rectangle's outline. If it is all wall already, it is cleared."""
    if play.state.house.ground:
        _build_or_clear_terrain(play, rectangle_outline(corner, opposite))
        return
    squares = {square_name(*square) for square in rectangle_outline(corner, opposite)}
    walls = set(play.state.walls.split())
    if squares <= walls:
        play.update(walls=" ".join(sorted(walls - squares)))
        play.note(N_("Wall squares cleared: {count}"), count=len(squares))
    else:
        play.update(walls=" ".join(sorted(walls | squares)))
        play.note(N_("Wall squares built: {count}"), count=len(squares))


def _build_or_clear_terrain(play: Field, squares: set[Square]) -> None:
    wall, ground = kind_called(play, "wall"), ground_of(play.state)
    if all(ground.at(square).sign == wall.sign for square in squares):
        paint(play, dict.fromkeys(squares, OPEN))
        play.note(N_("Wall squares cleared: {count}"), count=len(squares))
    else:
        paint(play, dict.fromkeys(squares, wall.sign))
        play.note(N_("Wall squares built: {count}"), count=len(squares))


def wall_squares(state: State) -> list[str]:
    """Those built without the ground's rules, and those of the terrain."""
    drawn = _drawn_walls(ground_of(state)) if state.terrain else ()
    return [*state.walls.split(), *drawn]


@lru_cache(maxsize=2)
def _drawn_walls(ground: Ground) -> tuple[str, ...]:
    return tuple(sorted(square_name(*square) for square in ground.walls))


def places_in_use(state: State) -> list[str]:
    used = [*state.walls.split(), *(place for fire in state.fires for place in fire.ground)]
    used += [shell.landing.at for shell in state.shells] + [fire.at for fire in state.suppressions]
    for things in (state.units, state.vehicles, state.shells, state.charges, state.timers):
        used += [thing.at for thing in things]
    return used


def resize(play: Field, columns: int, rows: int) -> None:
    set_size(play, columns, rows, places_in_use(play.state))
