"""The screen. It draws the plain data that a game hands it, and names no game."""
