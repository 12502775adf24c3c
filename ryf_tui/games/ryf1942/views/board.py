"""The GM's main screen."""

from functools import lru_cache, partial
from operator import attrgetter

from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import _
from ryf_tui.engine.names import listed
from ryf_tui.engine.records import by_id
from ryf_tui.engine.seats import TABLE
from ryf_tui.engine.view import Board, Cell, Grid, Row, Turn
from ryf_tui.games.ryf1942.field import Sight
from ryf_tui.games.ryf1942.rules.turns.initiative import next_up, turn_name
from ryf_tui.games.ryf1942.rules.turns.stances import acting, is_for_a_person
from ryf_tui.games.ryf1942.state import State, Unit
from ryf_tui.games.ryf1942.views import cells, panes
from ryf_tui.games.ryf1942.views.cards import card
from ryf_tui.games.ryf1942.views.report import map_report
from ryf_tui.games.ryf1942.views.roster import SQUAD, Lines


def _headline(state: State, actor: Unit | None) -> Row:
    if not state.round:
        hint = _("s starts one, A adds a unit") if state.units else ""
        return Cell(_("No fight"), Tone.STRONG), Cell(hint, Tone.DIM)
    title = Cell(_("Round {number}").format(number=state.round), Tone.STRONG)
    following = next_up(state)
    again = following or max((u for u in state.units if u.takes_turns), key=attrgetter("point"), default=None)
    if not actor:
        return title, Cell(_("Nobody acts: n goes on"))
    if not again:
        return title, Cell(_("{who} acts").format(who=turn_name(actor)))
    text = _("{who} acts, then {other}") if following else _("{who} acts, then {other} (new round)")
    return title, Cell(text.format(who=turn_name(actor), other=turn_name(again)), Tone.STRONG)


def _outcome(state: State) -> Row:
    """Only where the commander plays, as `>` would otherwise play on and on with no word of it."""
    if not (state.round and any(unit.stance for unit in state.units)):
        return ()
    from ryf_tui.games.ryf1942.rules.turns.objectives import verdict

    if winner := verdict(state):
        text = _("THE ALLIES HAVE WON") if winner == "allies" else _("THE AXIS HAS WON")
        return (Cell(text, Tone.GOOD if winner in (state.players_sides or {"allies"}) else Tone.DANGER),)
    party_is_down = state.characters and not any(unit.standing or unit.reserve for unit in state.characters)
    return (Cell(_("THE PARTY IS DOWN"), Tone.DANGER),) if party_is_down else ()


def _grid(lines: Lines, key: str) -> Grid:
    # A game that never shows its map does not pay for importing it.
    from ryf_tui.games.ryf1942.knowledge import Intelligence
    from ryf_tui.games.ryf1942.rules.battlefield.terrain import known_kinds
    from ryf_tui.games.ryf1942.views import battle_map

    state, name = lines.state, key.removeprefix(SQUAD)
    eyes = [unit.at for unit in lines.members(key) if unit.standing]
    if piece := lines.piece(key):
        eyes, name = [piece.at], piece.name
    unseen = {piece.id for piece in Intelligence(state, TABLE).unseen()} if state.house.ground else ()
    report = map_report(lines.sight, unseen)
    keys = {piece.name: str(piece.id) for piece in state.pieces}
    origin, name = (eyes[0], name) if eyes else ("", "")
    return battle_map.grid(
        state.map_size, report, origin, name, keys, state=state, eyes=eyes, brush=known_kinds(lines.sight)
    )


def _line_of(unit: Unit) -> str:
    return SQUAD + unit.squad if unit.squad else str(unit.id)


def _worst_first(state: State) -> list[Unit]:
    """The living player characters. If the roster cannot hold them all, it is the unhurt who scroll away."""
    return sorted(
        (unit for unit in state.characters if not unit.dead), key=lambda unit: unit.hp / unit.max_hp
    )


def _turn(state: State) -> Turn:
    persons = [unit.name for unit in acting(state) if is_for_a_person(unit)]
    awaited = any(is_for_a_person(unit) and unit.takes_turns for unit in state.units)
    mates = 0 < len(persons) < len(acting(state))
    return Turn(
        any(unit.stance for unit in state.units), listed(persons, 3), awaited, mates, len(acting(state))
    )


def gm_board(sight: Sight) -> Board:
    state, lines = sight.state, Lines(sight)
    actor = by_id(state.units, state.turn)
    title, *rest = _headline(state, actor)
    empty = (
        _("Nobody is here yet."),
        _("Press A to add a unit, or C to make a character. Then s starts the fight."),
        _("Or press p and choose Mission for Carentan or Caen. ? lists every key."),
    )
    return Board(
        headline=(title, *_outcome(state), *rest),
        headings=cells.headings(),
        entries=lines.entries,
        draw=lines.draw,
        card=partial(card, lines),
        sheet=partial(card, lines, full=True),
        panes=(panes.timers_pane(sight), panes.shells_pane(sight)),
        active=_line_of(actor) if actor else "",
        empty=(_("Nobody matches the filter. Esc lifts it."),) if sight.look.filter else empty,
        grid=lru_cache(maxsize=1)(partial(_grid, lines)),
        ruled=state.house.ground,
        pinned=[key for unit in _worst_first(state) for key in (str(unit.id), _line_of(unit))],
        turn=_turn(state) if state.round else None,
    )
