"""Rolling damage, and what it does to a unit."""

from typing import Any, NamedTuple

from ryf_tui.engine.dice import Dice, parse_dice, show_faces
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.records import by_id, replace
from ryf_tui.games.ryf1942.field import Field, Unseen, change, now
from ryf_tui.games.ryf1942.state import Condition, Unit
from ryf_tui.games.ryf1942.words import condition_word

_LOWEST_HP = -(10**9)


class Damage(NamedTuple):
    amount: int
    how: str = ""

    def halved(self) -> "Damage":
        return Damage(self.amount // 2, _("half of {roll}").format(roll=self.how or self.amount))


def roll_damage(play: Field, dice: Dice | str, multiplier: int = 1, given: int | None = None) -> Damage:
    """`given` is a player's own sum for the weapon's dice. Multipliers apply to the whole roll."""
    dice = parse_dice(dice) if isinstance(dice, str) else dice
    if given is None:
        rolled = play.dice.roll(dice, explode=play.state.house.damage_explodes)
        total, how = max(0, rolled.total), f"{dice}: {show_faces(rolled.faces)}" if rolled.faces else ""
    else:
        total, how = given, ""
    if multiplier > 1:
        how = f"{how} = {total} x{multiplier}" if how else f"{total} x{multiplier}"
    return Damage(total * multiplier, how)


def wound(play: Field, unit: Unit, damage: Damage, by: int | None = None) -> Unit:
    before = now(play, unit)
    unit = change(
        play,
        before,
        hp=max(_LOWEST_HP, before.hp - damage.amount),
        taken=before.taken + damage.amount,
        recoverable=before.recoverable + damage.amount * bool(play.state.round),
    )
    if source := by_id(play.state.units, by):
        in_view = source.dealt_in_view + damage.amount * (not unit.hidden)
        change(play, source, dealt=source.dealt + damage.amount, dealt_in_view=in_view)
    facts = {
        "damage": damage.amount,
        "how": Unseen(f" ({damage.how})" if damage.how else ""),
        **health_facts(unit),
    }
    if unit.condition is before.condition:
        play.say(
            N_("{damage} damage{how}. {who} has {hp}/{max}"),
            Tone.WARNING,
            outline=N_("{who} is hurt"),
            **facts,
        )
    else:
        message = _("{damage} damage{how}. {who} is {state} at {hp}/{max}")
        play.say(message, Tone.DANGER, outline=N_("{who} is {state}"), **facts)
    if unit.hp <= 0:
        lay_down(play, unit)
    return now(play, unit)


def health_facts(unit: Unit) -> dict[str, Any]:
    return {"who": unit, "hp": unit.hp, "max": unit.max_hp, "state": condition_word(unit.condition)}


def lay_down(play: Field, unit: Unit) -> None:
    """A unit that is out of the fight aims at nothing and suppresses nothing, and the dead burn no longer."""
    change(play, unit, aim=None, moving="no")
    play.update(suppressions=tuple(fire for fire in play.state.suppressions if fire.by != unit.id))
    if unit.condition is Condition.DEAD:
        put_out(play, unit)


def put_out(play: Field, unit: Unit) -> None:
    if any(unit.id in fire.alight for fire in play.state.fires):
        fires = (
            replace(fire, alight=tuple(id_ for id_ in fire.alight if id_ != unit.id))
            for fire in play.state.fires
        )
        play.update(fires=tuple(fire for fire in fires if fire.ground or fire.alight))
