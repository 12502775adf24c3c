"""The smallest whole game. It is not shipped: it shows that a new game needs no change to shared code."""

from ryf_tui.engine.game import Game

from . import validation, views
from .commands import COMMANDS
from .knowledge import SideKnowledge
from .state import Content, State

GAME = Game(
    id="skirmish",
    title="Skirmish",
    state=State,
    content=Content,
    own_commands=COMMANDS,
    board=views.board,
    report=views.report,
    reference=views.reference,
    vocabulary=views.vocabulary,
    knowledge=SideKnowledge,
    settle=validation.settle,
    audit=validation.audit,
)
