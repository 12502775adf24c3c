"""Activations: armies take turns, and each finishes one Helix before it opens another."""

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import fold, listed
from ryf_tui.engine.pieces import change
from ryf_tui.engine.records import by_id
from ryf_tui.games.planetfall.field import Field, require_on_table
from ryf_tui.games.planetfall.rules.placing import from_turn
from ryf_tui.games.planetfall.state import Army, Marker, Squadron, State


def ready(state: State, army: Army) -> list[Squadron]:
    """Reserves are not among them: until it lands, a squadron does not count for activations."""
    return [each for each in state.squadrons_of(army.id) if each.on_table and not each.activated]


def open_helix(state: State, army: Army) -> list[Squadron]:
    """Those who must activate before the army turns to another Helix."""
    return [s for s in ready(state, army) if army.helix and fold(s.helix) == fold(army.helix)]


def serves(marker: Marker, squadron: Squadron, *, tape: bool = False) -> bool:
    usable = marker.kind == "drop" and (tape or marker.at is not None)
    return usable and marker.army == squadron.army and marker.only in (None, squadron.type)


def droppable(state: State, army: Army) -> list[Squadron]:
    reserves = (s for s in state.squadrons_of(army.id) if s.status == "reserve" and s.skydrop)
    return [
        squadron
        for squadron in reserves
        if any(serves(m, squadron, tape=state.house.tape) for m in state.markers)
    ]


def up_next(state: State) -> Squadron | None:
    """The squadron that is acting, or else the first that the army with the turn could activate."""
    army = by_id(state.armies, state.turn)
    if not state.round or not army:
        return None
    waiting = open_helix(state, army) or ready(state, army) or droppable(state, army)
    return by_id(state.squadrons, state.active) or next(iter(waiting), None)


def next_army(state: State, *, after: bool = True) -> Army | None:
    """The first with something left to do this round, from the one after that with the turn."""
    for army in from_turn(state, after=after):
        if ready(state, army) or (droppable(state, army) and not army.passed):
            return army
    return None


def due_army(state: State) -> Army | None:
    """Whose turn it is to begin an activation."""
    return next_army(state) if state.active else by_id(state.armies, state.turn)


def refuse_while_held(state: State) -> None:
    if state.held:
        raise Refused(
            _("A die of direction is still to be kept or thrown again."), remedy="scatter", instead=True
        )


def why_unresolved(state: State) -> str:
    names = [state.squadron(attack.squadron).name for attack in state.attacks]
    return _("The strike on {who} is still to be resolved.").format(who=listed(names, 3)) if names else ""


def engage(play: Field, squadron: Squadron) -> Squadron:
    """Make it the acting squadron, which ends any other's activation. Outside a battle nothing is counted."""
    state = play.state
    if not state.round or state.active == squadron.id:
        return squadron
    refuse_while_held(state)
    army = state.army(squadron.army)
    waiting = [other.name for other in open_helix(state, army)]
    if squadron.activated:
        play.forbid(_("{who} has already activated this round.").format(who=squadron.name))
    elif waiting and fold(squadron.helix) != fold(army.helix):
        message = _("Helix {helix} must finish first: {who} still to activate.")
        play.forbid(message.format(helix=army.helix, who=listed(waiting, 3)))
    play.object_to(why_unresolved(state))
    due = due_army(state)
    if due and due.id != army.id:
        play.announce(N_("{army} acts out of turn"), Tone.DIM, army=army)
    change(play, army, helix=squadron.helix)
    play.update(active=squadron.id, turn=army.id)
    return change(play, squadron, activated=True)


def activate_squadron(play: Field, squadron: Squadron) -> None:
    require_on_table(squadron)
    if not play.state.round:
        raise Refused(_("The battle has not started."))
    play.announce(N_("{who} activates"), who=engage(play, squadron))


def end_activation(play: Field, *, whole_round: bool = False) -> None:
    """If nobody has acted, it uses up the next squadron's activation, or the army's chance to drop."""
    refuse_while_held(play.state)
    play.object_to(why_unresolved(play.state))
    play.update(attacks=(), descent=None)
    if (strike := play.state.strike) and not strike.listed:
        message = N_("Nobody has said who was under the strike on {marker}. Press C.")
        play.answer(message, Tone.WARNING, marker=strike.marker)
    squadron = up_next(play.state)
    if play.state.active or whole_round or not squadron:
        return
    if squadron.on_table:
        play.announce(N_("{who} spends its activation, with no action recorded"), who=engage(play, squadron))
    else:
        army = change(play, play.state.army(squadron.army), passed=True)
        play.announce(N_("{army} drops nothing more this round"), army=army)


def hand_over(play: Field) -> Army | None:
    """Give the turn to the next army. With none left, the round is over."""
    following = next_army(play.state)
    if following:
        play.update(turn=following.id, active=None)
        play.answer(N_("{army} to activate"), Tone.DIM, army=following)
    return following
