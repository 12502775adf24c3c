"""Setting out a prepared campaign, and the table's house rules."""

from collections.abc import Mapping

from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _, local
from ryf_tui.engine.names import new_name, pick_row
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.records import replace
from ryf_tui.engine.wording import yes_no
from ryf_tui.games.warmachine import atlas
from ryf_tui.games.warmachine.content import Campaign
from ryf_tui.games.warmachine.rules import armies, maps, units
from ryf_tui.games.warmachine.state import House, State
from ryf_tui.games.warmachine.umpire import Sight, Umpire
from ryf_tui.games.warmachine.words import NAME


def set_out(play: Umpire, campaign: Campaign) -> None:
    old = play.state
    play.state = State(seed=old.seed, dice_rolled=old.dice_rolled, commands=old.commands, house=old.house)
    maps.spread_out(play, pick_row(campaign.map, play.content.maps, _("map")))
    for group in campaign.groups:
        given = Args(
            name=new_name(group.name), faction=group.faction, at=group.at, player=group.player, tier=True
        )
        armies.form_group(play, given)
        for profile in group.units:
            units.enrol(play, play.state.armies[-1], replace(profile, name=new_name(profile.name)))
    if campaign.artifact:
        play.update(artifact_at=atlas.find_square(play.state, campaign.artifact))


def begin(play: Umpire, args: Args) -> None:
    campaign = pick_row(args.text("name"), play.content.campaigns, _("campaign"))
    if play.state.armies or play.state.places:
        play.forbid(_("That replaces the map and every army of this campaign."))
    first = len(play.events)
    set_out(play, campaign)
    # The roster shows who has mustered, and the briefing should stay in view.
    del play.events[first:]
    play.announce(
        "{name}. {text}", Tone.ACCENT, name=campaign, text=local(campaign.briefing, campaign.briefing_es)
    )


def _settings(house: House) -> dict[str, str]:
    values = {param.name: getattr(house, param.name) for param in HOUSE}
    return {key: yes_no(value) if isinstance(value, bool) else str(value) for key, value in values.items()}


def house_text(house: House) -> str:
    return " ".join(f"{param.word}={_settings(house)[param.name]}" for param in HOUSE)


def house(play: Umpire, args: Args) -> None:
    changes = {param.name: args[param.name] for param in HOUSE if param.name in args}
    if changes:
        play.update(house=replace(play.state.house, **changes))
    (play.announce if changes else play.answer)(_("House rules: {rules}"), rules=house_text(play.state.house))


def _fill_house(sight: Sight, _known: Mapping[str, str]) -> Mapping[str, str]:
    return {key: Implied(text) for key, text in _settings(sight.state.house).items()}


HOUSE = (
    Param("points", N_("Points a group"), Kind.WHOLE, es="puntos", low=1, high=999),
    Param("groups", N_("Groups a player"), Kind.WHOLE, es="grupos", low=1, high=999),
    Param("supply", N_("Days of stores"), Kind.WHOLE, es="víveres", low=0, high=999),
    Param("replacements", N_("Replacements a day"), Kind.WHOLE, es="reemplazos", low=0, high=999),
    Param("boosts", N_("Boosts a jack"), Kind.WHOLE, es="impulsos", low=0, high=9),
    Param("cmd_first", N_("CMD on 1-2"), Kind.FLAG, es="cmd_primero"),
)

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
    Command(
        "house",
        "casa",
        N_("House rules"),
        N_("Show or change the figures that this table plays by."),
        HOUSE,
        house,
        key="H",
        fill=_fill_house,
    ),
)
