"""What a move meets on its way: suppressing fire and flames."""

from collections.abc import Sequence
from itertools import islice

from ryf_tui.engine.events import Tone
from ryf_tui.engine.grid.squares import square_name
from ryf_tui.engine.i18n import N_
from ryf_tui.engine.pieces import change, now
from ryf_tui.games.ryf1942.field import Field, shielded
from ryf_tui.games.ryf1942.rules.battlefield.ground import is_at
from ryf_tui.games.ryf1942.rules.battlefield.routes import Trip, cut_short
from ryf_tui.games.ryf1942.rules.combat.suppression import sweep
from ryf_tui.games.ryf1942.rules.combat.wounds import Damage, wound
from ryf_tui.games.ryf1942.state import Fire, State, Suppression, Unit


def leads(trip: Trip, unit: Unit) -> bool:
    """Whether the move ends if this one is felled."""
    return isinstance(trip.piece, Unit) or unit.role == "driver"


def sweeps_on(state: State, trip: Trip) -> list[tuple[int, Suppression]]:
    """Each suppressing fire that the way runs into, with the number of squares entered by then, in that order."""
    met = []
    for fire in state.suppressions:
        if not is_at(state, trip.piece.at, fire.at):
            under = (
                n for n, square in enumerate(trip.squares, 1) if is_at(state, square_name(*square), fire.at)
            )
            met += [(entered, fire) for entered in islice(under, 1)]
    return sorted(met, key=lambda pair: pair[0])


def flames_on(state: State, trip: Trip) -> list[Fire]:
    if not state.fires:
        return []
    places = {square_name(*square) for square in trip.squares}
    return [fire for fire in state.fires if not places.isdisjoint(fire.ground)]


class Gauntlet:
    """For one command. Each suppressing fire is rolled once, for all who run into it."""

    def __init__(self, play: Field) -> None:
        self._play = play
        self._rolls: dict[Suppression, Damage] = {}
        self._scorched: dict[int, list[Unit]] = {}
        """By the id of each fire."""

    def run(self, trip: Trip, party: Sequence[Unit]) -> Trip:
        """Returns as much of the trip as is made."""
        play = self._play
        if not (play.state.suppressions or play.state.fires):
            return trip
        exposed = [unit for unit in party if isinstance(trip.piece, Unit) or not shielded(play, unit)]
        for entered, fire in sweeps_on(play.state, trip):
            hit = [unit for unit in exposed if unit.id != fire.by and now(play, unit).hp > 0]
            if any([self._sweep(fire, unit) and leads(trip, unit) for unit in hit]):  # noqa: C419 (all are hit)
                trip = cut_short(play.state, trip, entered)
                break
        for flames in flames_on(play.state, trip):
            self._scorched.setdefault(flames.id, []).extend(exposed)
        return trip

    def _sweep(self, fire: Suppression, unit: Unit) -> bool:
        """Returns whether it is felled."""
        if fire not in self._rolls:
            self._rolls[fire] = sweep(self._play, fire, [unit])
        with self._play.details():
            return wound(self._play, unit, self._rolls[fire], fire.by).hp <= 0

    def set_alight(self) -> None:
        """Those who went into the flames take no first damage, but burn at each tick until they are doused."""
        play = self._play
        for fire in play.state.fires:
            already = set(fire.alight)
            reached = (now(play, unit) for unit in self._scorched.get(fire.id, ()))
            if caught := [unit for unit in reached if unit.id not in already and not unit.dead]:
                change(play, fire, alight=(*fire.alight, *(unit.id for unit in caught)))
                with play.details():
                    for unit in caught:
                        play.announce(N_("{who} catches FIRE"), Tone.DANGER, who=unit)
