"""Giving a name to squares, and taking it away."""

from collections.abc import Collection

from ryf_tui.engine.grid.squares import Square
from ryf_tui.engine.ground.painting import add_area, drop_areas
from ryf_tui.engine.pieces import change, put
from ryf_tui.engine.records import replace
from ryf_tui.games.ryf1942.field import Field
from ryf_tui.games.ryf1942.rules.battlefield.ground import centre_of, squares_of, tracts
from ryf_tui.games.ryf1942.rules.battlefield.posts import take_up_posts


def name_area(play: Field, name: str, corner: Square, opposite: Square) -> None:
    """A named place of that name comes onto the map, with all that is at it."""
    add_area(play, name, corner, opposite)
    if name not in play.state.places:
        play.update(places=(*play.state.places, name))
    bring_onto_map(play)


def bring_onto_map(play: Field) -> None:
    """Pieces, fires, shells and the like that are at an area by its name get its squares."""
    state = play.state
    names = tracts(state.areas)
    if not names:
        return
    take_up_posts(play)
    for fire in state.fires:
        if fire.at in names or not names.keys().isdisjoint(fire.ground):
            ground = dict.fromkeys(square for place in fire.ground for square in squares_of(state, place))
            change(play, fire, at=centre_of(state, fire.at), ground=tuple(ground))
    for shell in state.shells:
        if shell.at in names or shell.landing.at in names:
            landing = replace(shell.landing, at=centre_of(state, shell.landing.at))
            change(play, shell, at=centre_of(state, shell.at), landing=landing)
    for clocks in (state.charges, state.timers):
        for clock in clocks:
            if clock.at in names:
                change(play, clock, at=centre_of(state, clock.at))


def forget_areas(play: Field, names: Collection[str]) -> None:
    """What stands or burns on their squares stays there. Suppressing fire and reserves are left on the centre."""
    state = play.state
    for waiting in (state.reserves, [vehicle for vehicle in state.vehicles if vehicle.reserve]):
        put(play, [replace(one, at=centre_of(state, one.at)) for one in waiting if one.at in names])
    drop_areas(play, names)
    play.update(
        places=tuple(place for place in state.places if place not in names),
        distances=tuple(known for known in state.distances if not any(end in names for end in known.between)),
        suppressions=tuple(
            replace(fire, at=centre_of(state, fire.at)) if fire.at in names else fire
            for fire in state.suppressions
        ),
    )
