"""Setting squadrons and markers on the table, which is no action of theirs."""

from math import dist

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.pieces import change
from ryf_tui.engine.records import replace
from ryf_tui.engine.wording import figure
from ryf_tui.games.planetfall.field import Field, standing
from ryf_tui.games.planetfall.geometry import HAIR, rounded, shown
from ryf_tui.games.planetfall.rules.footing import Footing, stood
from ryf_tui.games.planetfall.rules.markers import why_too_close
from ryf_tui.games.planetfall.state import Ground, Marker, Point, Squadron


def _check_spot(play: Field, footing: Footing, at: Point) -> None:
    squadron = footing.squadron
    if not footing.inside(at):
        message = _("At {at} the base of {who} overhangs the table.")
        raise Refused(message.format(at=shown(at), who=squadron.name))
    obstacle = footing.obstacle(at)
    if isinstance(obstacle, Ground):
        play.forbid(_("{ground} is impassable to {who}.").format(ground=obstacle.name, who=squadron.name))
    elif obstacle and obstacle.army == squadron.army:
        play.forbid(_("That is on a base of {other}.").format(other=obstacle.name))
    elif obstacle:
        play.forbid(_('That is within 1" of {other}.').format(other=obstacle.name))


def shifted(squadron: Squadron, to: Point) -> list[Point]:
    x, y = squadron.at or to
    return [rounded(model.at[0] + to[0] - x, model.at[1] + to[1] - y) for model in squadron.living.values()]


def stand_on(play: Field, squadron: Squadron, spots: list[Point]) -> Squadron:
    models = stood(squadron, spots)
    return change(
        play, squadron, status="table", transport=None, facing=squadron.facing, models=models, unplotted=False
    )


def stand_unplotted(play: Field, squadron: Squadron) -> Squadron:
    """On the table, wherever its player has put it."""
    return change(play, squadron, status="table", transport=None, facing=squadron.facing, unplotted=True)


def set_down(
    play: Field, squadron: Squadron, at: Point, facing: int | None = None, *, reform: bool = False
) -> Squadron:
    """Put the lead model there. The rest keep their formation where they can, and else form up round it."""
    keeps = squadron.plotted and facing in (None, squadron.facing) and not reform
    squadron = replace(squadron, facing=squadron.facing if facing is None else facing)
    footing = Footing(play.state, squadron)
    footing.check_size()
    _check_spot(play, footing, at)
    spots = shifted(squadron, at) if keeps else None
    if not spots or not all(map(footing.free, spots)):
        spots = footing.formation(at)
    if not spots:
        no_room = _("There is no room at {at} for all of {who}.").format(at=shown(at), who=squadron.name)
        if not (spots := footing.formation(at, footing.inside)):
            raise Refused(no_room)
        play.forbid(no_room)
    return stand_on(play, squadron, spots)


def deploy(play: Field, squadron: Squadron, at: Point | None, facing: int | None = None) -> Squadron:
    if squadron.gone:
        play.forbid(_("{who} has been destroyed.").format(who=squadron.name))
        restored = tuple(replace(model, damage=0, destroyed=False) for model in squadron.models)
        squadron = change(play, squadron, models=restored)
    if squadron.status == "reserve" and play.state.round:
        play.forbid(_("Reserves arrive only by Sky Drop."))
    return set_down(play, squadron, at, facing) if at else stand_unplotted(play, squadron)


def place_model(play: Field, squadron: Squadron, number: int, at: Point) -> None:
    standing(squadron)
    if number not in squadron.living:
        raise Refused(_("{who} has no model {number}.").format(who=squadron.name, number=number))
    _check_spot(play, Footing(play.state, squadron), at)
    gaps = [dist(model.at, at) - squadron.base for n, model in squadron.living.items() if n != number]
    coherency = play.state.house.coherency
    if gaps and min(gaps) < -HAIR:
        play.forbid(_("That is on a base of {other}.").format(other=squadron.name))
    if gaps and min(gaps) > coherency + HAIR:
        play.forbid(_('That is out of coherency, which is {inches}".').format(inches=figure(coherency)))
    stand_on(play, squadron, [at if n == number else model.at for n, model in squadron.living.items()])
    play.announce(N_("{who}, model {number}, is at {at}"), who=squadron, number=number, at=shown(at))


def place_marker(play: Field, marker: Marker, at: Point) -> Marker:
    marker = change(play, marker, at=at)
    play.object_to(why_too_close(play.state, marker))
    return marker
