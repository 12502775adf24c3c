"""The GM's own damage and healing."""

from ryf_tui.engine.dice import parse_dice
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.params import Args, Param
from ryf_tui.engine.pieces import in_bulk
from ryf_tui.engine.stock import HEAL, HURT, UNITS
from ryf_tui.games.ryf1942.commands.selecting import select_units
from ryf_tui.games.ryf1942.field import Field
from ryf_tui.games.ryf1942.rules.combat.wounds import living_of, roll_damage, wound
from ryf_tui.games.ryf1942.rules.healing.recovery import restore
from ryf_tui.games.ryf1942.state import Unit


def _amount(args: Args) -> str:
    if args.text("amount").startswith("-"):
        raise Refused(_("Give an amount of 0 or more. The commands are hurt and heal."))
    return args.text("amount")


def hurt(play: Field, args: Args) -> None:
    units = select_units(play.state, args.text("units"))
    damage = roll_damage(play, _amount(args))
    play.fields["damage"] = damage.amount
    with in_bulk(play, Unit):
        for unit in [unit for unit in units if not unit.dead] or units:
            wound(play, unit, damage)


def heal(play: Field, args: Args) -> None:
    units = living_of(play, select_units(play.state, args.text("units")))
    rolled = play.dice.roll(parse_dice(_amount(args)))
    play.fields["total"] = rolled.total
    with in_bulk(play, Unit):
        for unit in units:
            restore(play, unit, rolled.total, rolled)


_AMOUNT = Param("amount", N_("Points or dice"), es="puntos").argument()
COMMANDS = (
    HURT._replace(
        help=N_("Take hit points away. Dice such as 2d6+3 explode."),
        params=(UNITS, _AMOUNT),
        run=hurt,
        aliases=("damage", "dañar"),
        footer=True,
    ),
    HEAL._replace(params=(UNITS, _AMOUNT), run=heal),
)
