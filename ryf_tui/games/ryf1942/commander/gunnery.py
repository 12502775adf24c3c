"""Choosing a weapon, a way to fire it and its targets."""

from collections import defaultdict
from collections.abc import Sequence
from operator import attrgetter
from typing import Any

from msgspec import Struct

from ryf_tui.engine.chances import percent
from ryf_tui.engine.crowds import remembered
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.wording import Words, phrase, word
from ryf_tui.games.ryf1942.commander.contacts import View
from ryf_tui.games.ryf1942.commander.harm import Harm, hit_harm
from ryf_tui.games.ryf1942.commander.situation import Situation
from ryf_tui.games.ryf1942.commander.steps import Choice, Shoot, TakeAim
from ryf_tui.games.ryf1942.content import DIRECT_FIRE, FIREARMS
from ryf_tui.games.ryf1942.field import shielded
from ryf_tui.games.ryf1942.rules.battlefield.places import Spot
from ryf_tui.games.ryf1942.rules.combat.ammunition import reload_of
from ryf_tui.games.ryf1942.rules.combat.guns import Gun, band_at, usable
from ryf_tui.games.ryf1942.rules.combat.orders import attack_terms
from ryf_tui.games.ryf1942.rules.combat.shots import LEAST_CHANCE, Attack, plan, throw_with
from ryf_tui.games.ryf1942.rules.combat.sniping import can_aim, has_aimed, out_of_sight
from ryf_tui.games.ryf1942.rules.dice.checks import usual_keep
from ryf_tui.games.ryf1942.rules.turns.actions import has_acted
from ryf_tui.games.ryf1942.state import Unit
from ryf_tui.games.ryf1942.words import COVERS

_MOST_TARGETS = 3
_CARTRIDGE = 0.004
"""What one costs, so that none is fired for next to nothing."""
_UNTRIED = (0.0, 0)
_MOST_KEPT = 8192
_SHEET = attrgetter("name", "F", "D", "I", "P", "skills", "load", "gear", "role")
_has_fired = attrgetter("fired")


class Way(Struct, frozen=True, cache_hash=True):
    """One way to fire a gun. `sums` are what each shot adds its dice to."""

    mode: str
    sums: tuple[int, ...]
    multiplier: int
    cost: float
    """The share of its worth that goes on reloading sooner."""


class Arm(Struct):
    """A gun that is ready, with the ways in which it can be fired now. `fixed` is for a single shot."""

    gun: Gun
    fixed: int
    rank: int
    ways: tuple[Way, ...]
    usual: bool
    at_men: bool
    """It is a firearm that is fired at men."""
    volleys: dict[tuple[float, int, int], tuple[float, float]]
    """Filed as `odds` is: the worth of the best way to fire at one such man, and what a second beside him adds."""
    odds: dict[tuple[float, int, int], tuple[float, int] | None]
    """A single shot's worth and difficulty, by a target's distance, protection and hit points. None if it cannot hit."""


def guns_at_hand(known: Situation, unit: Unit) -> list[Gun]:
    """Of two with one name, a command takes the first."""
    if len(unit.weapons) == 1 and unit.aboard is None:
        return usable(known, unit)
    guns: dict[str, Gun] = {}
    for gun in usable(known, unit):
        guns.setdefault(gun.weapon.name, gun)
    return [gun for gun in guns.values() if gun.mounted or not shielded(known, unit)]


def _manners(gun: Gun, bursts_by_default: bool) -> list[Attack]:
    action = gun.weapon.action
    manners = [Attack()]
    if "auto" in action:
        manners.append(Attack(mode="single" if action == "auto" and bursts_by_default else "auto"))
    if "semi" in action:
        manners += [Attack(shots=2), Attack(shots=3)]
    return manners


def ready_arms(known: Situation, unit: Unit) -> list[Arm]:
    """Those of a man on foot last from turn to turn, while his sheet and his cartridges are the same."""
    state = known.state
    if unit.aboard is not None or state.orders or state.tags or has_acted(known, unit) or not unit.standing:
        return _arms(known, unit)
    if state.reloads and any(reload.owner == unit.id for reload in state.reloads):
        return _arms(known, unit)
    if any(map(_has_fired, unit.weapons)):
        return _arms(known, unit)
    kept, sheet = _known_arms(known.content, state.house, state.weapons), _SHEET(unit)
    last = kept.get(key := (unit.id, usual_keep(unit), unit.weapons))
    if not last or last[0] != sheet:
        if len(kept) >= _MOST_KEPT:
            kept.clear()
        last = kept[key] = (sheet, _arms(known, unit))
    return last[1]


@remembered
def _known_arms(
    _content: object, _house: object, _own_weapons: object
) -> dict[object, tuple[object, list[Arm]]]:
    return {}


def _arms(known: Situation, unit: Unit) -> list[Arm]:
    arms, guns = [], guns_at_hand(known, unit)
    for gun in guns:
        if gun.weapon.kind not in DIRECT_FIRE or (gun.mounted and (gun.owner.id, gun.name) in known.claimed):
            continue
        throw = throw_with(known, unit, gun)
        if known.state.orders:
            throw = throw.plus(*attack_terms(known, unit))
        if ways := _ways(known, unit, gun, fixed := throw.fixed):
            odds = _known_odds(known.content, known.state.house, known.state.weapons)
            like = (gun.held.weapon, gun.effective_m, fixed, throw.rank)
            usual = gun is guns[0] and unit.aboard is None
            at_men = gun.weapon.kind in FIREARMS and not gun.weapon.pierces
            arms.append(Arm(gun, fixed, throw.rank, ways, usual, at_men, odds[like, ways], odds[like]))
    return arms


@remembered
def _known_odds(_content: object, _house: object, _own_weapons: object) -> defaultdict[object, Any]:
    return defaultdict(dict)


@remembered
def _known_ways(_content: object, _house: object, _own_weapons: object) -> dict[object, tuple[Way, ...]]:
    return {}


def _ways(known: Situation, unit: Unit, gun: Gun, fixed: int) -> tuple[Way, ...]:
    """When nothing but its cartridges can stand in the way, they are the same for all who carry it so."""
    state = known.state
    if gun.mounted or gun.held.fired or not unit.standing or has_acted(known, unit) or reload_of(known, gun):
        return _allowed_ways(known, unit, gun, fixed)
    kept = _known_ways(known.content, state.house, state.weapons)
    if (ways := kept.get((gun.held, fixed))) is None:
        ways = kept[gun.held, fixed] = _allowed_ways(known, unit, gun, fixed)
    return ways


def _allowed_ways(known: Situation, unit: Unit, gun: Gun, fixed: int) -> tuple[Way, ...]:
    manners = _manners(gun, known.state.house.auto_by_default)
    planned = [(manner.mode, plan(known, unit, gun, manner)) for manner in manners]
    drain = gun.reload_rounds / gun.held.capacity / 3 if gun.held.capacity > 1 else 0
    return tuple(
        Way(mode, tuple(fixed + p for p in act.penalties), 2 if act.burst else 1, drain * act.cartridges)
        for mode, act in planned
        if not act.objections
    )


def difficulty(known: Situation, gun: Gun, view: View) -> int | None:
    """As far as the side can tell: it does not know what orders the enemy has."""
    band = band_at(gun, view.metres)
    return None if band is None else known.content.value("range", band) + view.protection


def _harm(known: Situation, arm: Arm, view: View, against: int, fixed: int, multiplier: int = 1) -> Harm:
    explodes = known.state.house.damage_explodes
    return hit_harm(fixed, arm.rank, against, arm.gun.weapon.damage, multiplier, view.contact.hp, explodes)


def _aim_bonus(known: Situation, unit: Unit, spot: Spot, view: View) -> int:
    aimed = unit.aim and spot is unit and has_aimed(known.state, unit, view.contact.piece)
    return known.content.value("tactics", "aim") if aimed else 0


def _marks(known: Situation, unit: Unit, spot: Spot, arm: Arm) -> list[tuple[View, int]]:
    """The best few, each with its difficulty. Among equals, each man starts from a different one."""
    views, ranked, odds = known.views(spot), [], arm.odds
    count, aimed_at, targeted = len(views), unit.aim and unit.aim.target, known.standing
    for number, view in enumerate(views, -unit.id):
        contact = view.contact
        if aimed_at and contact.piece.id == aimed_at:
            shot = _single_shot(known, arm, view, _aim_bonus(known, unit, spot, view))
        elif (shot := odds.get(kind := (view.metres, view.protection, contact.hp), _UNTRIED)) is _UNTRIED:
            shot = odds[kind] = _single_shot(known, arm, view, 0)
        if shot:
            worth = shot[0] * (known.weight(contact) if targeted else contact.threat)
            # Hundredths, so that those who differ by less count as equals.
            ranked.append((-((worth * 100 + 0.5) // 1), view.metres, number % count, view, shot[1]))
    ranked.sort()
    return [mark[3:] for mark in ranked[:_MOST_TARGETS]]


def _single_shot(known: Situation, arm: Arm, view: View, bonus: int) -> tuple[float, int] | None:
    if not view.contact.hp or (against := difficulty(known, arm.gun, view)) is None:
        return None
    harm = _harm(known, arm, view, against, arm.fixed + bonus)
    return (harm.worth, against) if harm.chance >= LEAST_CHANCE else None


def _volley(
    known: Situation, arm: Arm, way: Way, marks: Sequence[tuple[int, int, float]], aim: int = 0
) -> tuple[float, dict[int, float], float]:
    """`marks` are each a difficulty, hit points and a weight.

    Returns its worth, the chance that each who is fired at outlasts it, and the first shot's chance to hit.
    """
    worth = first = 0.0
    outlasts: dict[int, float] = {}
    rank, dice, explodes = arm.rank, arm.gun.weapon.damage, known.state.house.damage_explodes
    for index, fixed in enumerate(way.sums):
        against, hp, weight = marks[mark := index % len(marks)]
        harm, fells, chance = hit_harm(
            fixed if index else fixed + aim, rank, against, dice, way.multiplier, hp, explodes
        )
        if chance < LEAST_CHANCE:
            return 0, {}, 0
        left = outlasts.get(mark, 1.0)
        worth += harm * weight * left - _CARTRIDGE
        outlasts[mark] = left * (1 - fells)
        first = first or chance
    return max(worth, 1e-6 / len(way.sums)) / (1 + way.cost), outlasts, first


def _volleys_at(known: Situation, arm: Arm, view: View) -> tuple[float, float]:
    if not (shot := _single_shot(known, arm, view, 0)):
        return 0, 0
    mark = (shot[1], view.contact.hp, 1.0)
    one, two = (max(_volley(known, arm, way, [mark] * men)[0] for way in arm.ways) for men in (1, 2))
    return one, two - one


def rough_shot(known: Situation, arms: list[Arm], views: list[View]) -> float:
    """About what `best_shot` is worth with those in view, from its best two targets."""
    most, targeted = 0.0, known.standing
    for arm in arms:
        best = second = gain = 0.0
        for view in views if arm.at_men else ():
            contact = view.contact
            if (volley := arm.volleys.get(kind := (view.metres, view.protection, contact.hp))) is None:
                volley = arm.volleys[kind] = _volleys_at(known, arm, view)
            worth = volley[0] * (known.weight(contact) if targeted else contact.threat)
            if worth > best:
                best, second, gain = worth, best, volley[1] / volley[0]
            elif worth > second:
                second = worth
        if best + gain * second > most:
            most = best + gain * second
    return most


def best_shot(known: Situation, unit: Unit, spot: Spot, arms: list[Arm]) -> Choice | None:
    """With a firearm, at men. `spot` is the unit itself if it fires from where it stands."""
    best = None
    for arm in arms:
        if not (arm.at_men and (marks := _marks(known, unit, spot, arm))):
            continue
        aim = _aim_bonus(known, unit, spot, marks[0][0])
        figures = [(against, view.contact.hp, known.weight(view.contact)) for view, against in marks]
        for way in arm.ways:
            worth, outlasts, chance = _volley(known, arm, way, figures, aim)
            if outlasts and (best is None or worth > best[0]):
                best = (worth, outlasts, chance, arm, way, marks)
    if best is None:
        return None
    worth, outlasts, chance, arm, way, marks = best
    targets = tuple([view.contact.piece for view, _against in marks])
    step = Shoot(unit, targets, arm.gun.weapon, way.mode, len(way.sums), arm.usual)
    fells = tuple([(targets[mark].id, 1 - left) for mark, left in outlasts.items()])
    return Choice((step,), Words(_shot_words, marks[0][0], way, len(outlasts), chance), worth, fells)


def _shot_words(view: View, way: Way, targets: int, chance: float) -> str:
    if way.multiplier > 1:
        text = _("fire a burst at {target} {cover}, {chance}")
    elif targets > 1:
        text = _("fire at {target} {cover}, {chance}, and at {count} more")
    else:
        text = _("fire at {target} {cover}, {chance}")
    covers = {"none": _("in the open"), "prone": _("lying prone")}
    cover = covers.get(view.cover) or _("in {cover} cover").format(cover=word(COVERS, view.cover))
    return text.format(target=view.contact.piece.name, cover=cover, chance=percent(chance), count=targets - 1)


def best_aim(known: Situation, unit: Unit, arms: list[Arm]) -> Choice | None:
    """It takes two turns, so it is worth half of the shot that follows."""
    if not can_aim(unit) or not arms or arms[0].gun.weapon.kind not in FIREARMS:
        return None
    arm, best = arms[0], None
    for view in known.views(unit):
        target, against = view.contact.piece, difficulty(known, arm.gun, view)
        if unit.aim and unit.aim.target == target.id:
            return None
        if not isinstance(target, Unit) or against is None or out_of_sight(known.state, unit, target):
            continue
        harm = _harm(known, arm, view, against, arm.fixed + known.content.value("tactics", "aim"))
        worth = harm.worth * known.weight(view.contact) / 2
        if harm.chance >= LEAST_CHANCE and (best is None or worth > best.worth):
            why = phrase(
                N_("aim at {target}, for {chance}"), target=target, chance=Words(percent, harm.chance)
            )
            best = Choice.of(TakeAim(unit, target), why, worth)
    return best
