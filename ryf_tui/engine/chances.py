"""Exact chances for sums of dice.

A `Spread` lists the chance of each total from 0 up. Its last entry stands for that total or more, which
keeps exploding dice finite without dropping any of their chance.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import accumulate

from ryf_tui.engine.dice import Dice
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import _

Spread = Sequence[float]

_MOST_STEPS = 5_000_000


def certain(total: int, cap: int) -> Spread:
    chances = [0.0] * (cap + 1)
    chances[max(0, min(total, cap))] = 1.0
    return chances


@lru_cache(maxsize=256)
def spread(dice: Dice, cap: int, *, explode: bool = False) -> Spread:
    """The totals of a roll, with anything below 0 counted as 0."""
    reach = max(1, cap - dice.bonus)
    if any(count < 0 for count, _sides in dice.groups):
        raise Refused(_("There are no odds for dice that are subtracted."))
    if reach * sum(count for count, _sides in dice.groups) > _MOST_STEPS:
        raise Refused(_("That roll is too large to work out its odds."))
    below = [1.0] + [0.0] * (reach - 1)
    for count, sides in dice.groups:
        for _die in range(min(count, reach)):
            below = _add_die(below, sides, explode)
    return tuple(mapped([*below, max(0.0, 1 - sum(below))], lambda total: total + dice.bonus, cap))


def _add_die(before: list[float], sides: int, explode: bool) -> list[float]:
    running = [0.0, *accumulate(before)]
    stopping = sides - 1 if explode else sides
    after: list[float] = []
    for total in range(len(before)):
        chance = running[total] - running[max(0, total - stopping)]
        if explode and total >= sides:
            chance += after[total - sides]
        after.append(chance / sides)
    return after


def mapped(chances: Spread, change: Callable[[int], int], cap: int) -> Spread:
    result = [0.0] * (cap + 1)
    for total, chance in enumerate(chances):
        result[max(0, min(change(total), cap))] += chance
    return result


def added(first: Spread, second: Spread) -> Spread:
    """The sum of two independent totals that have the same cap."""
    cap = len(first) - 1
    result = [0.0] * cap
    for total, chance in enumerate(first[:cap]):
        if chance:
            result[total:] = [
                sum_ + chance * other for sum_, other in zip(result[total:], second, strict=False)
            ]
    return [*result, max(0.0, sum(first) * sum(second) - sum(result))]


def mixed(cases: Iterable[tuple[float, Spread]]) -> Spread:
    """One of several outcomes, each with its chance."""
    weighted = [[weight * chance for chance in chances] for weight, chances in cases]
    return [sum(column) for column in zip(*weighted, strict=True)]


def at_least(chances: Spread, total: int) -> float:
    return 1.0 if total <= 0 else min(1.0, sum(chances[total:]))


def percent(chance: float) -> str:
    """A chance for the eye. It shows 0% or 100% only when the matter is settled."""
    if 1e-9 < chance < 0.005:
        return "<1%"
    if 0.995 <= chance < 1 - 1e-9:
        return ">99%"
    return f"{chance:.0%}"
