"""The game's fixed values with their Spanish, and the words for a unit's condition."""

from ryf_tui.engine.grid.terrain import Terrain
from ryf_tui.engine.i18n import _, ngettext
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
    """What a kind of terrain does, in one line."""
    sights = {
        "solid": _("stops sight"),
        "screen": _("hides, unless either is next to it"),
        "thicket": _("two squares of it hide"),
    }
    parts = [sights.get(kind.sight, "")]
    if kind.cover != "none":
        cover = _("{cover} cover, only inside it") if kind.only_inside else _("{cover} cover")
        parts.append(cover.format(cover=word(COVERS, kind.cover)))
    if kind.steps:
        parts.append(ngettext("{count} step", "{count} steps", kind.steps).format(count=kind.steps))
    else:
        parts.append(_("no way through"))
    if kind.wheels or kind.tracks:
        parts.append(_("any vehicle") if kind.wheels else _("tracks"))
    if kind.burns:
        parts.append(_("burns"))
    return f"{kind.label}: {', '.join(filter(None, parts))}"
