"""The main screen, the GM's and the players'."""

from collections.abc import Sequence
from functools import partial

from ryf_tui.engine.deferred import on_demand
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import _
from ryf_tui.engine.names import fold
from ryf_tui.engine.records import by_id
from ryf_tui.engine.seats import Role, Seat, Viewer
from ryf_tui.engine.tag_cells import with_tags
from ryf_tui.engine.view import Board, Cell, Entry, Look, Pane, Row, labelled, prose
from ryf_tui.engine.wording import word
from ryf_tui.games.comandos.commands.proposing import line_key
from ryf_tui.games.comandos.field import Sight, find_weapon
from ryf_tui.games.comandos.knowledge import Outline
from ryf_tui.games.comandos.rules.brawls import EXTRA_OPPONENT
from ryf_tui.games.comandos.rules.rounds import next_up
from ryf_tui.games.comandos.rules.shots import aim_bonus
from ryf_tui.games.comandos.sides import sides_in
from ryf_tui.games.comandos.state import State, Unit
from ryf_tui.games.comandos.views import cards, roster
from ryf_tui.games.comandos.words import SIDES, posture_words

_grid = on_demand(f"{__package__}.battle_map", "grid")


def filters(state: State) -> dict[str, list[Unit]]:
    units = state.in_order
    return {
        **{word(SIDES, side): [u for u in units if u.side == side] for side in sides_in(state)},
        _("standing"): [unit for unit in units if unit.standing],
        _("wounded"): [unit for unit in units if unit.hp < unit.max_hp and not unit.dead],
        _("dirty weapons"): [
            unit for unit in units if any(held.dirt or held.jammed for held in unit.weapons)
        ],
    }


def _headline(state: State, *, players: Viewer) -> Row:
    day = Cell(_("Day {number}").format(number=state.day))
    if not state.round:
        hint = _("s starts one, D passes a day, Enter shows skills") if state.units and not players else ""
        if hint and state.has_map and not all(unit.at for unit in state.units):
            hint = _("w puts a unit on the map, s starts a fight")
        return day, Cell(_("No fight"), Tone.STRONG), Cell(hint, Tone.DIM)
    actor = by_id(state.units, state.turn)
    following = next_up(state) or next((unit for unit in state.in_order if unit.takes_turns), None)
    if not actor:
        text = "" if players else _("Nobody acts: n goes on")
    elif players or not following:
        text = _("{who} acts").format(who=actor.name)
    else:
        text = _("{who} acts, then {other}").format(who=actor.name, other=following.name)
    return day, Cell(_("Round {number}").format(number=state.round), Tone.STRONG), Cell(text, Tone.STRONG)


def _timers(sight: Sight, names: dict[int, str]) -> Pane:
    lines = []
    for timer in sight.state.timers:
        name = timer.name + _(" (secret)") if timer.secret else timer.name
        lines.append((timer.left, name, Tone.ACCENT))
    for chore in sight.state.chores:
        text = _("{who} reloads {weapon}") if chore.task == "reload" else _("{who} clears {weapon}")
        weapon = find_weapon(sight, chore.weapon).label
        lines.append((chore.left, text.format(who=names[chore.unit], weapon=weapon), Tone.NORMAL))
    rows: list[Row] = [
        (Cell(_("in {left}").format(left=left), Tone.WARNING), Cell(text, tone))
        for left, text, tone in sorted(lines)
    ]
    return Pane(_("Reloads and timers"), rows)


def _engagements(sight: Sight, names: dict[int, str]) -> Pane:
    state = sight.state
    units = state.in_order if sight.look.players else state.units
    rows: list[Row] = []
    rivals = {unit.id: state.rivals_of(unit) for unit in units} if state.bouts else {}
    told: set[frozenset[int]] = set()
    # Whoever is most outnumbered comes first, so that a gang takes one line.
    for beset, others in sorted(rivals.items(), key=lambda pair: -len(pair[1])):
        pairs = {frozenset((beset, other)) for other in others}
        if not pairs <= told:
            told |= pairs
            gang = [names[others[0]], *(f"{names[other]} {EXTRA_OPPONENT}" for other in others[1:])]
            text = _("{who} vs {others}").format(who=names[beset], others=", ".join(gang))
            rows.append(prose(text, Tone.WARNING))
    for unit in units:
        if aim := unit.aim:
            text = _("{who} aims at {target}: {bonus}")
            rows.append(prose(text.format(who=unit.name, target=names[aim.target], bonus=aim_bonus(aim))))
    return Pane(_("Brawls and aims"), rows)


def _shown(sight: Sight) -> list[Unit]:
    if not sight.look.filter:
        return sight.state.in_order
    groups = {fold(name): units for name, units in filters(sight.state).items()}
    return groups.get(fold(sight.look.filter), [])


def _when_empty(look: Look) -> Sequence[str]:
    if look.filter:
        return (_("Nobody matches the filter. Esc lifts it."),)
    if look.players:
        return (_("Nobody is here yet."),)
    return (
        _("Nobody is here yet."),
        _("Press A to add a unit, Y to enter a weapon, then s to start a fight."),
        _("If you want a map, press I for a ready one, or M to draw your own."),
        _("c rolls against any level, with no units. ? lists every key."),
    )


def _seat_panes(sight: Sight) -> list[Pane]:
    """A player has no card to open, so a pane gives what the roster's lines leave out."""
    seat = sight.look.players
    if not isinstance(seat, Seat):
        return []
    own = [unit for unit in sight.state.in_order if not isinstance(unit, Outline)]
    if seat.role is Role.CHARACTER:
        return [cards.kit(sight, unit) for unit in own if unit.id == seat.id]
    postures = {unit.name: ", ".join(posture_words(unit)) for unit in own if unit.standing}
    return [Pane(_("Cover and movement"), labelled(postures))]


def main_screen(sight: Sight) -> Board:
    state, players = sight.state, sight.look.players
    units = {line_key(unit): unit for unit in state.units}
    names = {unit.id: unit.name for unit in state.units}

    def draw(entry: Entry) -> Sequence[Row]:
        key, _slash, skill = entry.key.partition("/")
        unit = units[key]
        if isinstance(unit, Outline):
            name, (status,), posture = roster.outline_line(unit, brief=players is True)
            return name, (with_tags(status, state, unit),), posture
        return roster.skill_line(sight, unit, skill) if skill else roster.unit_line(sight, unit)

    return Board(
        headline=_headline(state, players=players),
        headings=roster.headings(),
        entries=roster.entries(sight, _shown(sight)),
        draw=draw,
        pinned=[line_key(unit) for unit in sight.state.units if unit.pc and not unit.dead],
        card=partial(cards.card, sight),
        sheet=partial(cards.sheet, sight),
        panes=(_timers(sight, names), _engagements(sight, names), *_seat_panes(sight)),
        active="" if state.turn is None else str(state.turn),
        empty=_when_empty(sight.look),
        grid=partial(_grid, sight) if state.has_map or not players else None,
        ruled=state.has_map,
        wide_card=True,
    )
