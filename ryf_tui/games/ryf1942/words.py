"""The game's fixed values with their Spanish, and the words for a unit's condition."""

from ryf_tui.engine.i18n import _
from ryf_tui.games.ryf1942.state import Condition

SIDES = {"allies": "aliados", "axis": "eje"}
COVERS = {
    "none": "ninguna", "prone": "tierra", "small": "pequeña", "large": "grande", "wall": "pared", "total": "total",
}  # fmt: skip
MOVEMENTS = {"no": "no", "running": "corriendo", "vehicle": "vehículo"}
FACES = {"front": "frontal", "side": "lateral", "rear": "trasera"}
MODES = {"single": "simple", "auto": "auto"}
ROLES = {"passenger": "pasajero", "driver": "conductor", "gunner": "artillero"}
SHELLS = {"he": "explosivo", "incendiary": "incendiario", "smoke": "humo", "flare": "bengala"}


def condition_word(condition: str) -> str:
    return {
        Condition.OK: _("ok"),
        Condition.INCAPACITATED: _("INCAPACITATED"),
        Condition.UNCONSCIOUS: _("UNCONSCIOUS"),
        Condition.DEAD: _("DEAD"),
    }[Condition(condition)]
