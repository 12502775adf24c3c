"""The exact odds of damage, and of what suppression does to those who are about to act."""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import product
from math import prod

from ryf_tui.engine.chances import Spread, added, at_least, certain, mapped, mixed, spread
from ryf_tui.engine.crowds import filed
from ryf_tui.engine.dice import Dice, parse_dice
from ryf_tui.engine.records import replace
from ryf_tui.games.ryf1942.field import World, weapon_of
from ryf_tui.games.ryf1942.rules.combat.suppression import suppressed_by
from ryf_tui.games.ryf1942.rules.dice.checks import Check
from ryf_tui.games.ryf1942.rules.dice.odds import chances
from ryf_tui.games.ryf1942.state import INCAPACITATED_AT, Suppression, Unit


def to_kill(unit: Unit) -> int:
    """The damage past which nothing more changes, and so the cap of every spread for this unit."""
    return max(1, unit.hp - unit.dies_at)


def harm(world: World, dice: Dice | str, multiplier: int, cap: int) -> Spread:
    dice = parse_dice(dice) if isinstance(dice, str) else dice
    rolled = spread(dice, cap, explode=world.state.house.damage_explodes)
    return mapped(rolled, lambda total: total * multiplier, cap) if multiplier > 1 else rolled


def half_harm(world: World, dice: Dice | str, multiplier: int, cap: int) -> Spread:
    return mapped(harm(world, dice, multiplier, 2 * cap), lambda total: total // 2, cap)


def hit_or_miss(world: World, check: Check, dice: str, multiplier: int, cap: int) -> Spread:
    odds = chances(check)
    hit = harm(world, dice, multiplier, cap)
    critical = harm(world, dice, 2 * multiplier, cap)
    return mixed([(odds.plain, hit), (odds.critical, critical), (1 - odds.success, certain(0, cap))])


def fate_of(unit: Unit, damage: Spread) -> dict[str, float]:
    """The chance that the unit ends in each state or a worse one."""
    lines = {"incapacitate": INCAPACITATED_AT, "unconscious": 0, "kill": unit.dies_at}
    return {name: at_least(damage, unit.hp - line) for name, line in lines.items()}


def _fates_at(
    world: World, under: Sequence[Unit], fires: Sequence[Suppression]
) -> list[tuple[float, list[Unit]]]:
    """For one place. Damages that leave everyone in the same condition are one case."""
    cap = max(unit.hp for unit in under)
    halves = [half_harm(world, weapon_of(world, fire.weapon).damage, 1, cap) for fire in fires]
    cases: dict[object, tuple[float, list[Unit]]] = {}
    for damage, chance in enumerate(reduce(added, halves)):
        after = [replace(unit, hp=unit.hp - damage) for unit in under]
        conditions = tuple(unit.condition if unit.hp > 0 else None for unit in after)
        so_far, _units = cases.get(conditions, (0.0, after))
        cases[conditions] = (so_far + chance, after)
    return list(cases.values())


def fates_under_fire(world: World, units: Sequence[Unit]) -> Iterator[tuple[float, list[Unit]]]:
    """Each way in which suppression could leave the units before they act: its chance, and who still stands."""

    def reckoned(unit: Unit) -> list[tuple[Suppression, ...]]:
        """A seat does not know the enemy's weapon."""
        fires = tuple(fire for fire in suppressed_by(world, unit) if fire.weapon)
        return [fires] if fires else []

    under = filed(units, reckoned)
    by_place = [_fates_at(world, those, fires) for fires, those in under.items()]
    for case in product(*by_place):
        hurt = {unit.id: unit for _chance, after in case for unit in after}
        standing = [hurt.get(unit.id, unit) for unit in units if unit.id not in hurt or hurt[unit.id].hp > 0]
        yield prod(chance for chance, _after in case), standing
