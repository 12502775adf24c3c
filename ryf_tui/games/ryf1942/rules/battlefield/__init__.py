"""The ground: places, distances, walls and moving over it."""
