"""The GM's own timers."""

from ryf_tui.engine.fights import set_timer
from ryf_tui.engine.i18n import N_
from ryf_tui.engine.names import matches
from ryf_tui.engine.params import Args
from ryf_tui.engine.stock import CANCEL, TIMER, cancel_timer
from ryf_tui.games.ryf1942.commands.events import drop_event, event_label
from ryf_tui.games.ryf1942.field import Field
from ryf_tui.games.ryf1942.rules.explosives.smoke import timer_label
from ryf_tui.games.ryf1942.state import Timer


def timer(play: Field, args: Args) -> None:
    set_timer(play, Timer, args.text("name"), args.whole("rounds"), secret=args.flag("secret"))


def cancel(play: Field, args: Args) -> None:
    typed, state = args.text("name"), play.state
    if not matches(typed, state.timers, lambda timer: (timer_label(timer),)):
        cues = matches(typed, state.cues, lambda cue: (event_label(cue), f"event {cue.id}"))
        if len(cues) == 1:
            drop_event(play, cues[0])
            return
    cancel_timer(play, typed, timer_label)


COMMANDS = (
    TIMER._replace(run=timer),
    CANCEL._replace(
        run=cancel,
        params=(CANCEL.params[0]._replace(vocabulary="countdowns"),),
        help=N_("Drop a timer, smoke, a flare or an event."),
    ),
)
