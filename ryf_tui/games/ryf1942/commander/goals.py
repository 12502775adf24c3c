"""Where a unit wants to be, by its stance and its side's objectives."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import chain, filterfalse, islice

from msgspec import Struct

from ryf_tui.engine.crowds import remembered
from ryf_tui.engine.grid.ground import Ground
from ryf_tui.engine.grid.squares import square_name
from ryf_tui.engine.i18n import N_
from ryf_tui.engine.wording import Text, Words, phrase
from ryf_tui.games.ryf1942.commander.kits import kit_of
from ryf_tui.games.ryf1942.commander.situation import Situation
from ryf_tui.games.ryf1942.commander.soldier import Soldier
from ryf_tui.games.ryf1942.content import Side
from ryf_tui.games.ryf1942.fog import Lookout
from ryf_tui.games.ryf1942.rules.battlefield.ground import (
    Tract,
    centre_of,
    is_at,
    short_name,
    tract_named,
    tracts,
)
from ryf_tui.games.ryf1942.rules.battlefield.places import SQUARE_M, distance, end_of, square_of
from ryf_tui.games.ryf1942.rules.turns.objectives import is_out
from ryf_tui.games.ryf1942.state import Objective, Unit, Vehicle

_SEARCH_ROUNDS = 6
_MOST_KEPT = 8192

_destroyers: dict[Side, int] = {}
"""Where each side's man who can destroy a vehicle was last found, and so where the next search begins."""


class Goal(Struct, frozen=True):
    """It has arrived once it is at the place, or within that many metres of it."""

    place: str
    why: Text
    within: float = 0


def _nearest(known: Situation, unit: Unit, places: Iterable[str]) -> str:
    """Only a place at a known distance can be made for."""
    state = known.state
    found, choice = _nearest_of(state.map_size, state.areas, state.distances), (end_of(unit), *places)
    if (nearest := found.get(choice)) is None:
        if len(found) >= _MOST_KEPT:
            found.clear()
        ranges = [(m, at) for at in choice[1:] if at and (m := distance(state, unit, at)) is not None]
        nearest = found[choice] = min(ranges)[1] if ranges else ""
    return nearest


@remembered
def _nearest_of(_map_size: object, _areas: object, _distances: object) -> dict[tuple[str, ...], str]:
    return {}


def _towards(known: Situation, template: str, place: str, within: float = 0) -> Goal:
    return Goal(place, phrase(template, place=Words(short_name, known.state, place)), within)


def _is_in_view(known: Situation, place: str) -> bool:
    lookout = known.intelligence.lookout
    if lookout:
        return lookout.sees(centre_of(known.state, place))
    return any(friend.standing and is_at(known.state, friend.at, place) for friend in known.friends)


def _whereabouts(known: Situation, objective: Objective) -> list[tuple[str, bool]]:
    """Of each target that is not known to be out: where it is thought to be, and whether it is a vehicle."""
    if (found := known.leads.get(objective.name)) is not None:
        return found
    found = known.leads[objective.name] = []
    for id_, reported in zip(objective.targets, objective.reported, strict=False):
        piece, is_seen = known.intelligence.last_known(id_)
        at = piece.at if piece else reported
        if not (piece and is_out(piece)) and (is_seen or not _is_in_view(known, at)):
            found.append((at, isinstance(piece or known.state.piece(id_), Vehicle)))
    return found


def _unseen_part(known: Situation, unit: Unit, place: str) -> str:
    """He has reached the place and it is not yet taken, so somebody may be round a corner of it."""
    tract, lookout = tract_named(known.state, place), known.intelligence.lookout
    if not (tract and lookout):
        return ""
    return _nearest(known, unit, filterfalse(lookout.sees, _floor_of(known.ground, tract)))


def _side_can_destroy(known: Situation) -> bool:
    if known.can_destroy is None:
        units, last = known.intelligence.state.units, _destroyers.get(known.side, 0)
        known.can_destroy = False
        for place in chain(range(last, len(units)), range(min(last, len(units)))):
            if (one := units[place]).side == known.side and one.standing and kit_of(known, one).can_destroy:
                known.can_destroy, _destroyers[known.side] = True, place
                break
    return known.can_destroy


def _for_objective(man: Soldier) -> Goal | None:
    """The first that is still to do. One whose targets all have charges on them is as good as done."""
    known, unit = man.known, man.unit
    for objective in known.state.objectives:
        if objective.done or objective.side != known.side or not objective.has_condition:
            continue
        why = _going_for(objective.name)
        if objective.reach:
            there = is_at(known.state, unit.at, objective.reach)
            if there and any(is_at(known.state, one.piece.at, objective.reach) for one in known.enemies):
                return _for_enemy(man)
            unseen = _unseen_part(known, unit, objective.reach) if there and not objective.together else ""
            return _towards(known, N_("search {place}"), unseen) if unseen else Goal(objective.reach, why)
        whereabouts, doomed = _whereabouts(known, objective), known.doomed
        places = {at: thing for at, thing in whereabouts if not (thing and at in doomed)}
        if whereabouts and not places:
            continue
        unclaimed = [at for at in places if ("goal", at) not in known.claimed]
        if not (at := _nearest(known, unit, unclaimed or places)):
            return None
        if not places[at]:
            return Goal(at, why, man.closes_to)
        if man.kit.has_charges:
            known.claimed.add(("goal", at))
            return Goal(at, why, SQUARE_M)
        if not _side_can_destroy(known):
            return None
        # Whoever cannot destroy it clears the way for those who can.
        clears = not man.kit.can_destroy and (distance(known.state, unit, at) or 0) <= man.closes_to
        return (_for_enemy(man) if clears else None) or Goal(at, why, man.closes_to)
    return None


@lru_cache(maxsize=64)
def _going_for(name: str) -> Text:
    return phrase(N_("go for the objective: {name}"), name=name)


def _for_enemy(man: Soldier) -> Goal | None:
    known, unit = man.known, man.unit
    beatable = (one.piece for one in known.enemies if one.hp or man.kit.can_destroy)
    pieces = {piece.at: piece for piece in beatable}
    if at := _nearest(known, unit, pieces):
        in_sight = any(view.contact.piece.at == at for view in known.views(unit))
        within = man.closes_to if in_sight and man.has_firearm else SQUARE_M
        template = N_("close with {target}") if man.stance == "assault" else N_("advance on {target}")
        return Goal(at, phrase(template, target=pieces[at]), within)
    since = known.state.round - known.figure("memory")
    lost = (one for one in known.intelligence.lost_from_sight() if isinstance(one, Unit) and one.standing)
    trails = (one.at for one in lost if one.had_turn >= since and not _is_in_view(known, one.at))
    if at := _nearest(known, unit, trails):
        return _towards(known, N_("look for the enemy last seen at {place}"), at)
    return None


@lru_cache(maxsize=128)
def _floor_of(ground: Ground, tract: Tract) -> list[str]:
    return [square_name(*one) for one in tract.squares if ground.at(one).steps == 1]


def _blind_spots(known: Situation, lookout: Lookout) -> list[str]:
    """In each area, the first piece of floor or open ground that its side has never seen."""
    spots: list[str] = []
    for tract in tracts(known.state.areas).values():
        spots += islice(filterfalse(lookout.has_seen, _floor_of(known.ground, tract)), 1)
    return spots


def _search(man: Soldier) -> Goal | None:
    """In fog: what it has never seen, and after that the old trails and the areas, each in turn."""
    known, state = man.known, man.known.state
    lookout = known.intelligence.lookout
    if not lookout or not square_of(state, man.unit.at):
        return None
    if known.blind_spots is None:
        known.blind_spots = _blind_spots(known, lookout)
    if not (at := _nearest(known, man.unit, known.blind_spots)):
        width, height = state.map_size
        lost = [
            one.at for one in known.intelligence.lost_from_sight() if isinstance(one, Unit) and one.standing
        ]
        quarters = [square_name(x * width // 4, y * height // 4) for x in (1, 3) for y in (1, 3)]
        places = [*lost, *(area.name for area in state.areas)] or quarters
        at = places[state.round // _SEARCH_ROUNDS % len(places)]
    return _towards(known, N_("search {place}"), at)


def _away(man: Soldier) -> Goal | None:
    """On a map, the edge that lies furthest from the enemy. Else the place that does, if it is further than this."""
    known, state, unit = man.known, man.known.state, man.unit
    foes = [one.piece for one in known.enemies]

    def clearance(place: str) -> float:
        return min((m for foe in foes if (m := distance(state, place, foe)) is not None), default=0)

    why = phrase(N_("fall back"))
    if square := square_of(state, unit.at):
        (x, y), (width, height) = square, state.map_size
        edges = [square_name(*one) for one in ((0, y), (width - 1, y), (x, 0), (x, height - 1))]
        return Goal(max(edges, key=lambda at: 2 * clearance(at) - (distance(state, unit, at) or 0)), why)
    if unit.journey and clearance(unit.journey.to) > clearance(unit.at):
        return Goal(unit.journey.to, why)
    at = _nearest(known, unit, [at for at in state.places if clearance(at) > clearance(unit.at)])
    return Goal(at, why) if at and unit.at else None


def goal_of(man: Soldier) -> Goal | None:
    known, post = man.known, man.post
    there = bool(post) and is_at(known.state, man.unit.at, post)
    if man.stance == "withdraw":
        return _towards(known, N_("fall back to {place}"), post) if post else _away(man)
    if man.stance == "hold":
        return _towards(known, N_("take up its post at {place}"), post) if post else None
    if post:
        template = N_("storm {place}") if man.stance == "assault" else N_("advance to {place}")
        storming = there and any(is_at(known.state, one.piece.at, post) for one in known.enemies)
        return _for_enemy(man) if storming else _towards(known, template, post)
    return _for_objective(man) or _for_enemy(man) or _search(man)
