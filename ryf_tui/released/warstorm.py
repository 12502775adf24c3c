"""War Storm's released functions that the game no longer uses, over what took their place."""

from collections.abc import Mapping, Sequence

from ryf_tui.engine import pieces
from ryf_tui.engine.events import Event
from ryf_tui.engine.params import Args
from ryf_tui.engine.view import Board, Pane
from ryf_tui.games.warstorm import GAME
from ryf_tui.games.warstorm.commands.house import HOUSE
from ryf_tui.games.warstorm.field import Field, Sight
from ryf_tui.games.warstorm.rules.volleys import Volley, roll_volley
from ryf_tui.games.warstorm.state import Formation, House, State, Unit

_HOUSE = HOUSE._replace(settings=tuple(setting for setting in HOUSE.settings if setting.name != "sight"))


def change(play: Field, *units: Unit, **changes: object) -> None:
    pieces.change_all(play, units, **changes)


def change_formation(play: Field, formation: Formation, **changes: object) -> Formation:
    return pieces.change(play, formation, **changes)


def shown(house: House) -> dict[str, str]:
    return _HOUSE.shown(house)


def set_house(play: Field, args: Args) -> None:
    _HOUSE.run(play, args)


def roll_hits(play: Field, volley: Volley) -> tuple[int, str]:
    hits, whole = roll_volley(play, volley)
    return hits, str(whole)


def witness(state: State, event: Event) -> str:
    return GAME.witness(state, event)


def seen_state(sight: Sight) -> State:
    return GAME.as_known(sight).state


def board(whole: Sight) -> Board:
    return GAME.board(whole)


def report(sight: Sight) -> Mapping[str, object]:
    return GAME.report(sight)


def tally(sight: Sight) -> Pane:
    assert GAME.tally is not None
    return GAME.tally(sight)


def vocabulary(sight: Sight, name: str) -> Sequence[str]:
    return GAME.vocabulary(sight, name)
