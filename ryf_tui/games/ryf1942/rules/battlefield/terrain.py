"""Changing the ground: drawing on it, doors, breaches, and laying out a whole map."""

from collections.abc import Sequence

from ryf_tui.engine.events import Tone
from ryf_tui.engine.grid.squares import Square, square_name, squares_around
from ryf_tui.engine.ground import painting
from ryf_tui.engine.ground.painting import house_plan, kind_called, known_kinds, open_doors, rows_of, set_rows
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import listed
from ryf_tui.engine.records import replace
from ryf_tui.engine.wording import Unseen
from ryf_tui.games.ryf1942.field import Field
from ryf_tui.games.ryf1942.rules.battlefield.ground import Locality, ground_of, happening_at
from ryf_tui.games.ryf1942.rules.battlefield.places import square_of
from ryf_tui.games.ryf1942.state import State

__all__ = ["house_plan", "kind_called", "known_kinds", "open_doors", "rows_of", "set_rows"]
"""What is the engine's, and is used from here."""


def paint(play: Field, signs: dict[Square, str]) -> None:
    """Terrain takes the place of any released wall on the same square."""
    painting.paint(play, signs)
    if signs and play.state.walls:
        covered = {square_name(*square) for square in signs}
        play.update(walls=" ".join(name for name in play.state.walls.split() if name not in covered))


def take_in_walls(play: Field) -> None:
    """With the ground's rules, the walls that were built without them are terrain like any other."""
    if play.state.house.ground and play.state.walls:
        squares = (square_of(play.state, name) for name in play.state.walls.split())
        paint(play, dict.fromkeys(filter(None, squares), kind_called(play, "wall").sign))


def break_ground(play: Field) -> None:
    """The first terrain or area turns the ground's rules on. If the GM turns them off afterwards, they stay off."""
    state = play.state
    if state.house.ground:
        return
    if state.terrain or state.areas:
        play.caution(_("The ground's rules are off. house ground turns them on."))
    else:
        turn_ground_on(play)


def turn_ground_on(play: Field) -> None:
    play.update(house=replace(play.state.house, ground=True))
    take_in_walls(play)
    play.note(N_("Sight, cover and paths now follow the ground"), Tone.DIM)


def swing_door(play: Field, square: Square) -> None:
    painting.swing_door(play, square, **happening_at(play.state, square_name(*square)))


def breachable(state: State, place: str, reach: int = 0) -> list[Square]:
    """What would be blown down within that many steps."""
    centre = square_of(state, place)
    if not (centre and state.house.ground and state.house.breaches):
        return []
    ground = ground_of(state)
    near = (square for square in squares_around(centre, reach) if ground.holds(square))
    return [one for one in near if ground.at(one).breachable and not ground.between(centre, one).barrier]


def breach(play: Field, squares: Sequence[Square]) -> None:
    if not squares:
        return
    paint(play, dict.fromkeys(squares, kind_called(play, "rubble").sign))
    names = [square_name(*square) for square in squares]
    places = Unseen(listed(names)).or_else(names[0]) if play.state.foggy else listed(names)
    with play.details():
        play.announce(
            N_("BREACH: rubble at {places}"), Tone.WARNING, places=places, where=Locality((names[0],))
        )
