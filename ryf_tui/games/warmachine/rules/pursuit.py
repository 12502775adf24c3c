"""Chasing a side that retreats, and the rearguard that it may leave."""

from collections.abc import Mapping

from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import listed
from ryf_tui.engine.params import Args, Param
from ryf_tui.engine.records import replace
from ryf_tui.games.warmachine.rules import agenda, armies, contact
from ryf_tui.games.warmachine.rules.meetings import fill_acting
from ryf_tui.games.warmachine.state import Army, Meeting, Side, Stage, State, Unit
from ryf_tui.games.warmachine.umpire import Sight, Umpire, change_army, chosen_army, find_army, find_units
from ryf_tui.games.warmachine.words import ARMY


def _chase(state: State, army: Army) -> tuple[Meeting, Side, Side]:
    for meeting in state.meetings:
        own, other = meeting.seen_by(army.faction)
        if meeting.stage is Stage.PURSUIT and army.id in own.armies and own.choice == "fight":
            return meeting, own, other
    raise Refused(_("{army} has nobody to pursue.").format(army=army.name))


def _hunters(play: Umpire, army: Army, args: Args) -> list[Unit]:
    return armies.own_units(play, army, find_units(play.state, args.text("with"))) if "with" in args else []


def _speeds(play: Umpire, army: Army, args: Args) -> tuple[int, int]:
    _meeting, own, other = _chase(play.state, army)
    speed = min(
        (unit.speed for unit in _hunters(play, army, args)), default=contact.base_spd(play.state, own)
    )
    return speed, contact.base_spd(play.state, other)


def pursue(play: Umpire, args: Args) -> None:
    army = find_army(play.state, args.text("army"))
    meeting, own, other = _chase(play.state, army)
    speed, slowest = _speeds(play, army, args)
    if speed <= slowest:
        message = _("A pursuit needs more SPD than the enemy's slowest model: {spd} against {slowest}.")
        reason = message.format(spd=speed, slowest=slowest)
        if fast := contact.fast_enough(play.state, army, other):
            hint = _("Fast enough to go alone, using with=: {units}.")
            reason += " " + hint.format(units=listed([unit.name for unit in fast]))
        play.forbid(reason)
    hunters = _hunters(play, army, args)
    if hunters and len(hunters) < len(play.state.living(army)):
        army = armies.split_off(play, army, hunters, _("{army} pursuit"))
    if hunters:
        contact.stand(play, own)
        meeting = contact.revise(play, meeting, replace(own, armies=(army.id,)))
    message = _("{first} overtakes {second}: SPD {spd} against {slowest}")
    play.announce(message, first=own.faction, second=other.faction, spd=speed, slowest=slowest)
    contact.begin_battle(play, meeting)
    agenda.propose(play)


def _preview(play: Umpire, args: Args) -> None:
    if "army" in args:
        speed, slowest = _speeds(play, find_army(play.state, args.text("army")), args)
        verdict = _("it overtakes them") if speed > slowest else _("too slow")
        play.answer(N_("SPD {spd} against {slowest}: {verdict}"), spd=speed, slowest=slowest, verdict=verdict)


def let_go(play: Umpire, args: Args) -> None:
    meeting, own, other = _chase(play.state, find_army(play.state, args.text("army")))
    play.announce(N_("{first} lets {second} go"), first=own.faction, second=other.faction)
    contact.part(play, meeting)
    agenda.propose(play)


def rearguard(play: Umpire, args: Args) -> None:
    army = find_army(play.state, args.text("army"))
    refusal = _("{army} is not retreating from an enemy that wants battle.")
    meeting = contact.required(play.state, army, refusal, Stage.PURSUIT, Stage.BATTLE)
    own, _other = meeting.seen_by(army.faction)
    if own.choice != "retreat":
        raise Refused(refusal.format(army=army.name))
    units = armies.own_units(play, army, find_units(play.state, args.text("units")))
    guard = change_army(play, armies.split_off(play, army, units, _("{army} rearguard")), trail=army.trail)
    meeting = contact.revise(play, meeting, Side(own.faction, (guard.id,), "wait"))
    play.announce(N_("{faction} leaves a rearguard and gets away"), Tone.WARNING, faction=own.faction)
    for main_body in contact.armies_of(play.state, own):
        contact.fall_back(play, main_body)
    contact.begin_battle(play, meeting)
    agenda.propose(play)


def _fill_pursue(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    """If the whole army is too slow, those of its units that are fast enough."""
    state, values = sight.state, fill_acting(sight, known)
    army = chosen_army(sight, values)
    _meeting, own, other = _chase(state, army)
    too_slow = contact.base_spd(state, own) <= contact.base_spd(state, other)
    fast = [unit.name for unit in contact.fast_enough(state, army, other) if too_slow]
    return {**values, "with": ",".join(fast) or Implied(_("the whole army"))}


def _fill_rearguard(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    army = chosen_army(sight, known)
    troops = [unit for unit in sight.state.fit(army) if not unit.hero]
    slowest = min(troops, key=lambda unit: unit.speed, default=None)
    return {"army": army.name, "units": slowest.name if slowest else ""}


COMMANDS = (
    Command(
        "pursue",
        "perseguir",
        N_("Pursue"),
        N_("Chase a retreating enemy, with the whole army or with its faster units."),
        (ARMY, Param("with", N_("Only with"), es="con", vocabulary="units")),
        pursue,
        preview=_preview,
        fill=_fill_pursue,
    ),
    Command(
        "letgo",
        "dejarir",
        N_("Let go"),
        N_("Let a retreating enemy get away."),
        (ARMY,),
        let_go,
        fill=fill_acting,
        instant=True,
    ),
    Command(
        "rearguard",
        "retaguardia",
        N_("Rearguard"),
        N_("Leave units to fight while the rest of a retreating side gets away."),
        (ARMY, Param("units", N_("Units"), es="unidades", vocabulary="units").argument()),
        rearguard,
        fill=_fill_rearguard,
    ),
)
