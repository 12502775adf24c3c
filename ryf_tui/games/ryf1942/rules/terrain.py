"""Distances between places, and the map's walls and size."""

from ryf_tui.engine.commands import Command
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.grid.squares import square_name
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import listed
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.wording import figure
from ryf_tui.games.ryf1942.field import (
    Field,
)
from ryf_tui.games.ryf1942.rules import places
from ryf_tui.games.ryf1942.rules.proposals import here
from ryf_tui.games.ryf1942.words import DIST, PLACE


def dist(play: Field, args: Args) -> None:
    first, second = (places.aim_at(play, args.text(name)) for name in ("place", "other"))
    if first == second or places.steps_between(play.state, first, second) is not None:
        message = _("That distance is fixed at {m} m.")
        raise Refused(message.format(m=figure(places.distance(play.state, first, second) or 0)))
    places.remember(play, first, second, args.number("m"))
    play.note(N_("From {first} to {second}: {m} m"), first=first, second=second, m=figure(args.number("m")))


def wall(play: Field, args: Args) -> None:
    """Walls a rectangle's outline, which for one row or column is a line. If it is all wall, it is cleared."""
    corners = []
    for text in (args.text("square"), args.text("to", args.text("square"))):
        if not (corner := places.square_of(play.state, text)):
            raise Refused(_('"{text}" is not a square of the map, such as C7.').format(text=text))
        corners.append(corner)
    (left, right), (top, bottom) = (sorted(pair) for pair in zip(*corners, strict=True))
    edge = {(x, y) for x in range(left, right + 1) for y in (top, bottom)}
    edge |= {(x, y) for x in (left, right) for y in range(top, bottom + 1)}
    squares, walls = {square_name(*square) for square in edge}, set(play.state.walls.split())
    clearing = squares <= walls
    play.update(walls=" ".join(sorted(walls - squares if clearing else walls | squares)))
    play.note(
        N_("Wall squares cleared: {count}") if clearing else N_("Wall squares built: {count}"),
        count=len(squares),
    )


def resize_map(play: Field, args: Args) -> None:
    before = play.state
    play.update(map_size=(args.whole("columns"), args.whole("rows")))
    used = [*before.walls.split(), *(place for fire in before.fires for place in fire.ground)]
    used += [
        thing.at
        for things in (before.units, before.vehicles, before.shells, before.charges, before.timers)
        for thing in things
    ]
    lost = [
        place for place in used if places.square_of(before, place) and not places.square_of(play.state, place)
    ]
    if lost:
        raise Refused(
            _("That would leave {places} off the map.").format(places=listed(list(dict.fromkeys(lost))))
        )
    play.note(
        N_("The map is {columns} by {rows} squares"), columns=args.whole("columns"), rows=args.whole("rows")
    )


_SQUARE = Param("square", N_("Square"), es="casilla").argument()


COMMANDS = (
    Command(
        "dist",
        "distancia",
        N_("Distance"),
        N_("Say how far apart two named places are."),
        (
            PLACE,
            PLACE._replace(name="other", es="hasta", label=N_("To")),
            DIST._replace(name="m", aliases=()).argument(),
        ),
        dist,
        fill=lambda sight, known: {"place": here(sight)},
    ),
    Command(
        "wall",
        "muro",
        N_("Wall"),
        N_("Build or clear walls on the map: a square, a line, or a room's outline."),
        (_SQUARE, _SQUARE._replace(name="to", es="hasta", label=N_("To")).argument(required=False)),
        wall,
        key="#",
        fill=lambda sight, known: {"square": sight.look.square},
    ),
    Command(
        "map",
        "mapa",
        N_("Map size"),
        N_("Set the map's size in squares of 5 m."),
        (
            Param("columns", N_("Columns"), Kind.WHOLE, es="columnas", low=1, high=702).argument(),
            Param("rows", N_("Rows"), Kind.WHOLE, es="filas", low=1, high=999).argument(),
        ),
        resize_map,
        fill=lambda sight, known: dict(zip(("columns", "rows"), map(str, sight.state.map_size), strict=True)),
    ),
)
