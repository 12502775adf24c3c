"""Changing the ground: drawing on it, doors, breaches, and laying out a whole map."""

from collections.abc import Iterable, Sequence

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.grid.lines import rectangle, rectangle_outline
from ryf_tui.engine.grid.squares import Square, square_name, squares_around
from ryf_tui.engine.grid.terrain import Terrain, painted
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import listed
from ryf_tui.engine.pieces import named
from ryf_tui.engine.records import replace
from ryf_tui.engine.wording import Unseen
from ryf_tui.games.ryf1942.field import Field, World
from ryf_tui.games.ryf1942.rules.battlefield.ground import Locality, ground_of, happening_at
from ryf_tui.games.ryf1942.rules.battlefield.places import square_of
from ryf_tui.games.ryf1942.state import Plan, State


def known_kinds(world: World) -> list[Terrain]:
    """The content's kinds, and those that only this save has. A home-made row is newer than the save's copy."""
    kinds = {kind.sign: kind for kind in world.content.terrain}
    for plan in world.state.terrain:
        for copy in plan.legend:
            if not (copy.sign in kinds and kinds[copy.sign].homemade):
                kinds[copy.sign] = copy
    return list(kinds.values())


def kind_called(world: World, name: str) -> Terrain:
    kind = named(known_kinds(world)[::-1], name)
    if not kind:
        raise Refused(_('No {what} is called "{typed}".').format(what=_("kind of terrain"), typed=name))
    return kind


def rows_of(state: State) -> tuple[str, ...]:
    return state.terrain[0].rows if state.terrain else ()


def set_rows(play: Field, rows: Sequence[str]) -> None:
    plan = (Plan(tuple(rows), tuple(known_kinds(play))),) if rows else ()
    if plan != play.state.terrain:
        play.update(terrain=plan)


def paint(play: Field, signs: dict[Square, str]) -> None:
    """Terrain takes the place of any released wall on the same square."""
    if not signs:
        return
    set_rows(play, painted(rows_of(play.state), signs))
    if play.state.walls:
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
    kind, place = ground_of(play.state).at(square), square_name(*square)
    if not (kind.opens_to or kind.shuts_to):
        raise Refused(
            _("There is no door at {square}, but this: {kind}.").format(square=place, kind=kind.label)
        )
    paint(play, {square: kind_called(play, kind.opens_to or kind.shuts_to).sign})
    message = N_("The door at {place} is opened") if kind.opens_to else N_("The door at {place} is shut")
    play.announce(message, **happening_at(play.state, place))
    play.fields["open"] = bool(kind.opens_to)


def open_doors(play: Field, squares: Iterable[Square]) -> None:
    ground = ground_of(play.state)
    doors = [square for square in squares if ground.at(square).opens_to]
    paint(play, {square: kind_called(play, ground.at(square).opens_to).sign for square in doors})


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


def house_plan(world: World, corner: Square, opposite: Square, facing: str) -> dict[Square, str]:
    """Walls round a floor, a door in the middle of the side that it faces, and windows on every side."""
    (left, right), (top, bottom) = map(sorted, zip(corner, opposite, strict=True))
    if right - left < 2 or bottom - top < 2:
        raise Refused(_("A house takes at least 3 by 3 squares."))
    wall, floor, window, door = (
        kind_called(world, name).sign for name in ("wall", "floor", "window", "door")
    )
    signs = dict.fromkeys(rectangle(corner, opposite), floor)
    signs |= dict.fromkeys(rectangle_outline(corner, opposite), wall)
    sides = {
        "N": rectangle((left + 1, top), (right - 1, top)),
        "S": rectangle((left + 1, bottom), (right - 1, bottom)),
        "W": rectangle((left, top + 1), (left, bottom - 1)),
        "E": rectangle((right, top + 1), (right, bottom - 1)),
    }
    for side, squares in sides.items():
        middle = (len(squares) - 1) // 2
        signs |= dict.fromkeys(squares[middle % 2 :: 2], window)
        if side == facing:
            signs[squares[middle]] = door
    return signs
