"""The commands for the table itself: `ground`, `table`, `zoom` and `house`."""

from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.house import HouseRules, Listing
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.pieces import bring_in, new_id
from ryf_tui.games.planetfall.commands.binding import given_point, read_point
from ryf_tui.games.planetfall.commands.form_defaults import Known, proposed_name
from ryf_tui.games.planetfall.commands.params import AT, NAME, several
from ryf_tui.games.planetfall.field import Field, Sight, unused_name
from ryf_tui.games.planetfall.rules.table import outline, resize_table
from ryf_tui.games.planetfall.rules.tape import take_up_tape
from ryf_tui.games.planetfall.state import LARGEST_TABLE, MOST_GROUND, SMALLEST_TABLE, Ground
from ryf_tui.games.planetfall.words import TYPES

_OVERFLIGHTS = {"slide": "avance", "whole": "todo"}
HOUSE = (
    Param("template", N_('Template across "'), Kind.NUMBER, es="plantilla", low=0.5, high=24),
    Param("coherency", N_('Coherency "'), Kind.NUMBER, es="coherencia", low=0.5, high=12),
    Param("spacing", N_('Marker spacing "'), Kind.NUMBER, es="separación", low=0, high=24),
    Param("hit", N_("Strikes hit on"), Kind.WHOLE, es="impacto", low=2, high=6),
    Param("initiative", N_("Initiative d6"), Kind.WHOLE, es="iniciativa", low=1, high=10),
    Param("overflight", N_("Overflight"), Kind.CHOICE, es="sobrevuelo", choices=_OVERFLIGHTS),
    Param("tape", N_("Tape measure"), Kind.FLAG, es="cinta"),
)
HOUSE_RULES = HouseRules(HOUSE, Listing.TYPED, public=True)

_TO = Param("to", N_("To corner x,y"), es="hasta")
_RADIUS = Param("radius", N_('Radius "'), Kind.NUMBER, es="radio", low=0, high=LARGEST_TABLE)
_OPEN = Param("open", N_("Open to"), es="abierto", vocabulary="types")
_WIDTH = Param("width", N_("West to east"), Kind.WHOLE, es="ancho", low=SMALLEST_TABLE, high=LARGEST_TABLE)
_DEPTH = _WIDTH._replace(name="depth", label=N_("North to south"), es="fondo")


def house(play: Field, args: Args) -> None:
    HOUSE_RULES.run(play, args)
    if args.flag("tape"):
        take_up_tape(play)


def ground(play: Field, args: Args) -> None:
    if len(play.state.ground) >= MOST_GROUND:
        raise Refused(_("A table has at most {limit} pieces of ground.").format(limit=MOST_GROUND))
    at = read_point(play.state, args.text("at"))
    to, radius = given_point(play, args, "to") or at, args.number("radius")
    if at == to and not radius:
        raise Refused(_("Fill in to=, or else radius=."), option="to")
    name, open_to = unused_name(play.state, args.text("name")), several(args, _OPEN, TYPES)
    piece = Ground(id=new_id(play), name=name, at=at, to=to, radius=radius, open_to=open_to)
    bring_in(play, piece)
    play.announce(N_("{ground} is impassable: {outline}"), ground=piece, outline=outline(piece))


def table(play: Field, args: Args) -> None:
    resize_table(play, args.whole("width", play.state.width), args.whole("depth", play.state.depth))


def zoom(play: Field, args: Args) -> None:
    closer = play.state.scale - 1 if play.state.scale > 1 else 4
    play.update(scale=args.whole("inches", closer))
    play.answer(N_('A square of the map is {inches}"'), Tone.DIM, inches=play.state.scale)


def _fill_ground(sight: Sight, known: Known) -> Known:
    return {"name": proposed_name(sight.state, _("Ground")), "at": sight.look.square}


COMMANDS = (
    Command(
        "ground",
        "terreno",
        N_("Ground"),
        N_("Draw impassable ground: a rectangle between two corners, or a circle."),
        (AT._replace(required=True), _TO, _RADIUS, NAME, _OPEN),
        ground,
        key="#",
        fill=_fill_ground,
    ),
    Command(
        "table",
        "mesa",
        N_("Table size"),
        N_("Set the table's size in inches."),
        (_WIDTH.argument(required=False), _DEPTH.argument(required=False)),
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
    HOUSE_RULES.command(
        N_("Measure with a tape and give no points, or set the figures that the text leaves open."),
        es="casa",
        run=house,
        tailor=lambda _sight, params: tuple(sorted(params, key=lambda param: param.name != "tape")),
    ),
)
