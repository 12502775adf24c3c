"""Setting out a prepared campaign, and the table's house rules."""

from ryf_tui.engine.commands import Command
from ryf_tui.engine.events import Tone
from ryf_tui.engine.house import HouseRules, Listing
from ryf_tui.engine.i18n import N_, _, local
from ryf_tui.engine.knowledge import only
from ryf_tui.engine.names import new_name, pick_row
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.records import replace
from ryf_tui.engine.seat_commands import TRUST
from ryf_tui.engine.shelves import find_row
from ryf_tui.engine.stock import NAME
from ryf_tui.games.warmachine.commands.armies import form_group
from ryf_tui.games.warmachine.commands.names import find_square
from ryf_tui.games.warmachine.commands.params import count_param
from ryf_tui.games.warmachine.content import Campaign
from ryf_tui.games.warmachine.rules.maps import spread_out
from ryf_tui.games.warmachine.rules.units import enrol_all
from ryf_tui.games.warmachine.umpire import Umpire


def set_out(play: Umpire, campaign: Campaign) -> None:
    """Its file names a map, factions and places as a command would."""
    # The log outlives the old campaign, so its seats' numbers must not be given again.
    play.state = only(play.state, ("seed", "dice_rolled", "commands", "house", "last_id"))
    spread_out(play, find_row(campaign.map, play.content.maps, _("map")))
    recruits = []
    for group in campaign.groups:
        name = new_name(group.name)
        form_group(play, Args(name=name, faction=group.faction, at=group.at, player=group.player, tier=True))
        army = play.state.armies[-1]
        recruits += [(army, replace(profile, name=new_name(profile.name))) for profile in group.units]
    enrol_all(play, recruits)
    if campaign.artifact:
        play.update(artifact_at=find_square(play.state, campaign.artifact))


def begin(play: Umpire, args: Args) -> None:
    campaign = pick_row(args.text("name"), play.content.campaigns, _("campaign"))
    if play.state.armies or play.state.places:
        play.forbid(_("That replaces the map and every army of this campaign."))
    first = len(play.events)
    set_out(play, campaign)
    # The roster shows who has mustered, and the briefing should stay in view.
    del play.events[first:]
    briefing = local(campaign.briefing, campaign.briefing_es)
    play.announce("{name}. {text}", Tone.ACCENT, name=campaign, text=briefing)


HOUSE = (
    count_param("points", N_("Points a group"), "puntos", low=1),
    count_param("groups", N_("Groups a player"), "grupos", low=1),
    count_param("supply", N_("Days of stores"), "víveres"),
    count_param("replacements", N_("Replacements a day"), "reemplazos"),
    count_param("boosts", N_("Boosts a warjack"), "impulsos", high=9),
    Param("cmd_first", N_("CMD on 1-2"), Kind.FLAG, es="cmd_primero"),
    TRUST,
)
HOUSE_RULES = HouseRules(HOUSE, Listing.ALL_TYPED, public=True)

COMMANDS = (
    Command(
        "campaign",
        "campaña",
        N_("Campaign"),
        N_("Set out a prepared campaign: its map, factions and strike groups."),
        (NAME._replace(vocabulary="campaigns").argument(),),
        begin,
        key="K",
        fill=lambda sight, _known: {"name": next((c.label for c in sight.content.campaigns), "")},
    ),
    HOUSE_RULES.command(N_("Show or change the figures that this table plays by."), es="casa"),
)
