"""A day of the campaign: marches, then supply, rest and the infirmary."""

from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.params import Args
from ryf_tui.games.warmachine import atlas
from ryf_tui.games.warmachine.rules import agenda, contact, heroes, movement, recovery, supply
from ryf_tui.games.warmachine.state import Army, Stage
from ryf_tui.games.warmachine.umpire import Umpire, change_place
from ryf_tui.games.warmachine.words import DAYS


def _end_truces(play: Umpire) -> None:
    for truce in play.state.truces:
        if truce.until is not None and truce.until < play.state.round:
            play.update(truces=tuple(other for other in play.state.truces if other is not truce))
            first, second = truce.factions
            play.note(
                N_("The truce of {first} and {second} is over"), Tone.WARNING, first=first, second=second
            )


def _occupy(play: Umpire, army: Army) -> None:
    """A place belongs to the last faction that spent a night there with no other beside it."""
    state = play.state
    place = state.place_at(army.at)
    shared = any(a.at == army.at and a.faction != army.faction and state.living(a) for a in state.armies)
    if place and place.held_by != army.faction and not shared and state.living(army):
        change_place(play, place, held_by=army.faction)
        play.say(N_("{army} holds {place}"), Tone.ACCENT, army=army, place=place.name)


def _nightfall(play: Umpire, moved: set[int]) -> None:
    recruited: set[int] = set()
    for army in play.state.armies:
        _occupy(play, army)
        supply.count_day(play, army)
        recovery.mend(play, army, rested=army.id not in moved)
        recovery.collect(play, play.state.army(army.id))
        may_recruit = army.id not in moved and army.group not in recruited
        if may_recruit and recovery.recruit(play, play.state.army(army.id)):
            recruited.add(army.group)
    recovery.drop_needless_depots(play)


def _one_day(play: Umpire) -> None:
    play.update(round=play.state.round + 1)
    play.announce(N_("Day {number}"), Tone.STRONG, number=play.state.round)
    _end_truces(play)
    standoffs = [contact.reopen(play, m) for m in play.state.meetings if m.stage is Stage.STANDOFF]
    moved = movement.march_all(play)
    _nightfall(play, moved)
    heroes.tend_all(play)
    for meeting in standoffs:
        first, second = (side.faction for side in meeting.sides)
        place = atlas.name_of(play.state, meeting.at)
        play.announce(
            N_("{first} and {second} still face each other at {place}"),
            first=first,
            second=second,
            place=place,
        )


def next_day(play: Umpire, args: Args) -> None:
    for meeting in agenda.unsettled(play.state):
        place = atlas.name_of(play.state, meeting.at)
        play.forbid(
            _("The meeting at {place} is not settled. Press c for the next step.").format(place=place)
        )
    for _day in range(args.whole("days", 1)):
        marching = {army.id for army in play.state.armies if army.route}
        _one_day(play)
        if agenda.unsettled(play.state) or any(not play.state.army(army).route for army in marching):
            break
    play.fields |= {"day": play.state.round, "meetings": len(agenda.unsettled(play.state))}
    if agenda.unsettled(play.state):
        agenda.propose(play)


COMMANDS = (
    Command(
        "next",
        "siguiente",
        N_("Next day"),
        N_("Play the next day. Several days stop early at a meeting or an arrival."),
        (DAYS.argument(required=False),),
        next_day,
        key="n",
        rolls=True,
        instant=True,
        footer=True,
    ),
    Command(
        "advance",
        "avanzar",
        N_("Advance"),
        N_("Play one day or several from a form, with real dice for the infirmary."),
        (DAYS.argument(required=False),),
        next_day,
        key="w",
        rolls=True,
        fill=lambda _sight, _known: {"days": Implied("1")},
    ),
)
