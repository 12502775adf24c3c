"""What is fired at or looked for: a hex with its occupants, and how it lies from a counter."""

from collections.abc import Iterable
from typing import NamedTuple

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import _
from ryf_tui.games.warstorm.field import Field, World
from ryf_tui.games.warstorm.hexes import distance
from ryf_tui.games.warstorm.rules.sightlines import Survey
from ryf_tui.games.warstorm.state import Arm, Fire, Heed, State, Unit
from ryf_tui.games.warstorm.words import names_of


class Target(NamedTuple):
    """Off the map, the counters that are named stand for one hex."""

    hex: str
    units: list[Unit]
    """All who are there, those that were named first."""
    terrain: str
    dist: int | None = None
    height: int | None = None
    """What the GM said, where that is to be used in place of the map."""
    heed: Heed | None = None
    """What to make of our advice on the line of sight, if not what the house rules say."""

    @property
    def label(self) -> str:
        return self.hex or names_of(self.units)

    def range_from(self, state: State, unit: Unit) -> int:
        if self.dist is not None:
            return self.dist
        if not (unit.hex and self.hex):
            message = _("How far is {target} from {unit}? Give dist=, or move both on to the map.")
            raise Refused(message.format(target=self.label, unit=unit.name), option="dist")
        return distance(state, unit.hex, self.hex)

    def levels_below(self, state: State, unit: Unit) -> int:
        if self.height is not None:
            return self.height
        return state.hex_at(unit.hex).level - state.hex_at(self.hex).level if unit.hex and self.hex else 0


def sight_doubts(world: World, units: Iterable[Unit], target: Target) -> tuple[dict[str, str], bool]:
    """Our advice against their lines of sight, by their hex, and whether it is obeyed like a rule."""
    heed = target.heed or world.state.house.sight
    return {} if heed == "ignore" else Survey(world).doubts(units, target.hex), heed == "obey"


def warn_of_sight(play: Field, doubt: str) -> None:
    """Advice that is not obeyed is for a form to show beforehand. It stays out of the reply and the log."""
    if doubt not in (advice := play.fields.setdefault("sight_advice", [])):
        advice.append(doubt)


def affects(fire: Fire, unit: Unit) -> bool:
    """AT fire harms AFVs, AP fire everything else, and artillery all."""
    if fire is Fire.ART:
        return True
    return unit.kind is Arm.AFV if fire is Fire.AT else unit.kind is not Arm.AFV


def is_unarmoured(unit: Unit) -> bool:
    return unit.kind is Arm.AFV and not unit.armour


def harmed_by(kind: Arm, armour: int) -> str:
    """Which fire can harm a counter, in plain words."""
    if kind is not Arm.AFV:
        return _("It is harmed by AP and ART fire, but not by AT.")
    if armour:
        return _("It is armoured, so only AT and ART fire harm it.")
    return _("With armour 0 it is harmed by machine guns, AT and ART, but by no other AP.")


def one_of_each(units: Iterable[Unit]) -> list[Unit]:
    """The first of each sort that fire and spotting tell apart, so that a crowd costs no more than a few."""
    sorts: dict[object, Unit] = {}
    for unit in units:
        sorts.setdefault((unit.kind, is_unarmoured(unit), unit.size, bool(unit.moved)), unit)
    return list(sorts.values())


def enemies_by_range(state: State, unit: Unit) -> list[Unit]:
    """The other sides' counters, nearest first. The hidden and those off the map come last."""
    side = state.side_of(unit)
    enemies = [other for other in state.units if other.steps and state.side_of(other) != side]

    def order(other: Unit) -> tuple[bool, bool, int, bool]:
        far = distance(state, unit.hex, other.hex) if unit.hex and other.hex else 0
        return bool(unit.hex) != bool(other.hex), other.hidden, far, other.is_officer

    return sorted(enemies, key=order)
