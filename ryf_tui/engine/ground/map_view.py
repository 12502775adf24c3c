"""The map as the screen gets it: the pieces' tokens, and the words for the square under the cursor."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from operator import attrgetter
from typing import NamedTuple

from ryf_tui.engine.events import Tone
from ryf_tui.engine.grid.picture import PIECE, Label, Picture, Token, terrain_token
from ryf_tui.engine.grid.squares import Square, column_name, square_name
from ryf_tui.engine.grid.terrain import OPEN, Terrain
from ryf_tui.engine.ground.layout import (
    SQUARE_M,
    Mapped,
    area_at,
    ground_of,
    square_of,
    steps_between,
    tracts,
)
from ryf_tui.engine.ground.painting import rows_of
from ryf_tui.engine.i18n import _
from ryf_tui.engine.names import words_of
from ryf_tui.engine.view import Cell, Grid
from ryf_tui.engine.wording import Text

_DOWN = "%"


def _initials(name: str) -> str:
    """Two letters: "Mi" for Miller, "R4" for Rifleman 4, "FA" for Flak A and "Mg" for MG gunner."""
    first, *others = words_of(name)
    if not others:
        second = first[1:2]
    elif others[-1].isdecimal() or len(others[-1]) == 1:
        second = others[-1][-1].upper()
    else:
        second = others[-1][0]
    return (first[0].upper() + second)[:2].ljust(2)


def piece_token(
    name: str,
    side: str,
    *,
    friend: bool,
    pc: bool,
    down: bool,
    unseen: bool,
    last_seen: bool = False,
    vehicle: bool = False,
) -> Token:
    """The first character tells the side, with or without colour. `side` is its word for the legend."""
    if down:
        sign, tone, meaning, rank = _DOWN, Tone.DIM, _("down"), PIECE
    elif last_seen:
        sign, tone, meaning, rank = "?", Tone.WARNING, _("last seen"), PIECE + 1
    elif unseen and not friend:
        sign, tone, meaning, rank = "?", Tone.FOE, _("unseen by players"), PIECE + 3
    elif pc:
        sign, tone, meaning, rank = "@", Tone.FRIEND, _("player"), PIECE + 5
    elif friend:
        sign, tone, meaning, rank = ")" if vehicle else ">", Tone.FRIEND, side, PIECE + 2
    else:
        sign, tone, meaning, rank = "(" if vehicle else "<", Tone.FOE, side or _("others"), PIECE + 3
    if sign in "()":
        meaning, rank = _("vehicle, {side}").format(side=meaning) if meaning else _("vehicle"), PIECE + 4
    return Token(sign + _initials(name), tone, sign, meaning, rank)


def crowd_token(tokens: Sequence[Token]) -> Token:
    """For the pieces on one square: the one that matters most, or how many stand there."""
    token = max(tokens, key=attrgetter("rank"))
    count = sum(each.glyph != _DOWN for each in tokens)
    if count > 1 and token.glyph not in "()":
        return token._replace(text=f"{token.glyph}{count}×" if count < 10 else f"{token.glyph}9+")  # noqa: RUF001
    return token


class Standpoint(NamedTuple):
    """Where the selected line stands, and what it sees from there."""

    at: str
    name: str
    outlook: Callable[[str], tuple[Text, str]]
    """For a square: what hides it, and the word for its cover. Either may be empty."""
    seen: Callable[[], bytes]

    def words_for(self, state: Mapped, place: str) -> str:
        steps = steps_between(state, self.at, place)
        if steps is None and self.name:
            return _("{who} is not on the map: Enter moves them here").format(who=self.name)
        if not steps:
            return ""
        text = _("{m} m from {who}").format(m=steps * SQUARE_M, who=self.name)
        hindrance, cover = self.outlook(place)
        if hindrance:
            return f"{text}, " + _("hidden by {why}").format(why=hindrance)
        return f"{text}, " + _("{cover} cover").format(cover=cover) if cover else text


def _extent(frame: Mapped, tokens: Iterable[Square]) -> tuple[int, int]:
    rows = rows_of(frame)
    corners = [(tract.right, tract.bottom) for tract in tracts(frame.areas).values()]
    columns, lines = zip(
        (len(rows[0]) - 1, len(rows) - 1) if rows else (0, 0), *corners, *tokens, strict=True
    )
    return max(columns) + 1, max(lines) + 1


def map_grid(
    state: Mapped,
    title: str,
    tokens: Mapping[Square, Token],
    standpoint: Standpoint,
    *,
    words_at: Callable[[str], Iterable[str]],
    key_at: Callable[[str], str],
    brush: Sequence[Terrain],
    lit: bytes = b"",
) -> Grid:
    """`words_at` names all that is on a square but its terrain, and `key_at` gives the roster's line there."""
    ground, start = ground_of(state), square_of(state, standpoint.at)

    def cell(column: int, row: int) -> Cell:
        token = tokens.get((column, row)) or terrain_token(ground.at((column, row)))
        return Cell(token.text, token.tone)

    def describe(column: int, row: int) -> str:
        place, kind = square_name(column, row), ground.at((column, row))
        heading = " ".join(filter(None, [place, area_at(state, place)]))
        parts = [
            heading,
            "" if kind.sign == OPEN or kind.label == area_at(state, place) else kind.label,
            *words_at(place),
        ]
        return " · ".join(filter(None, [*parts, standpoint.words_for(state, place)]))

    labels = [Label(*tract) for tract in tracts(state.areas).values()]
    seen = standpoint.seen if start else None
    return Grid(
        title,
        *state.map_size,
        cell,
        square_name,
        describe,
        column_name,
        lambda row: str(row + 1),
        focus=start or max(tokens, key=lambda square: tokens[square].rank, default=(0, 0)),
        in_use=bool(tokens or state.terrain or state.areas),
        enter="move",
        key_at=lambda column, row: key_at(square_name(column, row)),
        picture=Picture(ground, tokens, _extent(state, tokens), labels, lit, seen, "attack", brush),
    )
