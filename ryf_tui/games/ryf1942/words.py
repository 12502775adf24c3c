"""The game's fixed values with their Spanish, and the words for a unit's condition."""

from ryf_tui.engine.grid.terrain import Terrain
from ryf_tui.engine.ground.words import summary_of
from ryf_tui.engine.i18n import _
from ryf_tui.engine.wording import word
from ryf_tui.games.ryf1942.state import Condition

SIDES = {"allies": "aliados", "axis": "eje"}
COVERS = {
    "none": "ninguna", "prone": "tierra", "small": "pequeña", "large": "grande", "wall": "pared", "total": "total",
}  # fmt: skip
MOVEMENTS = {"no": "no", "running": "corriendo", "vehicle": "vehículo"}
FACES = {"front": "frontal", "side": "lateral", "rear": "trasera"}
MODES = {"single": "simple", "auto": "auto"}
ROLES = {"passenger": "pasajero", "driver": "conductor", "gunner": "artillero"}
STANCES = {
    "hold": "mantener", "advance": "avanzar", "assault": "asaltar", "ambush": "emboscar", "patrol": "patrullar",
    "withdraw": "replegarse", "manual": "manual",
}  # fmt: skip
SHELLS = {"he": "explosivo", "incendiary": "incendiario", "smoke": "humo", "flare": "bengala"}


def condition_word(condition: str) -> str:
    return {
        Condition.OK: _("ok"),
        Condition.INCAPACITATED: _("INCAPACITATED"),
        Condition.UNCONSCIOUS: _("UNCONSCIOUS"),
        Condition.DEAD: _("DEAD"),
    }[Condition(condition)]


def terrain_summary(kind: Terrain) -> str:
    vehicles = _("any vehicle") if kind.wheels else _("tracks") if kind.tracks else ""
    return summary_of(kind, word(COVERS, kind.cover), vehicles, _("burns") if kind.burns else "")
