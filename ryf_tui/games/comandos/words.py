"""The words that commands, rules and views share. Each table gives the Spanish for its values."""

from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.wording import word
from ryf_tui.games.comandos.content import Skill, Weapon
from ryf_tui.games.comandos.state import Status, Unit

SIDES = {"allies": "aliados", "axis": "eje"}
COVERS = {"none": "ninguna", "medium": "media", "full": "completa"}
PACES = {"walk": "andando", "jog": "a paso ligero", "run": "corriendo"}
FEEDS = {
    "magazine": "cargador",
    "revolver": "revólver",
    "belt": "cinta",
    "mortar": "mortero",
    "bazooka": "bazooka",
}

_STATUSES = {
    Status.OK: N_("ok"),
    Status.KNOCKED_OUT: N_("KO"),
    Status.DOWN: N_("DOWN"),
    Status.DEAD: N_("DEAD"),
}


def status_word(status: Status) -> str:
    return _(_STATUSES[status])


def rapid_fire_words(weapon: Weapon) -> list[str]:
    """The ways in which it fires more than a single shot."""
    ways = []
    if weapon.semi:
        ways.append(_("semi"))
    if weapon.rate:
        ways.append(_("bursts of {count}").format(count=weapon.rate))
    return ways


def trait_word(skill: Skill) -> str:
    if skill.basic:
        return _("basic")
    return _("never combined") if skill.alone else ""


def posture_words(unit: Unit) -> list[str]:
    """Its cover and its movement, which anyone who sees it can tell."""
    parts = []
    if unit.cover != "none":
        parts.append(_("cover {cover}").format(cover=word(COVERS, unit.cover)))
    if unit.moving:
        parts.append(_("moving"))
    return parts
