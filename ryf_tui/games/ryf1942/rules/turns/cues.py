"""Prepared events [ours]: what the rules signal as they go, and whether an event's moment has come."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec import Struct

from ryf_tui.engine.crowds import remembered
from ryf_tui.engine.fights import sound_alarm
from ryf_tui.engine.grid.squares import Square, square_named
from ryf_tui.engine.ground.layout import squares_in
from ryf_tui.engine.indexes import changed_places
from ryf_tui.engine.names import fold
from ryf_tui.games.ryf1942.field import Field
from ryf_tui.games.ryf1942.rules.battlefield.ground import is_at, those_at, tract_named
from ryf_tui.games.ryf1942.rules.turns.objectives import is_out
from ryf_tui.games.ryf1942.rules.turns.stances import end_patrols
from ryf_tui.games.ryf1942.state import Cue, Objective, State, Unit, Vehicle


class Signal(NamedTuple):
    """A moment that leaves no trace in the state. `when` and `what` are those of a `Cue`."""

    when: str
    what: str = ""


class Passage(Struct, frozen=True):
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


def _all_down(state: State, word: str) -> bool:
    if (id_ := bound_id(word)) is not None:
        return is_out(state.piece(id_))
    members = [unit for unit in state.in_order if unit.side == word]
    return bool(members) and all(map(is_out, members))


def _passed_through(state: State, cue: Cue, way: Passage) -> bool:
    if cue.side not in ("", way.side):
        return False
    tract = tract_named(state, cue.what)
    inside = squares_in(tract) if tract else frozenset([square_named(cue.what)])
    return not inside.isdisjoint(way.squares) and not is_at(state, way.start, cue.what)


def _is_inside(state: State, piece: Unit | Vehicle, place: str) -> bool:
    absent = piece.reserve or (isinstance(piece, Unit) and piece.dead)
    return not absent and is_at(state, piece.at, place)


def _has_entered(state: State, before: State, cue: Cue) -> bool:
    """A piece that has just been added there has not entered."""
    units, vehicles = state.units, state.vehicles
    if units is before.units and vehicles is before.vehicles:
        return False
    if len(units) != len(before.units) or len(vehicles) != len(before.vehicles):
        changed = list(state.pieces)
    else:
        changed = [units[place] for place in changed_places(before.units, units)]
        if vehicles is not before.vehicles:
            changed += [vehicles[place] for place in changed_places(before.vehicles, vehicles)]
    for piece in those_at(state, changed, cue.what):
        if cue.side in ("", piece.side) and _is_inside(state, piece, cue.what):
            was = before.piece(piece.id)
            if was and not _is_inside(state, was, cue.what):
                return True
    return False


def is_due(state: State, before: State, cue: Cue, signals: Sequence[object] = ()) -> bool:
    """It is asked of every event after every step, and so is written without generators."""
    match cue.when:
        case "enters":
            for way in signals:
                if isinstance(way, Passage) and _passed_through(state, cue, way):
                    return True
            return _has_entered(state, before, cue)
        case "down":
            return all(_all_down(state, word) for word in cue.what.split(","))
        case "objective":
            return fold(cue.what) in _done(state.objectives)
    for one in signals:
        if isinstance(one, Signal) and one.when == cue.when and fold(one.what) == fold(cue.what):
            return True
    return False


@remembered
def _done(objectives: tuple[Objective, ...]) -> set[str]:
    return {fold(one.name) for one in objectives if one.done}
