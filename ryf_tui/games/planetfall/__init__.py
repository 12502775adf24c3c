"""Sky Drop and artillery for Firestorm Planetfall, a miniatures game by Spartan Games."""

from ryf_tui.engine.game import Game
from ryf_tui.games.planetfall import validation
from ryf_tui.games.planetfall.content import Content
from ryf_tui.games.planetfall.rules import (
    actions,
    activations,
    armies,
    casualties,
    deployment,
    designators,
    drops,
    markers,
    roster,
    strikes,
    table,
)
from ryf_tui.games.planetfall.state import State
from ryf_tui.games.planetfall.views.board import board
from ryf_tui.games.planetfall.views.players import witness
from ryf_tui.games.planetfall.views.reference import articles
from ryf_tui.games.planetfall.views.report import report, tally
from ryf_tui.games.planetfall.views.vocabulary import vocabulary

_SUBJECTS = (
    activations,
    markers,
    designators,
    drops,
    strikes,
    casualties,
    actions,
    roster,
    deployment,
    armies,
    table,
)

GAME: Game[State, Content] = Game(
    id="planetfall",
    title="Firestorm Planetfall",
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
)
