"""The map's walls and its size."""

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.grid.lines import rectangle_outline
from ryf_tui.engine.grid.squares import Square, square_name
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import listed
from ryf_tui.games.ryf1942.field import Field
from ryf_tui.games.ryf1942.rules.battlefield.places import square_of


def build_or_clear(play: Field, corner: Square, opposite: Square) -> None:
    """Wall a rectangle's outline. If it is all wall already, it is cleared."""
    squares = {square_name(*square) for square in rectangle_outline(corner, opposite)}
    walls = set(play.state.walls.split())
    if squares <= walls:
        play.update(walls=" ".join(sorted(walls - squares)))
        play.note(N_("Wall squares cleared: {count}"), count=len(squares))
    else:
        play.update(walls=" ".join(sorted(walls | squares)))
        play.note(N_("Wall squares built: {count}"), count=len(squares))


def resize(play: Field, columns: int, rows: int) -> None:
    before = play.state
    play.update(map_size=(columns, rows))
    used = [*before.walls.split(), *(place for fire in before.fires for place in fire.ground)]
    for things in (before.units, before.vehicles, before.shells, before.charges, before.timers):
        used += [thing.at for thing in things]
    lost = [
        place
        for place in dict.fromkeys(used)
        if square_of(before, place) and not square_of(play.state, place)
    ]
    if lost:
        raise Refused(_("That would leave {places} off the map.").format(places=listed(lost)))
    play.note(N_("The map is {columns} by {rows} squares"), columns=columns, rows=rows)
