"""Changing the ground: its terrain, its doors, its areas and its size."""

from collections.abc import Collection, Iterable, Sequence

from ryf_tui.engine import limits
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.grid.lines import rectangle, rectangle_outline
from ryf_tui.engine.grid.squares import Square, square_name
from ryf_tui.engine.grid.terrain import OPEN, Area, Plan, Terrain, painted
from ryf_tui.engine.ground.layout import AnyPlay, AnyWorld, Mapped, ground_of, square_of
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import listed
from ryf_tui.engine.pieces import named


def known_kinds(world: AnyWorld) -> list[Terrain]:
    """The content's kinds, and those that only this save has. A home-made row is newer than the save's copy."""
    kinds = {kind.sign: kind for kind in world.content.terrain}
    for plan in world.state.terrain:
        for copy in plan.legend:
            if not (copy.sign in kinds and kinds[copy.sign].homemade):
                kinds[copy.sign] = copy
    return list(kinds.values())


def own_kinds(world: AnyWorld) -> tuple[Terrain, ...]:
    """Those that only this save has."""
    signs = {kind.sign for kind in world.content.terrain}
    return tuple(kind for kind in known_kinds(world) if kind.sign not in signs)


def kind_called(world: AnyWorld, name: str) -> Terrain:
    kind = named(known_kinds(world)[::-1], name)
    if not kind:
        raise Refused(_('No {what} is called "{typed}".').format(what=_("kind of terrain"), typed=name))
    return kind


def rows_of(state: Mapped) -> tuple[str, ...]:
    return state.terrain[0].rows if state.terrain else ()


def set_rows(play: AnyPlay, rows: Sequence[str]) -> None:
    plan = (Plan(tuple(rows), tuple(known_kinds(play))),) if rows else ()
    if plan != play.state.terrain:
        play.update(terrain=plan)


def paint(play: AnyPlay, signs: dict[Square, str]) -> None:
    if signs:
        set_rows(play, painted(rows_of(play.state), signs))


def swing_door(play: AnyPlay, square: Square, **facts: object) -> None:
    """`facts` are those of its report, if the square's name will not do for `place`."""
    kind, place = ground_of(play.state).at(square), square_name(*square)
    if not (kind.opens_to or kind.shuts_to):
        raise Refused(_("There is no door at {square} ({kind}).").format(square=place, kind=kind.label))
    paint(play, {square: kind_called(play, kind.opens_to or kind.shuts_to).sign})
    message = N_("The door at {place} is opened") if kind.opens_to else N_("The door at {place} is shut")
    play.announce(message, **{"place": place, **facts})
    play.fields["open"] = bool(kind.opens_to)


def open_doors(play: AnyPlay, squares: Iterable[Square]) -> None:
    ground = ground_of(play.state)
    if doors := list(filter(ground.doors.__contains__, squares)):
        paint(play, {square: kind_called(play, ground.at(square).opens_to).sign for square in doors})


def house_plan(world: AnyWorld, corner: Square, opposite: Square, facing: str) -> dict[Square, str]:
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


def add_area(play: AnyPlay, name: str, corner: Square, opposite: Square) -> None:
    """It takes the place of one of the same name."""
    area = Area(name, square_name(*corner), "" if opposite == corner else square_name(*opposite))
    others = tuple(other for other in play.state.areas if other.name != name)
    if len(others) >= limits.AREAS:
        raise Refused(_("A map has at most {limit} areas.").format(limit=limits.AREAS))
    play.update(areas=(*others, area))


def drop_areas(play: AnyPlay, names: Collection[str]) -> None:
    play.update(areas=tuple(area for area in play.state.areas if area.name not in names))


def set_size(play: AnyPlay, columns: int, rows: int, in_use: Iterable[str]) -> None:
    """No terrain, area or place that is `in_use` may be left outside."""
    before = play.state
    play.update(map_size=(columns, rows))
    used = [*in_use, *(corner for area in before.areas for corner in (area.corner, area.to))]
    for number, row in enumerate(rows_of(before)):
        last = len(row.rstrip(OPEN)) - 1
        if last >= columns or (last >= 0 and number >= rows):
            used.append(square_name(last, number))
    set_rows(play, [row[:columns] for row in rows_of(before)[:rows]])
    lost = [
        place
        for place in dict.fromkeys(used)
        if square_of(before, place) and not square_of(play.state, place)
    ]
    if lost:
        raise Refused(_("That would leave {places} off the map.").format(places=listed(lost)))
    play.note(N_("The map is {columns} by {rows} squares"), columns=columns, rows=rows)
