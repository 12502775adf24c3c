"""The parameters that many commands share, and the words for the game's fixed values."""

from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.params import Kind, Param
from ryf_tui.games.ryf1942.state import Condition

SIDES = {"allies": "aliados", "axis": "eje"}
COVERS = {
    "none": "ninguna", "prone": "tierra", "small": "pequeña", "large": "grande", "wall": "pared", "total": "total",
}  # fmt: skip

UNITS = Param("units", N_("Who"), es="unidades", vocabulary="units", selected=True).argument()
UNIT = Param("unit", N_("Who"), es="unidad", vocabulary="people", selected=True).argument()
TARGET = Param("target", N_("Target"), es="objetivo", vocabulary="people").argument()
PLACE = Param("place", N_("Place"), Kind.NAME, es="lugar", vocabulary="places").argument()
AT = Param("at", N_("Place"), Kind.NAME, es="en", aliases=("place", "lugar"), vocabulary="places")
DIST = Param("dist", N_("Distance, m"), Kind.NUMBER, aliases=("distance", "distancia"), low=0)
WITH = Param("with", N_("Weapon"), es="con", vocabulary="carried")
SIDE = Param("side", N_("Side"), Kind.CHOICE, es="bando", choices=SIDES)
COVER = Param("cover", N_("Cover"), Kind.CHOICE, es="cobertura", choices=COVERS)
MOVING = Param(
    "moving",
    N_("Moving"),
    Kind.CHOICE,
    es="movimiento",
    choices={"no": "no", "running": "corriendo", "vehicle": "vehículo"},
)
FACE = Param(
    "face",
    N_("Armour face"),
    Kind.CHOICE,
    es="cara",
    choices={"front": "frontal", "side": "lateral", "rear": "trasera"},
)
MOD = Param("mod", N_("Modifier"), Kind.WHOLE, low=-1000, high=1000)
VS = Param("vs", N_("Difficulty"), Kind.WHOLE, es="contra", aliases=("dificultad",), low=-1000, high=1000)
ROLLED = Param("rolled", N_("Player's total"), Kind.WHOLES, es="tirada", low=0)
DAMAGE = Param("damage", N_("Player's damage"), Kind.WHOLES, es="daño", low=0)


def condition_word(condition: str) -> str:
    return {
        Condition.OK: _("ok"),
        Condition.INCAPACITATED: _("INCAPACITATED"),
        Condition.UNCONSCIOUS: _("UNCONSCIOUS"),
        Condition.DEAD: _("DEAD"),
    }[Condition(condition)]


def choice_word(param: Param, value: str) -> str:
    return param.choice_words[list(param.choices).index(value)] if value in param.choices else value
