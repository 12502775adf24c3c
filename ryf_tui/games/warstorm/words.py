"""Parameters and phrases that several commands share."""

from collections.abc import Iterable

from ryf_tui.engine.i18n import N_, _, local, ngettext
from ryf_tui.engine.names import listed
from ryf_tui.engine.params import Kind, Param
from ryf_tui.games.warstorm.state import MOST, Arm, Formation, Trigger, Unit

UNITS = Param("units", N_("Units"), es="unidades", vocabulary="units", selected=True).argument()
FORMATION = Param("formation", N_("Formation"), es="formación", vocabulary="formations")
TARGET = Param("target", N_("Target or hex"), es="objetivo", vocabulary="units").argument()
HEX = Param("hex", N_("Hex"), es="hexágono")
TERRAIN = Param("terrain", N_("Terrain"), es="terreno", vocabulary="terrains")
DIST = Param("dist", N_("Hexes away"), Kind.WHOLE, es="distancia", low=0, high=MOST)
HEIGHT = Param("height", N_("Levels above"), Kind.WHOLE, es="altura", low=-MOST, high=MOST)
FIRE = Param(
    "type", N_("Type of fire"), Kind.CHOICE, es="tipo", choices={"ap": "ap", "at": "at", "art": "art"}
)
MOD = Param("mod", N_("Add to the roll"), Kind.WHOLE, es="modificador", low=-MOST, high=MOST)
WITH = Param("with", N_("Modifiers"), es="con", vocabulary="modifiers")
SHARE = Param(
    "share", N_("Share out hits"), Kind.CHOICE, es="reparto", choices={"even": "igual", "ask": "preguntar"}
)
KIND = Param(
    "kind",
    N_("Kind"),
    Kind.CHOICE,
    es="tipo",
    choices={
        "infantry": "infantería",
        "weapon": "arma",
        "transport": "transporte",
        "afv": "afv",
        "officer": "oficial",
    },
)
SIZE = Param("size", N_("Size"), Kind.CHOICE, es="tamaño", choices={"small": "pequeña", "large": "grande"})


def choice_word(param: Param, value: str) -> str:
    return local(str(value), param.choices[value])


def arm_word(arm: Arm) -> str:
    return "AFV" if arm is Arm.AFV else choice_word(KIND, arm)


def names_of(named: Iterable[Unit | Formation]) -> str:
    return listed([item.name for item in named])


def hits_text(count: int) -> str:
    return ngettext("{count} hit", "{count} hits", count).format(count=count)


def hexes_text(count: int) -> str:
    return ngettext("{count} hex", "{count} hexes", count).format(count=count)


def trigger_text(trigger: Trigger) -> str:
    return {
        Trigger.ELIMINATED: _("counter eliminated"),
        Trigger.HITS: _("more hits than units"),
        Trigger.STEP: _("step lost"),
    }[trigger]
