"""The units of a strike group, within its points."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import asdict

from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.grammar import quote
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import fold, pick, split_list
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.wording import yes_no
from ryf_tui.games.warmachine.content import Profile, Role
from ryf_tui.games.warmachine.rules import armies, factions, veterans
from ryf_tui.games.warmachine.state import Army, Faction, State, Unit
from ryf_tui.games.warmachine.umpire import (
    Sight,
    Umpire,
    change_unit,
    chosen_army,
    claim_name,
    face_word,
    find_army,
    find_piece,
    find_unit,
    find_units,
    known_tables,
    next_id,
    unused_name,
)
from ryf_tui.games.warmachine.words import ARMY, NAME, PATHFINDER, ROLES, STATS, TABLES, UNITS, word


def budget(state: State, army: Army) -> tuple[int, int]:
    """The points that its strike group has spent, and may spend."""
    units = state.whole_group(army)
    battlegroup = sum(unit.points for unit in units if unit.kind in (Role.JACK, Role.BEAST))
    bonus = min(battlegroup, sum(unit.bonus for unit in units))
    return sum(unit.points for unit in units), state.house.points + bonus


def impossibility(unit: Unit) -> str:
    if unit.hero and (unit.models > 1 or unit.lost):
        return _("{unit} is a hero: one model, who is never lost.").format(unit=unit.name)
    if unit.lost > unit.models:
        return _("{unit} cannot lose more models than it has.").format(unit=unit.name)
    return ""


def _check(play: Umpire, unit: Unit, before: State) -> None:
    """A group that the umpire has let past a limit is stopped again only by going further."""
    if reason := impossibility(unit):
        raise Refused(reason)
    army = play.state.army(unit.army)
    (spent, most), (was, most_was) = budget(play.state, army), budget(before, army)
    if spent - most > max(0, was - most_was):
        message = _("That makes {spent} points, and a strike group has {most}.")
        play.forbid(message.format(spent=spent, most=most))
    now, then = (sum(other.caster for other in state.whole_group(army)) for state in (play.state, before))
    if now > max(1, then):
        play.forbid(_("A strike group has one warcaster or warlock."))


def enrol(play: Umpire, army: Army, profile: Profile) -> Unit:
    before = play.state
    fields: dict[str, Any] = asdict(profile) | {"name": unused_name(before, profile.name)}
    unit = Unit(id=next_id(before.units), army=army.id, **fields)
    play.update(units=(*before.units, unit))
    _check(play, unit, before)
    return unit


def _card(args: Args) -> dict[str, Any]:
    fields = {param.name: args[param.name] for param in _CARD if param.name in args}
    return fields | ({"kind": Role(args["kind"])} if "kind" in args else {})


def add(play: Umpire, args: Args) -> None:
    army = find_army(play.state, args.text("army"))
    unit = enrol(play, army, Profile(name=args.text("name"), **_card(args)))
    spent, most = budget(play.state, army)
    play.say(
        N_("{unit} joins {army}: {spent} of {most} points"), unit=unit, army=army, spent=spent, most=most
    )


def _listed(args: Args, name: str) -> list[str]:
    return [] if fold(args.text(name)) in ("none", "ninguna") else split_list(args.text(name))


def _honours(play: Umpire, unit: Unit, args: Args) -> dict[str, Any]:
    changes: dict[str, Any] = {}
    for name in {"injuries", "gains"} & args.keys():
        changes[name] = tuple(
            pick(text, STATS, lambda stat: (stat,), _("figure")) for text in _listed(args, name)
        )
    if "abilities" in args:
        tables = [known_tables(play)[name] for name in TABLES]
        known = dict.fromkeys(name for source in tables for name in veterans.abilities_for(unit, source))
        chosen = (
            pick(t, known, lambda n: (n, face_word(play, n)), _("ability"))
            for t in _listed(args, "abilities")
        )
        changes["abilities"] = tuple(dict.fromkeys(chosen))
    if "prosthesis" in args:
        faces = known_tables(play)["prostheses"].faces
        parts = [
            pick(t, faces, lambda face: (face.name, face.es), _("prosthesis"))
            for t in _listed(args, "prosthesis")
        ]
        changes |= {
            "prosthesis": parts[0].name if parts else "",
            "prosthesis_stat": parts[0].stat if parts else None,
        }
    return changes


def set_units(play: Umpire, args: Args) -> None:
    if any(fold(army.name) == fold(args.text("units")) for army in play.state.armies):
        message = _("{name} is an army. Name one of its units.").format(name=args.text("units"))
        raise Refused(message, remedy=f"army {quote(args.text('units'))}")
    if not args.keys() - {"units", "force"}:
        raise Refused(_("Give something to change."))
    for unit in find_units(play.state, args.text("units")):
        before = play.state
        changes = _card(args) | {
            key: args[key] for key in ("lost", "damage", "wounded", "table") if key in args
        }
        if "name" in args:
            changes["name"] = claim_name(before, args.text("name"), unit)
        unit = change_unit(play, unit, **changes, **_honours(play, unit, args))
        _check(play, unit, before)
        text = armies.changes_text(args, (NAME, *_CARD, *_RECORD))
        play.note(N_("{name} is changed: {changes}"), name=unit, changes=text)


def bond(play: Umpire, args: Args) -> None:
    unit = find_unit(play.state, args.text("unit"))
    if unit.kind not in (Role.JACK, Role.BEAST):
        play.forbid(_("Only jacks and beasts bond."))
    unit = change_unit(play, unit, bond=args.text("text"))
    play.say(N_("Bond of {unit}: {text}"), unit=unit, text=unit.bond or _("none"))


def remove(play: Umpire, args: Args) -> None:
    piece = find_piece(play.state, args.text("who"))
    if isinstance(piece, Unit):
        armies.drop_units(play, [piece])
    elif isinstance(piece, Faction):
        for army in [a for a in play.state.armies if a.faction == piece.name and a.parent is None]:
            armies.disband(play, army)
        factions.strike_off(play, piece)
    else:
        armies.disband(play, piece)
    play.note(N_("{name} is removed"), name=piece)


def _shown(unit: Profile, params: tuple[Param, ...]) -> dict[str, str]:
    values = {param.name: getattr(unit, param.name) for param in params if param.in_form}
    texts = {key: yes_no(value) if isinstance(value, bool) else str(value) for key, value in values.items()}
    return {key: Implied(text) for key, text in (texts | {"kind": word(ROLES, unit.kind)}).items()}


def _fill_add(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    army = chosen_army(sight, known)
    led = any(unit.caster for unit in sight.state.whole_group(army))
    kind = {} if led else {"kind": word(ROLES, Role.WARCASTER)}
    return _shown(Profile(name="?"), _CARD) | {"army": army.name} | kind


def _count(name: str, label: str, es: str, low: int = 0, high: int = 999) -> Param:
    return Param(name, label, Kind.WHOLE, es=es, low=low, high=high)


_CARD = (
    Param("kind", N_("Kind"), Kind.CHOICE, es="tipo", choices=ROLES),
    _count("spd", N_("SPD"), "vel", 1, 99),
    _count("points", N_("Points"), "puntos"),
    _count("models", N_("Models"), "miniaturas", 1),
    _count("wounds", N_("Wounds"), "heridas"),
    _count("focus", N_("Focus"), "foco"),
    _count("bonus", N_("Jack points"), "extra"),
    Param("marshal", N_("Jack marshal"), Kind.FLAG, es="mariscal"),
    Param("mechanic", N_("Mechanic"), Kind.FLAG, es="mecánico"),
    PATHFINDER,
    Param("commander", N_("Commander"), Kind.FLAG, es="comandante"),
)
_RECORD = (
    _count("lost", N_("Models lost"), "bajas"),
    _count("damage", N_("Damage"), "daño"),
    Param("wounded", N_("Half wounds"), Kind.FLAG, es="herido"),
    veterans.TABLE._replace(in_form=False),
    Param("abilities", N_("Abilities"), es="habilidades", in_form=False),
    Param("injuries", N_("Injuries"), es="lesiones", in_form=False),
    Param("gains", N_("Experience"), es="mejoras", in_form=False),
    Param("prosthesis", N_("Prosthesis"), es="prótesis", in_form=False),
)

COMMANDS = (
    Command(
        "add",
        "añadir",
        N_("Add unit"),
        N_("Add a caster, jack, beast, unit or solo to an army, with the figures on its card."),
        (NAME.argument(), ARMY, *_CARD),
        add,
        key="A",
        fill=_fill_add,
    ),
    Command(
        "set",
        "cambiar",
        N_("Edit unit"),
        N_("Correct a unit's figures, losses, abilities or injuries."),
        (UNITS, NAME, *_CARD, *_RECORD),
        set_units,
        key="e",
        fill=lambda sight, known: _shown(
            find_unit(sight.state, known.get("units", "")), (NAME, *_CARD, *_RECORD)
        ),
    ),
    Command(
        "bond",
        "vínculo",
        N_("Bond"),
        N_("Note a jack's or beast's bond, which is rolled by the main rulebook."),
        (
            UNITS._replace(name="unit", es="unidad"),
            Param("text", N_("In words"), es="texto").argument(required=False),
        ),
        bond,
        fill=lambda sight, known: {"text": find_unit(sight.state, known.get("unit", "")).bond},
    ),
    Command(
        "remove",
        "quitar",
        N_("Remove"),
        N_("Take a unit, an army or a faction out of the campaign, with all that is in it."),
        (Param("who", N_("Name"), es="quién", vocabulary="everything", selected=True).argument(),),
        remove,
        key="X",
    ),
)
