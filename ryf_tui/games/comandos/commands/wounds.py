"""The commands for hit points and morale."""

from ryf_tui.engine import limits, stock
from ryf_tui.engine.commands import Command
from ryf_tui.engine.dice import Rolled, parse_dice
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.stock import UNITS
from ryf_tui.games.comandos.commands.selecting import select_units
from ryf_tui.games.comandos.content import MOST_POINTS
from ryf_tui.games.comandos.field import Field, for_each_unit
from ryf_tui.games.comandos.rules import wounds


def _amount(play: Field, args: Args) -> Rolled:
    rolled = play.dice.roll(parse_dice(args.text("amount")))
    if rolled.total < 0 and not rolled.faces:
        raise Refused(_("The amount cannot be negative."))
    return rolled._replace(total=max(0, min(rolled.total, limits.NUMBER)))


def hurt(play: Field, args: Args) -> None:
    units, rolled = select_units(play.state, args.text("units")), _amount(play, args)
    for_each_unit(play, units, lambda unit: wounds.wound(play, unit, rolled.total, str(rolled)))
    play.fields["damage"] = rolled.total


def heal(play: Field, args: Args) -> None:
    wounds.restore(play, select_units(play.state, args.text("units")), _amount(play, args))


def wake(play: Field, args: Args) -> None:
    wounds.bring_round(play, select_units(play.state, args.text("units")))


def morale(play: Field, args: Args) -> None:
    units = select_units(play.state, args.text("units"))
    for_each_unit(play, units, lambda unit: wounds.shift_morale(play, unit, args.whole("points")))


_AMOUNT = Param("amount", N_("Points or dice"), es="cantidad").argument()
_POINTS = Param("points", N_("Change"), Kind.WHOLE, es="puntos", low=-MOST_POINTS, high=MOST_POINTS)

COMMANDS = (
    stock.HURT._replace(
        help=N_("Take hit points away: a number, or dice such as 1d6+1."), params=(UNITS, _AMOUNT), run=hurt
    ),
    stock.HEAL._replace(params=(UNITS, _AMOUNT), run=heal),
    Command(
        "wake", "despertar", N_("Bring round"),
        N_("End a knockout, with at least 1 hit point."),
        (UNITS,), wake, key="y",
    ),
    Command(
        "morale", "moral", N_("Morale"),
        N_("Take morale away with a negative number, or give it back."),
        (UNITS, _POINTS.argument()), morale, key="m", fill=lambda sight, known: {"points": "-1"},
    ),
)  # fmt: skip
