"""Fighting with bare hands."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from ryf_tui.engine.crowds import for_each
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.pieces import bring_in, change, new_id, now, take_out
from ryf_tui.engine.records import HasId
from ryf_tui.engine.wording import phrase
from ryf_tui.games.comandos.field import Field, for_each_unit
from ryf_tui.games.comandos.rules import actions, rolls, wounds
from ryf_tui.games.comandos.rules.actions import Action, Attempt
from ryf_tui.games.comandos.rules.degrees import Degree
from ryf_tui.games.comandos.rules.rolls import Check, Modifier, Result
from ryf_tui.games.comandos.skills import BRAWL
from ryf_tui.games.comandos.state import Bout, Unit

EXTRA_OPPONENT = -20
KNOCKOUT = 5


class Punch(NamedTuple):
    unit: Unit
    result: Result
    damage: int


def blow(face: int) -> int:
    """Half a d10, rounded up."""
    return (face + 1) // 2


def knocks_out(damage: int, hp: int) -> bool:
    return damage >= KNOCKOUT or damage >= hp


def join(play: Field, unit: Unit, target: Unit) -> Attempt:
    """Spend the action on a blow. Each of the target's opponents after the first has a bonus."""
    action = actions.take_action(play, unit)
    rivals = play.state.rivals_of(target)
    if unit.id not in rivals and unit.standing and target.standing:
        bring_in(play, Bout(new_id(play), (unit.id, target.id)))
    return _attempt(play, unit, action, rivals)


def _attempt(play: Field, unit: Unit, action: Action, rivals: Sequence[int]) -> Attempt:
    attempt = Attempt(unit, rolls.check_of(play, unit, BRAWL), action)
    if rivals and rivals[0] != unit.id:
        return attempt._replace(modifiers=(Modifier(_("extra opponent"), EXTRA_OPPONENT),))
    return attempt


def size_up(play: Field, units: Sequence[Unit], target: Unit) -> list[Attempt]:
    """For the odds: each one's attempt, were the target to stand until the last."""
    first = join(play, units[0], target)
    rivals = play.state.rivals_of(target)
    rest = for_each_unit(
        play, units[1:], lambda unit: _attempt(play, unit, actions.take_action(play, unit), rivals)
    )
    return [first, *rest]


def gang_up(
    play: Field, units: Sequence[Unit], target: Unit, rated: Callable[[Attempt], Attempt]
) -> list[Punch]:
    """Each joins once the one before has struck, so those after the target's fall keep their action.

    `rated` gives an attempt the GM's difficulty.
    """
    punches = [strike(play, rated(join(play, units[0], target)), target)]
    before = play.state

    def follow(unit: Unit) -> None:
        if now(play, target).standing:
            punches.append(strike(play, rated(join(play, unit, target)), target))

    def concerned(unit: Unit) -> dict[str, Sequence[HasId]]:
        return {
            "units": [unit, target],
            "chores": [*before.chores_of(unit), *before.chores_of(target)],
            "bouts": [*before.bouts_of(target)[:1], *before.bouts_of(unit)],
        }

    for_each(play, units[1:], follow, concerned)
    if not now(play, target).standing:
        wounds.leave_brawls(play, target)
    return punches


def _land(play: Field, unit: Unit, target: Unit, degree: Degree) -> int:
    play.dice.call_for(unit.id, lambda: _("damage, {dice}").format(dice="1d10/2"))
    face, doubles = play.dice.die(10), play.state.house.fists
    damage = wounds.scaled(blow(face), degree, doubles=doubles)
    scaling = wounds.scaling_text(blow(face), degree, doubles=doubles)
    working = phrase("1d10/2 ({face}) = {half}{scaling}", face=face, half=blow(face), scaling=scaling)
    with play.details():
        wounds.wound(play, target, damage, working, unit, stuns=knocks_out(damage, now(play, target).hp))
    return damage


def strike(play: Field, attempt: Attempt, target: Unit) -> Punch:
    unit = attempt.unit
    change(play, target, unaware=False)
    result = rolls.throw(play, attempt.check)
    text, outline = N_("{who} strikes at {target}: {result}"), N_("{who} strikes at {target}: {degree}")
    rolls.tell_roll(play, result, text, outline, who=unit, target=target)
    rolls.suffer(play, unit, result)
    damage = _land(play, unit, target, result.degree) if result.degree.succeeds else 0
    actions.earn_second(play, unit, attempt.action, result.degree)
    return Punch(unit, result, damage)


def knockout_chance(checks: Iterable[Check], hp: int, *, doubles: bool) -> float:
    standing = {hp: 1.0}  # The chance that it is still up, by the hit points that it has left.
    for check in checks:
        after: dict[int, float] = defaultdict(float)
        for degree, chance in check.chances.items():
            for face in range(1, 11):
                damage = wounds.scaled(blow(face), degree, doubles=doubles)
                for left, share in standing.items():
                    if not knocks_out(damage, left):
                        after[left - damage] += share * chance / 10
        standing = after
    return max(0.0, 1 - sum(standing.values()))


def break_up(play: Field, units: Iterable[Unit]) -> None:
    brawling = [unit for unit in units if play.state.rivals_of(unit)]
    if not brawling:
        raise Refused(_("None of those is in a brawl."))
    take_out(play, *(bout for unit in brawling for bout in play.state.bouts_of(unit)))
    for unit in brawling:
        play.announce(N_("{who} is out of the brawl"), who=unit)
