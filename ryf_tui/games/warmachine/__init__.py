"""An umpire's screen for a fan-written map campaign. Warmachine and Hordes belong to their owners."""

from ryf_tui.engine.deferred import on_demand
from ryf_tui.engine.game import Game, Scenario
from ryf_tui.engine.i18n import N_
from ryf_tui.engine.names import quote
from ryf_tui.games.warmachine import validation
from ryf_tui.games.warmachine.commands import COMMANDS
from ryf_tui.games.warmachine.content import Content
from ryf_tui.games.warmachine.knowledge import CampaignKnowledge
from ryf_tui.games.warmachine.state import State
from ryf_tui.games.warmachine.views.board import campaign_board
from ryf_tui.games.warmachine.views.reference import articles
from ryf_tui.games.warmachine.views.report import campaign_report, tally
from ryf_tui.games.warmachine.views.situation import situation
from ryf_tui.games.warmachine.views.vocabulary import vocabulary

GAME: Game[State, Content] = Game(
    id="warmachine",
    title="Warmachine",
    state=State,
    content=Content,
    own_commands=COMMANDS,
    board=campaign_board,
    report=campaign_report,
    reference=articles,
    vocabulary=vocabulary,
    knowledge=CampaignKnowledge,
    settle=validation.settle,
    audit=validation.audit,
    seating=on_demand(f"{__name__}.seating", "seating"),
    scenarios=lambda content: [
        Scenario(c.name, c.label, f"campaign {quote(c.name)}", N_("Campaign")) for c in content.campaigns
    ],
    tally=tally,
    essentials=("campaign", "group", "add", "march", "next", "pending", "loss", "result", "report", "undo"),
    dispatch=situation,
    round_title=N_("Day {number}"),
)
