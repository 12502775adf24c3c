"""A silent attack on an unaware man [house]. The book has only the skills for it.

The attacker creeps up, with Stealth or Disguise against Notice. Unnoticed, he strikes as at a helpless man, and the damage
is multiplied by `house takedown`. Noticed, it is an ordinary blow.
"""

from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.pieces import change, now
from ryf_tui.games.ryf1942.field import Field, World
from ryf_tui.games.ryf1942.rules.battlefield.infiltration import Infiltration, Watch, infiltrate
from ryf_tui.games.ryf1942.rules.combat.melee import (
    Blow,
    allow_blow,
    blow_check,
    land_blow,
    strike_blow,
)
from ryf_tui.games.ryf1942.rules.combat.suppression import take_suppressing_fire
from ryf_tui.games.ryf1942.rules.dice.checks import Check, Given, report_left_over, term
from ryf_tui.games.ryf1942.rules.turns.actions import take_action, why_unable


def allow_takedown(play: Field, blow: Blow) -> None:
    allow_blow(play, blow)
    if not blow.target.standing:
        play.forbid(why_unable(blow.target))
    elif not blow.target.unaware:
        play.forbid(_("{who} is alert. Use melee.").format(who=blow.target.name))


def approach(blow: Blow, skill: str) -> Infiltration:
    return Infiltration([blow.unit], [Watch(blow.target, [blow.unit])], skill)


def surprise_check(world: World, blow: Blow) -> Check:
    off_guard = term(N_("off guard"), world.content.value("range", "point_blank"))
    return Check(blow_check(world, blow, Given()).throw, (off_guard,))


def take_down(play: Field, blow: Blow, skill: str, given: Given) -> None:
    """`given.mod` is for the approach. `given.totals` are the attacker's own two: the approach and the blow."""
    allow_takedown(play, blow)
    play.say(N_("{who} creeps up on {target}"), who=blow.unit, target=blow.target)
    noticed = infiltrate(play, approach(blow, skill), given._replace(totals=given.totals[:1]))
    play.fields["noticed"] = bool(noticed)
    for_the_blow = Given(0, given.totals[1:], given.damages)
    if noticed:
        strike_blow(play, blow._replace(unit=now(play, blow.unit)), for_the_blow)
    else:
        _strike_unseen(play, blow, for_the_blow)
    target = now(play, blow.target)
    play.fields["silent"] = not (noticed or target.standing)
    if play.fields["silent"]:
        play.say(N_("{who} goes down without a sound"), Tone.GOOD, who=target)
    elif target.standing:
        play.note(N_("{who} can raise the alarm"), Tone.WARNING, who=change(play, target, unaware=False))


def _strike_unseen(play: Field, blow: Blow, given: Given) -> None:
    """Unlike any other attack, it does not give a hidden attacker away."""
    play.fields.update(success=False, damage=0)
    if not take_suppressing_fire(play, [take_action(play, blow.unit)]):
        return
    blow = blow._replace(unit=change(play, blow.unit, aim=None))
    land_blow(play, blow, surprise_check(play, blow), given, play.state.house.takedown)
    report_left_over(play, given.damages[1:])
