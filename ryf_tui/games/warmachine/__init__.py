"""An umpire's screen for a fan-written map campaign. Warmachine and Hordes belong to their owners."""

from ryf_tui.engine.game import Game, Scenario
from ryf_tui.engine.grammar import quote
from ryf_tui.engine.i18n import N_
from ryf_tui.games.warmachine import validation
from ryf_tui.games.warmachine.content import Content
from ryf_tui.games.warmachine.rules import (
    agenda,
    armies,
    battles,
    campaigns,
    days,
    factions,
    heroes,
    maps,
    marches,
    meetings,
    pace,
    pursuit,
    recovery,
    units,
    veterans,
)
from ryf_tui.games.warmachine.state import State
from ryf_tui.games.warmachine.views.board import board
from ryf_tui.games.warmachine.views.players import permitted, witness
from ryf_tui.games.warmachine.views.reference import articles
from ryf_tui.games.warmachine.views.report import report, tally
from ryf_tui.games.warmachine.views.vocabulary import vocabulary

_SUBJECTS = (
    days, marches, agenda, meetings, pursuit, battles, veterans, heroes, recovery, pace, armies, units, factions,
    maps, campaigns,
)  # fmt: skip

GAME: Game[State, Content] = Game(
    id="warmachine",
    title="Warmachine",
    state=State,
    content=Content,
    own_commands=[command for subject in _SUBJECTS for command in subject.COMMANDS],
    board=lambda sight: board(permitted(sight)),
    report=lambda sight: report(permitted(sight)),
    reference=articles,
    vocabulary=vocabulary,
    witness=witness,
    settle=validation.settle,
    audit=validation.audit,
    scenarios=lambda content: [
        Scenario(c.name, c.label, f"campaign {quote(c.name)}", N_("Campaign")) for c in content.campaigns
    ],
    tally=lambda sight: tally(permitted(sight)),
    round_title=N_("Day {number}"),
)
