"""The rulings that a GM may change."""

import re
from collections.abc import Callable

from ryf_tui.engine.dice import parse_dice
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.grid.compass import BEARINGS
from ryf_tui.engine.house import HouseRules
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import fold
from ryf_tui.engine.params import NO, Args, Kind, Param
from ryf_tui.engine.seat_commands import TRUST
from ryf_tui.games.ryf1942.content import WEAPON_DICE
from ryf_tui.games.ryf1942.field import Field
from ryf_tui.games.ryf1942.rules.battlefield.terrain import turn_ground_on


def _setting(name: str, label: str, es: str, kind: Kind = Kind.FLAG) -> Param:
    return Param(name, label, kind, es=es, low=0, high=1000)


SETTINGS = (
    _setting("initiative_explodes", N_("Initiative explodes"), "iniciativa_explota"),
    _setting("attributes_explode", N_("Attribute rolls explode"), "atributos_explotan"),
    _setting("damage_explodes", N_("Damage dice explode"), "daño_explota"),
    _setting("attribute_points", N_("Attribute points"), "puntos_atributo", Kind.WHOLE),
    _setting("skill_points", N_("Skill points"), "puntos_habilidad", Kind.WHOLE),
    _setting("vehicle_dexterity", N_("Gunners add Dexterity"), "destreza_vehículos"),
    _setting("auto_by_default", N_("Automatics fire bursts"), "ráfaga_por_defecto"),
    _setting("melee_uses_defence", N_("Melee guards with Defence"), "cc_con_defensa"),
    _setting("unarmed", N_("Bare hands' damage"), "sin_armas", Kind.TEXT),
    _setting("arming", N_("Difficulty of arming"), "armar", Kind.WHOLE),
    _setting("smoke", N_("Smoke adds to difficulty"), "humo", Kind.WHOLE),
    _setting("wrecks_hurt", N_("Wrecks hurt those aboard"), "restos_hieren"),
    _setting("ground", N_("The ground's rules"), "terreno"),
    _setting("fog", N_("Fog of war"), "niebla"),
    _setting("night", N_("Night: sight in m"), "noche", Kind.TEXT),
    _setting("fire_spreads", N_("Fire spreads"), "fuego_avanza"),
    Param("wind", N_("Wind blows to"), Kind.CHOICE, es="viento", choices={"no": "no", **BEARINGS}),
    _setting("breaches", N_("Walls can be breached"), "brechas"),
    _setting("round_seconds", N_("Seconds in a round"), "segundos_turno", Kind.WHOLE)._replace(low=1),
    _setting("smoke_drift", N_("A fire's smoke, m"), "humo_fuego", Kind.WHOLE),
    _setting("firelight", N_("A fire's light, m"), "luz_fuego", Kind.WHOLE),
    _setting("earshot", N_("A shot is heard, m"), "oído", Kind.TEXT),
    _setting("takedown", N_("Silent attack: damage x"), "sorprender", Kind.WHOLE)._replace(low=1),
    TRUST,
    _setting("morale", N_("Mauled squads break"), "moral"),
)


def _as_a_weapons_dice(typed: str) -> str:
    text = str(parse_dice(typed))
    if not re.fullmatch(WEAPON_DICE, text):
        message = _(
            'Bare hands do a number, or one kind of dice with a bonus, such as 1d6+1. "{text}" is neither.'
        )
        raise Refused(message.format(text=typed), option="unarmed")
    return text


def _as_metres_or_off(name: str, es: str) -> Callable[[str], object]:
    return lambda typed: 0 if fold(typed) in NO else Param(name, "", Kind.WHOLE, es=es, low=0).read(typed)


HOUSE = HouseRules(
    SETTINGS,
    tidy={
        "unarmed": _as_a_weapons_dice,
        "night": _as_metres_or_off("night", "noche"),
        "earshot": _as_metres_or_off("earshot", "oído"),
    },
)


def change_house(play: Field, args: Args) -> None:
    """Fog, night and spreading fire need the ground's rules, and so turn them on."""
    HOUSE.run(play, args)
    house = play.state.house
    if not house.ground and any(
        name in args and getattr(house, name) for name in ("fog", "night", "fire_spreads")
    ):
        if "ground" in args:
            play.caution(_("The ground's rules are off. house ground turns them on."))
        else:
            turn_ground_on(play)


COMMANDS = (
    HOUSE.command(
        N_("Show or change the rulings that are the GM's to decide. They are kept in the save."),
        run=change_house,
    ),
)
