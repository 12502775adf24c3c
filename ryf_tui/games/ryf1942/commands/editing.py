"""Putting typed options on a unit and its weapons."""

from collections.abc import Iterable

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import fold, new_name, pick_row, split_list
from ryf_tui.engine.params import Args
from ryf_tui.engine.records import Named, replace
from ryf_tui.games.ryf1942.commands.options import WEAPON_OPTIONS
from ryf_tui.games.ryf1942.commands.places import name_place
from ryf_tui.games.ryf1942.commands.weapons import choose_weapon
from ryf_tui.games.ryf1942.content import Weapon
from ryf_tui.games.ryf1942.field import Field, weapon_of
from ryf_tui.games.ryf1942.rules.characters.traits import rank_earned
from ryf_tui.games.ryf1942.rules.combat.guns import fresh
from ryf_tui.games.ryf1942.skills import SKILLS
from ryf_tui.games.ryf1942.state import Carried, Unit

_NONE = frozenset({"", "no", "none", "ninguno", "ninguna", "nada"})
_AS_GIVEN = (
    "side", "pc", "hidden", "unaware", "fled", "captured", "cover", "moving", "F", "D", "I", "P",
    "level", "defence", "merit", "load", "speaks", "reserve",
)  # fmt: skip


def is_none(text: str) -> bool:
    """`squad=none` and the like clear an option."""
    return fold(text) in _NONE


def _row_name(typed: str, rows: Iterable[Named], what: str) -> str:
    return "" if is_none(typed) else pick_row(typed, rows, what).name


def _names_in(typed: str) -> list[str]:
    return [] if is_none(typed) else split_list(typed)


def _looked_up(play: Field, unit: Unit, args: Args) -> dict[str, object]:
    """The options that name a row of the tables or a place."""
    content = play.content
    changes: dict[str, object] = {}
    if "class" in args:
        changes["character_class"] = _row_name(args["class"], content.classes, _("class"))
    if "nationality" in args:
        changes["nationality"] = _row_name(args["nationality"], content.nationalities, _("nationality"))
    if "alias" in args:
        changes["alias"] = "" if is_none(args["alias"]) else new_name(args["alias"])
    if "gear" in args:
        changes["gear"] = tuple(
            pick_row(item, content.gear, _("equipment")).name for item in _names_in(args["gear"])
        )
    if "at" in args:
        at = "" if is_none(args["at"]) else name_place(play, args["at"])
        if at != unit.at:
            changes |= {"at": at, "aboard": None, "role": "passenger", "aim": None, "journey": None}
    return changes


def with_options(play: Field, unit: Unit, args: Args) -> Unit:
    """The unit with every option that concerns it alone. Figures typed here are final."""
    skills = unit.skills | {skill.key: args[skill.key] for skill in SKILLS if skill.key in args}
    skills = {key: points for key, points in skills.items() if points}
    changed = replace(unit, skills=skills, **args.among(_AS_GIVEN), **_looked_up(play, unit, args))
    if "rank" in args:
        changed = _with_rank(play, changed, args.text("rank"))
    if "hp" in args:
        changed = _with_hit_points(play, changed, args.whole("hp"))
    else:
        # A change of Physique keeps the wounds.
        changed = replace(changed, hp=unit.hp + changed.max_hp - unit.max_hp)
    return replace(changed, weapons=with_weapons(play, unit.name, unit.weapons, args))


def _with_hit_points(play: Field, unit: Unit, hp: int) -> Unit:
    if hp > unit.max_hp:
        play.forbid(_("{who} has {max} hit points at most.").format(who=unit.name, max=unit.max_hp))
    lost = max(0, unit.hp - hp) if play.state.round else 0
    return replace(unit, hp=hp, recoverable=unit.recoverable + lost)


def _with_rank(play: Field, unit: Unit, typed: str) -> Unit:
    """A name, or a number of points."""
    if is_none(typed):
        return replace(unit, rank="")
    if typed.isdecimal() and len(typed) < 3:
        return replace(unit, rank=rank_earned(play, unit.side, int(typed)).name, merit=int(typed))
    rank = pick_row(typed, play.content.ranks, _("rank"))
    return replace(unit, rank=rank.name, merit=max(unit.merit, rank.points))


def with_weapons(play: Field, owner: str, carried: tuple[Carried, ...], args: Args) -> tuple[Carried, ...]:
    """`weapon=` takes the place of the one in hand, unless it is carried already. The rest concern that one."""
    if "weapon" in args:
        weapons = [choose_weapon(play, name) for name in _names_in(args["weapon"])]
        own = {held.weapon: held for held in carried}
        chosen = {weapon.name: own.get(weapon.name) or fresh(weapon) for weapon in weapons}
        kept = carried if chosen.keys() & own.keys() else carried[1:]
        carried = (*chosen.values(), *(held for held in kept if held.weapon not in chosen))
    if not any(param.name in args for param in WEAPON_OPTIONS):
        return carried
    if not carried:
        raise Refused(_("{who} has no weapon for those options. Give weapon=.").format(who=owner))
    return (fitted(play, carried[0], args), *carried[1:])


def carrying(play: Field, carried: tuple[Carried, ...], weapon: Weapon, args: Args) -> tuple[Carried, ...]:
    """The weapons with one more. Grenades and the like add up; a firearm already carried takes the options."""
    held = next((held for held in carried if held.weapon == weapon.name), None)
    changed = held or fresh(weapon)
    if weapon.consumable:
        had = held.count if held and held.count else 0
        changed = replace(changed, count=had + args.whole("count", 1))
    changed = fitted(play, changed, args)
    if not held:
        return (*carried, changed)
    return tuple(changed if other is held else other for other in carried)


def fitted(play: Field, held: Carried, args: Args) -> Carried:
    weapon = weapon_of(play, held.weapon)
    if "spare" in args and held.count is None:
        held = replace(held, issued=None)
    held = replace(held, **args.among(("spare", "issued", "crew", "scope", "bipod", "tripod")))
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
    useless_bipod = args.flag("bipod") and weapon.kind not in ("mg", "hmg")
    useless_tripod = args.flag("tripod") and weapon.kind != "hmg"
    if useless_bipod or useless_tripod:
        play.note(N_("That mount adds no range to the {weapon}"), Tone.WARNING, weapon=weapon)
    return held
