"""The GM's commands on the inbox: `accept`, `reject`, `admit`, `revoke` and `inbox`. The caller holds the lock."""

from collections.abc import Sequence
from typing import TypeVar

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import LogLine, Tone
from ryf_tui.engine.grammar import parse
from ryf_tui.engine.i18n import _, ngettext
from ryf_tui.engine.names import listed
from ryf_tui.engine.params import FORCE, Args, Kind
from ryf_tui.engine.records import replace
from ryf_tui.engine.reducer import Outcome
from ryf_tui.engine.seats import Seat
from ryf_tui.engine.view import Scene
from ryf_tui.storage import proposals
from ryf_tui.storage.inbox import Fate, Inbox, Item, Phone, Proposal, Whisper
from ryf_tui.storage.proposals import Ledger

_Item = TypeVar("_Item", bound=Item)


def described(item: Item) -> str:
    if isinstance(item, Whisper):
        return item.worded
    if isinstance(item, Phone):
        return _("Phone {code} asks to play {who}").format(code=item.code, who=item.name)
    return f"{item.name}: {item.line}"


def dropped_word(proposal: Proposal) -> str:
    return proposals.stale_word(described(proposal))


def decide(ledger: Ledger, command: str, args: Args) -> Outcome:
    if command == "whisper":
        raise Refused(_("A whisper comes from a player's seat. The GM has tell and note."))
    before = ledger.inbox.read()
    inbox, dropped = proposals.swept(ledger)
    words = [LogLine(dropped_word(proposal), Tone.WARNING) for proposal in dropped]
    if command in ("accept", "reject"):
        # The GM meant the one that was oldest, and not whichever comes after it.
        meant = args.get("number") or next((one.number for one in before.pending), 0)
        if any(proposal.number == meant for proposal in dropped):
            return Outcome(ledger.state, words, fields={"accepted": False, "stale": True})
    action = {"accept": _accept, "reject": _reject, "admit": _admit, "revoke": _revoke, "inbox": _list}
    outcome = action[command](ledger, inbox, args)
    return outcome._replace(lines=[*words, *outcome.lines])


def _chosen(items: Sequence[_Item], args: Args, if_none: str) -> _Item:
    found = next((item for item in items if args.get("number") in (None, item.number)), None)
    if found is None and "number" in args:
        raise Refused(_("Number {number} is not waiting for that.").format(number=args["number"]))
    if found is None:
        raise Refused(if_none)
    return found


def _reply(ledger: Ledger, text: str, **fields: object) -> Outcome:
    return Outcome(ledger.state, [LogLine(text, Tone.ACCENT)], fields=fields)


def _seat(ledger: Ledger, args: Args) -> Seat:
    return ledger.game.find_seat(Scene(ledger.state, ledger.rules.content), args.text("seat"))


def _accept(ledger: Ledger, inbox: Inbox, args: Args) -> Outcome:
    proposal = _chosen(inbox.pending, args, _("No proposal is waiting."))
    line = args.text("do") or proposal.line
    command, given = parse(line, ledger.game.commands)
    if command.run is None:
        raise Refused(_("{command} cannot take a command's place.").format(command=command.word))
    takes_the_rest = any(param.kind is Kind.REST for param in command.params)
    if args.flag("force") and "force" not in given and not takes_the_rest:
        line += f" {FORCE.word}=yes"
    outcome = proposals.play(ledger, inbox, proposal, line)
    return outcome._replace(fields={**outcome.fields, "accepted": True})


def _reject(ledger: Ledger, inbox: Inbox, args: Args) -> Outcome:
    item = _chosen(inbox.waiting if "number" in args else inbox.pending, args, _("No proposal is waiting."))
    if isinstance(item, Whisper):
        ledger.inbox.write(inbox.put(replace(item, read=True)))
        return Outcome(ledger.state, [LogLine(item.worded, Tone.DIM)])
    if isinstance(item, Phone):
        inbox = replace(inbox, phones=tuple(phone for phone in inbox.phones if phone != item))
    else:
        inbox = inbox.put(replace(item, fate=Fate.REJECTED, why=args.text("why")))
    ledger.inbox.write(inbox)
    return _reply(ledger, _("Rejected: {what}").format(what=described(item)))


def _admit(ledger: Ledger, inbox: Inbox, args: Args) -> Outcome:
    waiting = [phone for phone in inbox.phones if not phone.admitted]
    seat = _seat(ledger, args) if "seat" in args else None
    # Of those that wait, one that asked for the seat that the GM names is surely the one that is meant.
    waiting.sort(key=lambda phone: seat is not None and phone.seat != seat.key)
    phone = _chosen(waiting, args, _("No phone is waiting."))
    key, name = (seat.key, seat.names[0]) if seat else (phone.seat, phone.name)
    ledger.inbox.write(inbox.put(replace(phone, seat=key, name=name, admitted=True)))
    return _reply(ledger, _("Phone {code} now plays {who}").format(code=phone.code, who=name), seat=name)


def _revoke(ledger: Ledger, inbox: Inbox, args: Args) -> Outcome:
    """A seat that has left the game, or the table's, goes by the name under which it was admitted."""
    typed = args.text("seat").casefold()
    gone = next((phone for phone in inbox.phones if phone.name.casefold() == typed), None)
    if gone and not proposals.seat_with(ledger, gone.seat):
        key, name = gone.seat, gone.name
    else:
        seat = _seat(ledger, args)
        key, name = seat.key, seat.names[0]
    staying = tuple(phone for phone in inbox.phones if phone.seat != key)
    count, inbox = len(inbox.phones) - len(staying), replace(inbox, phones=staying)
    for proposal in inbox.pending:
        if proposal.seat == key:
            inbox = inbox.put(replace(proposal, fate=Fate.REJECTED))
    if inbox.counted:
        ledger.inbox.write(inbox)
    text = ngettext("{who}: {count} phone turned out", "{who}: {count} phones turned out", count)
    return _reply(ledger, text.format(who=name, count=count), seat=name, phones=count)


def _list(ledger: Ledger, inbox: Inbox, args: Args) -> Outcome:
    kinds = {Proposal: "proposal", Whisper: "whisper", Phone: "phone"}
    lines = [LogLine(f"{item.number}. {described(item)}") for item in inbox.waiting]
    admitted = [phone.name for phone in inbox.phones if phone.admitted]
    lines = lines or [LogLine(_("Nothing is waiting."))]
    if admitted:
        lines.append(LogLine(_("Admitted: {names}").format(names=listed(admitted, 30))))
    waiting = [
        {"number": item.number, "kind": kinds[type(item)], "seat": item.name, "text": described(item)}
        for item in inbox.waiting
    ]
    return Outcome(ledger.state, lines, fields={"waiting": waiting, "admitted": admitted})
