"""How strong an army is, and how a faction has fared."""

from ryf_tui.games.warmachine.forces import Army, Faction
from ryf_tui.games.warmachine.rules import agenda, recovery
from ryf_tui.games.warmachine.state import State


def strength(state: State, army: Army) -> tuple[float, int]:
    """Its points in the field, and at full strength."""
    units = state.units_of(army)
    full = sum(unit.points for unit in units)
    return round(full - recovery.points_lost(units), 1), full


def standing(state: State, faction: Faction) -> dict[str, float]:
    results = [result for result in state.results if result.faction == faction.name]
    outcomes = [result.outcome for result in results]
    return {
        **{outcome: outcomes.count(outcome) for outcome in ("won", "drew", "lost")},
        "points_lost": round(sum(result.points_lost for result in results), 2),
        "casters_felled": sum(result.casters_felled for result in results),
        "places": len(state.places_of(faction)),
        "medals": sum(min(result.medals, len(agenda.candidates(state, result))) for result in results),
    }
