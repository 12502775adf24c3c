"""How far a way over the ground is, and at what pace it can be covered in one round."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from ryf_tui.engine.crowds import remembered
from ryf_tui.engine.grid.paths import route
from ryf_tui.engine.grid.squares import Square, square_name
from ryf_tui.engine.ground.layout import metres_along
from ryf_tui.engine.i18n import _
from ryf_tui.engine.wording import figure
from ryf_tui.games.ryf1942.content import Content
from ryf_tui.games.ryf1942.field import World, model_of, moved_this_round
from ryf_tui.games.ryf1942.rules.battlefield.ground import full_name, ground_of, squares_of
from ryf_tui.games.ryf1942.rules.battlefield.places import SQUARE_M, distance, square_of
from ryf_tui.games.ryf1942.rules.battlefield.posts import gait_of, posts_at
from ryf_tui.games.ryf1942.rules.characters.traits import Burden, burden
from ryf_tui.games.ryf1942.state import State, Unit, Vehicle

_PACES = ("walk", "jog", "run")


class Trip(Struct, frozen=True):
    """`metres` is None if there is no way, or if the distance to a place off the map is unknown."""

    piece: Unit | Vehicle
    goal: str
    squares: tuple[Square, ...] = ()
    metres: float | None = None
    barred: bool = False
    """Both ends are on the map, and no way joins them."""


def perils(state: State) -> frozenset[Square]:
    """The squares that burn or are swept by suppressing fire."""
    if not (state.fires or state.suppressions):
        return frozenset()
    places = [place for fire in state.fires for place in fire.ground]
    places += [place for fire in state.suppressions for place in squares_of(state, fire.at)]
    return frozenset(filter(None, (square_of(state, place) for place in places)))


def plan_trips(
    world: World, pieces: Sequence[Unit | Vehicle], place: str, *, spread: bool = False
) -> list[Trip]:
    return trips_to(world, pieces, posts_at(world, pieces, place, spread=spread))


def trips_to(world: World, pieces: Sequence[Unit | Vehicle], posts: Mapping[int, str]) -> list[Trip]:
    """`posts` has the goal of each, by its id."""
    state = world.state
    dangers = perils(state) if state.house.ground else frozenset()
    trips = []
    for piece in pieces:
        goal = posts[piece.id]
        start, end = square_of(state, piece.at), square_of(state, goal)
        if not (start and end and state.house.ground):
            trips.append(Trip(piece, goal, metres=distance(state, piece, goal)))
        elif way := route(ground_of(state), start, end, gait_of(world, piece), dangers):
            trips.append(Trip(piece, goal, way.squares, SQUARE_M * way.steps))
        else:
            trips.append(Trip(piece, goal, barred=True))
    return trips


def speeds(world: World, piece: Unit | Vehicle) -> Mapping[str, float]:
    """Metres a round at a walk, a jog and a run. A vehicle's are a quarter, a half and all of its top speed."""
    if isinstance(piece, Vehicle):
        top = model_of(world, piece).speed_kmh * world.state.house.round_seconds / 3.6
        return {pace: round(top / part, 2) for pace, part in zip(_PACES, (4, 2, 1), strict=True)}
    return _speeds_on_foot(world.content)[burden(world, piece)]


@remembered
def _speeds_on_foot(content: Content) -> list[Mapping[str, float]]:
    rows = content.rows("pace")
    return [
        {pace: rows[pace].values[level] if level < Burden.IMMOBILE else 0 for pace in _PACES}
        for level in Burden
    ]


def metres_left(world: World, piece: Unit | Vehicle) -> float:
    return speeds(world, piece)["run"] - moved_this_round(world.state, piece)


def cut_short(state: State, trip: Trip, entered: int) -> Trip:
    squares, ground = trip.squares[:entered], ground_of(state)
    metres = SQUARE_M * sum(ground.at(square).steps for square in squares)
    return Trip(trip.piece, square_name(*squares[-1]) if squares else trip.piece.at, squares, metres)


def this_rounds_part(world: World, trip: Trip) -> Trip:
    """As much of it as is left of a run. Outside a fight that is all of it."""
    state = world.state
    if not state.round or not trip.squares:
        return trip
    so_far = metres_along(state, trip.squares)
    left = metres_left(world, trip.piece)
    return cut_short(state, trip, sum(metres <= left for metres in so_far))


def pace_of(world: World, trip: Trip) -> str | None:
    """The slowest that arrives this round, counting what it has moved already."""
    if trip.metres is None:
        return None
    total = moved_this_round(world.state, trip.piece) + trip.metres
    for pace, metres in speeds(world, trip.piece).items():
        if total <= metres:
            return pace
    return None


def why_too_far(world: World, trip: Trip) -> str:
    """What stands against a move. The GM is only warned of it."""
    piece, state = trip.piece, world.state
    if trip.barred:
        message = _("{who} has no way to {place}: {kind}.")
        end = square_of(state, trip.goal)
        assert end
        kind = ground_of(state).at(end)
        if gait_of(world, piece).crosses(kind):
            message = _("{who} has no way to {place}.")
        return message.format(who=piece.name, place=full_name(state, trip.goal), kind=kind.label)
    if not state.round or trip.metres is None or pace_of(world, trip):
        return ""
    total, most = moved_this_round(state, piece) + trip.metres, speeds(world, piece)["run"]
    message = _("That makes {m} m this round, and {who} can cover {most}.")
    return message.format(who=piece.name, m=figure(total), most=figure(int(most)))
