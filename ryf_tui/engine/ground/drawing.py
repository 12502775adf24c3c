"""The commands that draw the ground: terrain, doors, houses and areas."""

from collections.abc import Collection, Mapping
from functools import partial

from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.grid.compass import BEARINGS
from ryf_tui.engine.grid.lines import rectangle, rectangle_outline, stroke
from ryf_tui.engine.grid.sketch import Pick, Stroke
from ryf_tui.engine.grid.squares import Square, square_name, steps_apart
from ryf_tui.engine.grid.terrain import Terrain
from ryf_tui.engine.ground.layout import AnyPlay, AnyWorld, Mapped, ground_of, locate, square_of
from ryf_tui.engine.ground.mapper import AnyScene, Mapper
from ryf_tui.engine.ground.painting import house_plan, known_kinds
from ryf_tui.engine.ground.reading import SQUARE, TO, corners, is_off_map, read_square
from ryf_tui.engine.ground.sketches import sketch_places
from ryf_tui.engine.i18n import N_, _, ngettext
from ryf_tui.engine.names import fold, listed, pick, pick_row
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.stock import NAME
from ryf_tui.engine.wording import word

_DOOR_STEPS = 2
_KIND = Param("kind", N_("Terrain"), es="tipo", vocabulary="terrain").argument()
_FILL = Param("fill", N_("Fill it in"), Kind.FLAG, es="relleno")
_LINE = Param("line", N_("A straight line"), Kind.FLAG, es="línea")
_REMOVE = Param("remove", N_("Remove it"), Kind.FLAG, es="quitar")
_DOOR = Param(
    "door", N_("Its door faces"), Kind.CHOICE, es="puerta", choices={key: BEARINGS[key] for key in "NESW"}
)


def _shape(state: Mapped, args: Args) -> Collection[Square]:
    if args.flag("fill") and args.flag("line"):
        raise Refused(_("Give fill or line, not both."))
    draw = rectangle if args.flag("fill") else rectangle_outline
    return set(stroke(*corners(state, args))) if args.flag("line") else draw(*corners(state, args))


def _kind(world: AnyWorld, typed: str) -> Terrain:
    """By its name or its sign."""
    kinds = known_kinds(world)
    by_sign = next((kind for kind in kinds if kind.sign == typed), None)
    return by_sign or pick_row(
        typed, {fold(kind.name): kind for kind in kinds}.values(), _("kind of terrain")
    )


def terrain(game: Mapper, play: AnyPlay, args: Args) -> None:
    kind, squares = _kind(play, args.text("kind")), _shape(play.state, args)
    game.break_ground(play)
    game.paint(play, dict.fromkeys(squares, kind.sign))
    message = ngettext("{kind}: {count} square", "{kind}: {count} squares", len(squares))
    play.note(message, kind=kind.label.capitalize(), count=len(squares))
    warn_of_walled_in(game, play)


def warn_of_walled_in(game: Mapper, play: AnyPlay) -> None:
    ground = ground_of(play.state)
    placed = ((piece, square_of(play.state, piece.at)) for piece in game.pieces(play.state))
    if names := [piece.name for piece, square in placed if square and not ground.at(square).steps]:
        play.caution(_("Inside a wall: {names}").format(names=listed(names)))


def _preview_terrain(game: Mapper, play: AnyPlay, args: Args) -> None:
    if "square" in args:
        play.sketch |= dict.fromkeys(_shape(play.state, args), Stroke.BRUSH)
    if "kind" in args:
        play.answer("{text}", Tone.STRONG, text=game.terrain_summary(_kind(play, args.text("kind"))))


def door(game: Mapper, play: AnyPlay, args: Args) -> None:
    game.swing_door(play, read_square(play.state, args.text("square")))


def _doors(game: Mapper, sight: AnyScene, known: Mapping[str, str]) -> list[Pick]:
    """The nearest first."""
    ground, start = ground_of(sight.state), locate(sight.state, game.here(sight)) or (0, 0)
    signs = {sign for sign, kind in ground.kinds.items() if kind.opens_to or kind.shuts_to}
    doors = [ground.square(index) for index, sign in enumerate(ground.signs) if sign in signs]
    doors.sort(key=lambda square: steps_apart(start, square))
    return [Pick({"square": square_name(*square)}, square) for square in doors]


def _door_at_hand(game: Mapper, sight: AnyScene, known: Mapping[str, str]) -> Mapping[str, str]:
    """In a fight a far one is not proposed, as Enter would open a room that nobody has reached."""
    start, nearest = locate(sight.state, game.here(sight)), next(iter(_doors(game, sight, known)), None)
    if not (nearest and nearest.square):
        return {}
    if (
        start
        and sight.state.round
        and "square" not in known
        and steps_apart(start, nearest.square) > _DOOR_STEPS
    ):
        raise Refused(_("No door is at hand. Tab goes through the others."), instead=True)
    return nearest.values


def _preview_door(game: Mapper, play: AnyPlay, args: Args) -> None:
    if "square" in args:
        door(game, play, args)
        play.answer(
            N_("It is shut, and will be opened")
            if play.fields["open"]
            else N_("It is open, and will be shut")
        )
        sketch_places(play, [args.text("square")], Stroke.AIM)


def area_name(game: Mapper, state: Mapped, typed: str) -> str:
    if square_of(state, fold(typed)) or is_off_map(state, typed):
        raise Refused(_("{name} would be taken for a square. Choose another name.").format(name=typed))
    return game.known_place(state, typed) or typed


def area(game: Mapper, play: AnyPlay, args: Args) -> None:
    if args.flag("remove"):
        gone = pick(args.text("name"), play.state.areas, lambda one: (one.name,), _("area"))
        game.forget_areas(play, [gone.name])
        play.note(N_("Removed: {names}"), names=gone.name)
        return
    if "square" not in args:
        raise Refused(_("Give the area's square, or two opposite corners."), option="square")
    name, (corner, opposite) = area_name(game, play.state, args.text("name")), corners(play.state, args)
    game.break_ground(play)
    game.name_area(play, name, corner, opposite)
    play.note(
        N_("Area {name}: {first} to {last}"),
        name=name,
        first=square_name(*corner),
        last=square_name(*opposite),
    )


def _preview_rectangle(play: AnyPlay, args: Args) -> None:
    if "square" in args:
        play.sketch |= dict.fromkeys(rectangle_outline(*corners(play.state, args)), Stroke.BRUSH)


def building(game: Mapper, play: AnyPlay, args: Args) -> None:
    corner, opposite = corners(play.state, args)
    signs = house_plan(play, corner, opposite, args.text("door", "S"))
    game.break_ground(play)
    game.paint(play, signs)
    if "name" in args:
        game.name_area(play, area_name(game, play.state, args.text("name")), corner, opposite)
    play.note(N_("A house from {first} to {last}"), first=square_name(*corner), last=square_name(*opposite))
    warn_of_walled_in(game, play)


def _at_cursor(sight: AnyScene, known: Mapping[str, str]) -> Mapping[str, str]:
    return {"square": known.get("square", sight.look.square)}


def drawing_commands(game: Mapper, *, door_key: str) -> tuple[Command, ...]:
    doors = partial(_doors, game)
    return (
        Command(
            "terrain", "terreno", N_("Terrain"),
            N_("Draw a square, a line or an outline of terrain. On the map, # is the brush."),
            (_KIND, SQUARE, TO, _FILL, _LINE), partial(terrain, game),
            fill=_at_cursor, preview=partial(_preview_terrain, game), newer=True,
        ),
        Command(
            "door", "puerta", N_("Door"),
            N_("Open a door, or shut it."),
            (SQUARE,), partial(door, game), key=door_key,
            fill=partial(_door_at_hand, game),
            preview=partial(_preview_door, game), picks=doors, newer=True,
        ),
        Command(
            "area", "zona", N_("Area"),
            N_("Name a rectangle of squares. The name then serves as a place."),
            (NAME.argument(), SQUARE.argument(required=False), TO, _REMOVE), partial(area, game),
            fill=_at_cursor, preview=_preview_rectangle, newer=True,
        ),
        Command(
            "building", "edificio", N_("Building"),
            N_("Draw a house between two corners, with a floor, a door and windows. With a name it is an area too."),
            (SQUARE, TO.argument(), NAME.argument(required=False), _DOOR), partial(building, game),
            fill=lambda sight, known: {**_at_cursor(sight, known), "door": Implied(word(BEARINGS, "S"))},
            preview=_preview_rectangle, newer=True,
        ),
    )  # fmt: skip
