"""Prepared events [ours]: what the rules signal as they go, and whether an event's moment has come."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ryf_tui.engine.fights import sound_alarm
from ryf_tui.engine.grid.squares import Square, square_named
from ryf_tui.engine.indexes import differences
from ryf_tui.engine.names import fold
from ryf_tui.games.ryf1942.field import Field
from ryf_tui.games.ryf1942.rules.battlefield.ground import is_at, tract_named
from ryf_tui.games.ryf1942.rules.turns.stances import end_patrols
from ryf_tui.games.ryf1942.state import Cue, State, Unit, Vehicle


class Signal(NamedTuple):
    """A moment that leaves no trace in the state. `when` and `what` are those of a `Cue`."""

    when: str
    what: str = ""


class Passage(NamedTuple):
    """A move: the side of whoever made it, where it began, and every square that it entered."""

    side: str
    start: str
    squares: Sequence[Square]


def signal(play: Field, moment: Signal | Passage) -> None:
    if play.state.cues:
        play.signals.append(moment)


def raise_alarm(play: Field, units: Iterable[Unit]) -> None:
    roused = list(units)
    sound_alarm(play, roused)
    end_patrols(play, roused)
    signal(play, Signal("alarm"))


def bound_id(word: str) -> int | None:
    """An event calls a piece #12, by its id, which outlasts a renaming."""
    digits = word.removeprefix("#")
    return int(digits) if digits != word and digits.isdecimal() and len(digits) < 14 else None


def _is_down(piece: Unit | Vehicle | None) -> bool:
    """One that has been removed is down. A reserve is still to come."""
    if isinstance(piece, Unit):
        return not (piece.standing or piece.reserve)
    return piece is None or piece.destroyed


def _all_down(state: State, word: str) -> bool:
    if (id_ := bound_id(word)) is not None:
        return _is_down(state.piece(id_))
    members = [unit for unit in state.in_order if unit.side == word]
    return bool(members) and all(map(_is_down, members))


def _passed_through(state: State, cue: Cue, way: Passage) -> bool:
    if cue.side not in ("", way.side) or is_at(state, way.start, cue.what):
        return False
    tract = tract_named(state, cue.what)
    return any(map(tract.holds, way.squares)) if tract else square_named(cue.what) in way.squares


def _is_inside(state: State, piece: Unit | Vehicle, place: str) -> bool:
    absent = piece.reserve or (isinstance(piece, Unit) and piece.dead)
    return not absent and is_at(state, piece.at, place)


def _has_entered(state: State, before: State, cue: Cue) -> bool:
    """A piece that has just been added there has not entered."""
    if state.units is before.units and state.vehicles is before.vehicles:
        return False
    pieces, earlier = state.pieces, before.pieces
    changed = [new for _old, new in differences(earlier, pieces)] if len(pieces) == len(earlier) else pieces
    for piece in changed:
        if cue.side in ("", piece.side) and _is_inside(state, piece, cue.what):
            was = before.piece(piece.id)
            if was and not _is_inside(state, was, cue.what):
                return True
    return False


def is_due(state: State, before: State, cue: Cue, signals: Sequence[object] = ()) -> bool:
    match cue.when:
        case "enters":
            ways = (way for way in signals if isinstance(way, Passage))
            return any(_passed_through(state, cue, way) for way in ways) or _has_entered(state, before, cue)
        case "down":
            return all(_all_down(state, word) for word in cue.what.split(","))
        case "objective":
            return any(one.done and fold(one.name) == fold(cue.what) for one in state.objectives)
        case _:
            if not signals:
                return False
            moments = (moment for moment in signals if isinstance(moment, Signal))
            return any(one.when == cue.when and fold(one.what) == fold(cue.what) for one in moments)
