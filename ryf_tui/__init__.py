"""A game master's screen in the terminal."""
