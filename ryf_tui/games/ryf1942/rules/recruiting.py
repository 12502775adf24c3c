"""Bringing units and vehicles into the game, from options or from content."""

from collections.abc import Sequence

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import _
from ryf_tui.engine.names import fold, new_name, pick_row
from ryf_tui.engine.params import Args
from ryf_tui.engine.pieces import new_id
from ryf_tui.engine.records import replace
from ryf_tui.games.ryf1942.content import Kit, Model, Spec, Weapon
from ryf_tui.games.ryf1942.field import Field, World, named, now, put
from ryf_tui.games.ryf1942.rules import guns, naming, places
from ryf_tui.games.ryf1942.rules.initiative import by_turn, ranked
from ryf_tui.games.ryf1942.rules.movement import seat
from ryf_tui.games.ryf1942.rules.options import OPTIONS, fitted, is_none, side_of, with_options
from ryf_tui.games.ryf1942.rules.selecting import select_vehicle
from ryf_tui.games.ryf1942.skills import SKILLS, find_ability
from ryf_tui.games.ryf1942.state import Carried, Unit, Vehicle

_DEEPEST_TEMPLATE = 10


def _given(record: Spec | Kit) -> Args:
    values = zip(
        record.__struct_encode_fields__,
        (getattr(record, name) for name in record.__struct_fields__),
        strict=True,
    )
    return Args({key: value for key, value in values if value is not None})


def carrying(play: Field, carried: tuple[Carried, ...], weapon: Weapon, args: Args) -> tuple[Carried, ...]:
    """The weapons with one more. Grenades and the like add up; a firearm already carried takes the options."""
    held = next((held for held in carried if held.weapon == weapon.name), None)
    if weapon.consumable:
        count = ((held.count or 0) if held else 0) + args.whole("count", 1)
        changed = replace(held or guns.fresh(weapon), count=count)
    else:
        changed = held or guns.fresh(weapon)
    changed = fitted(play, changed, args)
    return tuple(changed if other is held else other for other in carried) if held else (*carried, changed)


def from_spec(play: Field, spec: Spec, depth: int = 0) -> Unit:
    """A unit as a template describes it. Its own keys go on top of the template that it names."""
    if depth > _DEEPEST_TEMPLATE:
        raise Refused(_("The template {name} is made from itself.").format(name=spec.name))
    unit = blank(spec.name)
    if spec.template:
        unit = from_spec(play, pick_row(spec.template, play.content.templates, _("template")), depth + 1)
    known = {param.name for param in OPTIONS} - {"gear"}
    args = Args({key: value for key, value in _given(spec).items() if key in known})
    args |= {find_ability(skill, SKILLS).key: points for skill, points in spec.skills.items()}
    if spec.gear:
        args["gear"] = ",".join(spec.gear)
    carried: tuple[Carried, ...] = () if spec.weapons else unit.weapons
    for kit in (Kit(item) if isinstance(item, str) else item for item in spec.weapons):
        carried = carrying(play, carried, guns.choose_weapon(play, kit.name), _given(kit))
    return replace(with_options(play, replace(unit, weapons=carried), args), squad=spec.squad or unit.squad)


def blank(name: str) -> Unit:
    unit = Unit(0, name, 0)
    return replace(unit, hp=unit.max_hp)


def enlist(
    play: Field, pattern: Unit, name: str, count: int | None, squad: str, initiative: int | None
) -> list[Unit]:
    pattern = replace(pattern, side=side_of(play, pattern), squad="", recoverable=0)
    units = [replace(pattern, id=new_id(play), name=each) for each in naming.claim(play, name, count)]
    play.update(units=(*play.state.units, *units))
    if squad:
        regroup(play, units, squad)
    if initiative is not None:
        set_initiative(play, units, initiative)
    return units


def enlist_spec(play: Field, spec: Spec) -> list[Unit]:
    pattern = from_spec(play, spec)
    units = enlist(play, pattern, new_name(spec.label), spec.count, pattern.squad, None)
    if spec.aboard:
        seat(play, units, select_vehicle(play.state, spec.aboard), spec.role)
    return units


def set_initiative(play: Field, units: Sequence[Unit], initiative: int) -> None:
    ids = {unit.id for unit in units}
    groups = (members for members in by_turn(play.state.units) if any(unit.id in ids for unit in members))
    put(play, (unit for members in groups for unit in ranked(members, initiative)))


def regroup(play: Field, units: Sequence[Unit], typed: str) -> None:
    """Those who join a squad take its place in the order. Those who leave one keep theirs, just behind it."""
    ids = {unit.id for unit in units}
    joining = [unit for unit in play.state.units if unit.id in ids]
    hand_over_turn(play, ids)
    if is_none(typed):
        put(play, (replace(u, squad="", tiebreak=(u.tiebreak[0], -u.id - 0.5)) for u in joining if u.squad))
        return
    name = new_name(typed)
    if fold(name) in naming.piece_names(play.state):
        raise naming.in_use(name)
    present = [unit for unit in play.state.units if fold(unit.squad) == fold(name)]
    first = present[0] if present else next((u for u in joining if u.initiative is not None), joining[0])
    tiebreak = first.tiebreak if present or not first.squad else (first.tiebreak[0], -first.id - 0.5)
    # A squad has one turn. If it has had it, so have those who join it now.
    had = max(unit.had_turn for unit in present) if present else 0
    place = {"squad": first.squad if present else name, "initiative": first.initiative, "tiebreak": tiebreak}
    put(play, (replace(unit, had_turn=max(unit.had_turn, had), **place) for unit in joining))


def hand_over_turn(play: Field, leaving: set[int]) -> None:
    """The turn stays with a squad when the member that it was recorded under goes."""
    for marker in ("turn", "seen_turn"):
        holder = next(
            (u for u in play.state.units if u.id == getattr(play.state, marker) and u.id in leaving), None
        )
        mates = [unit for unit in play.state.squad_of(holder) if unit.id not in leaving] if holder else []
        if mates:
            play.update(**{marker: min(mates, key=lambda unit: unit.hidden).id})


def known_models(world: World) -> list[Model]:
    shipped = world.content.vehicles
    return [*shipped, *(model for model in world.state.models if not named(shipped, model.name))]


def park(play: Field, name: str, count: int | None, model_name: str, args: Args) -> list[Vehicle]:
    model = pick_row(model_name, known_models(play), _("type of vehicle"))
    if model.homemade:
        play.update(
            models=(*(other for other in play.state.models if fold(other.name) != fold(model.name)), model)
        )
    weapons = tuple(guns.fresh(guns.choose_weapon(play, weapon)) for weapon in dict.fromkeys(model.weapons))
    side = args.text("side") or next(
        (n.side for n in play.content.nationalities if n.country == model.country), ""
    )
    at = places.name_place(play, args.text("at")) if args.text("at") else ""
    pattern = Vehicle(0, name, model.name, at=at, weapons=weapons, hidden=args.flag("hidden"))
    pattern = replace(pattern, side=side, moving=args.text("moving", "no") != "no")
    vehicles = [replace(pattern, id=new_id(play), name=each) for each in naming.claim(play, name, count)]
    play.update(vehicles=(*play.state.vehicles, *vehicles))
    return [now(play, vehicle) for vehicle in vehicles]
