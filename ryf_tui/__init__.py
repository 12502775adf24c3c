"""A game master's screen in the terminal."""

from ryf_tui.released import keep_old_names

__version__ = "0.2.0"

keep_old_names()
