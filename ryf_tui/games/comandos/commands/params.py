"""The parameters that several commands share."""

from ryf_tui.engine.i18n import N_
from ryf_tui.engine.params import Kind, Param
from ryf_tui.games.comandos.words import COVERS, FEEDS, SIDES

SKILL = Param("skill", N_("Skill"), es="habilidad", vocabulary="skills")
SKILL2 = Param("skill2", N_("Second skill"), es="habilidad2", vocabulary="skills")
DIFFICULTY2 = Param("difficulty2", N_("Second difficulty"), es="dificultad2", vocabulary="difficulties")
DIFFICULTY = Param(
    "difficulty", N_("Difficulty"), es="dificultad", aliases=("diff", "dif"), vocabulary="difficulties"
)
MOD = Param("mod", N_("Modifier"), Kind.WHOLE, es="mod", aliases=("modificador",), low=-1000, high=1000)
MOD2 = MOD._replace(name="mod2", label=N_("Second modifier"), es="mod2", aliases=())
SIDE = Param("side", N_("Side"), Kind.CHOICE, es="bando", choices=SIDES, vocabulary="sides", any_name=True)
AT = Param("at", N_("Place"), es="en", aliases=("place", "lugar"), vocabulary="areas")
COVER = Param("cover", N_("Cover"), Kind.CHOICE, es="cobertura", choices=COVERS)
MOVING = Param("moving", N_("Moving"), Kind.FLAG, es="moviéndose")
SMALL = Param("small", N_("Small target"), Kind.FLAG, es="pequeño")
FEED = Param("feed", N_("Reloads as"), Kind.CHOICE, es="carga", choices=FEEDS)
WEAPON = Param("weapon", N_("Weapon"), es="arma", vocabulary="weapons")
SPARE = Param("spare", N_("Spare reloads"), Kind.WHOLE, es="repuestos", low=0)
