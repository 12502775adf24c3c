"""The skill, attribute and opposed rolls that a GM calls for."""

from typing import NamedTuple

from ryf_tui.engine.i18n import N_
from ryf_tui.engine.wording import phrase
from ryf_tui.games.ryf1942.field import Field, World
from ryf_tui.games.ryf1942.rules.dice.checks import Check, Given, Result, resolve, roll_check, throw_of
from ryf_tui.games.ryf1942.skills import Ability
from ryf_tui.games.ryf1942.state import Unit


def skill_check(world: World, unit: Unit, ability: Ability, difficulty: int, given: Given) -> Check:
    return Check(throw_of(world, unit, ability.key).plus(given.term), (("", difficulty),))


def try_skill(play: Field, unit: Unit, ability: Ability, check: Check, total: int | None) -> Result:
    result = resolve(play.dice, check, total)
    facts = result.facts(N_("success"), N_("failure"))
    play.say("{who}, {skill}: {sum}: {verdict}", who=unit, skill=phrase(ability.title), **facts)
    return result


class Contest(NamedTuple):
    first: Unit
    skill: Ability
    second: Unit
    against: Ability

    def check(self, world: World, given: Given) -> Check:
        own = throw_of(world, self.first, self.skill.key, opposed=True).plus(given.term)
        return Check(own, opponent=throw_of(world, self.second, self.against.key, opposed=True))


def hold_contest(play: Field, contest: Contest, given: Given) -> Result:
    result = roll_check(play, contest.check(play, given), given)
    winner = contest.first if result.success else contest.second
    wins = N_("{who} wins")
    play.say(
        N_("{who} ({skill}) against {other} ({against}): {sum}: {verdict}"),
        outline=N_("{who} against {other}: {winner}"),
        who=contest.first,
        other=contest.second,
        skill=phrase(contest.skill.title),
        against=phrase(contest.against.title),
        winner=phrase(wins, who=winner),
        **result.facts(wins, wins, who=winner),
    )
    return result
