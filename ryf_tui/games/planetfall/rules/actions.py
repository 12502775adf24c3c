"""What a squadron does in its activation, and what it may not do in the round that it lands."""

from collections.abc import Iterable
from math import dist

from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import listed
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.wording import figure
from ryf_tui.games.planetfall.field import (
    Field,
    Known,
    Sight,
    change,
    chosen,
    fill_squadron,
    find_squadron,
    standing,
)
from ryf_tui.games.planetfall.geometry import read_point, shown, step
from ryf_tui.games.planetfall.rules.activations import engage
from ryf_tui.games.planetfall.rules.deployment import set_down
from ryf_tui.games.planetfall.rules.footing import Footing
from ryf_tui.games.planetfall.state import Action, Point, Squadron, State
from ryf_tui.games.planetfall.words import ACTIONS, AT, FACING, SQUADRON

_NOT_ON_LANDING = ("move", "focused", "overwatch")
_DECLARED = {
    "fire": N_("{who} fires its main weapons"),
    "focused": N_("{who} makes Focused Fire"),
    "overwatch": N_("{who} goes on Overwatch"),
}


def _take(play: Field, squadron: Squadron, action: Action) -> Squadron:
    standing(squadron)
    if squadron.landed and action in _NOT_ON_LANDING:
        play.forbid(
            _("{who} has just landed, and cannot move, focus fire or overwatch.").format(who=squadron.name)
        )
    squadron = engage(play, squadron)
    if not play.state.round or action in squadron.actions:
        return squadron
    return change(play, squadron, actions=(*squadron.actions, action))


def move(play: Field, args: Args) -> None:
    squadron, to = find_squadron(play.state, args.text("squadron")), read_point(play.state, args.text("at"))
    inches = round(dist(standing(squadron), to), 1)
    squadron = set_down(play, _take(play, squadron, "move"), to, args.get("facing"))
    play.announce(N_('{who} moves {inches}" to {at}'), who=squadron, inches=figure(inches), at=shown(to))


def declare(play: Field, args: Args) -> None:
    squadron = _take(play, find_squadron(play.state, args.text("squadron")), args["action"])
    play.announce(_(_DECLARED[args["action"]]), who=squadron)


def still_overflown(state: State, squadron: Squadron) -> list[tuple[Squadron, int]]:
    pairs = ((state.squadron(enemy), number) for enemy, number in squadron.overflown)
    return [(enemy, number) for enemy, number in pairs if enemy.on_table and number in enemy.living]


def extra_cqb(state: State, squadron: Squadron, opponent: int = 0) -> int:
    """What the models that it overflew add against it. The opponent's own are counted already."""
    return sum(enemy.cqb for enemy, _number in still_overflown(state, squadron) if enemy.id != opponent)


def models_named(state: State, models: Iterable[tuple[int, int]]) -> str:
    pairs = ((state.squadron(squadron), number) for squadron, number in models)
    return listed([f"{s.name} #{number}" if len(s.models) > 1 else s.name for s, number in pairs], 5)


def _pools(play: Field, args: Args) -> dict[str, object]:
    squadron, enemy = (find_squadron(play.state, args.text(name)) for name in ("squadron", "enemy"))
    standing(enemy)
    if enemy.id == squadron.id:
        raise Refused(_("A squadron cannot fight itself."))
    if enemy.army == squadron.army:
        play.forbid(_("{who} and {other} are in the same army.").format(who=squadron.name, other=enemy.name))
    squadron = _take(play, squadron, "cqb")

    def pool(side: Squadron, other: Squadron, field: str) -> str:
        extra = extra_cqb(play.state, other, side.id)
        play.fields[field] = total = len(side.living) * side.cqb + extra
        bonus = _(" + {extra} overflown").format(extra=extra) * bool(extra)
        return f"{side.name} {len(side.living)} x {side.cqb}{bonus} = {total}"

    return {"first": pool(squadron, enemy, "cqb"), "second": pool(enemy, squadron, "enemy_cqb")}


def cqb(play: Field, args: Args) -> None:
    play.announce(N_("CQB: {first} against {second}"), **_pools(play, args))


def _preview_cqb(play: Field, args: Args) -> None:
    if {"squadron", "enemy"} <= args.keys():
        play.answer(N_("CQB: {first} against {second}"), **_pools(play, args))
        pair = [find_squadron(play.state, args.text(name)) for name in ("squadron", "enemy")]
        for lander, other in (pair, pair[::-1]):
            if extra_cqb(play.state, lander, other.id) < extra_cqb(play.state, lander):
                message = _("{who} was overflown, but adds that CQB only to another squadron's.")
                play.answer(message, Tone.DIM, who=other)


def _beside(state: State, squadron: Squadron, transport: Squadron) -> Point:
    footing, centre = Footing(state, squadron), transport.at or transport.models[0].at
    near = (squadron.base + transport.base) / 2 + 0.5
    spots = (
        step(centre, transport.facing + 180 + turn, near + gap)
        for gap in range(4)
        for turn in range(0, 360, 30)
    )
    spot = next((spot for spot in spots if footing.free(spot) and footing.formation(spot)), None)
    if spot is None:
        raise Refused(_("There is no room beside {who}. Give at=.").format(who=transport.name))
    return spot


def disembark(play: Field, args: Args) -> None:
    squadron = find_squadron(play.state, args.text("squadron"))
    if squadron.transport is None:
        raise Refused(_("{who} is not aboard a transport.").format(who=squadron.name))
    transport = play.state.squadron(squadron.transport)
    if transport.status != "destroyed":
        standing(transport)
        if transport.landed and not transport.assault:
            play.forbid(_("{who} has just landed, and is no Assault Vehicle.").format(who=transport.name))
    at = read_point(play.state, args["at"]) if "at" in args else _beside(play.state, squadron, transport)
    squadron = set_down(play, squadron, at, transport.facing)
    if transport.id == play.state.active and transport.assault and not squadron.activated:
        # An Assault Vehicle's passengers act at once, within its turn, so the other side loses none.
        play.update(active=squadron.id)
        change(play, squadron, activated=True)
    play.announce(N_("{who} leaves {transport} at {at}"), who=squadron, transport=transport, at=shown(at))


def _fill_move(sight: Sight, known: Known) -> Known:
    values = fill_squadron(sight, known)
    facing = find_squadron(sight.state, values["squadron"]).facing if values else ""
    return {**values, "at": sight.look.square, "facing": Implied(facing)}


def _fill_cqb(sight: Sight, known: Known) -> Known:
    if not (values := fill_squadron(sight, known)):
        return {}
    squadron = find_squadron(sight.state, values["squadron"])
    enemies = [other for other in sight.state.squadrons if other.on_table and other.army != squadron.army]
    nearest = min(enemies, key=lambda enemy: dist(standing(enemy), standing(squadron)), default=None)
    return {**values, "enemy": nearest.name if nearest else ""}


def _fill_disembark(sight: Sight, known: Known) -> Known:
    riders = [squadron for squadron in sight.state.squadrons if squadron.status == "aboard"]
    rider = chosen(
        sight, known.get("squadron"), sorted(riders, key=lambda s: str(s.transport) != sight.look.selected)
    )
    return {"squadron": rider.name if rider else "", "at": sight.look.square}


_ACTION = Param("action", N_("Action"), Kind.CHOICE, es="acción", choices={a: ACTIONS[a] for a in _DECLARED})

COMMANDS = (
    Command(
        "move",
        "mover",
        N_("Move"),
        N_("Move a squadron, by where its lead model ends."),
        (SQUADRON, AT.argument(), FACING),
        move,
        key="w",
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
    ),
)
