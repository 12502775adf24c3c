"""Shooting: one unit's burst or shots, and a group's volley."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from msgspec import Struct

from ryf_tui.engine.errors import Forbidden, Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.pieces import change, in_bulk, now
from ryf_tui.engine.records import replace
from ryf_tui.engine.retelling import Felt
from ryf_tui.games.ryf1942.field import Field, shielded
from ryf_tui.games.ryf1942.rules.battlefield.alertness import give_away, make_noise, wake
from ryf_tui.games.ryf1942.rules.battlefield.places import (
    Spot,
    id_of,
    jet,
    measure,
    name_of,
    place_of,
    wall_stops_flame,
)
from ryf_tui.games.ryf1942.rules.battlefield.sight import sightline
from ryf_tui.games.ryf1942.rules.battlefield.terrain import breach, breachable
from ryf_tui.games.ryf1942.rules.combat.ammunition import spend, why_silent
from ryf_tui.games.ryf1942.rules.combat.guns import why_not_gunner
from ryf_tui.games.ryf1942.rules.combat.reloading import begin_reload, wants_reload
from ryf_tui.games.ryf1942.rules.combat.shots import Action, Attack, Shot, describe, plan
from ryf_tui.games.ryf1942.rules.combat.suppression import take_suppressing_fire
from ryf_tui.games.ryf1942.rules.combat.targets import Rotation, has_fallen, lone_marks, takes_place
from ryf_tui.games.ryf1942.rules.combat.wounds import critical_multiplier, roll_damage, wound
from ryf_tui.games.ryf1942.rules.dice.checks import Result, resolve
from ryf_tui.games.ryf1942.rules.explosives.blasts import Blast, explode
from ryf_tui.games.ryf1942.rules.explosives.fires import start_fire
from ryf_tui.games.ryf1942.rules.explosives.scatter import land
from ryf_tui.games.ryf1942.rules.turns.actions import has_acted
from ryf_tui.games.ryf1942.rules.vehicles.armour import strike
from ryf_tui.games.ryf1942.state import Landing, Unit, Vehicle


class Hit(Struct, frozen=True):
    """How one shot went, hit or miss. `result` is None past the maximum range."""

    by: Unit
    target: Spot
    result: Result | None = None
    damage: int = 0

    @property
    def success(self) -> bool:
        return self.result is not None and self.result.success


def lone_action(
    play: Field, unit: Unit, targets: Sequence[Spot], attack: Attack
) -> tuple[Action, list[Spot]]:
    action, aimed_at, _first = _lone_action(play, unit, targets, attack)
    return action, aimed_at


def _lone_action(
    play: Field, unit: Unit, targets: Sequence[Spot], attack: Attack
) -> tuple[Action, list[Spot], Shot | None]:
    """With its first shot, if that had to be described to see whether it is worth taking."""
    action = plan(play, unit, attack.gun(play, unit, targets[0]), attack)
    play.object_to(*action.objections)
    if attack.hold and has_fallen(play, targets[0]) and all(has_fallen(play, one) for one in targets):
        return action, [], None
    aimed_at = lone_marks(play, unit, action.gun, targets)
    if attack.metres is not None or not attack.hold:
        measure(play, unit, aimed_at[0], attack.metres)
    if attack.hold:
        shots: list[Shot] = []
        for mark in aimed_at:
            shot = describe(play, action, mark if isinstance(mark, str) else now(play, mark), 0, attack)
            if shot.is_worth_taking:
                shots.append(shot)
                if len(shots) == len(action.penalties):
                    break
        return action, [shot.target for shot in shots], shots[0] if shots else None
    if play.state.house.ground and not attack.cover:
        for mark in aimed_at[: len(action.penalties)]:
            _warn_if_unseen(play, unit, mark)
    return action, aimed_at, None


def _warn_if_unseen(play: Field, unit: Unit, mark: Spot) -> None:
    line = sightline(play.state, unit, mark)
    if line.barrier:
        play.caution(
            _("No line of fire to {target}: {why}.").format(target=name_of(mark), why=line.hindrance)
        )
    elif not line.visible:
        message = _("{who} cannot see {target}: {why}.")
        play.caution(message.format(who=unit.name, target=name_of(mark), why=line.hindrance))


def is_worth_a_shot(play: Field, attack: Attack, action: Action, mark: Spot) -> bool:
    return describe(
        play, action, mark if isinstance(mark, str) else now(play, mark), 0, attack
    ).is_worth_taking


def rotation_for(play: Field, targets: Sequence[Spot], attack: Attack) -> Rotation:
    return Rotation(play, targets, suits=partial(is_worth_a_shot, play, attack) if attack.hold else None)


def group_action(
    play: Field, unit: Unit, targets: Sequence[Spot], attack: Attack, *, spent_too: bool
) -> Action | None:
    """What one member of a group would do. None if it has no part in the volley."""
    if not unit.standing or (has_acted(play, unit) and not spent_too):
        return None
    try:
        gun = attack.gun(play, unit, targets[0])
    except Refused:
        return None
    if why_not_gunner(unit, gun):
        return None
    if isinstance(targets[0], str) and not takes_place(play.state, gun.weapon, targets[0]):
        return None
    if shielded(play, unit) and not gun.mounted:
        return None
    return plan(play, unit, gun, attack, in_group=True)


def is_silent(play: Field, action: Action) -> bool:
    return bool(why_silent(play, action.gun, action.cartridges, burst=action.burst))


class Shooting:
    """One attack as it unfolds. Afterwards it holds every shot, and how many reloaded instead."""

    def __init__(self, play: Field, targets: Sequence[Spot], attack: Attack) -> None:
        self.shots: list[Hit] = []
        self.hits = 0
        self.reloads = 0
        self.holding: list[Unit] = []
        self._play = play
        self._targets = targets
        self._attack = attack
        self._planned = 0
        self._blasted = False

    @property
    def damages_used(self) -> int:
        """A player's damage sums go one a shot. If there are fewer than that, they are for the hits."""
        if self._blasted:
            return len(self._attack.given.damages)
        one_a_shot = len(self._attack.given.damages) >= self._planned
        return len(self.shots) if one_a_shot else self.hits

    def alone(self, unit: Unit) -> None:
        play = self._play
        action, aimed_at, first = _lone_action(play, unit, self._targets, self._attack)
        self._planned = len(action.penalties)
        if not aimed_at:
            self.holding.append(unit)
            play.note(N_("{who} has no shot, and holds fire"), who=unit)
        elif not play.state.suppressions:
            self._fire(action, aimed_at, first)
        elif take_suppressing_fire(play, [unit]):
            self._fire(action._replace(unit=now(play, unit)), aimed_at)

    def volley(self, units: Sequence[Unit]) -> None:
        """Those who can shoot take the standing targets in rotation, and those who are empty reload."""
        play, targets = self._play, self._targets
        taking_part = [action for unit in units if (action := self._part_of(unit))]
        rotation = rotation_for(play, targets, self._attack)
        firing = [each for each in taking_part if not is_silent(play, each) and rotation.next_for(each)]
        self._planned = sum(len(action.penalties) for action in firing)
        with play.details(), in_bulk(play, Unit):
            take_suppressing_fire(play, [action.unit for action in firing])
            for planned in taking_part:
                # What has happened since may have felled the shooter, or emptied a gun that it shares.
                action = self._part_of(now(play, planned.unit))
                if action and is_silent(play, action):
                    self._reload(action)
                elif action and (mark := rotation.next_for(action)):
                    play.object_to(*action.objections)
                    self._fire(action, [mark])
                    rotation.move_on(action, mark)
                elif action and self._attack.hold:
                    self.holding.append(action.unit)
        if not firing and not self.reloads and not self.holding:
            # The first of them says why, as it would alone.
            lone_action(
                play, next((unit for unit in units if unit.standing), units[0]), targets, self._attack
            )
            refusal = Refused if play.force else Forbidden
            raise refusal(_("None of them can fire at that."))

    def _part_of(self, unit: Unit) -> Action | None:
        return group_action(self._play, unit, self._targets, self._attack, spent_too=self._play.force)

    def _reload(self, action: Action) -> None:
        if wants_reload(self._play, action.gun):
            begin_reload(self._play, action.unit, action.gun)
            self.reloads += 1

    def _fire(self, action: Action, aimed_at: Sequence[Spot], first: Shot | None = None) -> None:
        play, gun = self._play, action.gun
        change(play, action.unit, acted=play.state.round, aim=None)
        spend(play, gun, action.cartridges)
        give_away(play, action.unit)
        if action.unit.hidden:
            # Those who have just seen him read of his shots.
            action = action._replace(unit=replace(action.unit, hidden=now(play, action.unit).hidden))
        for index in range(len(action.penalties)):
            mark = aimed_at[index % len(aimed_at)]
            target = mark if isinstance(mark, str) else now(play, mark)
            described = first if first and not index else describe(play, action, target, index, self._attack)
            shot = self._shoot(action, described)
            self.shots.append(shot)
            if shot.success:
                self.hits += 1
            if not isinstance(target, Unit) or target.unaware:
                wake(play, [target])
        make_noise(play, action.unit)
        if gun.held.capacity and gun.held.loaded <= action.cartridges and not gun.weapon.single_use:
            with play.details():
                play.say(N_("{who}: the {weapon} is EMPTY"), Tone.WARNING, who=gun.owner, weapon=gun.weapon)

    def _shoot(self, action: Action, shot: Shot) -> Hit:
        play, given = self._play, self._attack.given
        if self.shots:
            play.dice.next_part()
        result = resolve(play.dice, shot.check, given.total(len(self.shots))) if shot.check else None
        if play.listened_to:
            _report_shot(play, action, shot, result)
        if result is None or not (result.success or action.gun.weapon.kind == "launcher"):
            return Hit(action.unit, shot.target, result)
        sums = given.damages[self.damages_used :][:1] if given.damages else ()
        if action.gun.weapon.kind == "launcher" and self._planned == 1:
            # A lone blast takes them all, for its impact and its area.
            sums, self._blasted = given.damages, True
        with play.details():
            damage = _effect(play, action, shot, result, self._attack.face, sums)

        return Hit(action.unit, shot.target, result, damage if result.success else 0)


def _report_shot(play: Field, action: Action, shot: Shot, result: Result | None) -> None:
    facts: dict[str, Any] = {"who": action.unit, "target": shot.target, "weapon": action.gun.weapon}
    missed = N_("{who} fires at {target}: miss")
    if result is None:
        play.say(N_("{who} fires at {target}: {why}, miss"), outline=missed, why=shot.why_spent, **facts)
        return
    if action.burst:
        message = N_("{who} fires a burst at {target}: {sum}: {verdict}")
    else:
        message = N_("{who} shoots {target}: {sum}: {verdict}")
    outline = N_("{who} fires at {target}: hit") if result.success else missed
    # One whom the GM has hidden shows only as the wound.
    if result.success and isinstance(shot.target, Unit) and not action.unit.hidden:
        facts["felt"] = Felt(N_("{who} is hit by someone unseen"), shot.target)
    play.say(message, outline=outline, **facts, **result.facts(N_("hit"), N_("miss")))


def _flame(play: Field, action: Action, target: Spot, critical: bool, given: int | None) -> int:
    unit, weapon, at = action.unit, action.gun.weapon, place_of(target)
    ground = jet(play.state, unit.at, at, weapon.max_m)
    if not wall_stops_flame(play.state, unit.at, at):
        also = [target.id] if isinstance(target, Unit) else []
        return start_fire(play, weapon, at, ground, by=unit.id, critical=critical, also=also, given=given)
    play.note(N_("A wall stops the flame short of {place}"), Tone.WARNING, place=at)
    if not ground:
        return 0
    return start_fire(play, weapon, ground[-1], ground, by=unit.id, critical=critical, given=given)


def launched(action: Action, target: Spot, face: str) -> Blast:
    """A launcher's blast, if it hits. `face` is the GM's word, and if empty follows from where the firer stands."""
    landing, source = Landing(place_of(target)), None if face else action.unit.at
    return Blast(
        action.gun.weapon, landing, action.unit.id, face=face or "front", struck=id_of(target), source=source
    )


def _effect(play: Field, action: Action, shot: Shot, result: Result, face: str, sums: tuple[int, ...]) -> int:
    """What a hit does, by the kind of weapon. A launcher's miss comes here too, as it lands somewhere."""
    weapon, target, by = action.gun.weapon, shot.target, action.unit.id
    if weapon.kind == "launcher":
        landing = land(play, place_of(target), on_target=result.success)
        blast = launched(action, target, face)._replace(landing=landing, critical=result.critical, given=sums)
        return explode(play, blast)
    given = sums[0] if sums else None
    if weapon.kind == "flamethrower":
        return _flame(play, action, target, result.critical, given)
    if isinstance(target, str):
        breach(play, breachable(play.state, target))
        return 0
    damage = roll_damage(
        play, weapon.damage, shot.multiplier * critical_multiplier(result.critical), given, by
    )
    if isinstance(target, Vehicle):
        for unit in strike(play, target, damage, shot.face) or ():
            if play.state.house.wrecks_hurt and not unit.dead:
                wound(play, unit, damage.halved(), by)
    else:
        wound(play, target, damage, by)
    return damage.amount
