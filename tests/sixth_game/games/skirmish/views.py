"""No view shows an id, since a gap in them would betray a hidden piece."""

from ryf_tui.engine.i18n import _
from ryf_tui.engine.pieces import named
from ryf_tui.engine.reference import Article
from ryf_tui.engine.view import Board, Cell, Entry, Heading, Pane, Row, Scene, labelled, prose
from ryf_tui.engine.wording import word

from .state import SIDES, Content, Outline, Piece, State, Troop

Sight = Scene[State, Content]


def _row(piece: Piece) -> Row:
    hp = "?" if isinstance(piece, Outline) else str(piece.hp)
    return [Cell(text) for text in (piece.name, word(SIDES, piece.side), hp, _("hidden") * piece.hidden)]


def board(scene: Sight) -> Board:
    pieces = scene.state.pieces

    def card(name: str) -> Pane:
        return Pane(name, [_row(named(pieces, name))])

    return Board(
        headline=prose(_("Hits on {need}+").format(need=scene.state.house.need)),
        headings=[Heading(_("Pieces"))],
        entries=[Entry(piece.name, piece.name) for piece in pieces if scene.look.filter in ("", piece.side)],
        draw=lambda entry: card(entry.key).rows,
        card=card,
        sheet=card,
    )


def report(scene: Sight) -> dict[str, object]:
    pieces = [
        {"name": piece.name, "side": piece.side}
        | ({} if isinstance(piece, Outline) else {"hp": piece.hp, "hidden": piece.hidden})
        for piece in scene.state.pieces
    ]
    return {"need": scene.state.house.need, "pieces": pieces}


def _article(troop: Troop) -> Article:
    rows = labelled({_("Hit points"): troop.hp})
    return Article(title=troop.label, names=troop.names, kind=_("Troop"), page=lambda: rows)


def reference(scene: Sight) -> list[Article]:
    return [_article(troop) for troop in scene.content.troops]


def vocabulary(scene: Sight, name: str) -> list[str]:
    people = [piece.name for piece in scene.state.pieces]
    troops = [row.label for row in scene.content.troops]
    return {"people": people, "units": [*people, *SIDES], "troops": troops, "filters": [*SIDES]}.get(name, [])
