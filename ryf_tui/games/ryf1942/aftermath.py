"""What follows from any command on the ground: pieces take up their posts, and the seats note what they now see."""

from collections.abc import Mapping, Sequence
from operator import attrgetter
from typing import cast

from msgspec import Struct

from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_
from ryf_tui.engine.names import listed
from ryf_tui.engine.records import replace
from ryf_tui.engine.retelling import come_into_sight
from ryf_tui.engine.seats import TABLE, Role, Seat
from ryf_tui.engine.selection import once_each
from ryf_tui.engine.view import Scene
from ryf_tui.games.ryf1942.field import Field
from ryf_tui.games.ryf1942.fog import noted, watch_of
from ryf_tui.games.ryf1942.knowledge import Intelligence, with_last_seen
from ryf_tui.games.ryf1942.outlooks import Outlooks, Roll, outlooks_of
from ryf_tui.games.ryf1942.rules.battlefield.areas import bring_onto_map
from ryf_tui.games.ryf1942.rules.battlefield.ground import ground_of
from ryf_tui.games.ryf1942.rules.battlefield.terrain import take_in_walls
from ryf_tui.games.ryf1942.rules.combat.sniping import lose_sight
from ryf_tui.games.ryf1942.state import Memory, State, Unit, Vehicle

_MOST_CASES = 32


def aftermath(play: Field, before: State) -> None:
    take_in_walls(play)
    bring_onto_map(play)
    if play.state.terrain is not before.terrain or play.state.house is not before.house:
        lose_sight(play)
    if play.state.foggy:
        look_about(play, before)
    elif play.state.memories:
        play.update(memories=())


def look_about(play: Field, before: State) -> None:
    """In fog."""
    earlier, present = outlooks_of(before), outlooks_of(play.state)
    if present is not earlier or not play.state.memories:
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


class _Case(Struct, frozen=True):
    """Watches that see with the same eyes and have the same memory, at `place` in the state's. `seat` is the first's."""

    watches: tuple[str, ...]
    seat: Seat
    roll: Roll
    earlier_roll: Roll
    place: int | None
    players: tuple[str, ...]
    """Those of them that are told what comes into sight."""


_watchers = attrgetter("of")


def _cases(state: State, before: State, earlier: Outlooks, present: Outlooks) -> list[_Case]:
    kept, key = present.rolls.notes, (earlier.rolls, *map(_watchers, state.memories))
    if cases := kept.get(key):
        return cast("list[_Case]", cases)
    seats = {watch_of(seat): seat for seat in (TABLE, *Intelligence.seats(state))}
    places = {watch: place for place, one in reversed(list(enumerate(state.memories))) for watch in one.of}
    alike: dict[tuple[Roll, Roll, int | None], list[str]] = {}
    for watch, seat in seats.items():
        rolls = Intelligence(state, seat, present).roll, Intelligence(before, seat, earlier).roll
        alike.setdefault((*rolls, places.get(watch)), []).append(watch)
    found = [
        _Case(
            tuple(watches),
            seats[watches[0]],
            *case,
            tuple(watch for watch in watches if seats[watch].role is not Role.SIDE),
        )
        for case, watches in alike.items()
    ]
    if len(kept) > _MOST_CASES:
        kept.clear()
    kept[key] = found
    return found


def _remember(play: Field, before: State, earlier: Outlooks, present: Outlooks) -> None:
    """One that is unchanged stays the same object, so that the save does not write it again."""
    state, earlier_ground, ground = play.state, ground_of(before), ground_of(play.state)
    sighted: dict[str, list[Unit | Vehicle]] = {}
    memories, was_foggy = [], before.foggy
    for case in _cases(state, before, earlier, present):
        now = present.of(state, case.roll)
        then = earlier.of(before, case.earlier_roll) if was_foggy else None
        memory = None if case.place is None else state.memories[case.place]
        # With no memory, a new map has been laid out, and what was seen on the old one means nothing.
        left_behind = then if memory else None
        if not (memory and then and ground is earlier_ground and now.view.seen == then.view.seen):
            memory = noted(memory, now, earlier_ground, ground)
        if now is not then and not (then and now.roll is then.roll and now.outlines == then.outlines):
            memory = with_last_seen(memory, now, Scene(before, play.content), left_behind)
            if case.players and play.listened_to and then:
                seen_then = Intelligence(before, case.seat, earlier)
                if pieces := Intelligence(state, case.seat, present).newly_seen(seen_then):
                    sighted |= dict.fromkeys(case.players, pieces)
        memories.append(memory if memory.of == case.watches else replace(memory, of=case.watches))
    if sighted:
        _report_sightings(play, sighted)
    if (shared := _shared(state, memories)) != state.memories:
        play.state = replace(state, memories=shared)


_seen = attrgetter("seen")


def _shared(state: State, memories: list[Memory]) -> tuple[Memory, ...]:
    """Watches that remember the same share one record."""
    if len(set(map(_seen, memories))) == len(memories):
        return tuple(memories)
    order = [watch_of(seat) for seat in (TABLE, *Intelligence.seats(state))]
    found: list[Memory] = []
    for memory in memories:
        same = [place for place, other in enumerate(found) if replace(other, of=memory.of) == memory]
        if same:
            watches = sorted((*found[same[0]].of, *memory.of), key=order.index)
            found[same[0]] = replace(memory, of=tuple(watches))
        else:
            found.append(memory)
    return tuple(found)
