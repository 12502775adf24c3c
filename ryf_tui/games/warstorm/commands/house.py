"""The readings of the text that a GM may change."""

from ryf_tui.engine.house import HouseRules, Listing
from ryf_tui.engine.i18n import N_
from ryf_tui.engine.params import Kind, Param
from ryf_tui.games.warstorm.commands.params import SHARE, SIGHT

_COUNTS = {"battle": "batalla", "attack": "ataque"}

SETTINGS = (
    SHARE,
    Param("count", N_("Count hits over the"), Kind.CHOICE, es="cuenta", choices=_COUNTS),
    Param("step_check", N_("Check on any step lost"), Kind.FLAG, es="chequeo_por_paso"),
    SIGHT,
)
HOUSE = HouseRules(SETTINGS, Listing.ALL_TYPED)

COMMANDS = (
    HOUSE.command(
        N_("Choose who shares out hits, when a morale check is due, and what our advice on sight does."),
        es="casa",
        key="",
    ),
)
