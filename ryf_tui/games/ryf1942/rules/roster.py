"""The GM's edits: adding and changing units and vehicles."""

from collections.abc import Mapping, Sequence

from ryf_tui.engine import batches
from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import fold, listed, pick_row, split_list
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.records import replace
from ryf_tui.engine.wording import figure, yes_no
from ryf_tui.games.ryf1942.field import Field, Sight, World, change, label_of, put
from ryf_tui.games.ryf1942.rules import guns, naming, places, recruiting
from ryf_tui.games.ryf1942.rules.arming import COUNT, drop_stale_reloads
from ryf_tui.games.ryf1942.rules.blasts import wreck
from ryf_tui.games.ryf1942.rules.fires import lose_sight
from ryf_tui.games.ryf1942.rules.initiative import by_turn, roll_missing
from ryf_tui.games.ryf1942.rules.movement import drive
from ryf_tui.games.ryf1942.rules.options import OPTIONS, with_options, with_weapons
from ryf_tui.games.ryf1942.rules.selecting import find_group, select_pieces
from ryf_tui.games.ryf1942.rules.wounds import lay_down
from ryf_tui.games.ryf1942.state import Unit, Vehicle
from ryf_tui.games.ryf1942.words import COVER, SIDE, UNITS, choice_word

NAME = Param("name", N_("Name"), Kind.NAME, es="nombre")
FROM = Param("from", N_("Template"), es="plantilla", aliases=("template",), vocabulary="templates")
MODEL = Param("vehicle", N_("Or a vehicle"), es="vehículo", vocabulary="models")
_DESTROYED = Param("destroyed", N_("Destroyed"), Kind.FLAG, es="destruido", in_form=False)
_AIMING = Param("aiming", N_("Aiming"), Kind.FLAG, es="apuntando", in_form=False)
_PLAIN = {"name", "units", "count", "vehicle", "force", "dice"}
_OF_VEHICLES = {"side", "at", "hidden", "moving", "destroyed", "spare", "loaded"}


def _only_vehicle_options(args: Args) -> None:
    if stray := sorted(args.keys() - _PLAIN - _OF_VEHICLES):
        raise Refused(_("A vehicle has no option {option}.").format(option=stray[0]))


def template_for(world: World, typed: str, side: str) -> str:
    """`from=rifleman side=axis` is no doubt: only one of the two riflemen is on that side."""
    templates = world.content.templates
    try:
        return pick_row(typed, templates, _("template")).name
    except Refused:
        if not side:
            raise
        return pick_row(typed, [spec for spec in templates if spec.side in (side, None)], _("template")).name


def add(play: Field, args: Args) -> None:
    name, count = args.text("name"), args.get("count")
    top = len(play.events)
    added: Sequence[Unit | Vehicle]
    if "vehicle" in args:
        _only_vehicle_options(args)
        added = recruiting.park(play, name, count, args.text("vehicle"), args)
    else:
        pattern = recruiting.blank(name)
        if "from" in args:
            template = template_for(play, args.text("from"), args.text("side"))
            pattern = replace(
                recruiting.from_spec(play, pick_row(template, play.content.templates, "")), name=name
            )
        pattern = with_options(play, pattern, args)
        added = recruiting.enlist(
            play, pattern, name, count, args.text("squad", pattern.squad), args.get("init")
        )
        if play.state.round:
            roll_missing(play)
    play.note(N_("Added: {names}"), names=listed([piece.name for piece in added]))
    play.lift_last(top)


def set_options(play: Field, args: Args) -> None:
    pieces = select_pieces(play.state, args.text("units"))
    given = [param for param in _SETTINGS if param.name in args]
    if not given:
        raise Refused(_("Say what to change, as hp=12 or cover=large."))
    units = [piece for piece in pieces if isinstance(piece, Unit)]
    if units and ("destroyed" in args or args.flag("aiming")):
        raise Refused(_("destroyed is for vehicles, and aiming takes only no."))
    put(
        play,
        [
            replace(with_options(play, unit, args), **({"aim": None} if "aiming" in args else {}))
            for unit in units
        ],
    )
    for vehicle in (piece for piece in pieces if isinstance(piece, Vehicle)):
        _set_vehicle(play, vehicle, args)
    if units:
        _follow_through(play, units, args)
    drop_stale_reloads(play, pieces if "loaded" in args or "magazine" in args else ())
    if "name" in args:
        _rename(play, args.text("units"), pieces, args.text("name"))
    changes = " ".join(f"{param.word}={_shown(param, args[param.name])}" for param in given)
    play.note("{names}: {changes}", names=listed([piece.name for piece in pieces], 3), changes=changes)


def _shown(param: Param, value: object) -> str:
    if isinstance(value, float):
        return figure(value)
    return yes_no(value) if isinstance(value, bool) else choice_word(param, str(value))


def _follow_through(play: Field, units: Sequence[Unit], args: Args) -> None:
    """What the new options mean for the order, the aims and the others."""
    ids = {unit.id for unit in units}
    if "squad" in args:
        recruiting.regroup(play, units, args.text("squad"))
    if "init" in args:
        recruiting.set_initiative(play, units, args.whole("init"))
    elif "D" in args or "P" in args:
        for first, *rest in by_turn([unit for unit in play.state.units if unit.initiative is not None]):
            if first.id in ids:
                put(play, (replace(u, tiebreak=(first.D + first.P, u.tiebreak[1])) for u in (first, *rest)))
    if args.flag("hidden"):
        put(
            play,
            (replace(unit, aim=None) for unit in play.state.units if unit.aim and unit.aim.target in ids),
        )
    for unit in [unit for unit in play.state.units if unit.id in ids and not unit.standing]:
        lay_down(play, unit)
    lose_sight(play)


def _set_vehicle(play: Field, vehicle: Vehicle, args: Args) -> None:
    _only_vehicle_options(args)
    changes = {name: args[name] for name in ("side", "hidden", "destroyed") if name in args}
    changes |= {"moving": args.text("moving") != "no"} if "moving" in args else {}
    change(play, vehicle, weapons=with_weapons(play, vehicle.name, vehicle.weapons, args), **changes)
    if "at" in args:
        drive(play, vehicle, places.name_place(play, args.text("at")))
    if args.flag("destroyed"):
        wreck(play, vehicle)


def _rename(play: Field, typed: str, pieces: Sequence[Unit | Vehicle], name: str) -> None:
    old = find_group(play.state, typed).names[0] if len(pieces) == 1 or "," not in typed else ""
    is_squad = any(unit.squad == old for unit in play.state.units) and old
    if not is_squad and len(pieces) > 1:
        raise Refused(_("Rename one unit, vehicle or squad at a time."))
    old = old if is_squad else pieces[0].name
    if fold(name) in naming.taken_names(play.state) - {fold(old)}:
        raise naming.in_use(name)
    for piece in pieces:
        change(play, piece, **{"squad" if is_squad else "name": name})
    batches.mark_used(play, name)
    for unit in play.state.units:
        if old in (targets := split_list(unit.last_attack.get("targets", ""), [old])):
            change(
                play,
                unit,
                last_attack=unit.last_attack
                | {"targets": ",".join(name if t == old else t for t in targets)},
            )


def _as_options(world: World, unit: Unit) -> dict[str, str]:
    """A unit's present options, for a form to show."""
    values: dict[str, object] = {
        name: getattr(unit, name) for name in ("at", "squad", "F", "D", "I", "P", "hp", "level")
    }
    values |= {name: yes_no(getattr(unit, name)) for name in ("pc", "hidden", "unaware", "fled", "captured")}
    values |= {
        "side": choice_word(SIDE, unit.side),
        "cover": choice_word(COVER, unit.cover),
        "init": unit.initiative,
    }
    values |= {"rank": label_of(world.content.ranks, unit.rank), "ranged": 0, "heavy": 0, **unit.skills}
    for gun in guns.guns_of(world, unit)[:1]:
        values |= {
            "weapon": gun.name,
            "loaded": gun.held.loaded,
            "spare": gun.held.spare,
            "scope": yes_no(gun.held.scope),
        }
    return {name: Implied(value) for name, value in values.items() if value is not None}


def _fill_add(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    pattern = recruiting.blank("?")
    if "from" in known:
        side = str(SIDE.read(known["side"])) if "side" in known else ""
        spec = pick_row(template_for(sight, known["from"], side), sight.content.templates, "")
        pattern = recruiting.from_spec(Field.scratch(sight.state, sight.content), spec)
    return _as_options(sight, pattern) | {"at": sight.look.square}


def _fill_set(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    pieces = select_pieces(sight.state, known.get("units", ""))
    if isinstance(pieces[0], Vehicle):
        return {"at": Implied(pieces[0].at), "hidden": Implied(yes_no(pieces[0].hidden))}
    shown = [_as_options(sight, unit) for unit in pieces[:20] if isinstance(unit, Unit)]
    return {
        name: value for name, value in shown[0].items() if all(other.get(name) == value for other in shown)
    }


_SHOWN_IN_SET = ("hp", "loaded", "fled", "captured")
_SETTINGS = (
    *(param._replace(in_form=True) for param in OPTIONS if param.name in _SHOWN_IN_SET),
    *(param for param in OPTIONS if param.name not in _SHOWN_IN_SET),
    NAME._replace(label=N_("New name")),
    _DESTROYED,
    _AIMING,
)

COMMANDS = (
    Command(
        "add",
        "añadir",
        N_("Add"),
        N_("Add units, from a template or from figures, or a vehicle."),
        (NAME.argument(), FROM, MODEL, COUNT, *OPTIONS),
        add,
        key="A",
        rolls=True,
        fill=_fill_add,
    ),
    Command(
        "set",
        "editar",
        N_("Edit"),
        N_("Change any option of units or vehicles."),
        (UNITS._replace(vocabulary="targets"), *_SETTINGS),
        set_options,
        key="e",
        aliases=("edit",),
        fill=_fill_set,
    ),
)
