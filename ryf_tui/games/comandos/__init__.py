"""Comandos de Guerra, second edition: a d100 role-playing game of the Second World War."""

from ryf_tui.engine.deferred import on_demand
from ryf_tui.engine.game import Game
from ryf_tui.games.comandos import validation
from ryf_tui.games.comandos.commands import COMMANDS
from ryf_tui.games.comandos.content import Content
from ryf_tui.games.comandos.knowledge import SeatKnowledge
from ryf_tui.games.comandos.rules.routes import come_to_rest
from ryf_tui.games.comandos.state import State
from ryf_tui.games.comandos.views.board import main_screen

GAME: Game[State, Content] = Game(
    id="comandos",
    title="Comandos de Guerra",
    state=State,
    content=Content,
    own_commands=COMMANDS,
    knowledge=SeatKnowledge,
    aftermath=come_to_rest,
    board=main_screen,
    report=on_demand(f"{__name__}.views.report", "state_report"),
    tally=on_demand(f"{__name__}.views.tally", "casualties"),
    reference=on_demand(f"{__name__}.views.reference", "articles"),
    vocabulary=on_demand(f"{__name__}.views.vocabulary", "vocabulary"),
    settle=validation.settle,
    audit=validation.audit,
    seating=on_demand(f"{__name__}.seating", "seating"),
)
