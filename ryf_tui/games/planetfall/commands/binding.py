"""From typed names and points to the pieces and places that they mean."""

import re

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import _
from ryf_tui.engine.names import matches, pick, pick_row
from ryf_tui.engine.params import Args
from ryf_tui.engine.selection import Directory, each_alone, once_each
from ryf_tui.engine.unused import warn_unused
from ryf_tui.games.planetfall.commands.params import ASK, AVOID, several
from ryf_tui.games.planetfall.field import Field, Piece
from ryf_tui.games.planetfall.geometry import off_table, on_table, rounded
from ryf_tui.games.planetfall.rules.activations import refuse_while_held
from ryf_tui.games.planetfall.rules.armies import army_of
from ryf_tui.games.planetfall.rules.scatter import Aim, aim_from, check_aim
from ryf_tui.games.planetfall.state import Army, Marker, MarkerKind, Point, Squadron, State
from ryf_tui.games.planetfall.words import SIDES

_POINT = re.compile(r"(-?[0-9]{1,6}(?:\.[0-9]{1,9})?) *[,;] *(-?[0-9]{1,6}(?:\.[0-9]{1,9})?)")


def read_point(state: State, text: str, option: str = "at") -> Point:
    found = _POINT.fullmatch(text.strip())
    if not found:
        raise Refused(
            _('Expected a point in inches such as 24,12.5, not "{text}".').format(text=text), option=option
        )
    at = rounded(float(found[1]), float(found[2]))
    if not on_table(state, at):
        raise Refused(off_table(state, at), option=option)
    return at


def given_point(play: Field, args: Args, name: str = "at") -> Point | None:
    return read_point(play.state, args[name], name) if name in args else None


def needed_point(play: Field, args: Args) -> Point | None:
    """Only with a tape may it be left out."""
    if "at" not in args and not play.state.house.tape:
        raise Refused(_("Fill in at= with a point such as 24,12.5, or measure by tape (H)."), option="at")
    return given_point(play, args)


def find_squadron(state: State, typed: str) -> Squadron:
    return pick(typed, state.squadrons, lambda squadron: [squadron.name], _("squadron"))


def find_marker(state: State, typed: str) -> Marker:
    return pick(typed, state.markers, lambda marker: [marker.name], _("marker"))


def find_piece(state: State, typed: str) -> Piece:
    return pick(typed, state.pieces, lambda piece: [piece.name], _("piece"))


def find_pieces(state: State, typed: str) -> list[Piece]:
    """Names joined by commas. `Drop` is all of `Drop 1`, `Drop 2` and so on."""
    directory = Directory(each_alone(state.pieces), _("piece"), batched=state.pieces)
    groups = directory.groups(typed) or [directory.group(typed)]
    return once_each(piece for group in groups for piece in group.members)


def find_squadrons(state: State, typed: str) -> list[Squadron]:
    return Directory(each_alone(state.squadrons), _("squadron"), batched=state.squadrons).pieces(typed)


def find_army(state: State, typed: str) -> Army:
    return pick(typed, state.armies, lambda army: [army.name], _("army"))


def muster(play: Field, typed: str) -> Army:
    """The army with that name, or the one of that faction, which is raised if there is none."""
    if matches(typed, play.state.armies, lambda army: [army.name]):
        return find_army(play.state, typed)
    return army_of(play, pick_row(typed, play.content.factions, _("faction")))


def asks_first(play: Field, aim: Aim, args: Args) -> bool:
    """Whether to stop at the die of direction. A re-roll that was chosen beforehand needs no asking."""
    if aim.avoid or not aim.marker.zeroed:
        warn_unused(play, args, ASK)
        return False
    return args.flag("ask")


def take_aim(play: Field, marker: Marker, kind: MarkerKind, args: Args) -> Aim:
    refuse_while_held(play.state)
    avoid = tuple(SIDES) if args.flag("reroll") else several(args, AVOID, SIDES)
    aim = aim_from(play.state, marker, args.text("side", "N"), avoid)
    check_aim(play, aim, kind)
    return aim
