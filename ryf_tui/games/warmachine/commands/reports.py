"""`report`: the day's news for each faction, to send to its player."""

from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import listed
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.seats import Dispatch
from ryf_tui.games.warmachine.commands.names import find_faction
from ryf_tui.games.warmachine.commands.params import FACTION
from ryf_tui.games.warmachine.knowledge import seat_of
from ryf_tui.games.warmachine.rules.agenda import unsettled
from ryf_tui.games.warmachine.umpire import Umpire


def report(play: Umpire, args: Args) -> None:
    state = play.state
    factions = [find_faction(state, args["faction"])] if "faction" in args else state.factions
    if not factions:
        raise Refused(_("No faction has entered the campaign yet."))
    if args.whole("since") > state.round:
        raise Refused(_("It is only day {number}.").format(number=state.round), option="since")
    play.dispatches = [Dispatch(seat_of(faction), args.get("since")) for faction in factions]


def _preview(play: Umpire, args: Args) -> None:
    report(play, args)
    names = listed([dispatch.seat.names[0] for dispatch in play.dispatches])
    play.answer(N_("A file for each, with only what it knows: {factions}"), factions=names)
    if unsettled(play.state):
        play.answer(N_("A meeting is not settled. Write them again once it is."), Tone.WARNING)


COMMANDS = (
    Command(
        "report",
        "informe",
        N_("Reports"),
        N_("Write each faction's report of the day beside the save, to send to its player."),
        (
            FACTION._replace(selected=False).argument(required=False),
            Param("since", N_("From day"), Kind.WHOLE, es="desde", low=0),
        ),
        report,
        key="W",
        preview=_preview,
        fill=lambda _sight, _known: {
            "faction": Implied(_("all")),
            "since": Implied(_("after the last report")),
        },
        newer=True,
    ),
)
