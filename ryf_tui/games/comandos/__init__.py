"""Comandos de Guerra, second edition: a d100 role-playing game of the Second World War."""

from ryf_tui.engine.game import Game
from ryf_tui.games.comandos import validation
from ryf_tui.games.comandos.content import Content
from ryf_tui.games.comandos.rules import (
    armoury,
    brawls,
    checks,
    contests,
    house,
    roster,
    rounds,
    shooting,
    upkeep,
    wounds,
)
from ryf_tui.games.comandos.rules.selecting import on_skill_lines_too
from ryf_tui.games.comandos.state import State
from ryf_tui.games.comandos.views import players
from ryf_tui.games.comandos.views.board import board
from ryf_tui.games.comandos.views.reference import articles
from ryf_tui.games.comandos.views.report import full_report
from ryf_tui.games.comandos.views.tally import tally
from ryf_tui.games.comandos.views.vocabulary import vocabulary

_SUBJECTS = (rounds, checks, shooting, brawls, upkeep, contests, wounds, roster, armoury, house)

GAME: Game[State, Content] = Game(
    id="comandos",
    title="Comandos de Guerra",
    state=State,
    content=Content,
    own_commands=[on_skill_lines_too(command) for subject in _SUBJECTS for command in subject.COMMANDS],
    board=board,
    report=lambda sight: players.players_report(sight) if sight.look.players else full_report(sight),
    reference=articles,
    vocabulary=vocabulary,
    witness=players.witness,
    settle=validation.settle,
    audit=validation.audit,
    tally=tally,
)
