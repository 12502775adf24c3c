"""The commands that keep the lists: `add`, `set` and `remove`."""

from collections.abc import Iterable, Sequence
from typing import Any

from ryf_tui.engine import limits, stock
from ryf_tui.engine.commands import Implied
from ryf_tui.engine.crowds import filed, for_each
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.pieces import change, now
from ryf_tui.engine.records import by_id
from ryf_tui.engine.stock import ADD, REMOVE, SET
from ryf_tui.engine.wording import yes_no
from ryf_tui.games.planetfall import state as sizes
from ryf_tui.games.planetfall.commands.binding import (
    find_piece,
    find_pieces,
    find_squadron,
    given_point,
    muster,
)
from ryf_tui.games.planetfall.commands.form_defaults import Known, army_in_view, without_points
from ryf_tui.games.planetfall.commands.params import ANGLE, AT, FACING, FACTION, NAME, ONLY, PIECE, VALUE
from ryf_tui.games.planetfall.field import Field, Piece, Sight, unused_name
from ryf_tui.games.planetfall.geometry import shown
from ryf_tui.games.planetfall.rules.deployment import deploy, place_marker, set_down, shifted, stand_unplotted
from ryf_tui.games.planetfall.rules.footing import Neighbours
from ryf_tui.games.planetfall.rules.roster import enlist, remove_pieces, reprofile, withdraw
from ryf_tui.games.planetfall.rules.transports import embark, passengers
from ryf_tui.games.planetfall.state import Ground, Marker, Squadron
from ryf_tui.games.planetfall.words import TYPES, status_word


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
_PIECES = PIECE._replace(selected=True)
_SETTABLE = (stock.NAME, VALUE, ANGLE, *_OPTIONS)
_OF_MARKER = (stock.NAME, VALUE, ANGLE, ONLY, AT)


def _given(args: Args, params: Iterable[Param]) -> dict[str, Any]:
    values = args.among([param.name for param in params])
    if values.get("only") == "any":
        values["only"] = None
    return values


def _profile(squadron: Squadron, args: Args) -> dict[str, Any]:
    if len(args.wholes("dr")) > sizes.MOST_DR_STEPS:
        raise Refused(_("A DR has at most {limit} steps.").format(limit=sizes.MOST_DR_STEPS))
    profile = _given(args, _PROFILE)
    if args.get("ad") and not squadron.designators:
        profile.setdefault("designators", 1)
    return profile


def _edit(play: Field, before: Squadron, args: Args) -> Squadron:
    if ["at" in args, args.flag("reserve"), "aboard" in args].count(True) > 1:
        raise Refused(_("Fill in only one of at=, reserve= and aboard=."))
    squadron = reprofile(play, before, _profile(before, args), args.whole("models", len(before.models)))
    resized = (len(squadron.models), squadron.base) != (len(before.models), before.base)
    at, facing = given_point(play, args), args.whole("facing", squadron.facing)
    leaves_reserve = "reserve" in args and squadron.status == "reserve"
    if "aboard" in args:
        withdraw(play, squadron)
        embark(play, squadron, find_squadron(play.state, args["aboard"]))
    elif args.flag("reserve"):
        withdraw(play, squadron)
        change(play, squadron, status="reserve", transport=None, skydrop=args.get("skydrop", True))
    elif squadron.at and resized:
        set_down(play, squadron, at or squadron.at, facing, reform=True)
    elif at:
        deploy(play, squadron, at, facing)
    elif play.state.house.tape and (squadron.status == "undeployed" or leaves_reserve):
        stand_unplotted(play, squadron)
    elif leaves_reserve:
        change(play, squadron, status="undeployed")
    return change(play, squadron, facing=facing)


def add(play: Field, args: Args) -> None:
    if len(play.state.squadrons) >= limits.UNITS:
        raise Refused(_("A game has at most {limit} squadrons.").format(limit=limits.UNITS))
    army = muster(play, args.text("faction"))
    squadron = _edit(play, enlist(play, args.text("name"), army), args)
    where = shown(squadron.at) if squadron.at else status_word(squadron)
    message = N_("{who} joins {army}: {where}")
    play.say(message, outline=message, who=squadron, army=army, where=where)


def _set(play: Field, piece: Piece, given: Sequence[Param], args: Args) -> None:
    own = _OF_MARKER if isinstance(piece, Marker) else (stock.NAME, *_OPTIONS)
    wrong = [param for param in given if param not in own]
    if wrong or isinstance(piece, Ground):
        option = wrong[0] if wrong else NAME
        raise Refused(
            _("{who} has no {option} to set.").format(who=piece.name, option=f"{option.word}="),
            option=option.name,
        )
    name = unused_name(play.state, args.text("name", piece.name), piece.id)
    transport = None
    if isinstance(piece, Marker):
        marker = change(play, piece, name=name, **_given(args, (VALUE, ANGLE, ONLY)))
        if at := given_point(play, args):
            place_marker(play, marker, at)
    else:
        squadron = _edit(play, change(play, piece, name=name), args)
        transport = by_id(play.state.squadrons, squadron.transport) if "aboard" in args else None
    changes = " ".join(f"{param.word}={_written(param, args[param.name])}" for param in given)
    # The changes may name a transport, so only those who know all of that read them.
    play.say(N_("{who} changed: {changes}"), who=piece, changes=changes, about=transport)


def set_options(play: Field, args: Args) -> None:
    given = [param for param in _SETTABLE if param.name in args]
    if not given:
        raise Refused(_("Nothing has been changed."))
    state, pieces = play.state, find_pieces(play.state, args.text("piece"))
    if len(pieces) == 1 or "name" in args:
        for piece in pieces:
            _set(play, piece, given, args)
        return
    transports = [find_squadron(state, args["aboard"])] if "aboard" in args else []
    landers = filed(state.squadrons, lambda lander: {enemy for enemy, _number in lander.overflown})
    at = given_point(play, args)
    neighbours = Neighbours(state, args.number("base")) if args.keys() & {"models", "base", "at"} else None

    def concerned(piece: Piece) -> dict[str, Sequence[Squadron]]:
        if not isinstance(piece, Squadron):
            return {"squadrons": []}
        others = [*transports, *passengers(state, piece), *landers.get(piece.id, ())]
        if neighbours:
            neighbours.leave(piece)
            if lead := at or piece.at:
                others += neighbours.around([lead, *shifted(piece, lead)])
        return {"squadrons": sorted([piece, *others], key=lambda squadron: squadron.id)}

    def set_one(piece: Piece) -> None:
        _set(play, piece, given, args)
        if neighbours and isinstance(piece, Squadron):
            neighbours.enter(now(play, piece))

    for_each(play, pieces, set_one, concerned)


def remove(play: Field, args: Args) -> None:
    remove_pieces(play, find_pieces(play.state, args.text("piece")))


def _written(param: Param, value: object) -> str:
    if isinstance(value, tuple):
        return ",".join(map(str, value))
    return "" if value is None else param.written(value)


def _current(piece: Piece) -> dict[str, str]:
    values = {
        p.name: _written(p, getattr(piece, p.name, None)) for p in (NAME, FACING, VALUE, ANGLE, *_PROFILE)
    }
    if isinstance(piece, Squadron):
        values |= {"models": str(len(piece.models)), "reserve": yes_no(piece.status == "reserve")}
    return {name: Implied(text) for name, text in values.items()}


def _fill_add(sight: Sight, known: Known) -> Known:
    values = _current(Squadron(id=1, name="", army=1)) | {"name": ""}
    if not known.get("reserve") and not known.get("aboard"):
        values["at"] = sight.look.square
    army = army_in_view(sight)
    return values | {"faction": army.name if army else ""}


def _fill_set(sight: Sight, known: Known) -> Known:
    return _current(find_piece(sight.state, known.get("piece", "")))


COMMANDS = (
    ADD._replace(
        title=N_("Add squadron"),
        help=N_("Add a squadron. Its profile's figures are those of one model."),
        params=(NAME, FACTION._replace(required=True), *_OPTIONS),
        run=add,
        fill=_fill_add,
        tailor=without_points,
    ),
    SET._replace(
        es="cambiar",
        help=N_("Change squadrons or markers."),
        params=(_PIECES, *_SETTABLE),
        run=set_options,
        fill=_fill_set,
        tailor=without_points,
    ),
    REMOVE._replace(
        help=N_("Take squadrons, markers or ground out of the game."), params=(_PIECES,), run=remove
    ),
)
