"""The scatter that drops and strikes share: a side of the marker, and as many d6 as its die shows."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ryf_tui.engine.chances import percent, spread
from ryf_tui.engine.dice import Dice, Rolled
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.games.planetfall.field import Field
from ryf_tui.games.planetfall.geometry import on_table, step
from ryf_tui.games.planetfall.state import Marker, MarkerKind, Point, State
from ryf_tui.games.planetfall.words import KINDS, SIDES, several, word

SIDE = Param("side", N_("Side 1"), Kind.CHOICE, es="lado", choices=SIDES)
AVOID = Param("avoid", N_("Re-roll if"), es="evitar", vocabulary="sides")
REROLL = Param("reroll", N_("Re-roll anyway"), Kind.FLAG, es="repetir")

_CLOCKWISE = tuple(SIDES)


class Aim(NamedTuple):
    """`first` is the side that counts as 1. A direction in `avoid` is thrown again, once."""

    marker: Marker
    at: Point
    first: str = "N"
    avoid: tuple[str, ...] = ()

    def bearing(self, side: str) -> int:
        return self.marker.angle + 60 * _CLOCKWISE.index(side)

    def point(self, side: str, inches: float) -> Point:
        return step(self.at, self.bearing(side), inches)

    def side_for(self, face: int) -> str:
        return _CLOCKWISE[(_CLOCKWISE.index(self.first) + face - 1) % 6]

    def chance_of(self, side: str) -> float:
        return (side not in self.avoid) / 6 + len(self.avoid) / 36

    def overall(self, by_side: Mapping[str, float]) -> float:
        return min(1.0, sum(self.chance_of(side) * chance for side, chance in by_side.items()))


class Throw(NamedTuple):
    side: str
    distance: Rolled
    text: str


def distances(value: int) -> Iterator[tuple[int, float]]:
    chances = spread(Dice(((value, 6),)), 6 * value + 1)
    return ((inches, chances[inches]) for inches in range(value, 6 * value + 1))


def take_aim(play: Field, marker: Marker, kind: MarkerKind, args: Args) -> Aim:
    if marker.at is None:
        raise Refused(_("{marker} is not on the table yet. Use place.").format(marker=marker.name))
    avoid = _CLOCKWISE if args.flag("reroll") else several(args, AVOID, SIDES)
    wrong_kind = _("{marker} is for {kind} only.").format(marker=marker.name, kind=word(KINDS, marker.kind))
    not_zeroed = _("Only a zeroed marker re-rolls its direction, and {marker} shows {value}.")
    play.object_to(
        why_spent(marker),
        wrong_kind * (marker.kind != kind),
        not_zeroed.format(marker=marker.name, value=marker.value) * bool(avoid and not marker.zeroed),
    )
    return Aim(marker, marker.at, args.text("side", "N"), avoid)


def why_spent(marker: Marker) -> str:
    return _("{marker} has had its strike, and is spent.").format(marker=marker.name) * marker.spent


def throw(play: Field, aim: Aim) -> Throw:
    faces = [play.dice.die(6)]
    if aim.side_for(faces[0]) in aim.avoid:
        faces.append(play.dice.die(6))
    side = aim.side_for(faces[-1])
    distance = play.dice.roll(Dice(((aim.marker.value, 6),)))
    ways = [f"{face} = {word(SIDES, aim.side_for(face))}" for face in faces]
    direction = (
        _("{first}, re-rolled {second}").format(first=ways[0], second=ways[1]) if ways[1:] else ways[0]
    )
    text = _('side 1 {first}, die {direction}, {distance}"')
    play.fields.update(direction=side, rerolled=len(faces) > 1, distance=distance.total)
    return Throw(
        side, distance, text.format(first=word(SIDES, aim.first), direction=direction, distance=distance)
    )


def centre_off(state: State, aim: Aim) -> dict[str, float]:
    """For each side, the chance that the bare point of scatter is off the table."""
    return {
        side: sum(
            p for inches, p in distances(aim.marker.value) if not on_table(state, aim.point(side, inches))
        )
        for side in SIDES
    }


def marker_risk(state: State, marker: Marker) -> float | None:
    if marker.at is None or marker.spent:
        return None
    aim = Aim(marker, marker.at)
    return aim.overall(centre_off(state, aim))


def worth_avoiding(marker: Marker, worth: Mapping[str, float]) -> str:
    """A re-roll gains exactly when the side thrown is worth less than the average side."""
    mean = sum(worth.values()) / 6
    return ",".join(word(SIDES, side) for side in SIDES if marker.zeroed and worth[side] < mean - 1e-9)


def exact(chance: float) -> str:
    """A chance to a tenth of a percent. It shows 0% or 100% only when the matter is settled."""
    if not 1e-12 < chance < 1 - 1e-12:
        return f"{chance:.0%}"
    return "<0.1%" if chance < 0.0005 else ">99.9%" if chance >= 0.9995 else f"{chance:.1%}"


def by_face(aim: Aim, chances: Mapping[str, float]) -> str:
    sides = [aim.side_for(face) for face in range(1, 7)]
    return "  ".join(f"{word(SIDES, side)} {percent(chances[side])}" for side in sides)
