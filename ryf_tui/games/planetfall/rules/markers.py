"""Placing drop and artillery markers."""

from math import dist

from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import listed
from ryf_tui.engine.pieces import bring_in
from ryf_tui.engine.records import replace
from ryf_tui.engine.wording import figure, word
from ryf_tui.games.planetfall.field import Field
from ryf_tui.games.planetfall.geometry import HAIR, shown
from ryf_tui.games.planetfall.rules import placing
from ryf_tui.games.planetfall.state import Army, Marker, MarkerKind, State, UnitType
from ryf_tui.games.planetfall.words import KINDS, TYPES


def why_too_close(state: State, marker: Marker) -> str:
    """Spacing holds between all markers, whoever owns them: that is how one denies ground."""
    least = state.house.spacing
    for other in state.markers:
        if marker.at and other.at and other.id != marker.id and not other.spent:
            apart = dist(marker.at, other.at)
            if apart < least - HAIR:
                message = _('Markers stand at least {least}" apart, and {other} is {apart}" away.')
                return message.format(least=figure(least), other=other.name, apart=figure(apart))
    return ""


def _why_too_many(state: State, army: Army, marker: Marker) -> str:
    left = placing.left(state, army, marker.kind)
    if left[marker.only]:
        return ""
    if left:
        types = listed([word(TYPES, slot) if slot else _("any squadron") for slot in left])
        return _("The markers that {army} has left are for: {types}.").format(army=army.name, types=types)
    rule = "Sky Drop Nexus" if marker.kind == "drop" else "Artillery Support"
    allowed = placing.allowance(state, army, marker.kind).total()
    message = _("{army} has {rule} {allowed}, and no marker left.")
    return message.format(army=army.name, rule=rule, allowed=allowed)


def _why_not_now(state: State, army: Army, kind: MarkerKind) -> str:
    if state.round:
        return _("Markers are placed before the battle starts.")
    if waiting := placing.undeployed(state):
        return _("Forces deploy before markers. Place or reserve {who}.").format(who=listed(waiting, 3))
    if kind == "artillery" and (before := placing.placers(state, "drop")):
        return _("Drop markers come first. {army} must place its own, or pass.").format(army=before[0].name)
    if kind == "drop" and any(marker.kind == "artillery" for marker in state.markers):
        return _("Drop markers come before artillery markers.")
    if kind in army.declined:
        return _("{army} has passed on these markers.").format(army=army.name)
    if placing.needs_roll(state, kind):
        return _("Roll initiative first, to see who begins placing.")
    placers = placing.placers(state, kind)
    if placers and placers[0].id != army.id:
        return _("It is for {army} to place a marker.").format(army=placers[0].name)
    return ""


def starting_die(army: Army, kind: MarkerKind) -> int | None:
    return army.drop if kind == "drop" else army.artillery


def next_restriction(state: State, army: Army, kind: MarkerKind) -> UnitType | None:
    """A marker serves any squadron, until only those of a restricted Nexus are left."""
    left = placing.left(state, army, kind)
    return None if left[None] else next(iter(left), None)


def check_new_marker(play: Field, marker: Marker) -> None:
    state, army = play.state, play.state.army(marker.army)
    # With no list entered there is nothing to count against, and the marker is a plain look-up.
    if state.squadrons_of(army.id):
        play.object_to(_why_too_many(state, army, marker) or _why_not_now(state, army, marker.kind))
    play.object_to(why_too_close(state, marker))


def add_marker(play: Field, marker: Marker) -> None:
    check_new_marker(play, marker)
    bring_in(play, marker)
    if not play.state.round:
        following = placing.from_turn(replace(play.state, turn=marker.army), after=True)[0]
        play.update(turn=following.id)
    play.fields["value"] = marker.value
    army, kind = play.state.army(marker.army), word(KINDS, marker.kind)
    if marker.at:
        message = N_("{army} places {marker} ({kind}) at {at}: die {value}")
        play.announce(message, army=army, marker=marker, kind=kind, at=shown(marker.at), value=marker.value)
    else:
        message = N_("{army} takes {marker} ({kind}): die {value}")
        if play.state.house.tape:
            message = N_("{army} places {marker} ({kind}): die {value}")
        play.announce(message, army=army, marker=marker, kind=kind, value=marker.value)
