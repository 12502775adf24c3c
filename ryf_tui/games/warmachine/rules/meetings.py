"""When enemies meet, each side fights, waits for reinforcements, retreats or asks for talks."""

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.records import replace
from ryf_tui.engine.wording import word
from ryf_tui.games.warmachine import atlas
from ryf_tui.games.warmachine.forces import Army
from ryf_tui.games.warmachine.rules import contact, factions
from ryf_tui.games.warmachine.state import Choice, Meeting, Stage
from ryf_tui.games.warmachine.umpire import Umpire, confide
from ryf_tui.games.warmachine.words import CHOICES


def _resolve(play: Umpire, meeting: Meeting) -> None:
    choices = {side.choice for side in meeting.sides}
    place = atlas.name_of(play.state, meeting.at)
    if choices == {"talk"}:
        contact.revise(play, meeting, stage=Stage.TALKS)
        play.announce(N_("Talks open at {place}"), Tone.ACCENT, place=place)
    elif "talk" in choices:
        asker = next(side for side in meeting.sides if side.choice == "talk")
        contact.revise(play, meeting, replace(asker, choice=None))
        play.announce(
            N_("{faction} is refused talks, and must choose again"), Tone.WARNING, faction=asker.faction
        )
    elif choices == {"wait"}:
        contact.revise(play, meeting, stage=Stage.STANDOFF)
        play.announce(N_("Both sides stand at {place} and wait"), Tone.ACCENT, place=place)
    elif choices == {"fight", "retreat"}:
        contact.revise(play, meeting, stage=Stage.PURSUIT)
        chaser = next(side for side in meeting.sides if side.choice == "fight")
        play.announce(N_("{faction} may pursue"), Tone.WARNING, faction=chaser.faction)
    elif "fight" in choices:
        contact.begin_battle(play, meeting)
    else:
        play.announce(N_("The armies part at {place} with no battle"), Tone.ACCENT, place=place)
        contact.part(play, meeting)


def choose(play: Umpire, army: Army, choice: Choice) -> None:
    """Of several meetings, it goes to a fresh one before a standoff, and first to one that awaits it."""
    state = play.state
    open_ = [m for m in state.meetings if army.id in m.armies and m.stage in (Stage.DECIDING, Stage.STANDOFF)]
    if not open_:
        raise Refused(_("{army} has no meeting to decide on.").format(army=army.name))
    meeting = min(open_, key=lambda m: (m.stage is Stage.STANDOFF, bool(m.seen_by(army.faction)[0].choice)))
    for engaged in map(state.army, meeting.armies):
        if contact.meeting_at(state, engaged, Stage.PURSUIT, Stage.BATTLE):
            raise Refused(_("{army} must first finish with its other enemy.").format(army=engaged.name))
    own, _other = meeting.seen_by(army.faction)
    meeting = contact.revise(play, meeting, replace(own, choice=choice), stage=Stage.DECIDING)
    # Neither player may hear the other's choice before giving their own.
    confide(play, [army.faction], N_("{army} chooses to {choice}"), army=army, choice=word(CHOICES, choice))
    if all(side.choice for side in meeting.sides):
        _resolve(play, meeting)


def end_talks(
    play: Umpire, army: Army, outcome: str, days: int | None = None, text: str | None = None
) -> None:
    """`outcome` is one of `TERMS`, and `days` the length of a truce."""
    meeting = contact.required(play.state, army, _("{army} is not in talks."), Stage.TALKS)
    first, second = parties = meeting.factions
    match outcome:
        case "failed":
            contact.reopen(play, meeting)
            message = N_("The talks of {first} and {second} fail")
            play.announce(message, Tone.WARNING, first=first, second=second)
        case "truce":
            factions.make_truce(play, first, second, days)
        case "pass":
            contact.close(play, meeting)
            message = N_("{first} and {second} let each other pass")
            confide(play, parties, message, Tone.ACCENT, first=first, second=second)
        case _:
            contact.part(play, meeting)
            message = N_("{first} and {second} agree, and await new orders")
            confide(play, parties, message, Tone.ACCENT, first=first, second=second)
    if text is not None:
        with play.details():
            confide(play, parties, N_("Terms: {text}"), text=text)


def call_meeting(play: Umpire, army: Army, foe: Army) -> None:
    state = play.state
    if army.faction == foe.faction or not (state.living(army) and state.living(foe)):
        raise Refused(_("A meeting needs two factions, each with models in the field."))
    if any({army.id, foe.id} <= set(meeting.armies) for meeting in state.meetings):
        raise Refused(_("They have already met."))
    if army.at != foe.at:
        play.forbid(_("They are not on the same square."))
    if not state.hostile(army.faction, foe.faction):
        play.forbid(_("{first} and {second} have a truce.").format(first=army.faction, second=foe.faction))
        factions.end_truce(play, army.faction, foe.faction)
    contact.bring_together(play, army, foe)


def reveal_units(play: Umpire, army: Army) -> None:
    units = [f"{unit.name} ({unit.left})" if unit.models > 1 else unit.name for unit in play.state.fit(army)]
    # The army goes in by its bare name, or only those who know it already would read this.
    message = N_("{army} of {faction} fields: {units}")
    play.announce(message, army=army.name, faction=army.faction, units=", ".join(units))
