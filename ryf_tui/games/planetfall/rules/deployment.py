"""Setting squadrons and markers on the table, which is no action of theirs."""

from math import dist

from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.params import Args
from ryf_tui.engine.records import replace
from ryf_tui.engine.wording import figure
from ryf_tui.games.planetfall.field import Field, Known, Sight, change, find_piece, selected, standing
from ryf_tui.games.planetfall.geometry import HAIR, read_point, rounded, shown
from ryf_tui.games.planetfall.rules.footing import Footing, stood
from ryf_tui.games.planetfall.rules.markers import why_too_close
from ryf_tui.games.planetfall.state import Ground, Marker, Point, Squadron
from ryf_tui.games.planetfall.words import AT, FACING, MODEL, SQUADRON


def _check_spot(play: Field, footing: Footing, at: Point) -> None:
    squadron = footing.squadron
    if not footing.inside(at):
        raise Refused(
            _("At {at} the base of {who} overhangs the table.").format(at=shown(at), who=squadron.name)
        )
    obstacle = footing.obstacle(at)
    if isinstance(obstacle, Ground):
        play.forbid(_("{ground} is impassable to {who}.").format(ground=obstacle.name, who=squadron.name))
    elif obstacle and obstacle.army == squadron.army:
        play.forbid(_("That is on a base of {other}.").format(other=obstacle.name))
    elif obstacle:
        play.forbid(_('That is within 1" of {other}.').format(other=obstacle.name))


def _shifted(squadron: Squadron, to: Point) -> list[Point]:
    x, y = squadron.at or to
    return [rounded(model.at[0] + to[0] - x, model.at[1] + to[1] - y) for model in squadron.living.values()]


def set_down(
    play: Field, squadron: Squadron, at: Point, facing: int | None = None, *, reform: bool = False
) -> Squadron:
    """Put the lead model there. The rest keep their formation where they can, and else form up round it."""
    keeps = squadron.on_table and facing in (None, squadron.facing) and not reform
    squadron = replace(squadron, facing=squadron.facing if facing is None else facing)
    footing = Footing(play.state, squadron)
    footing.check_size()
    _check_spot(play, footing, at)
    spots = _shifted(squadron, at) if keeps else None
    if not spots or not all(map(footing.free, spots)):
        spots = footing.formation(at)
    if not spots:
        no_room = _("There is no room at {at} for all of {who}.").format(at=shown(at), who=squadron.name)
        if not (spots := footing.formation(at, footing.inside)):
            raise Refused(no_room)
        play.forbid(no_room)
    return change(
        play, squadron, status="table", transport=None, facing=squadron.facing, models=stood(squadron, spots)
    )


def deploy(play: Field, squadron: Squadron, at: Point, facing: int | None = None) -> Squadron:
    if squadron.gone:
        play.forbid(_("{who} has been destroyed.").format(who=squadron.name))
        squadron = change(
            play, squadron, models=tuple(replace(m, damage=0, destroyed=False) for m in squadron.models)
        )
    if squadron.status == "reserve" and play.state.round:
        play.forbid(_("Reserves arrive only by Sky Drop."))
    return set_down(play, squadron, at, facing)


def _place_model(play: Field, squadron: Squadron, number: int, at: Point) -> None:
    standing(squadron)
    if number not in squadron.living:
        raise Refused(_("{who} has no model {number}.").format(who=squadron.name, number=number))
    _check_spot(play, Footing(play.state, squadron), at)
    gaps = [dist(model.at, at) - squadron.base for n, model in squadron.living.items() if n != number]
    if gaps and min(gaps) < -HAIR:
        play.forbid(_("That is on a base of {other}.").format(other=squadron.name))
    if gaps and min(gaps) > play.state.house.coherency + HAIR:
        play.forbid(
            _('That is out of coherency, which is {inches}".').format(
                inches=figure(play.state.house.coherency)
            )
        )
    spots = [at if n == number else model.at for n, model in squadron.living.items()]
    change(play, squadron, models=stood(squadron, spots))
    play.announce(N_("{who}, model {number}, is at {at}"), who=squadron, number=number, at=shown(at))


def place_marker(play: Field, marker: Marker, at: Point) -> Marker:
    marker = change(play, marker, at=at)
    play.object_to(why_too_close(play.state, marker))
    return marker


def place(play: Field, args: Args) -> None:
    piece, at = find_piece(play.state, args.text("piece")), read_point(play.state, args.text("at"))
    if isinstance(piece, Ground):
        raise Refused(_("Ground does not move. Remove it and draw it again."))
    if isinstance(piece, Marker):
        piece = place_marker(play, piece, at)
    elif "model" in args:
        _place_model(play, piece, args["model"], at)
        return
    else:
        piece = deploy(play, piece, at, args.get("facing"))
    play.announce(N_("{who} is at {at}"), who=piece, at=shown(at))


def _fill(sight: Sight, known: Known) -> Known:
    waiting = [squadron for squadron in sight.state.squadrons if squadron.status == "undeployed"]
    piece = find_piece(sight.state, known["piece"]) if "piece" in known else selected(sight)
    if waiting and piece not in waiting and "piece" not in known:
        piece = waiting[0]
    facing = Implied(piece.facing if isinstance(piece, Squadron) else "")
    return {"piece": piece.name if piece else "", "at": sight.look.square, "facing": facing}


PIECE = SQUADRON._replace(name="piece", label=N_("Piece"), es="pieza", vocabulary="pieces")

COMMANDS = (
    Command(
        "place",
        "situar",
        N_("Place"),
        N_("Deploy a squadron, or put right where a squadron, a model or a marker stands."),
        (PIECE, AT.argument(), FACING, MODEL),
        place,
        key="P",
        fill=_fill,
    ),
)
