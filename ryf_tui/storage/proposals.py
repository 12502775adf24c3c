"""A proposal's way from a seat to the save. Whoever calls these holds the save's lock."""

from collections.abc import Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, Any, Protocol

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import LogLine
from ryf_tui.engine.game import AnyGame
from ryf_tui.engine.i18n import _
from ryf_tui.engine.own_dice import typed_faces, with_dice_in_place
from ryf_tui.engine.records import replace
from ryf_tui.engine.reducer import Outcome, Rules
from ryf_tui.engine.seats import Seat
from ryf_tui.engine.vetting import Seated
from ryf_tui.storage.inbox import Fate, Inbox, InboxFile, Proposal

if TYPE_CHECKING:
    from ryf_tui.storage.timeline import Timeline

_TOLD_FIELDS = (
    "total", "roll", "degree", "success", "critical", "fumble", "jammed", "metres", "pace", "miles", "days",
    "arrives",
)  # fmt: skip


class Ledger(Protocol):
    """As much of a session as a proposal needs."""

    game: AnyGame

    @property
    def state(self) -> Any: ...

    @property
    def rules(self) -> Rules: ...

    @property
    def inbox(self) -> InboxFile: ...

    def timeline(self) -> "Timeline": ...

    def play_for(self, seat: str, line: str, ticket: int) -> Outcome: ...


def seat_with(ledger: Ledger, key: str) -> Seat | None:
    return next((seat for seat in ledger.game.seats(ledger.state) if seat.key == key), None)


def stamp_of(ledger: Ledger, key: str) -> str:
    """Empty if the seat has left the game."""
    seat = seat_with(ledger, key)
    return Seated(ledger.game, ledger.rules.content, ledger.state, seat).stamp if seat else ""


def stale_word(said: str) -> str:
    return _("Dropped, as the character or the turn has changed since: {command}").format(command=said)


def brought_up_to_date(ledger: Ledger, inbox: Inbox) -> Inbox:
    """With what a killed program left half done made out, and the stale proposals dropped. It writes nothing."""
    for proposal in inbox.proposals:
        if proposal.fate is Fate.PLAYING:
            played = any(
                step.deed and step.deed.ticket == proposal.number for step in ledger.timeline().steps
            )
            inbox = inbox.put(replace(proposal, fate=Fate.DONE if played else Fate.PENDING))
    stamps = {key: stamp_of(ledger, key) for key in {proposal.seat for proposal in inbox.pending}}
    for proposal in inbox.pending:
        if proposal.stamp != stamps[proposal.seat]:
            inbox = inbox.put(replace(proposal, fate=Fate.STALE))
    return inbox


def swept(ledger: Ledger) -> tuple[Inbox, list[Proposal]]:
    """The inbox, up to date on the disk too, and the proposals that this has dropped."""
    before = ledger.inbox.read()
    inbox = brought_up_to_date(ledger, before)
    if inbox is not before:
        ledger.inbox.write(inbox)
    dropped = [one for one in inbox.proposals if one.fate is Fate.STALE and one not in before.proposals]
    return inbox, dropped


def play(ledger: Ledger, inbox: Inbox, proposal: Proposal, line: str) -> Outcome:
    """Carry it out, exactly once whenever the program is killed. If the rules refuse, it is left pending."""
    seat = seat_with(ledger, proposal.seat)
    assert seat, "a proposal whose seat has gone is stale"
    rules = ledger.rules._replace(by=seat.key)
    # Faces that the GM has put in their place fall as the GM's always do.
    if typed_faces(rules, line) == typed_faces(rules, proposal.line):
        line = with_dice_in_place(rules, ledger.state, line, seat.id)
    ledger.inbox.write(inbox.put(replace(proposal, fate=Fate.PLAYING)))
    try:
        outcome = ledger.play_for(proposal.seat, line, proposal.number)
    except (Refused, OSError):
        ledger.inbox.write(inbox.put(proposal))
        raise
    told = ((each, each.told(players=seat)) for entry in outcome.log for each in entry.lines)
    reply = tuple(LogLine(text, each.tone, each.detail) for each, text in told if text)
    inbox = inbox.put(replace(proposal, fate=Fate.DONE, reply=reply, fields=_told(outcome.fields)))
    # A move and then a shot are one plan: the first does not make the second stale.
    if later := [one for one in inbox.pending if one.seat == proposal.seat]:
        stamp = stamp_of(ledger, proposal.seat)
        for one in later:
            inbox = inbox.put(replace(one, stamp=stamp))
    # It is in the save, and if this fails the undo file tells the next reader so.
    with suppress(OSError):
        ledger.inbox.write(inbox)
    return outcome


def _told(fields: Mapping[str, object]) -> dict[str, object]:
    return {} if fields.get("secret") else {name: fields[name] for name in _TOLD_FIELDS if name in fields}
