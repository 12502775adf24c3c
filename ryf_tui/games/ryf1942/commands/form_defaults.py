"""Good guesses for the forms: who is selected, where they stand, whom they would shoot."""

from collections import Counter
from collections.abc import Mapping, Sequence

from ryf_tui.engine.commands import Implied
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.grid.sketch import Pick
from ryf_tui.engine.ground.questions import areas_from
from ryf_tui.engine.wording import figure
from ryf_tui.games.ryf1942.commands.places import known_place, standing_at
from ryf_tui.games.ryf1942.commands.selecting import select_pieces, select_units
from ryf_tui.games.ryf1942.content import Weapon
from ryf_tui.games.ryf1942.field import Sight, shielded
from ryf_tui.games.ryf1942.rules.battlefield import places
from ryf_tui.games.ryf1942.rules.battlefield.places import distance, splashed, square_of
from ryf_tui.games.ryf1942.rules.combat.prospects import is_foe
from ryf_tui.games.ryf1942.rules.turns.actions import has_acted
from ryf_tui.games.ryf1942.state import Unit

Known = Mapping[str, str]
"""A form's fields, as text by their names."""

_FAR = 10**9
_MOST_PICKS = 60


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


def nearest_enemy(sight: Sight, unit: Unit) -> Unit | None:
    """Whoever is under the map's cursor, or else the nearest who stands on another side."""
    state = sight.state
    others = [other for other in state.in_order if other.standing and other.id != unit.id]
    pointed = [other for other in others if sight.look.square and other.at == sight.look.square]
    foes = [other for other in others if is_foe(unit, other) and not shielded(sight, other)]
    ranges: dict[object, float] = {}

    def how_far(other: Unit) -> tuple[bool, float]:
        if (key := other.at or other.id) not in ranges:
            metres = distance(state, unit, other)
            ranges[key] = _FAR if metres is None else metres
        return other.hidden, ranges[key]

    return min(pointed or foes, key=how_far, default=None)


def area_picks(sight: Sight, known: Known) -> list[Pick]:
    """Every area, the nearest to the selected line first."""
    return areas_from(sight.state, here(Sight(sight.state, sight.content, sight.look._replace(square=""))))


def enemy_places(
    sight: Sight, unit: Unit, reach_m: float = _FAR, *, blast: Weapon | None = None
) -> list[Pick]:
    """The squares within reach on which enemies stand. First come those where a blast catches most, and no friend."""
    state = sight.state
    foes = [other for other in state.in_order if other.standing and is_foe(unit, other) and not other.hidden]
    ranges = {other.at: distance(state, unit, other) for other in foes if square_of(state, other.at)}
    near = sorted((metres, at) for at, metres in ranges.items() if metres is not None and metres <= reach_m)
    crowd = Counter(other.at for other in foes)
    friends = {other.at for other in state.in_order if not other.dead and not is_foe(unit, other)}

    def merit(at: str) -> tuple[bool, int]:
        reached = splashed(state, at, blast.radius_m) if blast else (at,)
        return not friends.isdisjoint(reached), -sum(crowd[place] for place in reached)

    best_first = sorted((at for _metres, at in near[:_MOST_PICKS]), key=merit)
    return [Pick({"at": at}, square_of(state, at)) for at in best_first]


def against_nearest(sight: Sight, unit: Unit, field: str = "target") -> dict[str, str]:
    """The fields of a command that one unit aims at another."""
    enemy = nearest_enemy(sight, unit)
    return {"unit": unit.name, field: enemy.name if enemy else ""}


def known_range(sight: Sight, unit: Unit, target: places.Spot) -> str:
    metres = places.distance(sight.state, unit, target)
    return "" if metres is None else Implied(figure(metres))


def at_enemy(
    sight: Sight, known: Mapping[str, str], unit: Unit, picks: Sequence[Pick] = ()
) -> dict[str, str]:
    """The fields of a command that one unit aims at a place. `picks` are the likely ones on the map."""
    at = known.get("at") or ("" if sight.look.square == unit.at else sight.look.square)
    if not at and picks:
        at = picks[0].values["at"]
    elif not at and (enemy := nearest_enemy(sight, unit)):
        at = enemy.at
    spot = standing_at(sight.state, at) or known_place(sight.state, at)
    return {"unit": unit.name, "at": at, "dist": known_range(sight, unit, spot) if spot else ""}
