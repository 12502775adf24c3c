"""The eight directions. North is up."""

from typing import Literal

from ryf_tui.engine.grid.squares import Square

Bearing = Literal["", "N", "NE", "E", "SE", "S", "SW", "W", "NW"]
STEPS: dict[str, Square] = {
    "N": (0, -1), "NE": (1, -1), "E": (1, 0), "SE": (1, 1), "S": (0, 1), "SW": (-1, 1), "W": (-1, 0), "NW": (-1, -1),
}  # fmt: skip
BEARINGS = {
    "N": "norte", "NE": "noreste", "E": "este", "SE": "sureste", "S": "sur", "SW": "suroeste", "W": "oeste",
    "NW": "noroeste",
}  # fmt: skip
"""With the Spanish for each."""


def bearing(start: Square, end: Square) -> str:
    """The nearest of the eight, or nothing for one and the same square."""
    if start == end:
        return ""
    across, down = end[0] - start[0], end[1] - start[1]

    def agreement(name: str) -> float:
        x, y = STEPS[name]
        return (x * across + y * down) / (2**0.5 if x and y else 1)

    return max(STEPS, key=agreement)
