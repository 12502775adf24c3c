"""Chasing a side that retreats, and the rearguard that it may leave."""

from collections.abc import Sequence
from typing import NamedTuple

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import listed
from ryf_tui.engine.pieces import change
from ryf_tui.engine.records import replace
from ryf_tui.games.warmachine.forces import Army, Unit
from ryf_tui.games.warmachine.rules import armies, contact
from ryf_tui.games.warmachine.state import Meeting, Side, Stage, State
from ryf_tui.games.warmachine.umpire import Umpire


class Chase(NamedTuple):
    """A meeting in which `army`, of the side `own`, wants battle and the other side retreats."""

    army: Army
    meeting: Meeting
    own: Side
    other: Side


def chase_of(state: State, army: Army) -> Chase:
    for meeting in state.meetings:
        own, other = meeting.seen_by(army.faction)
        if meeting.stage is Stage.PURSUIT and army.id in own.armies and own.choice == "fight":
            return Chase(army, meeting, own, other)
    raise Refused(_("{army} has nobody to pursue.").format(army=army.name))


def speeds(state: State, chase: Chase, hunters: Sequence[Unit] = ()) -> tuple[int, int]:
    """The base SPD of those who pursue, which is the whole side if none are named, and of the slowest enemy."""
    speed = min((unit.speed for unit in hunters), default=contact.base_spd(state, chase.own))
    return speed, contact.base_spd(state, chase.other)


def give_chase(play: Umpire, chase: Chase, hunters: list[Unit]) -> None:
    army, meeting, own, other = chase
    speed, slowest = speeds(play.state, chase, armies.own_units(play, army, hunters))
    if speed <= slowest:
        message = _("A pursuit needs more SPD than the enemy's slowest model: {spd} against {slowest}.")
        reason = message.format(spd=speed, slowest=slowest)
        if fast := contact.fast_enough(play.state, army, other):
            hint = _("Fast enough to go alone, using with=: {units}.")
            reason += " " + hint.format(units=listed([unit.name for unit in fast]))
        play.forbid(reason)
    if hunters:
        if len(hunters) < len(play.state.living(army)):
            army = armies.split_off(play, army, hunters, _("{army} pursuit"))
        contact.stand(play, own)
        meeting = contact.revise(play, meeting, replace(own, armies=(army.id,)))
    message = N_("{first} overtakes {second}: SPD {spd} against {slowest}")
    play.announce(message, first=own.faction, second=other.faction, spd=speed, slowest=slowest)
    contact.begin_battle(play, meeting)


def give_up_chase(play: Umpire, chase: Chase) -> None:
    play.announce(N_("{first} lets {second} go"), first=chase.own.faction, second=chase.other.faction)
    contact.part(play, chase.meeting)


def retreat_of(state: State, army: Army) -> Meeting:
    """The meeting in which it may leave a rearguard."""
    refusal = _("{army} is not retreating from an enemy that wants battle.")
    meeting = contact.required(state, army, refusal, Stage.PURSUIT, Stage.BATTLE)
    own, _other = meeting.seen_by(army.faction)
    if own.choice != "retreat":
        raise Refused(refusal.format(army=army.name))
    return meeting


def leave_rearguard(play: Umpire, meeting: Meeting, army: Army, units: list[Unit]) -> None:
    own, _other = meeting.seen_by(army.faction)
    guard = armies.split_off(play, army, armies.own_units(play, army, units), _("{army} rearguard"))
    change(play, guard, trail=army.trail)
    meeting = contact.revise(play, meeting, Side(own.faction, (guard.id,), "wait"))
    play.announce(N_("{faction} leaves a rearguard and gets away"), Tone.WARNING, faction=own.faction)
    for main_body in contact.armies_of(play.state, own):
        contact.fall_back(play, main_body)
    contact.begin_battle(play, meeting)
