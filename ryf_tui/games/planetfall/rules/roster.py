"""Changing an army's list, and taking pieces out of the game."""

from collections.abc import Mapping

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.pieces import bring_in, change, change_all, new_id, take_out
from ryf_tui.engine.records import replace
from ryf_tui.games.planetfall.field import Field, Piece, unused_name
from ryf_tui.games.planetfall.rules.activations import hand_over
from ryf_tui.games.planetfall.rules.casualties import call_off, damage_points
from ryf_tui.games.planetfall.rules.footing import Footing
from ryf_tui.games.planetfall.rules.rounds import new_round
from ryf_tui.games.planetfall.rules.transports import passengers
from ryf_tui.games.planetfall.state import Army, Model, Squadron, State


def enlist(play: Field, name: str, army: Army) -> Squadron:
    squadron = Squadron(id=new_id(play), name=unused_name(play.state, name), army=army.id)
    bring_in(play, squadron)
    return squadron


def reprofile(play: Field, squadron: Squadron, profile: Mapping[str, object], count: int) -> Squadron:
    """Give it new figures and `count` models. A shorter DR destroys none of them."""
    squadron = change(play, squadron, **profile)
    most = damage_points(squadron) - 1
    models = [m if m.destroyed else replace(m, damage=min(m.damage, most)) for m in squadron.models[:count]]
    while len(models) < count:
        models.append(Model(squadron.models[0].at, destroyed=squadron.gone))
    if not squadron.gone and all(model.destroyed for model in models):
        raise Refused(_("That would leave {who} only destroyed models.").format(who=squadron.name))
    if count < len(squadron.models):
        _forget(play, squadron)
    squadron = change(play, squadron, models=tuple(models))
    Footing(State(house=play.state.house), squadron).check_size()
    return squadron


def withdraw(play: Field, squadron: Squadron) -> None:
    """Before it goes into reserve or aboard a transport, where no strike reaches it."""
    if squadron.gone:
        raise Refused(_("{who} has been destroyed.").format(who=squadron.name))
    call_off(play, squadron)


def _forget(play: Field, squadron: Squadron) -> None:
    """Drop all that refers to its models by their numbers."""
    call_off(play, squadron)
    for other in play.state.squadrons:
        if other.overflown:
            change(play, other, overflown=tuple(pair for pair in other.overflown if pair[0] != squadron.id))


def remove_piece(play: Field, piece: Piece) -> None:
    if isinstance(piece, Squadron):
        _forget(play, piece)
        change_all(play, passengers(play.state, piece), status="undeployed", transport=None)
    take_out(play, piece)
    play.say(N_("{who} is removed"), who=piece)
    if play.state.active == piece.id and not hand_over(play):
        new_round(play)
