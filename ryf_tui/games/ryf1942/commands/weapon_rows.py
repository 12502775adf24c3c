"""A weapon table's rows as weapons of this save."""

import re

import msgspec

from ryf_tui.engine.columns import Columns, Layout, read_cell
from ryf_tui.engine.dice import parse_dice
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import _
from ryf_tui.engine.names import fold
from ryf_tui.engine.params import Kind, Param
from ryf_tui.engine.records import replace
from ryf_tui.engine.sheets import bare_whole
from ryf_tui.engine.stock import NAME
from ryf_tui.games.ryf1942.content import DiceText, Weapon
from ryf_tui.games.ryf1942.field import Field, known_weapons
from ryf_tui.games.ryf1942.rules.combat.weapon_needs import weapon_faults

_DICE = ("damage", "area_damage", "burn", "extra_damage")
_OTHER_WORDS = {
    "kind": {
        "melee": "cuerpo a cuerpo,cc",
        "pistol": "pistola,handgun,revolver",
        "rifle": "fusil,carbine,carabina",
        "smg": "subfusil,submachine gun",
        "assault": "fusil de asalto,asalto,assault rifle",
        "mg": "ametralladora,machine gun,lmg,light machine gun,ametralladora ligera",
        "hmg": "ametralladora pesada,heavy machine gun",
        "mortar": "mortero",
        "launcher": "lanzacohetes,rocket launcher",
        "cannon": "cañón",
        "grenade": "granada",
        "mine": "mina",
        "plastic": "plástico",
        "flamethrower": "lanzallamas",
        "incendiary": "incendiario,incendiaria",
        "smoke": "humo",
        "candle": "bote de humo",
        "flare": "bengala",
    },
    "action": {
        "semi": "semi-auto,semi-automatic,semiautomática,semiautomático",
        "revolver": "revólver",
        "bolt": "bolt action,cerrojo",
        "auto": "automatic,full auto,automática,automático",
        "semi/auto": "auto/semi,selective,selectivo",
    },
}


def _column(name: str, es: str, kind: Kind = Kind.TEXT, low: int = 0) -> Param:
    return Param(name, name, kind, es=es, low=low)


LAYOUT = Layout(
    (
        NAME,
        _column("kind", "tipo"),
        _column("damage", "daño"),
        _column("effective_m", "alcance eficaz", Kind.WHOLE),
        _column("max_m", "alcance máximo", Kind.WHOLE),
        _column("magazines", "cargadores", Kind.WHOLES, 1),
        _column("action", "acción"),
        _column("reload", "recarga", Kind.WHOLES, 1),
        _column("kg", "peso", Kind.NUMBER),
        _column("country", "país"),
        _column("area_damage", "daño de área"),
        _column("radius_m", "radio", Kind.WHOLE),
        _column("burn", "quemadura"),
        _column("rounds", "turnos", Kind.WHOLE),
        _column("speed_m", "velocidad", Kind.WHOLE),
        _column("rate", "cadencia", Kind.WHOLE, 1),
        _column("prepare", "preparación", Kind.WHOLE, 1),
        _column("extra_damage", "daño extra"),
        _column("extra_radius_m", "radio extra", Kind.WHOLE),
        _column("scope", "mira", Kind.FLAG),
        _column("single_use", "un solo uso", Kind.FLAG),
        _column("anti_armour", "anticarro", Kind.FLAG),
        _column("feeds", "alimentación"),
        _column("short", "abreviatura", Kind.NAME),
        _column("es", "español", Kind.NAME),
        _column("aliases", "alias"),
    ),
    {
        "name": "weapon,weapon name,arma",
        "kind": "type,category,class,categoría,clase",
        "damage": "dmg",
        "effective_m": "effective,effective range,alcance efectivo",
        "max_m": "max,max range,maximum range",
        "magazines": "magazine,mag,capacity,magazine size,cargador,capacidad",
        "action": "fire mode,mode,modo",
        "kg": "weight",
        "country": "nation,origin,origen",
        "radius_m": "radius,blast radius",
        "anti_armour": "anti armor",
    },
)


def _cell(column: Param, text: str) -> object:
    if column.name in _OTHER_WORDS:
        values = _OTHER_WORDS[column.name]
        for value, words in values.items():
            if fold(text) in map(fold, (value, *words.split(","))):
                return value
        raise _expected(column, " | ".join(values), text)
    if column.name in _DICE:
        try:
            parse_dice(msgspec.convert(bare_whole(text), DiceText))
        except (msgspec.ValidationError, Refused) as error:
            raise _expected(column, _('dice such as "2d10+5"'), text) from error
        return bare_whole(text).replace(" ", "").lower()
    if column.name in ("feeds", "aliases"):
        return tuple(NAME.read(part) for part in re.split("[,;/]", text) if part.strip())
    if column.kind is Kind.WHOLES:
        return column.read(re.sub("[;/]", ",", bare_whole(text)))
    return text.lower() if column.name == "country" else read_cell(column, text)


def _expected(column: Param, expected: str, text: str) -> Refused:
    message = _('{option}: expected {expected}, not "{text}".')
    return Refused(message.format(option=column.word, expected=expected, text=text))


def take_rows(play: Field, columns: Columns, most: int | None = None) -> list[Weapon]:
    """Put the rows in the save. Their mistakes are left with the reading."""
    known = {fold(weapon.name): weapon for weapon in known_weapons(play)}
    shelved = {fold(weapon.name) for weapon in play.content.weapons if weapon.homemade}
    taken: dict[str, Weapon] = {}
    for row, args, sound in columns.entries(most, _cell):
        if not sound:
            continue
        if "kind" not in args:
            columns.reading.mistake(row, _("The kind of weapon is missing, such as rifle or grenade."))
            continue
        weapon = Weapon(**args, homemade=True)
        key = fold(weapon.name)
        for fault in weapon_faults(weapon):
            columns.reading.mistake(row, fault)
        try:
            if key in taken:
                raise Refused(_("{option} is given twice.").format(option=weapon.name))
            taken[key] = _in_place_of(play, known[key], weapon, key in shelved) if key in known else weapon
        except Refused as refusal:
            columns.reading.mistake(row, refusal)
    copies = {fold(weapon.name): weapon for weapon in play.state.weapons}
    play.update(weapons=tuple((copies | taken).values()))
    return list(taken.values())


def _in_place_of(play: Field, old: Weapon, new: Weapon, shelved: bool) -> Weapon:
    """It keeps the old one's names, by which units carry it."""
    new = replace(new, name=old.name, es=new.es or old.es, aliases=new.aliases or old.aliases)
    if new == replace(old, homemade=True):
        return new
    if shelved:
        raise Refused(
            _("{name} is in your content folder, which comes first. Change it there.").format(name=old.name)
        )
    play.forbid(_("{name} exists already, and would be replaced.").format(name=old.name))
    return new
