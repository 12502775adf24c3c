"""The parameters that many commands share."""

from ryf_tui.engine import limits
from ryf_tui.engine.grid.compass import BEARINGS
from ryf_tui.engine.i18n import N_
from ryf_tui.engine.params import Kind, Param
from ryf_tui.games.ryf1942.words import COVERS, FACES, MOVEMENTS, SIDES

PLACE = Param("place", N_("Place"), Kind.NAME, es="lugar", vocabulary="places").argument()
AT = Param("at", N_("Place"), Kind.NAME, es="en", aliases=("place", "lugar"), vocabulary="places")
AIMED_AT = AT._replace(required=True, on_map=True)
HEADING = Param("heading", N_("Heading"), Kind.CHOICE, es="rumbo", choices=BEARINGS)
DIST = Param("dist", N_("Distance, m"), Kind.NUMBER, aliases=("distance", "distancia"), low=0)
SIDE = Param("side", N_("Side"), Kind.CHOICE, es="bando", choices=SIDES)
COVER = Param("cover", N_("Cover"), Kind.CHOICE, es="cobertura", choices=COVERS)
MOVING = Param("moving", N_("Moving"), Kind.CHOICE, es="movimiento", choices=MOVEMENTS)
FACE = Param("face", N_("Armour face"), Kind.CHOICE, es="cara", choices=FACES)
MOD = Param("mod", N_("Modifier"), Kind.WHOLE, low=-1000, high=1000)
VS = Param("vs", N_("Difficulty"), Kind.WHOLE, es="contra", aliases=("dificultad",), low=-1000, high=1000)
ROLLED = Param("rolled", N_("Player's total"), Kind.WHOLES, es="tirada", low=0)
DAMAGE = Param("damage", N_("Player's damage"), Kind.WHOLES, es="daño", low=0)
COUNT = Param("count", N_("How many"), Kind.WHOLE, es="cantidad", low=1, high=limits.UNITS)
