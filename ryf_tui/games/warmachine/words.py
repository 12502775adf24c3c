"""The words for the game's fixed values."""

from ryf_tui.engine.i18n import _, ngettext
from ryf_tui.engine.wording import word
from ryf_tui.games.warmachine.content import CARD_WORDS, Place
from ryf_tui.games.warmachine.forces import Way
from ryf_tui.games.warmachine.state import Stage

STATS = ("SPD", "STR", "MAT", "RAT", "DEF", "ARM", "CMD", "DMG")
TERRAINS = {"open": "llano", "forest": "bosque", "mountains": "montañas"}
PLACE_KINDS = {"city": "ciudad", "village": "aldea", "site": "paraje"}
CHOICES = {"fight": "luchar", "wait": "esperar", "retreat": "retirarse", "talk": "negociar"}
OUTCOMES = {"won": "gana", "drew": "empata", "lost": "pierde"}
TERMS = {"pass": "pasar", "truce": "tregua", "other": "otro", "failed": "fracaso"}
TABLES = {"field": "campo", "melee": "melé", "ranged": "disparo"}
ROLES = {
    "unit": "unidad", "solo": "solitario", "jack": "siervo", "beast": "bestia", "machine": "máquina",
    "warcaster": "hechicero", "warlock": "brujo",
}  # fmt: skip
KINDS = {CARD_WORDS.get(role, role): spanish for role, spanish in ROLES.items()}
OTHER_WORDS = {said: role for role, said in CARD_WORDS.items()} | {
    "colossal": "jack", "myrmidon": "jack", "helljack": "jack", "bonejack": "jack", "gargantuan": "beast",
    "caster": "warcaster", "journeyman": "solo", "troops": "unit",
    "siervo de guerra": "jack", "bestia de guerra": "beast", "máquina de guerra": "machine",
}  # fmt: skip


def kind_word(role: str) -> str:
    return word(KINDS, CARD_WORDS.get(role, role))


def days_text(count: int) -> str:
    return ngettext("{count} day", "{count} days", count).format(count=count)


def way_word(way: Way) -> str:
    return {
        Way.ROAD: _("good road"),
        Way.TRACK: _("poor road"),
        Way.DIRECT: _("direct"),
        Way.DOWNSTREAM: _("downstream"),
        Way.UPSTREAM: _("upstream"),
        Way.STILL: _("still water"),
        Way.RAFTS: _("building rafts"),
    }[way]


def stage_word(stage: Stage) -> str:
    return {
        Stage.DECIDING: _("MEETING"),
        Stage.STANDOFF: _("standoff"),
        Stage.TALKS: _("TALKS"),
        Stage.PURSUIT: _("PURSUIT"),
        Stage.BATTLE: _("BATTLE"),
    }[stage]


def outcome_word(outcome: str) -> str:
    return {"won": _("victory"), "drew": _("draw"), "lost": _("defeat")}[outcome]


def place_text(place: Place) -> str:
    marks = [word(PLACE_KINDS, place.kind)]
    if place.workshop:
        marks.append(_("workshop"))
    if place.razed:
        marks.append(_("razed"))
    return ", ".join(marks)


def that_apply(*texts: tuple[str, object]) -> list[str]:
    """Of texts that each come with a condition, those whose condition holds."""
    return [text for text, holds in texts if holds]
