"""The scatter that drops and strikes share: a side of the marker, and as many d6 as its die shows."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from ryf_tui.engine.chances import percent, spread
from ryf_tui.engine.dice import Dice, Rolled
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.wording import word
from ryf_tui.games.planetfall.field import Field
from ryf_tui.games.planetfall.geometry import on_table, step
from ryf_tui.games.planetfall.state import Held, Marker, MarkerKind, Point, Side, Squadron, State
from ryf_tui.games.planetfall.words import CLOCKWISE, KINDS, SIDES


class Aim(NamedTuple):
    """`first` is the side that counts as 1. A direction in `avoid` is thrown again, once."""

    marker: Marker
    at: Point
    first: str = "N"
    avoid: tuple[str, ...] = ()
    seen: int = 0
    """The first die's face, if that has been thrown already."""

    def bearing(self, side: str) -> int:
        return self.marker.angle + 60 * CLOCKWISE.index(side)

    def point(self, side: str, inches: float) -> Point:
        return step(self.at, self.bearing(side), inches)

    def side_for(self, face: int) -> Side:
        return CLOCKWISE[(CLOCKWISE.index(self.first) + face - 1) % 6]

    def chance_of(self, side: str) -> float:
        on_the_reroll = len(self.avoid) / 36
        return on_the_reroll if side in self.avoid else 1 / 6 + on_the_reroll

    def overall(self, by_side: Mapping[str, float]) -> float:
        return min(1.0, sum(self.chance_of(side) * chance for side, chance in by_side.items()))


class Throw(NamedTuple):
    side: Side
    distance: Rolled
    text: str


def distances(value: int) -> Iterator[tuple[int, float]]:
    chances = spread(Dice(((value, 6),)), 6 * value + 1)
    return ((inches, chances[inches]) for inches in range(value, 6 * value + 1))


def centre_of(marker: Marker) -> Point:
    if marker.at is None:
        message = _("{marker} is not on the table yet. Place it (P), or measure by tape (H).")
        raise Refused(message.format(marker=marker.name))
    return marker.at


def aim_from(state: State, marker: Marker, first: str = "N", avoid: tuple[str, ...] = ()) -> Aim:
    """With a tape the marker's centre is all that is measured from, so it is the origin."""
    return Aim(marker, (0, 0) if state.house.tape else centre_of(marker), first, avoid)


def check_aim(play: Field, aim: Aim, kind: MarkerKind) -> None:
    marker = aim.marker
    play.object_to(why_spent(marker))
    if marker.kind != kind:
        play.forbid(
            _("{marker} is for {kind} only.").format(marker=marker.name, kind=word(KINDS, marker.kind))
        )
    if aim.avoid and not marker.zeroed:
        message = _("Only a zeroed marker re-rolls its direction, and {marker} shows {value}.")
        play.forbid(message.format(marker=marker.name, value=marker.value))


def why_spent(marker: Marker) -> str:
    return _("{marker} has had its strike, and is spent.").format(marker=marker.name) if marker.spent else ""


def why_not_theirs(play: Field, aim: Aim, squadron: Squadron) -> str:
    if aim.marker.army == squadron.army:
        return ""
    owner = play.state.army(aim.marker.army)
    return _("{marker} belongs to {army}.").format(marker=aim.marker.name, army=owner.name)


def throw(play: Field, aim: Aim) -> Throw:
    face = aim.seen or play.dice.die(6)
    side = aim.side_for(face)
    direction = f"{face} = {word(SIDES, side)}"
    rerolled = side in aim.avoid
    if rerolled:
        face = play.dice.die(6)
        side = aim.side_for(face)
        second = f"{face} = {word(SIDES, side)}"
        direction = _("{first}, re-rolled {second}").format(first=direction, second=second)
    distance = play.dice.roll(Dice(((aim.marker.value, 6),)))
    play.fields.update(direction=side, rerolled=rerolled, distance=distance.total)
    text = _('side 1 {first}, die {direction}, {distance}"')
    return Throw(
        side, distance, text.format(first=word(SIDES, aim.first), direction=direction, distance=distance)
    )


def hold_direction(play: Field, aim: Aim, kind: MarkerKind, squadron: Squadron | None) -> None:
    """Throw the die of direction alone, so that its player sees it before choosing to throw again."""
    face, first = play.dice.die(6), aim.side_for(1)
    who = squadron.id if squadron else None
    play.update(held=Held(marker=aim.marker.id, kind=kind, first=first, face=face, squadron=who))
    play.fields.update(direction=aim.side_for(face), held=True)
    message = N_("{marker}: side 1 {first}, die {face} = {side}. It may be thrown again")
    side = word(SIDES, aim.side_for(face))
    play.announce(message, marker=aim.marker, first=word(SIDES, first), face=face, side=side)


def within(value: int, share: float) -> int:
    """The distance that at least this share of scatters keep within."""
    total = 0.0
    for inches, chance in distances(value):
        total += chance
        if total >= share - 1e-9:
            return inches
    return 6 * value


def centre_off(state: State, aim: Aim) -> dict[str, float]:
    """For each side, the chance that the bare point of scatter is off the table."""
    throws = list(distances(aim.marker.value))
    return {
        side: sum(chance for inches, chance in throws if not on_table(state, aim.point(side, inches)))
        for side in SIDES
    }


def marker_risk(state: State, marker: Marker) -> float | None:
    if marker.at is None or marker.spent or state.house.tape:
        return None
    return _risk(state.width, state.depth, Aim(marker, marker.at))


@lru_cache(maxsize=1024)
def _risk(width: int, depth: int, aim: Aim) -> float:
    """Every drawing of a marker's line asks this, and only the table's size bears on it."""
    return aim.overall(centre_off(State(width=width, depth=depth), aim))


def poor_sides(worth: Mapping[str, float]) -> tuple[str, ...]:
    """A re-roll gains exactly when the side thrown is worth less than the average side."""
    mean = sum(worth.values()) / 6
    return tuple(side for side in SIDES if worth[side] < mean - 1e-9)


def worth_avoiding(marker: Marker, worth: Mapping[str, float]) -> str:
    return ",".join(word(SIDES, side) for side in poor_sides(worth) if marker.zeroed)


def exact(chance: float) -> str:
    """A chance to a tenth of a percent. It shows 0% or 100% only when the matter is settled."""
    if not 1e-12 < chance < 1 - 1e-12:
        return f"{chance:.0%}"
    if chance < 0.0005:
        return "<0.1%"
    return ">99.9%" if chance >= 0.9995 else f"{chance:.1%}"


def by_face(aim: Aim, chances: Mapping[str, float]) -> str:
    sides = [aim.side_for(face) for face in range(1, 7)]
    return "  ".join(f"{word(SIDES, side)} {percent(chances[side])}" for side in sides)
