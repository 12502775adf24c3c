"""Fire that feeds on the terrain, and spreads over it. None of this is the book's."""

from collections.abc import Sequence

from ryf_tui.engine.crowds import filed
from ryf_tui.engine.events import Tone
from ryf_tui.engine.grid.compass import STEPS
from ryf_tui.engine.grid.ground import Feature
from ryf_tui.engine.grid.squares import Square, square_name
from ryf_tui.engine.i18n import N_
from ryf_tui.engine.names import fold, listed
from ryf_tui.engine.pieces import put, take_out
from ryf_tui.engine.records import by_id, replace
from ryf_tui.engine.wording import Unseen
from ryf_tui.games.ryf1942.field import Field, World
from ryf_tui.games.ryf1942.rules.battlefield.ground import Locality, area_at, ground_of
from ryf_tui.games.ryf1942.rules.battlefield.places import square_of, steps_between
from ryf_tui.games.ryf1942.rules.battlefield.terrain import kind_called, paint
from ryf_tui.games.ryf1942.state import Fire, State


def spreads(state: State) -> bool:
    return state.house.fire_spreads and state.house.ground


def timed(fire: Fire, own: int) -> Fire:
    """It lasts for the `own` ticks that its weapon has left, or for as long as any of its terrain burns."""
    left = max([own, *fire.fuel.values()])
    return replace(fire, left=left, embers=left - own)


def fuelled(state: State, fire: Fire) -> Fire:
    """With the terrain under it alight, wherever that burns."""
    if not spreads(state):
        return fire
    ground, own = ground_of(state), max(0, fire.left - fire.embers)
    fresh = {
        place: max(own, ground.at(square).burns)
        for place in fire.ground
        if place not in fire.fuel and (square := square_of(state, place)) and ground.at(square).burns
    }
    return timed(replace(fire, fuel=fire.fuel | fresh), own) if fresh else fire


def may_catch(world: World, fire: Fire) -> dict[Square, int]:
    """Each square that may catch at its next tick, and the highest face of a d10 on which it does."""
    state = world.state
    if not spreads(state):
        return {}
    ground, burning = ground_of(state), {place for each in state.fires for place in each.ground}
    risks: dict[Square, int] = {}
    for square in filter(None, (square_of(state, place) for place in fire.ground)):
        for other in ground.neighbours(square):
            if (
                ground.at(other).burns
                and square_name(*other) not in burning
                and not ground.is_tight(square, other)
            ):
                face = world.content.value("spread", _lie(state.house.wind, square, other))
                risks[other] = max(face, risks.get(other, 0))
    return {square: face for square, face in sorted(risks.items(), key=lambda pair: pair[0][::-1]) if face}


def _lie(wind: str, source: Square, target: Square) -> str:
    across, down = STEPS.get(wind, (0, 0))
    along = across * (target[0] - source[0]) + down * (target[1] - source[1])
    if along == 0:
        return "still"
    return "downwind" if along > 0 else "upwind"


def feed(play: Field, fire: Fire) -> None:
    """After a tick has been counted off: its neighbours may catch, and what is spent leaves burnt ground."""
    state, own = play.state, max(0, fire.left - fire.embers)
    ground = ground_of(state)
    catching = [square for square, face in may_catch(play, fire).items() if play.dice.die(10) <= face]
    fuel = {place: rounds - 1 for place, rounds in fire.fuel.items() if rounds > 1}
    fuel |= {square_name(*square): ground.at(square).burns for square in catching}
    spent = filter(None, (square_of(state, place) for place in fire.fuel if place not in fuel))
    if ashes := [square for square in spent if ground.at(square).burns]:
        paint(play, dict.fromkeys(ashes, kind_called(play, "burnt").sign))
    kept = [place for place in fire.ground if own and place not in fire.fuel]
    burning = tuple(dict.fromkeys([*kept, *fuel]))
    alight = fire.alight
    if not own:
        # Once the weapon has burnt out, only the flames that a man stands in keep him alight.
        alight = tuple(id_ for id_ in alight if (unit := by_id(state.units, id_)) and unit.at in fuel)
    after = timed(
        replace(fire, at=_heart(state, fire.at, burning), ground=burning, fuel=fuel, alight=alight), own
    )
    if after.left and (burning or alight):
        put(play, [after])
    else:
        take_out(play, fire)
    if catching:
        _report(play, [Feature(ground.at(square), square) for square in catching])


def _heart(state: State, at: str, burning: Sequence[str]) -> str:
    """A fire is listed where it still burns."""
    if at in burning or not burning:
        return at
    return min(burning, key=lambda place: steps_between(state, at, place) or 0)


def _report(play: Field, caught: Sequence[Feature]) -> None:
    places = tuple(square_name(*feature.square) for feature in caught)
    detail = Unseen(lambda: f": {by_kind(play.state, caught)}")
    play.announce(N_("The fire SPREADS{detail}"), Tone.WARNING, detail=detail, where=Locality(places))


def threatened(state: State, feature: Feature) -> str:
    """What a square is called when it catches: the building that it is in, or else its terrain."""
    indoors = fold(feature.kind.name) == "floor"
    return (area_at(state, square_name(*feature.square)) if indoors else "") or feature.kind.label


def by_kind(state: State, features: Sequence[Feature]) -> str:
    """As "hedge F6, F7; barn C3"."""
    groups = filed(features, lambda feature: [threatened(state, feature)]).items()
    return "; ".join(
        f"{name} {listed([square_name(*one.square) for one in group], 3)}" for name, group in groups
    )
