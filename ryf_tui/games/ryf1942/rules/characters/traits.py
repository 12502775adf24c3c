"""What follows from a character sheet: Defence, the rank bonus, load and pace."""

from enum import IntEnum

from ryf_tui.engine.crowds import remembered
from ryf_tui.engine.names import fold
from ryf_tui.engine.pieces import named
from ryf_tui.games.ryf1942.content import Rank
from ryf_tui.games.ryf1942.field import World, weapon_of
from ryf_tui.games.ryf1942.state import Carried, Unit

_MOST_BURDENS = 4096


class Burden(IntEnum):
    LIGHT = 0
    MEDIUM = 1
    HEAVY = 2
    IMMOBILE = 3


def defence(world: World, unit: Unit) -> int:
    if unit.defence is not None:
        return unit.defence
    character_class = world.content.class_named.get(fold(unit.character_class))
    return 1 + unit.level // character_class.defence_every if character_class else 1


def rank_bonus(world: World, unit: Unit) -> int:
    """The minimum points of the rank held, whatever the points earned."""
    rank = named(world.content.ranks, unit.rank)
    return rank.points if rank else 0


def rank_earned(world: World, side: str, points: int) -> Rank:
    """The highest rank of that side's army that the points reach."""
    army = "germany" if side == "axis" else "usa"
    reached = (rank for rank in world.content.ranks if rank.country == army and rank.points <= points)
    return max(reached, key=lambda rank: rank.points)


def load_kg(world: World, unit: Unit) -> float:
    carried = sum(_weapon_kg(world, held) for held in unit.weapons)
    return round(unit.load + carried + sum(_gear_kg(world, name) for name in unit.gear), 2)


def _gear_kg(world: World, name: str) -> float:
    gear = named(world.content.gear, name)
    return gear.kg if gear else 0


def _weapon_kg(world: World, held: Carried) -> float:
    """A mortar's weight is shared by its crew, and the second man carries a tripod."""
    weapon = weapon_of(world, held.weapon)
    crew = held.crew or weapon.full_crew
    if weapon.kind == "mortar":
        return weapon.kg / crew
    kg = weapon.kg if held.count is None else weapon.kg * held.count
    if held.spare:
        kg += held.spare * _gear_kg(world, _MAGAZINES.get(weapon.kind, "Box magazine"))
    if held.scope:
        kg += _gear_kg(world, "Telescopic sight")
    if held.bipod:
        kg += _gear_kg(world, "Bipod")
    if held.tripod and crew == 1:
        kg += _gear_kg(world, "Tripod")
    return kg


_MAGAZINES = {"pistol": "Small magazine", "rifle": "Small magazine", "hmg": "Ammunition belt"}


def burden(world: World, unit: Unit) -> Burden:
    known, carried = (
        _burdens(world.content, world.state.weapons),
        (unit.F, unit.load, unit.weapons, unit.gear),
    )
    if (level := known.get(carried)) is None:
        if len(known) >= _MOST_BURDENS:
            known.clear()
        level = known[carried] = _burden(world, unit)
    return level


@remembered
def _burdens(_content: object, _own_weapons: object) -> dict[object, Burden]:
    return {}


def _burden(world: World, unit: Unit) -> Burden:
    """A weight on a boundary is in the lighter class. Past the book's table, its last row is scaled."""
    rows = world.content.rows("load")
    row = rows.get(str(unit.F))
    bounds = row.values if row else [bound * unit.F / 10 for bound in rows["10"].values]
    kg = load_kg(world, unit)
    for level, bound in zip(Burden, bounds, strict=False):
        if kg <= bound:
            return level
    return Burden.IMMOBILE


def load_penalty(world: World, unit: Unit) -> int:
    return world.content.value("burden", "skills", min(burden(world, unit), Burden.HEAVY))


def paces(world: World, unit: Unit) -> dict[str, float]:
    """Metres a round at each pace that the load allows."""
    level = burden(world, unit)
    rows = world.content.rows("pace").values() if level < Burden.IMMOBILE else ()
    return {row.label: row.values[level] for row in rows if row.values[level]}
