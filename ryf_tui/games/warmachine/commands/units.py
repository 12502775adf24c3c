"""Adding, correcting and removing units."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, TypeVar

from ryf_tui.engine import stock
from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import fold, pick, quote, split_list
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.records import replace
from ryf_tui.engine.stock import NAME
from ryf_tui.engine.wording import word
from ryf_tui.games.warmachine.commands.names import (
    chosen_army,
    find_pieces,
    find_unit,
    find_units,
    named_army,
)
from ryf_tui.games.warmachine.commands.params import (
    ARMY,
    PATHFINDER,
    TABLE,
    TEXT,
    UNITS,
    changes_text,
    count_param,
    implied,
)
from ryf_tui.games.warmachine.content import Profile, Role
from ryf_tui.games.warmachine.forces import Faction, Unit
from ryf_tui.games.warmachine.rules import armies, factions, units
from ryf_tui.games.warmachine.rules.veterans import abilities_for
from ryf_tui.games.warmachine.umpire import Sight, Umpire, claim_name, confide, face_word, known_tables
from ryf_tui.games.warmachine.words import KINDS, OTHER_WORDS, ROLES, STATS, TABLES, kind_word

T = TypeVar("T")


def _card(args: Args) -> dict[str, Any]:
    fields = args.among([param.name for param in _CARD])
    if "kind" in fields:
        fields["kind"] = Role(fields["kind"])
    return fields


def add(play: Umpire, args: Args) -> None:
    army = named_army(play, args)
    unit = units.enrol(play, army, Profile(name=args.text("name"), **_card(args)))
    spent, most = units.budget(play.state, army)
    message = N_("{unit} joins {army}: {spent} of {most} points")
    play.say(message, unit=unit, army=army, spent=spent, most=most)


def _picked(typed: str, items: Collection[T], names: Callable[[T], Sequence[str]], what: str) -> list[T]:
    if fold(typed) in ("none", "ninguna"):
        return []
    return [pick(text, items, names, what) for text in split_list(typed)]


def _honours(play: Umpire, unit: Unit, args: Args) -> dict[str, Any]:
    changes: dict[str, Any] = {}
    tables = known_tables(play)
    for name, typed in args.among(("injuries", "gains")).items():
        changes[name] = tuple(_picked(typed, STATS, lambda stat: (stat,), _("figure")))
    if "abilities" in args:
        known = dict.fromkeys(ability for name in TABLES for ability in abilities_for(unit, tables[name]))
        chosen = _picked(args["abilities"], known, lambda name: (name, face_word(play, name)), _("ability"))
        changes["abilities"] = tuple(dict.fromkeys(chosen))
    if "prosthesis" in args:
        faces = tables["prostheses"].faces
        parts = _picked(args["prosthesis"], faces, lambda face: (face.name, face.es), _("prosthesis"))
        if len(parts) > 1:
            raise Refused(_("A hero has one prosthesis at most."))
        changes["prosthesis"] = parts[0].name if parts else ""
        changes["prosthesis_stat"] = parts[0].stat if parts else None
    return changes


def set_units(play: Umpire, args: Args) -> None:
    if any(fold(army.name) == fold(args.text("units")) for army in play.state.armies):
        message = _("{name} is an army. Name one of its units.").format(name=args.text("units"))
        raise Refused(message, remedy=f"army {quote(args.text('units'))}")
    if not args.keys() - {"units", "force"}:
        raise Refused(_("Give something to change."))
    chosen, changes = find_units(play.state, args.text("units")), _card(args)
    changes |= args.among(("lost", "damage", "wounded", "table"))
    if "name" in args:
        if len(chosen) > 1:
            raise Refused(_("Only one unit can be renamed at a time."))
        changes["name"] = claim_name(play.state, args.text("name"), chosen[0])
    corrected = [replace(unit, **changes, **_honours(play, unit, args)) for unit in chosen]
    units.correct_all(play, corrected)
    typed = changes_text(args, _SETTINGS)
    for unit in corrected:
        owner = play.state.army(unit.army).faction
        confide(play, [owner], N_("{name} is changed: {changes}"), name=unit, changes=typed)


def bond(play: Umpire, args: Args) -> None:
    units.form_bond(play, find_unit(play.state, args.text("unit")), args.text("text"))


def remove(play: Umpire, args: Args) -> None:
    state, chosen = play.state, find_pieces(play.state, args.text("who"))
    armies.drop_units(play, [piece for piece in chosen if isinstance(piece, Unit)])
    for piece in chosen:
        if isinstance(piece, Unit):
            owner = state.army(piece.army).faction
        elif isinstance(piece, Faction):
            owner = piece.name
            factions.withdraw(play, piece)
        else:
            owner = piece.faction
            armies.disband(play, piece)
        confide(play, [owner], N_("{name} is removed"), name=piece)


def _fill_add(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    army = chosen_army(sight, known)
    warlocks = any(banner.warlocks for banner in sight.content.factions if banner.name == army.faction)
    leader = Role.WARLOCK if warlocks else Role.WARCASTER
    kind = {} if sight.state.is_led(army) else {"kind": word(ROLES, leader)}
    return implied(Profile(name="?"), _CARD) | {"army": army.name} | kind


def _fill_set(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    unit = find_unit(sight.state, known.get("units", ""))
    return implied(unit, _SETTINGS) | {"kind": Implied(kind_word(unit.kind))}


def _as_on_cards(sight: Sight, params: tuple[Param, ...]) -> tuple[Param, ...]:
    return tuple(param._replace(choices=KINDS) if param.name == "kind" else param for param in params)


_CARD = (
    Param("kind", N_("Kind"), Kind.CHOICE, es="tipo", choices=ROLES, synonyms=OTHER_WORDS),
    count_param("spd", N_("SPD"), "vel", 1, 99),
    count_param("points", N_("Points"), "puntos"),
    count_param("models", N_("Models"), "miniaturas", 1),
    count_param("wounds", N_("Wounds"), "heridas"),
    count_param("focus", N_("Focus"), "foco"),
    count_param("bonus", N_("Warjack points"), "extra"),
    Param("marshal", N_("Jack marshal"), Kind.FLAG, es="mariscal"),
    Param("mechanic", N_("Mechanic"), Kind.FLAG, es="mecánico"),
    PATHFINDER,
    Param("commander", N_("Commander"), Kind.FLAG, es="comandante"),
)
_SETTINGS = (
    NAME,
    *_CARD,
    count_param("lost", N_("Models lost"), "bajas"),
    count_param("damage", N_("Damage"), "daño"),
    Param("wounded", N_("Half wounds"), Kind.FLAG, es="herido"),
    TABLE._replace(in_form=False),
    Param("abilities", N_("Abilities"), es="habilidades", in_form=False),
    Param("injuries", N_("Injuries"), es="lesiones", in_form=False),
    Param("gains", N_("Experience"), es="mejoras", in_form=False),
    Param("prosthesis", N_("Prosthesis"), es="prótesis", in_form=False),
)

COMMANDS = (
    stock.ADD._replace(
        title=N_("Add unit"),
        help=N_("Add a warcaster, warlock, warjack, warbeast, unit or solo, as on its card."),
        params=(NAME.argument(), ARMY, *_CARD),
        run=add,
        fill=_fill_add,
        tailor=_as_on_cards,
    ),
    stock.SET._replace(
        es="cambiar",
        title=N_("Edit unit"),
        help=N_("Correct a unit's figures, losses, abilities or injuries."),
        params=(UNITS, *_SETTINGS),
        run=set_units,
        fill=_fill_set,
        tailor=_as_on_cards,
    ),
    Command(
        "bond",
        "vínculo",
        N_("Bond"),
        N_("Note a warjack's or warbeast's bond, which is rolled by the main rulebook."),
        (UNITS._replace(name="unit", es="unidad"), TEXT.argument(required=False)),
        bond,
        fill=lambda sight, known: {"text": find_unit(sight.state, known.get("unit", "")).bond},
    ),
    stock.REMOVE._replace(
        help=N_("Take a unit, an army or a faction out of the campaign, with all that is in it."),
        params=(Param("who", N_("Name"), es="quién", vocabulary="everything", selected=True).argument(),),
        run=remove,
    ),
)
