"""Which piece a form proposes, from what is typed, selected or under the map's cursor."""

from collections.abc import Iterable, Mapping
from math import dist

from ryf_tui.engine.names import fold
from ryf_tui.engine.params import Param
from ryf_tui.engine.wording import yes_no
from ryf_tui.games.planetfall.commands.binding import find_marker, find_squadron, read_point
from ryf_tui.games.planetfall.commands.params import ASK, AVOID, REROLL
from ryf_tui.games.planetfall.field import Piece, Sight
from ryf_tui.games.planetfall.rules.designators import in_range, unused
from ryf_tui.games.planetfall.state import Army, Ground, Marker, Squadron, State

Known = Mapping[str, str]

_HALF_A_DIAGONAL = 0.71
_OF_THE_MAP = ("at", "facing", "angle", "base", "range")


def selected(sight: Sight) -> Piece | None:
    return next((piece for piece in sight.state.pieces if str(piece.id) == sight.look.selected), None)


def chosen(sight: Sight, typed: str | None, candidates: Iterable[Squadron]) -> Squadron | None:
    """The squadron that was typed, or else the selected or the first of the candidates."""
    if typed:
        return find_squadron(sight.state, typed)
    pool = list(candidates)
    first = pool[0] if pool else None
    return next((squadron for squadron in pool if str(squadron.id) == sight.look.selected), first)


def fill_squadron(sight: Sight, known: Known) -> Known:
    squadron = chosen(sight, known.get("squadron"), (s for s in sight.state.squadrons if s.on_table))
    return {"squadron": squadron.name} if squadron else {}


def army_in_view(sight: Sight) -> Army | None:
    piece = selected(sight)
    if piece and not isinstance(piece, Ground):
        return sight.state.army(piece.army)
    return sight.state.armies[-1] if sight.state.armies else None


def proposed_name(state: State, stem: str) -> str:
    taken = {fold(piece.name) for piece in state.pieces}
    number = 1
    while fold(f"{stem} {number}") in taken:
        number += 1
    return f"{stem} {number}"


def pointed_marker(sight: Sight, typed: str | None) -> Marker | None:
    """The marker that was typed, or is under the map's cursor, or is selected."""
    state = sight.state
    if typed:
        return find_marker(state, typed)
    if sight.look.square:
        here = read_point(state, sight.look.square)
        near = [(dist(m.at, here), m.id, m) for m in state.markers if m.at and not m.spent]
        if near and min(near)[0] <= state.scale * _HALF_A_DIAGONAL:
            return min(near)[2]
    piece = selected(sight)
    return piece if isinstance(piece, Marker) else None


def spotter(sight: Sight, known: Known, marker: Marker | None) -> Squadron | None:
    """Who would best use a designator now."""
    state = sight.state
    may_act = [s for s in state.squadrons if s.on_table and (not s.activated or s.id == state.active)]
    able = [squadron for squadron in may_act if unused(squadron)]
    if marker:
        able = [squadron for squadron in able if squadron.army == marker.army and in_range(squadron, marker)]
    able.sort(key=lambda squadron: (squadron.id != state.active, squadron.army != state.turn))
    return chosen(sight, known.get("by"), able)


def without_points(sight: Sight, params: tuple[Param, ...]) -> tuple[Param, ...]:
    """With a tape, a form asks for nothing that only the map needs."""
    return tuple(param for param in params if not (sight.state.house.tape and param.name in _OF_THE_MAP))


def needing_a_point(sight: Sight, params: tuple[Param, ...]) -> tuple[Param, ...]:
    return tuple(p._replace(required=True) if p.name == "at" else p for p in without_points(sight, params))


def offer_of_reroll(marker: Marker, known: Known) -> Known:
    """A zeroed marker stops at its first die, unless the choice or the later dice have been typed already."""
    faces = known.get("dice", "").replace(",", " ").split()
    decided = "avoid" in known or "reroll" in known or len(faces) > 1
    return {"ask": yes_no(True)} if marker.zeroed and not decided else {}


def scatter_form(sight: Sight, params: tuple[Param, ...]) -> tuple[Param, ...]:
    """The fields for a re-roll wait until some marker is zeroed."""
    zeroed = any(marker.zeroed and not marker.spent for marker in sight.state.markers)
    return tuple(p for p in without_points(sight, params) if zeroed or p not in (ASK, AVOID, REROLL))
