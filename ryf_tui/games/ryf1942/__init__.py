"""RyF:1942, a Second World War role-playing game by Aitor Paz Portela."""

from ryf_tui.engine.game import Game, Scenario
from ryf_tui.engine.names import quote
from ryf_tui.games.ryf1942 import validation
from ryf_tui.games.ryf1942.commands.listing import COMMANDS
from ryf_tui.games.ryf1942.content import Content
from ryf_tui.games.ryf1942.knowledge import Intelligence
from ryf_tui.games.ryf1942.state import State
from ryf_tui.games.ryf1942.views.board import gm_board
from ryf_tui.games.ryf1942.views.reference import articles
from ryf_tui.games.ryf1942.views.report import full_report, seat_report
from ryf_tui.games.ryf1942.views.seat_board import seat_board
from ryf_tui.games.ryf1942.views.tally import casualty_table
from ryf_tui.games.ryf1942.views.vocabulary import vocabulary

GAME: Game[State, Content] = Game(
    id="ryf1942",
    title="RyF:1942",
    state=State,
    content=Content,
    own_commands=COMMANDS,
    knowledge=Intelligence,
    board=lambda sight: seat_board(sight) if sight.look.players else gm_board(sight),
    report=lambda sight: seat_report(sight) if sight.look.players else full_report(sight),
    reference=articles,
    vocabulary=vocabulary,
    settle=validation.settle,
    audit=validation.audit,
    scenarios=lambda content: [
        Scenario(m.name, m.heading, f"mission {quote(m.name)}") for m in content.missions
    ],
    tally=casualty_table,
    sheet_command="import",
)
