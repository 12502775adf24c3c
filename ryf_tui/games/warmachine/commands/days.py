"""Playing the days."""

from ryf_tui.engine import stock
from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.i18n import N_
from ryf_tui.engine.params import Args
from ryf_tui.games.warmachine.commands.agenda import propose
from ryf_tui.games.warmachine.commands.params import DAYS
from ryf_tui.games.warmachine.rules.agenda import unsettled
from ryf_tui.games.warmachine.rules.days import play_days
from ryf_tui.games.warmachine.umpire import Umpire


def next_day(play: Umpire, args: Args) -> None:
    play_days(play, args.whole("days", 1))
    meetings = unsettled(play.state)
    play.fields |= {"day": play.state.round, "meetings": len(meetings)}
    if meetings:
        propose(play)


_DAYS = (DAYS.argument(required=False),)

COMMANDS = (
    stock.NEXT._replace(
        title=N_("Next day"),
        help=N_("Play the next day. Several days stop early at a meeting or an arrival."),
        params=_DAYS,
        run=next_day,
    ),
    Command(
        "advance",
        "avanzar",
        N_("Advance"),
        N_("Play one day or several from a form, with real dice for the infirmary."),
        _DAYS,
        next_day,
        key="w",
        rolls=True,
        fill=lambda _sight, _known: {"days": Implied("1")},
    ),
)
