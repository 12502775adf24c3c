"""Fire combat in the War Storm series of Second World War board wargames."""

from ryf_tui.engine.game import Game
from ryf_tui.games.warstorm import validation
from ryf_tui.games.warstorm.commands import COMMANDS
from ryf_tui.games.warstorm.content import Content
from ryf_tui.games.warstorm.knowledge import SideKnowledge
from ryf_tui.games.warstorm.state import State
from ryf_tui.games.warstorm.views.board import draw_board
from ryf_tui.games.warstorm.views.reference import articles
from ryf_tui.games.warstorm.views.report import json_fields, losses_table
from ryf_tui.games.warstorm.views.vocabulary import word_list

GAME: Game[State, Content] = Game(
    id="warstorm",
    title="War Storm",
    state=State,
    content=Content,
    own_commands=COMMANDS,
    board=draw_board,
    report=json_fields,
    reference=articles,
    vocabulary=word_list,
    knowledge=SideKnowledge,
    settle=validation.settle,
    audit=validation.audit,
    tally=losses_table,
    sheet_command="import",
)
