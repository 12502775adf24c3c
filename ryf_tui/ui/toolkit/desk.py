"""The stack of views that is open, and the way every key reaches the top one.

A key is handled to the end before the next is looked at. So keys typed ahead over a slow link land in the
form that the key before them opened, which is not so when focus moves by messages.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import NamedTuple

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import _, new_reader, speaking_to
from ryf_tui.engine.invisible import visible
from ryf_tui.engine.names import printable
from ryf_tui.ui.toolkit.boxes import framed
from ryf_tui.ui.toolkit.lines import Line, Span, fit, in_ascii, wrap

SMALLEST = (20, 6)
AFTER_ESCAPE = "escape+"
"""Begins the name of a key that came right behind an Escape, which is also how a terminal sends Alt."""


class View(ABC):
    """A screen, or a panel over the foot of the view below. `key` is a character or a name such as "up"."""

    def __init__(self, desk: "Desk") -> None:
        self.desk = desk

    @abstractmethod
    def draw(self, width: int, height: int) -> list[Line]:
        """Its lines. If they are fewer than `height`, the view below shows above them."""

    @abstractmethod
    def press(self, key: str) -> None: ...

    @property
    def editing(self) -> bool:
        """Whether it holds typed text, which an Escape would throw away."""
        return False

    def paste(self, text: str) -> None:
        """Pasted text is typed only where text is expected. It never runs as keys."""
        return

    def paste_block(self, text: str) -> None:
        """Pasted text as it came, with its tabs and lines. Most views take it as one line."""
        self.paste(visible(printable(text)))

    def click(self, x: int, y: int) -> None:
        """`y` counts from the view's own first line."""
        return

    def wheel(self, step: int, x: int, y: int) -> None:
        self.press("down" if step > 0 else "up")

    def warm_up(self) -> None:
        """Load what the first key will need. It is called just after the first drawing."""
        return

    def use_idle_time(self) -> bool:
        """Do a few milliseconds of work that a key would otherwise wait for. Returns whether more is left."""
        return False

    def poll(self) -> bool:
        """Look for changes from outside. Returns whether to draw again."""
        return False


class Notice(NamedTuple):
    """A message that stays until the next key. With `override`, the key ! does that."""

    text: str
    tone: Tone = Tone.WARNING
    override: Callable[[], object] | None = None


class Desk:
    def __init__(self, *, ascii_only: bool = False) -> None:
        self.ascii_only = ascii_only
        self.reader = new_reader()
        """Whoever sits here. Their language is no other desk's business."""
        self.views: list[View] = []
        self.notice: Notice | None = None
        self.unfinished = False
        """A view has left something out of its drawing, to be worked out in idle time and drawn then."""
        self._top_edge = 0

    @property
    def finished(self) -> bool:
        return not self.views

    def open(self, view: View) -> None:
        self.views.append(view)

    def close(self, view: View) -> None:
        if view in self.views:
            self.views.remove(view)

    def replace_all(self, view: View) -> None:
        self.views = [view]

    def quit(self) -> None:
        self.views = []

    def press(self, key: str) -> None:
        notice = self.notice
        if key.startswith(AFTER_ESCAPE):
            self._press_after_escape(key.removeprefix(AFTER_ESCAPE))
        elif notice and notice.override and key == "!":
            self._attempt(notice.override)
        elif notice and key == "escape" and len(self.views) == 1:
            self.notice = None
        else:
            self._attempt(lambda: self.views[-1].press(key))

    def _press_after_escape(self, key: str) -> None:
        if self.views and self.views[-1].editing:
            self.press(f"alt+{key}")
        else:
            self.press("escape")
            self.press(key)

    def paste(self, text: str) -> None:
        self._attempt(lambda: self.views[-1].paste_block(text))

    def click(self, x: int, y: int) -> None:
        self._attempt(lambda: self.views[-1].click(x, y - self._top_edge))

    def wheel(self, step: int, x: int, y: int) -> None:
        self._attempt(lambda: self.views[-1].wheel(step, x, y - self._top_edge))

    def poll(self) -> bool:
        with speaking_to(self.reader):
            return any([view.poll() for view in self.views])  # noqa: C419 (every view must be asked)

    def use_idle_time(self) -> bool:
        with speaking_to(self.reader):
            return any(view.use_idle_time() for view in self.views)

    def _attempt(self, action: Callable[[], object]) -> None:
        self.notice = None
        try:
            if self.views:
                with speaking_to(self.reader):
                    action()
        except Refused as refusal:
            self.notice = Notice(str(refusal))

    def draw(self, width: int, height: int) -> list[Line]:
        with speaking_to(self.reader):
            if width < SMALLEST[0] or height < SMALLEST[1] or not self.views:
                lines = [fit([Span(_("Too small"))], width), *[fit([], width)] * (height - 1)]
            else:
                lines = self._stacked(width, height)
        if self.ascii_only:
            return [[span._replace(text=in_ascii(span.text)) for span in line] for line in lines]
        return lines

    def _stacked(self, width: int, height: int) -> list[Line]:
        lines = self.views[-1].draw(width, height)[-height:]
        self._top_edge = height - len(lines)
        for view in reversed(self.views[:-1]):
            if len(lines) < height:
                lines = view.draw(width, height)[-height : -len(lines)] + lines
        if self.notice:
            box = self._notice_box(self.notice, width, height - 1)
            # It stands on top of a panel where there is room, and else just above the keys.
            end = self._top_edge if self._top_edge >= len(box) else height - 1
            lines[end - len(box) : end] = box
        return lines

    def _notice_box(self, notice: Notice, width: int, most: int) -> list[Line]:
        texts = [part for line in notice.text.split("\n") for part in wrap(printable(line), width - 4)]
        if len(texts) > most - 2:
            texts = [*texts[: most - 4], "…", texts[-1]]
        lines = [[Span(f" {text}", notice.tone)] for text in texts]
        remark = _("press ! to do it anyway") if notice.override else ""
        return framed("", lines, width, len(lines) + 2, remark)
