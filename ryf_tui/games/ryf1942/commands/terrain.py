"""Distances between places, and the map's walls and size."""

from ryf_tui.engine.commands import Command
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.ground.maps import size_command
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.params import Args
from ryf_tui.engine.wording import figure
from ryf_tui.games.ryf1942.commands.drawing import SQUARE, TO, corners
from ryf_tui.games.ryf1942.commands.form_defaults import here
from ryf_tui.games.ryf1942.commands.params import DIST, PLACE
from ryf_tui.games.ryf1942.commands.places import whole_place
from ryf_tui.games.ryf1942.field import Field
from ryf_tui.games.ryf1942.rules.battlefield.places import distance, remember, steps_between
from ryf_tui.games.ryf1942.rules.battlefield.walls import build_or_clear, resize


def dist(play: Field, args: Args) -> None:
    first, second = whole_place(play, args.text("place")), whole_place(play, args.text("other"))
    if first == second or steps_between(play.state, first, second) is not None:
        message = _("That distance is fixed at {m} m.")
        raise Refused(message.format(m=figure(distance(play.state, first, second) or 0)))
    remember(play, first, second, args.number("m"))
    play.note(N_("From {first} to {second}: {m} m"), first=first, second=second, m=figure(args.number("m")))


def wall(play: Field, args: Args) -> None:
    build_or_clear(play, *corners(play.state, args))


def resize_map(play: Field, args: Args) -> None:
    resize(play, args.whole("columns"), args.whole("rows"))


_OTHER = PLACE._replace(name="other", es="hasta", label=N_("To"))

COMMANDS = (
    Command(
        "dist",
        "distancia",
        N_("Distance"),
        N_("Say how far apart two named places are."),
        (PLACE, _OTHER, DIST._replace(name="m", aliases=()).argument()),
        dist,
        fill=lambda sight, known: {"place": here(sight)},
    ),
    Command(
        "wall",
        "muro",
        N_("Wall"),
        N_("Build or clear walls on the map: a square, a line, or a room's outline."),
        (SQUARE, TO),
        wall,
        key="#",
        fill=lambda sight, known: {"square": sight.look.square},
    ),
    size_command(resize_map),
)
