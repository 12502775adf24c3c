"""The Textual app. It wires the terminal to the desk, and keeps the screen up when a bug strikes."""

import gc
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from textual import events
from textual.app import App, ComposeResult
from textual.driver import Driver
from textual.screen import Screen

from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import speaking_to
from ryf_tui.mishaps import explain
from ryf_tui.ui.host.canvas import Canvas
from ryf_tui.ui.screens.gm_screen import GmScreen
from ryf_tui.ui.screens.mishap_screen import MishapScreen
from ryf_tui.ui.toolkit.desk import Desk, Notice

_POLL_SECONDS = 0.2
_SENDING_SECONDS = 0.02
_BETWEEN_SLICES_SECONDS = 0.001
_COLLECT_AFTER = 50_000
_LEAVING_SECONDS = 5
_LEAVE = ("ctrl+c", "ctrl+q")


def _explain(desk: Desk, error: Exception) -> str:
    with speaking_to(desk.reader):
        return explain(error)


class SteadyCanvas(Canvas):
    """A view that fails to draw is closed. If it is the last, a page that says so covers it."""

    def repaint(self) -> None:
        desk = self._desk
        try:
            super().repaint()
        except Exception as error:
            if not desk.views or isinstance(desk.views[-1], MishapScreen):
                raise
            if len(desk.views) > 1:
                desk.close(desk.views[-1])
                desk.notice = Notice(_explain(desk, error), Tone.DANGER)
            else:
                board, desk.notice = desk.views[0], None
                session = board.session if isinstance(board, GmScreen) else None
                desk.open(MishapScreen(desk, _explain(desk, error), session))
            self.repaint()


class _Page(Screen[None], inherit_css=False):
    """Like the app and the canvas it does without Textual's own styles, which take time to parse."""


class RyfApp(App[None], inherit_css=False):
    TITLE = "ryf"
    ENABLE_COMMAND_PALETTE = False
    CSS = "* { color: ansi_default; background: ansi_default; } SteadyCanvas { width: 100%; height: 100%; }"

    def __init__(self, desk: Desk, driver_class: type[Driver] | None = None) -> None:
        super().__init__(driver_class, ansi_color=True)
        # Each would be a widget to style and lay out before the first drawing, and the desk uses neither.
        self._disable_tooltips = self._disable_notifications = True
        self.desk = desk
        self._canvas = SteadyCanvas(desk)
        self._slice_is_due = False

    def get_default_screen(self) -> Screen[None]:
        return _Page(id="_default")

    def compose(self) -> ComposeResult:
        yield self._canvas

    def on_mount(self) -> None:
        self.set_interval(_POLL_SECONDS, self._poll)
        self.call_after_refresh(self.set_timer, _SENDING_SECONDS, self._warm_up)

    def _warm_up(self) -> None:
        with self._guarded():
            for view in self.desk.views:
                view.warm_up()
        # What has been made so far lasts, so the collector is spared it.
        gc.freeze()
        gc.set_threshold(_COLLECT_AFTER)
        self._use_idle_time()

    def _use_idle_time(self) -> None:
        if not self._slice_is_due:
            self._work_a_slice()

    def _work_a_slice(self) -> None:
        """Keys that have come in are handled between one slice and the next."""
        self._slice_is_due = False
        unfinished, self.desk.unfinished = self.desk.unfinished, False
        with self._guarded():
            self._slice_is_due = self.desk.use_idle_time()
        if unfinished:
            self._canvas.repaint()
        if self._slice_is_due:
            self.set_timer(_BETWEEN_SLICES_SECONDS, self._work_a_slice)

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            self.desk.notice = Notice(_explain(self.desk, error), Tone.DANGER)

    def _poll(self) -> None:
        changed = True
        with self._guarded():
            changed = self.desk.poll()
        if changed:
            if self.desk.views and isinstance(self.desk.views[-1], MishapScreen):
                self.desk.close(self.desk.views[-1])
            self._canvas.repaint()
        self._use_idle_time()

    async def on_event(self, event: events.Event) -> None:
        if not isinstance(event, events.InputEvent | events.Paste):
            await super().on_event(event)
            return
        handled = True
        with self._guarded():
            handled = self._hand_over(event)
        if self.desk.finished:
            self.exit()
        elif handled:
            self._canvas.repaint()
            if self.desk.unfinished:
                self.call_after_refresh(self.set_timer, _SENDING_SECONDS, self._use_idle_time)

    def _hand_over(self, event: events.Event) -> bool:
        match event:
            case events.Key() if event.key in _LEAVE:
                self.desk.quit()
            case events.Key():
                for key in _keys(event):
                    self.desk.press(key)
            case events.Paste():
                self.desk.paste(event.text)
            case events.MouseDown():
                self.desk.click(event.x, event.y)
            case events.MouseScrollDown() | events.MouseScrollUp():
                self.desk.wheel(1 if isinstance(event, events.MouseScrollDown) else -1, event.x, event.y)
            case _:
                return False
        return True


def _keys(event: events.Key) -> list[str]:
    if event.is_printable and event.character:
        # Where Textual's own driver reads the keys, Escape and a quick letter arrive as one Alt key.
        return ["escape", event.character] if event.key.startswith("alt+") else [event.character]
    # Enter that was typed before the screen opened arrives as a line feed.
    return ["enter" if event.key == "ctrl+j" else event.key]


def run_in_terminal(desk: Desk) -> int:
    # Textual would believe these over the terminal, even after it is resized.
    for name in ("COLUMNS", "LINES"):
        os.environ.pop(name, None)
    if sys.platform == "win32":
        app = RyfApp(desk)
    else:
        from ryf_tui.ui.host.terminal import TerminalDriver

        app = RyfApp(desk, TerminalDriver)

        def leave(*_signal: object) -> None:
            """Put the terminal back as it was, unless it is gone or has stopped taking output."""
            signal.signal(signal.SIGALRM, lambda *_signal: os._exit(0))
            signal.alarm(_LEAVING_SECONDS)
            if not os.isatty(0):
                os._exit(0)
            app.call_later(app.exit)

        for number in (signal.SIGHUP, signal.SIGTERM, signal.SIGINT):
            signal.signal(number, leave)
    app.run()
    return app.return_code or 0
