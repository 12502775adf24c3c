"""Squadrons that ride in others: getting aboard, and getting out."""

from ryf_tui.engine.crowds import filed, remembered
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.pieces import change
from ryf_tui.games.planetfall.field import Field, require_on_table
from ryf_tui.games.planetfall.geometry import shown, step
from ryf_tui.games.planetfall.rules.deployment import set_down, stand_unplotted
from ryf_tui.games.planetfall.rules.footing import Footing
from ryf_tui.games.planetfall.state import Point, Squadron, State


@remembered
def _by_transport(squadrons: tuple[Squadron, ...]) -> dict[int | None, list[Squadron]]:
    return filed((each for each in squadrons if each.status == "aboard"), lambda rider: [rider.transport])


def passengers(state: State, transport: Squadron) -> list[Squadron]:
    return list(_by_transport(state.squadrons).get(transport.id, ()))


def embark(play: Field, squadron: Squadron, transport: Squadron) -> None:
    is_fit = transport.id != squadron.id and not transport.transport and not transport.gone
    if not is_fit or passengers(play.state, squadron):
        raise Refused(
            _("{transport} cannot carry {who}.").format(transport=transport.name, who=squadron.name)
        )
    if transport.army != squadron.army:
        play.forbid(_("{transport} is in another army.").format(transport=transport.name))
    change(play, squadron, status="aboard", transport=transport.id)


def open_transport(play: Field, squadron: Squadron) -> Squadron:
    """The transport that it is in, if it may get out now."""
    if squadron.transport is None:
        raise Refused(_("{who} is not aboard a transport.").format(who=squadron.name))
    transport = play.state.squadron(squadron.transport)
    if transport.status != "destroyed":
        require_on_table(transport)
        if transport.landed and not transport.assault:
            play.forbid(_("{who} has just landed, and is no Assault Vehicle.").format(who=transport.name))
    return transport


def _beside(state: State, squadron: Squadron, transport: Squadron) -> Point:
    """The nearest spot with room, behind the transport if it can be."""
    footing, centre = Footing(state, squadron), transport.at or transport.models[0].at
    near = (squadron.base + transport.base) / 2 + 0.5
    for gap in range(4):
        for turn in range(0, 360, 30):
            spot = step(centre, transport.facing + 180 + turn, near + gap)
            if footing.free(spot) and footing.formation(spot):
                return spot
    raise Refused(_("There is no room beside {who}. Fill in at=.").format(who=transport.name), option="at")


def leave_transport(play: Field, squadron: Squadron, transport: Squadron, at: Point | None) -> None:
    if not at and not (play.state.house.tape or transport.unplotted):
        at = _beside(play.state, squadron, transport)
    squadron = set_down(play, squadron, at, transport.facing) if at else stand_unplotted(play, squadron)
    if transport.id == play.state.active and transport.assault and not squadron.activated:
        # An Assault Vehicle's passengers act at once, within its turn, so the other side loses none.
        play.update(active=squadron.id)
        change(play, squadron, activated=True)
    message = N_("{who} leaves {transport} at {at}") if at else N_("{who} leaves {transport}")
    play.announce(message, who=squadron, transport=transport, at=shown(at) if at else "")
