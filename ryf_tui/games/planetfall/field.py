"""Finding and changing the pieces of a game, for every rule."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import _
from ryf_tui.engine.names import fold, pick
from ryf_tui.engine.play import Play
from ryf_tui.engine.records import by_id, replace, swap
from ryf_tui.engine.view import Scene
from ryf_tui.games.planetfall.content import Content
from ryf_tui.games.planetfall.state import Army, Ground, Marker, Point, Squadron, State
from ryf_tui.games.planetfall.words import status_word

Field = Play[State, Content]
Sight = Scene[State, Content]
Piece = Marker | Squadron | Ground
Known = Mapping[str, str]

T = TypeVar("T", Army, Squadron, Marker)
_LISTS = {Army: "armies", Squadron: "squadrons", Marker: "markers"}


def change(play: Field, record: T, **changes: object) -> T:
    """Change the record as it now stands in the state, and return the new one."""
    name = _LISTS[type(record)]
    records = getattr(play.state, name)
    changed: T = replace(by_id(records, record.id) or record, **changes)
    play.update(**{name: swap(records, changed)})
    return changed


def new_id(play: Field) -> int:
    play.update(last_id=play.state.last_id + 1)
    return play.state.last_id


def unused_name(state: State, name: str, own: int = 0) -> str:
    if any(fold(piece.name) == fold(name) and piece.id != own for piece in state.pieces):
        raise Refused(_("The name {name} is taken.").format(name=name))
    return name


def proposed_name(state: State, stem: str) -> str:
    taken = {fold(piece.name) for piece in state.pieces}
    return next(f"{stem} {n}" for n in range(1, len(taken) + 2) if fold(f"{stem} {n}") not in taken)


def find_squadron(state: State, typed: str) -> Squadron:
    return pick(typed, state.squadrons, lambda squadron: [squadron.name], _("squadron"))


def find_marker(state: State, typed: str) -> Marker:
    return pick(typed, state.markers, lambda marker: [marker.name], _("marker"))


def find_piece(state: State, typed: str) -> Piece:
    return pick(typed, state.pieces, lambda piece: [piece.name], _("piece"))


def standing(squadron: Squadron) -> Point:
    """Where a squadron is, for a rule that needs it on the table."""
    if squadron.at is None:
        message = _("{who} is not on the table: {status}.")
        raise Refused(message.format(who=squadron.name, status=status_word(squadron).lower()))
    return squadron.at


def selected(sight: Sight) -> Piece | None:
    return next((piece for piece in sight.state.pieces if str(piece.id) == sight.look.selected), None)


def chosen(sight: Sight, typed: str | None, candidates: Iterable[Squadron]) -> Squadron | None:
    """For a form: the squadron that was typed, or else the selected or the first of the candidates."""
    if typed:
        return find_squadron(sight.state, typed)
    pool = list(candidates)
    return next((s for s in pool if str(s.id) == sight.look.selected), pool[0] if pool else None)


def fill_squadron(sight: Sight, known: Known) -> Known:
    squadron = chosen(sight, known.get("squadron"), (s for s in sight.state.squadrons if s.on_table))
    return {"squadron": squadron.name} if squadron else {}
