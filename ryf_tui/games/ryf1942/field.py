"""The small steps that every rule takes on a `Play`."""

from collections.abc import Iterable
from typing import Any, Protocol, TypeVar

from ryf_tui.engine.i18n import _
from ryf_tui.engine.names import fold
from ryf_tui.engine.play import Play
from ryf_tui.engine.records import Named, by_id, replace, swap
from ryf_tui.engine.view import Scene
from ryf_tui.games.ryf1942.content import Content, Model, Weapon
from ryf_tui.games.ryf1942.state import State, Unit, Vehicle

Field = Play[State, Content]
Sight = Scene[State, Content]
Piece = TypeVar("Piece", bound=Unit | Vehicle)
Row = TypeVar("Row", bound=Named)


class World(Protocol):
    """A `Field` or a `Sight`: enough to ask a question of the game."""

    @property
    def state(self) -> State: ...

    @property
    def content(self) -> Content: ...


class Unseen(str):
    """Part of a report that the players' version leaves out."""

    __slots__ = ()


def now(world: World, piece: Piece) -> Piece:
    """The unit or vehicle as it is now, after whatever has happened to it."""
    pieces: tuple[Any, ...] = world.state.units if isinstance(piece, Unit) else world.state.vehicles
    found: Piece = by_id(pieces, piece.id) or piece
    return found


def change(play: Field, piece: Piece, **changes: object) -> Piece:
    changed: Any = replace(now(play, piece), **changes)
    if isinstance(piece, Unit):
        put(play, [changed])
    else:
        play.update(vehicles=swap(play.state.vehicles, changed))
    return changed  # type: ignore[no-any-return]


def put(play: Field, units: Iterable[Unit]) -> None:
    play.update(units=swap(play.state.units, *units))


def named(rows: Iterable[Row], name: str) -> Row | None:
    wanted = fold(name)
    return next((row for row in rows if fold(row.name) == wanted), None)


def label_of(rows: Iterable[Named], name: str) -> str:
    row = named(rows, name)
    return row.label if row else name


def weapon_of(world: World, name: str) -> Weapon:
    """The save's own copy comes first, so a game plays the same on any machine."""
    return named(world.state.weapons, name) or world.content.weapon_named[fold(name)]


def model_of(world: World, vehicle: Vehicle) -> Model:
    model = named((*world.state.models, *world.content.vehicles), vehicle.model)
    assert model, "a save is checked for unknown models when it is loaded"
    return model


def vehicle_of(world: World, unit: Unit) -> Vehicle | None:
    return None if unit.aboard is None else by_id(world.state.vehicles, unit.aboard)


def shielded(world: World, unit: Unit) -> bool:
    vehicle = vehicle_of(world, unit)
    return vehicle is not None and model_of(world, vehicle).kind == "tank"


def why_unable(unit: Unit) -> str:
    if unit.hp <= 0:
        return (_("{who} is dead.") if unit.dead else _("{who} is unconscious.")).format(who=unit.name)
    if not unit.standing:
        return (_("{who} has fled.") if unit.fled else _("{who} is a prisoner.")).format(who=unit.name)
    return ""


def why_spent(world: World, unit: Unit) -> str:
    spent = world.state.round and unit.acted == world.state.round
    return _("{who} has already acted this round.").format(who=unit.name) if spent else ""


def take_action(play: Field, unit: Unit) -> Unit:
    """A unit has one action a round, in or out of turn. Outside a fight none is counted."""
    play.object_to(why_unable(unit), why_spent(play, unit))
    return change(play, unit, acted=play.state.round)
