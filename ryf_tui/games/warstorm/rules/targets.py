"""What is fired at or looked for: a hex with its occupants, and how it lies from a counter."""

from typing import NamedTuple

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import _
from ryf_tui.engine.params import Args
from ryf_tui.games.warstorm.field import World
from ryf_tui.games.warstorm.hexes import distance, read_hex
from ryf_tui.games.warstorm.rules.selecting import means_hex, select_in_play
from ryf_tui.games.warstorm.state import Arm, Chart, Fire, State, Unit
from ryf_tui.games.warstorm.tables import Tables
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

    @property
    def label(self) -> str:
        return self.hex or names_of(self.units)

    def range_from(self, state: State, unit: Unit) -> int:
        if self.dist is not None:
            return self.dist
        if not (unit.hex and self.hex):
            message = _("How far is {target} from {unit}? Give dist=, or move both on to the map.")
            raise Refused(message.format(target=self.label, unit=unit.name))
        return distance(state, unit.hex, self.hex)

    def levels_below(self, state: State, unit: Unit) -> int:
        if self.height is not None:
            return self.height
        return state.hex_at(unit.hex).level - state.hex_at(self.hex).level if unit.hex and self.hex else 0


def affects(fire: Fire, unit: Unit) -> bool:
    """AT fire harms AFVs, AP fire everything else, and artillery all."""
    return fire is Fire.ART or (unit.kind is Arm.AFV) == (fire is Fire.AT)


def is_unarmoured(unit: Unit) -> bool:
    return unit.kind is Arm.AFV and not unit.armour


def read_target(world: World, args: Args) -> Target:
    state, typed = world.state, args.text("target")
    if "," not in typed and means_hex(state, typed):
        place, named = read_hex(state, typed), []
    else:
        named = select_in_play(state, typed)
        place = named[0].hex
        if any(unit.hex != place for unit in named):
            raise Refused(
                _("{name} is in more than one hex. Name one counter or one hex.").format(name=typed)
            )
    units = named + [unit for unit in state.stacks.get(place, ()) if unit not in named]
    if "terrain" in args:
        terrain = Tables(world).row_named(Chart.TERRAIN, args.text("terrain"))
    elif place:
        terrain = state.hex_at(place).terrain
    elif named[0].terrain:
        terrain = named[0].terrain
    else:
        raise Refused(_("{name} is not on the map. Give its terrain= and dist=.").format(name=typed))
    return Target(place, units, terrain, args.get("dist"), args.get("height"))


def enemies_by_range(state: State, unit: Unit) -> list[Unit]:
    """The other sides' counters, nearest first. The hidden and those off the map come last."""
    side = state.side_of(unit)
    enemies = [other for other in state.units if other.steps and state.side_of(other) != side]

    def order(other: Unit) -> tuple[bool, bool, int, bool]:
        far = distance(state, unit.hex, other.hex) if unit.hex and other.hex else 0
        return bool(unit.hex) != bool(other.hex), other.hidden, far, other.is_officer

    return sorted(enemies, key=order)
