"""Making good what was spent. The book has no rule for it, so when it happens is the GM's say."""

from collections.abc import Sequence

from ryf_tui.engine.pieces import put
from ryf_tui.engine.records import replace
from ryf_tui.games.ryf1942.field import Field, Piece
from ryf_tui.games.ryf1942.state import Carried, Unit, Vehicle


def as_issued(held: Carried) -> Carried:
    """With no record of the issue, it is what is carried now, and at least one of anything counted."""
    full, issued = replace(held, loaded=held.capacity, issued=None), held.issued or 0
    if held.count is not None:
        return replace(full, count=max(held.count, issued, 1))
    return full if held.spare is None else replace(full, spare=max(held.spare, issued))


def resupplied(piece: Piece) -> Piece:
    carried = {held.weapon: held for held in piece.weapons}
    if not isinstance(piece, Unit):
        return replace(piece, weapons=tuple(map(as_issued, carried.values())))
    for gone in piece.used_up:
        held = carried.get(gone.weapon, gone)
        carried[gone.weapon] = replace(held, issued=max(held.issued or 0, gone.issued or 0))
    return replace(piece, weapons=tuple(map(as_issued, carried.values())), used_up=())


def resupply(play: Field, pieces: Sequence[Unit | Vehicle]) -> None:
    """A reload that is under way is not needed any more."""
    for kind in (Unit, Vehicle):
        put(play, [resupplied(piece) for piece in pieces if isinstance(piece, kind)])
    ids = {piece.id for piece in pieces}
    play.update(reloads=tuple(reload for reload in play.state.reloads if reload.owner not in ids))
