"""The parameters that several commands share."""

from typing import Any

from ryf_tui.engine import limits, stock
from ryf_tui.engine.i18n import N_
from ryf_tui.engine.names import split_list
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.games.planetfall.content import MOST_X
from ryf_tui.games.planetfall.state import MOST_MODELS
from ryf_tui.games.planetfall.words import SIDES, TYPES

NAME = stock.NAME.argument()
SQUADRON = Param("squadron", N_("Squadron"), es="escuadrón", vocabulary="squadrons").argument()
PIECE = SQUADRON._replace(name="piece", label=N_("Piece"), es="pieza", vocabulary="pieces")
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
HITS = Param("hits", N_("Hits, if thrown"), Kind.WHOLE, es="impactos", low=0, high=limits.DICE)
SIDE = Param("side", N_("Side 1"), Kind.CHOICE, es="lado", choices=SIDES)
AVOID = Param("avoid", N_("Re-roll if"), es="evitar", vocabulary="sides")
REROLL = Param("reroll", N_("Re-roll anyway"), Kind.FLAG, es="repetir")
ASK = Param("ask", N_("Offer a re-roll"), Kind.FLAG, es="preguntar", newer=True)


def several(args: Args, param: Param, choices: dict[str, str]) -> tuple[Any, ...]:
    """The values of an option that lists choices joined by commas."""
    one = param._replace(kind=Kind.CHOICE, choices=choices)
    return tuple(dict.fromkeys(one.read(text) for text in split_list(args.text(param.name))))
