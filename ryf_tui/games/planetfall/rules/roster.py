"""Changing an army's list, and taking pieces out of the game."""

from collections.abc import Mapping, Sequence

from ryf_tui.engine.crowds import filed
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.pieces import bring_in, change, change_all, new_id, put, take_out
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
    if not play.state.house.tape:
        Footing(State(house=play.state.house), squadron).check_size()
    return squadron


def withdraw(play: Field, squadron: Squadron) -> None:
    """Before it goes into reserve or aboard a transport, where no strike reaches it."""
    if squadron.gone:
        raise Refused(_("{who} has been destroyed.").format(who=squadron.name))
    call_off(play, squadron)


def _forget(play: Field, *squadrons: Squadron) -> None:
    """Drop all that refers to their models by their numbers."""
    gone, state = {squadron.id for squadron in squadrons}, play.state
    take_out(play, *(attack for attack in state.attacks if attack.squadron in gone))
    landers = [other for other in state.squadrons if other.overflown]
    put(
        play,
        [replace(s, overflown=tuple(pair for pair in s.overflown if pair[0] not in gone)) for s in landers],
    )


def _forget_scatter(play: Field, gone: set[int]) -> None:
    held, descent = play.state.held, play.state.descent
    if held and gone & {held.marker, held.squadron}:
        play.update(held=None)
    if descent and descent.squadron in gone:
        play.update(descent=None)


def remove_pieces(play: Field, pieces: Sequence[Piece]) -> None:
    """If one was acting, the turn passes among those that are left."""
    squadrons = [piece for piece in pieces if isinstance(piece, Squadron)]
    _forget(play, *squadrons)
    _forget_scatter(play, {piece.id for piece in pieces})
    riders = [rider for squadron in squadrons for rider in passengers(play.state, squadron)]
    change_all(play, riders, status="undeployed", transport=None)
    for alike in filed(pieces, lambda piece: [type(piece)]).values():
        take_out(play, *alike)
    for piece in pieces:
        play.say(N_("{who} is removed"), who=piece)
    if any(piece.id == play.state.active for piece in pieces) and not hand_over(play):
        new_round(play)
