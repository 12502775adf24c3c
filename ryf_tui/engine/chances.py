"""Exact chances for sums of dice.

A `Spread` lists the chance of each total from 0 up. Its last entry stands for that total or more, which
keeps exploding dice finite without dropping any of their chance.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import accumulate
from math import comb

from ryf_tui.engine.dice import Dice
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import _
from ryf_tui.engine.notation import PLAIN, Shape, Term

Spread = Sequence[float]

_MOST_STEPS = 5_000_000


def certain(total: int, cap: int) -> Spread:
    chances = [0.0] * (cap + 1)
    chances[max(0, min(total, cap))] = 1.0
    return chances


@lru_cache(maxsize=256)
def spread(dice: Dice, cap: int, *, explode: bool = False) -> Spread:
    """The totals of a roll, with anything below 0 counted as 0."""
    bonus, terms = dice.bonus * dice.repeats, dice.terms * dice.repeats
    reach = max(1, cap - bonus)
    if any(term.number < 0 for term in terms):
        raise Refused(_("There are no odds for dice that are subtracted."))
    if sum(_steps(term, reach, explode) for term in terms) > _MOST_STEPS:
        raise Refused(_("That roll is too large to work out its odds."))
    below = _nothing(reach)
    for term in terms:
        if term.shape == PLAIN:
            below = _add_dice(below, term.number, term.sides, explode)
        else:
            below = _add_shaped(below, term, explode)
    return tuple(mapped([*below, max(0.0, 1 - sum(below))], lambda total: total + bonus, cap))


def _steps(term: Term, reach: int, explode: bool) -> int:
    """About how much work a term is."""
    if term.shape == PLAIN:
        return reach * term.number
    values = reach if explode else min(reach, term.sides)
    totals = min(reach, values * (term.shape.keep or term.number))
    # The ways to choose among many dice are long numbers, which are slow to work out.
    choosing = term.number // 4
    return reach * (term.number + totals) + values * (totals + choosing) * term.shape.keep**2


def _nothing(reach: int) -> list[float]:
    """The chances of the totals below `reach`, before any die is added."""
    return [1.0] + [0.0] * (reach - 1)


def _add_dice(below: list[float], count: int, sides: int, explode: bool) -> list[float]:
    for _die in range(min(count, len(below))):
        below = _add_die(below, sides, explode)
    return below


def _add_shaped(before: list[float], term: Term, explode: bool) -> list[float]:
    (count, sides, shape), reach = term, len(before)
    if not shape.times:
        return before
    own_reach = reach if explode else min(reach, count * sides + 1)
    if shape.keep:
        own = _kept(_add_die(_nothing(own_reach), sides, explode), count, shape)
    else:
        own = _add_dice(_nothing(own_reach), count, sides, explode)
    after = [0.0] * reach
    for total, chance in zip(range(0, reach, shape.times), own, strict=False):
        if chance:
            after[total:] = [
                sum_ + chance * other for sum_, other in zip(after[total:], before, strict=False)
            ]
    return after


def _kept(die: list[float], count: int, shape: Shape) -> list[float]:
    """The sum of the dice that are kept. It goes through a die's values from the best, asking how many show each."""
    reach = len(die)
    values = [(value, chance) for value, chance in enumerate([*die, 1 - sum(die)]) if chance > 0]
    if not shape.lowest:
        values.reverse()
    result = [0.0] * reach
    unsettled = {(0, 0): 1.0}
    this_or_worse = reversed(list(accumulate(chance for _value, chance in reversed(values))))
    for (value, chance), left in zip(values, this_or_worse, strict=True):
        share = chance / left
        ways = [_showing(count - taken, share, shape.keep - taken) for taken in range(shape.keep)]
        after: dict[tuple[int, int], float] = defaultdict(float)
        for (taken, total), weight in unsettled.items():
            for more, likelihood in enumerate(ways[taken]):
                if total + more * value >= reach:
                    break
                if taken + more == shape.keep:
                    result[total + more * value] += weight * likelihood
                else:
                    after[taken + more, total + more * value] += weight * likelihood
        unsettled = after
    return result


def _showing(count: int, chance: float, most: int) -> list[float]:
    """The chances that 0, 1, 2 and so on of the dice show a value. The last is for `most` or more."""
    fewer = [comb(count, some) * chance**some * (1 - chance) ** (count - some) for some in range(most)]
    return [*fewer, max(0.0, 1 - sum(fewer))]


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


def is_possible(chance: float) -> bool:
    return chance > 1e-9


def chance_in_words(chance: float) -> str:
    """For a sentence, where `percent` suits a column."""
    if not is_possible(chance):
        return _("no chance")
    return _("under 1%") if chance < 0.01 else percent(chance)


def percent(chance: float) -> str:
    """A chance for the eye. It shows 0% or 100% only when the matter is settled."""
    if 1e-9 < chance <= 0.005:
        return "<1%"
    if 0.995 <= chance < 1 - 1e-9:
        return ">99%"
    return f"{chance:.0%}"
