"""Firing a weapon shot by shot, and aiming it."""

from collections import deque
from collections.abc import Iterable
from typing import NamedTuple

from ryf_tui.engine.dice import Dice, Rolled, parse_dice, show_faces
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.pieces import change, now
from ryf_tui.engine.records import replace
from ryf_tui.engine.wording import Words
from ryf_tui.games.comandos.field import Field
from ryf_tui.games.comandos.rules import actions, jams, rolls, shots, wounds
from ryf_tui.games.comandos.rules.degrees import Degree
from ryf_tui.games.comandos.rules.rolls import Result
from ryf_tui.games.comandos.rules.shots import Volley
from ryf_tui.games.comandos.rules.weapons import armed_with, change_held
from ryf_tui.games.comandos.state import Unit

_HEADINGS = {
    "semi": N_("{who} fires the {weapon} twice"),
    "concentrated": N_("{who} fires a concentrated burst from the {weapon}"),
    "dispersed": N_("{who} fires a dispersed burst from the {weapon}"),
}


class Fired(NamedTuple):
    """What came of one shot."""

    target: Unit
    result: Result
    damage: int = 0
    jammed: bool = False


def _working(rolled: Rolled, degree: Degree) -> str:
    return f"{rolled}{wounds.scaling_text(rolled.total, degree)}"


def _hit(play: Field, volley: Volley, target: Unit, degree: Degree, sums: deque[int]) -> int:
    if not sums:
        play.dice.call_for(volley.unit.id, lambda: _("damage, {dice}").format(dice=volley.weapon.damage))
    rolled = Rolled(Dice(), sums.popleft()) if sums else play.dice.roll(parse_dice(volley.weapon.damage))
    rolled = rolled._replace(total=max(0, rolled.total))
    damage = wounds.scaled(rolled.total, degree)
    wounds.wound(play, target, damage, Words(_working, rolled, degree), volley.unit)
    return damage


def _fire(play: Field, volley: Volley, number: int, sums: deque[int]) -> Fired:
    target, check = volley.shots[number - 1]
    result = rolls.throw(play, check)
    if len(volley.shots) == 1:
        text, outline = N_("{who} shoots {target}: {result}"), N_("{who} shoots {target}: {degree}")
    else:
        text, outline = N_("{number}. {target}: {result}"), N_("{number}. {target}: {degree}")
    rolls.tell_roll(play, result, text, outline, who=volley.unit, target=target, number=number)
    change(play, target, unaware=False)
    damage, jammed = 0, False
    with play.details():
        if result.degree.succeeds:
            damage = _hit(play, volley, target, result.degree, sums)
        elif result.degree is Degree.HIGH_FAILURE:
            jammed = jams.roll_for_jam(play, volley.unit, volley.held)
            rolls.suffer(play, volley.unit, result)
    if number == 1:
        actions.earn_second(play, volley.unit, volley.action, result.degree)
    return Fired(target, result, damage, jammed)


def _fire_all(play: Field, volley: Volley, sums: deque[int]) -> list[Fired]:
    if len(volley.shots) == 1:
        return [_fire(play, volley, 1, sums)]
    play.announce(_HEADINGS[volley.mode], who=volley.unit, weapon=volley.weapon)
    fired = []
    with play.details():
        for number in range(1, len(volley.shots) + 1):
            fired.append(_fire(play, volley, number, sums))
            if fired[-1].jammed:
                break
    return fired


def _spend_cartridges(play: Field, volley: Volley, count: int) -> None:
    """The weapon that was fired stays in hand."""
    unit, held = volley.unit, volley.held
    loaded = max(0, held.loaded - count)
    follow_up = volley.weapon.semi and volley.mode == "single" and volley.action.earns
    change_held(play, unit, held.name, loaded=loaded, fired=play.state.round, follow_up=follow_up)
    in_hand = armed_with(play, now(play, unit), held.name)
    change(play, unit, weapons=in_hand.weapons, last_shot=volley.reach, aim=None)
    if not loaded:
        play.say(N_("{who}'s {weapon} is EMPTY"), Tone.WARNING, who=unit, weapon=volley.weapon)


def fire_volley(play: Field, volley: Volley, damage: Iterable[int] = ()) -> tuple[list[Fired], Result | None]:
    """The shots, and the roll of any other action. `damage` is the sums thrown at the table, one for each hit."""
    sums, other = deque(damage), None
    if volley.before:
        other = rolls.roll_for(play, volley.unit, volley.before)
    fired = _fire_all(play, volley, sums)
    with play.details():
        _spend_cartridges(play, volley, len(fired))
        if sums:
            play.note(N_("Damage left over: {values}"), Tone.WARNING, values=show_faces(sums))
    if volley.after:
        other = rolls.roll_for(play, volley.unit, volley.after)
    return fired, other


def take_aim(play: Field, unit: Unit, target: Unit, *, moving: bool) -> int:
    """Spend a round on it, and give the modifier earned so far."""
    actions.take_action(play, unit, keeps_aim=True)
    old = shots.aim_at(unit, target)
    new = replace(old, moving=old.moving + 1) if moving else replace(old, still=old.still + 1)
    change(play, unit, aim=new)
    bonus = shots.aim_bonus(new)
    pending = _(" (on the move it takes two rounds)") if new.moving % 2 else ""
    play.say(
        N_("{who} aims at {target}: {bonus}{pending}"), who=unit, target=target, bonus=bonus, pending=pending
    )
    return bonus
