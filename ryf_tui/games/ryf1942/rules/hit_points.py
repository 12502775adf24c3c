"""The GM's own damage and healing."""

from collections.abc import Sequence

from ryf_tui.engine.commands import Command
from ryf_tui.engine.dice import Rolled, parse_dice
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.params import Args, Param
from ryf_tui.games.ryf1942.field import Field, Unseen, change, now, why_unable
from ryf_tui.games.ryf1942.rules.selecting import select_units
from ryf_tui.games.ryf1942.rules.wounds import health_facts, roll_damage, wound
from ryf_tui.games.ryf1942.state import Unit
from ryf_tui.games.ryf1942.words import UNITS


def _amount(args: Args) -> str:
    if args.text("amount").startswith("-"):
        raise Refused(_("Give an amount of 0 or more. The commands are hurt and heal."))
    return args.text("amount")


def hurt(play: Field, args: Args) -> None:
    units = select_units(play.state, args.text("units"))
    damage = roll_damage(play, _amount(args))
    play.fields["damage"] = damage.amount
    for unit in [unit for unit in units if not unit.dead] or units:
        wound(play, unit, damage)


def restore(play: Field, unit: Unit, points: int, rolled: Rolled | None = None) -> int:
    """Healing stops at the maximum. Returns what was regained."""
    before = now(play, unit)
    gained = max(0, min(points, before.max_hp - before.hp))
    unit = change(play, before, hp=before.hp + gained)
    how = Unseen(f" ({rolled})" if rolled and rolled.faces else "")
    facts = {"points": gained, "how": how, **health_facts(unit)}
    if unit.condition is before.condition:
        play.say(N_("{who} regains {points}{how}: {hp}/{max}"), Tone.GOOD, **facts)
    else:
        message = _("{who} regains {points}{how}, and is {state} at {hp}/{max}")
        play.say(message, Tone.GOOD, outline=N_("{who} is {state}"), **facts)
    return gained


def living_of(play: Field, units: Sequence[Unit]) -> Sequence[Unit]:
    """A group's dead are passed over. If there is nobody else, the command is refused."""
    living = [unit for unit in units if not unit.dead]
    if not living:
        play.forbid(why_unable(units[0]))
    return living or units


def heal(play: Field, args: Args) -> None:
    units = living_of(play, select_units(play.state, args.text("units")))
    rolled = play.dice.roll(parse_dice(_amount(args)))
    play.fields["total"] = rolled.total
    for unit in units:
        restore(play, unit, rolled.total, rolled)


_AMOUNT = Param("amount", N_("Points or dice"), es="puntos").argument()


COMMANDS = (
    Command(
        "hurt",
        "herir",
        N_("Damage"),
        N_("Take hit points away. Dice such as 2d6+3 explode."),
        (UNITS, _AMOUNT),
        hurt,
        key="d",
        aliases=("damage", "dañar"),
        rolls=True,
        footer=True,
    ),
    Command(
        "heal",
        "sanar",
        N_("Heal"),
        N_("Give hit points back, up to the maximum."),
        (UNITS, _AMOUNT),
        heal,
        key="h",
        rolls=True,
    ),
)
