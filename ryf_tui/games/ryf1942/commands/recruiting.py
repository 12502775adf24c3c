"""Bringing units and vehicles into the game, from options or from content, whose names are read as if typed."""

from collections.abc import Iterable, Sequence

from ryf_tui.engine.crowds import filed
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import _
from ryf_tui.engine.names import fold, new_name, pick_row
from ryf_tui.engine.params import Args
from ryf_tui.engine.pieces import keep_copy
from ryf_tui.engine.records import replace
from ryf_tui.engine.shelves import find_row
from ryf_tui.engine.tags import put_tag
from ryf_tui.games.ryf1942.commands.editing import carrying, is_none, with_options
from ryf_tui.games.ryf1942.commands.options import OPTIONS
from ryf_tui.games.ryf1942.commands.places import name_place
from ryf_tui.games.ryf1942.commands.selecting import select_vehicle
from ryf_tui.games.ryf1942.commands.weapons import choose_weapon
from ryf_tui.games.ryf1942.content import Kit, PreparedTag, Side, Spec
from ryf_tui.games.ryf1942.field import Field, World, known_models
from ryf_tui.games.ryf1942.rules.characters.creation import blank, side_of
from ryf_tui.games.ryf1942.rules.combat.guns import fresh
from ryf_tui.games.ryf1942.rules.turns.initiative import set_initiative
from ryf_tui.games.ryf1942.rules.turns.naming import muster
from ryf_tui.games.ryf1942.rules.turns.squads import join_squad, leave_squads
from ryf_tui.games.ryf1942.rules.vehicles.crews import seat
from ryf_tui.games.ryf1942.skills import SKILLS, find_ability
from ryf_tui.games.ryf1942.state import Carried, Unit, Vehicle

_DEEPEST_TEMPLATE = 100
_OPTION_NAMES = frozenset(param.name for param in OPTIONS) - {"gear"}


def _given(record: Spec | Kit) -> Args:
    """Its keys are the options of `add` or `give`."""
    keys = zip(record.__struct_encode_fields__, record.__struct_fields__, strict=True)
    return Args({key: getattr(record, field) for key, field in keys if getattr(record, field) is not None})


def _lineage(world: World, spec: Spec) -> list[Spec]:
    """The spec and the templates that it is made from, the oldest first."""
    lineage = [spec]
    seen: set[str] = set()
    while typed := lineage[-1].template:
        template = find_row(typed, world.content.templates, _("template"))
        if template.name in seen:
            raise Refused(_("The template {name} is made from itself.").format(name=template.name))
        if len(seen) == _DEEPEST_TEMPLATE:
            message = _("{name} is made from a chain of more than {limit} templates.")
            raise Refused(message.format(name=spec.name, limit=_DEEPEST_TEMPLATE))
        seen.add(template.name)
        lineage.append(template)
    return lineage[::-1]


def from_spec(play: Field, spec: Spec, depth: int = 0) -> Unit:
    """A unit as a template describes it. Its own keys go on top of the template that it names.

    `depth` is taken for the sake of older callers, and is not used.
    """
    lineage = _lineage(play, spec)
    unit = blank(lineage[0].name)
    for each in lineage:
        unit = _with_spec(play, unit, each)
    return unit


def _with_spec(play: Field, unit: Unit, spec: Spec) -> Unit:
    args = Args(_given(spec).among(_OPTION_NAMES))
    args |= {find_ability(skill, SKILLS).key: points for skill, points in spec.skills.items()}
    if spec.gear:
        args["gear"] = ",".join(spec.gear)
    kits = [Kit(item) if isinstance(item, str) else item for item in spec.weapons]
    carried = with_kits(play, (), kits) if kits else unit.weapons
    return replace(with_options(play, replace(unit, weapons=carried), args), squad=spec.squad or unit.squad)


def with_kits(play: Field, carried: tuple[Carried, ...], kits: Iterable[Kit]) -> tuple[Carried, ...]:
    for kit in kits:
        carried = carrying(play, carried, choose_weapon(play, kit.name), _given(kit))
    return carried


def enlist(
    play: Field, pattern: Unit, name: str, count: int | None, squad: str, initiative: int | None
) -> list[Unit]:
    units = muster(play, replace(pattern, side=side_of(play, pattern), squad="", recoverable=0), name, count)
    if squad:
        regroup(play, units, squad)
    if initiative is not None:
        set_initiative(play, units, initiative)
    return units


def enlist_spec(play: Field, spec: Spec) -> list[Unit]:
    pattern = from_spec(play, spec)
    units = enlist(play, pattern, new_name(spec.label), spec.count, pattern.squad, spec.init)
    if spec.aboard:
        seat(play, units, select_vehicle(play.state, spec.aboard), spec.role)
    return units


def tags_in(world: World, spec: Spec) -> list[PreparedTag]:
    """Its own, and those of its templates that it does not name itself."""
    return list({fold(tag.name): tag for each in _lineage(world, spec) for tag in each.tags}.values())


def tag_as_prepared(
    play: Field, bearers: Iterable[tuple[Sequence[Unit | Vehicle], Iterable[PreparedTag]]]
) -> None:
    """All who bear the same tag get it at once."""
    pairs = ((piece, tag) for pieces, tags in bearers for tag in tags for piece in pieces)
    for tag, shared in filed(pairs, lambda pair: [pair[1]]).items():
        pieces = [piece for piece, _tag in shared]
        put_tag(play, pieces, new_name(tag.name), rounds=tag.rounds, mod=tag.mod, secret=tag.secret)


def regroup(play: Field, units: Sequence[Unit], typed: str) -> None:
    if is_none(typed):
        leave_squads(play, units)
    else:
        join_squad(play, units, new_name(typed))


def park(play: Field, name: str, count: int | None, model_name: str, args: Args) -> list[Vehicle]:
    model = pick_row(model_name, known_models(play), _("type of vehicle"))
    if model.homemade:
        keep_copy(play, model)
    weapons = tuple(fresh(choose_weapon(play, weapon)) for weapon in dict.fromkeys(model.weapons))
    makers = (
        nationality.side for nationality in play.content.nationalities if nationality.country == model.country
    )
    side: Side = args["side"] if args.get("side") else next(makers, "")
    at = name_place(play, args.text("at")) if args.text("at") else ""
    moving = args.text("moving", "no") != "no"
    return muster(
        play, Vehicle(0, name, model.name, side, at, weapons, moving, args.flag("hidden")), name, count
    )
