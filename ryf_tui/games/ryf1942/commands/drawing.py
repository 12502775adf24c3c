"""Drawing the ground: terrain, doors, houses, areas and whole maps."""

from collections.abc import Collection, Iterable, Sequence

from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.errors import Mistakes, Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.grid.compass import BEARINGS
from ryf_tui.engine.grid.lines import rectangle, rectangle_outline, stroke
from ryf_tui.engine.grid.sketch import Pick, Stroke
from ryf_tui.engine.grid.squares import Square, square_name, steps_apart
from ryf_tui.engine.grid.terrain import Terrain, sign_mistakes
from ryf_tui.engine.i18n import N_, _, local, ngettext
from ryf_tui.engine.names import fold, listed, matches, new_name, pick, pick_row
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.stock import NAME
from ryf_tui.engine.wording import word
from ryf_tui.games.ryf1942.commands.form_defaults import Known, here
from ryf_tui.games.ryf1942.commands.places import is_off_map, known_place, read_square
from ryf_tui.games.ryf1942.commands.sketches import sketch_places
from ryf_tui.games.ryf1942.content import PreparedArea, ReadyMap
from ryf_tui.games.ryf1942.field import Field, Sight, World
from ryf_tui.games.ryf1942.rules.battlefield.areas import forget_areas, name_area
from ryf_tui.games.ryf1942.rules.battlefield.ground import ground_of
from ryf_tui.games.ryf1942.rules.battlefield.places import locate, square_of
from ryf_tui.games.ryf1942.rules.battlefield.terrain import (
    break_ground,
    house_plan,
    known_kinds,
    paint,
    set_rows,
    swing_door,
)
from ryf_tui.games.ryf1942.rules.battlefield.walls import places_in_use
from ryf_tui.games.ryf1942.state import State
from ryf_tui.games.ryf1942.words import terrain_summary

SQUARE = Param("square", N_("Square"), es="casilla", on_map=True).argument()
TO = Param("to", N_("To"), es="hasta").argument(required=False)
_KIND = Param("kind", N_("Terrain"), es="tipo", vocabulary="terrain").argument()
_FILL = Param("fill", N_("Fill it in"), Kind.FLAG, es="relleno")
_LINE = Param("line", N_("A straight line"), Kind.FLAG, es="línea")
_REMOVE = Param("remove", N_("Remove it"), Kind.FLAG, es="quitar")
_DOOR = Param(
    "door", N_("Its door faces"), Kind.CHOICE, es="puerta", choices={key: BEARINGS[key] for key in "NESW"}
)
_SOURCE = Param("source", N_("Map or file"), es="origen", vocabulary="maps").argument()


def corners(state: State, args: Args) -> tuple[Square, Square]:
    corner = read_square(state, args.text("square"))
    return corner, read_square(state, args.text("to")) if "to" in args else corner


def _shape(state: State, args: Args) -> Collection[Square]:
    if args.flag("fill") and args.flag("line"):
        raise Refused(_("Give fill or line, not both."))
    draw = rectangle if args.flag("fill") else rectangle_outline
    return set(stroke(*corners(state, args))) if args.flag("line") else draw(*corners(state, args))


def _kind(world: World, typed: str) -> Terrain:
    """By its name or its sign."""
    kinds = known_kinds(world)
    by_sign = next((kind for kind in kinds if kind.sign == typed), None)
    return by_sign or pick_row(
        typed, {fold(kind.name): kind for kind in kinds}.values(), _("kind of terrain")
    )


def terrain(play: Field, args: Args) -> None:
    kind, squares = _kind(play, args.text("kind")), _shape(play.state, args)
    break_ground(play)
    paint(play, dict.fromkeys(squares, kind.sign))
    message = ngettext("{kind}: {count} square", "{kind}: {count} squares", len(squares))
    play.note(message, kind=kind.label.capitalize(), count=len(squares))
    _warn_of_walled_in(play)


def _warn_of_walled_in(play: Field) -> None:
    ground = ground_of(play.state)
    placed = ((piece, square_of(play.state, piece.at)) for piece in play.state.pieces)
    if names := [piece.name for piece, square in placed if square and not ground.at(square).steps]:
        play.caution(_("Inside a wall: {names}").format(names=listed(names)))


def _preview_terrain(play: Field, args: Args) -> None:
    if "square" in args:
        play.sketch |= dict.fromkeys(_shape(play.state, args), Stroke.BRUSH)
    if "kind" in args:
        play.answer("{text}", Tone.STRONG, text=terrain_summary(_kind(play, args.text("kind"))))


def door(play: Field, args: Args) -> None:
    swing_door(play, read_square(play.state, args.text("square")))


def _doors(sight: Sight, known: Known) -> list[Pick]:
    """The nearest first."""
    ground, start = ground_of(sight.state), locate(sight.state, here(sight)) or (0, 0)
    signs = {sign for sign, kind in ground.kinds.items() if kind.opens_to or kind.shuts_to}
    doors = [ground.square(index) for index, sign in enumerate(ground.signs) if sign in signs]
    doors.sort(key=lambda square: steps_apart(start, square))
    return [Pick({"square": square_name(*square)}, square) for square in doors]


def _preview_door(play: Field, args: Args) -> None:
    if "square" in args:
        door(play, args)
        play.answer(
            N_("It is shut, and will be opened")
            if play.fields["open"]
            else N_("It is open, and will be shut")
        )
        sketch_places(play, [args.text("square")], Stroke.AIM)


def _area_name(state: State, typed: str) -> str:
    if square_of(state, fold(typed)) or is_off_map(state, typed):
        raise Refused(_("{name} would be taken for a square. Choose another name.").format(name=typed))
    return known_place(state, typed) or typed


def area(play: Field, args: Args) -> None:
    if args.flag("remove"):
        gone = pick(args.text("name"), play.state.areas, lambda one: (one.name,), _("area"))
        forget_areas(play, [gone.name])
        play.note(N_("Removed: {names}"), names=gone.name)
        return
    if "square" not in args:
        raise Refused(_("Give the area's square, or two opposite corners."), option="square")
    name, (corner, opposite) = _area_name(play.state, args.text("name")), corners(play.state, args)
    break_ground(play)
    name_area(play, name, corner, opposite)
    play.note(
        N_("Area {name}: {first} to {last}"),
        name=name,
        first=square_name(*corner),
        last=square_name(*opposite),
    )


def _preview_rectangle(play: Field, args: Args) -> None:
    if "square" in args:
        play.sketch |= dict.fromkeys(rectangle_outline(*corners(play.state, args)), Stroke.BRUSH)


def building(play: Field, args: Args) -> None:
    corner, opposite = corners(play.state, args)
    signs = house_plan(play, corner, opposite, args.text("door", "S"))
    break_ground(play)
    paint(play, signs)
    if "name" in args:
        name_area(play, _area_name(play.state, args.text("name")), corner, opposite)
    play.note(N_("A house from {first} to {last}"), first=square_name(*corner), last=square_name(*opposite))
    _warn_of_walled_in(play)


def lay_out_map(play: Field, rows: Sequence[str], source: str) -> None:
    """It takes the place of all terrain and areas. The map has its size, or as much more as the pieces need."""
    if mistakes := sign_mistakes(rows, [kind.sign for kind in known_kinds(play)]):
        raise Mistakes(f"{source}: {mistake}" for mistake in mistakes)
    forget_areas(play, [one.name for one in play.state.areas])
    play.update(walls="", memories=())
    state = play.state
    used = list(filter(None, (square_of(state, place) for place in places_in_use(state))))
    if rows:
        far_corners = [(len(rows[0]) - 1, len(rows) - 1), *used]
        play.update(map_size=(max(x for x, _y in far_corners) + 1, max(y for _x, y in far_corners) + 1))
    set_rows(play, rows)


def name_areas(play: Field, areas: Iterable[PreparedArea]) -> None:
    for one in areas:
        ends = (read_square(play.state, text) for text in (one.corner, one.to or one.corner))
        name_area(play, _area_name(play.state, new_name(one.label)), *ends)


def _rows_in(text: str) -> list[str]:
    """Editors leave spaces at the ends of lines, and empty lines at the end of a file."""
    return [row.rstrip() for row in text.rstrip("\x1a").rstrip().split("\n")]


def _ready(world: World, source: str) -> ReadyMap | None:
    if "." in source or "/" in source or not matches(source, world.content.maps, lambda one: one.names):
        return None
    return pick_row(source, world.content.maps, _("map"))


def loadmap(play: Field, args: Args) -> None:
    source = args.text("source")
    if ready := _ready(play, source):
        rows, areas, source = list(ready.rows), ready.areas, ready.label
    else:
        rows, areas = _rows_in(_read(play, source)), ()
    if not any(rows):
        raise Refused(_("{file} is empty.").format(file=source))
    replaced = play.state.terrain or play.state.areas or play.state.walls
    break_ground(play)
    lay_out_map(play, rows, source)
    name_areas(play, areas)
    columns, count = play.state.map_size
    play.note(
        N_("Map {name}: {columns} by {rows} squares"), Tone.STRONG, name=source, columns=columns, rows=count
    )
    if areas:
        with play.details():
            play.note(N_("Areas: {names}"), names=listed([one.name for one in play.state.areas], 12))
    if replaced:
        play.caution(_("It takes the place of the terrain and the areas that were there."))
    _warn_of_walled_in(play)


def _read(play: Field, source: str) -> str:
    try:
        return play.read_text(source)
    except Refused as refusal:
        names = listed([one.label for one in play.content.maps], 12)
        raise Refused(f"{refusal} " + _("The ready maps are: {names}.").format(names=names)) from refusal


def _preview_map(play: Field, args: Args) -> None:
    if "source" in args:
        if ready := _ready(play, args.text("source")):
            play.answer("{text}", Tone.STRONG, text=local(ready.about, ready.about_es) or ready.label)
        loadmap(play, args)


def _at_cursor(sight: Sight, known: Known) -> Known:
    return {"square": known.get("square", sight.look.square)}


COMMANDS = tuple(
    command._replace(newer=True)
    for command in (
        Command(
            "terrain",
            "terreno",
            N_("Terrain"),
            N_("Draw a square, a line or an outline of terrain. On the map, # is the brush."),
            (_KIND, SQUARE, TO, _FILL, _LINE),
            terrain,
            fill=_at_cursor,
            preview=_preview_terrain,
        ),
        Command(
            "door",
            "puerta",
            N_("Door"),
            N_("Open a door, or shut it."),
            (SQUARE,),
            door,
            key="K",
            fill=lambda sight, known: next((dict(one.values) for one in _doors(sight, known)), {}),
            preview=_preview_door,
            picks=_doors,
        ),
        Command(
            "area",
            "zona",
            N_("Area"),
            N_("Name a rectangle of squares. The name then serves as a place."),
            (NAME.argument(), SQUARE.argument(required=False), TO, _REMOVE),
            area,
            fill=_at_cursor,
            preview=_preview_rectangle,
        ),
        Command(
            "building",
            "edificio",
            N_("Building"),
            N_(
                "Draw a house between two corners, with a floor, a door and windows. With a name it is an area too."
            ),
            (SQUARE, TO.argument(), NAME.argument(required=False), _DOOR),
            building,
            fill=lambda sight, known: {**_at_cursor(sight, known), "door": Implied(word(BEARINGS, "S"))},
            preview=_preview_rectangle,
        ),
        Command(
            "loadmap",
            "cargarmapa",
            N_("Load map"),
            N_("Lay out a ready map, or a text file of signs whose first sign is A1."),
            (_SOURCE,),
            loadmap,
            fill=lambda sight, known: {"source": next((one.label for one in sight.content.maps), "")},
            preview=_preview_map,
        ),
    )
)
