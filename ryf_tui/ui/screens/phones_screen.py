"""The GM's page for the players' phones: what starting the server will do, and then its QR code."""

from contextlib import suppress
from subprocess import Popen
from typing import TYPE_CHECKING

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import _
from ryf_tui.engine.names import printable
from ryf_tui.storage import network, serving
from ryf_tui.ui.screens import phone_server
from ryf_tui.ui.toolkit.boxes import framed
from ryf_tui.ui.toolkit.desk import Desk, Notice, View
from ryf_tui.ui.toolkit.lines import Line, Span, fit, hints, length, wrap
from ryf_tui.ui.toolkit.qr import qr_lines

if TYPE_CHECKING:
    from ryf_tui.ui.screens.gm_screen import GmScreen

_LEAST_TEXT = 24
"""Columns that the words beside the code need."""
_Paragraph = tuple[str, Tone]


def _flowed(paragraphs: list[_Paragraph], width: int) -> list[Line]:
    return [[Span(part, tone)] for text, tone in paragraphs for part in wrap(printable(text), width)]


class PhonesScreen(View):
    def __init__(self, desk: Desk, screen: "GmScreen") -> None:
        super().__init__(desk)
        self._screen = screen
        self._save = screen.session.path
        self._plan = phone_server.Plan.for_this_machine()
        self._card = serving.running(self._save)
        self._process: Popen[bytes] | None = None
        """Set while it starts."""
        self._stopping = False

    def poll(self) -> bool:
        before, self._card = self._card, serving.running(self._save)
        if self._stopping and not self._card:
            self.desk.close(self)
            self.desk.notice = Notice(_("The server has stopped."), Tone.ACCENT)
        elif self._process and self._card:
            self._process = None
        elif self._process and self._process.poll() is not None:
            self._process = None
            self.desk.notice = Notice(phone_server.last_complaint(self._save))
            return True
        return before != self._card

    def press(self, key: str) -> None:
        if key in ("escape", "q", "Q"):
            self.desk.close(self)
        elif self._process or self._stopping:
            return
        elif not self._card:
            self._press_while_down(key)
        elif key == "s":
            phone_server.stop(self._save)
            self._stopping = True
        elif key == "enter":
            self.desk.close(self)
        elif key == "r":
            self._screen.begin_named("revoke", "")
        elif key in ("1", "2", "3"):
            self._answer(key)

    def _answer(self, key: str) -> None:
        before = self._phones()
        self._screen.act(key)
        # This page shows what became of a phone, and the reply would cover the next one's line.
        if self._phones() != before:
            self.desk.notice = None

    def _press_while_down(self, key: str) -> None:
        anew = key == "i" and bool(serving.last_card(self._save))
        if anew or key == "enter":
            self._process = phone_server.start(self._save, self._plan, new_invitation=anew)

    def draw(self, width: int, height: int) -> list[Line]:
        if self._card and not self._stopping:
            return self._invitation(self._card, width, height)
        keys = [("Esc", _("back"))]
        if self._process or self._stopping:
            paragraphs = [
                (_("Stopping the server…") if self._stopping else _("Starting the server…"), Tone.DIM)
            ]
        else:
            paragraphs = self._warning()
            again = [("i", _("start with a new invitation"))] if serving.last_card(self._save) else []
            keys = [("Enter", _("start the server")), *again, *keys]
        lines = [[Span(" "), *line] for line in _flowed(paragraphs, width - 4)][: height - 3]
        return [*framed(_("Players' phones"), lines, width, len(lines) + 2), hints(*keys, width=width)]

    def _warning(self) -> list[_Paragraph]:
        plan = self._plan
        if plan.public_url:
            what = _("This starts a web server at {host}, for your tunnel to publish as {url}.")
        elif network.is_loopback(plan.host):
            what = _(
                "This starts a web server that only this machine can reach, at {host}. "
                "Phones need a tunnel to it, whose address goes in RYF_PUBLIC_URL."
            )
        else:
            what = _("This starts a web server at {host}, which anyone on your local network can reach.")
        paragraphs = [
            (what.format(host=plan.host, url=plan.public_url), Tone.STRONG),
            (
                _("Players scan a code and pick a seat. Nobody sees the game until you admit them."),
                Tone.NORMAL,
            ),
            (_("It goes on after you leave this screen, until you stop it here."), Tone.NORMAL),
        ]
        if not plan.public_url.startswith("https:"):
            paragraphs.append((_("It is plain HTTP, so use it on a network that you trust."), Tone.WARNING))
        return paragraphs

    def _invitation(self, card: serving.Card, width: int, height: int) -> list[Line]:
        waiting = self._screen.inbox_line(width)
        room = height - 3 - len(waiting)
        # The code keeps its size when a phone's line comes, as the next player is aiming at it.
        code = qr_lines(card.link, width - _LEAST_TEXT - 6, height - 4, ascii_only=self.desk.ascii_only)
        across = length(code[0]) + 2 if code else 0
        words = _flowed(self._beside_the_code(card, drawn=bool(code)), width - across - 4)
        code += [[]] * (room - len(code))
        words += [[]] * (room - len(words))
        lines = [[Span(" "), *fit(left, across), *right] for left, right in zip(code, words, strict=False)]
        keys = [("r", _("revoke a seat")), ("s", _("stop the server")), ("Esc", _("back"))]
        return [*framed(_("Players' phones"), lines, width, room + 2), *waiting, hints(*keys, width=width)]

    def _beside_the_code(self, card: serving.Card, *, drawn: bool) -> list[_Paragraph]:
        how = _("Scan the code, or open") if drawn else _("The QR code needs a larger terminal. Open")
        return [
            (how, Tone.NORMAL),
            (card.url, Tone.ACCENT),
            (_("and type the invitation"), Tone.NORMAL),
            (" ".join(card.invitation[start : start + 4] for start in (0, 4, 8)), Tone.ACCENT),
            ("", Tone.NORMAL),
            *self._phones(),
        ]

    def _phones(self) -> list[_Paragraph]:
        paragraphs: list[_Paragraph] = []
        with suppress(Refused):
            phones = self._screen.session.inbox.read().phones
            if waiting := [f"{phone.name} ({phone.code})" for phone in phones if not phone.admitted]:
                paragraphs.append((_("At the door: {names}").format(names=", ".join(waiting)), Tone.WARNING))
            if admitted := [phone.name for phone in phones if phone.admitted]:
                paragraphs.append((_("Seated: {names}").format(names=", ".join(admitted)), Tone.GOOD))
        return paragraphs or [(_("No phone has asked for a seat yet."), Tone.DIM)]
