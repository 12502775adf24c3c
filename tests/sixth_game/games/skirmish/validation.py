from ryf_tui.engine.audit import Audit
from ryf_tui.engine.pieces import counted_past

from .state import Content, State


def settle(state: State, content: Content) -> State:
    check = Audit()
    check.unique("pieces.id", (piece.id for piece in state.pieces))
    check.unique_names("pieces.name", (piece.name for piece in state.pieces))
    check.finish()
    return counted_past(state, (piece.id for piece in state.pieces))


def audit(file: Content, everything: Content) -> list[str]:
    check = Audit()
    check.unique_names("troops", (row.name for row in file.troops))
    return check.mistakes
