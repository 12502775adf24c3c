"""The state's terrain and areas, and how a report names a place. They count only with the house setting `ground`."""

from collections.abc import Iterable
from typing import Any

from ryf_tui.engine.ground.layout import (
    Tract,
    area_at,
    centre_of,
    full_name,
    ground_of,
    is_at,
    named_feature,
    short_name,
    squares_of,
    those_at,
    tract_named,
    tracts,
    tracts_over,
)
from ryf_tui.engine.records import Record
from ryf_tui.engine.wording import Text, Unseen
from ryf_tui.games.ryf1942.state import State

__all__ = [
    "Tract",
    "area_at",
    "centre_of",
    "full_name",
    "ground_of",
    "is_at",
    "named_feature",
    "short_name",
    "squares_of",
    "those_at",
    "tract_named",
    "tracts",
    "tracts_over",
]
"""What is the engine's, and is used from here."""


def called(state: State, place: str) -> Text:
    """For the log. In fog, an area's name could tell players of what they have not seen."""
    name = full_name(state, place)
    return Unseen(name).or_else(place) if state.foggy and name != place else name


class Locality(Record, frozen=True):
    """Among a report's facts: where it happens. In fog, only those who see some of that read it."""

    places: tuple[str, ...]


def happening_at(state: State, place: str, over: Iterable[str] = ()) -> dict[str, Any]:
    """The facts of a report about a place and no piece. `over` is all the ground on which it can be seen."""
    return {"place": called(state, place), "where": Locality((place, *over))}
