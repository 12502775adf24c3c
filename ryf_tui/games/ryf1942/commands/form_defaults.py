"""Good guesses for the forms: who is selected, where they stand, whom they would shoot."""

from collections.abc import Mapping

from ryf_tui.engine.commands import Implied
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.wording import figure
from ryf_tui.games.ryf1942.commands.places import known_place, standing_at
from ryf_tui.games.ryf1942.commands.selecting import select_pieces, select_units
from ryf_tui.games.ryf1942.field import Sight, shielded
from ryf_tui.games.ryf1942.rules.battlefield import places
from ryf_tui.games.ryf1942.rules.battlefield.places import distance
from ryf_tui.games.ryf1942.rules.turns.actions import has_acted
from ryf_tui.games.ryf1942.state import Unit

Known = Mapping[str, str]
"""A form's fields, as text by their names."""

_FAR = 10**9


def actors(sight: Sight, known: Known) -> list[Unit]:
    """Those in the form's first field, with the ones who can still act first."""
    units = select_units(sight.state, known.get("units") or known.get("unit") or sight.look.subject)
    return sorted(units, key=lambda unit: (not unit.standing, has_acted(sight, unit)))


def lone(sight: Sight, known: Known, skill: str = "") -> Unit:
    """The one unit for a command that takes no squad: of those free to act, the best at the skill."""
    units = actors(sight, known)
    free = [unit for unit in units if unit.standing and not has_acted(sight, unit)] or units
    return max(free, key=lambda unit: unit.skills.get(skill, 0))


def here(sight: Sight) -> str:
    """The square under the map's cursor, or else where the selected line stands."""
    try:
        return sight.look.square or select_pieces(sight.state, sight.look.subject)[0].at
    except Refused:
        return ""


def _is_foe(unit: Unit, other: Unit) -> bool:
    same_side = unit.side and other.side == unit.side
    same_squad = unit.squad and other.squad == unit.squad
    return not (same_side or same_squad)


def nearest_enemy(sight: Sight, unit: Unit) -> Unit | None:
    """Whoever is under the map's cursor, or else the nearest who stands on another side."""
    state = sight.state
    others = [other for other in state.in_order if other.standing and other.id != unit.id]
    pointed = [other for other in others if sight.look.square and other.at == sight.look.square]
    foes = [other for other in others if _is_foe(unit, other) and not shielded(sight, other)]
    ranges: dict[object, float] = {}

    def how_far(other: Unit) -> tuple[bool, float]:
        if (key := other.at or other.id) not in ranges:
            metres = distance(state, unit, other)
            ranges[key] = _FAR if metres is None else metres
        return other.hidden, ranges[key]

    return min(pointed or foes, key=how_far, default=None)


def against_nearest(sight: Sight, unit: Unit, field: str = "target") -> dict[str, str]:
    """The fields of a command that one unit aims at another."""
    enemy = nearest_enemy(sight, unit)
    return {"unit": unit.name, field: enemy.name if enemy else ""}


def known_range(sight: Sight, unit: Unit, target: places.Spot) -> str:
    metres = places.distance(sight.state, unit, target)
    return "" if metres is None else Implied(figure(metres))


def at_enemy(sight: Sight, known: Mapping[str, str], unit: Unit) -> dict[str, str]:
    """The fields of a command that one unit aims at a place."""
    enemy = nearest_enemy(sight, unit)
    square = "" if sight.look.square == unit.at else sight.look.square
    at = known.get("at") or square or (enemy.at if enemy else "")
    spot = standing_at(sight.state, at) or known_place(sight.state, at)
    return {"unit": unit.name, "at": at, "dist": known_range(sight, unit, spot) if spot else ""}
