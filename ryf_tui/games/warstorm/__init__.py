"""Fire combat in the War Storm series of Second World War board wargames."""

from ryf_tui.engine.game import Game
from ryf_tui.games.warstorm import validation
from ryf_tui.games.warstorm.content import Content
from ryf_tui.games.warstorm.rules import (
    activations,
    fire,
    formations,
    ground,
    house,
    importing,
    losses,
    morale,
    roster,
    spotting,
    table_entry,
    volleys,
)
from ryf_tui.games.warstorm.state import State
from ryf_tui.games.warstorm.views.board import board
from ryf_tui.games.warstorm.views.players import witness
from ryf_tui.games.warstorm.views.reference import articles
from ryf_tui.games.warstorm.views.report import report, tally
from ryf_tui.games.warstorm.views.vocabulary import vocabulary

_SUBJECTS = (
    activations, fire, spotting, ground, morale, losses, volleys, roster, formations, table_entry, importing, house,
)  # fmt: skip

GAME: Game[State, Content] = Game(
    id="warstorm",
    title="War Storm",
    state=State,
    content=Content,
    own_commands=[command for subject in _SUBJECTS for command in subject.COMMANDS],
    board=board,
    report=report,
    reference=articles,
    vocabulary=vocabulary,
    witness=witness,
    settle=validation.settle,
    audit=validation.audit,
    tally=tally,
    sheet_command="import",
)
