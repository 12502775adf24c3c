"""The floor: a Textual app that shows one line and changes it on a key."""

from textual.app import App, ComposeResult
from textual.widgets import Static


class Bare(App):
    presses = 0

    def compose(self) -> ComposeResult:
        yield Static("Ready")

    def key_n(self) -> None:
        self.presses += 1
        self.query_one(Static).update(f"Ready {self.presses}")


Bare().run()
