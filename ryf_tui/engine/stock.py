"""Commands and parameters that several games have. A game takes one, and `_replace`s what is its own."""

from collections.abc import Callable
from typing import Any

from ryf_tui.engine.commands import Command
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import fold, pick
from ryf_tui.engine.params import SECRET, Kind, Param
from ryf_tui.engine.pieces import take_out
from ryf_tui.engine.play import Play

NAME = Param("name", N_("Name"), Kind.NAME, es="nombre")
UNIT = Param("unit", N_("Who"), es="unidad", vocabulary="people", selected=True).argument()
UNITS = Param("units", N_("Who"), es="unidades", vocabulary="units", selected=True).argument()
TARGET = Param("target", N_("Target"), es="objetivo", vocabulary="people").argument()
WITH = Param("with", N_("Weapon"), es="con", vocabulary="carried")
ROUND = Param("round", N_("The whole round"), Kind.FLAG, es="turno", aliases=("ronda",))

NEXT = Command("next", "siguiente", N_("Next"), "", (ROUND,), key="n", rolls=True, instant=True, footer=True)
START = Command(
    "start",
    "empezar",
    N_("Start fight"),
    N_("Roll the missing initiatives and begin round 1."),
    key="s",
    rolls=True,
    instant=True,
)
END = Command("end", "terminar", N_("End fight"), "", key="E")
INIT = Command("init", "iniciativa", N_("Initiative"), "", key="i", rolls=True)
ADD = Command("add", "añadir", N_("Add"), "", key="A")
SET = Command("set", "editar", N_("Edit"), "", key="e")
REMOVE = Command("remove", "quitar", N_("Remove"), "", (UNITS,), key="X")
MOVE = Command("move", "mover", N_("Move"), "", key="w")
MAP = Command("map", "mapa", N_("Map size"), "")
ATTACK = Command(
    "attack", "atacar", N_("Attack"), "", key="a", aliases=("shoot", "disparar"), rolls=True, footer=True
)
OPPOSE = Command("oppose", "enfrentar", N_("Opposed roll"), "", key="V", rolls=True)
HURT = Command("hurt", "herir", N_("Damage"), "", key="d", rolls=True)
HEAL = Command(
    "heal", "sanar", N_("Heal"), N_("Give hit points back, up to the maximum."), key="h", rolls=True
)
RELOAD = Command("reload", "recargar", N_("Reload"), "", (UNITS, WITH), key="r", footer=True)
WIELD = Command("wield", "empuñar", N_("Change weapon"), N_("Take another carried weapon in hand."), key="W")
ALARM = Command(
    "alarm",
    "alarma",
    N_("Alarm"),
    N_("Alert the unaware: all of them, or those named."),
    (UNITS._replace(selected=False).argument(required=False),),
    key="X",
)

_ROUNDS = Param("rounds", N_("Rounds"), Kind.WHOLE, es="turnos", low=1).argument()
TIMER = Command(
    "timer",
    "cuenta",
    N_("Timer"),
    N_("Count down some rounds, and say when they are up."),
    (NAME.argument(), _ROUNDS, SECRET),
    key="T",
    aliases=("temporizador",),
)
CANCEL = Command(
    "cancel",
    "cancelar",
    N_("Cancel timer"),
    "",
    (NAME._replace(kind=Kind.TEXT, vocabulary="timers").argument(),),
)


def cancel_timer(play: Play[Any, Any], typed: str, label: Callable[[Any], str]) -> None:
    """Of several timers with one label, the oldest goes."""
    oldest: dict[str, Any] = {}
    for timer in play.state.timers:
        oldest.setdefault(fold(label(timer)), timer)
    chosen = pick(typed, oldest.values(), lambda timer: (label(timer),), _("timer"))
    take_out(play, chosen)
    play.note(N_("Cancelled: {name}"), name=label(chosen))
