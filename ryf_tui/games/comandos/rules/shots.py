"""What an attack is made of: the skill, the kind of fire, and the modifiers of each shot."""

from typing import NamedTuple

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import _
from ryf_tui.engine.params import Args
from ryf_tui.games.comandos.content import Skill, Weapon
from ryf_tui.games.comandos.degrees import DIFFICULTIES, Difficulty, find_difficulty
from ryf_tui.games.comandos.field import Field, World, find_skill, find_weapon
from ryf_tui.games.comandos.rules import actions, rolls
from ryf_tui.games.comandos.rules.actions import Action
from ryf_tui.games.comandos.rules.rolls import Check, Modifier
from ryf_tui.games.comandos.rules.selecting import refuse_self, select_held, select_unit, select_units
from ryf_tui.games.comandos.skills import BRAWL, SMG
from ryf_tui.games.comandos.state import Aim, Held, LastShot, Unit

COVER = {"none": 0, "medium": 20, "full": 40}
TARGET_MOVING = SHOOTER_MOVING = SMALL_TARGET = LATER_SHOT = 20
AIMING = -20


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
    return SMG if (weapon.rate or weapon.mount) and not on_mount else find_skill(world, weapon.skill)


def usual_skill(world: World, unit: Unit) -> Skill:
    if unit.in_hand and not world.state.rivals_of(unit):
        return skill_for(world, unit.in_hand, moving=unit.moving)
    return BRAWL


def aim_bonus(aim: Aim) -> int:
    return AIMING * (aim.still + aim.moving // 2)


def later_shot(mode: str, fired_before: int) -> int:
    return LATER_SHOT * (fired_before if mode == "dispersed" else min(1, fired_before))


def usual_mode(weapon: Weapon, targets: int) -> str:
    if weapon.rate:
        return "dispersed" if targets > 1 else "concentrated"
    return "semi" if weapon.semi and targets > 1 else "single"


def has_follow_up(world: World, held: Held) -> bool:
    return held.follow_up and 0 < held.fired == world.state.round


def reach_of(unit: Unit, target: Unit, weapon: Weapon, args: Args) -> LastShot:
    """The distance or the difficulty that was given, or else the last one for this target."""
    if "difficulty" in args:
        return LastShot(target.id, difficulty=find_difficulty(args.text("difficulty")).name)
    if "dist" in args:
        if not weapon.ranges:
            raise Refused(_("The {weapon} has no ranges. Give a difficulty.").format(weapon=weapon.label))
        return LastShot(target.id, metres=args.whole("dist"))
    last = unit.last_shot
    return (
        last
        if last and last.target == target.id and (weapon.ranges or last.metres is None)
        else LastShot(target.id)
    )


def difficulty_at(weapon: Weapon, reach: LastShot) -> Difficulty:
    if reach.metres is None:
        return find_difficulty(reach.difficulty)
    bands = zip(DIFFICULTIES, weapon.ranges, strict=True)
    return next((difficulty for difficulty, end in bands if reach.metres <= end), DIFFICULTIES[-1])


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


def _spend_action(play: Field, unit: Unit, held: Held, *, follows: bool, double: bool) -> Action:
    if follows:
        return Action()
    action = actions.take_action(play, unit, double=double)
    if not play.objections and 0 < held.fired == play.state.round:
        play.forbid(
            _("The {weapon} has already fired this round.").format(weapon=find_weapon(play, held.name).label)
        )
    return action


def _exposure(target: Unit, args: Args) -> list[Modifier]:
    return [
        Modifier(_("cover"), COVER[args.text("cover", target.cover)]),
        Modifier(_("target moving"), TARGET_MOVING * args.get("moving", target.moving)),
        Modifier(_("small"), SMALL_TARGET * args.get("small", target.small)),
    ]


def _aiming(unit: Unit, target: Unit, args: Args, *, moving: bool) -> Modifier:
    aim = unit.aim if unit.aim and unit.aim.target == target.id else Aim(target.id)
    if "aimed" in args:
        aim = Aim(target.id, moving=args.whole("aimed")) if moving else Aim(target.id, args.whole("aimed"))
    return Modifier(_("aim"), aim_bonus(aim))


def plan(play: Field, args: Args) -> Volley:
    unit = select_unit(play.state, args.text("unit"))
    held = select_held(play, unit, args.text("with"))
    weapon = find_weapon(play, held.name)
    named = select_units(play.state, args.text("targets"))
    refuse_self(named, unit)
    targets = [target for target in named if target.standing] or named[:1]
    _must_be_ready(play, unit, held, weapon)
    if targets[0].dead:
        play.forbid(_("{who} is dead.").format(who=targets[0].name))

    mode = args.text("mode") or ("single" if has_follow_up(play, held) else usual_mode(weapon, len(targets)))
    count = _shot_count(play, weapon, mode, len(targets))
    follows = has_follow_up(play, held) and mode == "single" and "while" not in args
    action = _spend_action(play, unit, held, follows=follows, double="while" in args)

    reach = reach_of(unit, targets[0], weapon, args)
    if reach.metres is not None and reach.metres > weapon.ranges[-1]:
        play.forbid(
            _("The {weapon} reaches {metres} m.").format(weapon=weapon.label, metres=weapon.ranges[-1])
        )
    difficulty, moving = difficulty_at(weapon, reach), bool(args.get("onmove", unit.moving))
    base = rolls.check_of(play, unit, skill_for(play, held, moving=moving))

    shots = []
    for index in range(min(count, held.loaded or count)):
        target = targets[index % len(targets)]
        modifiers = [
            Modifier(difficulty.label, difficulty.modifier),
            *_exposure(target, args),
            Modifier(_("shooter moving"), SHOOTER_MOVING * moving),
            *([] if index else [_aiming(unit, target, args, moving=moving)]),
            Modifier(_("later shot"), later_shot(mode, index + follows)),
            *action.modifiers,
            Modifier(_("mod"), args.whole("mod")),
        ]
        shots.append(Shot(target, base.plus(modifiers)))
    volley = Volley(unit, held, weapon, mode, tuple(shots), action, reach)
    if "while" not in args:
        return volley
    other = rolls.with_difficulty(rolls.typed_check(play, unit, args.text("while")), args, "2").plus(
        action.modifiers
    )
    shot_is_main = not actions.swaps_places(play, base, other) and args.flag("shotfirst")
    return volley._replace(after=other) if shot_is_main else volley._replace(before=other)
