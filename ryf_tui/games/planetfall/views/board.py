"""The main screen. A player's has the same panes, without the hints on which key to press."""

from collections.abc import Iterator

from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import _
from ryf_tui.engine.names import listed
from ryf_tui.engine.records import by_id
from ryf_tui.engine.view import Board, Cell, Entry, Look, Pane, Row, prose
from ryf_tui.engine.wording import word
from ryf_tui.games.planetfall.field import Piece, Sight
from ryf_tui.games.planetfall.knowledge import ArmyOutline, overflown_cqb, reserves_of, set_up_of
from ryf_tui.games.planetfall.rules import activations, placing
from ryf_tui.games.planetfall.state import Army, Marker, MarkerKind, Squadron, State
from ryf_tui.games.planetfall.views import lines
from ryf_tui.games.planetfall.views.cards import army_list, card
from ryf_tui.games.planetfall.views.table_map import grid
from ryf_tui.games.planetfall.views.vocabulary import tags
from ryf_tui.games.planetfall.words import KINDS, count_of_models, reading

_ARMY_ROW = 37
"""What an army's name and markers may take of its pane at 80 columns."""


def _next_in_set_up(state: State) -> tuple[str, str]:
    """What is to be done, and the keys for it."""
    deploying, kind, placer = set_up_of(state)
    if deploying:
        keys = _("A adds a squadron") if state.house.tape else _("A adds, P places, M map")
        return _("Deploy the forces"), keys
    if not kind:
        return _("No markers to place"), _("n starts the battle")
    if placer is None:
        return _("Initiative for markers ({kind})").format(kind=word(KINDS, kind)), _("n or i rolls")
    text = _("{army} places ({kind})").format(army=state.army(placer).name, kind=word(KINDS, kind))
    return text, _("m marker, n passes")


def _headline(state: State, *, hints: bool) -> Row:
    if not state.round:
        doing, keys = ("", "") if state.over else _next_in_set_up(state)
        title = _("Battle over") if state.over else _("Set-up")
        return Cell(title, Tone.STRONG), Cell(doing), Cell(keys if hints else "", Tone.DIM)
    army, active = by_id(state.armies, state.turn), by_id(state.squadrons, state.active)
    doing, helix, keys, following = "", "", "", activations.up_next(state)
    if active:
        doing = _("{who} acts").format(who=active.name)
        keys = _("n ends its activation")
    elif army:
        doing = _("{army} to activate").format(army=army.name)
        if following and following.on_table:
            others = (activations.open_helix(state, army) or activations.ready(state, army))[1:]
            keys = _("a picks, n spends {who}") if others else _("n spends {who}")
            keys = keys.format(who=following.name)
        elif following:
            keys = _("d drops, n passes")
    if army and activations.open_helix(state, army):
        helix = _("Helix {helix} is open").format(helix=army.helix)
    title = _("Round {number}").format(number=state.round)
    return (
        Cell(title, Tone.STRONG),
        Cell(doing, Tone.STRONG),
        Cell(keys if hints else "", Tone.ACCENT),
        Cell(helix),
        Cell(_("M map") if hints and not (helix or state.house.tape) else "", Tone.DIM),
    )


def _markers_placed(state: State, army: Army, kind: MarkerKind) -> str:
    placed = placing.placed(state, army, kind).total()
    if isinstance(army, ArmyOutline):
        return str(placed)
    return f"{placed}/{placing.allowance(state, army, kind).total()}"


def _army_rows(state: State, army: Army) -> list[Row]:
    if state.round or state.over:
        parts = [m.name + lines.die(m) for m in state.markers if m.army == army.id and not m.spent]
        if reserves := reserves_of(state, army):
            parts.append(_("reserve {count}").format(count=reserves))
    else:
        drop, artillery = _markers_placed(state, army, "drop"), _markers_placed(state, army, "artillery")
        parts = [_("drop {drop}, artillery {artillery}").format(drop=drop, artillery=artillery)]
    # It is broken here, as wrapping at any space would part "Drop" from "1[4]".
    rows = [army.name]
    for part in parts:
        if len(f"{rows[-1]} {part}") > _ARMY_ROW:
            rows.append(" ")
        rows[-1] += f" {part}"
    return [prose(row, lines.army_tone(state, army.id)) for row in rows]


def _due(state: State) -> Iterator[tuple[str, str, Tone]]:
    """What is owed, each with the key that settles it."""
    if state.held:
        yield "K", _("Keep the die, or re-roll it"), Tone.DANGER
    if descent := state.descent:
        where = reading(descent.side, descent.inches, descent.marker)
        yield "l", f"{state.squadron(descent.squadron).name}: {where}", Tone.WARNING
    if (strike := state.strike) and not strike.listed:
        where = reading(strike.side, strike.inches, strike.marker)
        yield "C", _("Who is {reading}?").format(reading=where), Tone.DANGER
    for attack in state.attacks:
        who, models = state.squadron(attack.squadron).name, count_of_models(len(attack.models))
        yield "r", _("{who}: {ad} AD on {models}").format(who=who, ad=attack.ad, models=models), Tone.DANGER
    if state.attacks and state.strike and not state.house.tape:
        yield "C", _("overrules the template"), Tone.DIM
    if shaken := [squadron.name for squadron in state.squadrons if squadron.disorder == "due"]:
        yield "o", _("Disorder check: {who}").format(who=listed(shaken)), Tone.WARNING
    for squadron in state.squadrons:
        extra = overflown_cqb(state, squadron)
        if extra is None:
            yield "c", _("{who} faces the CQB of those it overflew").format(who=squadron.name), Tone.WARNING
        elif extra:
            yield "c", _("{who} faces +{cqb} CQB").format(who=squadron.name, cqb=extra), Tone.WARNING
        transport = by_id(state.squadrons, squadron.transport)
        if transport and (transport.gone or (transport.landed and transport.assault)):
            yield "D", _("{who} may disembark").format(who=squadron.name), Tone.NORMAL


def _place_in_roster(piece: Piece) -> tuple[int, int, str]:
    """Markers, then squadrons by army and Helix, then ground, and last whatever is out of the game."""
    if isinstance(piece, Marker):
        return 3 if piece.spent else 0, piece.army, ""
    if isinstance(piece, Squadron):
        return 3 if piece.gone else 1, piece.army, piece.helix.casefold()
    return 2, 0, ""


def _on_enter(state: State) -> str:
    """The command whose form Enter opens on the map."""
    if placing.undeployed(state):
        return "place"
    if state.round:
        return "move"
    return "marker" if state.squadrons else "add"


def _when_empty(look: Look, *, tape: bool) -> list[str]:
    if look.filter:
        return [_("Nothing matches the filter. Esc lifts it.")]
    hints = [
        _("On a real table? Press H, Space, Enter to use a tape, and type no points."),
        _("Press A to add each squadron, on the table or in reserve, and # to draw ground. M opens the map."),
        _("Then m places the markers and n starts the battle. For a marker alone, press m now."),
    ]
    if tape:
        hints = [_("Press A to add each squadron. The top line then says what comes next.")]
    return [_("The table is empty."), *([] if look.players else hints)]


def main_screen(sight: Sight) -> Board:
    state, look, hints = sight.state, sight.look, not sight.look.players
    pieces = {str(piece.id): piece for piece in sorted(state.pieces, key=_place_in_roster)}
    kept = [key for key, piece in pieces.items() if not look.filter or look.filter in tags(state, piece)]
    acting = activations.up_next(state) if hints else by_id(state.squadrons, state.active)
    armies = [row for army in placing.ranked(state) for row in _army_rows(state, army)]
    for army in state.armies:
        if look.players and not isinstance(army, ArmyOutline):
            armies += army_list(state, army)
    due = [prose(f"{key} {text}" if hints else text, tone) for key, text, tone in _due(state)]
    return Board(
        headline=_headline(state, hints=hints),
        headings=lines.headings(tape=state.house.tape),
        entries=[Entry(key, pieces[key].name) for key in kept],
        draw=lambda entry: lines.draw(state, pieces[entry.key]),
        card=lambda key: card(state, pieces[key]),
        sheet=lambda key: card(state, pieces[key], full=True),
        panes=(Pane(_("Armies"), armies), Pane(_("To resolve"), due)),
        active=str(acting.id) if acting else "",
        empty=_when_empty(look, tape=state.house.tape),
        grid=None if state.house.tape else lambda key: grid(state, pieces.get(key), _on_enter(state)),
    )
