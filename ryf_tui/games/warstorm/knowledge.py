"""What a seat knows: all of its own side, and of the others the counters that lie face up."""

from collections.abc import Sequence

from ryf_tui.engine.events import Event
from ryf_tui.engine.knowledge import Grasp, Knowledge, only
from ryf_tui.engine.play import Play
from ryf_tui.engine.records import Record, by_id, replace
from ryf_tui.engine.seats import Seat, side_seats
from ryf_tui.engine.tags import known_tags
from ryf_tui.games.warstorm.content import Content
from ryf_tui.games.warstorm.rules.activations import active
from ryf_tui.games.warstorm.rules.concealment import (
    appearance,
    is_on_table,
    seeming_turn,
    seen_hits,
)
from ryf_tui.games.warstorm.rules.formations import drop_lone_groups, mark_all_activated
from ryf_tui.games.warstorm.rules.losses import exposed
from ryf_tui.games.warstorm.state import Blocked, Formation, State, Unit, Unshared

_STATE = ("round", "practice", "columns", "rolls", "cells", "map_size", "low_columns", "ground", "hexes")
_FORMATION = ("id", "name", "side", "inflicted", "group")
_PRINTED = (
    "id",
    "name",
    "formation",
    "kind",
    "max_steps",
    "ap",
    "at",
    "art",
    "mg",
    "armour",
    "size",
    "radius",
)
_FACE_UP = (*_PRINTED, "steps", "hex", "command", "moved", "fired")


class SideKnowledge(Knowledge[State]):
    @staticmethod
    def seats(state: State) -> Sequence[Seat]:
        return side_seats({side: side for side in state.sides})

    @property
    def _side(self) -> str:
        """The table has none."""
        return str(self.seat.id)

    def grasp(self, record: Record) -> Grasp:
        state = self.state
        if isinstance(record, Unit):
            unit = by_id(state.units, record.id) or record
            formation = state.formation_named.get(unit.formation)
            is_own, is_seen = formation is not None and formation.side == self._side, not unit.hidden
        elif isinstance(record, Formation):
            formation = by_id(state.formations, record.id) or record
            is_own, is_seen = formation.side == self._side, is_on_table(state, formation)
        else:
            return Grasp.ALL
        if is_own:
            return Grasp.ALL
        return Grasp.OUTLINE if is_seen else Grasp.NOTHING

    def grasp_of_event(self, event: Event) -> Grasp:
        """An outline is worded from what lies face up, so anyone may read it, whoever else took part."""
        grasp = super().grasp_of_event(event)
        return max(grasp, Grasp.OUTLINE) if event.outline else grasp

    def known_state(self, content: Content) -> State:
        state = self.state
        formations = tuple(self._formation(each) for each in state.formations if self.grasp(each))
        turn = seeming_turn(state, self._side)
        known = only(
            state,
            _STATE,
            turn=turn if by_id(formations, turn) else 0,
            formations=formations,
            tags=known_tags(
                state.tags, filter(self.grasp, state.units), lambda u: self.grasp(u) is Grasp.ALL
            ),
            units=tuple(self._counter(unit) for unit in state.units if self.grasp(unit)),
            unshared=tuple(filter(self._fall_on_own, state.unshared)),
            blocked=tuple(replace(line, hidden=()) for line in state.blocked if self._knows_line(line)),
        )
        play = Play.scratch(known, Content())
        drop_lone_groups(play)
        # One that stands in for a hidden formation must look as if its own activation had begun.
        standing_in = [formation for formation in active(play.state) if formation.activated != state.round]
        if state.seeming_turns and standing_in:
            mark_all_activated(play, standing_in)
        return play.state

    def _formation(self, formation: Formation) -> Formation:
        if self.grasp(formation) is Grasp.ALL:
            return replace(formation, appearance=None)
        looks = appearance(self.state, formation)
        shown = {name: getattr(looks, name) for name in ("activated", "checks", "shaken", "effect")}
        return only(formation, _FORMATION, hits=seen_hits(self.state, formation), **shown)

    def _counter(self, unit: Unit) -> Unit:
        return unit if self.grasp(unit) is Grasp.ALL else only(unit, _FACE_UP)

    def _fall_on_own(self, waiting: Unshared) -> bool:
        return all(self.grasp(unit) is Grasp.ALL for unit in exposed(self.state, waiting))

    def _knows_line(self, line: Blocked) -> bool:
        ends = (by_id(self.state.units, number) for number in line.hidden)
        return all(unit and self.grasp(unit) for unit in ends)
