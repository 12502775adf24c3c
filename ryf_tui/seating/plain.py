"""A seat's view as plain data. A line or a cell is `text` and `tone`, and a pane is `title` and `rows` of cells."""

from collections.abc import Iterable, Sequence
from typing import Any

from ryf_tui.engine.events import LogEntry, LogLine
from ryf_tui.engine.grid.picture import PIECE, terrain_token
from ryf_tui.engine.grid.squares import square_name, steps_apart
from ryf_tui.engine.records import replace
from ryf_tui.engine.reducer import Outcome
from ryf_tui.engine.reference import Article
from ryf_tui.engine.seats import Viewer
from ryf_tui.engine.vetting import Seated
from ryf_tui.engine.view import Board, Grid, Pane, Row, Scene
from ryf_tui.seating.acting import reply_to
from ryf_tui.storage.inbox import Proposal

Data = dict[str, Any]

_LATEST_PROPOSALS = 8
_MOST_CELLS = 20_000
_NEAREST = 12
_NO_BRACKETS = str.maketrans("", "", "[](){}<>")
_AS_DIGITS = bytes.maketrans(b"\0\1", b"01")


def view(
    seated: Seated,
    known: Scene[Any, Any],
    drawn: tuple[Board, list[Data]],
    log: list[Data],
    proposals: Sequence[Proposal],
) -> Data:
    """`drawn` is the board of the `known` scene, and its `roster`. The fields of the result:

    system, title   the game
    seat        its name, or None for the table;  acts: whether it can do more than whisper
    trust       whether its actions are played at once on its turn
    stamp       for `Chair.act`
    headline    cells: the round, and whose turn it is
    turn        `mine`, `out` (of action), `ahead` (turns until its own, or None) and `text` ("YOUR TURN", "You are next", "")
    calls       the rolls that the GM waits for, in words. The action `answer` makes the first
    sheets      a pane for each of its own pieces
    briefing    a pane, or None
    headings    the roster's column titles;  roster: lines of `name`, `active`, `party` (a player's) and `columns`
                (cells for each heading)
    panes       fires, timers, shells and the like
    report      the fields of `show --json --as`: units, hit points, weapons, objectives, fires, shells.
                `Chair.view` adds it
    map         None, or as `map_of` says
    log         its latest lines, oldest first, each also with `round` and `detail` (indented)
    proposals   its latest actions: `id`, `command`, `status` (pending, done, rejected, stale, withdrawn) and `lines`
    """
    game, seating = seated.game, seated.seating
    board, lines_of_roster = drawn
    briefing = seating.briefing(seated.known) if seating and seating.briefing else None
    grid = own_grid(seated, board)
    return {
        "system": game.id,
        "title": game.title,
        "seat": seated.seat.names[0] if seated.seat.names else None,
        "acts": bool(seated.own),
        "trust": seated.trusted,
        "stamp": seated.stamp,
        "headline": cells(board.headline),
        "turn": {name: getattr(seated.turn, name) for name in ("mine", "out", "ahead", "text")},
        "calls": calls(seated),
        "sheets": [pane(seating.sheet(known, piece)) for piece in seated.own if seating and seating.sheet],
        "briefing": pane(briefing) if briefing and briefing.rows else None,
        "headings": [heading.title for heading in board.headings],
        "roster": lines_of_roster,
        "panes": [pane(each) for each in board.panes],
        "map": map_of(grid) if grid and grid.in_use else None,
        "log": log,
        "proposals": [
            {"id": one.id, "command": one.said, "status": one.fate.value, "lines": lines(reply_to(one).lines)}
            for one in proposals[-_LATEST_PROPOSALS:]
        ],
    }


def own_grid(seated: Seated, board: Board, piece: str = "") -> Grid | None:
    """The map, with distances from that piece or the seat's first, or else from whoever acts."""
    own = piece or (seated.own[0].name if seated.own else "")
    own_line = next((entry.key for entry in board.entries if own and entry.subject == own), board.active)
    return board.grid(own_line) if board.grid else None


def calls(seated: Seated) -> list[str]:
    """A call keeps its skill's name in the GM's language, and the seat reads it in its own."""
    own = {piece.id for piece in seated.own}
    made = (call for call in getattr(seated.known, "calls", ()) if call.unit in own)
    return [replace(call, skill=seated.skill_called(call.skill)).worded for call in made]


def cells(row: Row) -> list[Data]:
    return [{"text": str(cell.text), "tone": cell.tone.value} for cell in row]


def pane(shown: Pane) -> Data:
    return {"title": shown.title, "rows": [cells(row) for row in shown.rows]}


def lines(said: Iterable[LogLine]) -> list[Data]:
    return [{"text": line.text, "tone": line.tone.value, "detail": line.detail} for line in said]


def log_lines(entries: Iterable[LogEntry], viewer: Viewer) -> list[Data]:
    return [
        {"text": text, "tone": line.tone.value, "detail": line.detail, "round": entry.round}
        for entry in entries
        for line in entry.lines
        if (text := line.told(players=viewer))
    ]


def roster(board: Board) -> list[Data]:
    return [
        {
            "name": one.subject,
            "active": one.key == board.active,
            "party": one.key in board.pinned,
            "columns": list(map(cells, board.draw(one))),
        }
        for one in board.entries
    ]


def reply(outcome: Outcome) -> Data:
    return {"text": outcome.text, "lines": lines(outcome.lines), **outcome.fields}


def preview(outcome: Outcome) -> Data:
    sketch = {square_name(*square): stroke.name.lower() for square, stroke in outcome.sketch.items()}
    return {"lines": lines(outcome.lines), "chance": outcome.fields.get("chance"), "sketch": sketch}


def articles(found: Iterable[Article]) -> list[Data]:
    return [
        {"title": one.title, "kind": one.kind, "summary": one.summary, "rows": list(map(cells, one.page()))}
        for one in found
    ]


def map_of(grid: Grid) -> Data:
    """`title`, `columns` and `rows` (those in use), `size` (all that there are), `row_step` (how many rows tall a square
    is), `focus` (a column and a row, from 0) and `tokens`, each with `x`, `y`, `square` (its name), `text` (up to three
    characters) and `tone`. `Chair.square` describes any square.

    A map of terrain also has `terrain` (a string of signs for each row; a space has never been seen), `legend` (by
    sign: `name`, `label`, `tone`), `areas` (`name`, `left`, `top`, `right`, `bottom`), `lit` (None, or a string for
    each row, with 1 where the seat sees just now) and `nearest` (the pieces closest to the focus, in words). Its
    tokens have `meaning`, `glyph` (one character) and `piece` (it is a unit or a vehicle).
    A map of `hexes` has a token on each, two rows tall, with its terrain's `sign` and `level`, and its counter as
    `text`. Any other map has a token on every square.
    """
    picture = grid.picture
    columns, rows = picture.extent if picture else (grid.columns, min(grid.rows, _MOST_CELLS // grid.columns))
    shape = {"title": grid.title, "columns": columns, "rows": rows, "focus": list(grid.focus)}
    shape |= {"row_step": grid.row_step, "size": [grid.columns, grid.rows if picture else rows]}

    def token(x: int, y: int, text: str, tone: str) -> Data:
        return {"x": x, "y": y, "square": grid.name(x, y), "text": text, "tone": tone}

    if comb := grid.honeycomb:
        tiles = (
            (x, 2 * row + comb.is_low(x), comb.tile(x, row))
            for row in range(rows // 2)
            for x in range(columns)
        )
        tokens = [
            token(x, y, tile.counter.translate(_NO_BRACKETS), tile.tone.value)
            | {"sign": tile.sign, "level": tile.level}
            for x, y, tile in tiles
        ]
        return shape | {"hexes": True, "tokens": tokens}
    if not picture:
        drawn = ((x, y, grid.square(x, y)) for y in range(rows) for x in range(columns))
        return shape | {"tokens": [token(x, y, cell.text, cell.tone.value) for x, y, cell in drawn]}
    ground = picture.ground
    spans = [slice(y * ground.width, y * ground.width + columns) for y in range(rows)]
    terrain = [ground.signs[span] for span in spans]
    kinds = (ground.kinds[sign] for sign in sorted(set("".join(terrain))))
    pieces = [square for square, one in picture.tokens.items() if one.rank >= PIECE]
    pieces.sort(key=lambda square: (steps_apart(square, grid.focus), square))
    return shape | {
        "nearest": [grid.describe(*square) for square in pieces[:_NEAREST]],
        "tokens": [
            token(*square, one.text, one.tone.value)
            | {"meaning": one.meaning, "glyph": one.glyph, "piece": one.rank >= PIECE}
            for square, one in sorted(picture.tokens.items())
        ],
        "terrain": terrain,
        "legend": {
            kind.sign: {"name": kind.name, "label": kind.label, "tone": terrain_token(kind).tone.value}
            for kind in kinds
        },
        "areas": [label._asdict() for label in picture.labels],
        "lit": [picture.lit[span].translate(_AS_DIGITS).decode() for span in spans] if picture.lit else None,
    }
