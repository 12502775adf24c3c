"""The screen of the whole table or of one player, drawn from their report."""

from collections.abc import Mapping, Sequence
from functools import lru_cache, partial
from itertools import groupby

from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import _
from ryf_tui.engine.names import listed
from ryf_tui.engine.view import Board, Cell, Entry, Grid, Pane, Row, prose
from ryf_tui.games.ryf1942.field import Sight, weapon_of
from ryf_tui.games.ryf1942.rules.explosives.fires import forecast
from ryf_tui.games.ryf1942.state import Condition, State
from ryf_tui.games.ryf1942.views import battle_map, cells
from ryf_tui.games.ryf1942.views.report import Report, seat_report
from ryf_tui.games.ryf1942.words import condition_word


def _tag(piece: Report) -> Cell:
    if piece.get("burning") and not piece.get("hidden"):
        return Cell(_("FIRE"), Tone.DANGER)
    if piece.get("last_seen"):
        return Cell(_("last seen"), Tone.DIM)
    return Cell(_("hidden"), Tone.DIM) if piece.get("hidden") else Cell("", Tone.DANGER)


def _place(thing: Report) -> str:
    return str(thing.get("area") or thing["at"] or "")


def _whereabouts(piece: Report) -> Row:
    return (Cell(_("at {place}").format(place=_place(piece)) if piece["at"] else "", Tone.DIM),)


def _tag_names(piece: Report) -> str:
    return ", ".join(tag["name"] for tag in piece.get("tags", ()))


def _tagged(row: Row, piece: Report) -> Row:
    """The GM's own tags stand before the ammunition or the place."""
    names = _tag_names(piece)
    return (Cell(" · ".join(filter(None, [names, row[-1].text])), Tone.WARNING),) if names else row


def _line(sight: Sight, piece: Report) -> Sequence[Row]:
    initiative = piece.get("initiative")
    name = Cell(piece["name"], Tone.ACCENT if "side" in piece else Tone.NORMAL)
    order = (Cell("  " if initiative is None else str(initiative), right=True), name, _tag(piece))
    if "destroyed" in piece:
        health: Row = (Cell(_("DESTROYED") if piece["destroyed"] else "", Tone.DIM),)
    elif "hp" in piece:
        health = cells.health_cells(
            piece["hp"], piece["max_hp"], piece["dies_at"], Condition(piece["status"]), wide=sight.look.wide
        )
    else:
        health = (Cell(condition_word(piece["status"]), cells.TONES[Condition(piece["status"])]),)
    if piece.get("burning") and piece.get("hidden"):
        health = cells.alight(health)
    if not piece.get("weapons"):
        return order, health, _tagged(_whereabouts(piece), piece)
    gun = piece["weapons"][0]
    short = cells.short_name(weapon_of(sight, gun["name"]))
    return order, health, _tagged(cells.ammo_cells(short, gun, wide=sight.look.wide), piece)


def _alike(piece: Report) -> object:
    """Enemies who stand together under one numbered name share a line."""
    stem = piece["name"].rstrip("0123456789").strip()
    return (
        (stem, _place(piece), piece.get("last_seen"), _tag_names(piece))
        if "status" in piece and "hp" not in piece and stem
        else piece["name"]
    )


def _crowd_line(crowd: Sequence[Report]) -> Sequence[Row]:
    name = f"{crowd[0]['name'].rstrip('0123456789').strip()} ({len(crowd)})"
    health = cells.head_count(Condition(piece["status"]) for piece in crowd)
    return (
        (Cell("  "), Cell(name), _tag(crowd[0])),
        (Cell(health),),
        _tagged(_whereabouts(crowd[0]), crowd[0]),
    )


def _timer_row(timer: Report) -> Row:
    ends = _("ends in {left}").format(left=timer["rounds_left"])
    if timer["kind"] == "own":
        return Cell(timer["name"], Tone.ACCENT), Cell(ends)
    if timer["kind"] == "charge":
        stage = ends if timer["rounds_left"] else _("ARMED")
        return Cell(_place(timer), Tone.WARNING), Cell(f"{_('charge')}, {stage}")
    what = _("flare") if timer["kind"] == "flare" else _("smoke")
    return Cell(_place(timer), Tone.ACCENT), Cell(f"{what}, {ends}")


def _panes(state: State, report: Report) -> tuple[Pane, ...]:
    rows: list[Row] = []
    for burning, fire in zip(state.fires, report["fires"], strict=True):
        rows.append((Cell(_place(fire) or _("the field"), Tone.DANGER), Cell(forecast(burning))))
        if fire["alight"]:
            rows.append(prose(" " + listed(fire["alight"]), Tone.WARNING))
    swept = dict.fromkeys(fire.at for fire in state.suppressions)
    rows += [(Cell(place, Tone.WARNING), Cell(_("suppressed"))) for place in swept]
    rows += map(_timer_row, report["timers"])
    shells = [
        (Cell(_("lands in {left}").format(left=shell["lands_in"])), Cell(_place(shell)))
        for shell in report["shells"]
    ]
    return Pane(_("Fires and timers"), rows), Pane(_("Mortar shells"), shells)


def _active(crowds: Mapping[str, Sequence[Report]], turn: str) -> str:
    for key, crowd in crowds.items():
        if any(turn in (piece["name"], piece.get("squad")) for piece in crowd):
            return key
    return ""


def _page(sight: Sight, crowds: Mapping[str, Sequence[Report]], key: str, *, full: bool) -> Pane:
    from ryf_tui.games.ryf1942.views.seat_pages import page_of

    return page_of(sight, [piece["name"] for piece in crowds.get(key, ())], full=full)


def seat_board(sight: Sight) -> Board:
    report = seat_report(sight)
    pieces = {piece["name"]: piece for piece in (*report["units"], *report["vehicles"])}
    together = (list(group) for _key, group in groupby(pieces.values(), _alike))
    crowds = {crowd[0]["name"]: crowd for crowd in together}
    turn = report["turn"]

    @lru_cache(maxsize=1)
    def grid(key: str) -> Grid:
        origin = pieces.get(key, {}).get("at") or ""
        return battle_map.grid(sight.state.map_size, report, origin, key, {}, state=sight.state)

    title = _("Round {number}").format(number=report["round"]) if report["round"] else _("No fight")
    return Board(
        headline=(
            Cell(title, Tone.STRONG),
            Cell(_("{who} acts").format(who=turn) if turn else "", Tone.STRONG),
        ),
        headings=cells.headings(),
        entries=[Entry(name, name) for name in crowds],
        draw=lambda entry: (
            _crowd_line(crowds[entry.key]) if crowds[entry.key][1:] else _line(sight, pieces[entry.key])
        ),
        card=partial(_page, sight, crowds, full=False),
        sheet=partial(_page, sight, crowds, full=True),
        panes=_panes(sight.state, report),
        active=_active(crowds, turn) if turn else "",
        empty=(_("Nobody is here yet."),),
        grid=grid,
        pinned=[name for name, piece in pieces.items() if piece.get("pc") and piece["status"] != "dead"],
        ruled=sight.state.house.ground,
    )
