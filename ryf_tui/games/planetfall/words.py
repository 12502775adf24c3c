"""The words for a state's fixed values."""

from typing import Any

from ryf_tui.engine.i18n import N_, _
from ryf_tui.games.planetfall.state import Squadron

SIDES = {"N": "N", "NE": "NE", "SE": "SE", "S": "S", "SW": "SO", "NW": "NO"}
"""A marker's six sides, clockwise."""
TYPES = {"infantry": "infantería", "light": "ligero", "vehicle": "vehículo", "leviathan": "leviatán"}
KINDS = {"drop": "desembarco", "artillery": "artillería"}
ACTIONS = {
    "move": "mover",
    "fire": "disparo",
    "focused": "concentrado",
    "overwatch": "overwatch",
    "cqb": "cqb",
}
_STATUSES = {
    "undeployed": N_("not deployed"),
    "reserve": N_("in reserve"),
    "aboard": N_("aboard"),
    "table": N_("on the table"),
    "destroyed": N_("DESTROYED"),
    "lost": N_("LOST off table"),
}


def status_word(squadron: Squadron) -> str:
    return _(_STATUSES[squadron.status])


def numbers(values: Any) -> str:
    return ", ".join(map(str, values))
