"""The GM's own timers."""

from ryf_tui.engine.commands import Command
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import fold, pick
from ryf_tui.engine.params import SECRET, Args, Kind, Param
from ryf_tui.engine.records import without
from ryf_tui.engine.turns import clock
from ryf_tui.games.ryf1942.field import Field
from ryf_tui.games.ryf1942.rules import fires
from ryf_tui.games.ryf1942.state import Timer


def timer(play: Field, args: Args) -> None:
    name, rounds = args.text("name"), args.whole("rounds")
    play.update(
        timers=(*play.state.timers, Timer(name=name, secret=args.flag("secret"), **clock(play, rounds)))
    )
    play.announce(N_("Timer {name}: ends in {left}"), Tone.ACCENT, name=name, left=rounds)


def timer_label(timer: Timer) -> str:
    return f"{fires.timer_name(timer)} {timer.at}".strip()


def cancel(play: Field, args: Args) -> None:
    labels = {fold(timer_label(timer)): timer_label(timer) for timer in play.state.timers}
    label = pick(args.text("name"), labels.values(), lambda text: (text,), _("timer"))
    oldest = next(timer for timer in play.state.timers if fold(timer_label(timer)) == fold(label))
    play.update(timers=without(play.state.timers, oldest))
    play.note(N_("Cancelled: {name}"), name=label)


_NAME = Param("name", N_("Name"), Kind.NAME, es="nombre").argument()


COMMANDS = (
    Command(
        "timer",
        "cuenta",
        N_("Timer"),
        N_("Count down some rounds, and say when they are up."),
        (_NAME, Param("rounds", N_("Rounds"), Kind.WHOLE, es="turnos", low=1).argument(), SECRET),
        timer,
        key="T",
        aliases=("temporizador",),
    ),
    Command(
        "cancel",
        "cancelar",
        N_("Cancel timer"),
        N_("Drop a timer, smoke or a flare."),
        (_NAME._replace(kind=Kind.TEXT, vocabulary="timers"),),
        cancel,
    ),
)
