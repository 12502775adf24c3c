"""The roster as rows for `ryf export --csv roster`, under headings that `import` reads."""

from collections.abc import Iterator, Sequence

from ryf_tui.games.ryf1942.field import Sight, vehicle_of
from ryf_tui.games.ryf1942.outlines import UnitOutline, VehicleOutline
from ryf_tui.games.ryf1942.state import Carried, Unit, Vehicle

Row = dict[str, object]

_ALWAYS = ("hp", "F", "D", "I", "P", "pc")
_IF_ANY = (
    "side", "squad", "at", "rank", "merit", "nationality", "speaks", "gear", "load", "hidden", "unaware",
    "fled", "captured", "alias", "reserve",
)  # fmt: skip


def rows(sight: Sight) -> Iterator[Row]:
    """For a state as its reader knows it."""
    for unit in sight.state.units:
        row: Row = {"name": unit.name, "status": unit.condition.value}
        yield row | ({"at": unit.at or None} if isinstance(unit, UnitOutline) else _figures(sight, unit))
    yield from map(_vehicle, sight.state.vehicles)


def _figures(sight: Sight, unit: Unit) -> Row:
    vehicle = vehicle_of(sight, unit)
    return {
        **{key: getattr(unit, key) for key in _ALWAYS},
        **{key: getattr(unit, key) or None for key in _IF_ANY},
        "init": unit.initiative,
        "class": unit.character_class or None,
        "level": unit.level if unit.level > 1 else None,
        "defence": unit.defence,
        "cover": None if unit.cover == "none" else unit.cover,
        "moving": None if unit.moving == "no" else unit.moving,
        "aboard": vehicle.name if vehicle else None,
        "role": unit.role if vehicle else None,
        **unit.skills,
        **_weapons(unit.weapons),
    }


def _vehicle(vehicle: Vehicle) -> Row:
    seen: Row = {"name": vehicle.name, "at": vehicle.at or None, "destroyed": vehicle.destroyed or None}
    if isinstance(vehicle, VehicleOutline):
        return seen
    return seen | {
        "vehicle": vehicle.model,
        "side": vehicle.side or None,
        "hidden": vehicle.hidden or None,
        "reserve": vehicle.reserve or None,
        "heading": vehicle.heading or None,
        "moving": "vehicle" if vehicle.moving else None,
        **_weapons(vehicle.weapons),
    }


def _weapons(carried: Sequence[Carried]) -> Row:
    row: Row = {}
    for number, held in enumerate(carried, 1):
        options = {
            "weapon": held.weapon,
            "magazine": held.capacity or None,
            "loaded": held.loaded if held.capacity else None,
            "spare": held.spare,
            "issued": held.issued,
            "crew": held.crew,
            **{mount: getattr(held, mount) or None for mount in ("scope", "bipod", "tripod")},
        }
        row |= {key if number == 1 else f"{key} {number}": value for key, value in options.items()}
        row[f"count {number}"] = held.count
    return row
