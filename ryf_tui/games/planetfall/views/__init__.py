"""What the GM and the players see of a Planetfall game."""
