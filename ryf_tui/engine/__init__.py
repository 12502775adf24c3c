"""What any game needs. Nothing here does I/O or names a game."""
