"""The parameters that many commands share, and the words for the game's fixed values."""

from ryf_tui.engine.i18n import N_, _, local, ngettext
from ryf_tui.engine.params import Kind, Param
from ryf_tui.games.warmachine.state import Stage, Way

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

ARMY = Param("army", N_("Army"), es="ejército", vocabulary="armies", selected=True).argument()
UNIT = Param("unit", N_("Unit"), es="unidad", vocabulary="units", selected=True).argument()
UNITS = Param("units", N_("Units"), es="unidades", vocabulary="units", selected=True).argument()
FACTION = Param("faction", N_("Faction"), es="facción", vocabulary="factions", selected=True).argument()
NAME = Param("name", N_("Name"), Kind.NAME, es="nombre")
AT = Param("at", N_("Place"), es="en", vocabulary="places")
VIA = Param("via", N_("By way of"), es="pasando", vocabulary="places")
DAYS = Param("days", N_("Days"), Kind.WHOLE, es="días", low=1, high=365)
TERRAIN = Param("terrain", N_("Terrain"), Kind.CHOICE, es="terreno", choices=TERRAINS)
PATHFINDER = Param("pathfinder", N_("Pathfinder"), Kind.FLAG, es="explorador")
OFF = Param("off", N_("End it"), Kind.FLAG, es="fin")


def word(choices: dict[str, str], value: str) -> str:
    return local(str(value), choices.get(value, ""))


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
