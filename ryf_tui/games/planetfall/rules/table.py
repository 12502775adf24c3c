"""The table itself: its size, its impassable ground, how it is drawn, and the house rules."""

from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import listed
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.records import replace
from ryf_tui.engine.wording import figure
from ryf_tui.games.planetfall.field import Field, Known, Sight, new_id, proposed_name, unused_name
from ryf_tui.games.planetfall.geometry import on_table, read_point, shown
from ryf_tui.games.planetfall.state import LARGEST_TABLE, MOST_GROUND, SMALLEST_TABLE, Ground, House, State
from ryf_tui.games.planetfall.words import AT, NAME, TYPES, several, word

_OVERFLIGHTS = {"slide": "avance", "whole": "todo"}
HOUSE = (
    Param("template", N_('Template across "'), Kind.NUMBER, es="plantilla", low=0.5, high=24),
    Param("coherency", N_('Coherency "'), Kind.NUMBER, es="coherencia", low=0.5, high=12),
    Param("spacing", N_('Marker spacing "'), Kind.NUMBER, es="separación", low=0, high=24),
    Param("hit", N_("Strikes hit on"), Kind.WHOLE, es="impacto", low=2, high=6),
    Param("initiative", N_("Initiative d6"), Kind.WHOLE, es="iniciativa", low=1, high=10),
    Param("overflight", N_("Overflight"), Kind.CHOICE, es="sobrevuelo", choices=_OVERFLIGHTS),
)
_OPEN = Param("open", N_("Open to"), es="abierto", vocabulary="types")


def strays(state: State) -> list[str]:
    """The pieces that are not wholly on the table."""
    markers = [marker.name for marker in state.markers if marker.at and not on_table(state, marker.at)]
    return markers + [
        squadron.name
        for squadron in state.squadrons
        if squadron.on_table and not all(on_table(state, model.at) for model in squadron.living.values())
    ]


def table(play: Field, args: Args) -> None:
    play.update(width=args.whole("width", play.state.width), depth=args.whole("depth", play.state.depth))
    if outside := strays(play.state):
        raise Refused(_("That would leave {who} off the table.").format(who=listed(outside)))
    play.announce(N_('The table is {width}" by {depth}"'), width=play.state.width, depth=play.state.depth)


def zoom(play: Field, args: Args) -> None:
    play.update(scale=args.whole("inches", play.state.scale - 1 or 4))
    play.answer(N_('A square of the map is {inches}"'), Tone.DIM, inches=play.state.scale)


def outline(ground: Ground) -> str:
    corners = shown(ground.at) if ground.at == ground.to else f"{shown(ground.at)} - {shown(ground.to)}"
    return corners + f' r{figure(ground.radius)}"' * bool(ground.radius)


def ground(play: Field, args: Args) -> None:
    if len(play.state.ground) >= MOST_GROUND:
        raise Refused(_("A table has at most {limit} pieces of ground.").format(limit=MOST_GROUND))
    at = read_point(play.state, args.text("at"))
    to = read_point(play.state, args["to"]) if "to" in args else at
    if at == to and not args.number("radius"):
        raise Refused(_("Give the opposite corner with to=, or a radius."))
    piece = Ground(
        id=new_id(play),
        name=unused_name(play.state, args.text("name")),
        at=at,
        to=to,
        radius=args.number("radius"),
        open_to=several(args, _OPEN, TYPES),
    )
    play.update(ground=(*play.state.ground, piece))
    play.announce(N_("{ground} is impassable: {outline}"), ground=piece, outline=outline(piece))


def setting(house: House, param: Param) -> str:
    value = getattr(house, param.name)
    return word(_OVERFLIGHTS, value) if param.choices else figure(value)


def house(play: Field, args: Args) -> None:
    changed = [param for param in HOUSE if param.name in args]
    if changed:
        play.update(house=replace(play.state.house, **{param.name: args[param.name] for param in changed}))
    rules = " ".join(f"{param.word}={setting(play.state.house, param)}" for param in changed or HOUSE)
    (play.announce if changed else play.answer)(_("House rules: {rules}"), rules=rules)


def _fill_ground(sight: Sight, known: Known) -> Known:
    return {"name": proposed_name(sight.state, _("Ground")), "at": sight.look.square}


COMMANDS = (
    Command(
        "ground",
        "terreno",
        N_("Ground"),
        N_("Draw impassable ground: a rectangle between two corners, or a circle."),
        (
            AT._replace(required=True),
            Param("to", N_("To corner x,y"), es="hasta"),
            Param("radius", N_('Radius "'), Kind.NUMBER, es="radio", low=0, high=LARGEST_TABLE),
            NAME,
            _OPEN,
        ),
        ground,
        key="#",
        fill=_fill_ground,
    ),
    Command(
        "table",
        "mesa",
        N_("Table size"),
        N_("Set the table's size in inches."),
        (
            Param(
                "width", N_("West to east"), Kind.WHOLE, es="ancho", low=SMALLEST_TABLE, high=LARGEST_TABLE
            ).argument(required=False),
            Param(
                "depth", N_("North to south"), Kind.WHOLE, es="fondo", low=SMALLEST_TABLE, high=LARGEST_TABLE
            ).argument(required=False),
        ),
        table,
        key="T",
        fill=lambda sight, known: {"width": Implied(sight.state.width), "depth": Implied(sight.state.depth)},
    ),
    Command(
        "zoom",
        "zoom",
        N_("Zoom"),
        N_("Change how many inches a square of the map stands for."),
        (Param("inches", N_("Inches"), Kind.WHOLE, es="pulgadas", low=1, high=12).argument(required=False),),
        zoom,
        key="z",
        instant=True,
    ),
    Command(
        "house",
        "casa",
        N_("House rules"),
        N_("Set the template's size and the other figures that the text leaves open."),
        HOUSE,
        house,
        key="H",
        fill=lambda sight, known: {param.name: Implied(setting(sight.state.house, param)) for param in HOUSE},
    ),
)
