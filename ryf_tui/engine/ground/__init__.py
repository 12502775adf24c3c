"""A game played on a map of terrain: its areas, drawing on it, asking it, showing it and checking it."""
