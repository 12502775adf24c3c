"""Admissions: a phone asks for a seat and waits, and the GM admits or revokes it."""

import hashlib
import hmac
import secrets
from typing import NamedTuple

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import _
from ryf_tui.engine.records import replace
from ryf_tui.engine.seats import TABLE, Role, Seat
from ryf_tui.engine.view import Look
from ryf_tui.seating.discretion import discreetly
from ryf_tui.session import Session
from ryf_tui.storage.inbox import Phone
from ryf_tui.storage.proposals import seat_with

_MOST_WAITING = 20


class Admission(NamedTuple):
    """Where one token stands."""

    admitted: bool
    seat: Seat
    """The one that it has, or has asked for. `TABLE` is the shared view."""
    code: str
    """Four digits, which the GM sees too."""


def _proof(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


class Door:
    """The GM's side is `session.run("admit")` and `session.run("revoke Ann")`, from any process."""

    def __init__(self, session: Session) -> None:
        self._session = session

    def seats(self) -> list[Seat]:
        """Those to offer a visitor. Ask for one by its `key`, and show its `names[0]`.

        A character whom the table does not see is left out, and so are the sides where there are characters.
        The GM can still admit a phone to any seat, with `admit SEAT`.
        """
        game = self._session.game
        seats = game.seats(game.known(self._session.scene(Look()), True))
        return [seat for seat in seats if seat.role is Role.CHARACTER] or list(seats)

    def ask(self, key: str, *, instead_of: str = "") -> str:
        """Put a phone in the queue for the seat with that key, or `TABLE.key`. Returns its new secret token.

        `instead_of` is a token that it had before, which stops working. If too many wait, the oldest is dropped.
        """
        with discreetly():
            self._session.follow()
            with self._session.held():
                if seat := next((seat for seat in (*self.seats(), TABLE) if seat.key == key), None):
                    return self._queue(seat, instead_of)
        raise Refused(_("There is no such seat."))

    def _queue(self, seat: Seat, instead_of: str) -> str:
        inbox, token = self._session.inbox.read(), secrets.token_urlsafe(32)
        waiting = [phone for phone in inbox.phones if not phone.admitted]
        leaving = {_proof(instead_of), *(phone.proof for phone in waiting[: 1 - _MOST_WAITING])}
        inbox = replace(inbox, phones=tuple(phone for phone in inbox.phones if phone.proof not in leaving))
        name = seat.names[0] if seat.names else _("the table")
        phone = Phone(inbox.counted + 1, seat.key, name, _proof(token), f"{secrets.randbelow(10**4):04}")
        self._session.inbox.write(inbox.put(phone))
        return token

    def leave(self, token: str) -> None:
        """The phone gives up its seat, or its place in the queue."""
        with discreetly(), self._session.held():
            inbox = self._session.inbox.read()
            others = tuple(phone for phone in inbox.phones if phone.proof != _proof(token))
            self._session.inbox.write(replace(inbox, phones=others))

    def admission(self, token: str) -> Admission | None:
        """None if the token is unknown, rejected or revoked, or its seat has left the game.

        It reads the file afresh, and is cheap: ask before every reply. Follow the session first.
        """
        with discreetly():
            phones, proof = self._session.inbox.read().phones, _proof(token)
        phone = next(
            (phone for phone in phones if hmac.compare_digest(phone.proof.encode(), proof.encode())), None
        )
        if not phone:
            return None
        seat = TABLE if phone.seat == TABLE.key else seat_with(self._session, phone.seat)
        return Admission(phone.admitted, seat, phone.code) if seat else None

    def seat_of(self, token: str) -> Seat | None:
        """The seat to which that token is admitted."""
        admission = self.admission(token)
        return admission.seat if admission and admission.admitted else None
