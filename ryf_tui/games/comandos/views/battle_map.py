"""The map. A seat's is drawn from the state as it knows it, so it has no hidden unit."""

from ryf_tui.engine.crowds import filed
from ryf_tui.engine.grid.picture import Token
from ryf_tui.engine.grid.vision import flags_of, vision_over
from ryf_tui.engine.ground.layout import ground_of, square_of
from ryf_tui.engine.ground.map_view import Standpoint, crowd_token, map_grid, piece_token
from ryf_tui.engine.ground.painting import known_kinds
from ryf_tui.engine.i18n import _
from ryf_tui.engine.names import listed
from ryf_tui.engine.view import Grid
from ryf_tui.engine.wording import Text, word
from ryf_tui.games.comandos.commands.proposing import line_key, on_line
from ryf_tui.games.comandos.field import Sight
from ryf_tui.games.comandos.knowledge import Outline
from ryf_tui.games.comandos.rules.ground import view_of
from ryf_tui.games.comandos.sides import players_sides
from ryf_tui.games.comandos.state import State, Unit
from ryf_tui.games.comandos.words import COVERS, SIDES


def _standpoint(state: State, unit: Unit | None, *, players: bool) -> Standpoint:
    """A player cannot put a unit on the map, and so is not told how."""
    at = unit.at if unit else ""

    def outlook(place: str) -> tuple[Text, str]:
        view = view_of(state, at, place)
        return view.hindrance, "" if view.cover == "none" else word(COVERS, view.cover)

    def seen() -> bytes:
        ground = ground_of(state)
        return flags_of(ground, vision_over(ground).seen_from(square_of(state, at) or (0, 0)))

    return Standpoint(at, unit.name if unit and (at or not players) else "", outlook, seen)


def grid(sight: Sight, key: str) -> Grid:
    state, players = sight.state, bool(sight.look.players)
    people, friends = filed(state.units, lambda unit: [unit.at] if unit.at else []), players_sides(state)

    def token(unit: Unit) -> Token:
        friend = not isinstance(unit, Outline) if players else unit.side in friends
        side = word(SIDES, unit.side) if unit.side else ""
        return piece_token(
            unit.name, side, friend=friend, pc=unit.pc, down=not unit.standing, unseen=unit.hidden
        )

    def words_at(place: str) -> list[str]:
        return [listed([unit.name for unit in people.get(place, ())], 4)]

    def key_at(place: str) -> str:
        return line_key(max(people[place], key=lambda unit: unit.standing)) if place in people else ""

    squares = ((square_of(state, place), units) for place, units in people.items())
    tokens = {square: crowd_token([token(unit) for unit in units]) for square, units in squares if square}
    standpoint = _standpoint(state, on_line(state, key)[0], players=players)
    title = _("Map") if players or state.terrain else _("Map · press I for a ready one, or # to draw")
    brush = () if players else known_kinds(sight)
    return map_grid(state, title, tokens, standpoint, words_at=words_at, key_at=key_at, brush=brush)
