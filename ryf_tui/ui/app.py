"""The Textual app. It only wires the terminal to the desk."""

import os
import select
import signal
import sys
from collections.abc import Callable
from contextlib import suppress

from textual import events
from textual.app import App, ComposeResult

from ryf_tui.ui.canvas import Canvas
from ryf_tui.ui.desk import Desk

_POLL_SECONDS = 0.2
_LEAVE = ("ctrl+c", "ctrl+q")


class RyfApp(App[None]):
    TITLE = "ryf"
    ENABLE_COMMAND_PALETTE = False
    CSS = "Screen { overflow: hidden; } Canvas { width: 100%; height: 100%; }"

    def __init__(self, desk: Desk, terminal_is_gone: Callable[[], bool] = lambda: False) -> None:
        super().__init__(ansi_color=True)
        self.desk = desk
        self._canvas = Canvas(desk)
        self._terminal_is_gone = terminal_is_gone

    def compose(self) -> ComposeResult:
        yield self._canvas

    def on_mount(self) -> None:
        self.set_interval(_POLL_SECONDS, self._poll)

    def _poll(self) -> None:
        if self._terminal_is_gone():
            _leave_now()
        if self.desk.poll():
            self._canvas.repaint()

    async def on_event(self, event: events.Event) -> None:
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
                await super().on_event(event)
                return
        if self.desk.finished:
            self.exit()
        else:
            self._canvas.repaint()


def _keys(event: events.Key) -> list[str]:
    """Escape and a quick letter after it arrive as one Alt key. They were two."""
    if event.key.startswith("alt+"):
        name = event.key.removeprefix("alt+")
        letter = name.removeprefix("shift+").upper() if len(name) == len("shift+x") and "+" in name else name
        return ["escape", event.character if event.is_printable and event.character else letter]
    return [event.character if event.is_printable and event.character else event.key]


def _hung_up() -> bool:
    if not hasattr(select, "poll") or sys.platform == "darwin":
        return not os.isatty(0)
    poller = select.poll()
    poller.register(0, select.POLLHUP)
    return bool(poller.poll(0))


def _leave_now(*_signal: object) -> None:
    """With no terminal there is nothing to restore, and every command is on the disk already."""
    os._exit(0)


def run_in_terminal(desk: Desk) -> int:
    app = RyfApp(desk, _hung_up)
    with suppress(AttributeError):
        signal.signal(signal.SIGHUP, _leave_now)
    signal.signal(signal.SIGTERM, lambda *_signal: app.call_later(app.exit))
    app.run()
    return app.return_code or 0
