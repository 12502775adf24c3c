"""How many markers each army may place, and whose turn it is to place one."""

from collections import Counter
from typing import NamedTuple

from ryf_tui.engine.dice import Dice
from ryf_tui.engine.i18n import N_
from ryf_tui.games.planetfall.field import Field
from ryf_tui.games.planetfall.state import Army, MarkerKind, State, UnitType

PLACING_ORDER: tuple[MarkerKind, ...] = ("drop", "artillery")


class SetUp(NamedTuple):
    """Where the set-up stands. `placer` is an army's id, or None until initiative has been rolled."""

    deploying: bool
    kind: MarkerKind | None
    placer: int | None


def allowance(state: State, army: Army, kind: MarkerKind) -> Counter[UnitType | None]:
    """Its models' Sky Drop Nexus or Artillery Support added up, by the one type that each may serve."""
    total: Counter[UnitType | None] = Counter()
    for squadron in state.squadrons_of(army.id):
        if kind == "drop":
            total[squadron.only] += squadron.nexus * len(squadron.models)
        else:
            total[None] += squadron.support * len(squadron.models)
    return +total


def placed(state: State, army: Army, kind: MarkerKind) -> Counter[UnitType | None]:
    return Counter(marker.only for marker in state.markers if (marker.army, marker.kind) == (army.id, kind))


def left(state: State, army: Army, kind: MarkerKind) -> Counter[UnitType | None]:
    allowed, used = allowance(state, army, kind), placed(state, army, kind)
    return allowed - used if used.total() < allowed.total() else Counter()


def ranked(state: State) -> list[Army]:
    """The armies in order of initiative. One raised since the roll comes last."""
    return sorted(state.armies, key=lambda army: (*state.order, army.id).index(army.id))


def from_turn(state: State, *, after: bool = False) -> list[Army]:
    """The armies, from the one that has the turn or the one after it."""
    armies = ranked(state)
    for index, army in enumerate(armies):
        if army.id == state.turn:
            start = index + 1 if after else index
            return armies[start:] + armies[:start]
    return armies


def placers(state: State, kind: MarkerKind) -> list[Army]:
    """Those with markers of that kind still to place, the next first."""
    return [army for army in from_turn(state) if kind not in army.declined and left(state, army, kind)]


def stage(state: State) -> MarkerKind | None:
    """The kind of marker that is being placed, if any."""
    if state.round or state.over:
        return None
    return next((kind for kind in PLACING_ORDER if placers(state, kind)), None)


def needs_roll(state: State, kind: MarkerKind) -> bool:
    return state.order_for != kind and len(placers(state, kind)) > 1


def undeployed(state: State) -> list[str]:
    return [squadron.name for squadron in state.squadrons if squadron.status == "undeployed"]


def set_up(state: State) -> SetUp:
    kind = stage(state)
    placer = placers(state, kind)[0].id if kind and not needs_roll(state, kind) else None
    return SetUp(bool(undeployed(state)) or not state.squadrons, kind, placer)


def _roll_off(play: Field, armies: list[Army], sums: list[str]) -> list[Army]:
    if len(armies) < 2:
        return armies
    rolls = [(army, play.dice.roll(Dice(((play.state.house.initiative, 6),)))) for army in armies]
    sums.append(", ".join(f"{army.name} {roll}" for army, roll in rolls))
    order = []
    for total in sorted({roll.total for _army, roll in rolls}, reverse=True):
        tied = [army for army, roll in rolls if roll.total == total]
        order += _roll_off(play, tied, sums)
    return order


def roll_initiative(play: Field, purpose: str, first: Army | None = None) -> None:
    """The highest goes first, and those who tie roll again. `first` is a winner decided at the table."""
    sums: list[str] = []
    armies = list(play.state.armies)
    order = sorted(armies, key=lambda army: army.id != first.id) if first else _roll_off(play, armies, sums)
    ids = tuple(army.id for army in order)
    play.update(order=ids, order_for=purpose, turn=ids[0] if ids else None)
    if len(order) > 1:
        play.fields["first"] = order[0].name
        message = N_("Initiative to {army}: {sums}") if sums else N_("Initiative to {army}")
        play.announce(message, army=order[0], sums="; ".join(sums))
