"""RyF:1942, a Second World War role-playing game by Aitor Paz Portela."""

from ryf_tui.engine.game import Game, Scenario
from ryf_tui.engine.grammar import quote
from ryf_tui.games.ryf1942 import validation
from ryf_tui.games.ryf1942.content import Content
from ryf_tui.games.ryf1942.rules import (
    arming,
    attacks,
    characters,
    charges,
    fires,
    grenades,
    healing,
    hit_points,
    importing,
    initiative,
    keeping,
    melee,
    missions,
    mortars,
    movement,
    reloading,
    removing,
    rolls,
    roster,
    rounds,
    tactics,
    terrain,
    timers,
)
from ryf_tui.games.ryf1942.state import State
from ryf_tui.games.ryf1942.views import players
from ryf_tui.games.ryf1942.views.board import board
from ryf_tui.games.ryf1942.views.players_board import players_board
from ryf_tui.games.ryf1942.views.reference import articles
from ryf_tui.games.ryf1942.views.report import full_report
from ryf_tui.games.ryf1942.views.tally import tally
from ryf_tui.games.ryf1942.views.vocabulary import vocabulary

_SUBJECTS = (
    rounds, attacks, hit_points, reloading, fires, mortars, roster, removing, arming, initiative, movement,
    grenades, melee, tactics, charges, healing, rolls, timers, terrain, characters, missions, importing, keeping,
)  # fmt: skip

GAME: Game[State, Content] = Game(
    id="ryf1942",
    title="RyF:1942",
    state=State,
    content=Content,
    own_commands=[command for subject in _SUBJECTS for command in subject.COMMANDS],
    board=lambda sight: players_board(sight) if sight.look.players else board(sight),
    report=lambda sight: players.players_report(sight) if sight.look.players else full_report(sight),
    reference=articles,
    vocabulary=vocabulary,
    witness=players.witness,
    settle=validation.settle,
    audit=validation.audit,
    scenarios=lambda content: [
        Scenario(m.name, m.heading, f"mission {quote(m.name)}") for m in content.missions
    ],
    tally=tally,
    sheet_command="import",
)
