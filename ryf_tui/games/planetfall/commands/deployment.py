"""`place`: setting a squadron, one of its models or a marker on the table."""

from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.params import Args
from ryf_tui.engine.unused import warn_unused
from ryf_tui.games.planetfall.commands.binding import find_piece, needed_point
from ryf_tui.games.planetfall.commands.form_defaults import Known, needing_a_point, selected
from ryf_tui.games.planetfall.commands.params import AT, FACING, MODEL, PIECE
from ryf_tui.games.planetfall.field import Field, Sight
from ryf_tui.games.planetfall.geometry import shown
from ryf_tui.games.planetfall.rules.deployment import deploy, place_marker, place_model
from ryf_tui.games.planetfall.state import Ground, Marker, Squadron


def place(play: Field, args: Args) -> None:
    piece, at = find_piece(play.state, args.text("piece")), needed_point(play, args)
    if isinstance(piece, Ground):
        raise Refused(_("Ground does not move. Remove it and draw it again."))
    if not at:
        warn_unused(play, args, FACING, MODEL)
        if isinstance(piece, Squadron):
            piece = deploy(play, piece, None)
        play.announce(N_("{who} is on the table"), who=piece)
        return
    if isinstance(piece, Marker):
        warn_unused(play, args, FACING, MODEL)
        place_marker(play, piece, at)
    elif "model" in args:
        warn_unused(play, args, FACING)
        place_model(play, piece, args["model"], at)
        return
    else:
        deploy(play, piece, at, args.get("facing"))
    play.announce(N_("{who} is at {at}"), who=piece, at=shown(at))


def _fill(sight: Sight, known: Known) -> Known:
    waiting = [squadron for squadron in sight.state.squadrons if squadron.status == "undeployed"]
    piece = find_piece(sight.state, known["piece"]) if "piece" in known else selected(sight)
    if waiting and piece not in waiting and "piece" not in known:
        piece = waiting[0]
    facing = Implied(piece.facing if isinstance(piece, Squadron) else "")
    return {"piece": piece.name if piece else "", "at": sight.look.square, "facing": facing}


COMMANDS = (
    Command(
        "place",
        "situar",
        N_("Place"),
        N_("Deploy a squadron, or put right where a squadron, a model or a marker stands."),
        (PIECE, AT.argument(required=False), FACING, MODEL),
        place,
        key="P",
        fill=_fill,
        tailor=needing_a_point,
    ),
)
