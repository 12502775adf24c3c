"""The pages that a player can open: a sheet, and the briefing. They are given the state as the seat knows it."""

from collections.abc import Sequence

from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import _
from ryf_tui.engine.names import listed
from ryf_tui.engine.seats import Seat
from ryf_tui.engine.view import Cell, Pane, prose
from ryf_tui.games.ryf1942.field import Sight, model_of
from ryf_tui.games.ryf1942.outlines import UnitLastSeen, UnitOutline, VehicleLastSeen, VehicleOutline
from ryf_tui.games.ryf1942.rules.battlefield.ground import full_name
from ryf_tui.games.ryf1942.state import State, Unit, Vehicle
from ryf_tui.games.ryf1942.views.cards import card
from ryf_tui.games.ryf1942.views.roster import Lines
from ryf_tui.games.ryf1942.words import condition_word


def own_sheet(sight: Sight, unit: Unit) -> Pane:
    return card(Lines(sight), str(unit.id), full=True)


def page_of(sight: Sight, names: Sequence[str], *, full: bool) -> Pane:
    """Of one line of the roster: a piece, or enemies who stand together."""
    pieces = [piece for piece in sight.state.pieces if piece.name in names]
    if len(pieces) == 1 and not isinstance(pieces[0], UnitOutline | VehicleOutline):
        return card(Lines(sight), str(pieces[0].id), full=full)
    return Pane(listed(names, 3), [(Cell(piece.name), Cell(_outside(sight, piece))) for piece in pieces])


def _outside(sight: Sight, piece: Unit | Vehicle) -> str:
    parts = [_("at {place}").format(place=full_name(sight.state, piece.at))] if piece.at else []
    if isinstance(piece, UnitLastSeen | VehicleLastSeen):
        parts.append(_("last seen"))
    if isinstance(piece, Vehicle):
        return ", ".join([model_of(sight, piece).label, *parts])
    parts.insert(0, condition_word(piece.condition))
    # The whole table is not told what makes a shot harder.
    if isinstance(sight.look.players, Seat):
        if piece.cover != "none":
            parts.append(sight.content.rows("cover")[piece.cover].label)
        if piece.moving != "no":
            parts.append(sight.content.rows("moving")[piece.moving].label)
        parts.append(f"{_('Defence')} {piece.defence}")
    return ", ".join(parts)


def briefing(state: State) -> Pane:
    rows = [
        prose(f"[{'x' if one.done else ' '}] {one.name}", Tone.GOOD if one.done else Tone.STRONG)
        for one in state.objectives
    ]
    return Pane(state.mission or _("Mission"), [*rows, *([prose(state.briefing)] if state.briefing else [])])
