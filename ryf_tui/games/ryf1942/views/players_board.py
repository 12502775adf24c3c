"""The players' screen. It is drawn from their report alone, so it cannot show more than that holds."""

from collections.abc import Sequence
from itertools import groupby

from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import _
from ryf_tui.engine.names import listed
from ryf_tui.engine.view import Board, Cell, Entry, Pane, Row, prose
from ryf_tui.games.ryf1942.field import Sight, weapon_of
from ryf_tui.games.ryf1942.state import Condition
from ryf_tui.games.ryf1942.views import battle_map, cells
from ryf_tui.games.ryf1942.views.players import players_report
from ryf_tui.games.ryf1942.views.report import Report
from ryf_tui.games.ryf1942.words import condition_word


def _line(sight: Sight, piece: Report) -> Sequence[Row]:
    initiative = piece.get("initiative")
    name = Cell(piece["name"], Tone.ACCENT if "side" in piece else Tone.NORMAL)
    order = (
        Cell("  " if initiative is None else str(initiative), right=True),
        name,
        Cell(_("FIRE") * piece.get("burning", 0), Tone.DANGER),
    )
    place = _("at {place}").format(place=piece["at"]) if piece["at"] else ""
    if "destroyed" in piece:
        health: Row = (Cell(_("DESTROYED") * piece["destroyed"], Tone.DIM),)
    elif "hp" in piece:
        health = cells.health_cells(
            piece["hp"], piece["max_hp"], piece["dies_at"], Condition(piece["status"]), wide=sight.look.wide
        )
    else:
        health = (Cell(condition_word(piece["status"]), cells.TONES[Condition(piece["status"])]),)
    for gun in piece.get("weapons", ())[:1]:
        return (
            order,
            health,
            cells.ammo_cells(cells.short_name(weapon_of(sight, gun["name"])), gun, wide=sight.look.wide),
        )
    return order, health, (Cell(place, Tone.DIM),)


def _alike(piece: Report) -> object:
    """Enemies who stand together under one numbered name share a line."""
    stem = piece["name"].rstrip("0123456789").strip()
    return (stem, piece["at"]) if "status" in piece and "hp" not in piece and stem else piece["name"]


def _crowd_line(crowd: Sequence[Report]) -> Sequence[Row]:
    name = f"{crowd[0]['name'].rstrip('0123456789').strip()} ({len(crowd)})"
    place = _("at {place}").format(place=crowd[0]["at"]) if crowd[0]["at"] else ""
    health = cells.head_count(Condition(piece["status"]) for piece in crowd)
    return (Cell("  "), Cell(name), Cell("")), (Cell(health),), (Cell(place, Tone.DIM),)


def _timer_row(timer: Report) -> Row:
    ends = _("ends in {left}").format(left=timer["rounds_left"])
    if timer["kind"] == "own":
        return Cell(timer["name"], Tone.ACCENT), Cell(ends)
    if timer["kind"] == "charge":
        return Cell(timer["at"], Tone.WARNING), Cell(
            f"{_('charge')}, {ends if timer['rounds_left'] else _('ARMED')}"
        )
    return Cell(timer["at"], Tone.ACCENT), Cell(
        f"{_('flare') if timer['kind'] == 'flare' else _('smoke')}, {ends}"
    )


def _panes(report: Report) -> tuple[Pane, ...]:
    rows: list[Row] = []
    for fire in report["fires"]:
        rows.append((Cell(fire["at"] or _("the field"), Tone.DANGER), Cell(" ".join(fire["to_come"]))))
        rows += [prose(" " + listed(fire["alight"]), Tone.WARNING)] * bool(fire["alight"])
    rows += map(_timer_row, report["timers"])
    shells = [
        (Cell(_("lands in {left}").format(left=shell["lands_in"])), Cell(shell["at"]))
        for shell in report["shells"]
    ]
    return Pane(_("Fires and timers"), rows), Pane(_("Mortar shells"), shells)


def players_board(sight: Sight) -> Board:
    report = players_report(sight)
    pieces = {piece["name"]: piece for piece in (*report["units"], *report["vehicles"])}
    crowds = {
        crowd[0]["name"]: crowd for crowd in (list(group) for _key, group in groupby(pieces.values(), _alike))
    }
    turn = report["turn"]
    active = next(
        (
            key
            for key, crowd in crowds.items()
            for piece in crowd
            if turn and turn in (piece["name"], piece.get("squad"))
        ),
        "",
    )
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
        card=lambda key: Pane(key, ()),
        sheet=lambda key: Pane(key, ()),
        panes=_panes(report),
        active=active,
        empty=(_("Nobody is here yet."),),
        grid=lambda key: battle_map.grid(
            sight.state.map_size, report, pieces.get(key, {}).get("at") or "", key, {}
        )._replace(legend=_("█ wall  ░ smoke  2d6 fire  ! shell  * charge")),
    )
