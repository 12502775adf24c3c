"""Joining and leaving a squad, so that nobody gains or loses a turn by it."""

from collections.abc import Sequence

from ryf_tui.engine.names import fold
from ryf_tui.engine.pieces import now, put
from ryf_tui.engine.records import by_id, replace
from ryf_tui.games.ryf1942.field import Field
from ryf_tui.games.ryf1942.rules.turns.naming import in_use, piece_names
from ryf_tui.games.ryf1942.state import Unit


def _just_behind(unit: Unit) -> tuple[float, float]:
    """A tiebreak of its own, behind the squad whose initiative it shared."""
    return unit.tiebreak[0], -unit.id - 0.5


def leave_squads(play: Field, units: Sequence[Unit]) -> None:
    hand_over_turn(play, {unit.id for unit in units})
    members = [unit for unit in (now(play, each) for each in units) if unit.squad]
    put(play, [replace(unit, squad="", tiebreak=_just_behind(unit)) for unit in members])


def join_squad(play: Field, units: Sequence[Unit], name: str) -> None:
    """They take its place in the order. A new squad stands where the first of them with an initiative did."""
    if fold(name) in piece_names(play.state):
        raise in_use(name)
    ids = {unit.id for unit in units}
    joining = [unit for unit in play.state.units if unit.id in ids]
    hand_over_turn(play, ids)
    if present := [unit for unit in play.state.units if fold(unit.squad) == fold(name)]:
        first = present[0]
        name, tiebreak = first.squad, first.tiebreak
    else:
        first = next((unit for unit in joining if unit.initiative is not None), joining[0])
        tiebreak = _just_behind(first) if first.squad else first.tiebreak
    # A squad has one turn. If it has had it, so have those who join it now.
    had = max((unit.had_turn for unit in present), default=0)
    place = {"squad": name, "initiative": first.initiative, "tiebreak": tiebreak, "delayed": first.delayed}
    put(play, [replace(unit, had_turn=max(unit.had_turn, had), **place) for unit in joining])


def hand_over_turn(play: Field, leaving: set[int]) -> None:
    """The turn stays with a squad when the member that it was recorded under goes."""
    for marker in ("turn", "seen_turn"):
        holder = by_id(play.state.units, getattr(play.state, marker))
        if holder and holder.id in leaving:
            mates = [unit for unit in play.state.squad_of(holder) if unit.id not in leaving]
            in_view = [unit for unit in mates if not play.state.conceals(unit)]
            if mates:
                play.update(**{marker: (in_view or mates)[0].id})
