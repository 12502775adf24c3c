"""The keys that the screen has in every game. The help, the palette and the docs read this list."""

from typing import NamedTuple

from ryf_tui.engine.game import AnyGame
from ryf_tui.engine.i18n import N_


class ScreenKey(NamedTuple):
    """`action` names a method of the GM's screen. Keys that only move about have none."""

    key: str
    title: str
    help: str
    action: str = ""

    @property
    def shown(self) -> str:
        return {" ": "Space", "tab": "Tab", "enter": "Enter", "escape": "Esc"}.get(self.key, self.key)


KEYS = (
    ScreenKey("↑↓ j k", N_("Select"), N_("Move the cursor. PgUp, PgDn, Home and End go further.")),
    ScreenKey("enter", N_("Open"), N_("Fold a group open or shut, or show a full sheet."), "open_line"),
    ScreenKey(" ", N_("Mark"), N_("Mark several lines, for the next form to take them all."), "mark"),
    ScreenKey("escape", N_("Back"), N_("Close what is open, or clear the marks and the filter."), "clear"),
    ScreenKey("v", N_("Sheet"), N_("Show the selected line's full sheet."), "show_sheet"),
    ScreenKey("g", N_("Go to"), N_("Select a line by its name."), "go_to"),
    ScreenKey("F", N_("Filter"), N_("Show only one side or place."), "choose_filter"),
    ScreenKey("M", N_("Map"), N_("Open the map. Forms then take the square under its cursor."), "show_map"),
    ScreenKey(
        "Z", N_("Zoom"), N_("Zoom the map out, step by step to the whole of it, and in again."), "zoom_map"
    ),
    ScreenKey("*", N_("What it sees"), N_("Light up on the map what the selected line sees."), "shade_map"),
    ScreenKey("tab", N_("Panes"), N_("Show the middle panes in full."), "show_panes"),
    ScreenKey(
        "L",
        N_("Log"),
        N_(
            "Read the whole log, where e amends a command. [ and ] scroll it in place, and ] opens a summary."
        ),
        "show_log",
    ),
    ScreenKey(":", N_("Command bar"), N_("Type a command. Tab completes, ↑ recalls."), "show_bar"),
    ScreenKey("p", N_("Palette"), N_("Find any command by its name or by what it does."), "show_palette"),
    ScreenKey("/", N_("Reference"), N_("Search the book's tables."), "show_reference"),
    ScreenKey(
        "%", N_("Simulate"), N_("Play the game on many times, to see how deadly it is."), "show_simulator"
    ),
    ScreenKey("Q", N_("Phones"), N_("Let players join from their phones, by a QR code."), "show_phones"),
    ScreenKey("S", N_("Language and signs"), N_("Switch to English, Spanish or ASCII."), "show_settings"),
    ScreenKey("!", N_("Do it anyway"), N_("After a rule refuses a command, give it again with force.")),
    ScreenKey("?", N_("Help"), N_("List every key and command."), "show_help"),
    ScreenKey("q", N_("Quit"), N_("Leave. Everything is already saved."), "quit"),
)


def keys_of(game: AnyGame) -> list[ScreenKey]:
    """Those worth offering: a game without a commander cannot be simulated."""
    return [key for key in KEYS if game.autoplay or key.action != "show_simulator"]
