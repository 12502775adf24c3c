"""What the screen, the reference and JSON show of a game."""
