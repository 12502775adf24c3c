"""Good guesses for the forms: who is selected, where they stand, whom they would shoot."""

from collections.abc import Mapping

from ryf_tui.engine.commands import Implied
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.wording import figure
from ryf_tui.games.ryf1942.field import Sight, shielded
from ryf_tui.games.ryf1942.rules import places
from ryf_tui.games.ryf1942.rules.selecting import select_pieces, select_units
from ryf_tui.games.ryf1942.state import Unit

_FAR = 10**9


def actors(sight: Sight, known: Mapping[str, str]) -> list[Unit]:
    """Those in the form's first field, with the ones who can still act first."""
    units = select_units(sight.state, known.get("units") or known.get("unit") or sight.look.subject)
    return sorted(units, key=lambda unit: (not unit.standing, 0 < unit.acted == sight.state.round))


def lone(sight: Sight, known: Mapping[str, str], skill: str = "") -> Unit:
    """The one unit for a command that takes no squad: of those free to act, the best at the skill."""
    units = actors(sight, known)
    free = [unit for unit in units if unit.standing and not 0 < unit.acted == sight.state.round] or units
    return max(free, key=lambda unit: unit.skills.get(skill, 0))


def here(sight: Sight) -> str:
    """The square under the map's cursor, or else where the selected line stands."""
    try:
        return sight.look.square or select_pieces(sight.state, sight.look.subject)[0].at
    except Refused:
        return ""


def nearest_enemy(sight: Sight, unit: Unit) -> Unit | None:
    """Whoever is under the map's cursor, or else the nearest who stands on another side."""
    state = sight.state
    others = [other for other in state.in_order if other.standing and other.id != unit.id]
    pointed = [other for other in others if sight.look.square and other.at == sight.look.square]
    foes = [
        other for other in others if (other.side != unit.side or not unit.side) and not shielded(sight, other)
    ]
    foes = [other for other in foes if not (unit.squad and other.squad == unit.squad)]
    ranges: dict[object, float] = {}

    def how_far(other: Unit) -> tuple[bool, float]:
        if (key := other.at or other.id) not in ranges:
            metres = places.distance(state, unit, other)
            ranges[key] = _FAR if metres is None else metres
        return other.hidden, ranges[key]

    return min(pointed or foes, key=how_far, default=None)


def known_range(sight: Sight, unit: Unit, target: places.Spot) -> str:
    metres = places.distance(sight.state, unit, target)
    return "" if metres is None else Implied(figure(metres))


def at_enemy(sight: Sight, known: Mapping[str, str], unit: Unit) -> dict[str, str]:
    """The fields of a command that one unit aims at a place."""
    enemy = nearest_enemy(sight, unit)
    square = "" if sight.look.square == unit.at else sight.look.square
    at = known.get("at") or square or (enemy.at if enemy else "")
    spot = places.standing_at(sight.state, at) or places.known_place(sight.state, at)
    return {"unit": unit.name, "at": at, "dist": known_range(sight, unit, spot) if spot else ""}
