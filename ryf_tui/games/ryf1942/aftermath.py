"""What follows from any command on the ground: pieces take up their posts, and the seats note what they now see."""

from collections.abc import Mapping, Sequence

from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_
from ryf_tui.engine.names import listed
from ryf_tui.engine.records import replace
from ryf_tui.engine.retelling import come_into_sight
from ryf_tui.engine.seats import TABLE, Role
from ryf_tui.engine.selection import once_each
from ryf_tui.games.ryf1942.field import Field
from ryf_tui.games.ryf1942.fog import watch_of
from ryf_tui.games.ryf1942.knowledge import Intelligence
from ryf_tui.games.ryf1942.rules.battlefield.areas import bring_onto_map
from ryf_tui.games.ryf1942.rules.battlefield.terrain import take_in_walls
from ryf_tui.games.ryf1942.rules.combat.sniping import lose_sight
from ryf_tui.games.ryf1942.state import Memory, State, Unit, Vehicle


def aftermath(play: Field, before: State) -> None:
    take_in_walls(play)
    bring_onto_map(play)
    if play.state.terrain is not before.terrain or play.state.house is not before.house:
        lose_sight(play)
    state = play.state
    if not state.foggy:
        if state.memories:
            play.update(memories=())
    elif not state.memories or _all_that_sight_follows_from(state) != _all_that_sight_follows_from(before):
        _remember(play, before)


def _all_that_sight_follows_from(state: State) -> tuple[object, ...]:
    return (
        state.house,
        state.terrain,
        state.map_size,
        [
            (unit.id, unit.at, unit.standing, unit.hidden, unit.side, unit.pc, unit.aboard)
            for unit in state.units
        ],
        [(vehicle.id, vehicle.at, vehicle.hidden, vehicle.side) for vehicle in state.vehicles],
        [(fire.ground, fire.alight) for fire in state.fires],
        [(timer.kind, timer.at, timer.radius_m) for timer in state.timers],
    )


def _report_sightings(play: Field, sighted: Mapping[str, Sequence[Unit | Vehicle]]) -> None:
    """`sighted` has what is new to each watch of the players."""
    if pieces := once_each(piece for each in sighted.values() for piece in each):
        ids = {watch: {piece.id for piece in each} for watch, each in sighted.items()}
        news = come_into_sight(pieces)._replace(
            is_news=lambda seat, one: one.id in ids.get(watch_of(seat), ())
        )
        names = listed([piece.name for piece in pieces])
        play.say(N_("The players now see: {names}"), Tone.ACCENT, names=names, several=news)


def _remember(play: Field, before: State) -> None:
    """Seats that remember the same share one record."""
    seats = {watch_of(seat): seat for seat in (TABLE, *Intelligence.seats(play.state))}
    shared: list[tuple[Memory, list[str]]] = []
    sighted: dict[str, list[Unit | Vehicle]] = {}
    for watch, seat in seats.items():
        present, earlier = Intelligence(play.state, seat), Intelligence(before, seat)
        memory = present.memory_after(earlier, play.content)
        if seat.role is not Role.SIDE and before.foggy:
            sighted[watch] = present.newly_seen(earlier)
        if same := [watches for other, watches in shared if other == memory]:
            same[0].append(watch)
        else:
            shared.append((memory, [watch]))
    _report_sightings(play, sighted)
    memories = (replace(memory, of=tuple(watches)) for memory, watches in shared)
    # One that is unchanged stays the same object, and so is not written again.
    kept = play.state.memories
    play.update(memories=tuple(next((old for old in kept if old == new), new) for new in memories))
