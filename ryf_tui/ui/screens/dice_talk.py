"""The dice field of a form, as a conversation: it asks for each of a player's rolls when its time comes."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import cast

from ryf_tui.engine.asking import Call, Hearing, first_call, first_reaction, hear, in_order
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import LogLine, Tone
from ryf_tui.engine.i18n import _
from ryf_tui.engine.params import ANY_FACE_MARK, DICE, faces_written
from ryf_tui.session import Session
from ryf_tui.ui.toolkit.editor import Editor
from ryf_tui.ui.toolkit.lines import Line, Span, clip, width_of

_LAST_FACE = re.compile(r"[^,\s]*$")
_MOST_TOLD = 2


def starts_a_face(key: str) -> bool:
    return len(key) == 1 and key in f"0123456789{ANY_FACE_MARK}"


def _faces(text: str) -> tuple[int, ...]:
    parts = ("0" if part == "00" else part for part in re.findall(r"[^,\s]+", text))
    return tuple(face for part in parts for face in cast(tuple[int, ...], DICE.read(part)))


class DiceTalk:
    """Where no player character rolls, the faces are sent just as they were typed."""

    def __init__(
        self, session: Session, line: Callable[[], str], text: str = "", *, reactions: bool = False
    ) -> None:
        """`line` gives the command as it now stands, without its dice. `reactions` are asked for only by the GM."""
        self._reactions = reactions
        self.editor = Editor(text)
        self._session, self._line = session, line
        self._entered: list[str] = []
        self._first: tuple[object, str, Call | None] = (None, "", None)
        self._heard: dict[tuple[int, ...], Hearing] = {}

    @property
    def text(self) -> str:
        return " ".join([*self._entered, self.editor.text])

    @property
    def begun(self) -> bool:
        return bool(self._entered or self.editor.text)

    @property
    def first(self) -> Call | None:
        """The first roll that a player makes in the command."""
        state, line = self._session.state, self._line()
        if self._first[0] is not state or self._first[1] != line:
            self._first, self._heard = (state, line, first_call(self._session.rules, state, line)), {}
        return self._first[2]

    def asks_late(self) -> bool:
        """On Enter, where no player was to roll: whether the program's dice now make one, as a grenade that lands near."""
        if self.first or self.begun or not self._reactions:
            return False
        state, line = self._session.state, self._line()
        call = first_reaction(self._session.rules, state, line)
        if call and not call.objection:
            self._first = (state, line, call)
        return bool(self.first)

    def _hear(self, text: str) -> Hearing:
        if not (first := self.first):
            return Hearing(None)
        if (faces := _faces(text)) not in self._heard:
            self._heard[faces] = hear(
                self._session.rules,
                self._session.state,
                self._line(),
                faces,
                first,
                reactions=self._reactions,
            )
        return self._heard[faces]

    def press(self, key: str) -> bool:
        """Returns whether the key was its own. Backspace and Escape go back through what was entered."""
        if key == "escape":
            begun = self.begun
            if not self.editor.text:
                del self._entered[-1:]
            self.editor.set("")
            return begun
        if key == "backspace" and self._entered and not self.editor.text:
            self.editor.set(self._entered.pop())
            return True
        return self.editor.press(key)

    def enter(self) -> bool:
        """Take what was typed. Returns whether the command is ready, as it is if nothing was typed."""
        if not self.editor.text.strip(", ") or not self._hear(self.text).call:
            return True
        self._entered.append(self.editor.text.strip(", "))
        self.editor.set("")
        return False

    def finished_line(self) -> str:
        line, written = self._line(), ",".join(re.findall(r"[^,\s]+", self.text.replace('"', "'")))
        if written and self.first:
            written = faces_written(
                in_order(
                    self._session.rules,
                    self._session.state,
                    line,
                    _faces(self.text),
                    reactions=self._reactions,
                )
            )
        return f"{line} {DICE.word}={written}" if written else line

    def lines(self) -> Sequence[LogLine]:
        """What came of the last rolls, and the question. A face counts once something follows it."""
        try:
            call, told, _order = self._hear(_LAST_FACE.sub("", self.text))
        except Refused as refusal:
            return [LogLine(str(refusal), Tone.WARNING)]
        if call:
            return [*told[-_MOST_TOLD:], LogLine(str(call), Tone.ACCENT)]
        return [*told[-_MOST_TOLD:], LogLine(_("That is all the dice"), Tone.ACCENT)] if self.first else []

    def keys(self) -> list[tuple[str, str]]:
        """For the foot of a form whose cursor is on the dice."""
        enter = _("take the dice")
        if not self.editor.text:
            enter = _("roll the rest") if self.begun else _("roll for them")
        with suppress(Refused):
            if not self._hear(_LAST_FACE.sub("", self.text)).call:
                enter = _("do it")
        return [("0-9", _("dice")), ("Enter", enter)]

    def draw(self, width: int) -> Line:
        before = clip("".join(f"{entry} / " for entry in self._entered[-2:]), width // 2)
        return [Span(before, Tone.DIM), *self.editor.draw(width - width_of(before))]
