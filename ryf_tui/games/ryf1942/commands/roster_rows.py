"""A roster's rows as units and vehicles."""

import re
from collections.abc import Sequence

from ryf_tui.engine import limits
from ryf_tui.engine.columns import Columns, Layout, read_cell
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.grammar import find_param
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import fold
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.records import replace
from ryf_tui.engine.sheets import SheetRow
from ryf_tui.engine.stock import NAME
from ryf_tui.games.ryf1942.commands.editing import carrying, fitted
from ryf_tui.games.ryf1942.commands.intake import Boarding, Intake
from ryf_tui.games.ryf1942.commands.options import FROM, OPTIONS, WEAPON, WEAPON_OPTIONS
from ryf_tui.games.ryf1942.commands.params import COUNT, HEADING
from ryf_tui.games.ryf1942.commands.roster import MODEL, add
from ryf_tui.games.ryf1942.commands.weapons import choose_weapon
from ryf_tui.games.ryf1942.field import Field, known_weapons
from ryf_tui.games.ryf1942.state import Carried, Unit, Vehicle
from ryf_tui.games.ryf1942.words import ROLES

_MOST_WEAPONS = 50
_OF_A_WEAPON = (WEAPON, *WEAPON_OPTIONS)
_NUMBERED = tuple(
    param._replace(name=f"{param.name} {number}", es=f"{param.es} {number}", aliases=())
    for number in range(1, _MOST_WEAPONS + 1)
    for param in (*_OF_A_WEAPON, COUNT._replace(low=0, high=limits.NUMBER))
)
"""`weapon 2`, `loaded 2` and so on. `count 2` is how many grenades or charges."""
_OF_CREWS = (
    Param("aboard", N_("Vehicle"), es="a bordo"),
    Param("role", N_("Role"), Kind.CHOICE, es="puesto", choices=ROLES),
    Param("destroyed", N_("Destroyed"), Kind.FLAG, es="destruido"),
)
_STATUS = Param("status", N_("Status"), es="estado")
_STATES = tuple(param for param in OPTIONS if param.name in ("hidden", "unaware", "fled", "captured"))
_HARMED = frozenset(("dead", "muerto", "unconscious", "inconsciente", "incapacitated", "incapacitado"))
_SIDE_WORDS = {"allied": "allies", "ally": "allies", "aliado": "allies"}
_NOT_FOR_ADD = {"count", "init", *(param.name for param in _OF_CREWS)}
_LOOKED_UP = ("from", "weapon", "class", "rank", "nationality", "gear")

LAYOUT = Layout(
    (NAME, FROM, COUNT, *OPTIONS, MODEL, HEADING, *_OF_CREWS, _STATUS, *_NUMBERED),
    {
        "name": "character,character name,full name,unit,unit name,combatant,creature,personaje,unidad",
        "hp": "health,hit points,current hp,hp current,life,vida,salud,puntos de vida,pg,puntos de golpe",
        "side": "team,faction,allegiance,alliance,facción",
        "squad": "group,section,platoon,fireteam,grupo,sección",
        "count": "quantity,qty,amount,how many",
        "pc": "player character,is pc,is player,personaje jugador",
        "at": "location,position,square,posición,ubicación,casilla",
        "init": "ini",
        "level": "lvl",
        "weapon": "main weapon,primary weapon,arma principal",
        "weapon 2": "secondary weapon,sidearm,arma secundaria",
        "spare": "spare mags,spare magazines",
        "gear": "inventory,items,inventario",
        "nationality": "nation",
        "hidden": "is hidden",
    },
    remarks=("player", "player name", "jugador"),
)


def take_rows(play: Field, columns: Columns, most: int | None = None) -> Intake:
    """Bring in the rows. Their mistakes are left with the reading."""
    if len(columns.rows) > limits.UNITS:
        problem = _("A game holds at most {limit} units.").format(limit=limits.UNITS)
        raise Refused(columns.reading.sheet.mistake(columns.rows[limits.UNITS], problem))
    intake = Intake(play)
    whole_names = {fold(weapon.name) for weapon in known_weapons(play) if re.search("[,;+]", weapon.name)}
    crews: list[tuple[SheetRow, Args, Sequence[Unit | Vehicle]]] = []
    for row, args, _sound in columns.entries(most, _read):
        try:
            pattern = _pattern(intake, _with_lists(_with_status(args), whole_names))
            pieces = intake.take(pattern, args.text("name"), args.get("count"), args.get("init"))
        except Refused as refusal:
            for cause in _each_alone(intake, args) or [refusal]:
                columns.reading.mistake(row, cause)
            continue
        if "aboard" in args and pieces:
            crews.append((row, args, pieces))
    intake.finish()
    # A part of a sheet may lack the vehicles, and so may one with mistakes.
    if len(columns.rows[:most]) == len(columns.rows) and not columns.reading.mistakes:
        boarding = Boarding(play, intake)
        for row, args, pieces in crews:
            try:
                boarding.seat(pieces, args.text("aboard"), args.get("role", "passenger"))
            except Refused as refusal:
                columns.reading.mistake(row, refusal)
        boarding.finish()
    return intake


def _read(column: Param, text: str) -> object:
    return read_cell(column, _SIDE_WORDS.get(fold(text), text) if column.name == "side" else text)


def _with_status(args: Args) -> Args:
    """A status that is one of our flags sets it. Wounds follow from hit points, and other words mean nothing here."""
    status = args.pop("status", "")
    if fold(status) in _HARMED and "hp" not in args and "vehicle" not in args:
        raise Refused(_("{status}: give its hit points too, or pass over the column.").format(status=status))
    if flag := find_param(status, _STATES):
        args.setdefault(flag.name, True)
    return args


def _with_lists(args: Args, whole_names: set[str]) -> Args:
    """Lists may be joined by ; or +. A vehicle's weapon, or one with such a mark in its name, is `weapon 1`."""
    if "vehicle" in args or fold(args.text("weapon")) in whole_names:
        for param in _OF_A_WEAPON:
            if param.name in args:
                args[f"{param.name} 1"] = args.pop(param.name)
    for key in ("weapon", "gear"):
        if key in args:
            args[key] = re.sub("[;+]", ",", args[key])
    return args


def _pattern(intake: Intake, args: Args) -> Unit | Vehicle:
    plain = Args()
    numbered: dict[int, Args] = {}
    for key, value in args.items():
        option, _space, number = key.partition(" ")
        if number:
            numbered.setdefault(int(number), Args())[option] = value
        elif key not in _NOT_FOR_ADD:
            plain[key] = value
    if "weapon" in numbered.get(1, ()) and "weapon" not in plain:
        numbered[1] |= {param.name: plain.pop(param.name) for param in WEAPON_OPTIONS if param.name in plain}
    bench = intake.bench()
    add(bench, plain)
    piece = intake.made()
    carried = piece.weapons
    for position, options in sorted(numbered.items()):
        carried = _with_weapon(bench, carried, position, options)
    if isinstance(piece, Vehicle):
        if stray := sorted(args.keys() & {"init", "aboard", "role"}):
            raise Refused(_("A vehicle has no option {option}.").format(option=stray[0]))
        return replace(piece, weapons=carried, destroyed=args.flag("destroyed"))
    if args.flag("destroyed") or ("role" in args and "aboard" not in args):
        raise Refused(_("destroyed is for vehicles, and role for those aboard one."))
    return replace(piece, weapons=carried)


def _with_weapon(
    bench: Field, carried: tuple[Carried, ...], number: int, options: Args
) -> tuple[Carried, ...]:
    if "weapon" in options:
        weapon = choose_weapon(bench, options.text("weapon"))
        if weapon.consumable or "count" not in options:
            return carrying(bench, carried, weapon, options)
    elif number == 1 and carried and (carried[0].count is not None or "count" not in options):
        first = replace(carried[0], **options.among(("count",)))
        return (fitted(bench, first, options), *carried[1:])
    raise Refused(_("Weapon {number} is missing, or is not of a kind that is counted.").format(number=number))


def _each_alone(intake: Intake, args: Args) -> list[Refused]:
    """So that one wrong name does not hide the next."""
    problems = []
    for name in (name for name in _LOOKED_UP if name in args):
        try:
            add(intake.bench(), Args(args.among(("name", "side", name))))
        except Refused as refusal:
            problems.append(Refused(f"{name}: {refusal}"))
    return problems
