"""The course of a battle: its set-up, the initiative of each round, and its end."""

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import listed
from ryf_tui.engine.pieces import change, change_all
from ryf_tui.engine.records import replace
from ryf_tui.engine.tags import count_round
from ryf_tui.engine.wording import word
from ryf_tui.games.planetfall.field import Field
from ryf_tui.games.planetfall.rules import placing
from ryf_tui.games.planetfall.rules.activations import droppable, next_army, refuse_while_held, why_unresolved
from ryf_tui.games.planetfall.state import Army, Squadron
from ryf_tui.games.planetfall.words import KINDS


def advance_set_up(play: Field) -> bool:
    """Roll for who places markers, or pass on an army's. False if no markers are being placed."""
    if play.state.over:
        raise Refused(_("The battle is over. Press s to start another."))
    deploying, kind, placer = placing.set_up(play.state)
    if deploying or not kind:
        return False
    if placer is None:
        placing.roll_initiative(play, kind)
    else:
        army = play.state.army(placer)
        change(play, army, declined=(*army.declined, kind))
        play.announce(N_("{army} passes on its other markers ({kind})"), army=army, kind=word(KINDS, kind))
    return True


def check_start(play: Field) -> None:
    state = play.state
    if state.round:
        raise Refused(_("The battle has already started."))
    if waiting := placing.undeployed(state):
        play.forbid(_("Place or reserve {who} first.").format(who=listed(waiting, 3)))
    if kind := placing.stage(state):
        army = placing.placers(state, kind)[0]
        play.forbid(_("{army} must place its markers, or pass.").format(army=army.name))


def start_battle(play: Field, first: Army | None = None) -> None:
    new_round(play, first)
    state = play.state
    arriving = {squadron.id for army in state.armies for squadron in droppable(state, army)}
    for squadron in state.squadrons:
        if squadron.status == "reserve" and squadron.id not in arriving:
            play.say(N_("{who} has no marker to drop on, and cannot arrive"), Tone.WARNING, who=squadron)


def new_round(play: Field, first: Army | None = None) -> None:
    _refresh(play)
    play.update(round=play.state.round + 1, over=False)
    play.announce(N_("Round {number} begins"), Tone.STRONG, number=play.state.round)
    count_round(play)
    take_initiative(play, first)


def _refresh(play: Field) -> None:
    def fresh(squadron: Squadron) -> Squadron:
        new = replace(squadron, activated=False, landed=False, actions=(), used=(), overflown=())
        return squadron if new == squadron else new

    change_all(play, play.state.armies, helix="", passed=False)
    play.update(squadrons=tuple(map(fresh, play.state.squadrons)), active=None, trace=None, descent=None)


def check_initiative(play: Field) -> None:
    if not play.state.armies:
        raise Refused(_("There is no army yet."))
    if play.state.round and any(squadron.activated for squadron in play.state.squadrons):
        play.forbid(_("This round's activations have begun."))


def take_initiative(play: Field, first: Army | None = None) -> None:
    """For the round's activations, or in set-up for the markers that are being placed."""
    if play.state.round:
        placing.roll_initiative(play, "battle", first)
        opener = next_army(play.state, after=False)
        play.update(turn=opener.id if opener else play.state.turn, active=None)
    else:
        placing.roll_initiative(play, placing.stage(play.state) or "nothing", first)
        if len(play.state.armies) == 1:
            play.answer(N_("Initiative to {army}"), army=play.state.armies[0])


def end_battle(play: Field) -> None:
    if not play.state.round:
        raise Refused(_("The battle has not started."))
    refuse_while_held(play.state)
    play.object_to(why_unresolved(play.state))
    play.announce(N_("The battle ends in round {number}"), Tone.STRONG, number=play.state.round)
    _refresh(play)
    play.update(round=0, over=True, turn=None, order=(), order_for="nothing", attacks=(), strike=None)
