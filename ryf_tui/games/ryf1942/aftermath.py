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
from ryf_tui.games.ryf1942.fog import memory_of, watch_of
from ryf_tui.games.ryf1942.knowledge import Intelligence
from ryf_tui.games.ryf1942.outlooks import Outlooks, outlooks_of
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
        return
    earlier, present = outlooks_of(before), outlooks_of(state)
    if present is not earlier or not state.memories:
        _remember(play, before, earlier, present)


def _report_sightings(play: Field, sighted: Mapping[str, Sequence[Unit | Vehicle]]) -> None:
    """`sighted` has what is new to each watch of the players."""
    if pieces := once_each(piece for each in sighted.values() for piece in each):
        ids = {watch: {piece.id for piece in each} for watch, each in sighted.items()}
        news = come_into_sight(pieces)._replace(
            is_news=lambda seat, one: one.id in ids.get(watch_of(seat), ())
        )
        names = listed([piece.name for piece in pieces])
        play.say(N_("The players now see: {names}"), Tone.ACCENT, names=names, several=news)


def _remember(play: Field, before: State, outlooks_before: Outlooks, outlooks: Outlooks) -> None:
    """Seats that remember the same share one record. One that is unchanged stays the same object."""
    state, rolls = play.state, outlooks.rolls
    if not rolls.watches:
        rolls.watches = {watch_of(seat): seat for seat in (TABLE, *Intelligence.seats(state))}
    shared: list[tuple[Memory, list[str]]] = []
    alike: dict[tuple[object, ...], list[str]] = {}
    sighted: dict[str, list[Unit | Vehicle]] = {}
    for watch, seat in rolls.watches.items():
        present, earlier = Intelligence(state, seat, outlooks), Intelligence(before, seat, outlooks_before)
        if seat.role is not Role.SIDE and before.foggy and (pieces := present.newly_seen(earlier)):
            sighted[watch] = pieces
        case = (present.roll, earlier.roll, id(memory_of(state, watch)))
        if case not in alike:
            memory = replace(present.memory_after(earlier, play.content), of=())
            same = [watches for other, watches in shared if other == memory]
            alike[case] = same[0] if same else []
            if not same:
                shared.append((memory, alike[case]))
        alike[case].append(watch)
    if sighted:
        _report_sightings(play, sighted)
    memories = tuple([replace(memory, of=tuple(watches)) for memory, watches in shared])
    if memories != (kept := state.memories):
        play.update(memories=tuple([kept[kept.index(new)] if new in kept else new for new in memories]))
