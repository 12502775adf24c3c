"""`marker`: a new drop or artillery marker."""

from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import quote
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.pieces import new_id
from ryf_tui.engine.records import by_id
from ryf_tui.engine.unused import warn_unused
from ryf_tui.engine.wording import figure, word
from ryf_tui.games.planetfall.commands.binding import given_point, muster
from ryf_tui.games.planetfall.commands.form_defaults import Known, army_in_view, proposed_name, without_points
from ryf_tui.games.planetfall.commands.params import ANGLE, AT, FACTION, NAME, ONLY, VALUE
from ryf_tui.games.planetfall.field import Field, Sight, unused_name
from ryf_tui.games.planetfall.rules.markers import (
    add_marker,
    check_new_marker,
    next_restriction,
    starting_die,
)
from ryf_tui.games.planetfall.rules.placing import placers, stage
from ryf_tui.games.planetfall.rules.scatter import exact, marker_risk
from ryf_tui.games.planetfall.state import MOST_MARKERS, Marker, MarkerKind
from ryf_tui.games.planetfall.words import KINDS, TYPES

KIND = Param("kind", N_("Kind"), Kind.CHOICE, es="tipo", choices=KINDS)


def _described(play: Field, args: Args) -> Marker:
    army, kind = muster(play, args.text("faction")), args["kind"]
    value = args.get("value") or starting_die(army, kind)
    if not value:
        message = _("The text gives {faction} no starting die for this marker. Enter it from the ORBAT.")
        raise Refused(message.format(faction=army.faction), remedy=f"army {quote(army.name)}")
    if kind == "artillery":
        warn_unused(play, args, ONLY)
    only = args.get("only") or next_restriction(play.state, army, kind)
    return Marker(
        id=new_id(play),
        name=unused_name(play.state, args.text("name")),
        army=army.id,
        kind=kind,
        value=value,
        at=given_point(play, args),
        angle=args.whole("angle"),
        only=None if only == "any" or kind == "artillery" else only,
    )


def place_marker(play: Field, args: Args) -> None:
    if len(play.state.markers) >= MOST_MARKERS:
        raise Refused(_("A game has at most {limit} markers.").format(limit=MOST_MARKERS))
    add_marker(play, _described(play, args))


def _preview(play: Field, args: Args) -> None:
    if {"name", "faction", "kind"} <= args.keys():
        marker = _described(play, args)
        check_new_marker(play, marker)
        if play.state.house.tape:
            message = N_('Die {value}. Keep it {spacing}" from every other marker')
            play.answer(message, value=marker.value, spacing=figure(play.state.house.spacing))
        elif (risk := marker_risk(play.state, marker)) is not None:
            message = N_("With die {value}, {risk} of scatters from here leave the table")
            play.answer(message, value=marker.value, risk=exact(risk))
        else:
            play.answer(
                N_("With no point it cannot be used. On a real table, measure by tape (H)."), Tone.WARNING
            )


def _fill(sight: Sight, known: Known) -> Known:
    state = sight.state
    kind: MarkerKind = stage(state) or "drop"
    if "kind" in known:
        kind = "drop" if KIND.read(known["kind"]) == "drop" else "artillery"
    values = {"kind": word(KINDS, kind), "at": sight.look.square}
    values["name"] = proposed_name(state, _("Drop") if kind == "drop" else _("Salvo"))
    army = next(iter(placers(state, kind)), None) or by_id(state.armies, state.turn) or army_in_view(sight)
    if "faction" in known:
        army = muster(Field.scratch(state, sight.content), known["faction"])
    if army:
        only = next_restriction(state, army, kind)
        values |= {"faction": army.name, "value": Implied(starting_die(army, kind) or "")}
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
        tailor=without_points,
        footer=True,
    ),
)
