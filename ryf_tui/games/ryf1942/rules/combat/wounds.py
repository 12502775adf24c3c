"""Rolling damage, and what it does to a unit."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from ryf_tui.engine.dice import Dice, Rolled, parse_dice, show_faces
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.pieces import change, now, take_out
from ryf_tui.engine.records import by_id
from ryf_tui.engine.retelling import OwnRoll
from ryf_tui.engine.wording import Text, Unseen, Words, phrase
from ryf_tui.games.ryf1942.field import Field
from ryf_tui.games.ryf1942.rules.battlefield.alertness import wake
from ryf_tui.games.ryf1942.rules.battlefield.sight import sees
from ryf_tui.games.ryf1942.rules.turns.actions import why_unable
from ryf_tui.games.ryf1942.state import Unit
from ryf_tui.games.ryf1942.words import condition_word

_LOWEST_HP = -(10**9)


class Damage(NamedTuple):
    amount: int
    how: Text = ""

    def halved(self) -> "Damage":
        return Damage(self.amount // 2, Words(self._half_text))

    def _half_text(self) -> str:
        return _("half of {roll}").format(roll=self.how or self.amount)

    def working(self) -> str:
        return f" ({self.how})" if self.how else ""


def critical_multiplier(critical: bool) -> int:
    return 2 if critical else 1


def roll_damage(
    play: Field, dice: Dice | str, multiplier: int = 1, given: int | None = None, by: int | None = None
) -> Damage:
    """`given` is a player's own sum for the weapon's dice, and `by` the id of whoever may be asked to throw them.

    Multipliers apply to the whole roll.
    """
    dice = parse_dice(dice) if isinstance(dice, str) else dice
    if given is None:
        play.dice.call_for(by, _damage_purpose, dice, multiplier)
    rolled = (
        play.dice.roll(dice, explode=play.state.house.damage_explodes)
        if given is None
        else Rolled(dice, given)
    )
    total = max(0, rolled.total)
    return Damage(total * multiplier, Words(_damage_text, rolled, total, multiplier))


def _damage_purpose(dice: Dice, multiplier: int) -> str:
    text = _("damage, {dice}").format(dice=dice)
    return text if multiplier == 1 else f"{text} x{multiplier}"


def _damage_text(rolled: Rolled, total: int, multiplier: int) -> str:
    faces = f"{rolled.dice}: {show_faces(rolled.faces)}" if rolled.faces else ""
    if multiplier == 1:
        return faces
    return f"{faces} = {total} x{multiplier}" if faces else f"{total} x{multiplier}"


def wound(play: Field, unit: Unit, damage: Damage, by: int | None = None) -> Unit:
    before, amount = now(play, unit), damage.amount
    # First aid and catching breath give back only what a fight took.
    recoverable = before.recoverable + amount if play.state.round else before.recoverable
    unit = change(
        play,
        before,
        hp=max(_LOWEST_HP, before.hp - amount),
        taken=before.taken + amount,
        recoverable=recoverable,
    )
    if source := by_id(play.state.units, by):
        unseen = play.state.conceals(unit) or (play.state.foggy and not sees(play.state, source, unit))
        in_view = 0 if unseen else amount
        change(play, source, dealt=source.dealt + amount, dealt_in_view=source.dealt_in_view + in_view)
    if play.listened_to:
        _report_wound(play, before, unit, damage, source)
    if unit.hp <= 0:
        lay_down(play, unit)
    if by is not None and unit.unaware:
        wake(play, [unit])
    return now(play, unit)


def _report_wound(play: Field, before: Unit, unit: Unit, damage: Damage, source: Unit | None) -> None:
    facts = {"damage": damage.amount, "how": Unseen(damage.working), **health_facts(unit)}
    if source and source.pc:
        rolled = phrase(N_("{damage} damage{how}"), damage=damage.amount, how=Words(damage.working))
        facts["own"] = OwnRoll(rolled, source)
    if unit.condition is before.condition:
        message = N_("{damage} damage{how}. {who} has {hp}/{max}")
        play.say(message, Tone.WARNING, outline=N_("{who} is hurt"), **facts)
    else:
        message = N_("{damage} damage{how}. {who} is {state} at {hp}/{max}")
        play.say(message, Tone.DANGER, outline=N_("{who} is {state}"), **facts)


def health_facts(unit: Unit) -> dict[str, Any]:
    return {"who": unit, "hp": unit.hp, "max": unit.max_hp, "state": Words(condition_word, unit.condition)}


def lay_down(play: Field, unit: Unit) -> None:
    """A unit that is out of the fight aims at nothing and suppresses nothing, and the dead burn no longer."""
    if (present := now(play, unit)).aim or present.moving != "no":
        change(play, unit, aim=None, moving="no")
    if play.state.suppressions:
        play.update(suppressions=tuple(fire for fire in play.state.suppressions if fire.by != unit.id))
    if play.state.fires and unit.dead:
        put_out(play, unit)


def put_out(play: Field, unit: Unit) -> None:
    """A fire stays while its ground or anyone else burns."""
    for fire in play.state.fires:
        if unit.id in fire.alight:
            index = fire.alight.index(unit.id)
            others = fire.alight[:index] + fire.alight[index + 1 :]
            change(play, fire, alight=others)
            if not fire.ground and not others:
                take_out(play, fire)


def living_of(play: Field, units: Sequence[Unit]) -> Sequence[Unit]:
    """A group's dead are passed over. If there is nobody else, the command is refused."""
    living = [unit for unit in units if not unit.dead]
    if not living:
        play.forbid(why_unable(units[0]))
    return living or units
