"""The settings for what the text leaves open. They are kept in the save."""

from ryf_tui.engine.house import HouseRules
from ryf_tui.engine.i18n import N_
from ryf_tui.engine.params import Kind, Param
from ryf_tui.engine.seat_commands import TRUST
from ryf_tui.games.comandos.content import MOST_POINTS, MOST_ROUNDS, MOST_SKILL
from ryf_tui.games.comandos.rules.rounds import initiative_roll

SETTINGS = (
    Param("clear", N_("Rounds to clear a jam"), Kind.WHOLE, es="desencasquillar", low=1, high=MOST_ROUNDS),
    Param("morale", N_("Morale lost on a high failure"), Kind.WHOLE, es="moral", low=0, high=MOST_POINTS),
    Param("second", N_("Second action's penalty"), Kind.WHOLE, es="segunda", low=0, high=100),
    Param("untrained", N_("Level of a missing skill"), Kind.WHOLE, es="inexperto", low=0, high=MOST_SKILL),
    Param("measure", N_("Shots follow the map"), Kind.FLAG, es="medir"),
    Param("run", N_("Metres of a round's run"), Kind.WHOLE, es="carrera", low=1),
    Param("initiative", N_("Initiative roll"), es="iniciativa"),
    Param("fists", N_("Fists can do double"), Kind.FLAG, es="puños"),
)
HOUSE = HouseRules((*SETTINGS, TRUST), tidy={"initiative": initiative_roll})


COMMANDS = (HOUSE.command(N_("Show or change the figures that the text does not give.")),)
