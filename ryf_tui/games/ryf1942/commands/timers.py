"""The GM's own timers."""

from ryf_tui.engine.fights import set_timer
from ryf_tui.engine.i18n import N_
from ryf_tui.engine.params import Args
from ryf_tui.engine.stock import CANCEL, TIMER, cancel_timer
from ryf_tui.games.ryf1942.field import Field
from ryf_tui.games.ryf1942.rules.explosives.smoke import timer_label
from ryf_tui.games.ryf1942.state import Timer


def timer(play: Field, args: Args) -> None:
    set_timer(play, Timer, args.text("name"), args.whole("rounds"), secret=args.flag("secret"))


def cancel(play: Field, args: Args) -> None:
    cancel_timer(play, args.text("name"), timer_label)


COMMANDS = (
    TIMER._replace(run=timer),
    CANCEL._replace(run=cancel, help=N_("Drop a timer, smoke or a flare.")),
)
