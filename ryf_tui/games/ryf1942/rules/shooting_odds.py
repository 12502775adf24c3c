"""The exact odds of an attack, worked out from the same descriptions that it is rolled from."""

from collections.abc import Callable, Iterator, Sequence
from functools import reduce
from itertools import product
from math import prod

from ryf_tui.engine import chances
from ryf_tui.engine.chances import Spread, percent
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.params import Args
from ryf_tui.engine.records import replace
from ryf_tui.engine.wording import figure
from ryf_tui.games.ryf1942.field import Field, World, weapon_of
from ryf_tui.games.ryf1942.rules import checks, guns, outcomes, places, shooting, shots
from ryf_tui.games.ryf1942.rules.blasts import Blast, armour
from ryf_tui.games.ryf1942.rules.checks import Check
from ryf_tui.games.ryf1942.rules.exposure import suppressed_by
from ryf_tui.games.ryf1942.rules.places import Spot
from ryf_tui.games.ryf1942.rules.selecting import select_units
from ryf_tui.games.ryf1942.rules.shots import Action, Shot
from ryf_tui.games.ryf1942.state import Landing, Unit, Vehicle

Volley = list[tuple[Action, list[Shot]]]


def fates_under_fire(world: World, units: Sequence[Unit]) -> Iterator[tuple[float, list[Unit]]]:
    """Each way in which suppression could leave the units before they act: its chance, and who still stands."""
    fires = [fire for fire in world.state.suppressions if any(fire in suppressed_by(world, u) for u in units)]
    by_place = []
    for place in dict.fromkeys(fire.at for fire in fires):
        under = [unit for unit in units if unit.at == place and suppressed_by(world, unit)]
        cap = max(unit.hp for unit in under)
        rolls = (
            outcomes.harm(world, weapon_of(world, f.weapon).damage, 1, 2 * cap)
            for f in fires
            if f.at == place
        )
        halves = reduce(
            chances.added, (chances.mapped(roll, lambda total: total // 2, cap) for roll in rolls)
        )
        cases: dict[object, tuple[float, list[Unit]]] = {}
        for damage, chance in enumerate(halves):
            after = [replace(unit, hp=unit.hp - damage) for unit in under]
            key = tuple(unit.condition if unit.hp > 0 else None for unit in after)
            cases[key] = (cases.get(key, (0.0, after))[0] + chance, after)
        by_place.append(list(cases.values()))
    for case in product(*by_place):
        hurt = {unit.id: unit for _chance, after in case for unit in after}
        standing = [hurt.get(unit.id, unit) for unit in units if unit.id not in hurt or hurt[unit.id].hp > 0]
        yield prod(chance for chance, _after in case), standing


def answer_exposed(
    play: Field,
    unit: Unit,
    check_of: Callable[[Unit], Check],
    victim: Unit | None = None,
    harm_of: Callable[[Check, Unit], Spread] | None = None,
) -> None:
    """The odds of one unit's one attack, with what suppression may do to it first."""
    cases = [(chance, check_of(left[0]) if left else None) for chance, left in fates_under_fire(play, [unit])]
    total = sum(chance * checks.chances(check).success for chance, check in cases if check)
    outcomes.answer_chance(play, check_of(unit), total)
    if victim and harm_of:
        nothing = chances.certain(0, outcomes.to_kill(victim))
        harm = chances.mixed(
            (chance, harm_of(check, victim) if check else nothing) for chance, check in cases
        )
        outcomes.answer_fate(play, victim, harm)


def attack_odds(play: Field, args: Args) -> None:
    units = select_units(play.state, args.text("units"))
    targets = shots.targets_of(play, args)
    lone = len(units) == 1
    if not lone:
        actions = [shooting.group_action(play, unit, targets, args, spent_too=False) for unit in units]
        units = [action.unit for action in actions if action] or units
    volley = _volley(play, units, targets, args, lone=lone)
    if not volley:
        raise Refused(_("None of them can fire at that."))
    cases = [
        (chance, _volley(play, left, targets, args, lone=lone))
        for chance, left in fates_under_fire(play, units)
    ]
    chance = sum(weight * (1 - prod(1 - hit for hit in _hits(case))) for weight, case in cases)
    first, count = volley[0][1][0], len(_hits(volley))
    play.fields["chance"] = chance
    if first.check and not first.check.opponent:
        play.fields["difficulty"] = first.check.difficulty
    text = first.check.written() if first.check else _("{m} m is out of range").format(m=figure(first.metres))
    if count == 1:
        play.answer(N_("{check}: {chance} to hit"), Tone.STRONG, check=text, chance=percent(chance))
    else:
        play.answer("{who}: {check}", who=volley[0][0].unit, check=text)
        message = _("{count} shots: {chance} for at least one hit, {hits} hits on average")
        play.answer(
            message, Tone.STRONG, count=count, chance=percent(chance), hits=f"{sum(_hits(volley)):.1f}"
        )
    if any(gun.mounted for gun in guns.within_reach(play, units[0])) and not any(
        u.role == "gunner" for u in units
    ):
        play.answer(N_("The vehicle's own weapons need a gunner: B changes seats"), Tone.DIM)
    if lone or all(_is_simple(case) for _weight, case in cases):
        _answer_fate(play, first.target, cases, args.text("face", "front"))


def _volley(play: Field, units: Sequence[Unit], targets: Sequence[Spot], args: Args, *, lone: bool) -> Volley:
    """Who would shoot at what, until the first hit changes things."""
    volley: Volley = []
    last = None
    for unit in units:
        action: Action | None
        if lone:
            action, marks = shooting.lone_action(play, unit, targets, args)
        else:
            action = shooting.group_action(play, unit, targets, args, spent_too=True)
            mark = (
                action
                and not shooting.is_silent(play, action)
                and shooting.next_mark(play, action, targets, last)
            )
            if not (action and mark):
                continue
            marks = [last := mark]
        indices = range(len(action.penalties))
        volley.append(
            (action, [shots.describe(play, action, marks[n % len(marks)], n, args) for n in indices])
        )
    return volley


def _hits(volley: Volley) -> list[float]:
    return [
        checks.chances(shot.check).success if shot.check else 0.0
        for _action, fired in volley
        for shot in fired
    ]


def _is_simple(volley: Volley) -> bool:
    """Whether the first target's fate is free of the others': no blasts, and no rotation that comes round again."""
    aimed = [getattr(fired[0].target, "id", None) for _action, fired in volley]
    blasts = any(action.gun.weapon.kind in ("launcher", "flamethrower") for action, _fired in volley)
    return not blasts and len(set(aimed)) in (1, len(aimed))


def _answer_fate(play: Field, target: Spot, cases: Sequence[tuple[float, Volley]], face: str) -> None:
    if isinstance(target, Unit):
        harm = chances.mixed((weight, _harm(play, volley, target)) for weight, volley in cases)
        outcomes.answer_fate(play, target, harm)
    elif isinstance(target, Vehicle):
        lost = sum(weight * _wrecked(play, volley, target, face) for weight, volley in cases)
        play.fields["destroy"] = lost
        play.answer(N_("{vehicle}: {chance} destroyed"), vehicle=target, chance=percent(lost))


def _at(fired: Sequence[Shot], target: Unit | Vehicle) -> list[tuple[Shot, Check]]:
    return [
        (shot, shot.check) for shot in fired if shot.check and getattr(shot.target, "id", None) == target.id
    ]


def _blast(action: Action, target: Unit | Vehicle) -> Blast:
    return Blast(action.gun.weapon, Landing(places.place_of(target)), struck=target.id)


def _harm(world: World, volley: Volley, target: Unit) -> Spread:
    cap = outcomes.to_kill(target)
    total = chances.certain(0, cap)
    for number, (action, fired) in enumerate(volley):
        # Once the target is down, the shooters who follow leave it alone.
        standing = target.hp if number else cap + 1
        up = [chance * (damage < standing) for damage, chance in enumerate(total)]
        down = [chance * (damage >= standing) for damage, chance in enumerate(total)]
        for shot, check in _at(fired, target):
            if action.gun.weapon.kind == "launcher":
                more = outcomes.aimed_harm(world, check, _blast(action, target), target)
            else:
                more = outcomes.hit_or_miss(world, check, action.gun.weapon.damage, shot.multiplier, cap)
            up = list(chances.added(up, more))
        total = chances.mixed([(1, up), (1, down)])
    return total


def _wrecked(world: World, volley: Volley, target: Vehicle, face: str) -> float:
    plate = armour(world, target, face)
    survives = 1.0
    for action, fired in volley:
        for _shot, check in _at(fired, target):
            lost = 0.0
            cases = list(outcomes.landings(world, check, _blast(action, target)))
            for chance, blast in cases if action.gun.weapon.kind == "launcher" else cases[:2]:
                if zone := blast.reaches(world, target):
                    cap = (plate or 0) + 1
                    lost += chance * (
                        1
                        if plate is None
                        else outcomes.harm(world, blast.dice(zone), 1 + blast.critical, cap)[cap]
                    )
            survives *= 1 - lost
    return 1 - survives
