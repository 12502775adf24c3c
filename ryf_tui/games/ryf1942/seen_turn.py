"""Whose turn it seems to be, to a seat that knows of only some of the units. It is a part of `knowledge`."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from ryf_tui.engine.fights import Moment, last_turn_seen
from ryf_tui.engine.records import by_id
from ryf_tui.engine.turns import TOP
from ryf_tui.games.ryf1942.state import State, Unit


class Onlooker(NamedTuple):
    state: State
    known: Container[int]
    """The ids of the units that it knows of."""
    lost: Sequence[Unit]
    """Those that have gone into the fog, as they were when they did."""

    def turn(self) -> tuple[Unit | None, Moment | None]:
        """While a hidden unit acts it is the last one seen, and play seems to stand at that moment."""
        state = self.state
        actor = by_id(state.units, state.turn)
        began_in_view = state.seen_turn if state.seen_round == state.round else None
        # A squad's turn is not seen if its hidden members are the only ones who can take it.
        acting = [unit for unit in self._squad_of(actor) if unit.takes_turns or unit.id == began_in_view]
        if acting or not actor:
            return next(iter(acting), None), None
        if state.foggy:
            return self._turn_in_fog()
        last = next(iter(self._squad_of(by_id(state.units, state.seen_turn))), None)
        seen = Moment.at(state.seen_round, last.point if last else state.point)
        own_hidden = [u for u in state.units if u.id in self.known and u.takes_turns and state.conceals(u)]
        last, seen = last_turn_seen(last, seen, own_hidden)
        return last or self._next_in_view(), seen

    def _squad_of(self, unit: Unit | None) -> list[Unit]:
        """Those who share its turn, as far as the seat knows of them."""
        return [member for member in self.state.squad_of(unit) if member.id in self.known] if unit else []

    def _turn_in_fog(self) -> tuple[Unit | None, Moment]:
        """Each seat sees other units, so its last turn is the latest that any of those has had."""
        known = [unit for unit in self.state.in_order if unit.id in self.known]
        rolled = [unit for unit in (*known, *self.lost) if unit.initiative is not None]
        last: Unit | None
        last, seen = last_turn_seen(None, Moment.at(1, TOP), rolled)
        if last and last.id in self.known:
            last = next((unit for unit in self._squad_of(last) if unit.takes_turns), last)
        return last or self._next_in_view(), seen

    def _next_in_view(self) -> Unit | None:
        """For when the last one seen is gone. An empty marker would tell them that someone else is acting."""
        able = [unit for unit in self.state.in_order if unit.takes_turns and unit.id in self.known]
        waiting = [unit for unit in able if unit.had_turn != self.state.round]
        return next(iter(waiting or able), None)
