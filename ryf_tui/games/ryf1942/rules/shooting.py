"""Shooting: one unit's burst or shots, and a group's volley."""

from collections.abc import Sequence

from ryf_tui.engine.errors import Forbidden, Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import listed
from ryf_tui.engine.params import Args
from ryf_tui.engine.records import replace
from ryf_tui.engine.wording import figure
from ryf_tui.games.ryf1942.field import Field, change, now, put, why_spent
from ryf_tui.games.ryf1942.rules import guns, places, shots
from ryf_tui.games.ryf1942.rules.blasts import Blast, explode, land, strike
from ryf_tui.games.ryf1942.rules.checks import Result, resolve
from ryf_tui.games.ryf1942.rules.exposure import brave
from ryf_tui.games.ryf1942.rules.fires import start_fire
from ryf_tui.games.ryf1942.rules.outcomes import given, report_unused
from ryf_tui.games.ryf1942.rules.places import Spot
from ryf_tui.games.ryf1942.rules.reloading import begin_reload, wants_reload
from ryf_tui.games.ryf1942.rules.selecting import in_words, select_units, spelled_out
from ryf_tui.games.ryf1942.rules.shots import Action, Shot
from ryf_tui.games.ryf1942.rules.wounds import roll_damage, wound
from ryf_tui.games.ryf1942.state import State, Unit, Vehicle

_REPEATED = ("at", "with", "cover", "moving", "mode", "shots", "face", "mod")
_NO_SHOT = {"success": False, "critical": False, "fumble": False, "damage": 0}


class Fired(list[dict[str, object]]):
    """Each shot's result so far. `planned` is how many there are to be."""

    planned = 0

    def damage_index(self, args: Args) -> int:
        """A player's damage sums go one a shot. If there are fewer than that, they are for the hits."""
        one_a_shot = len(args.wholes("damage")) >= self.planned
        return len(self) if one_a_shot else sum(bool(shot["success"]) for shot in self)


def attack(play: Field, args: Args) -> None:
    units = select_units(play.state, args.text("units"))
    targets = shots.targets_of(play, args)
    memory = {name: args.text(name) for name in _REPEATED if name in args}
    if "targets" in args:
        memory["targets"] = spelled_out(play.state, args.text("targets"))
    fired = Fired()
    if len(units) > 1:
        _volley(play, units, targets, args, fired)
    else:
        action, marks = lone_action(play, units[0], targets, args)
        fired.planned = len(action.penalties)
        if brave(play, units):
            _fire(play, action._replace(unit=now(play, units[0])), marks, args, fired)
    put(play, (replace(now(play, unit), last_attack=memory) for unit in units))
    play.fields.update(fired[0] if fired else _NO_SHOT, shots=list(fired))
    report_unused(play, args, len(fired), fired.damage_index(args))


def lone_action(play: Field, unit: Unit, targets: Sequence[Spot], args: Args) -> tuple[Action, list[Spot]]:
    action = shots.plan(play, unit, shots.gun_for(play, unit, args.text("with"), targets[0]), args)
    play.object_to(*action.objections)
    marks = shots.lone_marks(play, unit, action.gun, targets)
    places.range_to(play, unit, marks[0], args)
    return action, marks


def group_action(
    play: Field, unit: Unit, targets: Sequence[Spot], args: Args, *, spent_too: bool
) -> Action | None:
    """What one member of a group would do. None if it has no part in the volley."""
    if not unit.standing or (why_spent(play, unit) and not spent_too):
        return None
    try:
        gun = shots.gun_for(play, unit, args.text("with"), targets[0])
    except Refused:
        return None
    at_place = isinstance(targets[0], str)
    if guns.why_not_gunner(unit, gun) or (at_place and gun.weapon.kind not in ("launcher", "flamethrower")):
        return None
    return shots.plan(play, unit, gun, args, in_group=True)


def is_silent(play: Field, action: Action) -> bool:
    return bool(guns.why_silent(play, action.gun, action.cartridges, burst=action.burst))


def next_mark(play: Field, action: Action, targets: Sequence[Spot], last: Spot | None) -> Spot | None:
    """The first standing target after the one last shot at."""
    marks = shots.marks(play, action.unit, action.gun, targets)
    ids = [getattr(mark, "id", mark) for mark in marks]
    last_id = getattr(last, "id", last)
    start = ids.index(last_id) + 1 if last_id in ids else 0
    return next((mark for mark in marks[start:] + marks[:start] if shots.is_live(play, mark)), None)


def _volley(play: Field, units: Sequence[Unit], targets: Sequence[Spot], args: Args, fired: Fired) -> None:
    """Those who can shoot take the standing targets in rotation, and those who are empty reload."""
    before, top = play.state, len(play.events)
    planned = [group_action(play, unit, targets, args, spent_too=play.force) for unit in units]
    taking_part = [action for action in planned if action]
    shooters = [a.unit for a in taking_part if not is_silent(play, a) and next_mark(play, a, targets, None)]
    fired.planned = sum(len(action.penalties) for action in taking_part if action.unit in shooters)
    last: Spot | None = None
    reloads = 0
    with play.details():
        brave(play, shooters)
        for unit in (action.unit for action in taking_part):
            if not (action := group_action(play, now(play, unit), targets, args, spent_too=play.force)):
                continue
            if not is_silent(play, action):
                if mark := next_mark(play, action, targets, last):
                    play.object_to(*action.objections)
                    _fire(play, action, [last := mark], args, fired)
            elif wants_reload(play, action.gun):
                begin_reload(play, unit, action.gun)
                reloads += 1
    if not shooters and not reloads:
        # The first of them says why, as it would alone.
        lone_action(play, next((unit for unit in units if unit.standing), units[0]), targets, args)
        raise (Refused if play.force else Forbidden)(_("None of them can fire at that."))
    _summarise(play, before, args, fired, reloads)
    play.lift_last(top)


def _summarise(play: Field, before: State, args: Args, fired: Fired, reloads: int) -> None:
    was = {unit.id: unit.condition for unit in before.units}
    worse = [unit for unit in play.state.in_order if unit.condition is not was[unit.id]]
    wrecked = [
        v.name
        for v, old in zip(play.state.vehicles, before.vehicles, strict=True)
        if v.destroyed > old.destroyed
    ]
    hits = sum(bool(shot["success"]) for shot in fired)
    parts = [_("{hits} of {shots} hit").format(hits=hits, shots=len(fired))] * bool(fired)
    parts += [_("{count} reloading").format(count=reloads)] * bool(reloads)
    for template, names in (
        (_("down: {names}"), [unit.name for unit in worse if unit.hp <= 0] + wrecked),
        (_("incapacitated: {names}"), [unit.name for unit in worse if unit.hp > 0]),
    ):
        parts += [template.format(names=listed(names))] * bool(names)
    play.note(
        N_("{who} fire at {target}: {result}") if fired else "{who}: {result}",
        Tone.DANGER if worse or wrecked else Tone.STRONG,
        who=in_words(before, args.text("units")),
        target=in_words(before, args.text("targets")) if "targets" in args else args.text("at"),
        result="; ".join(parts),
    )


def _fire(play: Field, action: Action, marks: Sequence[Spot], args: Args, fired: Fired) -> None:
    change(play, action.unit, acted=play.state.round, aim=None)
    guns.spend(play, action.gun, action.cartridges)
    for index in range(len(action.penalties)):
        mark = marks[index % len(marks)]
        shot = shots.describe(play, action, mark if isinstance(mark, str) else now(play, mark), index, args)
        facts = {"who": action.unit, "target": shot.target, "weapon": action.gun.weapon}
        names = {"by": action.unit.name, "target": getattr(mark, "name", mark)}
        if shot.check is None:
            message = _("{who} fires at {target}: {m} m is out of range, miss")
            play.say(message, outline=N_("{who} fires at {target}: miss"), m=figure(shot.metres), **facts)
            fired.append(_NO_SHOT | names)
            continue
        result = resolve(play.dice, shot.check, given(args, "rolled", len(fired)))
        play.say(
            N_("{who} fires a burst at {target}: {sum}: {verdict}")
            if action.burst
            else N_("{who} shoots {target}: {sum}: {verdict}"),
            outline=N_("{who} fires at {target}: hit")
            if result.success
            else N_("{who} fires at {target}: miss"),
            sum=result.text,
            verdict=result.verdict(_("hit"), _("miss")),
            **facts,
        )
        with play.details():
            damage = _effect(
                play,
                action,
                shot,
                result,
                args.text("face", "front"),
                given(args, "damage", fired.damage_index(args)),
            )
        fired.append({**result.fields, "damage": damage if result.success else 0, **names})
    if (
        action.gun.held.capacity
        and action.gun.held.loaded <= action.cartridges
        and not action.gun.weapon.single_use
    ):
        with play.details():
            play.say(
                N_("{who}: the {weapon} is EMPTY"),
                Tone.WARNING,
                who=action.gun.owner,
                weapon=action.gun.weapon,
            )


def _effect(play: Field, action: Action, shot: Shot, result: Result, face: str, sum_: int | None) -> int:
    weapon, target, by = action.gun.weapon, shot.target, action.unit.id
    at, struck = places.place_of(target), getattr(target, "id", None)
    if weapon.kind == "launcher":
        landing = land(play, at, on_target=result.success)
        return explode(
            play,
            Blast(
                weapon,
                landing,
                by,
                result.critical,
                face,
                struck=struck,
                given=() if sum_ is None else (sum_,),
            ),
        )
    if not result.success:
        return 0
    if weapon.kind == "flamethrower":
        ground = places.jet(play.state, action.unit.at, at, weapon.max_m)
        also = [target.id] if isinstance(target, Unit) else []
        return start_fire(play, weapon, at, ground, by=by, critical=result.critical, also=also, given=sum_)
    damage = roll_damage(play, weapon.damage, shot.multiplier * (1 + result.critical), sum_)
    if isinstance(target, Vehicle):
        for unit in strike(play, target, damage, face) or ():
            if play.state.house.wrecks_hurt and not unit.dead:
                wound(play, unit, damage.halved(), by)
    elif isinstance(target, Unit):
        wound(play, target, damage, by)
    return damage.amount
