"""The exact chance that nobody is noticed, when each roll is compared with several others."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import prod

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import _
from ryf_tui.games.ryf1942.field import World
from ryf_tui.games.ryf1942.rules.battlefield.infiltration import Infiltration, sneaking
from ryf_tui.games.ryf1942.rules.dice.checks import Check, Given, Throw, throw_of
from ryf_tui.games.ryf1942.rules.dice.odds import chances

_FUMBLE = -(10**7)
"""Stands for a fumble, which is below every total."""
_HIGHEST_DICE = 70
_NEGLIGIBLE = 1e-12
_MOST_STEPS = 300_000


def _at_least(throw: Throw, total: int) -> float:
    return chances(Check(throw, (("", total),))).success


def _totals(throw: Throw) -> Iterator[tuple[int, float]]:
    """Each total that an intruder can have, and its chance given that he has none lower."""
    throw, left = throw._replace(is_skill=False), 1.0
    for total in (_FUMBLE, *range(throw.fixed + 1, throw.fixed + _HIGHEST_DICE)):
        higher = _at_least(throw, total + 1)
        yield total, 1 - higher / left
        if (left := higher) < _NEGLIGIBLE:
            return


def _unnoticed(sneaks: Sequence[tuple[Throw, frozenset[int]]], looks: Sequence[Throw]) -> float:
    """Each sneak has the sentries who watch it. Only the lowest total that a sentry faces matters to him.

    So the totals are gone through from the lowest up, keeping the chance of each set of sentries who have met none yet.
    """
    steps = sorted(
        (total, number, chance) for number, sneak in enumerate(sneaks) for total, chance in _totals(sneak[0])
    )
    cases, work = {frozenset(range(len(looks))): 1.0}, 0
    for total, number, chance in steps:
        watchers = sneaks[number][1]
        misses = {sentry: 1 - _at_least(looks[sentry], total + 1) for sentry in watchers}
        following: dict[frozenset[int], float] = defaultdict(float)
        for unmet, share in cases.items():
            if met := unmet & watchers:
                following[unmet - met] += share * chance * prod(misses[sentry] for sentry in met)
            following[unmet] += share * (1 - chance) if met else share
        cases = {unmet: share for unmet, share in following.items() if share > _NEGLIGIBLE}
        if (work := work + len(cases) + len(misses)) > _MOST_STEPS:
            raise Refused(_("Too many to work the odds out for. Name fewer sentries, or give within=."))
        if not any(cases):
            break
    return sum(cases.values())


def chance_unnoticed(world: World, attempt: Infiltration, given: Given) -> float:
    watchers: dict[int, set[int]] = defaultdict(set)
    for number, watch in enumerate(attempt.watches):
        for unit in watch.intruders:
            watchers[unit.id].add(number)
    sneaks = [
        (sneaking(world, unit, attempt.skill, given), frozenset(watchers[unit.id]))
        for unit in attempt.intruders
        if unit.id in watchers
    ]
    return _unnoticed(sneaks, [throw_of(world, watch.sentry, "notice") for watch in attempt.watches])
