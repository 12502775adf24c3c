"""The records that stand in a seat's state for what it knows only in part, so that a view can draw them so."""

from ryf_tui.games.ryf1942.state import Casualty, State, Unit, Vehicle


class UnitOutline(Unit, frozen=True):
    """Another side's unit. Its hit points only stand for its condition."""


class VehicleOutline(Vehicle, frozen=True):
    pass


class UnitLastSeen(UnitOutline, frozen=True):
    """One that has gone into the fog, as it was when it did."""


class VehicleLastSeen(VehicleOutline, frozen=True):
    pass


class KnownState(State, frozen=True, kw_only=True, dict=True):
    """In fog, a seat's state also says what it sees just now."""

    in_view: bytes = b""


class CasualtyOutline(Casualty, frozen=True):
    pass
