"""The commands for a squadron's own actions: `move`, `declare`, `cqb` and `disembark`."""

from math import dist, inf

from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.stock import MOVE
from ryf_tui.games.planetfall.commands.binding import find_squadron, given_point, needed_point
from ryf_tui.games.planetfall.commands.form_defaults import (
    Known,
    chosen,
    fill_squadron,
    needing_a_point,
    without_points,
)
from ryf_tui.games.planetfall.commands.params import AT, FACING, SQUADRON
from ryf_tui.games.planetfall.field import Field, Sight
from ryf_tui.games.planetfall.rules.actions import (
    DECLARED,
    declare_action,
    extra_cqb,
    join_cqb,
    move_squadron,
)
from ryf_tui.games.planetfall.rules.transports import leave_transport, open_transport
from ryf_tui.games.planetfall.state import Squadron
from ryf_tui.games.planetfall.words import ACTIONS


def move(play: Field, args: Args) -> None:
    squadron = find_squadron(play.state, args.text("squadron"))
    move_squadron(play, squadron, needed_point(play, args), args.get("facing"))


def declare(play: Field, args: Args) -> None:
    declare_action(play, find_squadron(play.state, args.text("squadron")), args["action"])


def _fighters(play: Field, args: Args) -> tuple[Squadron, Squadron]:
    return find_squadron(play.state, args.text("squadron")), find_squadron(play.state, args.text("enemy"))


def cqb(play: Field, args: Args) -> None:
    join_cqb(play, *_fighters(play, args))


def _preview_cqb(play: Field, args: Args) -> None:
    if {"squadron", "enemy"} <= args.keys():
        squadron, enemy = _fighters(play, args)
        first, second = join_cqb(play, squadron, enemy)
        play.answer(N_("CQB: {first} against {second}"), first=first, second=second)
        for lander, other in ((squadron, enemy), (enemy, squadron)):
            if extra_cqb(play.state, lander, other.id) < extra_cqb(play.state, lander):
                message = N_("{who} was overflown, but adds that CQB only to another squadron's.")
                play.answer(message, Tone.DIM, who=other)


def disembark(play: Field, args: Args) -> None:
    squadron = find_squadron(play.state, args.text("squadron"))
    transport = open_transport(play, squadron)
    leave_transport(play, squadron, transport, given_point(play, args))


def _fill_move(sight: Sight, known: Known) -> Known:
    values = fill_squadron(sight, known)
    facing = find_squadron(sight.state, values["squadron"]).facing if values else ""
    return {**values, "at": sight.look.square, "facing": Implied(facing)}


def _fill_cqb(sight: Sight, known: Known) -> Known:
    if not (values := fill_squadron(sight, known)):
        return {}
    squadron = find_squadron(sight.state, values["squadron"])
    enemies = [other for other in sight.state.squadrons if other.on_table and other.army != squadron.army]
    nearest = min(
        enemies,
        key=lambda enemy: dist(enemy.at, squadron.at) if enemy.at and squadron.at else inf,
        default=None,
    )
    return {**values, "enemy": nearest.name if nearest else ""}


def _fill_disembark(sight: Sight, known: Known) -> Known:
    riders = [squadron for squadron in sight.state.squadrons if squadron.status == "aboard"]
    riders.sort(key=lambda squadron: str(squadron.transport) != sight.look.selected)
    rider = chosen(sight, known.get("squadron"), riders)
    return {"squadron": rider.name if rider else "", "at": sight.look.square}


_ACTION = Param("action", N_("Action"), Kind.CHOICE, es="acción", choices={a: ACTIONS[a] for a in DECLARED})

COMMANDS = (
    MOVE._replace(
        help=N_("Move a squadron, by where its lead model ends. With a tape it needs no point."),
        params=(SQUADRON, AT.argument(required=False), FACING),
        tailor=needing_a_point,
        run=move,
        fill=_fill_move,
    ),
    Command(
        "declare",
        "declarar",
        N_("Declare"),
        N_("Declare main fire, Focused Fire or Overwatch."),
        (SQUADRON, _ACTION.argument()),
        declare,
        key="f",
        fill=fill_squadron,
    ),
    Command(
        "cqb",
        "cqb",
        N_("CQB"),
        N_("Add up both sides' CQB, with that of the enemies overflown in a drop."),
        (SQUADRON, SQUADRON._replace(name="enemy", label=N_("Enemy"), es="enemigo")),
        cqb,
        key="c",
        preview=_preview_cqb,
        fill=_fill_cqb,
    ),
    Command(
        "disembark",
        "bajar",
        N_("Disembark"),
        N_("Set a squadron down from its transport."),
        (SQUADRON, AT),
        disembark,
        key="D",
        fill=_fill_disembark,
        tailor=without_points,
    ),
)
