"""The map of 5 m squares. It is drawn from a report, so the players' map holds only what theirs does."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from operator import attrgetter

from ryf_tui.engine.chances import percent
from ryf_tui.engine.events import Tone
from ryf_tui.engine.grid.picture import Token, terrain_token
from ryf_tui.engine.grid.squares import Square, is_within, square_named
from ryf_tui.engine.grid.terrain import OPEN, Terrain
from ryf_tui.engine.grid.vision import flags_of
from ryf_tui.engine.ground.map_view import Standpoint, crowd_token, map_grid, piece_token
from ryf_tui.engine.i18n import _
from ryf_tui.engine.names import listed
from ryf_tui.engine.view import Grid
from ryf_tui.engine.wording import Text, word
from ryf_tui.games.ryf1942.outlines import KnownState
from ryf_tui.games.ryf1942.rules.battlefield.ground import ground_of, squares_of
from ryf_tui.games.ryf1942.rules.battlefield.lookouts import field_of_view
from ryf_tui.games.ryf1942.rules.battlefield.places import (
    around,
    is_wall,
    splashed,
    square_of,
)
from ryf_tui.games.ryf1942.rules.battlefield.sight import cover_from, sightline
from ryf_tui.games.ryf1942.rules.explosives.scatter import compass_word
from ryf_tui.games.ryf1942.state import State
from ryf_tui.games.ryf1942.views.report import Report
from ryf_tui.games.ryf1942.words import COVERS, SIDES

_ARROWS = {"N": "↑", "NE": "↗", "E": "→", "SE": "↘", "S": "↓", "SW": "↙", "W": "←", "NW": "↖"}


def _is_down(piece: Report) -> bool:
    return bool(piece.get("destroyed")) or piece.get("status") in ("unconscious", "dead")


def _piece_token(piece: Report, own_side: str) -> Token:
    return piece_token(
        piece["name"],
        word(SIDES, piece.get("side") or ""),
        friend=piece.get("side") == own_side,
        pc=bool(piece.get("pc")),
        down=_is_down(piece),
        unseen=bool(piece.get("unseen")),
        last_seen=bool(piece.get("last_seen")),
        vehicle="destroyed" in piece,
    )


class _Squares:
    """All that is on each square but its terrain."""

    def __init__(self, frame: State, report: Report) -> None:
        self._frame = frame
        self.people: dict[str, list[Report]] = defaultdict(list)
        self.marks: dict[str, list[tuple[Token, str]]] = defaultdict(list)
        """For each square: its token, and its words."""
        for piece in (*report["vehicles"], *(unit for unit in report["units"] if unit["status"] != "dead")):
            self.people[piece["at"]].append(piece)
        for fire in report["fires"]:
            self._mark_fire(fire)
        for shell in report["shells"]:
            self._mark_shell(shell)
        for timer in (timer for timer in report["timers"] if timer["at"]):
            self._mark_timer(timer)
        for fire in frame.suppressions:
            self._mark(squares_of(frame, fire.at), Token(" ' ", Tone.WARNING, "'", _("suppressed"), 4))
        sides = [piece["side"] for piece in report["units"] if piece.get("side")]
        self._own_side = "allies" if "allies" in sides or not sides else sides[0]

    def _mark(self, places: Iterable[str], token: Token, words: str = "") -> None:
        for place in places:
            self.marks[place].append((token, words or token.meaning))

    def _mark_fire(self, fire: Report) -> None:
        words = _("fire {dice}").format(dice=fire["dice"])
        flames = Token("▲▲▲", Tone.DANGER, "▲", _("fire"), 80)
        self._mark(fire["ground"], flames, words)
        if fire["at"] in fire["ground"]:
            self._mark([fire["at"]], flames._replace(text=fire["dice"][:3], rank=81), words)
        self._mark(fire.get("smoke", ()), _smoke())
        for place, chance in fire.get("may_catch", {}).items():
            sign = self._terrain(place).glyph
            token = Token(f"{sign}^{sign}", Tone.WARNING, "^", _("may catch"), 60)
            self._mark([place], token, _("{chance} to catch fire").format(chance=percent(chance)))

    def _terrain(self, place: str) -> Token:
        return terrain_token(ground_of(self._frame).at(square_of(self._frame, place) or (0, 0)))

    def _mark_shell(self, shell: Report) -> None:
        """The GM's report says where it will really fall."""
        falls_at, left = shell.get("falls_at") or shell["at"], shell["lands_in"]
        words = _("shell lands in {left}").format(left=left)
        self._mark(shell.get("scatter", ()), Token(" ° ", Tone.WARNING, "°", _("may scatter"), 5))
        self._mark(
            [shell["at"]], Token("(¤)", Tone.WARNING, "¤", _("aimed at"), 72), _("a shell is aimed here")
        )
        reached = splashed(self._frame, falls_at, shell["radius_m"])
        self._mark(reached, Token(" ! ", Tone.DANGER, "!", _("shell"), 70), words)
        self._mark([falls_at], Token(f"!{min(left, 9)}!", Tone.DANGER, "!", _("shell"), 90), words)

    def _mark_timer(self, timer: Report) -> None:
        if timer["kind"] == "charge":
            token = Token(" * ", Tone.DANGER, "*", _("charge"), 85)
        elif timer["kind"] == "flare":
            self._mark([timer["at"]], Token("\\|/", Tone.WARNING, "|", _("flare"), 50))
            return
        else:
            token = _smoke()
        self._mark(around(self._frame, timer["at"], timer.get("radius_m", 0)), token)

    def token(self, place: str) -> Token | None:
        mark = max(
            (token for token, _words in self.marks.get(place, ())), key=attrgetter("rank"), default=None
        )
        if not (people := self.people.get(place)):
            # Nothing but flames is drawn over a wall, so that a building keeps its shape.
            return mark if mark and (mark.rank >= 80 or self._terrain(place).glyph != "█") else None
        token = crowd_token([_piece_token(piece, self._own_side) for piece in people])
        if mark and mark.tone is Tone.DANGER:
            return token._replace(
                text=f"!{token.text[1:]}", tone=Tone.DANGER, glyph="!", meaning=_("in danger")
            )
        return token

    def words(self, place: str) -> list[str]:
        names = [_described(piece) for piece in self.people.get(place, ())]
        marks = dict.fromkeys(words for _token, words in self.marks.get(place, ()))
        return [*([listed(names, 4)] if names else []), *marks]


def _smoke() -> Token:
    return Token("§§§", Tone.NORMAL, "§", _("smoke"), 20)


def _described(piece: Report) -> str:
    if piece.get("unseen"):
        return _("{who} (unseen)").format(who=piece["name"])
    if piece.get("last_seen"):
        return _("{who}, last seen here").format(who=piece["name"])
    return f"{piece['name']} {_ARROWS[piece['heading']]}" if piece.get("heading") else str(piece["name"])


def grid(
    size: tuple[int, int],
    report: Report,
    origin: str,
    origin_name: str,
    keys: dict[str, str],
    *,
    state: State | None = None,
    eyes: Sequence[str] = (),
    brush: Sequence[Terrain] = (),
) -> Grid:
    """`origin` is where the selected line stands, and `eyes` where all its men do. `keys` gives each name's line in the
    roster. `state` brings the ground, as the report's reader knows it.
    """
    frame = state or State(map_size=size, walls=" ".join(report["walls"]))
    ground, squares = ground_of(frame), _Squares(frame, report)
    marked = ((square_of(frame, place or ""), place) for place in {**squares.people, **squares.marks})
    tokens = _loose_walls(frame.walls, size) | {
        square: token for square, place in marked if square and (token := squares.token(place))
    }

    def outlook(place: str) -> tuple[Text, str]:
        line = sightline(frame, origin, place)
        cover = cover_from(line, "none")[0]
        return line.hindrance, "" if cover == "none" else word(COVERS, cover)

    def words_at(place: str) -> list[str]:
        square = square_of(frame, place)
        loose_wall = square and is_wall(frame, square) and ground.at(square).sign == OPEN
        return [_("wall") if loose_wall else "", *squares.words(place)]

    def key_at(place: str) -> str:
        people = squares.people.get(place, [])
        return keys.get(min(people, key=_is_down)["name"], "") if people else ""

    standpoint = Standpoint(
        origin, origin_name, outlook, lambda: flags_of(ground, field_of_view(frame, eyes or [origin]))
    )
    lit = frame.in_view if isinstance(frame, KnownState) else b""
    return map_grid(
        frame, _title(frame), tokens, standpoint, words_at=words_at, key_at=key_at, brush=brush, lit=lit
    )


@lru_cache(maxsize=2)
def _wall_squares(names: str, size: tuple[int, int]) -> list[Square]:
    return [square for square in map(square_named, names.split()) if square and is_within(square, size)]


def _loose_walls(names: str, size: tuple[int, int]) -> dict[Square, Token]:
    """Those that were built without the ground's rules."""
    return dict.fromkeys(_wall_squares(names, size), Token("███", Tone.NORMAL, "█", _("wall"), 30))


def _title(frame: State) -> str:
    house, parts = frame.house, [_("Map")]
    if house.ground and house.night:
        parts.append(_("night, {m} m").format(m=house.night))
    if house.ground and house.wind != "no":
        parts.append(_("wind {arrow}").format(arrow=f"{_ARROWS[house.wind]} {compass_word(house.wind)}"))
    return " · ".join([*parts, *([_("fog")] if frame.foggy else [])])
