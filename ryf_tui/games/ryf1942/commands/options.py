"""A unit's options, as `add`, `set`, templates and rosters all declare them."""

from ryf_tui.engine.i18n import N_
from ryf_tui.engine.params import Kind, Param
from ryf_tui.games.ryf1942.commands.params import AT, COVER, MOVING, SIDE
from ryf_tui.games.ryf1942.skills import ATTRIBUTES, SKILLS


def _whole(name: str, label: str, es: str, low: int = 0, high: int = 100, *, in_form: bool = True) -> Param:
    return Param(name, label, Kind.WHOLE, es=es, low=low, high=high, in_form=in_form)


def _flag(name: str, label: str, es: str, *, in_form: bool = True) -> Param:
    return Param(name, label, Kind.FLAG, es=es, in_form=in_form)


ATTRIBUTE_OPTIONS = tuple(
    Param(one.key, one.title, Kind.WHOLE, aliases=one.aliases, low=1, high=100) for one in ATTRIBUTES
)
SKILL_OPTIONS = tuple(
    Param(
        one.key,
        one.title,
        Kind.WHOLE,
        es=one.es,
        aliases=one.aliases,
        low=0,
        high=100,
        in_form=one.key in ("ranged", "heavy"),
    )
    for one in SKILLS
)
WEAPON_OPTIONS = (
    _whole("magazine", N_("Magazine"), "cargador", 1, 100_000),
    _whole("spare", N_("Spare mags"), "repuestos", 0, 100_000),
    _whole("loaded", N_("Loaded"), "cargada", 0, 100_000),
    _whole("crew", N_("Crew"), "dotación", 1),
    _flag("scope", N_("Scope"), "mira"),
    _flag("bipod", N_("Bipod"), "bípode"),
    _flag("tripod", N_("Tripod"), "trípode"),
    _whole("issued", N_("Issued"), "entregados", 0, 100_000, in_form=False),
)
WEAPON = Param("weapon", N_("Weapon"), es="arma", aliases=("weapons", "armas"), vocabulary="weapons")
CLASS = Param("class", N_("Class"), es="clase", vocabulary="classes")
RANK = Param("rank", N_("Rank"), es="rango", vocabulary="ranks")
NATIONALITY = Param("nationality", N_("Nationality"), es="nacionalidad", vocabulary="nationalities")
SPEAKS = Param("speaks", N_("Also speaks"), es="habla")
GEAR = Param("gear", N_("Equipment"), es="equipo", aliases=("equipment",), vocabulary="gear")
LEVEL = _whole("level", N_("Level"), "nivel", 1)
PC = Param("pc", N_("Player's"), Kind.FLAG, es="pj")
OPTIONS = (
    SIDE,
    WEAPON,
    AT._replace(kind=Kind.TEXT),
    COVER,
    Param("squad", N_("Squad"), es="escuadra", aliases=("pelotón",), vocabulary="squads"),
    PC,
    Param("hidden", N_("Hidden"), Kind.FLAG, es="oculto", aliases=("oculta",)),
    _flag("unaware", N_("Unaware"), "desprevenido"),
    *ATTRIBUTE_OPTIONS,
    *SKILL_OPTIONS,
    Param("init", N_("Initiative"), Kind.WHOLE, es="iniciativa", aliases=("initiative",)),
    Param("hp", N_("Hit points"), Kind.WHOLE, es="pv", high=1000, in_form=False),
    *(param._replace(in_form=param.name in ("spare", "scope")) for param in WEAPON_OPTIONS),
    RANK,
    *(param._replace(in_form=False) for param in (CLASS, LEVEL, NATIONALITY, SPEAKS, GEAR, MOVING)),
    _whole("defence", N_("Defence"), "defensa", in_form=False)._replace(aliases=("defense",)),
    _whole("merit", N_("Rank points"), "méritos", in_form=False),
    Param(
        "load", N_("Other load, kg"), Kind.NUMBER, es="carga", aliases=("kg", "peso"), low=0, in_form=False
    ),
    _flag("fled", N_("Fled"), "huido", in_form=False),
    _flag("captured", N_("Captured"), "capturado", in_form=False),
    Param("alias", N_("Players see"), es="apodo", in_form=False),
    _flag("reserve", N_("In reserve"), "reserva"),
)
FROM = Param("from", N_("Template"), es="plantilla", aliases=("template",), vocabulary="templates")
