"""Rounds, in which each formation is activated once."""

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.pieces import change_all, now
from ryf_tui.engine.records import by_id, without
from ryf_tui.engine.tags import count_round
from ryf_tui.engine.wording import Words
from ryf_tui.games.warstorm.field import Field, for_each_formation
from ryf_tui.games.warstorm.rules.concealment import (
    change_appearance,
    face_up,
    is_in_sight,
    on_table,
    seeming_turn,
    tell_of,
)
from ryf_tui.games.warstorm.rules.formations import as_one, mark_all_activated
from ryf_tui.games.warstorm.state import Formation, State
from ryf_tui.games.warstorm.words import names_of


def active(state: State) -> list[Formation]:
    formation = by_id(state.formations, state.turn)
    return as_one(state, formation) if formation else []


def next_up(state: State, last_side: str) -> Formation | None:
    """The sides take turns, each with its first formation that has not been activated."""
    sides = state.sides
    start = sides.index(last_side) + 1 if last_side in sides else 0
    for side in sides[start:] + sides[:start]:
        for formation in state.formations_of[side]:
            if formation.activated != state.round and state.in_play(formation):
                return formation
    return None


def _activate(play: Field, formation: Formation, last_side: str = "") -> None:
    before, joined = play.state, as_one(play.state, formation)
    mark_all_activated(play, joined)
    seeming, seen = _as_it_seems(before, formation, last_side)
    play.update(turn=formation.id, seeming_turns=seeming)
    template = N_("Activation: {names}")
    if before.seeming_turns and by_id(joined, seeming_turn(before)) and formation.activated != before.round:
        # It has stood in for a hidden formation, so this is news only to that one's side.
        unseen = [*active(before), *without(tuple(joined), *seen)]
        play.say(template, Tone.STRONG, names=Words(names_of, joined), about=unseen)
    else:
        tell_of(play, template, joined, seen, Tone.STRONG)


def _as_it_seems(
    state: State, formation: Formation, last_side: str
) -> tuple[tuple[int, ...], list[Formation]]:
    """The `seeming_turns` once it is activated, and the formations whose activation the other sides hear of.

    While a hidden formation acts, the one before still seems to. If there was none, the one after stands in.
    """
    joined = as_one(state, formation)
    if is_in_sight(state, formation):
        return (), on_table(state, joined)
    if partner := next((each for each in joined if is_in_sight(state, each)), None):
        return (partner.id,), on_table(state, joined)
    last_seen = seeming_turn(state)
    hidden_since = () if last_seen == state.turn else (*state.seeming_turns[1:], state.turn)
    if by_id(state.formations, last_seen):
        return (last_seen, *hidden_since), []
    if stand_in := next_up(face_up(state, on_table(state, state.formations)), last_side):
        return (stand_in.id,), on_table(state, as_one(state, stand_in))
    return (0, *hidden_since), []


def _new_round(play: Field) -> None:
    # Coordination that was agreed before the battle holds for its first round.
    if play.state.round:
        change_all(play, [formation for formation in play.state.formations if formation.group], group=0)
    play.update(round=play.state.round + 1, turn=0, seeming_turns=())
    play.announce(N_("Round {number}"), Tone.ACCENT, number=play.state.round)
    count_round(play)


def pass_turn(play: Field, last_side: str, *, whole_round: bool = False) -> None:
    if whole_round or not play.state.round or not next_up(play.state, last_side):
        _new_round(play)
        last_side = ""
    if following := next_up(play.state, last_side):
        _activate(play, following, last_side)


def _need_counters(state: State) -> None:
    if not state.units:
        raise Refused(_("Add some counters first."))


def _need_hits_shared(play: Field) -> None:
    if play.state.unshared:
        play.forbid(_("Some hits are still to be shared out."))


def begin_battle(play: Field) -> None:
    if play.state.round:
        raise Refused(_("The battle has already begun."))
    _need_counters(play.state)
    pass_turn(play, "")


def activate_next(play: Field, *, whole_round: bool = False) -> None:
    _need_counters(play.state)
    _need_hits_shared(play)
    last = by_id(play.state.formations, play.state.turn)
    pass_turn(play, last.side if last else "", whole_round=whole_round)


def activate_chosen(play: Field, formation: Formation) -> None:
    _need_hits_shared(play)
    if not play.state.round or not next_up(play.state, ""):
        _new_round(play)
    formation = now(play, formation)
    if not play.state.in_play(formation):
        raise Refused(_("Nothing is left of {formation}.").format(formation=formation.name))
    if formation.activated == play.state.round:
        play.forbid(_("{formation} has already been activated this round.").format(formation=formation.name))
    _activate(play, formation)


def end_battle(play: Field) -> None:
    state = play.state
    if not state.round:
        raise Refused(_("No battle is being fought."))
    _need_hits_shared(play)
    play.announce(N_("The battle ends in round {number}"), Tone.ACCENT, number=state.round)
    change_all(play, state.units, moved=0, fired=0)
    change_all(play, state.formations, activated=0, group=0)
    disguised = [formation for formation in state.formations if formation.appearance]
    for_each_formation(play, disguised, lambda formation: change_appearance(play, formation, activated=0))
    play.update(round=0, turn=0, seeming_turns=())
