"""The main screen, for the GM and for the players."""

from functools import partial

from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import _
from ryf_tui.engine.seats import Viewer
from ryf_tui.engine.tag_cells import tagged_card, with_tags
from ryf_tui.engine.view import Board, Cell, Entry, Grid, Heading, Pane, Row, bar, prose
from ryf_tui.games.warstorm.field import Sight
from ryf_tui.games.warstorm.rules.activations import active, next_up
from ryf_tui.games.warstorm.rules.losses import exposed, to_share_text
from ryf_tui.games.warstorm.state import Arm, Fire, Formation, State, Unit
from ryf_tui.games.warstorm.views import cards, hex_map
from ryf_tui.games.warstorm.words import names_of, trigger_text

_MOST_PIPS = 4


def _headline(state: State, *, players: Viewer) -> Row:
    practice = Cell(_("PRACTICE TABLES") if state.practice else "", Tone.WARNING)
    if not state.round:
        hint = _("n starts the battle") if state.units and not players else ""
        return Cell(_("Setting up"), Tone.STRONG), practice, Cell(hint, Tone.DIM)
    acting = active(state)
    text = _("Active: {names}").format(names=names_of(acting)) if acting else ""
    if not players:
        text = _what_comes_next(state, acting) or text
    number = _("Round {number}").format(number=state.round)
    return Cell(number, Tone.STRONG), practice, Cell(text, Tone.STRONG)


def _what_comes_next(state: State, acting: list[Formation]) -> str:
    """A hint for the GM. Worked out from the counters that a player knows, it would often be wrong."""
    standing = {formation.side for formation in state.formations if state.in_play(formation)}
    beaten = {state.side_of(unit) for unit in state.units} - standing
    if beaten and len(standing) == 1:
        return _("Only {side} is left. E ends the battle").format(side=standing.pop())
    if acting and (following := next_up(state, acting[0].side)):
        return _("Active: {names}. Next: {next}").format(names=names_of(acting), next=following.name)
    return ""


def _powers(unit: Unit) -> str:
    powers = [f"{fire.sign} {factor.power}/{factor.reach}" for fire in Fire if (factor := unit.factor(fire))]
    if unit.mg:
        powers.append(_("MG"))
    if unit.is_officer:
        powers.append(_("officer"))
    if unit.kind is Arm.AFV:
        powers.append(_("arm. {armour}").format(armour=unit.armour))
    return " ".join(powers)


def _unit_rows(state: State, unit: Unit) -> list[Row]:
    tone = health = Tone.DIM
    if unit.steps:
        tone, health = Tone.NORMAL, Tone.GOOD if unit.steps == unit.max_steps else Tone.WARNING
    gauge = bar(unit.steps, unit.max_steps, min(_MOST_PIPS, unit.max_steps))
    return [
        (Cell(f"  {unit.name}", tone), Cell(unit.hex if unit.steps else "", tone, right=True)),
        (
            Cell(f"{gauge:<{_MOST_PIPS}} {unit.steps}/{unit.max_steps}", health),
            with_tags(cards.unit_marks(state, unit), state, unit),
        ),
        (Cell(_powers(unit) if unit.steps else ""),),
    ]


def _formation_rows(state: State, formation: Formation) -> list[Row]:
    tone = Tone.STRONG if state.in_play(formation) else Tone.DIM
    return [
        (Cell(formation.name, tone), Cell("")),
        (Cell(cards.hits_against_units(state, formation), tone), cards.formation_marks(state, formation)),
        (Cell(formation.side, Tone.ACCENT),),
    ]


def _waiting_pane(state: State) -> Pane:
    rows = [prose(to_share_text(each.hits, exposed(state, each)), Tone.DANGER) for each in state.unshared]
    for formation in state.formations:
        rows += [prose(f"{formation.name}: {trigger_text(why)}", Tone.DANGER) for why in formation.checks]
    for formation in state.formations:
        if formation.shaken or formation.effect:
            rows.append(prose(f"{formation.name}: {formation.effect or _('SHAKEN')}", Tone.WARNING))
    return Pane(_("Morale checks and hits"), rows or [prose(_("Nothing is due"), Tone.DIM)])


def _sides_pane(state: State) -> Pane:
    rows: list[Row] = []
    for side in state.sides:
        units = [unit for formation in state.formations_of[side] for unit in state.members[formation.name]]
        steps, full = sum(unit.steps for unit in units), sum(unit.max_steps for unit in units)
        lost = _("{count} lost").format(count=len([unit for unit in units if not unit.steps]))
        tone = Tone.NORMAL if steps else Tone.DANGER
        gauge, figures = Cell(bar(steps, full or 1, 6), tone), Cell(f"{steps}/{full}", tone, right=True)
        rows.append((Cell(side), gauge, figures, Cell(lost, Tone.DIM)))
    return Pane(_("Steps by side"), rows)


def _empty(sight: Sight) -> list[str]:
    if sight.look.players:
        return [_("No counters are in view.")]
    if sight.look.filter:
        return [_("Nobody matches the filter. Esc lifts it.")]
    return [
        _("Press A to add counters and officers to formations. Then n starts the battle."),
        _(
            "The tables are yours to give: C opens them, to type, paste or import. Or just play, and be asked."
        ),
        _("M opens the hex map, where t sets terrain and levels."),
        _("T turns on our practice tables. V works out a volley with no counters."),
    ]


def draw_board(sight: Sight) -> Board:
    state, lines = sight.state, dict[str, Unit | Formation]()
    for formation in state.formations:
        if sight.look.filter in ("", formation.side, formation.name):
            lines[str(formation.id)] = formation
            lines |= {str(unit.id): unit for unit in state.members[formation.name]}

    def draw(entry: Entry) -> list[Row]:
        line = lines[entry.key]
        return _unit_rows(state, line) if isinstance(line, Unit) else _formation_rows(state, line)

    def card(key: str, *, full: bool = False) -> Pane:
        if isinstance(line := lines.get(key), Unit):
            return tagged_card(cards.unit_card(sight, line, full=full), state, line)
        return cards.formation_card(sight, line, full=full) if line else Pane("", [])

    def grid(key: str) -> Grid:
        line = lines.get(key)
        units = state.in_play(line) if isinstance(line, Formation) else [line]
        return hex_map.grid(sight, next((unit for unit in units if unit and unit.hex), None))

    return Board(
        headline=_headline(state, players=sight.look.players),
        headings=(Heading(_("Formations"), 23, 0), Heading(_("Steps"), 28), Heading(_("Power/range"), 25)),
        entries=[Entry(key, line.name) for key, line in lines.items()],
        draw=draw,
        card=card,
        sheet=partial(card, full=True),
        panes=(_waiting_pane(state), _sides_pane(state)),
        active=str(state.turn) if state.turn else "",
        empty=_empty(sight),
        grid=grid,
    )
