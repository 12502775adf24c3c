"""Parameters that several commands share."""

from ryf_tui.engine import stock
from ryf_tui.engine.i18n import N_
from ryf_tui.engine.params import Kind, Param
from ryf_tui.games.warstorm.state import MOST, Fire
from ryf_tui.games.warstorm.words import ARMS, SIZES

UNITS = stock.UNITS._replace(label=N_("Units"))
TARGET = stock.TARGET._replace(label=N_("Target or hex"), vocabulary="units")
NEW_NAME = stock.NAME._replace(label=N_("New name"))
FORMATION = Param("formation", N_("Formation"), es="formación", vocabulary="formations")
SIDE = Param("side", N_("Side"), Kind.NAME, es="bando", vocabulary="sides")
HEX = Param("hex", N_("Hex"), es="hexágono")
TERRAIN = Param("terrain", N_("Terrain"), es="terreno", vocabulary="terrains")
DIST = Param("dist", N_("Hexes away"), Kind.WHOLE, es="distancia", low=0, high=MOST)
HEIGHT = Param("height", N_("Levels above"), Kind.WHOLE, es="altura", low=-MOST, high=MOST)
STEPS = Param("steps", N_("Steps"), Kind.WHOLE, es="pasos", low=1, high=MOST)
FIRE = Param("type", N_("Type of fire"), Kind.CHOICE, es="tipo", choices={f.value: f.value for f in Fire})
MOD = Param("mod", N_("Add to the roll"), Kind.WHOLE, es="modificador", low=-MOST, high=MOST)
WITH = Param("with", N_("Modifiers"), es="con", vocabulary="modifiers")
SHARE = Param(
    "share", N_("Share out hits"), Kind.CHOICE, es="reparto", choices={"even": "igual", "ask": "preguntar"}
)
SIGHT = Param(
    "sight",
    N_("Sight advice"),
    Kind.CHOICE,
    es="visión",
    choices={"warn": "avisar", "obey": "seguir", "ignore": "ignorar"},
)
KIND = Param("kind", N_("Kind"), Kind.CHOICE, es="tipo", choices=ARMS)
SIZE = Param("size", N_("Size"), Kind.CHOICE, es="tamaño", choices=SIZES)
