"""Sky Drop and artillery for Firestorm Planetfall, a miniatures game by Spartan Games."""

from ryf_tui.engine.game import Game
from ryf_tui.games.planetfall import validation
from ryf_tui.games.planetfall.commands import COMMANDS
from ryf_tui.games.planetfall.content import Content
from ryf_tui.games.planetfall.knowledge import ArmyKnowledge
from ryf_tui.games.planetfall.state import State
from ryf_tui.games.planetfall.views.board import main_screen
from ryf_tui.games.planetfall.views.reference import articles
from ryf_tui.games.planetfall.views.report import as_data, losses
from ryf_tui.games.planetfall.views.vocabulary import word_list

GAME: Game[State, Content] = Game(
    id="planetfall",
    title="Firestorm Planetfall",
    state=State,
    content=Content,
    own_commands=COMMANDS,
    board=main_screen,
    report=as_data,
    reference=articles,
    vocabulary=word_list,
    knowledge=ArmyKnowledge,
    settle=validation.settle,
    audit=validation.audit,
    tally=losses,
    essentials=("add", "house", "marker", "next", "designate", "drop", "strike", "caught", "resolve", "undo"),
)
