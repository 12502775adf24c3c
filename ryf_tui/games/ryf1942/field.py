"""The workbench and the scene with this game's types, and looking up what a piece refers to."""

from collections.abc import Sequence
from typing import TypeVar

from ryf_tui.engine import pieces
from ryf_tui.engine.crowds import remembered
from ryf_tui.engine.names import fold
from ryf_tui.engine.pieces import named
from ryf_tui.engine.play import Play
from ryf_tui.engine.records import by_id
from ryf_tui.engine.view import Scene
from ryf_tui.games.ryf1942.content import Content, Model, Weapon
from ryf_tui.games.ryf1942.state import State, Unit, Vehicle

Field = Play[State, Content]
Sight = Scene[State, Content]
World = pieces.World[State, Content]
Piece = TypeVar("Piece", bound=Unit | Vehicle)


def weapon_of(world: World, name: str) -> Weapon:
    """The save's own copy comes first, so a game plays the same on any machine."""
    copy = named(world.state.weapons, name) if world.state.weapons else None
    return copy or world.content.weapon_named[fold(name)]


def model_of(world: World, vehicle: Vehicle) -> Model:
    """A save is checked for unknown models when it is loaded."""
    return _models(world.state.models, world.content.vehicles)[fold(vehicle.model)]


@remembered
def _models(copies: tuple[Model, ...], shipped: tuple[Model, ...]) -> dict[str, Model]:
    return {fold(model.name): model for model in reversed((*copies, *shipped))}


def vehicle_of(world: World, unit: Unit) -> Vehicle | None:
    return None if unit.aboard is None else by_id(world.state.vehicles, unit.aboard)


def shielded(world: World, unit: Unit) -> bool:
    vehicle = None if unit.aboard is None else vehicle_of(world, unit)
    return vehicle is not None and model_of(world, vehicle).kind == "tank"


def known_weapons(world: World, kinds: Sequence[str] = ()) -> list[Weapon]:
    """The content's weapons, and those that only this save has. A home-made row is newer than the save's copy."""
    rows = {fold(weapon.name): weapon for weapon in world.content.weapons}
    for copy in world.state.weapons:
        shelved = rows.get(fold(copy.name))
        if not (shelved and shelved.homemade):
            rows[fold(copy.name)] = copy
    return [weapon for weapon in rows.values() if not kinds or weapon.kind in kinds]


def known_models(world: World) -> list[Model]:
    shipped = world.content.vehicles
    return [*shipped, *(model for model in world.state.models if not named(shipped, model.name))]


def moved_this_round(state: State, piece: Unit | Vehicle) -> int:
    round_, metres = piece.moved
    return metres if state.round and round_ == state.round else 0
