"""The exact odds of what a blast does, scatter included."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import product

from ryf_tui.engine.chances import Spread, certain, mixed
from ryf_tui.games.ryf1942.field import World
from ryf_tui.games.ryf1942.rules.combat.damage_odds import half_harm, harm, to_kill
from ryf_tui.games.ryf1942.rules.combat.wounds import critical_multiplier
from ryf_tui.games.ryf1942.rules.dice.checks import Check
from ryf_tui.games.ryf1942.rules.dice.odds import chances
from ryf_tui.games.ryf1942.rules.explosives.blasts import Blast, can_dive, dodge_check
from ryf_tui.games.ryf1942.rules.explosives.scatter import Zone, scattered
from ryf_tui.games.ryf1942.rules.vehicles.armour import armour
from ryf_tui.games.ryf1942.state import Landing, Unit, Vehicle

_DIRECTIONS, _LENGTHS = range(1, 9), range(1, 5)


def blast_harm(world: World, blast: Blast, unit: Unit) -> Spread:
    """What one blast, or the first damage of an incendiary, would do to a unit on foot."""
    cap, reach = to_kill(unit), blast.reaches(world, unit)
    if not reach or not blast.weapon.damage or unit.id in blast.clear:
        return certain(0, cap)
    dice = blast.dice(Zone.IMPACT if blast.weapon.kind == "incendiary" else reach)
    multiplier = critical_multiplier(blast.critical)
    full = harm(world, dice, multiplier, cap)
    if not can_dive(blast, unit):
        return full
    dives = chances(dodge_check(world, unit)).success
    return mixed([(dives, half_harm(world, dice, multiplier, cap)), (1 - dives, full)])


def blast_destroys(world: World, blast: Blast, vehicle: Vehicle, face: str) -> float:
    reach, plate = blast.reaches(world, vehicle), armour(world, vehicle, face)
    if not reach:
        return 0
    if plate is None:
        return 1
    return harm(world, blast.dice(reach), critical_multiplier(blast.critical), plate + 1)[plate + 1]


def landings(world: World, check: Check, blast: Blast) -> Iterable[tuple[float, Blast]]:
    """Every way in which an aimed blast can come down, with its chance: a hit, a critical, then the misses."""
    odds = chances(check)
    yield odds.plain, blast
    yield odds.critical, blast._replace(critical=True)
    each_miss = (1 - odds.success) / (len(_DIRECTIONS) * len(_LENGTHS))
    misses: dict[Landing, float] = defaultdict(float)
    for direction, length in product(_DIRECTIONS, _LENGTHS):
        misses[scattered(world.state, blast.landing.at, direction, length)] += each_miss
    for landing, chance in misses.items():
        yield chance, blast._replace(landing=landing)


def aimed_harm(world: World, check: Check, blast: Blast, unit: Unit) -> Spread:
    """Landings that reach the unit alike are worked out once."""
    cases: dict[object, tuple[float, Blast]] = {}
    for chance, case in landings(world, check, blast):
        alike = (case.reaches(world, unit), case.critical)
        so_far, _case = cases.get(alike, (0.0, case))
        cases[alike] = (so_far + chance, case)
    return mixed((chance, blast_harm(world, case, unit)) for chance, case in cases.values())


def friends_caught(world: World, unit: Unit, blast: Blast) -> list[Unit]:
    """Those of the unit's own side, itself included, whom its blast would hurt."""
    if not blast.weapon.damage:
        return []
    own = (
        other
        for other in world.state.in_order
        if other.id == unit.id or (unit.side and other.side == unit.side)
    )
    return [other for other in own if not other.dead and blast.reaches(world, other)]
