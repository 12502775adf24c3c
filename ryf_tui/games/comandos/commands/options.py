"""The options of `add` and `set`, and what each does to a unit."""

from collections.abc import Iterable, Mapping
from typing import Any

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import fold
from ryf_tui.engine.params import Args, Kind, Param, choice_word
from ryf_tui.engine.records import replace
from ryf_tui.engine.wording import yes_no
from ryf_tui.games.comandos.commands.params import AT, COVER, MOVING, SIDE, SMALL, SPARE, WEAPON
from ryf_tui.games.comandos.commands.places import select_place
from ryf_tui.games.comandos.commands.selecting import select_held
from ryf_tui.games.comandos.commands.skill_lists import SKILLS, levels_in
from ryf_tui.games.comandos.content import MOST_CARTRIDGES, MOST_POINTS, MOST_SKILL, Skill
from ryf_tui.games.comandos.field import Field, World, find_weapon, rank_of
from ryf_tui.games.comandos.rules.movement import off_mounts
from ryf_tui.games.comandos.rules.roster import adopted_rank
from ryf_tui.games.comandos.rules.weapons import armed_with, must_have_mount
from ryf_tui.games.comandos.sides import spelled
from ryf_tui.games.comandos.skills import BUILT_IN, COMMAND, FIGHTING
from ryf_tui.games.comandos.state import State, Unit


def _skill_option(skill: Skill) -> Param:
    # The core has a message "Command" in another sense, which this game's catalogue must not replace.
    label = N_("Command skill") if skill is COMMAND else skill.name
    spanish = skill.es.lower().replace(" ", "_")
    option = Param(fold(skill.name), label, Kind.WHOLE, spanish, skill.aliases, low=0, high=MOST_SKILL)
    return option._replace(in_form=skill in FIGHTING)


_SKILLS = {skill.name: _skill_option(skill) for skill in BUILT_IN}
_PC = Param("pc", N_("Player's"), Kind.FLAG, es="pj")
_HIDDEN = Param("hidden", N_("Hidden"), Kind.FLAG, es="oculto")
_UNAWARE = Param("unaware", N_("Unaware"), Kind.FLAG, es="desprevenido")
_DEPOSED = Param("deposed", N_("Deposed"), Kind.FLAG, es="depuesto", in_form=False)
_KNOCKED_OUT = Param(
    "knocked_out", N_("Knocked out"), Kind.FLAG, es="noqueado", aliases=("ko",), in_form=False
)
_DEAD = Param("dead", N_("Dead"), Kind.FLAG, es="muerto")
_FLAGS = (_PC, _HIDDEN, _UNAWARE, MOVING, SMALL, _DEPOSED, _KNOCKED_OUT, _DEAD)
_MOUNTED = Param("mounted", N_("On its mount"), Kind.FLAG, es="apoyada", in_form=False)
_ON_WEAPON = (
    SPARE._replace(in_form=False),
    Param("loaded", N_("Loaded"), Kind.WHOLE, es="balas", low=0, high=MOST_CARTRIDGES, in_form=False),
    Param("dirt", N_("Dirt"), Kind.WHOLE, es="suciedad", low=0, in_form=False),
    Param("jammed", N_("Jammed"), Kind.FLAG, es="encasquillada", in_form=False),
    _MOUNTED,
)
OPTIONS = (
    SIDE,
    _PC,
    AT,
    Param("hp", N_("Hit points"), Kind.WHOLE, es="pg", low=0, high=MOST_POINTS),
    Param("morale", N_("Morale"), Kind.WHOLE, es="moral", low=0, high=MOST_POINTS),
    Param("rank", N_("Rank"), es="rango", vocabulary="ranks"),
    WEAPON,
    *_SKILLS.values(),
    SKILLS,
    Param("init", N_("Initiative"), Kind.WHOLE, es="iniciativa"),
    COVER,
    _HIDDEN,
    _UNAWARE,
    Param("max_hp", N_("Full hit points"), Kind.WHOLE, es="pg_max", low=1, high=MOST_POINTS, in_form=False),
    Param(
        "max_morale", N_("Full morale"), Kind.WHOLE, es="moral_max", low=0, high=MOST_POINTS, in_form=False
    ),
    _DEAD,
    SMALL,
    MOVING._replace(in_form=False),
    _DEPOSED,
    _KNOCKED_OUT,
    *_ON_WEAPON,
)


def _gauge(points: int, most: int, args: Args, name: str, *, new: bool) -> tuple[int, int]:
    """A newcomer's figure is its maximum too. A figure above the maximum raises it, unless both were given."""
    if f"max_{name}" in args:
        most = args.whole(f"max_{name}")
        return min(most, args.whole(name, most if new else points)), most
    points = args.whole(name, points)
    if new and name in args:
        return points, points
    return points, max(points, most)


def _given(params: Iterable[Param], args: Args) -> dict[str, Any]:
    return args.among({param.name for param in params})


def _with_weapon_options(play: Field, unit: Unit, args: Args) -> Unit:
    if not (changes := _given(_ON_WEAPON, args)):
        return unit
    held = replace(select_held(play, unit), **changes)
    weapon = find_weapon(play, held.name)
    if held.loaded > weapon.capacity:
        raise Refused(_("The {weapon} holds {count}.").format(weapon=weapon.label, count=weapon.capacity))
    if held.mounted:
        must_have_mount(weapon)
    return replace(unit, weapons=(held, *unit.weapons[1:]))


def applied(play: Field, unit: Unit, args: Args, *, new: bool = False) -> Unit:
    hp, max_hp = _gauge(unit.hp, unit.max_hp, args, "hp", new=new)
    if not max_hp:
        raise Refused(_("A new unit needs at least 1 hit point."))
    morale, max_morale = _gauge(unit.morale, unit.max_morale, args, "morale", new=new)
    levels = {name: args[param.name] for name, param in _SKILLS.items() if param.name in args}
    levels |= levels_in(play, args.text("skills"))
    unit = replace(unit, hp=hp, max_hp=max_hp, morale=morale, max_morale=max_morale)
    unit = replace(unit, initiative=args.get("init", unit.initiative), skills=unit.skills | levels)
    unit = replace(unit, **_given((COVER, *_FLAGS), args))
    if "side" in args:
        unit = replace(unit, side=spelled(play.state, args.text("side")))
    if "rank" in args:
        unit = replace(unit, rank=adopted_rank(play, args.text("rank")))
    if "weapon" in args:
        unit = armed_with(play, unit, args.text("weapon"))
    if args.flag("moving"):
        unit = off_mounts(unit)
    return _with_weapon_options(play, unit, args)


def place_in(state: State, args: Args) -> str:
    """Where `at` puts them. "no" takes them off the map."""
    typed = args.text("at")
    return "" if fold(typed) in ("", "no") else select_place(state, typed)


def current(world: World, unit: Unit) -> Mapping[str, str]:
    """The options as the unit has them, for a form to show."""
    rank = rank_of(world, unit)
    return {
        "side": choice_word(SIDE, unit.side),
        "at": unit.at,
        "cover": choice_word(COVER, unit.cover),
        "hp": str(unit.hp),
        "morale": str(unit.morale),
        "rank": rank.label if rank else "",
        "weapon": find_weapon(world, unit.in_hand.name).label if unit.in_hand else "",
        "init": "" if unit.initiative is None else str(unit.initiative),
        **{param.name: yes_no(getattr(unit, param.name)) for param in _FLAGS},
        **{param.name: str(unit.skills[name]) for name, param in _SKILLS.items() if name in unit.skills},
    }


def beyond_a_template(unit: Unit) -> list[str]:
    """The options that the GM has given it, and for which a template has no place."""
    given = [param for param in (_PC, _HIDDEN, _UNAWARE, SMALL) if getattr(unit, param.name)]
    if unit.cover != "none":
        given.append(COVER)
    if any(held.spare is not None for held in unit.weapons):
        given.append(SPARE)
    if any(held.mounted for held in unit.weapons):
        given.append(_MOUNTED)
    return [param.word for param in given]


def described(args: Args) -> str:
    """The options that were given, for the log."""
    given = [param for param in OPTIONS if param.name in args]
    return ", ".join(f"{param.word} {param.written(args[param.name])}" for param in given)
