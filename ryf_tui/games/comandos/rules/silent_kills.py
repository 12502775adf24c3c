"""Killing in silence: it needs surprise, and any success kills."""

from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.pieces import change
from ryf_tui.games.comandos.field import Field
from ryf_tui.games.comandos.rules import actions, rolls, wounds
from ryf_tui.games.comandos.rules.actions import Attempt
from ryf_tui.games.comandos.rules.degrees import Degree
from ryf_tui.games.comandos.rules.rolls import Result
from ryf_tui.games.comandos.skills import SILENT_KILL
from ryf_tui.games.comandos.state import Unit


def stalk(play: Field, unit: Unit, target: Unit) -> Attempt:
    actions.must_be_alive(play, target)
    if target.takes_turns:
        play.forbid(_("A silent kill needs surprise, and {who} is alert.").format(who=target.name))
    return Attempt(unit, rolls.check_of(play, unit, SILENT_KILL), actions.take_action(play, unit))


def kill_in_silence(play: Field, attempt: Attempt, target: Unit) -> Result:
    unit, result = attempt.unit, rolls.throw(play, attempt.check)
    text, outline = N_("{who} creeps up on {target}: {result}"), N_("{who} creeps up on {target}: {degree}")
    rolls.tell_roll(play, result, text, outline, who=unit, target=target)
    rolls.suffer(play, unit, result)
    with play.details():
        if result.degree.succeeds:
            change(play, unit, dealt=unit.dealt + target.hp)
            wounds.fall(play, change(play, target, dead=True, hp=0, taken=target.taken + target.hp))
        elif result.degree is not Degree.LOW_FAILURE and target.unaware:
            # A low failure does the one who made it no harm, so only worse ones give the game away.
            play.announce(N_("{who} is ALERT"), Tone.DANGER, who=change(play, target, unaware=False))
    actions.earn_second(play, unit, attempt.action, result.degree)
    return result
