"""When enemies meet, each side fights, waits for reinforcements, retreats or asks for talks."""

from collections.abc import Mapping

from ryf_tui.engine.commands import Command
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.records import replace
from ryf_tui.games.warmachine import atlas
from ryf_tui.games.warmachine.rules import agenda, contact, factions
from ryf_tui.games.warmachine.rules.marches import fill_army
from ryf_tui.games.warmachine.state import Meeting, Stage
from ryf_tui.games.warmachine.umpire import Sight, Umpire, chosen_army, find_army
from ryf_tui.games.warmachine.words import ARMY, CHOICES, DAYS, TERMS, word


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


def decide(play: Umpire, args: Args) -> None:
    state, army = play.state, find_army(play.state, args.text("army"))
    open_ = [m for m in state.meetings if army.id in m.armies and m.stage in (Stage.DECIDING, Stage.STANDOFF)]
    if not open_:
        raise Refused(_("{army} has no meeting to decide on.").format(army=army.name))
    meeting = min(open_, key=lambda m: (m.stage is Stage.STANDOFF, bool(m.seen_by(army.faction)[0].choice)))
    for engaged in map(state.army, meeting.armies):
        if contact.meeting_at(state, engaged, Stage.PURSUIT, Stage.BATTLE):
            raise Refused(_("{army} must first finish with its other enemy.").format(army=engaged.name))
    own, _other = meeting.seen_by(army.faction)
    meeting = contact.revise(play, meeting, replace(own, choice=args["choice"]), stage=Stage.DECIDING)
    # Neither player may hear the other's choice before giving their own.
    play.note(N_("{army} chooses to {choice}"), army=army, choice=word(CHOICES, args["choice"]))
    if all(side.choice for side in meeting.sides):
        _resolve(play, meeting)
    agenda.propose(play)


def terms(play: Umpire, args: Args) -> None:
    army = find_army(play.state, args.text("army"))
    meeting = contact.required(play.state, army, _("{army} is not in talks."), Stage.TALKS)
    first, second = (side.faction for side in meeting.sides)
    match args.text("outcome"):
        case "failed":
            contact.reopen(play, meeting)
            play.announce(
                N_("The talks of {first} and {second} fail"), Tone.WARNING, first=first, second=second
            )
        case "truce":
            factions.make_truce(play, first, second, args.get("days"))
        case "pass":
            contact.close(play, meeting)
            play.note(N_("{first} and {second} let each other pass"), Tone.ACCENT, first=first, second=second)
        case _:
            contact.part(play, meeting)
            play.note(
                N_("{first} and {second} agree, and await new orders"),
                Tone.ACCENT,
                first=first,
                second=second,
            )
    if "text" in args:
        with play.details():
            play.note(N_("Terms: {text}"), text=args.text("text"))
    agenda.propose(play)


def meet(play: Umpire, args: Args) -> None:
    state = play.state
    army, foe = (find_army(state, args.text(name)) for name in ("army", "enemy"))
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
    agenda.propose(play)


def reveal(play: Umpire, args: Args) -> None:
    army = find_army(play.state, args.text("army"))
    units = ", ".join(u.name + f" ({u.left})" * (u.models > 1) for u in play.state.fit(army))
    play.announce(
        N_("{army} of {faction} fields: {units}"), army=army.name, faction=army.faction, units=units
    )
    agenda.propose(play)


def fill_acting(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    """The selected army if it is in a meeting, and else the one whose word is awaited."""
    army, waiting = chosen_army(sight, known), agenda.acting(sight.state)
    untouched = known.get("army") == sight.look.subject
    return {"army": (waiting if waiting and untouched and not sight.state.meeting_of(army) else army).name}


def _fill_meet(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    army = chosen_army(sight, known)
    foes = [other for other in sight.state.armies if other.faction != army.faction]
    nearest = min(foes, key=lambda foe: atlas.squares_apart(foe.at, army.at), default=None)
    return {"army": army.name, "enemy": nearest.name if nearest else ""}


COMMANDS = (
    Command(
        "decide",
        "decidir",
        N_("Decide"),
        N_("Give a side's choice at a meeting. It is settled once both have chosen."),
        (ARMY, Param("choice", N_("Choice"), Kind.CHOICE, es="decisión", choices=CHOICES).argument()),
        decide,
        key="d",
        fill=fill_acting,
        instant=True,
    ),
    Command(
        "terms",
        "acuerdo",
        N_("Terms"),
        N_("Record what came of the talks."),
        (
            ARMY,
            Param("outcome", N_("Outcome"), Kind.CHOICE, es="resultado", choices=TERMS).argument(),
            DAYS._replace(label=N_("Days of truce")),
            Param("text", N_("In words"), es="texto"),
        ),
        terms,
        fill=fill_acting,
    ),
    Command(
        "meet",
        "encuentro",
        N_("Meeting"),
        N_("Call a meeting of two armies that the marches did not bring about."),
        (ARMY, Param("enemy", N_("Enemy"), es="enemigo", vocabulary="armies").argument()),
        meet,
        fill=_fill_meet,
    ),
    Command(
        "reveal",
        "revelar",
        N_("Reveal"),
        N_("Tell all the players which units an army has."),
        (ARMY,),
        reveal,
        fill=fill_army,
    ),
)
