"""A d6 that shows the house's number or more takes one hit point."""

from collections.abc import Sequence

from ryf_tui.engine.chances import at_least, spread
from ryf_tui.engine.dice import parse_dice
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.pieces import bring_in, change, named, new_id, take_out
from ryf_tui.engine.play import Play

from .state import Content, Piece, State, Troop

Field = Play[State, Content]
DIE = parse_dice("1d6")


def deploy(play: Field, name: str, side: str, troop: Troop, *, hidden: bool) -> None:
    if named(play.state.pieces, name):
        raise Refused(_("That name is taken."))
    piece = Piece(new_id(play), name, side, troop.hp, hidden)
    bring_in(play, piece)
    play.announce(N_("{who} arrives"), who=piece)


def chance_to_hit(state: State) -> float:
    return at_least(spread(DIE, 6), state.house.need)


def strike(play: Field, target: Piece) -> bool:
    if not target.hp:
        play.forbid(_("{who} has no hit points left.").format(who=target.name))
    if play.dice.roll(DIE).total < play.state.house.need:
        play.announce(N_("{who} is missed"), who=target)
        return False
    target = change(play, target, hp=max(0, target.hp - 1))
    play.say(N_("{who} is hit: {hp} left"), outline=N_("{who} is hit"), who=target, hp=target.hp)
    return True


def withdraw(play: Field, pieces: Sequence[Piece]) -> None:
    take_out(play, *pieces)
    for piece in pieces:
        play.announce(N_("{who} leaves"), who=piece)
