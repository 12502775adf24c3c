"""The parameters and the words that several commands and views share."""

from ryf_tui.engine.i18n import N_, _, local
from ryf_tui.engine.params import Kind, Param
from ryf_tui.games.comandos.state import Status

SIDES = {"allies": "aliados", "axis": "eje"}

UNIT = Param("unit", N_("Who"), es="unidad", vocabulary="people", selected=True).argument()
UNITS = Param("units", N_("Who"), es="unidades", vocabulary="units", selected=True).argument()
TARGET = Param("target", N_("Target"), es="objetivo", vocabulary="people").argument()
NAME = Param("name", N_("Name"), Kind.NAME, es="nombre")
SKILL = Param("skill", N_("Skill"), es="habilidad", vocabulary="skills")
WITH = Param("with", N_("Weapon"), es="con", vocabulary="carried")
DIFFICULTY = Param(
    "difficulty", N_("Difficulty"), es="dificultad", aliases=("diff", "dif"), vocabulary="difficulties"
)
MOD = Param("mod", N_("Modifier"), Kind.WHOLE, es="mod", aliases=("modificador",), low=-1000, high=1000)
SIDE = Param("side", N_("Side"), Kind.CHOICE, es="bando", choices=SIDES)
COVER = Param(
    "cover",
    N_("Cover"),
    Kind.CHOICE,
    es="cobertura",
    choices={"none": "ninguna", "medium": "media", "full": "completa"},
)
MOVING = Param("moving", N_("Moving"), Kind.FLAG, es="moviéndose")
SMALL = Param("small", N_("Small target"), Kind.FLAG, es="pequeño")
FEED = Param(
    "feed",
    N_("Reloads as"),
    Kind.CHOICE,
    es="carga",
    choices={
        "magazine": "cargador",
        "revolver": "revólver",
        "belt": "cinta",
        "mortar": "mortero",
        "bazooka": "bazooka",
    },
)

_STATUSES = {
    Status.OK: N_("ok"),
    Status.KNOCKED_OUT: N_("KO"),
    Status.DOWN: N_("DOWN"),
    Status.DEAD: N_("DEAD"),
}


def choice_word(param: Param, value: str) -> str:
    return local(value, param.choices.get(value, ""))


def status_word(status: Status) -> str:
    return _(_STATUSES[status])
