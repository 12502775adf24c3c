"""Hit points, morale, and leaving the fight."""

from collections.abc import Iterable, Sequence

from ryf_tui.engine.dice import Rolled
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.pieces import change, now, put, take_out
from ryf_tui.engine.records import replace
from ryf_tui.engine.wording import Text
from ryf_tui.games.comandos.field import Field
from ryf_tui.games.comandos.rules.degrees import Degree
from ryf_tui.games.comandos.state import Status, Unit

_FALLS = {
    Status.DEAD: N_("{who} is DEAD"),
    Status.DOWN: N_("{who} is DOWN"),
    Status.KNOCKED_OUT: N_("{who} is KNOCKED OUT"),
}


def scaled(damage: int, degree: Degree, *, doubles: bool = True) -> int:
    if degree is Degree.HIGH_SUCCESS and doubles:
        return damage * 2
    if degree is Degree.LOW_SUCCESS:
        return damage // 2
    return damage if degree.succeeds else 0


def scaling_text(damage: int, degree: Degree, *, doubles: bool = True) -> str:
    after = scaled(damage, degree, doubles=doubles)
    if degree is Degree.LOW_SUCCESS:
        return _(", halved = {damage}").format(damage=after)
    return _(", doubled = {damage}").format(damage=after) if after != damage else ""


def leave_brawls(play: Field, unit: Unit) -> None:
    play.update(bouts=tuple(bout for bout in play.state.bouts if unit.id not in bout.pair))


def stop_chores(play: Field, unit: Unit) -> None:
    take_out(play, *(chore for chore in play.state.chores if chore.unit == unit.id))


def fall(play: Field, unit: Unit) -> None:
    """What follows once a unit no longer stands."""
    unit = change(play, unit, aim=None, moving=False, unaware=False, second="no")
    leave_brawls(play, unit)
    stop_chores(play, unit)
    play.announce(_FALLS[unit.status], Tone.DANGER, who=unit)


def fall_if_felled(play: Field, before: Unit, after: Unit) -> None:
    if after.status is not before.status and not after.standing:
        fall(play, after)


def wound(
    play: Field, unit: Unit, damage: int, working: Text, by: Unit | None = None, *, stuns: bool = False
) -> None:
    """`working` is the sum behind the damage. With `stuns` the unit is knocked out, whatever it has left."""
    before = now(play, unit)
    lost = min(before.hp, damage)
    hp = before.hp - lost
    stunned_now = stuns and before.hp > 0
    still_out = before.knocked_out and hp > 0
    unit = change(
        play, unit, hp=hp, taken=before.taken + lost, unaware=False, knocked_out=stunned_now or still_out
    )
    if by:
        change(play, by, dealt=now(play, by).dealt + lost)
    text, outline = N_("{who} takes {working}: {hp}/{most}"), N_("{who} takes {damage}")
    play.say(text, outline=outline, who=unit, working=working, damage=damage, hp=hp, most=unit.max_hp)
    fall_if_felled(play, before, unit)


def restore(play: Field, units: Sequence[Unit], rolled: Rolled) -> None:
    """Give hit points back. The dead are passed over, unless the GM forces it for them alone."""
    living = [unit for unit in units if not unit.dead]
    if not living:
        play.forbid(_("{who} is dead.").format(who=units[0].name))
    units = living or units
    healed = [replace(unit, hp=min(unit.max_hp, unit.hp + rolled.total), dead=False) for unit in units]
    put(play, healed)
    for unit, after in zip(units, healed, strict=True):
        text = N_("{who} heals {rolled}: {hp}/{most}")
        play.say(text, Tone.GOOD, who=after, rolled=rolled, hp=after.hp, most=after.max_hp)
        if after.standing and not unit.standing:
            play.announce(N_("{who} is back up"), Tone.GOOD, who=after)


def bring_round(play: Field, units: Iterable[Unit]) -> None:
    out = [unit for unit in units if unit.status is Status.KNOCKED_OUT]
    if not out:
        raise Refused(_("None of those is knocked out."))
    woken = [replace(unit, knocked_out=False, hp=max(1, unit.hp)) for unit in out]
    put(play, woken)
    for awake in woken:
        play.announce(N_("{who} comes round"), Tone.GOOD, who=awake)


def shift_morale(play: Field, unit: Unit, points: int) -> None:
    after = change(play, unit, morale=max(0, min(unit.max_morale, unit.morale + points)))
    text = N_("{who}: morale {points:+}, now {morale}/{most}")
    tone = Tone.GOOD if points > 0 else Tone.WARNING
    play.say(text, tone, who=after, points=points, morale=after.morale, most=after.max_morale)
    if unit.morale and not after.morale:
        play.say(N_("{who} has NO MORALE left"), Tone.DANGER, who=after)
