"""Moving. It is free, but for the suppressing fire and the flames that it may meet."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from functools import partial
from math import ceil
from operator import attrgetter

from ryf_tui.engine.events import Tone
from ryf_tui.engine.grid.compass import bearing
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import listed
from ryf_tui.engine.pieces import change, change_all, in_bulk, now
from ryf_tui.engine.retelling import Several
from ryf_tui.engine.wording import Text, Unseen, figure
from ryf_tui.games.ryf1942.field import Field, World, model_of, moved_this_round, vehicle_of
from ryf_tui.games.ryf1942.rules.battlefield import ground
from ryf_tui.games.ryf1942.rules.battlefield.gauntlet import Gauntlet, leads
from ryf_tui.games.ryf1942.rules.battlefield.ground import is_at
from ryf_tui.games.ryf1942.rules.battlefield.journeys import stays_on_the_way
from ryf_tui.games.ryf1942.rules.battlefield.places import square_of, steps_between
from ryf_tui.games.ryf1942.rules.battlefield.routes import (
    Trip,
    pace_of,
    plan_trips,
    this_rounds_part,
    trips_to,
    why_too_far,
)
from ryf_tui.games.ryf1942.rules.battlefield.terrain import open_doors
from ryf_tui.games.ryf1942.rules.characters.traits import Burden, burden, load_kg
from ryf_tui.games.ryf1942.rules.combat.sniping import lose_sight
from ryf_tui.games.ryf1942.rules.combat.suppression import take_suppressing_fire
from ryf_tui.games.ryf1942.rules.turns.cues import Passage, signal
from ryf_tui.games.ryf1942.state import State, Unit, Vehicle

_ONE_BY_ONE = nullcontext()
_side = attrgetter("side")
_FEW = 20
"""Up to so many trips, changing their lists in bulk costs more than it saves."""

_Shared = tuple[Text, str]
"""What the log calls those who make for one place, and that place."""


def _walkers(play: Field, units: Sequence[Unit]) -> list[Unit]:
    """A group leaves its dead and carries its unconscious. One unit alone is the GM's to put anywhere."""
    going = [unit for unit in units if not unit.dead] or list(units)
    for unit in going:
        if unit.standing and burden(play, unit) is Burden.IMMOBILE:
            message = _("{who} carries {kg} kg, too much to move.")
            play.forbid(message.format(who=unit.name, kg=figure(load_kg(play, unit))))
    return going


def _driven(world: World, pieces: Sequence[Unit | Vehicle]) -> dict[int, Vehicle]:
    """The vehicles among the pieces, and then those whose drivers are."""
    drivers = [
        piece for piece in pieces if isinstance(piece, Unit) and piece.role == "driver" and piece.standing
    ]
    candidates = [*pieces, *(vehicle_of(world, driver) for driver in drivers)]
    return {piece.id: piece for piece in candidates if isinstance(piece, Vehicle)}


def movers(play: Field, pieces: Sequence[Unit | Vehicle]) -> list[Unit | Vehicle]:
    """A driver takes the vehicle along, with all aboard. Anyone else aboard gets off."""
    afoot = [piece for piece in pieces if isinstance(piece, Unit) and piece.aboard is None]
    if len(afoot) == len(pieces):
        return [*_walkers(play, afoot)]
    vehicles = _driven(play, pieces)
    on_foot = _walkers(
        play, [piece for piece in pieces if isinstance(piece, Unit) and piece.aboard not in vehicles]
    )
    for vehicle in vehicles.values():
        if vehicle.destroyed or model_of(play, vehicle).kind == "gun":
            play.forbid(_("{vehicle} cannot move.").format(vehicle=vehicle.name))
    return [*vehicles.values(), *on_foot]


def warn_of_trips(play: Field, trips: Sequence[Trip]) -> None:
    if play.by:
        play.object_to(*(why_too_far(play, trip) for trip in trips))
    if play.by or not play.state.house.ground:
        return
    doubts = [
        doubt
        for trip in trips
        if (doubt := why_too_far(play, trip)) and (isinstance(trip.piece, Vehicle) or trip.piece.standing)
    ]
    if len(doubts) > 1:
        play.caution(doubts[0] + " " + _("The same goes for {count} more.").format(count=len(doubts) - 1))
    elif doubts:
        play.caution(doubts[0])


def move_to(
    play: Field,
    pieces: Sequence[Unit | Vehicle],
    place: str,
    *,
    cover: str = "",
    moving: str = "",
    called: Text = "",
    heading: str = "",
    spread: bool = False,
    towards: bool = False,
) -> None:
    """`called` is what the log calls several who move together. With `towards` each stops where its run ends."""
    trips = plan_trips(play, movers(play, pieces), place, spread=spread)
    _make(play, trips, (called, place), cover, moving, heading, towards)


def separate_trips(play: Field, pieces: Sequence[Unit | Vehicle], squares: Sequence[str]) -> list[Trip]:
    """Each to a square of its own. A vehicle goes to its driver's."""
    posts = {piece.id: square for piece, square in zip(pieces, squares, strict=True)}
    for piece in pieces:
        if isinstance(piece, Unit) and piece.aboard is not None and piece.role == "driver":
            posts.setdefault(piece.aboard, posts[piece.id])
    return trips_to(play, movers(play, pieces), posts)


def move_each(
    play: Field,
    pieces: Sequence[Unit | Vehicle],
    squares: Sequence[str],
    *,
    cover: str = "",
    moving: str = "",
    heading: str = "",
    towards: bool = False,
) -> None:
    _make(play, separate_trips(play, pieces, squares), None, cover, moving, heading, towards)


def _make(
    play: Field,
    trips: list[Trip],
    shared: _Shared | None,
    cover: str,
    moving: str,
    heading: str,
    towards: bool,
) -> None:
    if towards:
        trips = [this_rounds_part(play, trip) for trip in trips if not stays_on_the_way(play, trip, moving)]
        if not trips:
            return
    pace = pace_of(play, trips[0]) if play.state.house.ground else None
    if len(trips) > 1 or not pace:
        warn_of_trips(play, trips)
    if play.state.house.ground:
        play.fields["metres"], play.fields["pace"] = trips[0].metres, pace
    parties = [
        play.state.aboard(trip.piece) if isinstance(trip.piece, Vehicle) else [trip.piece] for trip in trips
    ]
    felled = _felled_on_leaving(play, trips, parties) if play.state.suppressions else ()
    gauntlet, made = Gauntlet(play), []
    with _in_bulk(play) if len(trips) > _FEW else _ONE_BY_ONE:
        for trip, party in zip(trips, parties, strict=True):
            if not (felled and any(unit.id in felled and leads(trip, unit) for unit in party)):
                made.append(gauntlet.run(trip, party))
                _arrive(play, made[-1], party, cover, moving, heading)
                for side in {trip.piece.side, *map(_side, party)} if play.state.cues else ():
                    signal(play, Passage(side, trip.piece.at, made[-1].squares))
    open_doors(play, [square for trip in made for square in trip.squares])
    if made and play.listened_to:
        _report(play, made, shared)
    gauntlet.set_alight()
    _remark_on_cover(play, made, cover)
    lose_sight(play)


@contextmanager
def _in_bulk(play: Field) -> Iterator[None]:
    with in_bulk(play, Unit), in_bulk(play, Vehicle):
        yield


def _felled_on_leaving(play: Field, trips: Sequence[Trip], parties: Sequence[list[Unit]]) -> set[int]:
    walkers_first = sorted(
        zip(trips, parties, strict=True), key=lambda pair: isinstance(pair[0].piece, Vehicle)
    )
    leaving = [unit for trip, party in walkers_first for unit in party if unit.at != trip.goal]
    return {unit.id for unit in leaving} - {unit.id for unit in take_suppressing_fire(play, leaving)}


def _arrive(play: Field, trip: Trip, party: Sequence[Unit], cover: str, moving: str, heading: str) -> None:
    state, piece = play.state, trip.piece
    changes: dict[str, object] = {"at": trip.goal, "journey": None}
    if (state.house.ground or play.by) and state.round and trip.metres:
        changes["moved"] = (state.round, moved_this_round(state, piece) + ceil(trip.metres))
    if isinstance(piece, Vehicle):
        heading = heading or _last_step(state, trip) or piece.heading
        change(play, piece, moving=moving not in ("", "no"), heading=heading, **changes)
        change_all(play, party, at=trip.goal, aim=None)
        return
    if cover or (state.house.ground and piece.at != trip.goal):
        changes["cover"] = cover or "none"
    if moving and now(play, piece).standing == piece.standing:
        changes["moving"] = moving
    change(play, piece, aboard=None, role="passenger", aim=None, **changes)


def _last_step(state: State, trip: Trip) -> str:
    start, end = square_of(state, trip.piece.at), square_of(state, trip.goal)
    if not (state.house.ground and start and end):
        return ""
    return bearing(trip.squares[-2] if len(trip.squares) > 1 else start, end)


def _report(play: Field, trips: Sequence[Trip], shared: _Shared | None) -> None:
    state = play.state
    metres = max(trip.metres or 0 for trip in trips) if state.house.ground else trips[0].metres
    far = f", {figure(metres)} m" if metres else ""
    if len(trips) == 1:
        there = ground.called(state, trips[0].goal)
        play.announce(N_("{who} moves to {place}{far}"), who=trips[0].piece, place=there, far=Unseen(far))
    else:
        message, who, there = _of_several(state, trips, shared)
        moved = Several(
            [now(play, trip.piece) for trip in trips],
            N_("{who} moves to {place}"),
            N_("{who} move to {place}"),
            partial(whereabouts, state),
        )
        play.say(message, who=who, place=there, far=far, several=moved)
    burning = {place for fire in state.fires for place in fire.ground}
    if in_flames := [trip.goal for trip in trips if trip.goal in burning]:
        play.note(N_("{place} is burning"), Tone.WARNING, place=shared[1] if shared else in_flames[0])


def _of_several(state: State, trips: Sequence[Trip], shared: _Shared | None) -> tuple[str, Text, Text]:
    """The GM's line, who is in it, and where to."""
    if not shared:
        names, squares = [trip.piece.name for trip in trips], [trip.goal for trip in trips]
        return N_("{who} move to {place}{far}"), listed(names), listed(squares)
    who, place = shared
    near = any(
        (steps_between(state, trip.goal, place) or 0) <= 1 or is_at(state, trip.goal, place) for trip in trips
    )
    message = N_("{who} move to {place}{far}") if near else N_("{who} move towards {place}{far}")
    return message, who, ground.called(state, place)


def whereabouts(state: State, pieces: Sequence[Unit | Vehicle]) -> Text:
    """One alone is told as if it had moved alone, or the line would show that others went with it unseen."""
    if not pieces[1:]:
        return ground.called(state, pieces[0].at)
    return listed(list(dict.fromkeys(ground.short_name(state, piece.at) for piece in pieces)), 3)


def _remark_on_cover(play: Field, trips: Sequence[Trip], cover: str) -> None:
    if cover or play.state.house.ground:
        return
    for trip in trips:
        if isinstance(unit := trip.piece, Unit) and unit.cover != "none" and unit.at != trip.goal:
            kept = play.content.rows("cover")[unit.cover]
            play.note(N_("Cover is kept until it is changed: {who}, {cover}"), Tone.DIM, who=unit, cover=kept)
            return
