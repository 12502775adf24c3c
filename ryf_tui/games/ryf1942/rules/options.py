"""A unit's options, as `add`, `set`, templates and rosters all give them."""

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import fold, pick_row, split_list
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.records import replace
from ryf_tui.games.ryf1942.content import Weapon
from ryf_tui.games.ryf1942.field import Field, named, weapon_of
from ryf_tui.games.ryf1942.rules import guns, places
from ryf_tui.games.ryf1942.skills import ATTRIBUTES, SKILLS
from ryf_tui.games.ryf1942.state import Carried, Unit
from ryf_tui.games.ryf1942.words import AT, COVER, MOVING, SIDE

_NONE = frozenset({"", "no", "none", "ninguno", "ninguna", "nada"})


def is_none(text: str) -> bool:
    """`squad=none` and the like clear an option."""
    return fold(text) in _NONE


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
)

_AS_GIVEN = (
    "side", "pc", "hidden", "unaware", "fled", "captured", "cover", "moving", "F", "D", "I", "P",
    "level", "defence", "merit", "load", "speaks",
)  # fmt: skip


def with_options(play: Field, unit: Unit, args: Args) -> Unit:
    """The unit with every option that concerns it alone. Figures typed here are final."""
    changes = {name: args[name] for name in _AS_GIVEN if name in args}
    skills = unit.skills | {skill.key: args[skill.key] for skill in SKILLS if skill.key in args}
    changes["skills"] = {key: points for key, points in skills.items() if points}
    content = play.content
    if "class" in args:
        changes["character_class"] = (
            "" if is_none(args["class"]) else pick_row(args["class"], content.classes, _("class")).name
        )
    if "nationality" in args:
        typed = args.text("nationality")
        changes["nationality"] = (
            "" if is_none(typed) else pick_row(typed, content.nationalities, _("nationality")).name
        )
    if "gear" in args:
        items = [] if is_none(args["gear"]) else split_list(args["gear"])
        changes["gear"] = tuple(pick_row(item, content.gear, _("equipment")).name for item in items)
    if "at" in args:
        changes["at"] = "" if is_none(args["at"]) else places.name_place(play, args["at"])
        changes |= {"aboard": None, "role": "passenger", "aim": None} if changes["at"] != unit.at else {}
    changed = replace(unit, **changes)
    if "rank" in args:
        changed = _with_rank(play, changed, args.text("rank"))
    # A change of Physique keeps the wounds.
    hp = args.whole("hp", unit.hp + changed.max_hp - unit.max_hp)
    if hp > changed.max_hp and "hp" in args:
        play.forbid(_("{who} has {max} hit points at most.").format(who=unit.name, max=changed.max_hp))
    lost = max(0, unit.hp - hp) if "hp" in args and play.state.round else 0
    weapons = with_weapons(play, unit.name, unit.weapons, args)
    return replace(changed, hp=hp, weapons=weapons, recoverable=unit.recoverable + lost)


def _with_rank(play: Field, unit: Unit, typed: str) -> Unit:
    """A name, or a number of points, which gives the highest rank of the unit's army that they reach."""
    if is_none(typed):
        return replace(unit, rank="")
    if typed.isdecimal() and len(typed) < 3:
        army = "germany" if unit.side == "axis" else "usa"
        reached = (rank for rank in play.content.ranks if rank.country == army and rank.points <= int(typed))
        return replace(unit, rank=max(reached, key=lambda rank: rank.points).name, merit=int(typed))
    rank = pick_row(typed, play.content.ranks, _("rank"))
    return replace(unit, rank=rank.name, merit=max(unit.merit, rank.points))


def with_weapons(play: Field, owner: str, carried: tuple[Carried, ...], args: Args) -> tuple[Carried, ...]:
    """`weapon=` takes the place of the one in hand, unless it is carried already. The rest concern that one."""
    if "weapon" in args:
        typed = [] if is_none(args["weapon"]) else split_list(args["weapon"])
        chosen = {weapon.name: weapon for weapon in (guns.choose_weapon(play, name) for name in typed)}
        own = {held.weapon: held for held in carried}
        kept = carried if chosen.keys() & own.keys() else carried[1:]
        carried = (
            *(own.get(name) or guns.fresh(weapon) for name, weapon in chosen.items()),
            *(held for held in kept if held.weapon not in chosen),
        )
    if not any(param.name in args for param in WEAPON_OPTIONS):
        return carried
    if not carried:
        raise Refused(_("{who} has no weapon for those options. Give weapon=.").format(who=owner))
    return (fitted(play, carried[0], args), *carried[1:])


def fitted(play: Field, held: Carried, args: Args) -> Carried:
    weapon = weapon_of(play, held.weapon)
    held = replace(
        held, **{name: args[name] for name in ("spare", "crew", "scope", "bipod", "tripod") if name in args}
    )
    if "magazine" in args:
        capacity = args.whole("magazine")
        if capacity not in weapon.magazines and weapon.kind != "flamethrower":
            sizes = ", ".join(map(str, weapon.magazines)) or _("none")
            play.caution(
                _("The {weapon} takes these magazines: {sizes}.").format(weapon=weapon.label, sizes=sizes)
            )
        held = replace(held, capacity=capacity, loaded=capacity)
    if "loaded" in args:
        if args.whole("loaded") > held.capacity:
            play.forbid(
                _("The {weapon} holds {capacity}.").format(weapon=weapon.label, capacity=held.capacity)
            )
        held = replace(held, loaded=args.whole("loaded"))
    _remark_on_mounts(play, weapon, args)
    return held


def _remark_on_mounts(play: Field, weapon: Weapon, args: Args) -> None:
    useless = (args.flag("bipod") and weapon.kind not in ("mg", "hmg")) or (
        args.flag("tripod") and weapon.kind != "hmg"
    )
    if useless:
        play.note(N_("That mount adds no range to the {weapon}"), Tone.WARNING, weapon=weapon)


def side_of(play: Field, unit: Unit) -> str:
    """The side that was given, or else the one that the nationality or being a player's character suggests."""
    nationality = named(play.content.nationalities, unit.nationality)
    players = next((other.side for other in play.state.units if other.pc), "allies")
    return unit.side or (nationality.side if nationality else players if unit.pc else "")
