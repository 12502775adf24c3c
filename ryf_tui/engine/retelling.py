"""Facts that make an event read differently for each seat. `Witnesses` applies them."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from ryf_tui.engine.events import Event
from ryf_tui.engine.i18n import N_
from ryf_tui.engine.names import listed
from ryf_tui.engine.records import Record
from ryf_tui.engine.seats import Seat
from ryf_tui.engine.wording import Text, Words, fill, phrase

IN_SIGHT = N_("Now in sight: {who}")


class Addressed(NamedTuple):
    """As the fact `to`: only these seats read the event, whatever it names."""

    keys: tuple[str, ...]
    text: str = ""
    """What they read, if not what the GM does."""

    @classmethod
    def of(cls, seats: Iterable[Seat], text: str = "") -> "Addressed":
        return cls(tuple(seat.key for seat in seats), text)


class OwnRoll(NamedTuple):
    """As the fact `own`: a character who reads only the event's outline also reads this, of their party's dice."""

    text: Text
    by: Record | None = None
    """Who rolled, if not the fact `who`."""

    def added_to(self, event: Event) -> Event:
        facts = {**event.facts, "seen": phrase(event.outline, **event.facts), "own": self.text}
        return event._replace(outline="{seen} [{own}]", facts=facts)


class Felt(NamedTuple):
    """As the fact `felt`: a seat that knows nothing of the event but all of its victim reads this in its place."""

    template: str
    """It is marked with `N_`, and takes {who}."""
    victim: Record

    def told_of(self, event: Event) -> Event:
        return event._replace(template=self.template, facts={"who": self.victim})


class Several(NamedTuple):
    """As the fact `several`: each seat reads a line of its own, which names only those pieces that it knows of."""

    pieces: Sequence[Any]
    one: str
    many: str
    """Both are marked with `N_`, and take {who} and {place}."""
    place: Callable[[Sequence[Any]], Text] = lambda pieces: ""
    strangers: bool = False
    """Only of those that the seat knows in outline."""
    is_news: Callable[[Seat, Any], bool] = lambda seat, piece: True

    def told_of(self, event: Event, known: Sequence[Any]) -> Event:
        names = Words(lambda: listed([fill("{who}", {"who": piece}) for piece in known]))
        return event._replace(
            template=self.many if known[1:] else self.one, facts={"who": names, "place": self.place(known)}
        )


def come_into_sight(pieces: Sequence[Any]) -> Several:
    return Several(pieces, IN_SIGHT, IN_SIGHT, strangers=True)
