"""The main screen: armies that fold open to their units, and the factions below them."""

from collections.abc import Iterator, Sequence

from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import _
from ryf_tui.engine.view import Board, Cell, Entry, Grid, Heading, Pane, Row
from ryf_tui.games.warmachine import atlas
from ryf_tui.games.warmachine.forces import Army, Faction, Unit
from ryf_tui.games.warmachine.rules import agenda
from ryf_tui.games.warmachine.state import Stage
from ryf_tui.games.warmachine.umpire import Piece, Sight, pieces
from ryf_tui.games.warmachine.views import campaign_map, cards, roster
from ryf_tui.games.warmachine.views.panes import middle_panes
from ryf_tui.games.warmachine.views.report import awaited

FACTIONS = "factions"


def _key(piece: Piece) -> str:
    if isinstance(piece, Faction):
        return f"faction:{piece.name}"
    return f"{'army' if isinstance(piece, Army) else 'unit'}:{piece.id}"


def _headline(sight: Sight) -> Row:
    state, acting = sight.state, agenda.acting(sight.state)
    day = Cell(_("Day {number}").format(number=state.round) if state.round else _("Muster"), Tone.STRONG)
    if sight.look.players or not state.armies:
        return (day,)
    if not acting:
        marching = [army for army in state.armies if army.route and not state.meeting_of(army)]
        text = _("{count} of {total} armies on the march")
        keys = Cell(_("M map, W reports") if state.round else _("G group, A unit, M map"), Tone.DIM)
        return day, Cell(text.format(count=len(marching), total=len(state.armies))), keys
    meeting = agenda.unsettled(state)[0]
    text = {
        Stage.TALKS: _("Talks at {place}: c records the terms"),
        Stage.PURSUIT: _("{army} may pursue: press c"),
        Stage.BATTLE: _("Battle at {place}: x losses, then b result"),
    }.get(meeting.stage, _("{army} decides at {place}: press c"))
    return day, Cell(text.format(army=acting.name, place=atlas.name_of(state, meeting.at)), Tone.WARNING)


class _Lines:
    def __init__(self, sight: Sight) -> None:
        self.sight = sight
        self.pieces = {_key(piece): piece for piece in pieces(sight.state)}

    def _is_open(self, key: str) -> bool:
        return bool(self.sight.look.is_open(key) or self.sight.look.players)

    def entries(self) -> Iterator[Entry]:
        state, wanted = self.sight.state, self.sight.look.filter
        for army in state.armies:
            kinds = ("", army.faction, army.player, atlas.name_of(state, army.at))
            if wanted in kinds or (wanted == _("In a meeting") and state.meeting_of(army)):
                yield Entry(_key(army), army.name, folds=True)
                if self._is_open(_key(army)):
                    yield from (Entry(_key(unit), unit.name) for unit in state.units_of(army))
        if factions := [faction for faction in state.factions if wanted in ("", faction.name)]:
            yield Entry(FACTIONS, "", folds=True)
            if self._is_open(FACTIONS):
                yield from (Entry(_key(faction), faction.name) for faction in factions)

    def draw(self, entry: Entry) -> Sequence[Row]:
        piece, opened = self.pieces.get(entry.key), self._is_open(entry.key)
        if isinstance(piece, Army):
            return roster.army_line(self.sight, piece, opened=opened)
        if isinstance(piece, Unit):
            return roster.unit_line(self.sight, piece)
        if piece:
            return roster.faction_line(self.sight, piece)
        return (Cell(("- " if opened else "+ ") + _("Factions and goals"), Tone.ACCENT),), (), ()

    def card(self, key: str, *, full: bool = False) -> Pane:
        if key in self.pieces:
            return cards.card_of(self.sight, self.pieces[key], full=full)
        return self._standings()

    def _standings(self) -> Pane:
        state = self.sight.state
        rows = [[cell for row in roster.faction_line(self.sight, f) for cell in row] for f in state.factions]
        return Pane(_("Standings"), [[Cell(cell.text.strip(), cell.tone) for cell in row] for row in rows])

    def grid(self, key: str) -> Grid:
        state, piece = self.sight.state, self.pieces.get(key)
        if isinstance(piece, Unit):
            piece = state.army(piece.army)
        return campaign_map.grid(state, piece if isinstance(piece, Army) else None)


def _empty(sight: Sight) -> Sequence[str]:
    if sight.look.players:
        return (_("No faction has entered the campaign yet."),)
    if sight.look.filter:
        return (_("Nobody matches the filter. Esc lifts it."),)
    return (
        _("Press K for the example campaign, with its map and armies."),
        _("Or draw your own: M opens the map, # puts a place, = a road, ~ a river and ^ terrain."),
        _("Then G musters a strike group, A adds its units, m gives a march and n plays a day."),
    )


def campaign_board(sight: Sight) -> Board:
    lines, acting = _Lines(sight), awaited(sight)
    return Board(
        headline=_headline(sight),
        headings=(
            Heading(_("Armies"), 27, 0),
            Heading(_("March"), 26, 0),
            Heading(_("Strength"), 23, 0),
        ),
        entries=list(lines.entries()),
        draw=lines.draw,
        card=lines.card,
        sheet=lambda key: lines.card(key, full=True),
        panes=middle_panes(sight),
        active=_key(acting) if acting else "",
        empty=_empty(sight),
        grid=lines.grid,
    )
