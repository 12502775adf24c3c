"""Weapons that reach more than one man: grenades, mortars, launchers, cannon, flame, charges and suppression."""

from collections.abc import Iterator
from math import ceil

from ryf_tui.engine.chances import percent
from ryf_tui.engine.ground.layout import places_in
from ryf_tui.engine.i18n import N_
from ryf_tui.engine.records import replace
from ryf_tui.engine.wording import Words, phrase
from ryf_tui.games.ryf1942.commander.contacts import Contact, View
from ryf_tui.games.ryf1942.commander.gunnery import Arm, difficulty
from ryf_tui.games.ryf1942.commander.harm import damage_harm, pierces, skill_odds
from ryf_tui.games.ryf1942.commander.situation import Situation
from ryf_tui.games.ryf1942.commander.steps import Bombard, Choice, Plant, Shoot, Suppress, Throw
from ryf_tui.games.ryf1942.content import Weapon
from ryf_tui.games.ryf1942.field import Field, model_of, shielded, vehicle_of
from ryf_tui.games.ryf1942.rules.battlefield.ground import short_name, tracts_over
from ryf_tui.games.ryf1942.rules.battlefield.places import (
    SQUARE_M,
    Spot,
    distance,
    is_walled_off,
    jet,
    place_of,
    steps_between,
    wall_stops_flame,
)
from ryf_tui.games.ryf1942.rules.combat.ammunition import why_silent
from ryf_tui.games.ryf1942.rules.combat.guns import Gun, band_at
from ryf_tui.games.ryf1942.rules.combat.shots import LEAST_CHANCE
from ryf_tui.games.ryf1942.rules.dice.checks import Given
from ryf_tui.games.ryf1942.rules.dice.odds import chances
from ryf_tui.games.ryf1942.rules.explosives.charges import arming_check
from ryf_tui.games.ryf1942.rules.explosives.grenades import Lob, lob_check, opening_on_the_way
from ryf_tui.games.ryf1942.rules.explosives.mortars import mortar_check, shots_left
from ryf_tui.games.ryf1942.rules.explosives.scatter import Zone, scattered, zone
from ryf_tui.games.ryf1942.rules.turns.objectives import open_objectives
from ryf_tui.games.ryf1942.rules.vehicles.armour import armour, evasion, face_towards
from ryf_tui.games.ryf1942.state import Landing, Unit, Vehicle

_FARTHEST_SCATTER = 4
_MOST_PLACES = 4
_STILL_THERE = 0.4
"""The chance that a man who may move has not, when a shell comes down."""
_WIDEST_SWEEP = 50
"""Squares. One gun does not keep down a larger area."""
_VEHICLE, _WANTED_VEHICLE, _EMPTY_VEHICLE = 3.0, 5.0, 0.2


def _vehicle_worth(known: Situation, contact: Contact) -> float:
    wanted = any(contact.piece.id in one.targets for one in open_objectives(known.state, known.side))
    worth = _VEHICLE if contact in known.enemies else _EMPTY_VEHICLE
    return (_WANTED_VEHICLE if wanted else worth) * known.weight(contact)


def _caught(known: Situation, weapon: Weapon, at: str) -> list[tuple[Contact, float, float]]:
    """The men whom a blast there would reach, each with its worth and the chance that he falls."""
    found = []
    for contact in known.contacts:
        if contact.hp and (reach := zone(known.state, Landing(at), weapon.radius_m, contact.piece.at)):
            dice = weapon.area_damage if reach is Zone.AREA and weapon.area_damage else weapon.damage
            harm = damage_harm(dice, 1, contact.hp, known.state.house.damage_explodes)
            found.append((contact, harm.worth * known.weight(contact), harm.fells))
    return found


def _near_friends(known: Situation, unit: Unit, spot: Spot, at: str, steps: int) -> set[str]:
    others = (friend for friend in known.friends if friend.id != unit.id and not shielded(known, friend))
    places = {place_of(spot), *map(known.where, others)}
    return {one for one in places if one == at or (steps_between(known.state, one, at) or steps + 1) <= steps}


def is_safe(known: Situation, unit: Unit, spot: Spot, weapon: Weapon, at: str, on_target: float) -> bool:
    """None of its own side is in the blast, and hardly any chance of a miss would put them there."""
    state, radius = known.state, weapon.radius_m
    near = _near_friends(known, unit, spot, at, _FARTHEST_SCATTER + radius // SQUARE_M)
    if not near:
        return True
    if any(zone(state, Landing(at), radius, place) for place in near):
        return False
    allowed = known.figure("stray") / 100
    if 1 - on_target <= allowed:
        return True
    misses = [scattered(state, at, way, length) for way in range(1, 9) for length in range(1, 5)]
    strays = sum(any(zone(state, landing, radius, place) for place in near) for landing in misses)
    return (1 - on_target) * strays / len(misses) <= allowed


def _is_near_a_blast(known: Situation, spot: Spot) -> bool:
    """Whoever an earlier blast of this turn might fell is not counted on for another."""
    steps = (steps_between(known.state, place_of(spot), at) for at in known.blasts)
    return any(each is not None and each <= _FARTHEST_SCATTER + 2 for each in steps)


def _places_within(known: Situation, spot: Spot, metres: float) -> list[tuple[str, float]]:
    places = dict.fromkeys(one.piece.at for one in known.contacts if one.hp and one.piece.at)
    ranges = [(at, m) for at in places if (m := distance(known.state, spot, at)) is not None and m <= metres]
    return sorted(ranges, key=lambda pair: pair[1])


def grenades(known: Situation, unit: Unit, spot: Spot, gun: Gun) -> Iterator[Choice]:
    """It lobs nothing over a wall, which might be a roof."""
    if not gun.held.count or _is_near_a_blast(known, spot):
        return
    state, here = known.state, place_of(spot)
    farthest = max(row.values[0] for row in known.content.rows("throw").values())
    for at, _metres in _places_within(known, spot, farthest)[:_MOST_PLACES]:
        if is_walled_off(state, here, at):
            continue
        thrower = unit if spot is unit else replace(unit, at=here)
        through = "window" if opening_on_the_way(state, thrower, at) else ""
        lob = Lob(thrower, gun.weapon, at, through=through)
        chance = chances(lob_check(Field.scratch(state, known.content), lob, Given())).success
        if chance >= LEAST_CHANCE and is_safe(known, unit, spot, gun.weapon, at, chance):
            caught = _caught(known, gun.weapon, at)
            why = phrase(
                N_("throw a grenade at {target}, {chance}; it would catch {count}"),
                target=next(one.piece for one, _worth, _fells in caught if one.piece.at == at),
                chance=Words(percent, chance),
                count=len(caught),
            )
            fells = tuple((one.piece.id, chance * each) for one, _worth, each in caught)
            worth = chance * sum(each for _one, each, _fells in caught)
            yield Choice((Throw(unit, at, gun.weapon, through),), why, worth, fells, at)


def shells(known: Situation, unit: Unit, spot: Spot, gun: Gun) -> Iterator[Choice]:
    """A mortar is what its crew is there for, so it counts for more than it is likely to do."""
    count = min(shots_left(known, gun), gun.weapon.rate if gun.held.spare is None else gun.held.spare)
    if not count or spot is not unit:
        return
    chance = chances(mortar_check(known, unit, Given())).success
    for at, metres in _places_within(known, unit, gun.weapon.max_m)[: 2 * _MOST_PLACES]:
        if chance >= LEAST_CHANCE and is_safe(known, unit, spot, gun.weapon, at, chance):
            caught = _caught(known, gun.weapon, at)
            why = phrase(
                N_("shell {place}, {chance}; it would catch {count}"),
                place=Words(short_name, known.state, at),
                chance=Words(percent, chance),
                count=len(caught),
            )
            worth = chance * sum(each for _one, each, _fells in caught)
            if all(
                isinstance(one.piece, Unit) and one.piece.moving != "no" for one, _worth, _fells in caught
            ):
                worth *= _STILL_THERE
            elif metres > known.figure("ambush"):
                worth += max(known.weight(one) for one, _worth, _fells in caught)
            fells = tuple((one.piece.id, chance * each * _STILL_THERE) for one, _worth, each in caught)
            yield Choice((Bombard(unit, at),) * (1 if unit.at in known.swept else count), why, worth, fells)


def _at_vehicle(known: Situation, spot: Spot, arm: Arm, view: View, vehicle: Vehicle) -> tuple[float, float]:
    """The chance to hit it, and to destroy it."""
    if band_at(arm.gun, view.metres) is None:
        return 0, 0
    dodge = known.figure("enemy_skill") if vehicle.moving else evasion(known, vehicle, moving=False).fixed
    chance = skill_odds(arm.fixed, arm.rank, dodge, True).success
    plate = armour(known, vehicle, face_towards(known.state, vehicle, place_of(spot)) or "front")
    return chance, chance * pierces(arm.gun.weapon.damage, plate, known.state.house.damage_explodes)


def heavy_shots(known: Situation, unit: Unit, spot: Spot, arm: Arm) -> Iterator[Choice]:
    """No cannon is fired at a man, and a launcher only at several."""
    weapon = arm.gun.weapon
    if weapon.kind == "launcher" and _is_near_a_blast(known, spot):
        return
    for view in known.views(spot):
        target, fells = view.contact.piece, 0.0
        if isinstance(target, Vehicle):
            chance, fells = _at_vehicle(known, spot, arm, view, target)
            worth = fells * _vehicle_worth(known, view.contact) if fells >= LEAST_CHANCE else 0
        elif weapon.kind == "launcher" and target.at and not vehicle_of(known, target):
            against = difficulty(known, arm.gun, view)
            chance = 0 if against is None else skill_odds(arm.fixed, arm.rank, against).success
            worth = chance * sum(each for _one, each, _fells in _caught(known, weapon, target.at)) / 2
        else:
            continue
        if not worth or chance < LEAST_CHANCE:
            continue
        blast = target.at if weapon.kind == "launcher" else ""
        if not blast or is_safe(known, unit, spot, weapon, blast, chance):
            why = phrase(
                N_("fire the {weapon} at {target}, {chance}"),
                weapon=weapon,
                target=target,
                chance=Words(percent, chance),
            )
            yield Choice(
                (Shoot(unit, (target,), weapon, usual=arm.usual),), why, worth, ((target.id, fells),), blast
            )


def flames(known: Situation, unit: Unit, spot: Spot, arm: Arm) -> Iterator[Choice]:
    state, weapon, here = known.state, arm.gun.weapon, place_of(spot)
    for view in known.views(spot):
        target, against = view.contact.piece, difficulty(known, arm.gun, view)
        if against is None or not view.contact.hp or wall_stops_flame(state, here, target.at):
            continue
        burnt = jet(state, here, target.at, weapon.max_m)
        chance = skill_odds(arm.fixed, arm.rank, against).success
        if chance < LEAST_CHANCE or here in burnt or any(known.where(one) in burnt for one in known.friends):
            continue
        caught = [one for one in known.contacts if one.hp and (one is view.contact or one.piece.at in burnt)]
        why = phrase(
            N_("fire the {weapon} at {target}, {chance}"),
            weapon=weapon,
            target=target,
            chance=Words(percent, chance),
        )
        worth = chance * sum(map(known.weight, caught))
        yield Choice((Shoot(unit, (target,), weapon, usual=arm.usual),), why, worth, (), target.at)


def sweeps(known: Situation, unit: Unit, spot: Spot, arm: Arm) -> Iterator[Choice]:
    """It hurts only those who stir, and takes half a magazine, so it is counted at less than it might do."""
    state, gun = known.state, arm.gun
    if (
        len(known.views(spot)) < 2
        or not gun.held.capacity
        or why_silent(known, gun, ceil(gun.held.capacity / 2), burst=True)
    ):
        return
    in_range = (one for one in known.views(spot) if one.contact.hp and band_at(gun, one.metres))
    zones: dict[str, None] = {}
    for at in dict.fromkeys(view.contact.piece.at for view in in_range if view.contact.piece.at):
        zones |= {tract.name: None for tract in tracts_over(state, at)[:1] if tract.size <= _WIDEST_SWEEP}
        zones[at] = None
    for place in zones:
        inside = places_in(state, place)
        pinned = [one for one in known.contacts if one.hp and one.piece.at in inside]
        if len(pinned) < 2 or place in known.swept or place_of(spot) in inside:
            continue
        if inside.isdisjoint([known.bound_for.get(friend.id, friend.at) for friend in known.friends]):
            halves = (
                damage_harm(gun.weapon.damage, 0.5, one.hp, state.house.damage_explodes) for one in pinned
            )
            worth = sum(harm.worth * known.weight(one) for harm, one in zip(halves, pinned, strict=True))
            why = phrase(N_("suppress {place}, to pin {count}"), place=place, count=len(pinned))
            yield Choice.of(Suppress(unit, place, gun.weapon), why, 0.6 * worth)


def charges(known: Situation, unit: Unit, spot: Spot, gun: Gun) -> Iterator[Choice]:
    """On a gun or a vehicle that stands still. Its own side has a turn to get clear."""
    if not gun.held.count or unit.aboard is not None:
        return
    for view in known.views(spot):
        target = view.contact.piece
        if not isinstance(target, Vehicle) or view.metres > SQUARE_M or not target.at or target.moving:
            continue
        worth = _vehicle_worth(known, view.contact)
        wanted = worth > _VEHICLE or model_of(known, target).kind in ("gun", "tank")
        if wanted and target.at not in known.doomed:
            chance = chances(arming_check(known, unit, Given())).success
            why = phrase(
                N_("set a charge on {target}, {chance}"), target=target, chance=Words(percent, chance)
            )
            yield Choice.of(Plant(unit, target.at, gun.weapon), why, chance * worth)
