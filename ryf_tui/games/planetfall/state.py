"""What a Planetfall save holds. Every length is in inches, from the table's north-west corner."""

from typing import Annotated, Literal

from msgspec import Meta

from ryf_tui.engine import limits
from ryf_tui.engine.crowds import remembered
from ryf_tui.engine.records import Count, GameState, Name, Record
from ryf_tui.engine.tags import Tag
from ryf_tui.games.planetfall.content import Die, Remark, StrikeDice

SMALLEST_TABLE, LARGEST_TABLE = 12, 240
SMALLEST_BASE, LARGEST_BASE = 0.5, 12
MOST_MODELS = 12
MOST_DESIGNATORS = 10
MOST_DR_STEPS = 10
MOST_FIGURE = 99
MOST_ARMIES = 12
MOST_MARKERS = 200
MOST_GROUND = 200

Id = Annotated[int, Meta(ge=1, le=10**9)]
Figure = Annotated[int, Meta(ge=0, le=MOST_FIGURE)]
Number = Annotated[int, Meta(ge=1, le=MOST_MODELS)]
Inches = Annotated[float, Meta(ge=0, le=LARGEST_TABLE)]
Edge = Annotated[int, Meta(ge=SMALLEST_TABLE, le=LARGEST_TABLE)]
Bearing = Annotated[int, Meta(ge=0, le=359)]
Label = Annotated[str, Meta(max_length=limits.NAME)]
Coordinate = Annotated[float, Meta(ge=-1000, le=1000)]
Point = tuple[Coordinate, Coordinate]

MarkerKind = Literal["drop", "artillery"]
UnitType = Literal["infantry", "light", "vehicle", "leviathan"]
Status = Literal["undeployed", "reserve", "aboard", "table", "destroyed", "lost"]
Side = Literal["N", "NE", "SE", "S", "SW", "NW"]
Action = Literal["move", "fire", "focused", "overwatch", "cqb"]


class House(Record, frozen=True):
    """What the text leaves open. Of these defaults only `spacing` is its own."""

    template: Annotated[float, Meta(ge=0.5, le=24)] = 4
    coherency: Annotated[float, Meta(ge=0.5, le=12)] = 4
    spacing: Annotated[float, Meta(ge=0, le=24)] = 4
    hit: Annotated[int, Meta(ge=2, le=6)] = 4
    initiative: Annotated[int, Meta(ge=1, le=10)] = 2
    overflight: Literal["slide", "whole"] = "slide"
    tape: bool = False
    """Everything is measured on the real table, and no rule reads a point."""


class Army(Record, frozen=True, kw_only=True):
    """One player's force. It carries its faction's figures, so that a save needs no content file."""

    id: Id
    name: Name
    faction: Name
    drop: Die | None = None
    artillery: Die | None = None
    x: StrikeDice | None = None
    rules: Remark = ""
    helix: Label = ""
    """The Helix of the last squadron that it activated this round."""
    declined: tuple[MarkerKind, ...] = ()
    """The kinds of marker of which it will place no more."""
    passed: bool = False
    """It will drop no more reserves this round."""


class Model(Record, frozen=True):
    at: Point = (0, 0)
    damage: Figure = 0
    destroyed: bool = False


class Squadron(Record, frozen=True, kw_only=True):
    """`nexus`, `support`, `designators` and `cqb` are each model's. Models are numbered from 1."""

    id: Id
    name: Name
    army: Id
    helix: Label = ""
    type: UnitType = "vehicle"
    status: Status = "undeployed"
    base: Annotated[float, Meta(ge=SMALLEST_BASE, le=LARGEST_BASE)] = 1.5
    facing: Bearing = 0
    skydrop: bool = False
    assault: bool = False
    transport: Id | None = None
    nexus: Figure = 0
    only: UnitType | None = None
    support: Figure = 0
    designators: Annotated[int, Meta(ge=0, le=MOST_DESIGNATORS)] = 0
    ad: Figure = 0
    range: Inches = 0
    cqb: Figure = 0
    dr: Annotated[tuple[Annotated[int, Meta(ge=1, le=MOST_FIGURE)], ...], Meta(max_length=MOST_DR_STEPS)] = ()
    disorder: Literal["steady", "due", "disordered"] = "steady"
    activated: bool = False
    landed: bool = False
    actions: tuple[Action, ...] = ()
    used: tuple[Number, ...] = ()
    """A model's number for each designator that it has used this round."""
    overflown: tuple[tuple[Id, Number], ...] = ()
    """The squadron and number of each enemy model that it passed over on landing this round."""
    unplotted: bool = False
    """While it is on the table, only the players know where."""
    models: Annotated[tuple[Model, ...], Meta(min_length=1, max_length=MOST_MODELS)] = (Model(),)

    @property
    def living(self) -> dict[int, Model]:
        return {number: model for number, model in enumerate(self.models, 1) if not model.destroyed}

    @property
    def on_table(self) -> bool:
        return self.status == "table"

    @property
    def plotted(self) -> bool:
        return self.on_table and not self.unplotted

    @property
    def gone(self) -> bool:
        return self.status in ("destroyed", "lost")

    @property
    def at(self) -> Point | None:
        """Where its lead model stands."""
        return next((model.at for model in self.models if not model.destroyed and self.plotted), None)


class Marker(Record, frozen=True, kw_only=True):
    id: Id
    name: Name
    army: Id
    kind: MarkerKind
    value: Die
    at: Point | None = None
    angle: Bearing = 0
    """How far it is turned clockwise from having a side to the north."""
    only: UnitType | None = None
    spent: bool = False

    @property
    def zeroed(self) -> bool:
        return self.value == 1


class Ground(Record, frozen=True, kw_only=True):
    """Impassable: the rectangle between two corners, and all within `radius` of it."""

    id: Id
    name: Name
    at: Point
    to: Point
    radius: Inches = 0
    open_to: tuple[UnitType, ...] = ()


class Attack(Record, frozen=True, kw_only=True):
    """A strike's dice against one squadron, still to be thrown. `models` is nearest first."""

    id: Id
    squadron: Id
    army: Id
    ad: Annotated[int, Meta(ge=1, le=limits.DICE)]
    models: tuple[Number, ...]


class Trace(Record, frozen=True):
    """The last scatter, which the map draws. `template` is 0 for a drop."""

    start: Point
    end: Point
    template: Inches = 0


class Held(Record, frozen=True, kw_only=True):
    """A zeroed marker's die of direction, which has been seen and may yet be thrown again."""

    marker: Id
    kind: MarkerKind
    first: Side
    face: Die
    squadron: Id | None = None
    """The one that drops, or that calls the strike."""


class Descent(Record, frozen=True, kw_only=True):
    """A drop that is being measured with the tape."""

    squadron: Id
    marker: Name
    side: Side
    inches: Count


class Strike(Record, frozen=True, kw_only=True):
    """The last strike, whose list the umpire may still give or overrule."""

    army: Id
    marker: Name
    side: Side
    inches: Count
    listed: bool = False
    """The program or the umpire has said who is under it."""
    centre: Point | None = None
    caught: tuple[tuple[Id, Id], ...] = ()
    """Each squadron under it, and its attack."""


@remembered
def _squadrons_by_id(squadrons: tuple[Squadron, ...]) -> dict[int, Squadron]:
    return {squadron.id: squadron for squadron in squadrons}


class State(GameState, frozen=True, kw_only=True):
    width: Edge = 72
    depth: Edge = 48
    scale: Annotated[int, Meta(ge=1, le=12)] = 3
    house: House = House()
    over: bool = False
    order: tuple[Id, ...] = ()
    """The armies, from the winner of the last initiative roll."""
    order_for: Literal["nothing", "drop", "artillery", "battle"] = "nothing"
    turn: Id | None = None
    """The army that places or activates."""
    active: Id | None = None
    trace: Trace | None = None
    held: Held | None = None
    descent: Descent | None = None
    strike: Strike | None = None
    last_id: Count = 0
    armies: Annotated[tuple[Army, ...], Meta(max_length=MOST_ARMIES)] = ()
    squadrons: Annotated[tuple[Squadron, ...], Meta(max_length=limits.UNITS)] = ()
    markers: Annotated[tuple[Marker, ...], Meta(max_length=MOST_MARKERS)] = ()
    ground: Annotated[tuple[Ground, ...], Meta(max_length=MOST_GROUND)] = ()
    attacks: tuple[Attack, ...] = ()
    tags: tuple[Tag, ...] = ()

    NEWER_LISTS = ("tags",)

    @property
    def taggable(self) -> tuple[Squadron, ...]:
        return self.squadrons

    @property
    def pieces(self) -> tuple[Marker | Squadron | Ground, ...]:
        return (*self.markers, *self.squadrons, *self.ground)

    def army(self, wanted: int) -> Army:
        return next(army for army in self.armies if army.id == wanted)

    def squadron(self, wanted: int) -> Squadron:
        return _squadrons_by_id(self.squadrons)[wanted]

    def squadrons_of(self, army: int) -> list[Squadron]:
        return [squadron for squadron in self.squadrons if squadron.army == army]
