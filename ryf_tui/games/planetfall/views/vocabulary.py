"""The words that complete each parameter, and the roster's filters."""

from collections.abc import Sequence

from ryf_tui.engine.i18n import _
from ryf_tui.engine.wording import word
from ryf_tui.games.planetfall.field import Piece, Sight
from ryf_tui.games.planetfall.state import Ground, Marker, State
from ryf_tui.games.planetfall.words import SIDES, TYPES


def tags(state: State, piece: Piece) -> list[str]:
    """The filters that keep it in the roster."""
    if isinstance(piece, Ground):
        return [_("ground")]
    army = state.army(piece.army).name
    if isinstance(piece, Marker):
        return [army, _("markers")]
    found = [army, _("squadrons")]
    if piece.status == "reserve":
        found.append(_("reserves"))
    if piece.on_table and not piece.activated:
        found.append(_("to activate"))
    if piece.helix:
        found.append(f"{army} {piece.helix}")
    return found


def word_list(sight: Sight, name: str) -> Sequence[str]:
    state = sight.state
    raised = [army.name for army in state.armies]
    factions = [faction.label for faction in sight.content.factions]
    markers = [marker for marker in state.markers if not marker.spent]
    lists = {
        "squadrons": lambda: [s.name for s in state.squadrons if not s.gone],
        "targets": lambda: [_("nobody"), *(s.name for s in state.squadrons if s.on_table)],
        "enemies": lambda: [s.name for s in state.squadrons if s.on_table and s.army != state.turn],
        "reserves": lambda: [s.name for s in state.squadrons if s.status == "reserve"],
        "designators": lambda: [s.name for s in state.squadrons if s.on_table and s.designators],
        "markers": lambda: [marker.name for marker in markers],
        "drop markers": lambda: [marker.name for marker in markers if marker.kind == "drop"],
        "artillery markers": lambda: [marker.name for marker in markers if marker.kind == "artillery"],
        "pieces": lambda: [piece.name for piece in state.pieces],
        "raised": lambda: raised,
        "factions": lambda: factions,
        "armies": lambda: raised + factions,
        "helixes": lambda: [squadron.helix for squadron in state.squadrons if squadron.helix],
        "sides": lambda: [word(SIDES, side) for side in SIDES],
        "types": lambda: [word(TYPES, type_) for type_ in TYPES],
        "filters": lambda: raised + [tag for piece in state.pieces for tag in tags(state, piece)],
    }
    return list(dict.fromkeys(lists[name]())) if name in lists else []
