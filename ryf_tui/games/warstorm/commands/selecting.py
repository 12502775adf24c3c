"""From typed names to counters, formations and targets."""

from typing import NamedTuple

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.grid.squares import is_within
from ryf_tui.engine.i18n import _
from ryf_tui.engine.names import fold, matches, split_list
from ryf_tui.engine.params import Args
from ryf_tui.engine.selection import Directory, Group, each_alone, once_each
from ryf_tui.games.warstorm.field import World
from ryf_tui.games.warstorm.hexes import locate, on_map, read_hex
from ryf_tui.games.warstorm.rules.targets import Target
from ryf_tui.games.warstorm.state import MAP_SIDE, Chart, Formation, State, Unit
from ryf_tui.games.warstorm.tables import Tables


class Choice(NamedTuple):
    """What one name stands for. `single` is a counter that was named itself."""

    name: str
    units: list[Unit]
    formations: list[Formation]
    single: bool = False


def _groups(state: State) -> list[Group[Unit | Formation]]:
    groups = each_alone(state.named)
    taken = {fold(piece.name) for piece in state.named}
    for side in state.sides:
        if fold(side) not in taken:
            groups.append(Group((side,), state.formations_of[side]))
    return groups


def _choice(state: State, group: Group[Unit | Formation]) -> Choice:
    if units := [piece for piece in group.members if isinstance(piece, Unit)]:
        return Choice(group.names[0], units, [state.formation_of(unit) for unit in units], len(units) == 1)
    formations = [piece for piece in group.members if isinstance(piece, Formation)]
    return Choice(
        group.names[0], [unit for each in formations for unit in state.members[each.name]], formations
    )


def means_hex(state: State, typed: str) -> bool:
    """A counter may be called R35 or T13, so its name comes before the hex. @T13 is always the hex."""
    if typed.startswith("@"):
        return True
    return on_map(state, typed) and all(fold(piece.name) != fold(typed) for piece in state.named)


def _group(state: State, directory: Directory[Unit | Formation], name: str) -> Group[Unit | Formation]:
    """A name that nobody has is refused as a hex off the map, if a larger map would have it."""
    try:
        return directory.group(name)
    except Refused:
        spot = locate(name)
        if (
            spot
            and is_within(spot, (MAP_SIDE, MAP_SIDE))
            and not matches(name, state.named, lambda piece: [piece.name])
        ):
            read_hex(state, name)
        raise


def choices(state: State, typed: str) -> list[Choice]:
    groups, chosen = _groups(state), []
    directory = Directory(groups, _("unit or formation"), batched=state.units)
    for name in split_list(typed, (group.names[0] for group in groups)):
        if means_hex(state, name):
            place = read_hex(state, name)
            if not (stack := state.stacks.get(place)):
                raise Refused(_("Nobody is in {hex}.").format(hex=place))
            chosen.append(Choice(place, stack, [state.formation_of(unit) for unit in stack]))
        else:
            chosen.append(_choice(state, _group(state, directory, name)))
    if not chosen:
        raise Refused(_("Name a unit or a formation."))
    return chosen


def select_units(state: State, typed: str) -> list[Unit]:
    units = once_each(unit for choice in choices(state, typed) for unit in choice.units)
    if not units:
        raise Refused(_("{name} has no counters.").format(name=typed))
    return units


def eliminated(name: str) -> Refused:
    return Refused(_("{name} is eliminated. The restore command brings a counter back.").format(name=name))


def select_in_play(state: State, typed: str) -> list[Unit]:
    if units := [unit for unit in select_units(state, typed) if unit.steps]:
        return units
    raise eliminated(typed)


def select_leading(state: State, typed: str) -> Unit:
    """The one whose hex stands for a group's: the first that is in play on the map, if any is."""
    units = select_units(state, typed)
    return next((unit for unit in units if unit.steps and unit.hex), units[0])


def select_formations(state: State, typed: str) -> list[Formation]:
    """A counter's name stands for its formation."""
    return once_each(formation for choice in choices(state, typed) for formation in choice.formations)


def select_formation(state: State, typed: str) -> Formation:
    first, *others = select_formations(state, typed)
    if others:
        raise Refused(_("Name one formation."))
    return first


def read_target(world: World, args: Args) -> Target:
    state, typed = world.state, args.text("target")
    if "," not in typed and means_hex(state, typed):
        place, named = read_hex(state, typed), []
    else:
        named = select_in_play(state, typed)
        place = named[0].hex
        if any(unit.hex != place for unit in named):
            message = _("{name} is in more than one hex. Name one counter or one hex.")
            raise Refused(message.format(name=typed))
    if "terrain" in args:
        terrain = Tables(world).row_named(Chart.TERRAIN, args.text("terrain"))
    elif place:
        terrain = state.hex_at(place).terrain
    elif named[0].terrain:
        terrain = named[0].terrain
    else:
        message = _("{name} is not on the map. Give its terrain= and dist=.")
        raise Refused(message.format(name=typed), option="terrain" if "dist" in args else "dist")
    units = once_each([*named, *state.stacks.get(place, ())])
    heed = args.among(("sight",)).get("sight")
    return Target(place, units, terrain, args.get("dist"), args.get("height"), heed)
