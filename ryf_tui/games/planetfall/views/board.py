"""The main screen, for the GM and for the players."""

from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import _
from ryf_tui.engine.names import listed
from ryf_tui.engine.records import by_id
from ryf_tui.engine.seats import Viewer
from ryf_tui.engine.view import Board, Cell, Entry, Pane, Row, prose
from ryf_tui.games.planetfall.field import Piece, Sight
from ryf_tui.games.planetfall.rules import activations, placing
from ryf_tui.games.planetfall.rules.actions import extra_cqb
from ryf_tui.games.planetfall.state import Army, Marker, MarkerKind, Squadron, State
from ryf_tui.games.planetfall.views import lines
from ryf_tui.games.planetfall.views.cards import card
from ryf_tui.games.planetfall.views.players import known
from ryf_tui.games.planetfall.views.table_map import grid
from ryf_tui.games.planetfall.views.vocabulary import tags
from ryf_tui.games.planetfall.words import KINDS, numbers, word


def _undeployed(state: State) -> bool:
    return any(squadron.status == "undeployed" for squadron in state.squadrons)


def _set_up(state: State) -> tuple[str, str]:
    """What is to be done, and the keys for it."""
    kind = placing.stage(state)
    if _undeployed(state) or not state.squadrons:
        return _("Deploy the forces"), _("A adds, P places, M map")
    if not kind:
        return _("No markers to place"), _("n starts the battle")
    if placing.needs_roll(state, kind):
        return _("Initiative for markers ({kind})").format(kind=word(KINDS, kind)), _("n or i rolls")
    text = _("{army} places ({kind})").format(
        army=placing.placers(state, kind)[0].name, kind=word(KINDS, kind)
    )
    return text, _("m marker, n passes")


def _headline(sight: Sight, state: State) -> Row:
    if not state.round:
        doing, keys = ("", "") if state.over else _set_up(sight.state)
        title = _("Battle over") if state.over else _("Set-up")
        return Cell(title, Tone.STRONG), Cell(doing), Cell(keys * (not sight.look.players), Tone.DIM)
    title = _("Round {number}").format(number=state.round)
    army, active = by_id(state.armies, state.turn), by_id(state.squadrons, state.active)
    doing = (
        _("{who} acts").format(who=active.name)
        if active
        else _("{army} to activate").format(army=army.name)
        if army
        else ""
    )
    helix = (
        _("Helix {helix} is open").format(helix=army.helix)
        if army and activations.open_helix(state, army)
        else ""
    )
    only_reserves = army and not active and not activations.ready(state, army)
    keys = "" if sight.look.players else _("d drops, n passes") if only_reserves else _("M map")
    return Cell(title, Tone.STRONG), Cell(doing, Tone.STRONG), Cell(helix), Cell(keys, Tone.DIM)


def _army_row(state: State, army: Army, *, players: Viewer) -> Row:
    def markers(kind: MarkerKind) -> str:
        placed = placing.placed(state, army, kind).total()
        return str(placed) if players else f"{placed}/{placing.allowance(state, army, kind).total()}"

    if state.round or state.over:
        reserves = sum(squadron.status == "reserve" for squadron in state.squadrons_of(army.id))
        own = [marker for marker in state.markers if marker.army == army.id and not marker.spent]
        waiting = [_("reserve {count}").format(count=reserves)] * bool(reserves)
        text = " ".join([*(marker.name + lines.die(marker) for marker in own), *waiting])
    else:
        text = _("drop {drop}, artillery {artillery}").format(
            drop=markers("drop"), artillery=markers("artillery")
        )
    return Cell(army.name, lines.army_tone(state, army.id)), Cell(text)


def _due(state: State, *, players: Viewer) -> Pane:
    rows = []
    for attack in state.attacks:
        text = _("{who}: {ad} AD on {models}").format(
            who=state.squadron(attack.squadron).name, ad=attack.ad, models=numbers(attack.models)
        )
        rows.append(prose("r " * (not players) + text, Tone.DANGER))
    if shaken := [squadron.name for squadron in state.squadrons if squadron.disorder == "due"]:
        rows.append(
            prose("o " * (not players) + _("Disorder check: {who}").format(who=listed(shaken)), Tone.WARNING)
        )
    for squadron in state.squadrons:
        if extra := extra_cqb(state, squadron):
            rows.append(
                prose("c " + _("{who} faces +{cqb} CQB").format(who=squadron.name, cqb=extra), Tone.WARNING)
            )
        if squadron.transport:
            transport = state.squadron(squadron.transport)
            if transport.gone or (transport.landed and transport.assault):
                rows.append(prose("D " + _("{who} may disembark").format(who=squadron.name)))
    return Pane(_("To resolve"), rows)


def _place_in_roster(piece: Piece) -> tuple[int, int, str]:
    """Markers, then squadrons by army and Helix, then ground, and last whatever is out of the game."""
    if isinstance(piece, Marker):
        return 3 * piece.spent, piece.army, ""
    if isinstance(piece, Squadron):
        return 3 if piece.gone else 1, piece.army, piece.helix.casefold()
    return 2, 0, ""


def board(sight: Sight) -> Board:
    state, look = known(sight), sight.look
    pieces = {str(piece.id): piece for piece in sorted(state.pieces, key=_place_in_roster)}
    acting = by_id(state.squadrons, state.active) if look.players else activations.up_next(state)
    enter = (
        "place" if _undeployed(state) else "move" if state.round else "marker" if state.squadrons else "add"
    )
    armies = [_army_row(sight.state, army, players=look.players) for army in placing.ranked(sight.state)]
    empty = [
        _("The table is empty."),
        _("Press A to add each squadron, on the table or in reserve, and # to draw ground. M opens the map."),
        _("Then m places the markers and n starts the battle. For a marker alone, press m now."),
    ]
    return Board(
        headline=_headline(sight, state),
        headings=lines.headings(),
        entries=[
            Entry(key, p.name)
            for key, p in pieces.items()
            if not look.filter or look.filter in tags(state, p)
        ],
        draw=lambda entry: lines.draw(state, pieces[entry.key]),
        card=lambda key: card(state, pieces[key]),
        sheet=lambda key: card(state, pieces[key], full=True),
        panes=(Pane(_("Armies"), armies), _due(state, players=look.players)),
        active=str(acting.id) if acting else "",
        empty=[_("Nothing matches the filter. Esc lifts it.")]
        if look.filter
        else empty[: 1 if look.players else 3],
        grid=lambda key: grid(state, pieces.get(key), enter),
    )
