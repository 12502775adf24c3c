"""What a blow is worth against assumed hit points. All of it is cached by its numbers."""

from functools import lru_cache
from typing import NamedTuple

from ryf_tui.engine.chances import mapped, spread
from ryf_tui.engine.dice import parse_dice
from ryf_tui.games.ryf1942.rules.dice.checks import Check, Keep, Throw
from ryf_tui.games.ryf1942.rules.dice.odds import Chances, chances


class Harm(NamedTuple):
    worth: float
    """1 for a man who is sure to go down. A wound counts for half its share of his hit points."""
    fells: float
    chance: float = 1.0


@lru_cache(maxsize=4096)
def damage_harm(dice: str, multiplier: float, hp: int, explodes: bool) -> Harm:
    rolled = spread(parse_dice(dice), 2 * hp, explode=explodes)
    taken = mapped(rolled, lambda total: int(total * multiplier), hp)
    share = sum(chance * min(damage, hp) for damage, chance in enumerate(taken)) / hp
    fells = sum(taken[hp:])
    return Harm((share + fells) / 2, fells)


@lru_cache(maxsize=4096)
def skill_odds(fixed: int, rank: int, difficulty: int, opposed: bool = False) -> Chances:
    """If it is `opposed`, the difficulty is what the other party adds its dice to."""
    throw = Throw((fixed,), rank, is_skill=True)
    if opposed:
        return chances(Check(throw, opponent=Throw((difficulty,), Keep.MIDDLE)))
    return chances(Check(throw, (("", difficulty),)))


@lru_cache(maxsize=16_384)
def hit_harm(
    fixed: int, rank: int, difficulty: int, dice: str, multiplier: int, hp: int, explodes: bool, opposed: bool = False
) -> Harm:  # fmt: skip
    odds = skill_odds(fixed, rank, difficulty, opposed)
    hit, critical = (damage_harm(dice, times * multiplier, hp, explodes) for times in (1, 2))
    return Harm(
        odds.plain * hit.worth + odds.critical * critical.worth,
        odds.plain * hit.fells + odds.critical * critical.fells,
        odds.success,
    )


@lru_cache(maxsize=256)
def pierces(dice: str, plate: int | None, explodes: bool) -> float:
    """The chance that a hit destroys a vehicle with that armour."""
    return 1.0 if plate is None else damage_harm(dice, 1, plate + 1, explodes).fells
