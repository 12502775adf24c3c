"""Smoke candles, which only a cannon fires."""

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import N_
from ryf_tui.games.ryf1942.content import Weapon
from ryf_tui.games.ryf1942.field import Field
from ryf_tui.games.ryf1942.rules.battlefield.ground import called
from ryf_tui.games.ryf1942.rules.combat.ammunition import spend
from ryf_tui.games.ryf1942.rules.combat.shots import Action, Attack, describe, plan
from ryf_tui.games.ryf1942.rules.combat.suppression import step_out
from ryf_tui.games.ryf1942.rules.dice.checks import Check, roll_check
from ryf_tui.games.ryf1942.rules.explosives.blasts import Blast, come_down
from ryf_tui.games.ryf1942.rules.explosives.scatter import land
from ryf_tui.games.ryf1942.state import Unit


def candle_shot(play: Field, gunner: Unit, at: str, attack: Attack) -> tuple[Action, Check]:
    action = plan(play, gunner, attack.gun(play, gunner, at), attack)
    shot = describe(play, action, at, 0, attack)
    if not shot.check:
        raise Refused(str(shot.why_spent))
    return action, shot.check


def fire_candle(play: Field, gunner: Unit, at: str, attack: Attack, candle: Weapon) -> None:
    action, _check = candle_shot(play, gunner, at, attack)
    play.object_to(*action.objections)
    if not (unit := step_out(play, gunner)):
        return
    # Suppression may have hurt the gunner, and so changed the roll.
    action, check = candle_shot(play, unit, at, attack)
    spend(play, action.gun, 1)
    result = roll_check(play, check, attack.given)
    facts = result.facts(N_("on target"), N_("off target"))
    play.say(
        N_("{who} fires a smoke candle at {place}: {sum}: {verdict}"),
        who=unit,
        place=called(play.state, at),
        **facts,
    )
    come_down(play, Blast(candle, land(play, at, on_target=result.success)))
