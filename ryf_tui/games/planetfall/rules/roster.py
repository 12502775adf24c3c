"""Adding squadrons, and changing or removing any piece."""

from ryf_tui.engine import limits
from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import split_list
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.records import replace, without
from ryf_tui.engine.wording import figure
from ryf_tui.games.planetfall import state as sizes
from ryf_tui.games.planetfall.field import (
    Field,
    Known,
    Piece,
    Sight,
    change,
    find_piece,
    find_squadron,
    new_id,
    unused_name,
)
from ryf_tui.games.planetfall.geometry import read_point, shown
from ryf_tui.games.planetfall.rules.activations import pass_turn
from ryf_tui.games.planetfall.rules.armies import army_in_view, muster
from ryf_tui.games.planetfall.rules.casualties import call_off, passengers
from ryf_tui.games.planetfall.rules.deployment import PIECE, deploy, place_marker, set_down
from ryf_tui.games.planetfall.rules.footing import Footing
from ryf_tui.games.planetfall.state import Ground, Marker, Model, Squadron, State
from ryf_tui.games.planetfall.words import (
    ANGLE,
    AT,
    FACING,
    FACTION,
    NAME,
    ONLY,
    TYPES,
    VALUE,
    status_word,
    word,
)


def _figure(name: str, label: str, es: str, high: int = sizes.MOST_FIGURE) -> Param:
    return Param(name, label, Kind.WHOLE, es=es, low=0, high=high)


_PROFILE = (
    Param("helix", N_("Helix"), Kind.NAME, es="hélice", vocabulary="helixes"),
    Param("type", N_("Type"), Kind.CHOICE, es="tipo", choices=TYPES),
    Param("base", N_('Base "'), Kind.NUMBER, es="peana", low=sizes.SMALLEST_BASE, high=sizes.LARGEST_BASE),
    Param("dr", N_("DR, as 6,5"), Kind.WHOLES, es="dr", low=1, high=sizes.MOST_FIGURE),
    _figure("cqb", N_("CQB"), "cqb"),
    Param("skydrop", N_("Sky Drop"), Kind.FLAG, es="desembarco"),
    Param("assault", N_("Assault Vehicle"), Kind.FLAG, es="asalto"),
    _figure("nexus", N_("Drop Nexus"), "nexo"),
    ONLY,
    _figure("support", N_("Artillery Support"), "apoyo"),
    _figure("ad", N_("Designator AD"), "ad"),
    Param("range", N_('Its range "'), Kind.NUMBER, es="alcance", low=0, high=sizes.LARGEST_TABLE),
    _figure("designators", N_("Designators each"), "designadores", sizes.MOST_DESIGNATORS),
)
_MODELS = Param("models", N_("Models"), Kind.WHOLE, es="miniaturas", low=1, high=sizes.MOST_MODELS)
_RESERVE = Param("reserve", N_("In reserve"), Kind.FLAG, es="reserva")
_ABOARD = Param("aboard", N_("Aboard"), es="abordo", vocabulary="squadrons")
_OPTIONS = (_MODELS, AT, FACING, _RESERVE, _ABOARD, *_PROFILE)


def _reprofile(play: Field, squadron: Squadron, args: Args) -> Squadron:
    changes = {param.name: args[param.name] for param in _PROFILE if param.name in args}
    if len(args.wholes("dr")) > sizes.MOST_DR_STEPS:
        raise Refused(_("A DR has at most {limit} steps.").format(limit=sizes.MOST_DR_STEPS))
    if changes.get("only") == "any":
        changes["only"] = None
    if args.get("ad") and not squadron.designators:
        changes.setdefault("designators", 1)
    squadron = change(play, squadron, **changes)
    last = max(1, len(squadron.dr)) - 1
    models = [m if m.destroyed else replace(m, damage=min(m.damage, last)) for m in squadron.models]
    count = args.whole("models", len(models))
    models = (models + [Model(squadron.models[0].at, destroyed=squadron.gone)] * count)[:count]
    if not squadron.gone and all(model.destroyed for model in models):
        raise Refused(_("That would leave {who} only destroyed models.").format(who=squadron.name))
    if count < len(squadron.models):
        _forget(play, squadron)
    return change(play, squadron, models=tuple(models))


def _forget(play: Field, squadron: Squadron) -> None:
    call_off(play, squadron)
    for other in play.state.squadrons:
        if other.overflown:
            change(play, other, overflown=tuple(pair for pair in other.overflown if pair[0] != squadron.id))


def _embark(play: Field, squadron: Squadron, transport: Squadron) -> Squadron:
    if (
        transport.id == squadron.id
        or transport.transport
        or transport.gone
        or passengers(play.state, squadron)
    ):
        raise Refused(
            _("{transport} cannot carry {who}.").format(transport=transport.name, who=squadron.name)
        )
    other_army = _("{transport} is in another army.").format(transport=transport.name)
    play.object_to(other_army * (transport.army != squadron.army))
    return change(play, squadron, status="aboard", transport=transport.id)


def _edit(play: Field, before: Squadron, args: Args) -> Squadron:
    if ("at" in args) + args.flag("reserve") + ("aboard" in args) > 1:
        raise Refused(_("Give only one of at, reserve and aboard."))
    squadron = _reprofile(play, before, args)
    Footing(State(house=play.state.house), squadron).check_size()
    resized = (len(squadron.models), squadron.base) != (len(before.models), before.base)
    if squadron.at and resized and not (args.flag("reserve") or "aboard" in args):
        at = read_point(play.state, args["at"]) if "at" in args else squadron.at
        return set_down(play, squadron, at, args.get("facing"), reform=True)
    if "at" in args:
        return deploy(play, squadron, read_point(play.state, args["at"]), args.get("facing"))
    if args.flag("reserve") or "aboard" in args:
        if squadron.gone:
            raise Refused(_("{who} has been destroyed.").format(who=squadron.name))
        call_off(play, squadron)
    if "aboard" in args:
        squadron = _embark(play, squadron, find_squadron(play.state, args["aboard"]))
    elif args.flag("reserve"):
        squadron = change(play, squadron, status="reserve", transport=None, skydrop=args.get("skydrop", True))
    elif "reserve" in args and squadron.status == "reserve":
        squadron = change(play, squadron, status="undeployed")
    return change(play, squadron, facing=args.whole("facing", squadron.facing))


def add(play: Field, args: Args) -> None:
    if len(play.state.squadrons) >= limits.UNITS:
        raise Refused(_("A game has at most {limit} squadrons.").format(limit=limits.UNITS))
    army = muster(play, args.text("faction"))
    squadron = Squadron(id=new_id(play), name=unused_name(play.state, args.text("name")), army=army.id)
    play.update(squadrons=(*play.state.squadrons, squadron))
    squadron = _edit(play, squadron, args)
    where = shown(squadron.at) if squadron.at else status_word(squadron)
    play.say(N_("{who} joins {army}: {where}"), who=squadron, army=army, where=where)


def _pieces(state: State, typed: str) -> list[Piece]:
    names = split_list(typed, (piece.name for piece in state.pieces))
    return list(dict.fromkeys(find_piece(state, name) for name in names or [typed]))


def set_options(play: Field, args: Args) -> None:
    given = [param for param in _SET[1:] if param.name in args]
    if not given:
        raise Refused(_("Give at least one option to change."))
    for piece in _pieces(play.state, args.text("piece")):
        own = (
            ("name", "value", "angle", "only", "at")
            if isinstance(piece, Marker)
            else ("name", *(p.name for p in _OPTIONS))
        )
        wrong = [param.word for param in given if param.name not in own]
        if wrong or isinstance(piece, Ground):
            raise Refused(
                _("{who} has no {option} to set.").format(who=piece.name, option=(wrong or [NAME.word])[0])
            )
        name = unused_name(play.state, args.text("name", piece.name), piece.id)
        if isinstance(piece, Marker):
            only = args.get("only", piece.only)
            value, angle = args.whole("value", piece.value), args.whole("angle", piece.angle)
            only = None if only == "any" else only
            marker = change(play, piece, name=name, value=value, angle=angle, only=only)
            if "at" in args:
                place_marker(play, marker, read_point(play.state, args["at"]))
        else:
            _edit(play, change(play, piece, name=name), args)
        changes = " ".join(f"{param.word}={_text(param, args[param.name])}" for param in given)
        play.note(N_("{who} changed: {changes}"), who=piece, changes=changes)


def remove(play: Field, args: Args) -> None:
    for piece in _pieces(play.state, args.text("piece")):
        if isinstance(piece, Squadron):
            _forget(play, piece)
            for rider in passengers(play.state, piece):
                change(play, rider, status="undeployed", transport=None)
        state = play.state
        play.update(
            squadrons=without(state.squadrons, piece),
            markers=without(state.markers, piece),
            ground=without(state.ground, piece),
        )
        play.note(N_("{who} is removed"), who=piece)
        if state.active == piece.id:
            pass_turn(play, args)


def _text(param: Param, value: object) -> str:
    if isinstance(value, bool):
        return _("yes") if value else _("no")
    if isinstance(value, tuple):
        return ",".join(map(str, value))
    if isinstance(value, int | float):
        return figure(value)
    return word(dict(param.choices), str(value)) if value and param.choices else str(value or "")


def _current(piece: Piece) -> dict[str, str]:
    values = {p.name: _text(p, getattr(piece, p.name, "")) for p in (NAME, FACING, VALUE, ANGLE, *_PROFILE)}
    if isinstance(piece, Squadron):
        values |= {"models": str(len(piece.models)), "reserve": _text(_RESERVE, piece.status == "reserve")}
    return {name: Implied(text) for name, text in values.items()}


def _fill_add(sight: Sight, known: Known) -> Known:
    values = _current(Squadron(id=1, name="", army=1)) | {"name": ""}
    if not known.get("reserve") and not known.get("aboard"):
        values["at"] = sight.look.square
    army = army_in_view(sight)
    return values | {"faction": army.name if army else ""}


def _fill_set(sight: Sight, known: Known) -> Known:
    return _current(find_piece(sight.state, known.get("piece", "")))


_PIECES = PIECE._replace(selected=True)
_SET = (_PIECES, NAME._replace(positional=False, required=False), VALUE, ANGLE, *_OPTIONS)

COMMANDS = (
    Command(
        "add",
        "añadir",
        N_("Add squadron"),
        N_("Add a squadron. Its profile's figures are those of one model."),
        (NAME, FACTION._replace(required=True), *_OPTIONS),
        add,
        key="A",
        fill=_fill_add,
    ),
    Command(
        "set",
        "cambiar",
        N_("Edit"),
        N_("Change squadrons or markers."),
        _SET,
        set_options,
        key="e",
        fill=_fill_set,
    ),
    Command(
        "remove",
        "quitar",
        N_("Remove"),
        N_("Take squadrons, markers or ground out of the game."),
        (_PIECES,),
        remove,
        key="X",
    ),
)
