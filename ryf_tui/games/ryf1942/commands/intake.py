"""Bringing in many units at once, at a cost that grows only as their number does.

Each is made by the usual commands on a table that is all but empty, and they all join the game at the end.
"""

from collections.abc import Sequence
from typing import Any

from ryf_tui.engine import batches
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_
from ryf_tui.engine.names import fold, listed, new_name
from ryf_tui.engine.pieces import bring_in, new_id, now, put
from ryf_tui.engine.records import replace
from ryf_tui.games.ryf1942.commands.editing import is_none
from ryf_tui.games.ryf1942.commands.selecting import select_vehicle
from ryf_tui.games.ryf1942.field import Field
from ryf_tui.games.ryf1942.rules.turns.initiative import ranked, roll_missing, sharing_turns
from ryf_tui.games.ryf1942.rules.turns.naming import in_use, piece_names, taken_names
from ryf_tui.games.ryf1942.rules.vehicles.crews import seat
from ryf_tui.games.ryf1942.state import Unit, Vehicle

_SHARED_BY_A_SQUAD = ("squad", "initiative", "tiebreak", "delayed", "had_turn")
_MOST_NAMED = 30


class Intake:
    def __init__(self, play: Field) -> None:
        state = play.state
        self.pieces: list[Unit | Vehicle] = []
        self.vehicles: dict[str, Vehicle] = {}
        """By the name that each was meant to have, even if it had to be given another."""
        self._play = play
        self._present = len(state.pieces)
        self._taken, self._piece_names = taken_names(state), piece_names(state)
        self._characters = {fold(unit.name) for unit in state.characters}
        self._party = tuple(replace(unit, squad="") for unit in state.characters[:1])
        """A player character with no side takes that of the first."""
        self._squads: dict[str, dict[str, object]] = {}
        for unit in state.units:
            if unit.squad:
                place = {key: getattr(unit, key) for key in _SHARED_BY_A_SQUAD}
                shared: Any = self._squads.setdefault(fold(unit.squad), place)
                shared["had_turn"] = max(shared["had_turn"], unit.had_turn)
        self._initiatives: dict[object, int] = {}
        self._passed_over: list[str] = []
        self._renamed: list[str] = []
        self._bench = Field.scratch(replace(state, round=0), play.content)
        self._bench.force = play.force

    def bench(self) -> Field:
        """The table on which to make the next one. It keeps the places and weapons that the others named."""
        self._bench.update(units=self._party, vehicles=(), numbered={}, next_id=self._play.state.next_id)
        return self._bench

    def made(self) -> Unit | Vehicle:
        """What has just been added on the bench."""
        return self._bench.state.pieces[-1]

    def take(
        self, pattern: Unit | Vehicle, name: str, count: int | None, initiative: int | None = None
    ) -> Sequence[Unit | Vehicle]:
        """One like the pattern, or a batch. Returns none for a player character who is there already."""
        play = self._play
        if isinstance(pattern, Unit) and pattern.pc and self._is_there(name, count):
            self._passed_over.append(name)
            return ()
        place = self._squad(pattern.squad) if isinstance(pattern, Unit) else {}
        names = batches.claim(play, name, count, self._taken, self._present + len(self.pieces))
        if count is None and names != [name]:
            self._renamed.append(f"{name} → {names[0]}")
        self._taken.update(map(fold, names))
        self._piece_names.update(map(fold, names))
        model: Any = pattern
        pieces: list[Any] = [replace(model, id=new_id(play), name=each, **place) for each in names]
        if isinstance(pattern, Unit) and pattern.pc and not self._party:
            self._party = (replace(pieces[0], squad=""),)
        if initiative is not None:
            self._initiatives |= {unit.squad or unit.id: initiative for unit in pieces}
        if isinstance(pattern, Vehicle) and count is None:
            self.vehicles[fold(name)] = pieces[0]
        self.pieces += pieces
        return pieces

    def _is_there(self, name: str, count: int | None) -> bool:
        names = [f"{name} {number}" for number in range(1, count + 1)] if count else [name]
        is_alone = count == 1 and fold(name) in self._characters
        return is_alone or all(fold(each) in self._characters for each in names)

    def _squad(self, typed: str) -> dict[str, object]:
        if is_none(typed):
            return {}
        name = new_name(typed)
        if fold(name) in self._piece_names:
            raise in_use(name)
        self._taken.add(fold(name))
        return self._squads.setdefault(fold(name), {"squad": name})

    def finish(self) -> None:
        play, bench = self._play, self._bench
        play.update(places=bench.state.places, weapons=bench.state.weapons, models=bench.state.models)
        play.events += [
            event._replace(round=play.state.round) for event in bench.events if "names" not in event.facts
        ]
        units = [piece for piece in self.pieces if isinstance(piece, Unit)]
        bring_in(play, *units)
        bring_in(play, *(piece for piece in self.pieces if isinstance(piece, Vehicle)))
        given = [unit for unit in units if (unit.squad or unit.id) in self._initiatives]
        placed = []
        for members in sharing_turns(play.state, given):
            placed += ranked(members, self._initiatives[members[0].squad or members[0].id])
        put(play, placed)
        if units and play.state.round:
            roll_missing(play)
        if self._passed_over:
            names = listed(self._passed_over, _MOST_NAMED)
            play.note(N_("Here already, and passed over: {names}"), Tone.WARNING, names=names)
        if self._renamed:
            names = listed(self._renamed)
            play.note(N_("Numbered, as the name was taken: {names}"), Tone.WARNING, names=names)


class Boarding:
    """Seats those who have come in, each on a table that holds only one vehicle and its crew."""

    def __init__(self, play: Field, intake: Intake) -> None:
        self._play = play
        self._named = {fold(vehicle.name): vehicle for vehicle in play.state.vehicles} | intake.vehicles
        self._tables: dict[int, Field] = {}
        self._crews: dict[int | None, list[Unit]] = {}
        for unit in play.state.units:
            self._crews.setdefault(unit.aboard, []).append(unit)

    def seat(self, crew: Sequence[Any], typed: str, role: str) -> None:
        play = self._play
        vehicle = self._named.get(fold(typed)) or select_vehicle(play.state, typed)
        if vehicle.id not in self._tables:
            alone = replace(play.state, units=tuple(self._crews.get(vehicle.id, ())), vehicles=(vehicle,))
            self._tables[vehicle.id] = Field.scratch(alone, play.content)
        table, units = self._tables[vehicle.id], [now(play, unit) for unit in crew]
        table.force = play.force
        bring_in(table, *units)
        # A sheet tells how things stand, and a wreck may still hold its crew.
        seat(table, units, replace(now(table, vehicle), destroyed=False), role)

    def finish(self) -> None:
        tables = self._tables.values()
        put(self._play, [unit for table in tables for unit in table.state.units])
        put(self._play, [vehicle for table in tables for vehicle in table.state.vehicles])
        self._play.events += [event for table in tables for event in table.events]
