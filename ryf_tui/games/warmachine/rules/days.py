"""A day of the campaign: marches, then supply, rest and the infirmary."""

from ryf_tui.engine.crowds import for_each
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.pieces import now
from ryf_tui.engine.records import replace
from ryf_tui.engine.tags import count_round
from ryf_tui.games.warmachine import atlas
from ryf_tui.games.warmachine.forces import Army
from ryf_tui.games.warmachine.rules import agenda, contact, factions, heroes, movement, recovery, supply
from ryf_tui.games.warmachine.state import Stage, State
from ryf_tui.games.warmachine.umpire import Umpire


def _occupy(play: Umpire, dusk: State, army: Army, holders: dict[str, str]) -> None:
    """A place belongs to the last faction that spent a night there with no other beside it."""
    place = dusk.place_at(army.at)
    if not place or holders.get(place.name, place.held_by) == army.faction or not dusk.is_manned(army):
        return
    if not any(other.faction != army.faction and dusk.is_manned(other) for other in dusk.armies_at(army.at)):
        holders[place.name] = army.faction
        play.say(N_("{army} holds {place}"), Tone.ACCENT, army=army, place=place)


def _nightfall(play: Umpire, moved: set[int]) -> None:
    dusk = play.state
    recruited: set[int] = set()
    holders: dict[str, str] = {}

    def camp(army: Army) -> None:
        _occupy(play, dusk, army, holders)
        supply.count_day(play, army, dusk)
        recovery.mend(play, army, rested=army.id not in moved)
        recovery.collect(play, now(play, army))
        may_recruit = army.id not in moved and army.group not in recruited
        if may_recruit and recovery.recruit(play, now(play, army), dusk):
            recruited.add(army.group)

    for_each(play, dusk.armies, camp, lambda army: {"armies": [army], "units": dusk.units_of(army)})
    if holders:
        places = (replace(place, held_by=holders.get(place.name, place.held_by)) for place in dusk.places)
        play.update(places=tuple(places))
    recovery.drop_needless_depots(play)


def _one_day(play: Umpire) -> None:
    play.update(round=play.state.round + 1)
    play.announce(N_("Day {number}"), Tone.STRONG, number=play.state.round)
    count_round(play)
    for truce in play.state.truces:
        if truce.until is not None and truce.until < play.state.round:
            factions.call_off_truce(play, *truce.factions)
    standoffs = [contact.reopen(play, m) for m in play.state.meetings if m.stage is Stage.STANDOFF]
    moved = movement.march_all(play)
    _nightfall(play, moved)
    heroes.tend_all(play)
    for meeting in standoffs:
        first, second = meeting.factions
        message = N_("{first} and {second} still face each other at {place}")
        play.announce(message, first=first, second=second, place=atlas.name_of(play.state, meeting.at))


def play_days(play: Umpire, days: int) -> None:
    """They stop early at a meeting or an arrival."""
    for meeting in agenda.unsettled(play.state):
        message = _("The meeting at {place} is not settled. Press c for the next step.")
        play.forbid(message.format(place=atlas.name_of(play.state, meeting.at)))
    for _day in range(days):
        marching = [army for army in play.state.armies if army.route]
        _one_day(play)
        arrived = any(not play.state.army(army.id).route for army in marching)
        if arrived or agenda.unsettled(play.state):
            break
