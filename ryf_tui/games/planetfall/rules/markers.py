"""Placing drop and artillery markers."""

from math import dist

from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.grammar import quote
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import listed
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.records import by_id, replace
from ryf_tui.engine.wording import figure
from ryf_tui.games.planetfall.field import Field, Known, Sight, new_id, proposed_name, unused_name
from ryf_tui.games.planetfall.geometry import HAIR, read_point, shown
from ryf_tui.games.planetfall.rules import placing
from ryf_tui.games.planetfall.rules.armies import army_in_view, muster
from ryf_tui.games.planetfall.rules.scatter import exact, marker_risk
from ryf_tui.games.planetfall.state import MOST_MARKERS, Army, Marker, MarkerKind, State, UnitType
from ryf_tui.games.planetfall.words import ANGLE, AT, FACTION, KINDS, NAME, ONLY, TYPES, VALUE, word

KIND = Param("kind", N_("Kind"), Kind.CHOICE, es="tipo", choices=KINDS)


def why_too_close(state: State, marker: Marker) -> str:
    """Spacing holds between all markers, whoever owns them: that is how one denies ground."""
    for other in state.markers:
        if marker.at and other.at and other.id != marker.id and not other.spent:
            apart = dist(marker.at, other.at)
            if apart < state.house.spacing - HAIR:
                message = _('Markers stand at least {least}" apart, and {other} is {apart}" away.')
                return message.format(
                    least=figure(state.house.spacing), other=other.name, apart=figure(apart)
                )
    return ""


def _why_too_many(state: State, army: Army, kind: MarkerKind, only: UnitType | None) -> str:
    left = placing.left(state, army, kind)
    if left[only]:
        return ""
    if left:
        types = [word(TYPES, slot) if slot else _("any squadron") for slot in left]
        return _("The markers that {army} has left are for: {types}.").format(
            army=army.name, types=listed(types)
        )
    return _("{army} has {rule} {allowed}, and no marker left.").format(
        army=army.name,
        rule="Sky Drop Nexus" if kind == "drop" else "Artillery Support",
        allowed=placing.allowance(state, army, kind).total(),
    )


def _why_not_now(state: State, army: Army, kind: MarkerKind) -> str:
    if state.round:
        return _("Markers are placed before the battle starts.")
    if waiting := [squadron.name for squadron in state.squadrons if squadron.status == "undeployed"]:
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


def _slot(state: State, army: Army, kind: MarkerKind) -> UnitType | None:
    """A marker serves any squadron, until only those of a restricted Nexus are left."""
    left = placing.left(state, army, kind)
    return None if left[None] else next(iter(left), None)


def _lay(play: Field, args: Args) -> Marker:
    army, kind = muster(play, args.text("faction")), args["kind"]
    value = args.get("value") or getattr(army, kind)
    if not value:
        message = _("The text gives {faction} no starting die for this marker. Enter it from the ORBAT.")
        raise Refused(message.format(faction=army.faction), remedy=f"army {quote(army.name)}")
    only = args.get("only") or _slot(play.state, army, kind)
    marker = Marker(
        id=new_id(play),
        name=unused_name(play.state, args.text("name")),
        army=army.id,
        kind=kind,
        value=value,
        at=read_point(play.state, args["at"]) if "at" in args else None,
        angle=args.whole("angle"),
        only=None if only == "any" or kind == "artillery" else only,
    )
    # With no list entered there is nothing to count against, and the marker is a plain look-up.
    if play.state.squadrons_of(army.id):
        too_many = _why_too_many(play.state, army, kind, marker.only)
        play.object_to(too_many or _why_not_now(play.state, army, kind))
    play.object_to(why_too_close(play.state, marker))
    return marker


def place_marker(play: Field, args: Args) -> None:
    if len(play.state.markers) >= MOST_MARKERS:
        raise Refused(_("A game has at most {limit} markers.").format(limit=MOST_MARKERS))
    marker = _lay(play, args)
    play.update(markers=(*play.state.markers, marker))
    if not play.state.round:
        play.update(turn=placing.from_turn(replace(play.state, turn=marker.army), after=True)[0].id)
    play.fields["value"] = marker.value
    message = _("{army} places {marker} ({kind}) at {at}: die {value}")
    play.announce(
        message if marker.at else N_("{army} takes {marker} ({kind}): die {value}"),
        army=play.state.army(marker.army),
        marker=marker,
        kind=word(KINDS, marker.kind),
        at=shown(marker.at) if marker.at else "",
        value=marker.value,
    )


def _preview(play: Field, args: Args) -> None:
    if {"name", "faction", "kind"} <= args.keys():
        marker = _lay(play, args)
        if (risk := marker_risk(play.state, marker)) is not None:
            message = _("With die {value}, {risk} of scatters from here leave the table")
            play.answer(message, value=marker.value, risk=exact(risk))


def _fill(sight: Sight, known: Known) -> Known:
    state = sight.state
    kind: MarkerKind = placing.stage(state) or "drop"
    if "kind" in known:
        kind = "drop" if KIND.read(known["kind"]) == "drop" else "artillery"
    values = {"kind": word(KINDS, kind), "at": sight.look.square}
    values["name"] = proposed_name(state, _("Drop") if kind == "drop" else _("Salvo"))
    army = (
        next(iter(placing.placers(state, kind)), None)
        or by_id(state.armies, state.turn)
        or army_in_view(sight)
    )
    if "faction" in known:
        army = muster(Field.scratch(state, sight.content), known["faction"])
    if army:
        only = _slot(state, army, kind)
        values |= {"faction": army.name, "value": Implied(getattr(army, kind) or "")}
        values["only"] = Implied(word(TYPES, only) if only else "")
    return values


COMMANDS = (
    Command(
        "marker",
        "marcador",
        N_("Marker"),
        N_("Place a drop or artillery marker, with its faction's starting die."),
        (AT, NAME, FACTION._replace(required=True), KIND._replace(required=True), ONLY, VALUE, ANGLE),
        place_marker,
        key="m",
        preview=_preview,
        fill=_fill,
        footer=True,
    ),
)
