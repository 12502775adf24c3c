"""What a squadron does in its activation, and what it may not do in the round that it lands."""

from collections.abc import Iterable
from math import dist

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import listed
from ryf_tui.engine.pieces import change
from ryf_tui.engine.wording import figure
from ryf_tui.games.planetfall.field import Field, require_on_table
from ryf_tui.games.planetfall.geometry import shown
from ryf_tui.games.planetfall.rules.activations import engage
from ryf_tui.games.planetfall.rules.deployment import set_down, stand_unplotted
from ryf_tui.games.planetfall.state import Action, Point, Squadron, State

_NOT_ON_LANDING = ("move", "focused", "overwatch")
DECLARED = {
    "fire": N_("{who} fires its main weapons"),
    "focused": N_("{who} makes Focused Fire"),
    "overwatch": N_("{who} goes on Overwatch"),
}


def _take(play: Field, squadron: Squadron, action: Action) -> Squadron:
    require_on_table(squadron)
    if squadron.landed and action in _NOT_ON_LANDING:
        message = _("{who} has just landed, and cannot move, focus fire or overwatch.")
        play.forbid(message.format(who=squadron.name))
    squadron = engage(play, squadron)
    if not play.state.round or action in squadron.actions:
        return squadron
    return change(play, squadron, actions=(*squadron.actions, action))


def move_squadron(play: Field, squadron: Squadron, to: Point | None, facing: int | None = None) -> None:
    start, squadron = squadron.at, _take(play, squadron, "move")
    squadron = set_down(play, squadron, to, facing) if to else stand_unplotted(play, squadron)
    if start and to:
        inches = figure(round(dist(start, to), 1))
        play.announce(N_('{who} moves {inches}" to {at}'), who=squadron, inches=inches, at=shown(to))
    else:
        play.announce(N_("{who} moves"), who=squadron)


def declare_action(play: Field, squadron: Squadron, action: Action) -> None:
    play.announce(DECLARED[action], who=_take(play, squadron, action))


def still_overflown(state: State, squadron: Squadron) -> list[tuple[Squadron, int]]:
    pairs = ((state.squadron(enemy), number) for enemy, number in squadron.overflown)
    return [(enemy, number) for enemy, number in pairs if enemy.on_table and number in enemy.living]


def extra_cqb(state: State, squadron: Squadron, opponent: int = 0) -> int:
    """What the models that it overflew add against it. The opponent's own are counted already."""
    return sum(enemy.cqb for enemy, _number in still_overflown(state, squadron) if enemy.id != opponent)


def models_named(state: State, models: Iterable[tuple[int, int]]) -> str:
    pairs = ((state.squadron(squadron), number) for squadron, number in models)
    return listed([f"{s.name} #{number}" if len(s.models) > 1 else s.name for s, number in pairs], 5)


def _pool(play: Field, side: Squadron, other: Squadron, field: str) -> str:
    extra = extra_cqb(play.state, other, side.id)
    total = len(side.living) * side.cqb + extra
    play.fields[field] = total
    bonus = _(" + {extra} overflown").format(extra=extra) if extra else ""
    return f"{side.name} {len(side.living)} x {side.cqb}{bonus} = {total}"


def join_cqb(play: Field, squadron: Squadron, enemy: Squadron) -> tuple[str, str]:
    """Take the action, and give the sum of each side's CQB."""
    require_on_table(enemy)
    if enemy.id == squadron.id:
        raise Refused(_("A squadron cannot fight itself."))
    if enemy.army == squadron.army:
        play.forbid(_("{who} and {other} are in the same army.").format(who=squadron.name, other=enemy.name))
    squadron = _take(play, squadron, "cqb")
    first, second = _pool(play, squadron, enemy, "cqb"), _pool(play, enemy, squadron, "enemy_cqb")
    play.announce(N_("CQB: {first} against {second}"), first=first, second=second, about=[squadron, enemy])
    return first, second
