"""The exact odds of an attack, worked out from the same descriptions that it is rolled from."""

from collections.abc import Sequence
from math import prod
from typing import NamedTuple

from ryf_tui.engine.chances import Spread, added, certain, mixed
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import _
from ryf_tui.games.ryf1942.field import Field, World
from ryf_tui.games.ryf1942.rules.battlefield.places import Spot, id_of, wall_stops_flame
from ryf_tui.games.ryf1942.rules.combat.damage_odds import fates_under_fire, hit_or_miss, to_kill
from ryf_tui.games.ryf1942.rules.combat.shooting import (
    group_action,
    is_silent,
    launched,
    lone_action,
    rotation_for,
)
from ryf_tui.games.ryf1942.rules.combat.shots import Action, Attack, Shot, describe
from ryf_tui.games.ryf1942.rules.combat.targets import AT_PLACES
from ryf_tui.games.ryf1942.rules.dice.checks import Check
from ryf_tui.games.ryf1942.rules.dice.odds import chances
from ryf_tui.games.ryf1942.rules.explosives.blast_odds import aimed_harm, blast_destroys, landings
from ryf_tui.games.ryf1942.state import Unit, Vehicle

Volley = list[tuple[Action, list[Shot]]]


class AttackOdds(NamedTuple):
    """`volley` is the attack if suppression harms nobody. `cases` are all that it may become, with their chances."""

    shooters: Sequence[Unit]
    volley: Volley
    cases: Sequence[tuple[float, Volley]]

    @property
    def first_shot(self) -> Shot:
        _action, shots = self.volley[0]
        return shots[0]

    @property
    def any_hit(self) -> float:
        all_miss = [(weight, prod(1 - hit for hit in hit_chances(case))) for weight, case in self.cases]
        return sum(weight * (1 - missed) for weight, missed in all_miss)

    @property
    def is_simple(self) -> bool:
        """Whether the first target's fate is free of the others': no blasts, and no rotation that comes round again."""
        for _weight, volley in self.cases:
            aimed = [id_of(shots[0].target) for _action, shots in volley]
            if len(set(aimed)) not in (1, len(aimed)):
                return False
            if any(action.gun.weapon.kind in AT_PLACES for action, _shots in volley):
                return False
        return True

    def damage_to(self, world: World, target: Unit) -> Spread:
        return mixed((weight, _harm(world, volley, target)) for weight, volley in self.cases)

    def destruction_of(self, world: World, target: Vehicle, face: str) -> float:
        return sum(weight * _wrecked(world, volley, target, face) for weight, volley in self.cases)


def odds_of_attack(play: Field, units: Sequence[Unit], targets: Sequence[Spot], attack: Attack) -> AttackOdds:
    foresee = _lone_volley
    if len(units) > 1:
        foresee = _group_volley
        units = [
            unit for unit in units if group_action(play, unit, targets, attack, spent_too=False)
        ] or units
    volley = foresee(play, units, targets, attack)
    if not volley and not attack.hold:
        raise Refused(_("None of them can fire at that."))
    cases = [(chance, foresee(play, left, targets, attack)) for chance, left in fates_under_fire(play, units)]
    return AttackOdds(units, volley, cases)


def _described(
    play: Field, action: Action, aimed_at: Sequence[Spot], attack: Attack
) -> tuple[Action, list[Shot]]:
    indices = range(len(action.penalties))
    return action, [describe(play, action, aimed_at[n % len(aimed_at)], n, attack) for n in indices]


def _lone_volley(play: Field, units: Sequence[Unit], targets: Sequence[Spot], attack: Attack) -> Volley:
    planned = (lone_action(play, unit, targets, attack) for unit in units)
    return [_described(play, action, aimed_at, attack) for action, aimed_at in planned if aimed_at]


def _group_volley(play: Field, units: Sequence[Unit], targets: Sequence[Spot], attack: Attack) -> Volley:
    """Who would shoot at what, until the first hit changes things."""
    volley: Volley = []
    rotation = rotation_for(play, targets, attack)
    for unit in units:
        action = group_action(play, unit, targets, attack, spent_too=True)
        if action and not is_silent(play, action) and (mark := rotation.next_for(action)):
            volley.append(_described(play, action, [mark], attack))
            rotation.move_on(action, mark)
    return volley


def hit_chances(volley: Volley) -> list[float]:
    return [chances(shot.check).success if shot.check else 0.0 for _action, shots in volley for shot in shots]


def _aimed_at(shots: Sequence[Shot], target: Unit | Vehicle) -> list[tuple[Shot, Check]]:
    return [(shot, shot.check) for shot in shots if shot.check and id_of(shot.target) == target.id]


def _harm(world: World, volley: Volley, target: Unit) -> Spread:
    cap = to_kill(target)
    total = certain(0, cap)
    for number, (action, shots) in enumerate(volley):
        if not (aimed := _aimed_at(shots, target)):
            continue
        # Once the target is down, the shooters who follow leave it alone.
        felling = target.hp if number else cap + 1
        up: Spread = [chance if damage < felling else 0.0 for damage, chance in enumerate(total)]
        down = [chance if damage >= felling else 0.0 for damage, chance in enumerate(total)]
        for shot, check in aimed:
            if action.gun.weapon.kind == "flamethrower" and wall_stops_flame(
                world.state, action.unit.at, target.at
            ):
                continue
            if action.gun.weapon.kind == "launcher":
                more = aimed_harm(world, check, launched(action, target, ""), target)
            else:
                more = hit_or_miss(world, check, action.gun.weapon.damage, shot.multiplier, cap)
            up = added(up, more)
        total = mixed([(1, up), (1, down)])
    return total


def _wrecked(world: World, volley: Volley, target: Vehicle, face: str) -> float:
    survives = 1.0
    for action, shots in volley:
        for _shot, check in _aimed_at(shots, target):
            hit, critical, *misses = landings(world, check, launched(action, target, face))
            cases = [hit, critical, *misses] if action.gun.weapon.kind == "launcher" else [hit, critical]
            survives *= 1 - sum(
                chance * blast_destroys(world, blast, target, blast.face_of(world, target))
                for chance, blast in cases
            )
    return 1 - survives
