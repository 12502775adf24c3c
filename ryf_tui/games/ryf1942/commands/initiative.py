"""Rolling initiative, setting it, and reordering."""

from ryf_tui.engine.commands import Command
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.pieces import put
from ryf_tui.engine.stock import INIT, UNIT
from ryf_tui.games.ryf1942.commands.selecting import select_units
from ryf_tui.games.ryf1942.field import Field
from ryf_tui.games.ryf1942.rules.turns.initiative import (
    ranked,
    roll_for,
    roll_missing,
    sharing_turns,
    shift,
    turn_name,
)
from ryf_tui.games.ryf1942.state import Unit


def _groups(play: Field, args: Args) -> list[list[Unit]]:
    return sharing_turns(play.state, select_units(play.state, args.text("unit")))


def init(play: Field, args: Args) -> None:
    if "unit" not in args:
        if "value" in args:
            raise Refused(_("Say whose initiative that is."))
        if not roll_missing(play):
            play.answer(N_("Everyone has an initiative."))
    elif "value" not in args:
        roll_for(play, _groups(play, args))
    else:
        groups = _groups(play, args)
        put(play, [unit for members in groups for unit in ranked(members, args.whole("value"))])
        for members in groups:
            play.note(N_("Initiative of {who}: {sum}"), who=turn_name(members[0]), sum=args.whole("value"))


def _shifting(name: str, es: str, title: str, help_: str, key: str, *, later: bool) -> Command:
    def run(play: Field, args: Args) -> None:
        shift(play, _groups(play, args)[0], later=later)

    return Command(name, es, title, help_, (_UNIT,), run, key=key, instant=True)


_UNIT = UNIT._replace(vocabulary="units")
_VALUE = Param("value", N_("Value (empty rolls)"), Kind.WHOLE, es="valor")

COMMANDS = (
    INIT._replace(
        help=N_("Roll for all who have none, roll for one, or set one."),
        params=(_UNIT.argument(required=False), _VALUE.argument(required=False)),
        run=init,
        asks=True,
        aliases=("initiative",),
    ),
    _shifting(
        "earlier", "antes", N_("Earlier"), N_("Move a unit up one place in the order."), "<", later=False
    ),
    _shifting(
        "later", "después", N_("Later"), N_("Move a unit down one place in the order."), ">", later=True
    ),
)
