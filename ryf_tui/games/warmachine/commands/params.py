"""The parameters that many commands share."""

from collections.abc import Sequence

from ryf_tui.engine import stock
from ryf_tui.engine.commands import Implied
from ryf_tui.engine.i18n import N_
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.records import Record
from ryf_tui.engine.wording import yes_no
from ryf_tui.games.warmachine.words import TABLES, TERRAINS

ARMY = Param("army", N_("Army"), es="ejército", vocabulary="armies", selected=True).argument()
UNIT = stock.UNIT._replace(label=N_("Unit"), vocabulary="units")
UNITS = stock.UNITS._replace(label=N_("Units"))
FACTION = Param("faction", N_("Faction"), es="facción", vocabulary="factions", selected=True).argument()
AT = Param("at", N_("Place"), es="en", vocabulary="places")
VIA = Param("via", N_("By way of"), es="pasando", vocabulary="places")
DAYS = Param("days", N_("Days"), Kind.WHOLE, es="días", low=1, high=365)
TERRAIN = Param("terrain", N_("Terrain"), Kind.CHOICE, es="terreno", choices=TERRAINS)
PATHFINDER = Param("pathfinder", N_("Pathfinder"), Kind.FLAG, es="explorador")
OFF = Param("off", N_("End it"), Kind.FLAG, es="fin")
TABLE = Param("table", N_("Table"), Kind.CHOICE, es="tabla", choices=TABLES)
TEXT = Param("text", N_("In words"), es="texto")


def count_param(name: str, label: str, es: str, low: int = 0, high: int = 999) -> Param:
    return Param(name, label, Kind.WHOLE, es=es, low=low, high=high)


def implied(record: Record, params: Sequence[Param]) -> dict[str, str]:
    """For a form that edits a record: what its fields hold now."""
    return {
        param.name: Implied(param.written(getattr(record, param.name))) for param in params if param.in_form
    }


def changes_text(args: Args, params: Sequence[Param]) -> str:
    given = [(param, args[param.name]) for param in params if param.name in args]
    return " ".join(
        f"{param.word}={yes_no(value) if param.kind is Kind.FLAG else value}" for param, value in given
    )
