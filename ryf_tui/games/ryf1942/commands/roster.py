"""The GM's edits: adding and changing units and vehicles."""

from collections.abc import Mapping, Sequence

from ryf_tui.engine.batches import mark_used
from ryf_tui.engine.commands import Implied
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import fold, listed, pick_row, split_list
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.pieces import change, change_all, in_bulk, label_of, now, put
from ryf_tui.engine.records import replace
from ryf_tui.engine.retelling import Several, come_into_sight
from ryf_tui.engine.stock import ADD, NAME, SET, UNITS
from ryf_tui.engine.unused import warn_unused
from ryf_tui.engine.wording import word, yes_no
from ryf_tui.games.ryf1942.commands.editing import with_options, with_weapons
from ryf_tui.games.ryf1942.commands.evenings import note_promotions
from ryf_tui.games.ryf1942.commands.form_defaults import Known
from ryf_tui.games.ryf1942.commands.options import FROM, OPTIONS
from ryf_tui.games.ryf1942.commands.params import COUNT, HEADING, SIDE
from ryf_tui.games.ryf1942.commands.places import name_place
from ryf_tui.games.ryf1942.commands.recruiting import (
    enlist,
    from_spec,
    park,
    regroup,
    tag_as_prepared,
    tags_in,
)
from ryf_tui.games.ryf1942.commands.selecting import select_groups, select_pieces
from ryf_tui.games.ryf1942.content import Spec
from ryf_tui.games.ryf1942.field import Field, Sight, World
from ryf_tui.games.ryf1942.rules.characters.creation import blank
from ryf_tui.games.ryf1942.rules.combat.guns import guns_of
from ryf_tui.games.ryf1942.rules.combat.reloading import drop_stale_reloads
from ryf_tui.games.ryf1942.rules.combat.sniping import end_aims_at, lose_sight
from ryf_tui.games.ryf1942.rules.combat.wounds import lay_down
from ryf_tui.games.ryf1942.rules.turns.initiative import renew_tiebreaks, roll_missing, set_initiative
from ryf_tui.games.ryf1942.rules.turns.naming import in_use, taken_names
from ryf_tui.games.ryf1942.rules.turns.narration import narrate
from ryf_tui.games.ryf1942.rules.turns.reserves import hold_back, waiting_rides
from ryf_tui.games.ryf1942.rules.vehicles.armour import wreck
from ryf_tui.games.ryf1942.rules.vehicles.crews import drive
from ryf_tui.games.ryf1942.state import Unit, Vehicle
from ryf_tui.games.ryf1942.words import COVERS, SIDES

MODEL = Param("vehicle", N_("Or a vehicle"), es="vehículo", vocabulary="models")
_DESTROYED = Param("destroyed", N_("Destroyed"), Kind.FLAG, es="destruido", in_form=False)
_AIMING = Param("aiming", N_("Aiming"), Kind.FLAG, es="apuntando", in_form=False)
_HEADING = HEADING._replace(in_form=False)
_NARRATE = Param("narrate", N_("Tell it as it happens"), Kind.FLAG, es="narrar", in_form=False, newer=True)
_PLAIN = {"name", "units", "count", "vehicle", "force", "dice", "narrate"}
_OF_PARKING = {"side", "at", "moving", "hidden"}
_OF_VEHICLES = _OF_PARKING | {"destroyed", "spare", "issued", "loaded", "heading", "reserve"}


def _only_vehicle_options(args: Args) -> None:
    if stray := sorted(args.keys() - _PLAIN - _OF_VEHICLES):
        raise Refused(_("A vehicle has no option {option}.").format(option=stray[0]))


def template_for(world: World, typed: str, side: str) -> str:
    return _template(world, typed, side).name


def _template(world: World, typed: str, side: str) -> Spec:
    """`from=rifleman side=axis` is no doubt: only one of the two riflemen is on that side."""
    templates = world.content.templates
    try:
        return pick_row(typed, templates, _("template"))
    except Refused:
        if not side:
            raise
        return pick_row(typed, [spec for spec in templates if spec.side in (side, None)], _("template"))


def add(play: Field, args: Args) -> None:
    name, count = args.text("name"), args.get("count")
    top = len(play.events)
    added: Sequence[Unit | Vehicle]
    if "vehicle" in args:
        _only_vehicle_options(args)
        added = park(play, name, count, args.text("vehicle"), args)
        with in_bulk(play, Vehicle):
            for vehicle in added:
                _set_vehicle(play, vehicle, Args(args.among(_OF_VEHICLES - _OF_PARKING)))
    else:
        warn_unused(play, args, HEADING)
        pattern, tags = blank(name), []
        if "from" in args:
            template = _template(play, args.text("from"), args.text("side"))
            pattern, tags = replace(from_spec(play, template), name=name), tags_in(play, template)
        pattern = with_options(play, pattern, args)
        added = enlist(play, pattern, name, count, args.text("squad", pattern.squad), args.get("init"))
        tag_as_prepared(play, [(added, tags)])
        if play.state.round:
            roll_missing(play)
    play.say(
        N_("Added: {names}"), names=listed([piece.name for piece in added]), several=_appearing(play, added)
    )
    play.lift_last(top)


def set_options(play: Field, args: Args) -> None:
    pieces = select_pieces(play.state, args.text("units"), reserves=True)
    given = [param for param in _SETTINGS if param.name in args]
    if not given:
        raise Refused(_("Say what to change, as hp=12 or cover=large."))
    units = [piece for piece in pieces if isinstance(piece, Unit)]
    if units and ("destroyed" in args or args.flag("aiming")):
        raise Refused(_("destroyed is for vehicles, and aiming takes only no."))
    if len(units) == len(pieces):
        warn_unused(play, args, HEADING)
    put(play, [with_options(play, unit, args) for unit in units])
    for piece in pieces:
        if isinstance(piece, Vehicle):
            _set_vehicle(play, piece, args)
    narrated = args.flag("narrate") and _narrated(play, pieces, args.among([param.name for param in given]))
    if units:
        _follow_through(play, units, args)
    drop_stale_reloads(play, pieces if "loaded" in args or "magazine" in args else ())
    if "name" in args:
        _rename(play, args.text("units"), pieces, args.text("name"))
    if narrated:
        return
    changes = " ".join(f"{param.word}={param.written(args[param.name])}" for param in given)
    revealed = _appearing(play, [piece for piece in pieces if piece.hidden])
    names = listed([piece.name for piece in pieces], 3)
    play.say("{names}: {changes}", names=names, changes=changes, several=revealed)
    note_promotions(play, units)


def _narrated(play: Field, pieces: Sequence[Unit | Vehicle], changes: Mapping[str, object]) -> bool:
    """Whether that says all of it."""
    told = [narrate(play, now(play, piece), *change) for piece in pieces for change in changes.items()]
    return all(told)


def _appearing(play: Field, pieces: Sequence[Unit | Vehicle]) -> Several:
    """What the players read of these in a fight. In fog they are told when one comes into view."""
    told = play.state.round and not play.state.foggy
    return come_into_sight([now(play, piece) for piece in pieces] if told else ())


def _follow_through(play: Field, units: Sequence[Unit], args: Args) -> None:
    """What the new options mean for the order, the aims and the others."""
    ids = {unit.id for unit in units}
    if "aiming" in args:
        change_all(play, units, aim=None)
    if "squad" in args:
        regroup(play, units, args.text("squad"))
    if "init" in args:
        set_initiative(play, units, args.whole("init"))
    elif "D" in args or "P" in args:
        renew_tiebreaks(play, units)
    if args.flag("hidden"):
        end_aims_at(play, ids)
    _follow_reserve(play, [now(play, unit) for unit in units], args)
    for unit in play.state.units:
        if unit.id in ids and not unit.standing:
            lay_down(play, unit)
    lose_sight(play)


def _set_vehicle(play: Field, vehicle: Vehicle, args: Args) -> None:
    _only_vehicle_options(args)
    changes = args.among(("side", "hidden", "destroyed", "heading"))
    if "moving" in args:
        changes["moving"] = args.text("moving") != "no"
    change(play, vehicle, weapons=with_weapons(play, vehicle.name, vehicle.weapons, args), **changes)
    if "at" in args:
        drive(play, vehicle, name_place(play, args.text("at")))
    if args.flag("destroyed"):
        wreck(play, vehicle)
    if "reserve" in args and args.flag("reserve") != vehicle.reserve:
        crew = play.state.riders(vehicle)
        change(play, vehicle, reserve=args.flag("reserve"))
        change_all(play, crew, reserve=args.flag("reserve"))
        _follow_reserve(play, crew, args)


def _follow_reserve(play: Field, units: Sequence[Unit], args: Args) -> None:
    if args.flag("reserve"):
        hold_back(play, units)
    elif "reserve" in args:
        # A crew brings its vehicle.
        change_all(play, waiting_rides(play.state, units), reserve=False)
        if play.state.round:
            roll_missing(play)


def _rename(play: Field, typed: str, pieces: Sequence[Unit | Vehicle], name: str) -> None:
    squads = {unit.squad for unit in play.state.units if unit.squad}
    chosen = select_groups(play.state, typed, reserves=True)
    is_squad = len(chosen) == 1 and chosen[0].names[0] in squads
    if not is_squad and len(pieces) > 1:
        raise Refused(_("Rename one unit, vehicle or squad at a time."))
    old = chosen[0].names[0] if is_squad else pieces[0].name
    if fold(name) in taken_names(play.state) - {fold(old)}:
        raise in_use(name)
    change_all(play, pieces, **{"squad" if is_squad else "name": name})
    mark_used(play, name)
    for unit in play.state.units:
        targets = split_list(unit.last_attack.get("targets", ""), [old])
        if old in targets:
            renamed = ",".join(name if target == old else target for target in targets)
            change(play, unit, last_attack=unit.last_attack | {"targets": renamed})


def _as_options(world: World, unit: Unit) -> dict[str, str]:
    """A unit's present options, for a form to show."""
    values: dict[str, object] = {"ranged": 0, "heavy": 0, **unit.skills, "init": unit.initiative}
    values |= {
        name: getattr(unit, name) for name in ("at", "squad", "F", "D", "I", "P", "hp", "level", "alias")
    }
    values |= {name: yes_no(getattr(unit, name)) for name in ("pc", "hidden", "unaware", "fled", "captured")}
    values |= {"side": word(SIDES, unit.side), "cover": word(COVERS, unit.cover)}
    values["reserve"] = yes_no(unit.reserve)
    values["rank"] = label_of(world.content.ranks, unit.rank)
    for gun in guns_of(world, unit)[:1]:
        held = gun.held
        values |= {
            "weapon": gun.name,
            "loaded": held.loaded,
            "spare": held.spare,
            "scope": yes_no(held.scope),
        }
    return {name: Implied(value) for name, value in values.items() if value is not None}


def _fill_add(sight: Sight, known: Known) -> Known:
    pattern = blank("?")
    if "from" in known:
        side = str(SIDE.read(known["side"])) if "side" in known else ""
        pattern = from_spec(Field.scratch(sight.state, sight.content), _template(sight, known["from"], side))
    return _as_options(sight, pattern) | {"at": sight.look.square}


def _fill_set(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    pieces = select_pieces(sight.state, known.get("units", ""), reserves=True)
    if isinstance(pieces[0], Vehicle):
        flags = {name: Implied(yes_no(getattr(pieces[0], name))) for name in ("hidden", "reserve")}
        return {"at": Implied(pieces[0].at), **flags}
    shown = [_as_options(sight, unit) for unit in pieces[:20] if isinstance(unit, Unit)]
    return {
        name: value for name, value in shown[0].items() if all(other.get(name) == value for other in shown)
    }


_SHOWN_IN_SET = ("hp", "loaded", "fled", "captured")
_SETTINGS = (
    *(param._replace(in_form=True) for param in OPTIONS if param.name in _SHOWN_IN_SET),
    *(param for param in OPTIONS if param.name not in (*_SHOWN_IN_SET, "alias")),
    *(param._replace(in_form=True) for param in OPTIONS if param.name == "alias"),
    NAME._replace(label=N_("New name")),
    _DESTROYED,
    _AIMING,
    _HEADING,
)
COMMANDS = (
    ADD._replace(
        help=N_("Add units, from a template or from figures, or a vehicle."),
        params=(NAME.argument(), FROM, MODEL, COUNT, *OPTIONS, _HEADING),
        run=add,
        rolls=True,
        fill=_fill_add,
    ),
    SET._replace(
        help=N_("Change any option of units or vehicles."),
        params=(UNITS._replace(vocabulary="targets"), *_SETTINGS, _NARRATE),
        run=set_options,
        aliases=("edit",),
        fill=_fill_set,
    ),
)
