"""A seat's action on its way in: vetted, and then kept as a proposal or played at once."""

import secrets
from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack, suppress
from typing import NamedTuple

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import LogLine, Tone
from ryf_tui.engine.grammar import parse
from ryf_tui.engine.i18n import _
from ryf_tui.engine.records import replace
from ryf_tui.engine.reducer import Outcome
from ryf_tui.engine.vetting import Seated
from ryf_tui.seating.discretion import discreetly
from ryf_tui.session import Session
from ryf_tui.storage import proposals
from ryf_tui.storage.inbox import Fate, Inbox, Proposal, Whisper

_LONGEST_ID = 64
_LONGEST_WHISPER = 500
_MOST_PENDING = 5
_MOST_UNREAD = 20


class Sent(NamedTuple):
    line: str
    id: str
    stamp: str
    speaking: Callable[[str], AbstractContextManager[None]]


def send(session: Session, seated_now: Callable[[], Seated], sent: Sent) -> Outcome:
    if len(sent.id) > _LONGEST_ID or not sent.id.isprintable():
        raise Refused(_("An action's id is text of at most {limit} characters.").format(limit=_LONGEST_ID))
    sent = sent._replace(id=sent.id or secrets.token_hex(8))
    with ExitStack() as lock:
        with discreetly():
            lock.enter_context(session.held())
            inbox, _dropped = proposals.swept(session)
        seated = seated_now()
        for earlier in (*inbox.proposals, *inbox.whispers):
            if isinstance(earlier, Proposal | Whisper) and (earlier.seat, earlier.id) == (
                seated.seat.key,
                sent.id,
            ):
                return reply_to(earlier)
        if seated.is_whisper(sent.line):
            return _whisper(session, inbox, seated, sent)
        return _propose(session, inbox, seated, sent)


def withdraw(session: Session, seat: str, id: str) -> Outcome:
    """If the GM has been quicker, it answers what became of the proposal."""
    with discreetly(), session.held():
        inbox, _dropped = proposals.swept(session)
        proposal = next((one for one in inbox.proposals if (one.seat, one.id) == (seat, id)), None)
        if proposal and proposal.fate is Fate.PENDING:
            proposal = replace(proposal, fate=Fate.WITHDRAWN)
            session.inbox.write(inbox.put(proposal))
    if not proposal:
        raise Refused(_("No proposal is waiting."))
    return reply_to(proposal)


def reply_to(item: Proposal | Whisper) -> Outcome:
    """How it stands, for its own seat."""
    if isinstance(item, Whisper):
        return Outcome(None, [LogLine(item.worded, Tone.ACCENT)], fields={"pending": False})
    fields = {**item.fields, "pending": item.fate is Fate.PENDING, "status": item.fate.value}
    if item.fate is Fate.PENDING:
        waits = LogLine(_("Waiting for the GM: {command}").format(command=item.said), Tone.ACCENT)
        return Outcome(
            None, [waits, *(LogLine(doubt, Tone.WARNING) for doubt in item.warnings)], fields=fields
        )
    if item.fate in (Fate.STALE, Fate.REJECTED):
        refused = _("The GM says no: {command}").format(command=item.said) + (
            f" ({item.why})" if item.why else ""
        )
        word = proposals.stale_word(item.said) if item.fate is Fate.STALE else refused
        return Outcome(None, [LogLine(word, Tone.WARNING)], fields=fields)
    word = _("Taken back: {command}") if item.fate is Fate.WITHDRAWN else _("Done: {command}")
    return Outcome(None, item.reply or [LogLine(word.format(command=item.said))], fields=fields)


def _language_of_the_gm(session: Session) -> str:
    deeds = (step.deed for step in reversed(session.timeline().steps))
    return next((deed.language for deed in deeds if deed), "")


def _whisper(session: Session, inbox: Inbox, seated: Seated, sent: Sent) -> Outcome:
    text, seat = parse(sent.line, session.game.commands)[1].text("text"), seated.seat
    if not 0 < len(text.strip()) <= _LONGEST_WHISPER:
        raise Refused(_("A whisper has from 1 to {limit} characters.").format(limit=_LONGEST_WHISPER))
    if sum(one.seat == seat.key and not one.read for one in inbox.whispers) >= _MOST_UNREAD:
        raise Refused(_("The GM has yet to read your other whispers."))
    after = len(session.stored_log)
    whisper = Whisper(inbox.counted + 1, seat.key, seat.names[0], sent.id, text, seated.known.round, after)
    with discreetly():
        session.inbox.write(inbox.put(whisper))
    return reply_to(whisper)


def _propose(session: Session, inbox: Inbox, seated: Seated, sent: Sent) -> Outcome:
    vetted, seat = seated.vet(sent.line), seated.seat
    if sent.stamp and sent.stamp != seated.stamp:
        raise Refused(proposals.stale_word(vetted.said))
    waiting = [one for one in inbox.pending if one.seat == seat.key]
    language = _language_of_the_gm(session)
    with sent.speaking(language):
        line, doubts = seated.true_line(vetted), seated.vet(sent.line).doubts
    # What was sent before it goes first.
    at_once = vetted.right.at_once or (seated.acts_at_once(vetted) and not waiting)
    if not at_once and len(waiting) >= _MOST_PENDING:
        raise Refused(_("The GM has yet to answer your other proposals."))
    proposal = Proposal(
        inbox.counted + 1, seat.key, seat.names[0], sent.id, line, vetted.said, seated.stamp,
        doubts=tuple(doubts), warnings=tuple(vetted.doubts),
    )  # fmt: skip
    with discreetly():
        if at_once:
            # A refusal now comes of something that the seat does not know, so the GM is the one to read it.
            with suppress(Refused), sent.speaking(language):
                proposals.play(session, inbox, proposal, line)
        else:
            session.inbox.write(inbox.put(proposal))
        inbox, _dropped = proposals.swept(session)
    return reply_to(next(one for one in inbox.proposals if one.number == proposal.number))
