"""What an attack is made of: the skill, the kind of fire, and the modifiers of each shot."""

from typing import NamedTuple

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import _
from ryf_tui.games.comandos.content import Skill, Weapon
from ryf_tui.games.comandos.field import Field, World, find_skill, find_weapon
from ryf_tui.games.comandos.rules import actions, rolls
from ryf_tui.games.comandos.rules.actions import Action
from ryf_tui.games.comandos.rules.degrees import DIFFICULTIES, Difficulty, find_difficulty
from ryf_tui.games.comandos.rules.ground import assumed_view, remark_if_unseen
from ryf_tui.games.comandos.rules.rolls import Check, Modifier
from ryf_tui.games.comandos.skills import BRAWL, SMG
from ryf_tui.games.comandos.state import Aim, Held, LastShot, Unit

COVER = {"none": 0, "medium": 20, "full": 40}
TARGET_MOVING = SHOOTER_MOVING = SMALL_TARGET = LATER_SHOT = 20
AIMING = -20


class Fire(NamedTuple):
    """Who fires what at whom, once the action is spent."""

    unit: Unit
    held: Held
    weapon: Weapon
    targets: list[Unit]
    mode: str
    shot_count: int
    action: Action
    fired_before: int
    """1 for a semi-automatic's second shot of the round."""


class Conditions(NamedTuple):
    """What the GM rules for one attack. What is None is read from the shooter and the target."""

    cover: str | None = None
    target_moving: bool | None = None
    small: bool | None = None
    shooter_moving: bool | None = None
    rounds_aimed: int | None = None
    mod: int = 0


class Shot(NamedTuple):
    target: Unit
    check: Check


class Volley(NamedTuple):
    """An attack before any die is thrown. Its roll and its odds both read this."""

    unit: Unit
    held: Held
    weapon: Weapon
    mode: str
    shots: tuple[Shot, ...]
    action: Action
    reach: LastShot
    before: Check | None = None
    after: Check | None = None
    """The other of two actions at once, by whether it is the main one or the secondary."""


def skill_for(world: World, held: Held, *, moving: bool) -> Skill:
    """Whatever fires bursts uses the SMG skill, but for a machine gun that rests on its mount."""
    weapon = find_weapon(world, held.name)
    on_mount = weapon.mount and held.mounted and not moving
    if (weapon.rate or weapon.mount) and not on_mount:
        return SMG
    return find_skill(world, weapon.skill)


def usual_skill(world: World, unit: Unit) -> Skill:
    if unit.in_hand and not world.state.rivals_of(unit):
        return skill_for(world, unit.in_hand, moving=unit.moving)
    return BRAWL


def aim_at(unit: Unit, target: Unit) -> Aim:
    """The rounds that it has spent aiming at that target, which may be none."""
    return unit.aim if unit.aim and unit.aim.target == target.id else Aim(target.id)


def aim_bonus(aim: Aim) -> int:
    """Two rounds on the move count as one standing still."""
    return AIMING * (aim.still + aim.moving // 2)


def later_shot(mode: str, fired_before: int) -> int:
    if mode == "dispersed":
        return LATER_SHOT * fired_before
    return LATER_SHOT if fired_before else 0


def usual_mode(weapon: Weapon, targets: int) -> str:
    if weapon.rate:
        return "dispersed" if targets > 1 else "concentrated"
    return "semi" if weapon.semi and targets > 1 else "single"


def _has_fired(world: World, held: Held) -> bool:
    return world.state.round > 0 and held.fired == world.state.round


def has_follow_up(world: World, held: Held) -> bool:
    return held.follow_up and _has_fired(world, held)


def assumed_mode(world: World, held: Held, targets: int) -> str:
    if has_follow_up(world, held):
        return "single"
    return usual_mode(find_weapon(world, held.name), targets)


def worth_shooting(targets: list[Unit]) -> list[Unit]:
    """The fallen of a group are passed over. If all have fallen, the first is shot."""
    return [target for target in targets if target.standing] or targets[:1]


def last_reach(unit: Unit, target: Unit, weapon: Weapon) -> LastShot:
    """The distance or the difficulty of the last shot at this target, or else normal."""
    last = unit.last_shot
    if last and last.target == target.id and (weapon.ranges or last.metres is None):
        return last
    return LastShot(target.id)


def difficulty_at(weapon: Weapon, reach: LastShot) -> Difficulty:
    if reach.metres is None:
        return find_difficulty(reach.difficulty)
    for difficulty, end in zip(DIFFICULTIES, weapon.ranges, strict=True):
        if reach.metres <= end:
            return difficulty
    return DIFFICULTIES[-1]


def _must_be_ready(play: Field, unit: Unit, held: Held, weapon: Weapon) -> None:
    actions.must_be_free(play, unit)
    if held.jammed:
        play.forbid(_("{who}'s {weapon} is jammed.").format(who=unit.name, weapon=weapon.label))
    if not held.loaded:
        play.forbid(_("{who}'s {weapon} is empty.").format(who=unit.name, weapon=weapon.label))


def _shot_count(play: Field, weapon: Weapon, mode: str, targets: int) -> int:
    if mode == "semi" and not weapon.semi:
        play.forbid(_("The {weapon} is not semi-automatic.").format(weapon=weapon.label))
    if mode in ("concentrated", "dispersed") and not weapon.rate:
        raise Refused(_("The {weapon} fires no bursts.").format(weapon=weapon.label))
    if mode == "dispersed" and targets < 2:
        raise Refused(_("Dispersed fire needs several targets, joined by commas."))
    count = {"single": 1, "semi": 2}.get(mode, weapon.rate)
    most = 1 if mode == "concentrated" else count
    if targets > most:
        raise Refused(_("Too many targets: this fire takes at most {count}.").format(count=most))
    return count


def open_fire(
    play: Field, unit: Unit, held: Held, targets: list[Unit], mode: str = "", *, double: bool = False
) -> Fire:
    """Spend the action. With `double` it is one of two at once."""
    weapon, targets = find_weapon(play, held.name), worth_shooting(targets)
    _must_be_ready(play, unit, held, weapon)
    actions.must_be_alive(play, targets[0])
    mode = mode or assumed_mode(play, held, len(targets))
    count = _shot_count(play, weapon, mode, len(targets))
    if held.loaded:
        count = min(count, held.loaded)
    if has_follow_up(play, held) and mode == "single" and not double:
        return Fire(unit, held, weapon, targets, mode, count, Action(), fired_before=1)
    action = actions.take_action(play, unit, double=double)
    if _has_fired(play, held) and not play.objections:
        play.forbid(_("The {weapon} has already fired this round.").format(weapon=weapon.label))
    return Fire(unit, held, weapon, targets, mode, count, action, fired_before=0)


def _ruled(ruling: bool | None, as_it_stands: bool) -> bool:
    return as_it_stands if ruling is None else ruling


def _exposure(target: Unit, cover: str, conditions: Conditions) -> list[Modifier]:
    modifiers = [Modifier(_("cover"), COVER[conditions.cover or cover])]
    if _ruled(conditions.target_moving, target.moving):
        modifiers.append(Modifier(_("target moving"), TARGET_MOVING))
    if _ruled(conditions.small, target.small):
        modifiers.append(Modifier(_("small"), SMALL_TARGET))
    return modifiers


def _aim(unit: Unit, target: Unit, rounds: int | None, *, moving: bool) -> Aim:
    if rounds is None:
        return aim_at(unit, target)
    return Aim(target.id, moving=rounds) if moving else Aim(target.id, still=rounds)


def lay_shots(play: Field, fire: Fire, reach: LastShot, conditions: Conditions) -> Volley:
    """Give each shot its target, in rotation, and its modifiers."""
    unit, weapon = fire.unit, fire.weapon
    if reach.metres is not None and reach.metres > weapon.ranges[-1]:
        reason = _("The {weapon} reaches {metres} m.")
        # The map only advises, so a distance that is its own refuses nothing.
        measured = reach.metres == assumed_view(play.state, unit, fire.targets[0]).metres
        (play.caution if measured else play.forbid)(
            reason.format(weapon=weapon.label, metres=weapon.ranges[-1])
        )
    for target in fire.targets:
        remark_if_unseen(play, unit, target)
    difficulty = difficulty_at(weapon, reach)
    moving = _ruled(conditions.shooter_moving, unit.moving)
    skill = rolls.check_of(play, unit, skill_for(play, fire.held, moving=moving))
    shots = []
    for index in range(fire.shot_count):
        target = fire.targets[index % len(fire.targets)]
        exposure = _exposure(target, assumed_view(play.state, unit, target).cover, conditions)
        modifiers = [Modifier(difficulty.label, difficulty.modifier), *exposure]
        if moving:
            modifiers.append(Modifier(_("shooter moving"), SHOOTER_MOVING))
        if index == 0:
            aim = _aim(unit, target, conditions.rounds_aimed, moving=moving)
            modifiers.append(Modifier(_("aim"), aim_bonus(aim)))
        modifiers.append(Modifier(_("later shot"), later_shot(fire.mode, fire.fired_before + index)))
        modifiers += [*fire.action.modifiers, Modifier(_("mod"), conditions.mod)]
        shots.append(Shot(target, skill.plus(modifiers)))
    return Volley(unit, fire.held, weapon, fire.mode, tuple(shots), fire.action, reach)


def with_other_action(play: Field, volley: Volley, other: Check, *, shot_first: bool = False) -> Volley:
    """The other action is the main one, unless the GM puts the shot first and the skill is not a basic one."""
    other = other.plus(volley.action.modifiers)
    other_is_basic = actions.swaps_places(play, volley.shots[0].check, other)
    if shot_first and not other_is_basic:
        return volley._replace(after=other)
    return volley._replace(before=other)
