"""Rounds, in which each formation is activated once."""

from collections.abc import Mapping

from ryf_tui.engine.commands import Command
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.records import by_id, replace
from ryf_tui.games.warstorm.field import Field, Sight, change
from ryf_tui.games.warstorm.rules.formations import as_one, fill_formation, mark_activated
from ryf_tui.games.warstorm.rules.selecting import select_formation
from ryf_tui.games.warstorm.state import Formation, State
from ryf_tui.games.warstorm.words import FORMATION, names_of


def active(state: State) -> list[Formation]:
    formation = by_id(state.formations, state.turn)
    return as_one(state, formation) if formation else []


def next_up(state: State, last_side: str) -> Formation | None:
    """The sides take turns, each with its first formation that has not been activated."""
    sides = state.sides
    start = sides.index(last_side) + 1 if last_side in sides else 0
    waiting = [f for f in state.formations if f.activated != state.round and state.in_play(f)]
    return min(waiting, key=lambda f: (sides.index(f.side) - start) % len(sides), default=None)


def _activate(play: Field, formation: Formation) -> None:
    joined = as_one(play.state, formation)
    for each in joined:
        mark_activated(play, each)
    play.update(turn=formation.id)
    play.announce(N_("Activation: {names}"), Tone.STRONG, names=names_of(joined), about=joined)


def _new_round(play: Field) -> None:
    # Coordination that was agreed before the battle holds for its first round.
    if play.state.round:
        play.update(formations=tuple(replace(f, group=0) if f.group else f for f in play.state.formations))
    play.update(round=play.state.round + 1, turn=0)
    play.announce(N_("Round {number}"), Tone.ACCENT, number=play.state.round)


def pass_turn(play: Field, last_side: str, *, whole_round: bool = False) -> None:
    following = None if whole_round or not play.state.round else next_up(play.state, last_side)
    if not following:
        _new_round(play)
        following = next_up(play.state, "")
    if following:
        _activate(play, following)


def _need_counters(state: State) -> None:
    if not state.units:
        raise Refused(_("Add some counters first."))


def _need_hits_shared(play: Field) -> None:
    if play.state.unshared:
        play.forbid(_("Some hits are still to be shared out."))


def start(play: Field, _args: Args) -> None:
    if play.state.round:
        raise Refused(_("The battle has already begun."))
    _need_counters(play.state)
    pass_turn(play, "")


def next_activation(play: Field, args: Args) -> None:
    _need_counters(play.state)
    _need_hits_shared(play)
    last = by_id(play.state.formations, play.state.turn)
    pass_turn(play, last.side if last else "", whole_round=args.flag("round"))


def activate(play: Field, args: Args) -> None:
    name = select_formation(play.state, args.text("formation")).name
    _need_hits_shared(play)
    if not play.state.round or not next_up(play.state, ""):
        _new_round(play)
    formation = play.state.formation_named[name]
    if not play.state.in_play(formation):
        raise Refused(_("Nothing is left of {formation}.").format(formation=name))
    if formation.activated == play.state.round:
        play.forbid(_("{formation} has already been activated this round.").format(formation=name))
    _activate(play, formation)


def end(play: Field, _args: Args) -> None:
    state = play.state
    if not state.round:
        raise Refused(_("No battle is being fought."))
    _need_hits_shared(play)
    play.announce(N_("The battle ends in round {number}"), Tone.ACCENT, number=state.round)
    change(play, *state.units, moved=0, fired=0)
    play.update(round=0, turn=0, formations=tuple(replace(f, activated=0, group=0) for f in state.formations))


def _fill_activate(sight: Sight, known: Mapping[str, str]) -> dict[str, str]:
    state, values = sight.state, fill_formation(sight, known)
    chosen = state.formation_named[values["formation"]]
    following = next_up(state, chosen.side) if 0 < chosen.activated == state.round else None
    return {"formation": following.name} if following else values


COMMANDS = (
    Command(
        "next",
        "siguiente",
        N_("Next"),
        N_("Activate the next formation, the sides taking turns. After the last, a new round begins."),
        (Param("round", N_("Whole round"), Kind.FLAG, es="turno"),),
        next_activation,
        key="n",
        instant=True,
        footer=True,
    ),
    Command(
        "activate",
        "activar",
        N_("Activate"),
        N_("Activate the formation that you choose."),
        (FORMATION.argument(),),
        activate,
        key="a",
        fill=_fill_activate,
    ),
    Command("start", "empezar", N_("Start"), N_("Begin round 1 with the first formation."), (), start),
    Command(
        "end", "terminar", N_("End battle"), N_("End the battle. Losses and morale stay."), (), end, key="E"
    ),
)
