"""Whom a unit could shoot at, with what, and how likely it is to hit."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from ryf_tui.engine.grid.vision import flags_of
from ryf_tui.games.ryf1942.content import DIRECT_FIRE
from ryf_tui.games.ryf1942.field import Field, World, shielded
from ryf_tui.games.ryf1942.rules.battlefield.ground import ground_of
from ryf_tui.games.ryf1942.rules.battlefield.lookouts import field_of_view
from ryf_tui.games.ryf1942.rules.battlefield.places import SQUARE_M, distance, square_of
from ryf_tui.games.ryf1942.rules.combat.ammunition import why_silent
from ryf_tui.games.ryf1942.rules.combat.guns import Gun, usable
from ryf_tui.games.ryf1942.rules.combat.shots import Action, Attack, describe, plan
from ryf_tui.games.ryf1942.rules.dice.odds import chances
from ryf_tui.games.ryf1942.state import State, Unit, Vehicle

_MOST_WEIGHED = 60
"""Of a great host, only the nearest are looked at."""


class Prospect(NamedTuple):
    unit: Unit
    target: Unit | Vehicle
    gun: Gun
    chance: float
    metres: float
    mode: str = ""
    """Empty for the weapon's usual way of firing."""


def is_foe(unit: Unit, other: Unit | Vehicle) -> bool:
    same_side = unit.side and other.side == unit.side
    same_squad = isinstance(other, Unit) and unit.squad and other.squad == unit.squad
    return not (same_side or same_squad or other.id in (unit.id, unit.aboard))


def foes_of(world: World, unit: Unit) -> list[Unit | Vehicle]:
    """Those who stand, and the vehicles and guns that are whole."""
    state = world.state
    men = [
        other
        for other in state.in_order
        if other.standing and is_foe(unit, other) and not shielded(world, other)
    ]
    return [*men, *(one for one in state.fielded if not one.destroyed and is_foe(unit, one))]


def foes_in_sight(
    world: World, unit: Unit, among: Sequence[Unit | Vehicle] | None = None
) -> list[Unit | Vehicle]:
    state, foes = world.state, foes_of(world, unit) if among is None else among
    if not (state.house.ground and square_of(state, unit.at)):
        return list(foes)
    ground = ground_of(state)
    seen = flags_of(ground, field_of_view(state, [unit.at], through_smoke=True))
    return [
        other for other in foes if not (square := square_of(state, other.at)) or seen[ground.index(square)]
    ]


def _fitting(world: World, unit: Unit, guns: Sequence[Gun], target: Unit | Vehicle) -> Iterator[Gun]:
    """Those that can hurt it, but no cannon for a man, and no launcher while there is anything else."""
    if isinstance(target, Vehicle):
        yield from (gun for gun in guns if gun.weapon.pierces)
        return
    for gun in guns:
        if not gun.weapon.pierces:
            yield gun
    if target.aboard is None and (distance(world.state, unit, target) or 0) > 2 * SQUARE_M:
        yield from (gun for gun in guns if gun.weapon.kind == "launcher")


def _ways_to_fire(world: World, unit: Unit, gun: Gun) -> list[tuple[str, Action]]:
    """The usual way, and single shots for an automatic whose burst is too wild or too long."""
    ways = [("", plan(world, unit, gun, Attack()))]
    if ways[0][1].burst:
        ways.append(("single", plan(world, unit, gun, Attack(mode="single"))))
    return [(mode, way) for mode, way in ways if not why_silent(world, gun, way.cartridges, burst=way.burst)]


def prospects(play: Field, unit: Unit, among: Sequence[Unit | Vehicle] | None = None) -> list[Prospect]:
    """For each enemy at a known distance that it can hit and hurt, the first weapon that will. The best come first."""
    state = play.state
    guns = [gun for gun in usable(play, unit) if gun.weapon.kind in DIRECT_FIRE]
    guns = [gun for gun in guns if gun.mounted or not shielded(play, unit)]
    ways = {id(gun): _ways_to_fire(play, unit, gun) for gun in guns}
    ranges = ((distance(state, unit, foe), foe) for foe in foes_in_sight(play, unit, among))
    known = sorted(((metres, foe) for metres, foe in ranges if metres is not None), key=lambda pair: pair[0])
    found = []
    for metres, foe in known[:_MOST_WEIGHED]:
        for mode, action in chain.from_iterable(ways[id(gun)] for gun in _fitting(play, unit, guns, foe)):
            shot = describe(play, action, foe, 0, Attack())
            if shot.check and shot.is_worth_taking:
                found.append(Prospect(unit, foe, action.gun, chances(shot.check).success, metres, mode))
                break
    return sorted(found, key=lambda one: (_is_lesser(state, one), -round(one.chance, 2), one.metres))


def _is_lesser(state: State, prospect: Prospect) -> tuple[bool, bool]:
    """The hidden come last. A weapon that destroys armour is for vehicles before men."""
    target = prospect.target
    hidden = state.conceals(target) if isinstance(target, Unit) else target.hidden
    return hidden, isinstance(target, Unit) and prospect.gun.weapon.pierces
