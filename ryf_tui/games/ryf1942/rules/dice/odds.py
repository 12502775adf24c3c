"""The exact odds of a check."""

from collections.abc import Mapping
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

from ryf_tui.games.ryf1942.rules.dice.checks import CRITICAL, Check, Throw, kept_die

_NEGLIGIBLE = 1e-12
_EACH_THROW = 1 / 1000
"""The chance of any one way in which three dice fall, a fumble among them."""


class Chances(NamedTuple):
    plain: float = 0.0
    critical: float = 0.0

    @property
    def success(self) -> float:
        return self.plain + self.critical


@cache
def _dice_totals(keep: int, explodes: bool) -> Mapping[int, float]:
    """The chance of each sum of kept dice. A sum of 1 can only be a 1 kept on the first throw."""
    kept = dict.fromkeys(range(1, 11), 0.0)
    for three in product(range(1, 11), repeat=3):
        kept[kept_die(three, keep)] += _EACH_THROW
    if not explodes:
        return kept
    totals: dict[int, float] = {}
    reach, tens = 1.0, 0
    while reach > _NEGLIGIBLE:
        for face in range(1, 10):
            totals[tens + face] = reach * kept[face]
        reach *= kept[10]
        tens += 10
    return totals


def chances(check: Check) -> Chances:
    throw, other = check.throw, check.opponent
    return _chances(_bare(throw), check.difficulty, _bare(other) if other else None)


_Bare = tuple[int, int, bool, bool]


def _bare(throw: Throw) -> _Bare:
    """With its numbers added up and its words left out, so that throws which come to the same are worked out once."""
    return throw.fixed, throw.rank, throw.explodes, throw.is_skill


def _whole(bare: _Bare) -> Throw:
    fixed, rank, explodes, is_skill = bare
    return Throw((fixed,), rank, explodes, is_skill)


@lru_cache(maxsize=4096)
def _chances(own: _Bare, difficulty: int, other: _Bare | None) -> Chances:
    throw, opponent = _whole(own), _whole(other) if other else None
    plain = critical = 0.0
    for dice, chance in _dice_totals(throw.rank, throw.explodes).items():
        if dice == 1:
            # A kept 1 fails a skill roll. Any other roll fails on it only in a fumble.
            chance = 0.0 if throw.is_skill else chance - _EACH_THROW
        total = throw.fixed + dice
        if opponent:
            chance *= _beats(total, opponent)
        elif total < difficulty:
            continue
        if total >= CRITICAL:
            critical += chance
        else:
            plain += chance
    return Chances(plain, critical)


def _beats(total: int, opponent: Throw) -> float:
    """Even the lowest total beats a fumble."""
    totals = _dice_totals(opponent.rank, opponent.explodes)
    lower = sum(chance for dice, chance in totals.items() if opponent.fixed + dice < total)
    return max(_EACH_THROW, lower)
