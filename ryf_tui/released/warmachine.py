"""Released functions of the Warmachine campaign that the product has no more use for."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import asdict

from ryf_tui.engine.params import Args
from ryf_tui.engine.pieces import change
from ryf_tui.engine.view import Cell, Pane, Row
from ryf_tui.games.warmachine import GAME
from ryf_tui.games.warmachine.commands.campaigns import HOUSE_RULES
from ryf_tui.games.warmachine.forces import Army, Faction, Unit
from ryf_tui.games.warmachine.knowledge import Reported, Rival, known_supplied
from ryf_tui.games.warmachine.state import House
from ryf_tui.games.warmachine.umpire import Piece, Sight, Umpire
from ryf_tui.games.warmachine.views import roster
from ryf_tui.games.warmachine.views.cards import card_of
from ryf_tui.games.warmachine.views.panes import middle_panes
from ryf_tui.released.game_views import GameViews

_VIEWS = GameViews(GAME)
witness, board, report = _VIEWS.witness, _VIEWS.board, _VIEWS.report


def change_army(play: Umpire, army: Army, /, **changes: Any) -> Army:
    return change(play, army, **changes)


def change_unit(play: Umpire, unit: Unit, /, **changes: Any) -> Unit:
    return change(play, unit, **changes)


def house(play: Umpire, args: Args) -> None:
    HOUSE_RULES.run(play, args)


def house_text(house: House) -> str:
    return HOUSE_RULES.as_typed(house)


def permitted(sight: Sight) -> Sight:
    return GAME.as_known(sight)


def panes(sight: Sight) -> tuple[Pane, Pane]:
    to_settle, ahead, *_own = middle_panes(permitted(sight))
    return to_settle, ahead


def _as_shown(sight: Sight, army: Army) -> Army:
    """These functions gave players last night's supply, whichever state they were handed."""
    return Reported(**asdict(army)) if sight.look.players and not isinstance(army, Reported) else army


def in_supply(sight: Sight, army: Army) -> bool:
    return known_supplied(sight.state, _as_shown(sight, army))


def supply_cell(sight: Sight, army: Army) -> Cell:
    return roster.supply_cell(sight.state, _as_shown(sight, army))


def army_line(sight: Sight, army: Army, *, opened: bool) -> Sequence[Row]:
    return roster.army_line(sight, _as_shown(sight, army), opened=opened)


def faction_line(sight: Sight, faction: Faction) -> Sequence[Row]:
    secret = sight.look.players and not faction.open
    return roster.faction_line(sight, Rival(faction.name, faction.achieved) if secret else faction)


def card(sight: Sight, piece: Piece, *, full: bool) -> Pane:
    return card_of(sight, _as_shown(sight, piece) if isinstance(piece, Army) else piece, full=full)
