"""The words for a state's fixed values."""

from collections.abc import Collection
from typing import Any

from ryf_tui.engine.i18n import N_, _, ngettext
from ryf_tui.engine.wording import word
from ryf_tui.games.planetfall.state import Side, Squadron

SIDES = {"N": "N", "NE": "NE", "SE": "SE", "S": "S", "SW": "SO", "NW": "NO"}
"""A marker's six sides, clockwise."""
CLOCKWISE: tuple[Side, ...] = ("N", "NE", "SE", "S", "SW", "NW")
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


def count_of_models(count: int) -> str:
    return ngettext("{count} model", "{count} models", count).format(count=count)


def which_models(squadron: Squadron, models: Collection[int]) -> str:
    """As in "2 models (#3, #1)"."""
    count = count_of_models(len(models))
    return f"{count} ({numbers(f'#{number}' for number in models)})" if len(squadron.models) > 1 else count


def reading(side: str, inches: int, marker: str) -> str:
    """What to measure with the tape."""
    return _('{inches}" {side} of {marker}').format(inches=inches, side=word(SIDES, side), marker=marker)
