"""The parameters that several commands share, and the words for a state's fixed values."""

from typing import Any

from ryf_tui.engine.i18n import N_, _, local
from ryf_tui.engine.names import split_list
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.games.planetfall.content import MOST_X
from ryf_tui.games.planetfall.state import MOST_MODELS, Squadron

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

NAME = Param("name", N_("Name"), Kind.NAME, es="nombre").argument()
SQUADRON = Param("squadron", N_("Squadron"), es="escuadrón", vocabulary="squadrons").argument()
MARKER = Param("marker", N_("Marker"), es="marcador", vocabulary="markers").argument()
FACTION = Param("faction", N_("Faction"), es="facción", aliases=("army", "ejército"), vocabulary="armies")
BY = Param("by", N_("Squadron"), es="por", vocabulary="designators")
AT = Param("at", N_("At x,y"), es="en")
FACING = Param("facing", N_("Facing °"), Kind.WHOLE, es="encaramiento", low=0, high=359)
ANGLE = Param("angle", N_("Turned °"), Kind.WHOLE, es="giro", low=0, high=359)
VALUE = Param("value", N_("Die"), Kind.WHOLE, es="valor", low=1, high=6)
ONLY = Param("only", N_("Only for"), Kind.CHOICE, es="solo", choices={"any": "cualquiera", **TYPES})
X = Param("x", N_("Strike's X"), Kind.WHOLE, es="x", low=1, high=MOST_X)
MODEL = Param("model", N_("Model"), Kind.WHOLE, es="miniatura", low=1, high=MOST_MODELS)

_STATUSES = {
    "undeployed": N_("not deployed"),
    "reserve": N_("in reserve"),
    "aboard": N_("aboard"),
    "table": N_("on the table"),
    "destroyed": N_("DESTROYED"),
    "lost": N_("LOST off table"),
}


def word(choices: dict[str, str], value: str) -> str:
    return local(value, choices[value])


def status_word(squadron: Squadron) -> str:
    return _(_STATUSES[squadron.status])


def several(args: Args, param: Param, choices: dict[str, str]) -> tuple[Any, ...]:
    """The values of an option that lists choices joined by commas."""
    one = param._replace(kind=Kind.CHOICE, choices=choices)
    return tuple(dict.fromkeys(one.read(text) for text in split_list(args.text(param.name))))


def numbers(values: Any) -> str:
    return ", ".join(map(str, values))
